import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { cacheFolder, exclusively, progress } from '@three-ws/home-test-instance';

export const isRoot = process.getuid?.() === 0;

export async function run(program: string, args: string[], options = {}) {
  return (await promisify(execFile)(program, args, { maxBuffer: 64 * 1024 * 1024, ...options })).stdout;
}

export function findOnPath(...names: string[]) {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Fills a folder of the cache, once. PostgreSQL will not run as root, and nobody else can read root's own cache. */
async function fetchedOnce(name: string, fill: (folder: string) => Promise<unknown>, proof: string) {
  const folder = isRoot ? join('/var/cache/three-ws-home', name) : cacheFolder(name);
  return exclusively(folder, async () => {
    if (existsSync(join(folder, proof))) return folder;
    progress(`Fetching ${name} into ${folder}.`);
    rmSync(folder, { recursive: true, force: true });
    await fill(folder);
    return folder;
  }).catch((error) => void progress(`Could not fetch ${name}: ${error.message}`));
}

/**
 * Unpacks a Debian package, with whatever it needs that this machine lacks. That takes no root, and changes nothing in
 * the system. Returns the folder that stands for `/` and the environment for its programs, or undefined.
 */
export async function fromDebian(name: string) {
  if (!findOnPath('apt-get')) return undefined;
  const folder = await fetchedOnce(`debian-${name}`, (into) => unpack(name, into), 'root');
  if (!folder) return undefined;
  const root = join(folder, 'root');
  const triplet = `${process.arch === 'arm64' ? 'aarch64' : 'x86_64'}-linux-gnu`;
  const libraries = [`lib/${triplet}`, `usr/lib/${triplet}`, `usr/lib/${triplet}/pulseaudio`];
  return { root, env: { LD_LIBRARY_PATH: libraries.map((path) => join(root, path)).join(delimiter) } };
}

async function unpack(name: string, folder: string) {
  const apt = join(folder, 'apt');
  for (const part of ['lists', 'archives']) mkdirSync(join(apt, part, 'partial'), { recursive: true });
  const options = [`Dir::State::Lists=${apt}/lists`, `Dir::Cache=${apt}`, 'Debug::NoLocking=1'].flatMap((it) => [
    '-o',
    it,
  ]);
  // One source that is out of reach fails this step, though the others may have the package.
  await run('apt-get', [...options, 'update']).catch(({ stderr }) => progress(stderr));
  await run('apt-get', [...options, 'install', '--download-only', '--yes', '--no-install-recommends', name]);
  for (const file of readdirSync(join(apt, 'archives')).filter((entry) => entry.endsWith('.deb'))) {
    await run('dpkg', ['--extract', join(apt, 'archives', file), join(apt, 'root')]);
  }
  renameSync(join(apt, 'root'), join(folder, 'root'));
  rmSync(apt, { recursive: true });
}

/** The folder that holds a conda-forge package's programs, or undefined. `program` is one of them. */
export async function fromCondaForge(spec: string, program: string) {
  if (!findOnPath('micromamba')) return undefined;
  const create = (prefix: string) =>
    run('micromamba', ['create', '--yes', '--prefix', prefix, '--override-channels', '--channel', 'conda-forge', spec]);
  const folder = await fetchedOnce(`conda-${spec.replace('=', '-')}`, create, `bin/${program}`);
  return folder && join(folder, 'bin');
}
