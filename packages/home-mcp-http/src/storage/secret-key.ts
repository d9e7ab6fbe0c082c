import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createWhole, writeWhole } from '@three-ws/files';
import { SetupError } from '../errors';
import { randomToken, Secrets } from '../secrets';
import type { Settings } from '../settings';
import { resealFirstSchema } from './reseal';
import type { Database } from './tables';

export type KeySource = Pick<Settings, 'secretKey' | 'dataDir'>;

/** The `meta` row by which a wrong key is told from the right one. */
export const KEY_CHECK = 'key_check';

export const keyCheck = (key: string) => new Secrets(key).sign(KEY_CHECK);

/** Release 0.1.0, if it was killed while writing its key, took the empty file for one at its next start. */
export const EMPTY_KEY_CHECK = keyCheck('');

const RECOVERED =
  "This database was encrypted with an empty key, and now has a real one. Earlier copies and backups of it open with no key: delete them, or replace the houses' tokens.";

export function keyFile({ dataDir }: KeySource): string {
  return join(dataDir, 'secret.key');
}

/** An empty file holds no key. */
export function readKeyFile(path: string): string | undefined {
  return (existsSync(path) && readFileSync(path, 'utf8').trim()) || undefined;
}

/** Returns the key that the file then holds, which is another if it held one already. */
export function keepKeyIn(path: string, key: string): string {
  createWhole(path, `${key}\n`);
  const kept = readKeyFile(path);
  if (!kept) writeWhole(path, `${key}\n`);
  return kept ?? key;
}

export async function storedKeyCheck(db: Database): Promise<string | undefined> {
  return (await db.selectFrom('meta').select('value').where('name', '=', KEY_CHECK).executeTakeFirst())?.value;
}

/** Finds the key, or makes one for a new database. Any other key is refused: it could open no stored token. */
export async function loadSecrets(db: Database, source: KeySource, warn: (text: string) => void): Promise<Secrets> {
  const path = keyFile(source);
  const known = source.secretKey ?? readKeyFile(path);
  const stored = await storedKeyCheck(db);
  const advice = 'Set HOME_SECRET_KEY to the key that it was first started with, the same on every replica.';
  if (!known && stored && stored !== EMPTY_KEY_CHECK) {
    throw new SetupError(`This database has a key, and ${path} is missing or empty. ${advice}`);
  }

  // The file comes first, so that the database never rests on a key that a crash could lose.
  const key = known ?? keepKeyIn(path, randomToken());
  if (stored === EMPTY_KEY_CHECK && (await replaceEmptyKey(db, key))) warn(RECOVERED);
  if (!stored) {
    await db
      .insertInto('meta')
      .values({ name: KEY_CHECK, value: keyCheck(key) })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
  if ((await storedKeyCheck(db)) !== keyCheck(key)) {
    throw new SetupError(`${source.secretKey ? 'HOME_SECRET_KEY' : path} is not this database's key. ${advice}`);
  }
  return new Secrets(key);
}

/** False if another replica got there first. */
function replaceEmptyKey(db: Database, key: string): Promise<boolean> {
  return db.transaction().execute(async (transaction) => {
    const { numUpdatedRows } = await transaction
      .updateTable('meta')
      .set({ value: keyCheck(key) })
      .where((row) => row.and({ name: KEY_CHECK, value: EMPTY_KEY_CHECK }))
      .executeTakeFirstOrThrow();
    if (numUpdatedRows > 0) await resealFirstSchema(transaction, new Secrets(''), new Secrets(key));
    return numUpdatedRows > 0;
  });
}
