import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { name } from '../../package.json';
import { messageOf, SetupError } from '../errors';
import { run } from './programs';

export function hashOfTarball(path: string): string {
  try {
    return createHash('sha256').update(readFileSync(path)).digest('hex');
  } catch (error) {
    throw new SetupError(`Cannot read the tarball: ${messageOf(error)}`);
  }
}

/** Installs it and its dependencies into a new folder, and returns its entry. */
export async function installTarball(path: string, folder: string): Promise<string> {
  // The server's user must be able to read what root installs.
  const mask = process.umask(0o022);
  try {
    mkdirSync(folder, { recursive: true });
    // Under a name that npm can only take for a file: on npm, ours belong to someone else.
    const copy = resolve(folder, 'release.tgz');
    writeFileSync(copy, readFileSync(path));
    const quietly = ['--no-audit', '--no-fund', '--loglevel=error'];
    await run('npm', ['install', '--prefix', folder, '--global=false', '--ignore-scripts', ...quietly, `file:${copy}`]);
  } finally {
    process.umask(mask);
  }
  const entry = join(folder, 'node_modules', name, 'dist', 'index.js');
  if (!existsSync(entry)) throw new SetupError(`${path} is not a tarball of home-mcp-http.`);
  return entry;
}

export function versionOf(entry: string): string {
  return JSON.parse(readFileSync(join(dirname(entry), '..', 'package.json'), 'utf8')).version;
}
