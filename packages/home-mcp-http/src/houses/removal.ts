import type { Core } from '../core';
import { messageOf } from '../errors';
import type { Services } from '../services';
import type { Account, House } from '../storage/tables';
import { type Access, accessOf, keeperRole, LINK, replaceAccess, revise } from './houses';
import { listOwners, removeMember } from './members';
import { destination } from './reach';
import { listHouses } from './rights';
import { revokeSignIn } from './sign-in';

/** Cuts the link at once, and has every replica forget what it had read through it. */
export async function unpairHouse({ db, links, houses }: Services, houseId: string): Promise<void> {
  await links.unpair(houseId);
  await revise(db, houseId).execute();
  houses.release(houseId);
}

/** Gives up the way into a house that `house` records. A pasted token may be in use elsewhere, so it is left alone. */
export async function surrenderAccess(services: Services, role: Account['role'], house: House): Promise<void> {
  services.houses.release(house.id);
  if (house.kind === 'link') await services.links.unpair(house.id);
  await giveBackSignIn(services, role, accessOf(services, house));
}

export async function giveBackSignIn(core: Core, role: Account['role'], access: Access): Promise<void> {
  if (access.kind !== 'sign-in') return;
  await revokeSignIn(destination(core, role, access), JSON.parse(access.credential)).catch((error) =>
    core.log.warn({ reason: messageOf(error) }, 'sign-in not revoked'),
  );
}

/** A house keeps its earlier way in until a link has been paired to take its place. */
export async function switchToLink(services: Services, houseId: string): Promise<void> {
  const { db } = services;
  const house = await db.selectFrom('houses').selectAll().where('id', '=', houseId).executeTakeFirstOrThrow();
  if (house.kind === 'link') return;
  const role = await keeperRole(db, house);
  await replaceAccess(services, houseId, house.account_id, LINK);
  await surrenderAccess(services, role, house);
}

/** Its assistants and requests go with it. */
export async function removeHouse(services: Services, owner: Account, house: House): Promise<void> {
  // First, since the record of which replica holds a link goes with the house.
  if (house.kind === 'link') await services.links.unpair(house.id);
  await services.db.deleteFrom('houses').where('id', '=', house.id).execute();
  await surrenderAccess(services, await keeperRole(services.db, house), house);
  services.log.info({ account: owner.id, house: house.id }, 'house removed');
}

/** A house that has another owner stays, without this account. */
export async function removeAccount(services: Services, account: Account): Promise<void> {
  const { db } = services;
  const leave = async (house: House) => {
    const owners = await listOwners(db, house.id);
    const stays = owners.some(({ account_id }) => account_id !== account.id);
    await (stays ? removeMember(db, house.id, account.id) : removeHouse(services, account, house));
  };
  await Promise.all((await listHouses(db, account.id)).map(leave));
  await services.db.deleteFrom('accounts').where('id', '=', account.id).execute();
  services.log.info({ account: account.id }, 'account removed');
}
