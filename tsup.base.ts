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
        const name = folder.replace(/^.*node_modules\//, '');
        for (const file of readdirSync(folder).filter((entry) => /^(?:licen[cs]e|notice)/i.test(entry))) {
          cpSync(join(folder, file), join('dist/licenses', name, file));
        }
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
} satisfies Options;

/** A command carries its dependencies too, which halves its start-up. */
export const command = {
  ...library,
  minify: true,
  esbuildPlugins: [copyLicenses],
  // Bundled CommonJS dependencies such as `ws` call `require` at run time.
  banner: {
    js: "import { createRequire as createBundleRequire } from 'node:module'; const require = createBundleRequire(import.meta.url);",
  },
} satisfies Options;
