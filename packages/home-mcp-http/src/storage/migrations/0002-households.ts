import { type ColumnDefinitionBuilder, type Kysely, sql } from 'kysely';
import { randomId } from '../../secrets';

type Column = ColumnDefinitionBuilder;

const key = (column: Column) => column.primaryKey().notNull();
const required = (column: Column) => column.notNull();
const childOf = (parent: string) => (column: Column) => column.references(`${parent}.id`).onDelete('cascade').notNull();

/** Gives houses members, allowances of their own, an identity and a record. Whoever connected a house owns it. */
export async function households(db: Kysely<unknown>): Promise<void> {
  for (const statement of [...newTables(db), ...newColumns(db)]) await statement.execute();

  await sql`insert into members (house_id, account_id, role, notify_service, created_at)
    select id, account_id, 'owner', notify_service, created_at from houses`.execute(db);
  // Control took in whatever the operator's policy granted, edits included.
  await sql`update grants set level = 'edit' where read_only = 0`.execute(db);
  const houses = await sql<{ id: string; allowed: string }>`select id, allowed from houses`.execute(db);
  for (const { id, allowed } of houses.rows) {
    for (const subject of new Set(allowed.split(',').filter(Boolean))) {
      await sql`insert into allowances (id, house_id, subject) values (${randomId()}, ${id}, ${subject})`.execute(db);
    }
  }

  await db.schema.alterTable('houses').dropColumn('allowed').execute();
  await db.schema.alterTable('houses').dropColumn('notify_service').execute();
  await db.schema.alterTable('grants').dropColumn('read_only').execute();
}

function newTables({ schema }: Kysely<unknown>) {
  const ofHouse = (name: string) => schema.createTable(name).addColumn('house_id', 'text', childOf('houses'));
  const index = (name: string, ...columns: string[]) =>
    schema.createIndex(`${name}_by_${columns[0]}`).on(name).columns(columns);
  return [
    ofHouse('members')
      .addColumn('account_id', 'text', childOf('accounts'))
      .addColumn('role', 'text', required)
      .addColumn('notify_service', 'text')
      .addColumn('created_at', 'bigint', required)
      .addPrimaryKeyConstraint('members_key', ['house_id', 'account_id']),
    index('members', 'account_id'),
    ofHouse('house_invitations')
      .addColumn('token_hash', 'text', key)
      .addColumn('account_id', 'text', childOf('accounts'))
      .addColumn('role', 'text', required)
      .addColumn('label', 'text', required)
      .addColumn('expires_at', 'bigint', required),
    ofHouse('house_marks')
      .addColumn('mark', 'text', required)
      .addPrimaryKeyConstraint('house_marks_key', ['house_id', 'mark']),
    index('house_marks', 'mark'),
    ofHouse('allowances')
      .addColumn('id', 'text', key)
      .addColumn('subject', 'text', required)
      .addColumn('grant_id', 'text', (column) => column.references('grants.id').onDelete('cascade'))
      .addColumn('starts_at', 'bigint')
      .addColumn('expires_at', 'bigint'),
    index('allowances', 'house_id'),
    ofHouse('answers')
      .addColumn('question', 'text', required)
      .addPrimaryKeyConstraint('answers_key', ['house_id', 'question']),
    ofHouse('activity')
      .addColumn('id', 'text', key)
      .addColumn('topic', 'text', required)
      .addColumn('sealed_entry', 'text', required),
    index('activity', 'house_id', 'topic', 'id'),
    ofHouse('changes')
      .addColumn('id', 'text', key)
      .addColumn('sealed_change', 'text', required)
      .addColumn('created_at', 'bigint', required)
      .addColumn('expires_at', 'bigint', required),
    index('changes', 'house_id', 'created_at'),
    index('grants', 'house_id'),
  ];
}

function newColumns({ schema }: Kysely<unknown>) {
  return [
    schema.alterTable('grants').addColumn('level', 'text', (column) => column.notNull().defaultTo('read')),
    schema.alterTable('houses').addColumn('sealed_headers', 'text', (column) => column.notNull().defaultTo('')),
    schema.alterTable('houses').addColumn('is_copy', 'integer', (column) => column.notNull().defaultTo(0)),
    ...['decided_by', 'proof', 'cause'].map((name) => schema.alterTable('confirmations').addColumn(name, 'text')),
  ];
}
