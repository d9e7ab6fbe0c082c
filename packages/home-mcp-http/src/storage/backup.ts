import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { type Kysely, sql } from 'kysely';
import * as z from 'zod';
import { stateOf } from '../confirmations/store';
import { messageOf, SetupError } from '../errors';
import { Secrets } from '../secrets';
import type { Settings } from '../settings';
import { migrate, SCHEMAS } from './migrate';
import { KEY_CHECK, keyCheck, keyFile, loadSecrets, readKeyFile, writeKeyFile } from './secret-key';
import { type Confirmation, type Database, LASTING_TABLES } from './tables';

/*
 * A backup is gzipped JSON: every lasting row, and the name of the schema that they fit. It restores into either kind
 * of database, in this release or a later one. The key that opens its tokens is never inside it.
 */

const Row = z.record(z.string(), z.union([z.string(), z.number(), z.null()]));
const Backup = z.object({ format: z.literal(1), schema: z.string(), tables: z.record(z.string(), z.array(Row)) });
type Backup = z.infer<typeof Backup>;

/** An older backup has tables that today's types do not describe. */
type AnyTables = Kysely<Record<string, z.infer<typeof Row>>>;

const ROWS_PER_INSERT = 100;

/** Safe while the server runs. Returns the files written: a generated key goes into a second one. */
export async function backUp(db: Database, settings: Settings, path: string): Promise<string[]> {
  const generatedKey = settings.secretKey ? undefined : readKeyFile(keyFile(settings));
  const files = generatedKey ? [path, `${path}.key`] : [path];
  const taken = files.find((file) => existsSync(file));
  if (taken) throw new SetupError(`${taken} exists. Choose another name.`);

  const tables = await db.transaction().execute(async (snapshot) => {
    if (settings.databaseUrl) await sql`set transaction isolation level repeatable read`.execute(snapshot);
    const entries = [];
    for (const table of LASTING_TABLES) entries.push([table, await snapshot.selectFrom(table).selectAll().execute()]);
    return Object.fromEntries(entries);
  });
  // A request that is waiting may be approved after the backup, and a restored copy could then run a second time.
  tables.confirmations = tables.confirmations.filter((row: Confirmation) => stateOf(row) !== 'pending');
  const backup = JSON.stringify({ format: 1, schema: SCHEMAS.at(-1), tables });
  writeFileSync(path, gzipSync(backup), { mode: 0o600, flag: 'wx', flush: true });
  if (generatedKey) writeKeyFile(`${path}.key`, generatedKey);
  return files;
}

/** Restores everything or nothing, and only into a database that no server has started on. */
export async function restore(db: Database, settings: Settings, path: string): Promise<void> {
  const backup = readBackup(path);
  const presentKey = settings.secretKey ?? readKeyFile(keyFile(settings));
  if (await isInUse(db)) {
    throw new SetupError('This database is in use. Restore into a new HOME_DATA_DIR, or an empty DATABASE_URL.');
  }
  const key = presentKey ?? readKeyFile(`${path}.key`);
  const check = backup.tables.meta?.find((row) => row.name === KEY_CHECK)?.value;
  if (!key || keyCheck(new Secrets(key)) !== check) {
    const remedy = presentKey ? 'The key here is another' : `Put ${path}.key beside it`;
    throw new SetupError(`This backup needs the key that it was made with. ${remedy}, or set HOME_SECRET_KEY to it.`);
  }

  await migrate(db, backup.schema);
  if (!presentKey) writeKeyFile(keyFile(settings), key);
  await insertAll(db as unknown as AnyTables, backup).catch((error) => {
    throw new SetupError(`Nothing was restored, because ${path} does not fit the database: ${messageOf(error)}`);
  });
  await migrate(db);
  await loadSecrets(db, settings);
}

async function insertAll(db: AnyTables, backup: Backup): Promise<void> {
  await db.transaction().execute(async (transaction) => {
    for (const [table, rows] of Object.entries(backup.tables)) {
      for (let start = 0; start < rows.length; start += ROWS_PER_INSERT) {
        const batch = rows.slice(start, start + ROWS_PER_INSERT);
        await transaction.insertInto(table).values(batch).execute();
      }
    }
  });
}

export async function isInUse(db: Database): Promise<boolean> {
  const tables = await db.introspection.getTables();
  if (!tables.some((table) => table.name === 'meta')) return false;
  return (await db.selectFrom('meta').select('name').executeTakeFirst()) !== undefined;
}

function readBackup(path: string): Backup {
  let content: unknown;
  try {
    content = JSON.parse(gunzipSync(readFileSync(path)).toString());
  } catch (error) {
    throw new SetupError(`Cannot read ${path} as a backup: ${messageOf(error)}`);
  }
  const { data } = Backup.safeParse(content);
  if (data && SCHEMAS.includes(data.schema)) return data;
  throw new SetupError(`${path} is not a backup that this release can read. If a newer one made it, upgrade.`);
}
