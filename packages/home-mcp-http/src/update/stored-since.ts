import { sql } from 'kysely';
import { readParts } from '../storage/backup-format';
import type { Database } from '../storage/tables';

/** What people would miss. Each of these tables has `created_at`. */
const ADDED = {
  accounts: 'Accounts',
  passkeys: 'Passkeys',
  houses: 'Houses',
  members: 'Members of houses',
  links: 'Paired links',
  grants: 'Assistants and keys',
  confirmations: 'Requests',
  changes: 'Edits that can be undone',
} as const;

/** One line for each kind of thing that going back to `backup`, made at `at`, would undo. */
export async function storedSince(db: Database, backup: string, at: number): Promise<string[]> {
  const before = { houses: new Map<unknown, unknown>(), accounts: new Set<unknown>(), activity: 0 };
  for await (const { tables } of readParts(backup)) {
    for (const { id, revision } of tables.houses ?? []) before.houses.set(id, revision);
    for (const { id } of tables.accounts ?? []) before.accounts.add(id);
    before.activity += tables.activity?.length ?? 0;
  }
  const count = async (from: ReturnType<typeof sql>) =>
    (await sql<{ total: number }>`select count(*) as total from ${from}`.execute(db)).rows[0]?.total ?? 0;

  const counts: [string, number][] = [];
  for (const [table, label] of Object.entries(ADDED)) {
    counts.push([`${label} added`, await count(sql`${sql.table(table)} where created_at > ${at}`)]);
  }
  const houses = await db.selectFrom('houses').select(['id', 'revision']).execute();
  const accounts = await db.selectFrom('accounts').select('id').execute();
  const stillThere = houses.filter(({ id }) => before.houses.has(id));
  counts.push(
    ['Entries of activity added', (await count(sql`activity`)) - before.activity],
    [
      'Houses whose guards, allowances or connection changed (check them afterwards)',
      stillThere.filter(({ id, revision }) => before.houses.get(id) !== revision).length,
    ],
    ['Houses removed, which come back', before.houses.size - stillThere.length],
    [
      'Accounts removed, which come back',
      before.accounts.size - accounts.filter(({ id }) => before.accounts.has(id)).length,
    ],
  );
  return counts.filter(([, total]) => total > 0).map(([label, total]) => `  ${label}: ${total}`);
}

const CREDENTIALS = [
  ['grants', 'id'],
  ['passkeys', 'id'],
  ['sessions', 'token_hash'],
  ['invitations', 'token_hash'],
  ['links', 'credential_hash'],
] as const;

/** Runs `goBack` such that a key which was revoked since, or a password which was changed, does not work again. */
export async function keepingRevocations(transaction: Database, goBack: () => Promise<void>): Promise<void> {
  const keysIn = async (table: string, column: string) => {
    const query = sql<{ key: string }>`select ${sql.ref(column)} as key from ${sql.table(table)}`;
    return (await query.execute(transaction)).rows.map(({ key }) => key);
  };
  const inForce = new Set<string>();
  for (const [table, column] of CREDENTIALS) for (const key of await keysIn(table, column)) inForce.add(key);
  const passwords = await transaction.selectFrom('accounts').select(['id', 'password_hash']).execute();

  await goBack();

  for (const [table, column] of CREDENTIALS) {
    for (const key of (await keysIn(table, column)).filter((restored) => !inForce.has(restored))) {
      await sql`delete from ${sql.table(table)} where ${sql.ref(column)} = ${key}`.execute(transaction);
    }
  }
  for (const { id, password_hash } of passwords) {
    await transaction.updateTable('accounts').set({ password_hash }).where('id', '=', id).execute();
  }
}
