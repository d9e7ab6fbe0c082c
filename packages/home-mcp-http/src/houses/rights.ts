import { Rejection } from '../errors';
import type { Database, House, HouseRole, Member } from '../storage/tables';

/* Who may do what in a house. Every page finds its house through `houseFor`, and asks nothing else. */

const HOLDERS = {
  /** See the house and its activity, connect assistants, and deny their requests. */
  use: ['owner', 'member', 'supervised'],
  /** Approve what one's own assistants ask for. */
  approve: ['owner', 'member'],
  /** Everything else: guards, allowances, people, the connection, undoing edits, and anyone's requests. */
  manage: ['owner'],
} as const satisfies Record<string, readonly HouseRole[]>;

export type Right = keyof typeof HOLDERS;

/** A house, with one account's place in it. */
export type MyHouse = House & Pick<Member, 'role' | 'notify_service'>;

export const holdersOf = (right: Right): readonly HouseRole[] => HOLDERS[right];

export function may({ role }: Pick<Member, 'role'>, right: Right): boolean {
  return holdersOf(right).includes(role);
}

function demand(place: Pick<Member, 'role'>, right: Right): void {
  if (!may(place, right)) throw new Rejection('Only an owner of this house can do that.', 403);
}

function housesOf(db: Database, accountId: string) {
  return db
    .selectFrom('houses')
    .innerJoin('members', 'members.house_id', 'houses.id')
    .selectAll('houses')
    .select(['members.role', 'members.notify_service'])
    .where('members.account_id', '=', accountId);
}

export function listHouses(db: Database, accountId: string): Promise<MyHouse[]> {
  return housesOf(db, accountId).orderBy('houses.created_at').execute();
}

export function findHouse(db: Database, accountId: string, id: string): Promise<MyHouse | undefined> {
  return housesOf(db, accountId).where('houses.id', '=', id).executeTakeFirst();
}

/** To a stranger, a house looks the same as none. */
export async function houseFor(db: Database, accountId: string, id: string, right: Right): Promise<MyHouse> {
  const house = await findHouse(db, accountId, id);
  if (!house) throw new Rejection('This account has no such house.', 404);
  demand(house, right);
  return house;
}
