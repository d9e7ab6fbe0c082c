import { existsSync } from 'node:fs';
import { SetupError } from '../errors';
import { embeddedFile, openDatabase, type Place } from './database';
import { isInUse } from './restore';
import type { Database } from './tables';

type Work<Result> = (db: Database) => Promise<Result>;

export async function withDatabase<Result>(settings: Place, work: Work<Result>): Promise<Result> {
  const db = await openDatabase(settings);
  try {
    return await work(db);
  } finally {
    await db.destroy();
  }
}

/**
 * Under another user or without the server's settings, a command would otherwise work on a new, empty database. It is
 * not migrated, since an older release may be running on it.
 */
export function withServersDatabase<Result>(settings: Place, work: Work<Result>): Promise<Result> {
  const place = settings.databaseUrl ? 'at DATABASE_URL' : `in ${settings.dataDir}`;
  const unused = new SetupError(`No server has used a database ${place}. Run this with the server's own settings.`);
  if (!settings.databaseUrl && !existsSync(embeddedFile(settings.dataDir))) throw unused;
  return withDatabase(settings, async (db) => {
    if (!(await isInUse(db))) throw unused;
    return work(db);
  });
}
