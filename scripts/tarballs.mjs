// `npm run tarballs [-- FOLDER]`: packs every public package into dist/ or the folder given, and prints the files.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { buildAll, outputFolder, pnpm } from './bootstrap.mjs';

const PUBLIC = ['gate', 'home-bridge', 'home-mcp', 'home-mcp-http', 'home-link'];

const folder = outputFolder('Usage: npm run tarballs [-- FOLDER]');

buildAll();
pnpm([...PUBLIC.map((name) => `--filter=@three-ws/${name}`), 'pack', '--pack-destination', folder], {
  stdout: 'ignore',
});
for (const file of readdirSync(folder)) if (file.endsWith('.tgz')) console.log(join(folder, file));
