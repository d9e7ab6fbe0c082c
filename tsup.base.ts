import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Options } from 'tsup';

/** The licences of bundled dependencies must travel with their code. */
const copyLicenses: NonNullable<Options['esbuildPlugins']>[number] = {
  name: 'copy-licenses',
  setup({ onEnd }) {
    onEnd(({ metafile }) => {
      const inputs = Object.keys(metafile?.inputs ?? {});
      const folders = inputs.flatMap((input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? []);
      for (const folder of new Set(folders)) {
        const name = folder.replace(/^.*node_modules\//, '').replace('/', '+');
        // With no such file, the manifest names the author and the licence.
        const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry)) ?? 'package.json';
        // pnpm leaves our own licence out of a tarball that has a file called LICENSE anywhere.
        cpSync(join(folder, file), `dist/third-party/${name}.txt`);
      }
    });
  },
};

/** Workspace code is always bundled: on npm the `@three-ws` names belong to someone else. */
export const library = {
  entry: ['src/index.ts'],
  format: 'esm',
  target: 'node20',
  clean: true,
  noExternal: [/^@three-ws\//],
  esbuildPlugins: [copyLicenses],
} satisfies Options;

/** A command carries its dependencies too, which halves its start-up. */
export const command = {
  ...library,
  minify: true,
  // Bundled CommonJS dependencies such as `ws` call `require` at run time.
  banner: {
    js: "import { createRequire as createBundleRequire } from 'node:module'; const require = createBundleRequire(import.meta.url);",
  },
} satisfies Options;
