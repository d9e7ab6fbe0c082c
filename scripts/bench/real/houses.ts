import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { resolve } from 'node:path';
import {
  cacheFolder,
  checkout,
  down,
  importHouse,
  livedInHouse,
  progress,
  TestHouse,
  up,
} from '@three-ws/home-test-instance';

export interface Source {
  name: string;
  definition: string;
}

const keyOf = (name: string) => `real-${createHash('sha256').update(`${checkout} ${name}`).digest('hex').slice(0, 12)}`;

/** `PATH` or `PATH@COMMIT`. A folder's own name may hold an @. */
function locate(argument: string): { path: string; commit?: string } {
  // npm runs a script in the checkout, and says where it was asked from.
  const absolute = (path: string) => resolve(process.env.INIT_CWD ?? '', path);
  const at = argument.lastIndexOf('@');
  if (at <= 0 || existsSync(absolute(argument))) return { path: absolute(argument) };
  return { path: absolute(argument.slice(0, at)), commit: argument.slice(at + 1) };
}

/** Reads every configuration before any house starts, so that a wrong path is told at once. */
export async function readSources(paths: readonly string[]): Promise<Source[]> {
  if (paths.length === 0) return [{ name: 'lived-in', definition: await livedInHouse() }];
  const sources: Source[] = [];
  for (const name of new Set(paths)) {
    const definition = cacheFolder('definitions', keyOf(name));
    const unreadable = await importHouse(locate(name), definition);
    if (unreadable.length > 0) progress(`${name} includes what is missing or not YAML: ${unreadable.join(', ')}`);
    sources.push({ name, definition });
  }
  return sources;
}

/** A house that was kept by an earlier run is used again. */
export async function withHouse<Result>(
  { name, definition }: Source,
  keep: boolean,
  work: (house: TestHouse) => Promise<Result>,
): Promise<Result> {
  const folder = cacheFolder('houses', keyOf(name));
  const house = new TestHouse(await up({ folder, definition }), definition);
  try {
    await house.secure();
    return await work(house);
  } finally {
    await house.close();
    if (!keep)
      await Promise.all([down(folder), rm(cacheFolder('definitions', keyOf(name)), { recursive: true, force: true })]);
  }
}
