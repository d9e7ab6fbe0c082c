import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  type Dialect,
  Kysely,
  PostgresDialect,
  PostgresIntrospector,
  SqliteAdapter,
  SqliteDialect,
  type SqliteStatement,
  sql,
} from 'kysely';
import { messageOf, SetupError } from '../errors';
import type { Settings } from '../settings';
import type { Database, Tables } from './tables';

export type Place = Pick<Settings, 'databaseUrl' | 'dataDir'>;

export const embeddedFile = (dataDir: string) => join(dataDir, 'home.db');

export const isPostgres = (db: Database) => db.introspection instanceof PostgresIntrospector;

/** Opens PostgreSQL or the embedded file, as the settings say. Its tables are `migrate`'s job. */
export async function openDatabase({ databaseUrl, dataDir }: Place): Promise<Database> {
  try {
    const db = new Kysely<Tables>({ dialect: await (databaseUrl ? postgres(databaseUrl) : embedded(dataDir)) });
    await sql`select 1`.execute(db);
    return db;
  } catch (error) {
    const place = databaseUrl ? 'at DATABASE_URL' : `in ${dataDir} (HOME_DATA_DIR)`;
    throw new SetupError(`Cannot open the database ${place}: ${messageOf(error)}`);
  }
}

async function postgres(connectionString: string): Promise<Dialect> {
  const { Pool, TypeOverrides, types } = await import('pg');
  const parsers = new TypeOverrides();
  parsers.setTypeParser(types.builtins.INT8, Number);
  const pool = new Pool({ connectionString, types: parsers, connectionTimeoutMillis: 5000, query_timeout: 30_000 });
  // The pool replaces a connection that breaks, and a query on it fails by itself. Unheard, the event ends the process.
  const ignore = () => {};
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  return new PostgresDialect({ pool });
}

async function embedded(dataDir: string): Promise<Dialect> {
  const { default: Libsql } = await import('libsql');
  const path = embeddedFile(dataDir);
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  if (!existsSync(path)) writeFileSync(path, '', { mode: 0o600, flag: 'a' });
  const file = new Libsql(path);
  file.exec(
    'pragma busy_timeout = 5000; pragma journal_mode = wal; pragma foreign_keys = on; pragma secure_delete = on',
  );

  // Every request runs the same few statements, and preparing one costs more than running it.
  const prepared = new Map<string, SqliteStatement>();
  const prepareAfresh = file.prepare.bind(file);
  const prepare = (text: string) => {
    const statement = prepared.get(text) ?? (prepareAfresh(text) as SqliteStatement);
    prepared.set(text, statement);
    return statement;
  };
  return new EmbeddedDialect({ database: Object.assign(file, { prepare }) });
}

/** SQLite can roll back a change of schema, so an interrupted migration leaves nothing half done. */
class EmbeddedDialect extends SqliteDialect {
  override createAdapter() {
    return new (class extends SqliteAdapter {
      override get supportsTransactionalDdl() {
        return true;
      }
    })();
  }
}
