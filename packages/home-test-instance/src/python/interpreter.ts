import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { run, versionOf } from './programs';

/** Fills a folder with `bin/python`, and returns the uv that installs packages there. */
type Maker = (folder: string) => Promise<string>;

async function withUv(version: string): Promise<Maker | undefined> {
  if (!(await versionOf('uv'))) return;
  return async (folder) => {
    await run('uv', ['venv', '--no-project', '--python', version, folder]);
    return 'uv';
  };
}

async function withPython(version: string): Promise<Maker | undefined> {
  for (const program of [`python${version}`, 'python3', 'python']) {
    if (!(await versionOf(program)).startsWith(`Python ${version}.`)) continue;
    return async (folder) => {
      await run(program, ['-m', 'venv', folder]);
      await run(join(folder, 'bin/python'), ['-m', 'pip', 'install', 'uv']);
      return join(folder, 'bin/uv');
    };
  }
}

async function withMicromamba(version: string): Promise<Maker | undefined> {
  if (!(await versionOf('micromamba'))) return;
  return async (folder) => {
    const channel = ['--override-channels', '--channel', 'conda-forge'];
    await run('micromamba', ['create', '--yes', '--quiet', '--prefix', folder, ...channel, `python=${version}`, 'uv']);
    return join(folder, 'bin/uv');
  };
}

/**
 * Makes an empty Python environment with the first tool that can, and returns the uv that installs into it.
 * A tool may be installed and still fail: uv fetches Python from GitHub, which some networks block.
 */
export async function createInterpreter(folder: string, version: string): Promise<string> {
  const failures: string[] = [];
  for (const find of [withUv, withPython, withMicromamba]) {
    const make = await find(version);
    if (!make) continue;
    await rm(folder, { recursive: true, force: true });
    try {
      return await make(folder);
    } catch (error) {
      failures.push(String(error));
    }
  }
  const remedy = `Install uv (https://docs.astral.sh/uv/), or else micromamba or Python ${version}.`;
  throw new Error([`Python ${version} is needed, and nothing here could supply it. ${remedy}`, ...failures].join('\n'));
}
