import type { Core } from '../core';
import { hashToken, randomToken } from '../secrets';

/*
 * A ticket carries one step of a flow to the next, on whichever replica that lands. It works once, and only for the
 * `purpose` that it was issued for.
 */

export async function issueTicket({ db, secrets }: Core, purpose: string, lifetimeMs: number, payload = '') {
  const token = randomToken();
  const hash = hashToken(`${purpose}\n${token}`);
  await db
    .insertInto('tickets')
    .values({ token_hash: hash, sealed_payload: secrets.seal(payload, hash), expires_at: Date.now() + lifetimeMs })
    .execute();
  return token;
}

/** The ticket's payload, or undefined if there is no such ticket any more. */
export async function redeemTicket({ db, secrets }: Core, purpose: string, token: string) {
  const hash = hashToken(`${purpose}\n${token}`);
  const ticket = await db
    .deleteFrom('tickets')
    .where('token_hash', '=', hash)
    .where('expires_at', '>', Date.now())
    .returning('sealed_payload')
    .executeTakeFirst();
  return ticket && secrets.open(ticket.sealed_payload, hash);
}
