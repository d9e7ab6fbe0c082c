import type { ExpressionBuilder } from 'kysely';
import { voidRequests } from '../confirmations/store';
import { Rejection } from '../errors';
import { hashToken, randomId, randomToken } from '../secrets';
import type { Account, Database, Flag, Grant, Tables } from '../storage/tables';
import { inTransaction } from '../storage/transaction';

export const KEY_PREFIX = 'home_';
const MOST_GRANTS = 1000;

export type Reach = Pick<Grant, 'house_id' | 'level'>;

/** The assistant behind one request, as the database has it at that moment. */
export interface Caller extends Pick<Grant, 'id' | 'account_id' | 'house_id' | 'name' | 'level' | 'used_at'> {
  readonly role: Account['role'];
  readonly account_name: string;
  readonly house_revision: number | null;
  readonly behind_gateway: Flag | null;
}

/** False for a consent that its client has not exchanged for tokens, and once those have all expired. */
export function holdsCredential(row: ExpressionBuilder<Tables, 'grants'>) {
  const tokens = row
    .selectFrom('oauth_records')
    .select('model')
    .whereRef('oauth_records.grant_id', '=', 'grants.id')
    .where('model', 'in', ['AccessToken', 'RefreshToken']);
  return row.or([row('grants.key_hash', 'is not', null), row.exists(tokens)]);
}

export function listGrants(db: Database, accountId: string) {
  return db
    .selectFrom('grants')
    .where(holdsCredential)
    .leftJoin('houses', 'houses.id', 'grants.house_id')
    .selectAll('grants')
    .select('houses.name as house')
    .where('grants.account_id', '=', accountId)
    .orderBy('grants.created_at', 'desc')
    .execute();
}

export async function createGrant(db: Database, grant: Omit<Grant, 'id' | 'created_at' | 'used_at'>): Promise<string> {
  if ((await listGrants(db, grant.account_id)).length >= MOST_GRANTS) {
    throw new Rejection(`An account can have ${MOST_GRANTS} assistants. Revoke one first.`, 409);
  }
  const id = randomId();
  await db
    .insertInto('grants')
    .values({ ...grant, id, created_at: Date.now(), used_at: null })
    .execute();
  return id;
}

/** Returns the key. Only its hash is kept. */
export async function createPersonalKey(db: Database, accountId: string, name: string, reach: Reach): Promise<string> {
  const key = KEY_PREFIX + randomToken();
  await createGrant(db, { ...reach, account_id: accountId, name, redirect_host: null, key_hash: hashToken(key) });
  return key;
}

export const revokeGrant = (db: Database, id: string): Promise<void> => revokeGrants(db, { id });

/** Their tokens go with them, and what they have asked for can no longer be approved. */
export function revokeGrants(db: Database, which: Partial<Pick<Grant, 'id' | 'account_id' | 'house_id'>>) {
  async function revoke(transaction: Database): Promise<void> {
    const ids = transaction
      .selectFrom('grants')
      .select('id')
      .where((row) => row.and(which));
    await voidRequests(transaction, ids, 'revoked');
    await transaction.deleteFrom('grants').where('id', 'in', ids).execute();
  }
  return inTransaction(db, revoke);
}

/** A grant counts only while its account is a member, even one that was made just as they were removed. */
export function callers(db: Database) {
  return db
    .selectFrom('grants')
    .innerJoin('accounts', 'accounts.id', 'grants.account_id')
    .leftJoin('houses', 'houses.id', 'grants.house_id')
    .leftJoin('members', (join) =>
      join.onRef('members.house_id', '=', 'houses.id').onRef('members.account_id', '=', 'accounts.id'),
    )
    .where((row) => row.or([row('grants.house_id', 'is', null), row('members.role', 'is not', null)]))
    .select(['grants.id', 'grants.account_id', 'grants.house_id', 'grants.name', 'level', 'used_at', 'accounts.role'])
    .select(['accounts.name as account_name', 'houses.revision as house_revision', 'behind_gateway']);
}

export function findCaller(db: Database, grantId: string | null): Promise<Caller | undefined> {
  return callers(db).where('grants.id', '=', grantId).executeTakeFirst();
}
