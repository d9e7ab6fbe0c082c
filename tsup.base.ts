import type { Options } from 'tsup';

/** Workspace code is always bundled: on npm the `@three-ws` names belong to someone else. */
export const library = {
  entry: ['src/index.ts'],
  format: 'esm',
  target: 'node20',
  clean: true,
  noExternal: [/^@three-ws\//],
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
