import { Rejection } from '../errors';
import type { Services } from '../services';
import type { Account, House } from '../storage/tables';
import { type Access, addHouse, keeperRole, replaceAccess } from './houses';
import { entriesFor, keepMarks, marksOf } from './identity';
import { surrenderAccess } from './removal';
import { findHouse, type MyHouse, may } from './rights';

/** A Home Assistant that has just been reached. */
export interface Reached {
  readonly access: Access;
  readonly name: string;
  readonly marks: readonly string[];
}

/**
 * The account's own entry for this Home Assistant, other than the one being reconnected. Throws if the entry is someone
 * else's, and tells a stranger nothing about it.
 */
export async function ownEntryFor(
  { db }: Services,
  account: Account,
  reached: Reached,
  reconnecting?: House,
): Promise<MyHouse | undefined> {
  const entries = await entriesFor(db, reached.marks, reached.access.url);
  if (entries.length === 0 || (reconnecting && (await mayBeOneOf(entries, reconnecting)))) return undefined;
  const mine = await Promise.all(entries.map(({ id }) => findHouse(db, account.id, id)));
  const owned = mine.find((house) => house && may(house, 'manage'));
  if (owned) return owned;
  const shared = mine.find(Boolean);
  throw new Rejection(
    shared
      ? `This is ${shared.name}, which you are in already. Only an owner can reconnect it.`
      : 'This Home Assistant cannot be added as a new house. If you share it with someone, ask them to invite you.',
    409,
  );

  /** A migrated entry whose token has lapsed has no marks yet, and must not be locked out by its twin. */
  async function mayBeOneOf(known: readonly House[], house: House): Promise<boolean> {
    if (house.is_copy || known.some(({ id }) => id === house.id)) return true;
    return house.kind !== 'link' && (await marksOf(db, house.id)).length === 0;
  }
}

/** Makes a new entry, or gives `existing` this connection and keeps the rest of it. Returns the id. */
export async function keepConnection(
  services: Services,
  account: Account,
  { access, name, marks }: Reached,
  existing: House | 'new' | 'copy',
): Promise<string> {
  const { db, log, activity } = services;
  const isNew = typeof existing === 'string';
  const { id } = isNew ? await addHouse(services, account, name, access, existing === 'copy') : existing;
  if (!isNew) {
    await replaceAccess(services, id, account.id, access);
    await surrenderAccess(services, await keeperRole(db, existing), existing);
  }
  await keepMarks(db, id, marks);
  log.info({ account: account.id, house: id, kind: access.kind }, 'house connected');
  activity.add(id, { result: 'changed', text: `${isNew ? 'Connect' : 'Reconnect'} the house`, person: account.name });
  return id;
}
