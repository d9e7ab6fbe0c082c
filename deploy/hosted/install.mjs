// `node deploy/hosted/install.mjs FOLDER`: builds the server into an empty folder, with its locked dependencies.
import { resolve } from 'node:path';
import { build, pnpm } from '../../scripts/bootstrap.mjs';

const [folder] = process.argv.slice(2);
if (!folder) {
  console.error('Usage: node deploy/hosted/install.mjs FOLDER');
  process.exit(1);
}

build('home-mcp-http');
pnpm([
  '--filter=@three-ws/home-mcp-http',
  '--config.inject-workspace-packages=true',
  'deploy',
  '--prod',
  resolve(folder),
]);
