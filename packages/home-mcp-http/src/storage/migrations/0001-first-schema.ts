import { type ColumnDefinitionBuilder, type Kysely, sql } from 'kysely';

const key = (column: ColumnDefinitionBuilder) => column.primaryKey().notNull();
const required = (column: ColumnDefinitionBuilder) => column.notNull();
const goesWith = (parent: string) => (column: ColumnDefinitionBuilder) =>
  column.references(`${parent}.id`).onDelete('cascade');
const belongsTo = (parent: string) => (column: ColumnDefinitionBuilder) => goesWith(parent)(column).notNull();

export async function firstSchema(db: Kysely<unknown>): Promise<void> {
  const table = (name: string) => db.schema.createTable(name);
  const index = (name: string, ...columns: string[]) =>
    db.schema.createIndex(`${name}_by_${columns[0]}`).on(name).columns(columns);

  const statements = [
    table('meta').addColumn('name', 'text', key).addColumn('value', 'text', required),
    table('accounts')
      .addColumn('id', 'text', key)
      .addColumn('name', 'text', (column) => column.notNull().unique())
      .addColumn('role', 'text', required)
      .addColumn('password_hash', 'text', required)
      .addColumn('created_at', 'bigint', required),
    index('accounts', 'role').unique().where(sql.ref('role'), '=', 'operator'),
    table('passkeys')
      .addColumn('id', 'text', key)
      .addColumn('account_id', 'text', belongsTo('accounts'))
      .addColumn('label', 'text', required)
      .addColumn('public_key', 'text', required)
      .addColumn('counter', 'bigint', required)
      .addColumn('transports', 'text', required)
      .addColumn('created_at', 'bigint', required),
    index('passkeys', 'account_id'),
    table('sessions')
      .addColumn('token_hash', 'text', key)
      .addColumn('account_id', 'text', belongsTo('accounts'))
      .addColumn('expires_at', 'bigint', required),
    table('invitations')
      .addColumn('token_hash', 'text', key)
      .addColumn('kind', 'text', required)
      .addColumn('account_id', 'text', goesWith('accounts'))
      .addColumn('label', 'text', required)
      .addColumn('expires_at', 'bigint', required),
    table('tickets')
      .addColumn('token_hash', 'text', key)
      .addColumn('sealed_payload', 'text', required)
      .addColumn('expires_at', 'bigint', required),
    table('houses')
      .addColumn('id', 'text', key)
      .addColumn('account_id', 'text', belongsTo('accounts'))
      .addColumn('name', 'text', required)
      .addColumn('kind', 'text', required)
      .addColumn('url', 'text', required)
      .addColumn('sealed_credential', 'text', required)
      .addColumn('allowed', 'text', required)
      .addColumn('guarded', 'text', required)
      .addColumn('notify_service', 'text')
      .addColumn('behind_gateway', 'integer', required)
      .addColumn('revision', 'integer', required)
      .addColumn('created_at', 'bigint', required),
    index('houses', 'account_id'),
    table('grants')
      .addColumn('id', 'text', key)
      .addColumn('account_id', 'text', belongsTo('accounts'))
      .addColumn('house_id', 'text', goesWith('houses'))
      .addColumn('name', 'text', required)
      .addColumn('redirect_host', 'text')
      .addColumn('key_hash', 'text', (column) => column.unique())
      .addColumn('read_only', 'integer', required)
      .addColumn('created_at', 'bigint', required)
      .addColumn('used_at', 'bigint'),
    index('grants', 'account_id'),
    table('oauth_records')
      .addColumn('model', 'text', required)
      .addColumn('id_hash', 'text', required)
      .addColumn('sealed_payload', 'text', required)
      .addColumn('grant_id', 'text', goesWith('grants'))
      .addColumn('audience', 'text')
      .addColumn('consumed_at', 'bigint')
      .addColumn('expires_at', 'bigint')
      .addPrimaryKeyConstraint('oauth_records_key', ['model', 'id_hash']),
    index('oauth_records', 'grant_id'),
    table('confirmations')
      .addColumn('id', 'text', key)
      .addColumn('account_id', 'text', belongsTo('accounts'))
      .addColumn('house_id', 'text', belongsTo('houses'))
      .addColumn('grant_id', 'text', (column) => column.references('grants.id').onDelete('set null'))
      .addColumn('assistant', 'text', required)
      .addColumn('fingerprint', 'text', required)
      .addColumn('sealed_action', 'text', required)
      .addColumn('summary', 'text', required)
      .addColumn('state', 'text', required)
      .addColumn('created_at', 'bigint', required)
      .addColumn('expires_at', 'bigint', required)
      .addColumn('decided_at', 'bigint')
      .addColumn('outcome', 'text'),
    index('confirmations', 'account_id', 'created_at'),
    index('confirmations', 'house_id', 'created_at'),
    table('link_codes')
      .addColumn('house_id', 'text', (column) => key(goesWith('houses')(column)))
      .addColumn('code_hash', 'text', (column) => column.notNull().unique())
      .addColumn('expires_at', 'bigint', required),
    table('links')
      .addColumn('house_id', 'text', (column) => key(goesWith('houses')(column)))
      .addColumn('credential_hash', 'text', (column) => column.notNull().unique())
      .addColumn('created_at', 'bigint', required),
    table('link_holders')
      .addColumn('house_id', 'text', (column) => key(column).references('links.house_id').onDelete('cascade'))
      .addColumn('connection_id', 'text', required)
      .addColumn('replica_url', 'text', required)
      .addColumn('expires_at', 'bigint', required),
    table('counters')
      .addColumn('name', 'text', key)
      .addColumn('hits', 'integer', required)
      .addColumn('expires_at', 'bigint', required),
  ];
  for (const statement of statements) await statement.execute();
}
