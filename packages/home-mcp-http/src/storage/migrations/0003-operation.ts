import type { ColumnDefinitionBuilder, Kysely } from 'kysely';

const key = (column: ColumnDefinitionBuilder) => column.primaryKey().notNull();
const required = (column: ColumnDefinitionBuilder) => column.notNull();

/** Records which servers are running, and why an assistant was disconnected. */
export async function operation({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('replicas')
    .addColumn('address', 'text', key)
    .addColumn('public_url', 'text', required)
    .addColumn('version', 'text', required)
    .addColumn('started_at', 'bigint', required)
    .addColumn('expires_at', 'bigint', required)
    .execute();
  await schema
    .createTable('ended_assistants')
    .addColumn('id', 'text', key)
    .addColumn('account_id', 'text', (column) => column.references('accounts.id').onDelete('cascade').notNull())
    .addColumn('name', 'text', required)
    .addColumn('reason', 'text', required)
    .addColumn('ended_at', 'bigint', required)
    .addColumn('expires_at', 'bigint', required)
    .execute();
}
