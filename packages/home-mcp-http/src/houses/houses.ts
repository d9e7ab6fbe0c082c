import type { HouseView } from '@three-ws/home-bridge';
import { sql } from 'kysely';
import type { Core } from '../core';
import { Rejection } from '../errors';
import { randomId } from '../secrets';
import type { Account, Database, House } from '../storage/tables';

const MOST_HOUSES = { member: 10, operator: 1000 };

/** How a house is reached. The credential is a long-lived token, a `SignIn` as JSON, or empty for a link. */
export interface Access extends Pick<House, 'kind' | 'url'> {
  readonly credential: string;
}

export const LINK: Access = { kind: 'link', url: '', credential: '' };

export interface Rules {
  readonly allowed: readonly string[];
  readonly guarded: readonly string[];
  /** By guarded entity id. With it, a guard follows a rename. */
  readonly registryIds: Readonly<Record<string, string>>;
}

export function rulesOf(house: House): Rules {
  const ids = (list: string) => [...new Set(list.split(',').filter(Boolean))];
  const marks = ids(house.guarded).map((mark) => mark.split('@'));
  return {
    allowed: ids(house.allowed),
    guarded: [...new Set(marks.map(([entityId = '']) => entityId))],
    registryIds: Object.fromEntries(marks.filter((mark) => mark.length === 2)),
  };
}

export function registryIdsIn({ entities }: HouseView, entityIds: readonly string[]): Rules['registryIds'] {
  const entries = entityIds.flatMap((id) => entities.get(id) ?? []);
  // The id is the house's text, and goes between separators.
  return Object.fromEntries(
    entries.filter(({ id }) => /^\w{1,64}$/.test(id)).map(({ entity_id, id }) => [entity_id, id]),
  );
}

function marksOf({ guarded, registryIds }: Omit<Rules, 'allowed'>): string {
  return guarded.map((id) => (Object.hasOwn(registryIds, id) ? `${id}@${registryIds[id]}` : id)).join();
}

export function accessOf({ secrets }: Core, { id, kind, url, sealed_credential }: House): Access {
  return { kind, url, credential: sealed_credential && secrets.open(sealed_credential, id) };
}

function accessColumns({ secrets }: Core, id: string, { kind, url, credential }: Access) {
  return { kind, url, sealed_credential: credential && secrets.seal(credential, id) };
}

export function listHouses(db: Database, accountId: string): Promise<House[]> {
  return db.selectFrom('houses').selectAll().where('account_id', '=', accountId).orderBy('created_at').execute();
}

/** Another account's house looks the same as none. */
export function ownHouse(db: Database, accountId: string, id: string): Promise<House> {
  return db
    .selectFrom('houses')
    .selectAll()
    .where('account_id', '=', accountId)
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => new Rejection('This account has no such house.', 404));
}

export async function addHouse(core: Core, owner: Account, name: string, access: Access): Promise<House> {
  const { length } = await listHouses(core.db, owner.id);
  if (length >= MOST_HOUSES[owner.role]) throw new Rejection(`An account can have ${length} houses.`, 409);
  const id = randomId();
  return core.db
    .insertInto('houses')
    .values({
      id,
      account_id: owner.id,
      name,
      ...accessColumns(core, id, access),
      allowed: '',
      guarded: '',
      notify_service: null,
      behind_gateway: owner.role === 'operator' && length === 0 ? 1 : 0,
      revision: 0,
      created_at: Date.now(),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
}

function revise(db: Database, id: string) {
  return db
    .updateTable('houses')
    .set((row) => ({ revision: row('revision', '+', 1) }))
    .where('id', '=', id);
}

export async function replaceAccess(core: Core, id: string, access: Access): Promise<void> {
  await revise(core.db, id)
    .set(accessColumns(core, id, access))
    .execute();
}

/** `seenRevision` keeps an old form from undoing what the tripwire or another tab has added since. */
export async function saveRules(db: Database, id: string, rules: Rules, seenRevision: number): Promise<void> {
  await revise(db, id)
    .set({ allowed: rules.allowed.join(), guarded: marksOf(rules) })
    .where('revision', '=', seenRevision)
    .returning('id')
    .executeTakeFirstOrThrow(() => new Rejection('This house changed while you were editing. Reload the page.', 409));
}

/** Returns the first revision that has them. */
export async function guardEntities(db: Database, id: string, added: Omit<Rules, 'allowed'>): Promise<number> {
  const { revision } = await revise(db, id)
    .set({ guarded: sql<string>`guarded || ${`,${marksOf(added)}`}` })
    .returning('revision')
    .executeTakeFirstOrThrow();
  return revision;
}

export async function describeHouse(db: Database, id: string, details: Pick<House, 'name' | 'notify_service'>) {
  await db.updateTable('houses').set(details).where('id', '=', id).execute();
}

/** ha-mcp controls one house, so at most one is marked. */
export async function putBehindGateway(db: Database, { id, account_id }: House): Promise<void> {
  await db
    .updateTable('houses')
    .set((row) => ({ behind_gateway: row.case().when('id', '=', id).then(row.lit(1)).else(row.lit(0)).end() }))
    .where('account_id', '=', account_id)
    .execute();
}
