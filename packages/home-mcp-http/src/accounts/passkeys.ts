import {
  type AuthenticationResponseJSON,
  type AuthenticatorTransportFuture,
  generateAuthenticationOptions,
  generateRegistrationOptions,
  type RegistrationResponseJSON,
  verifyAuthenticationResponse,
  verifyRegistrationResponse,
} from '@simplewebauthn/server';
import { decodeClientDataJSON } from '@simplewebauthn/server/helpers';
import type { Core } from '../core';
import { messageOf, Rejection } from '../errors';
import type { Database, Passkey } from '../storage/tables';
import { issueTicket, redeemTicket, timeLeftOn } from '../storage/tickets';
import { MINUTE } from '../time';
import type { Visitor } from './sessions';

/** The longest that browsers keep their prompt open. */
const CEREMONY_MS = 10 * MINUTE;
const TIME_TO_BEGIN_MS = 10 * MINUTE;

const relyingParty = ({ publicUrl }: Core) => new URL(publicUrl).hostname;
const permitting = ({ sessionHash }: Visitor) => `may add a passkey ${sessionHash}`;
const registering = ({ sessionHash }: Visitor) => `new passkey ${sessionHash}`;

const descriptor = ({ id, transports }: Passkey) => ({
  id,
  transports: transports.split(',').filter(Boolean) as AuthenticatorTransportFuture[],
});

/** A challenge is a ticket, so it works once and for one purpose. */
async function newChallenge(core: Core, purpose: string) {
  return new Uint8Array(Buffer.from(await issueTicket(core, purpose, CEREMONY_MS), 'base64url'));
}

const notAccepted = () => new Rejection('The passkey was not accepted. Try again.', 403);

/** The library throws on a malformed answer as on a forged one, and its reasons are for the log. */
async function checked<T>({ log }: Core, check: () => T | undefined | Promise<T | undefined>): Promise<T> {
  try {
    const result = await check();
    if (result) return result;
  } catch (error) {
    log.warn({ reason: messageOf(error) }, 'passkey refused');
  }
  throw notAccepted();
}

/** Spends the challenge that the answer signs. No query runs inside `checked`, which would blame the passkey for it. */
async function readAnswer<Answer extends RegistrationResponseJSON | AuthenticationResponseJSON>(
  core: Core,
  purpose: string,
  text: string,
) {
  const response = await checked<Answer>(core, () => JSON.parse(text));
  const challenge = await checked(core, () => String(decodeClientDataJSON(response.response.clientDataJSON).challenge));
  if ((await redeemTicket(core, purpose, challenge)) === undefined) throw notAccepted();
  return {
    response,
    expectedChallenge: challenge,
    expectedOrigin: core.publicUrl,
    expectedRPID: relyingParty(core),
    requireUserVerification: true,
  };
}

export function listPasskeys(db: Database, accountId: string): Promise<Passkey[]> {
  return db.selectFrom('passkeys').selectAll().where('account_id', '=', accountId).orderBy('created_at').execute();
}

export async function removePasskey(db: Database, accountId: string, id: string): Promise<void> {
  await db.deleteFrom('passkeys').where('account_id', '=', accountId).where('id', '=', id).execute();
}

/** Leave for this session to add one passkey. Give it only in answer to fresh proof. */
export function permitPasskey(core: Core, visitor: Visitor): Promise<string> {
  return issueTicket(core, permitting(visitor), TIME_TO_BEGIN_MS + CEREMONY_MS);
}

/** Asked before the device makes a passkey, because it keeps one that the server then refuses. */
export async function mayBeginPasskey(core: Core, visitor: Visitor, permit: string): Promise<boolean> {
  return (await timeLeftOn(core, permitting(visitor), permit)) > CEREMONY_MS;
}

/** False if it was spent before. */
export async function spendPasskeyPermit(core: Core, visitor: Visitor, permit: string): Promise<boolean> {
  return (await redeemTicket(core, permitting(visitor), permit)) !== undefined;
}

export async function passkeyCreationOptions(core: Core, visitor: Visitor) {
  return generateRegistrationOptions({
    rpName: 'three.ws Home',
    rpID: relyingParty(core),
    userName: visitor.account.name,
    userID: new TextEncoder().encode(visitor.account.id),
    challenge: await newChallenge(core, registering(visitor)),
    excludeCredentials: (await listPasskeys(core.db, visitor.account.id)).map(descriptor),
    // Signing in names no account, so only a passkey that the device stores can be offered there.
    authenticatorSelection: { residentKey: 'required', userVerification: 'required' },
  });
}

export async function addPasskey(
  core: Core,
  visitor: Visitor,
  { permit, answer, label }: { permit: string; answer: string; label: string },
): Promise<void> {
  const expected = await readAnswer<RegistrationResponseJSON>(core, registering(visitor), answer);
  if (expected.response.clientExtensionResults?.credProps?.rk === false) {
    throw new Rejection('That key cannot store a passkey, so it could not sign you in. Use another device.');
  }
  const { credential } = await checked(core, async () => (await verifyRegistrationResponse(expected)).registrationInfo);
  if (!(await spendPasskeyPermit(core, visitor, permit))) throw new Rejection('First show again that it is you.', 403);
  await core.db
    .insertInto('passkeys')
    .values({
      id: credential.id,
      account_id: visitor.account.id,
      label,
      public_key: Buffer.from(credential.publicKey).toString('base64url'),
      counter: credential.counter,
      transports: String(credential.transports ?? ''),
      created_at: Date.now(),
    })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirstOrThrow(() => new Rejection('That passkey is already in use.', 409));
}

/** With no account, the browser offers whichever passkeys it has for this server. */
export async function passkeyRequestOptions(core: Core, purpose: string, accountId?: string) {
  return generateAuthenticationOptions({
    rpID: relyingParty(core),
    challenge: await newChallenge(core, purpose),
    allowCredentials: accountId ? (await listPasskeys(core.db, accountId)).map(descriptor) : [],
    userVerification: 'required',
  });
}

/** Returns the id of the account whose passkey answered a challenge issued for `purpose`. */
export async function verifyPasskey(core: Core, purpose: string, answer: string): Promise<string> {
  const expected = await readAnswer<AuthenticationResponseJSON>(core, purpose, answer);
  const { id, account_id, counter, public_key } = await core.db
    .selectFrom('passkeys')
    .selectAll()
    // As bytes and back, so that nothing but base64url reaches the query.
    .where('id', '=', Buffer.from(String(expected.response.id), 'base64url').toString('base64url'))
    .executeTakeFirstOrThrow(
      () => new Rejection('This server does not know that passkey. It may have been removed, or reset.', 403),
    );
  const credential = { id, counter, publicKey: new Uint8Array(Buffer.from(public_key, 'base64url')) };
  const { newCounter } = await checked(core, async () => {
    const { verified, authenticationInfo } = await verifyAuthenticationResponse({ ...expected, credential });
    return verified ? authenticationInfo : undefined;
  });
  await core.db.updateTable('passkeys').set({ counter: newCounter }).where('id', '=', id).execute();
  return account_id;
}
