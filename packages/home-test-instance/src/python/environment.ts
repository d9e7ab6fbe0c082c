import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { exclusively } from '../exclusively';
import { cacheFolder } from '../locations';
import { progress } from '../progress';
import { createInterpreter } from './interpreter';
import { run } from './programs';

export interface PythonEnvironment {
  folder: string;
  /** The path of a program in the environment, such as `python`. */
  bin(program: string): string;
}

export interface PythonRecipe {
  name: string;
  /** Pinned requirements, such as `ha-mcp==8.7.0`. */
  packages: readonly string[];
  python?: string;
  /** A second round of `pip install` arguments, for needs that only the installed packages can tell. */
  more?: { key: string; list(environment: PythonEnvironment): Promise<string[]> };
}

/** A Python environment in the cache, installed on first use. Any number of processes may ask for it at once. */
export async function pythonEnvironment(recipe: PythonRecipe): Promise<PythonEnvironment> {
  const { name, packages, python = '3.14', more } = recipe;
  const digest = createHash('sha256').update(JSON.stringify([python, packages, more?.key]));
  const folder = cacheFolder('python', `${name}-${digest.digest('hex').slice(0, 8)}`);
  const environment = { folder, bin: (program: string) => join(folder, 'bin', program) };
  const finished = join(folder, '.finished');
  if (existsSync(finished)) return environment;

  progress(`Installing ${packages.join(', ')} in ${folder}. This happens once, and may take a few minutes.`);
  await exclusively(folder, async () => {
    if (existsSync(finished)) return;
    const uv = await createInterpreter(folder, python);
    const install = (args: readonly string[]) =>
      run(uv, ['pip', 'install', '--python', environment.bin('python'), ...args]);
    await install(packages);
    if (more) await install(await more.list(environment));
    await writeFile(finished, '');
  });
  return environment;
}
