import type { Kysely } from 'kysely';
import { messageOf, SetupError } from '../errors';
import { type Row, readFirstPart, readParts } from './backup-format';
import { storageFault } from './faults';
import { rebuild, tableNames } from './migrate';
import { EMPTY_KEY_CHECK, KEY_CHECK, type KeySource, keepKeyIn, keyCheck, keyFile, readKeyFile } from './secret-key';
import type { Database } from './tables';

/** An older backup has tables that today's types do not describe. */
type AnyTables = Kysely<Record<string, Row>>;

const ROWS_PER_INSERT = 100;

/** Restores everything or nothing, and only into a database that no server has started on. The server migrates it. */
export async function restore(db: Database, source: KeySource, path: string): Promise<void> {
  const { tables } = await readFirstPart(path);
  if (await isInUse(db)) {
    throw new SetupError('This database is in use. Restore into a new HOME_DATA_DIR, or an empty DATABASE_URL.');
  }
  const presentKey = source.secretKey ?? readKeyFile(keyFile(source));
  const key = presentKey ?? readKeyFile(`${path}.key`);
  const check = tables.meta?.find((row) => row.name === KEY_CHECK)?.value;
  if (check !== EMPTY_KEY_CHECK && (!key || keyCheck(key) !== check)) {
    const remedy = presentKey ? 'The key here is another' : `Put ${path}.key beside it`;
    throw new SetupError(`This backup needs the key that it was made with. ${remedy}, or set HOME_SECRET_KEY to it.`);
  }
  await db.transaction().execute(async (transaction) => {
    await replaceContents(transaction, path);
    // Before the commit, so that the data is never there without its key.
    if (key && !presentKey) keepKeyIn(keyFile(source), key);
  });
}

/** Puts a backup, at its own schema, in place of whatever the database holds. `others` are tables to drop as well. */
export async function replaceContents(transaction: Database, path: string, others: readonly string[] = []) {
  try {
    await rebuild(transaction, (await readFirstPart(path)).schema, others);
    for await (const { tables } of readParts(path)) {
      for (const [table, rows] of Object.entries(tables))
        await insert(transaction as unknown as AnyTables, table, rows);
    }
  } catch (error) {
    if (error instanceof SetupError) throw error;
    const cause = storageFault(error) ?? `${path} does not fit the database: ${messageOf(error)}`;
    throw new SetupError(`Nothing was restored. ${cause}`);
  }
}

async function insert(db: AnyTables, table: string, rows: readonly Row[]): Promise<void> {
  for (let start = 0; start < rows.length; start += ROWS_PER_INSERT) {
    await db
      .insertInto(table)
      .values(rows.slice(start, start + ROWS_PER_INSERT))
      .execute();
  }
}

export async function isInUse(db: Database): Promise<boolean> {
  if (!(await tableNames(db)).includes('meta')) return false;
  return (await db.selectFrom('meta').select('name').executeTakeFirst()) !== undefined;
}
