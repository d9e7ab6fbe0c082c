import { DEFAULT_MIGRATION_TABLE as APPLIED, type Migration, Migrator, sql } from 'kysely';
import { messageOf, SetupError } from '../errors';
import { isPostgres } from './database';
import { storageFault } from './faults';
import { firstSchema } from './migrations/0001-first-schema';
import { households } from './migrations/0002-households';
import { operation } from './migrations/0003-operation';
import { type Database, EXPIRING_TABLES, LASTING_TABLES } from './tables';

/** A released migration never changes: add the next number. */
const MIGRATIONS: Readonly<Record<string, Migration>> = {
  '0001-first-schema': { up: firstSchema },
  '0002-households': { up: households },
  '0003-operation': { up: operation },
};

export const SCHEMAS: readonly string[] = Object.keys(MIGRATIONS);

const newerRelease = () =>
  new SetupError('This database was written by a newer release. Upgrade home-mcp-http to open it.');

/** Brings the database up to the latest schema, all or nothing. Replicas that start together take turns. */
export async function migrate(db: Database): Promise<void> {
  const { error } = await new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } }).migrateToLatest();
  if (!error) return;
  if (messageOf(error).startsWith('corrupted migrations')) throw newerRelease();
  throw new SetupError(
    `The database could not be migrated, and is unchanged. ${storageFault(error) ?? messageOf(error)}`,
  );
}

export async function tableNames(db: Database): Promise<string[]> {
  return (await db.introspection.getTables({ withInternalKyselyTables: true })).map(({ name }) => name);
}

/** The last migration that the database has had, whichever release made it. */
export async function lastMigration(db: Database): Promise<string | undefined> {
  const { rows } = await sql<{ name: string }>`select max(name) as name from ${sql.table(APPLIED)}`.execute(db);
  return rows[0]?.name;
}

/** The schema of a database that a server has used. Throws if this release does not know it. */
export async function schemaOf(db: Database): Promise<string> {
  const schema = await lastMigration(db);
  if (schema && SCHEMAS.includes(schema)) return schema;
  throw newerRelease();
}

/**
 * Drops this server's tables, and `others`, and makes empty ones at `schema`. Kysely's migrator cannot join a
 * transaction, and a restore has to be one.
 */
export async function rebuild(transaction: Database, schema: string, others: readonly string[]): Promise<void> {
  const { schema: ddl } = transaction;
  for (const table of [...new Set([APPLIED, ...LASTING_TABLES, ...EXPIRING_TABLES, ...others])].reverse()) {
    const drop = ddl.dropTable(table).ifExists();
    await (isPostgres(transaction) ? drop.cascade() : drop).execute();
  }
  await ddl
    .createTable(APPLIED)
    .addColumn('name', 'varchar(255)', (column) => column.notNull().primaryKey())
    .addColumn('timestamp', 'varchar(255)', (column) => column.notNull())
    .execute();
  for (const [name, { up }] of Object.entries(MIGRATIONS).slice(0, SCHEMAS.indexOf(schema) + 1)) {
    await up(transaction);
    await sql`insert into ${sql.table(APPLIED)} values (${name}, ${new Date().toISOString()})`.execute(transaction);
  }
}
