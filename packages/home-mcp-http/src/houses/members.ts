import { Rejection } from '../errors';
import { revokeGrants } from '../oauth/grants';
import type { Database, HouseRole } from '../storage/tables';
import { inTurn, revise } from './houses';
import { may } from './rights';

export function listMembers(db: Database, houseId: string) {
  return db
    .selectFrom('members')
    .innerJoin('accounts', 'accounts.id', 'members.account_id')
    .selectAll('members')
    .select('accounts.name')
    .where('house_id', '=', houseId)
    .orderBy('members.created_at')
    .execute();
}

export async function listOwners(db: Database, houseId: string) {
  return (await listMembers(db, houseId)).filter((member) => may(member, 'manage'));
}

/** Someone who is a member already keeps their role. */
export async function addMember(db: Database, houseId: string, accountId: string, role: HouseRole): Promise<void> {
  await db
    .insertInto('members')
    .values({ house_id: houseId, account_id: accountId, role, notify_service: null, created_at: Date.now() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

const member = (db: Database, houseId: string, accountId: string) =>
  db.updateTable('members').where('house_id', '=', houseId).where('account_id', '=', accountId);

export async function choosePhone(db: Database, houseId: string, accountId: string, service: string | null) {
  await member(db, houseId, accountId).set({ notify_service: service }).execute();
}

export function changeRole(db: Database, houseId: string, accountId: string, role: HouseRole): Promise<void> {
  return inTurn(db, houseId, async (turn) => {
    if (role !== 'owner') await stepDown(turn, houseId, accountId);
    await member(turn, houseId, accountId).set({ role }).execute();
  });
}

/** Their assistants go too, and what those have waiting. What they did stays in the house's record. */
export function removeMember(db: Database, houseId: string, accountId: string): Promise<void> {
  return inTurn(db, houseId, async (turn) => {
    await stepDown(turn, houseId, accountId);
    await revokeGrants(turn, { house_id: houseId, account_id: accountId });
    await turn.deleteFrom('members').where('house_id', '=', houseId).where('account_id', '=', accountId).execute();
  });
}

/** Takes away what only an owner can hold: open invitations, a pairing code, and answering for the house's connection. */
async function stepDown(db: Database, houseId: string, accountId: string): Promise<void> {
  const owners = await listOwners(db, houseId);
  const heir = owners.find(({ account_id }) => account_id !== accountId);
  if (!heir) throw new Rejection('A house needs an owner. Make someone else an owner first, or remove the house.', 409);
  // A code does not record which owner made it, and whoever holds it can put their own link in the house's place.
  if (owners.some(({ account_id }) => account_id === accountId)) {
    await db.deleteFrom('link_codes').where('house_id', '=', houseId).execute();
  }
  await db
    .deleteFrom('house_invitations')
    .where('house_id', '=', houseId)
    .where('account_id', '=', accountId)
    .execute();
  await revise(db, houseId)
    .set({ account_id: heir.account_id, behind_gateway: 0 })
    .where('account_id', '=', accountId)
    .execute();
}
