import { type Core, MCP_PATH } from '../core';
import { Rejection } from '../errors';
import { hashToken, randomId, randomToken } from '../secrets';
import type { Account, Database, Flag, Grant } from '../storage/tables';
import { MINUTE } from '../time';

const KEY_PREFIX = 'home_';
const MOST_GRANTS = 1000;

export type Reach = Pick<Grant, 'house_id' | 'read_only'>;

/** The assistant behind one request, as the database has it at that moment. */
export interface Caller extends Pick<Grant, 'id' | 'account_id' | 'house_id' | 'name' | 'read_only' | 'used_at'> {
  readonly role: Account['role'];
  readonly house_revision: number | null;
  readonly behind_gateway: Flag | null;
}

export function listGrants(db: Database, accountId: string) {
  return db
    .selectFrom('grants')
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

/** Its tokens go with it, and what it has asked for can no longer be approved. */
export async function revokeGrant(db: Database, id: string): Promise<void> {
  await db.transaction().execute(async (transaction) => {
    await transaction
      .updateTable('confirmations')
      .set({ state: 'voided', decided_at: Date.now(), sealed_action: '' })
      .where('grant_id', '=', id)
      .where('state', '=', 'pending')
      .where('expires_at', '>', Date.now())
      .execute();
    await transaction.deleteFrom('grants').where('id', '=', id).execute();
  });
}

function callers(db: Database) {
  return db
    .selectFrom('grants')
    .innerJoin('accounts', 'accounts.id', 'grants.account_id')
    .leftJoin('houses', 'houses.id', 'grants.house_id')
    .select(['grants.id', 'grants.account_id', 'house_id', 'grants.name', 'read_only', 'used_at', 'role'])
    .select(['houses.revision as house_revision', 'behind_gateway']);
}

export function findCaller(db: Database, grantId: string | null): Promise<Caller | undefined> {
  return callers(db).where('grants.id', '=', grantId).executeTakeFirst();
}

/** One query and no cache, so that a revocation or an edit on any replica holds from the next request on. */
export async function authenticate({ db, publicUrl }: Core, bearer: string): Promise<Caller | undefined> {
  const now = Date.now();
  const hash = hashToken(bearer);
  const query = bearer.startsWith(KEY_PREFIX)
    ? callers(db).where('key_hash', '=', hash)
    : callers(db)
        .innerJoin('oauth_records', 'oauth_records.grant_id', 'grants.id')
        .where('model', '=', 'AccessToken')
        .where('id_hash', '=', hash)
        .where('audience', '=', publicUrl + MCP_PATH)
        .where('expires_at', '>', now);
  const caller = await query.executeTakeFirst();
  if (caller && (caller.used_at ?? 0) < now - 5 * MINUTE) {
    await db.updateTable('grants').set({ used_at: now }).where('id', '=', caller.id).execute();
  }
  return caller;
}
