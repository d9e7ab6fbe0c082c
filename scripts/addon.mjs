// Assembles the add-on, bundle included, in dist/ or in the folder given, and prints where it is.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, outputFolder, root } from './bootstrap.mjs';

const usage = 'Usage: npm run addon [-- FOLDER]\nMakes FOLDER/three_ws_home_link. FOLDER is dist unless you name one.';
const folder = join(outputFolder(usage), 'three_ws_home_link');
const link = join(root, 'packages/home-link');

build('home-link');
cpSync(join(root, 'home-assistant-integration'), folder, { recursive: true });
cpSync(join(root, 'LICENSE'), join(folder, 'LICENSE'));
cpSync(join(link, 'dist/third-party'), join(folder, 'third-party'), { recursive: true });
cpSync(join(link, 'dist/index.js'), join(folder, 'home-link.mjs'));

// The Supervisor offers an update only when this changes.
const { version } = JSON.parse(readFileSync(join(link, 'package.json'), 'utf8'));
const config = join(folder, 'config.yaml');
writeFileSync(config, readFileSync(config, 'utf8').replace(/^version: .*$/m, `version: "${version}"`));

console.log(folder);
console.error("Copy that folder into Home Assistant's /addons, then install it from the store: see docs/link.md.");
