import { type Migration, Migrator } from 'kysely';
import { SetupError } from '../errors';
import { firstSchema } from './migrations/0001-first-schema';
import { households } from './migrations/0002-households';
import type { Database } from './tables';

/** A released migration never changes: add the next number. */
const MIGRATIONS: Readonly<Record<string, Migration>> = {
  '0001-first-schema': { up: firstSchema },
  '0002-households': { up: households },
};

export const SCHEMAS: readonly string[] = Object.keys(MIGRATIONS);

/** Brings the database up to `schema`, by default the latest. Replicas that start together take turns. */
export async function migrate(db: Database, schema?: string): Promise<void> {
  const migrator = new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } });
  const { error } = await (schema ? migrator.migrateTo(schema) : migrator.migrateToLatest());
  if (error instanceof Error && error.message.startsWith('corrupted migrations')) {
    throw new SetupError('This database was written by a newer release. Upgrade home-mcp-http to open it.');
  }
  if (error) throw error;
}
