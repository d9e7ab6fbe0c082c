// `npm run tarballs [-- FOLDER]`: packs every public package into dist/ or the folder given, and prints the files.
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { buildAll, outputFolder, pnpm, root } from './bootstrap.mjs';

const PUBLIC = ['gate', 'home-bridge', 'home-mcp', 'home-mcp-http', 'home-link'];

const folder = outputFolder('Usage: npm run tarballs [-- FOLDER]');

const tarballs = () =>
  (existsSync(folder) ? readdirSync(folder) : []).filter((file) => /^three-ws-.*\.tgz$/.test(file));

buildAll();
// An older version left there would match the install commands too. A folder of the user's own is only added to.
if (folder === join(root, 'dist')) for (const file of tarballs()) rmSync(join(folder, file));
pnpm([...PUBLIC.map((name) => `--filter=@three-ws/${name}`), 'pack', '--pack-destination', folder], {
  stdout: 'ignore',
});
for (const file of tarballs()) console.log(join(folder, file));
