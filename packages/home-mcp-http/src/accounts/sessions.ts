import type { Core } from '../core';
import { hashToken, randomToken } from '../secrets';
import type { Account, Database } from '../storage/tables';
import { DAY } from '../time';

/** Long, because a session alone only looks and denies. Whatever widens access takes fresh proof. */
export const SESSION_MS = 30 * DAY;

/** A signed-in browser. */
export interface Visitor {
  readonly account: Account;
  readonly sessionHash: string;
  readonly csrfToken: string;
  readonly hasPasskey: boolean;
}

export async function startSession(db: Database, accountId: string): Promise<string> {
  const token = randomToken();
  await db
    .insertInto('sessions')
    .values({ token_hash: hashToken(token), account_id: accountId, expires_at: Date.now() + SESSION_MS })
    .execute();
  return token;
}

export async function findVisitor({ db, secrets }: Core, token: string): Promise<Visitor | undefined> {
  const sessionHash = hashToken(token);
  const row = await db
    .selectFrom('sessions')
    .innerJoin('accounts', 'accounts.id', 'sessions.account_id')
    .leftJoin('passkeys', 'passkeys.account_id', 'accounts.id')
    .selectAll('accounts')
    .select('passkeys.id as passkey')
    .where('token_hash', '=', sessionHash)
    .where('expires_at', '>', Date.now())
    .executeTakeFirst();
  if (!row) return undefined;
  const { passkey, ...account } = row;
  return { account, sessionHash, csrfToken: secrets.sign('csrf', sessionHash), hasPasskey: passkey !== null };
}

export async function endSession(db: Database, { sessionHash }: Visitor): Promise<void> {
  await db.deleteFrom('sessions').where('token_hash', '=', sessionHash).execute();
}
