import type { Core } from '../core';
import { hashToken, randomToken } from '../secrets';

/*
 * A ticket carries one step of a flow to the next, on whichever replica that lands. It works once, and only for the
 * `purpose` that it was issued for.
 */

const hashOf = (purpose: string, token: string) => hashToken(`${purpose}\n${token}`);

export async function issueTicket({ db, secrets }: Core, purpose: string, lifetimeMs: number, payload = '') {
  const token = randomToken();
  const hash = hashOf(purpose, token);
  await db
    .insertInto('tickets')
    .values({ token_hash: hash, sealed_payload: secrets.seal(payload, hash), expires_at: Date.now() + lifetimeMs })
    .execute();
  return token;
}

/** The ticket's payload, or undefined if there is no such ticket any more. */
export async function redeemTicket({ db, secrets }: Core, purpose: string, token: string) {
  const hash = hashOf(purpose, token);
  const ticket = await db
    .deleteFrom('tickets')
    .where('token_hash', '=', hash)
    .where('expires_at', '>', Date.now())
    .returning('sealed_payload')
    .executeTakeFirst();
  return ticket && secrets.open(ticket.sealed_payload, hash);
}

/** How long the ticket can still be redeemed, which is 0 if there is none. */
export async function timeLeftOn({ db }: Core, purpose: string, token: string): Promise<number> {
  const query = db.selectFrom('tickets').select('expires_at').where('token_hash', '=', hashOf(purpose, token));
  return Math.max(0, ((await query.executeTakeFirst())?.expires_at ?? 0) - Date.now());
}

/** For a token that nobody stored when it was made. True the first time, and then false until `until`. */
export async function isFirstUse({ db }: Core, purpose: string, token: string, until: number): Promise<boolean> {
  const stub = await db
    .insertInto('tickets')
    .values({ token_hash: hashOf(purpose, token), sealed_payload: '', expires_at: until })
    .onConflict((conflict) => conflict.doNothing())
    .returning('expires_at')
    .executeTakeFirst();
  return stub !== undefined;
}
