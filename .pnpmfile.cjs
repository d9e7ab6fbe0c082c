module.exports = {
  hooks: {
    // Workspace code is bundled. Left in a tarball's manifest, its names would be fetched from npm, where they are not ours.
    beforePacking: ({ devDependencies, scripts, ...manifest }) => manifest,
  },
};
