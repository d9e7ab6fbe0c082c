import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { SetupError } from '../errors';
import { randomToken, Secrets } from '../secrets';
import type { Settings } from '../settings';
import type { Database } from './tables';

type KeySource = Pick<Settings, 'secretKey' | 'dataDir'>;

/** The `meta` row by which a wrong key is told from the right one. */
export const KEY_CHECK = 'key_check';

export function keyFile({ dataDir }: KeySource): string {
  return join(dataDir, 'secret.key');
}

export function readKeyFile(path: string): string | undefined {
  return existsSync(path) ? readFileSync(path, 'utf8').trim() : undefined;
}

export function writeKeyFile(path: string, key: string): string {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  writeFileSync(path, `${key}\n`, { mode: 0o600, flag: 'wx', flush: true });
  return key;
}

export function keyCheck(secrets: Secrets): string {
  return secrets.sign(KEY_CHECK);
}

/** Finds the key, or makes one for a new database. Any other key is refused: it could open no stored token. */
export async function loadSecrets(db: Database, source: KeySource): Promise<Secrets> {
  const storedCheck = () => db.selectFrom('meta').select('value').where('name', '=', KEY_CHECK).executeTakeFirst();
  const path = keyFile(source);
  const known = source.secretKey ?? readKeyFile(path);
  const advice = 'Set HOME_SECRET_KEY to the key that it was first started with, the same on every replica.';
  if (!known && (await storedCheck()))
    throw new SetupError(`This database has a key, and ${path} is missing. ${advice}`);

  const secrets = new Secrets(known ?? writeKeyFile(path, randomToken()));
  const value = keyCheck(secrets);
  await db
    .insertInto('meta')
    .values({ name: KEY_CHECK, value })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  if ((await storedCheck())?.value !== value) {
    throw new SetupError(`${source.secretKey ? 'HOME_SECRET_KEY' : path} is not this database's key. ${advice}`);
  }
  return secrets;
}
