import type { Core } from '../core';
import { Rejection } from '../errors';
import { forgive, type Rate, refund, spend } from '../limits';
import { randomId } from '../secrets';
import type { Account, Database } from '../storage/tables';
import { isFirstUse } from '../storage/tickets';
import { DAY, MINUTE } from '../time';
import { passkeyRequestOptions, verifyPasskey } from './passkeys';
import { passwordMatches } from './passwords';
import type { Visitor } from './sessions';

/*
 * An assistant may be driving a signed-in browser, so a session is no proof of a person. Each act that opens the house
 * or widens access carries proof of its own, and none is remembered.
 */

// Apart from the count at sign-in, so that a stranger's guesses cannot keep the owner from approving.
const GUESSES: Rate = { what: 'wrong passwords', most: 10, windowMs: 15 * MINUTE };

export const forgiveWrongProofs = (db: Database, { id }: Account): Promise<void> => forgive(db, GUESSES, id);

/** Goes with a password in each form. Back and Reload send the typed password again, but with the same serial. */
export const newFormSerial = () => `${Date.now()}.${randomId()}`;

async function spendFormSerial(core: Core, serial: string): Promise<void> {
  const drawnAt = Number.parseInt(serial, 10);
  if (Math.abs(Date.now() - drawnAt) < DAY && (await isFirstUse(core, 'password form', serial, drawnAt + DAY))) return;
  throw new Rejection('This form was already sent, or is out of date. To do it again, type your password.', 403);
}

const purposeOf = (visitor: Visitor, path: string) => `proof ${visitor.sessionHash} ${path}`;

/** The challenge is good for one post to `path` from this session. */
export function proofChallenge(core: Core, visitor: Visitor, path: string) {
  return passkeyRequestOptions(core, purposeOf(visitor, path), visitor.account.id);
}

/** Throws a `Rejection` unless the proof holds. Once an account has a passkey, its password is no proof. */
export async function checkProof(
  core: Core,
  visitor: Visitor,
  path: string,
  proof: { passkey: string; password: string; serial: string },
): Promise<void> {
  const { account } = visitor;
  if (visitor.hasPasskey) {
    const holder = proof.passkey && (await verifyPasskey(core, purposeOf(visitor, path), proof.passkey));
    if (holder !== account.id) throw new Rejection("This takes one of this account's passkeys.", 403);
    return;
  }
  if (!proof.password) throw new Rejection('This takes your password.', 403);
  await spendFormSerial(core, proof.serial);
  await spend(core.db, GUESSES, account.id);
  if (!(await passwordMatches(proof.password, account.password_hash))) {
    throw new Rejection('That is not your password.', 403);
  }
  await refund(core.db, GUESSES, account.id);
}
