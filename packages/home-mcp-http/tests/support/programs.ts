import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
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

/** Installs a Debian package where that needs no password. Elsewhere it does nothing. */
export async function installWithApt(name: string) {
  if (!findOnPath('apt-get')) return;
  if (
    !isRoot &&
    !(await run('sudo', ['-n', 'true']).then(
      () => true,
      () => false,
    ))
  )
    return;
  const [program, ...prefix] = [...(isRoot ? [] : ['sudo', '-n']), 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get'];
  progress(`Installing ${name} with apt-get.`);
  await exclusively(cacheFolder('apt'), async () => {
    await run(program, [...prefix, 'update']);
    await run(program, [...prefix, 'install', '--yes', '--no-install-recommends', name]);
  }).catch((error) => progress(`apt-get could not install ${name}: ${error.message}`));
}
