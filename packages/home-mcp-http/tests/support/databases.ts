import { afterAll, beforeAll, onTestFinished } from 'vitest';
import type { Surroundings } from '../../src/server';
import { newFolder, removeFolder, startHosted } from './hosted';
import { startPostgres } from './postgres';

export const DATABASES = ['the embedded database', 'PostgreSQL'] as const;

/** Runs a PostgreSQL for the test file. The function returned gives the settings of a new, empty database. */
export function emptyDatabases() {
  let postgres: Awaited<ReturnType<typeof startPostgres>>;
  const folders: string[] = [];
  beforeAll(async () => {
    postgres = await startPostgres();
  });
  afterAll(async () => {
    await postgres?.stop();
    folders.forEach(removeFolder);
  });
  return async (kind: (typeof DATABASES)[number]): Promise<Record<string, string>> => {
    const HOME_DATA_DIR = newFolder();
    folders.push(HOME_DATA_DIR);
    return kind === 'PostgreSQL' ? { HOME_DATA_DIR, DATABASE_URL: await postgres.createDatabase() } : { HOME_DATA_DIR };
  };
}

/** A folder that lasts as long as the test. */
export function folder() {
  const path = newFolder();
  onTestFinished(() => removeFolder(path));
  return path;
}

/** A server that lasts as long as the test. */
export async function started(env: Record<string, string> = {}, surroundings?: Surroundings) {
  const server = await startHosted(env, surroundings);
  onTestFinished(() => server.close());
  return server;
}
