import { existsSync, rmSync } from 'node:fs';
import type { Readable } from 'node:stream';
import { createWholeFrom } from '@three-ws/files';
import { sql } from 'kysely';
import { messageOf, SetupError } from '../errors';
import { type Part, packParts, type Row } from './backup-format';
import { isPostgres } from './database';
import { schemaOf, tableNames } from './migrate';
import { type KeySource, keepKeyIn, keyCheck, keyFile, readKeyFile, storedKeyCheck } from './secret-key';
import { type Database, LASTING_TABLES } from './tables';

const ROWS_PER_PART = 2000;

/**
 * The database at one moment, at whichever schema it has, while the server goes on running. The key that opens its
 * tokens is never inside. It holds one of `db`'s connections until it has been read.
 */
export const backupStream = (db: Database): Readable => packParts(snapshot(db));

/** Writes the file whole or not at all. A generated key goes into a second one, whose path is returned. */
export async function backUp(db: Database, source: KeySource, path: string): Promise<string | undefined> {
  const taken = (file: string) => new SetupError(`${file} exists. Choose another name.`);
  if (existsSync(path)) throw taken(path);
  const generated = source.secretKey ? undefined : readKeyFile(keyFile(source));
  const key = generated && keyCheck(generated) === (await storedKeyCheck(db)) ? generated : undefined;
  const keyPath = `${path}.key`;
  const writesKey = key !== undefined && !existsSync(keyPath);
  try {
    // The key goes first, so that no backup is ever there without it.
    if (key && keepKeyIn(keyPath, key) !== key) throw taken(keyPath);
    if (!(await createWholeFrom(path, backupStream(db)))) throw taken(path);
  } catch (error) {
    if (writesKey && !existsSync(path)) rmSync(keyPath, { force: true });
    throw error instanceof SetupError ? error : new SetupError(`No backup was written to ${path}: ${messageOf(error)}`);
  }
  return key && keyPath;
}

async function* snapshot(db: Database): AsyncGenerator<Part> {
  const begin = db.startTransaction();
  const moment = await (isPostgres(db) ? begin.setIsolationLevel('repeatable read') : begin).execute();
  try {
    const schema = await schemaOf(moment);
    const present = await tableNames(moment);
    let tables: Part['tables'] = {};
    let held = 0;
    for (const table of LASTING_TABLES.filter((name) => present.includes(name))) {
      tables[table] = [];
      for await (const row of rowsOf(moment, table)) {
        // A request that is waiting may be approved after the backup, and a restored copy could then run again.
        if (table === 'confirmations' && row.state === 'pending' && Number(row.expires_at) > Date.now()) continue;
        tables[table]?.push(row);
        if (++held % ROWS_PER_PART > 0) continue;
        yield { format: 1, schema, tables };
        tables = { [table]: [] };
      }
    }
    yield { format: 1, schema, tables };
  } finally {
    await moment.rollback().execute();
  }
}

async function* rowsOf(moment: Database, table: (typeof LASTING_TABLES)[number]): AsyncGenerator<Row> {
  const everything = moment.selectFrom(table).selectAll().$castTo<Row>();
  if (!isPostgres(moment)) return yield* everything.stream();
  await sql`declare backup cursor for ${everything}`.execute(moment);
  for (;;) {
    const { rows } = await sql<Row>`fetch ${sql.lit(ROWS_PER_PART)} from backup`.execute(moment);
    if (rows.length === 0) break;
    yield* rows;
  }
  await sql`close backup`.execute(moment);
}
