import { type Core, PAGES } from '../core';
import { Rejection } from '../errors';
import { hashToken, randomToken } from '../secrets';
import type { Database, HouseInvitation } from '../storage/tables';
import { DAY } from '../time';
import { addMember } from './members';

const LIFETIME_MS = 7 * DAY;

/** Returns the one-time link. With the token of an invitation to this server, the link can also make an account. */
export async function inviteToHouse(
  core: Core,
  invitation: Omit<HouseInvitation, 'token_hash' | 'expires_at'>,
  token = randomToken(),
) {
  await core.db
    .insertInto('house_invitations')
    .values({ ...invitation, token_hash: hashToken(token), expires_at: Date.now() + LIFETIME_MS })
    .execute();
  return `${core.publicUrl}${PAGES}/welcome/${token}`;
}

export function listHouseInvitations(db: Database, houseId: string): Promise<HouseInvitation[]> {
  return db
    .selectFrom('house_invitations')
    .selectAll()
    .where('house_id', '=', houseId)
    .where('expires_at', '>', Date.now())
    .orderBy('expires_at')
    .execute();
}

export const spentInvitation = () =>
  new Rejection('This invitation has been used or has expired. If you used it, the house is among yours.', 410);

export function findHouseInvitation(db: Database, token: string) {
  return db
    .selectFrom('house_invitations as invitation')
    .innerJoin('houses', 'houses.id', 'invitation.house_id')
    .innerJoin('accounts', 'accounts.id', 'invitation.account_id')
    .leftJoin('invitations', 'invitations.token_hash', 'invitation.token_hash')
    .selectAll('invitation')
    .select(['houses.name as house', 'accounts.name as from', 'invitations.kind as makesAccount'])
    .where('invitation.token_hash', '=', hashToken(token))
    .where('invitation.expires_at', '>', Date.now())
    .executeTakeFirstOrThrow(spentInvitation);
}

/** Ends the invitation, and its power to make an account. Undefined if there was none. */
export async function endHouseInvitation(db: Database, which: { token_hash: string; house_id?: string }) {
  const ended = await db
    .deleteFrom('house_invitations')
    .where((row) => row.and(which))
    .where('expires_at', '>', Date.now())
    .returningAll()
    .executeTakeFirst();
  if (ended) await db.deleteFrom('invitations').where('token_hash', '=', ended.token_hash).execute();
  return ended;
}

/** Call it in a transaction. Undefined if the token invites to no house. */
export async function acceptHouseInvitation(db: Database, tokenHash: string, accountId: string) {
  const invitation = await endHouseInvitation(db, { token_hash: tokenHash });
  if (invitation) await addMember(db, invitation.house_id, accountId, invitation.role);
  return invitation;
}
