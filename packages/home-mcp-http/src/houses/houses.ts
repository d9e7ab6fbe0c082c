import type { ProxyHeaders } from '@three-ws/settings';
import type { Core } from '../core';
import { Rejection } from '../errors';
import { randomId } from '../secrets';
import type { Account, Database, House } from '../storage/tables';
import { inTransaction } from '../storage/transaction';

const MOST_HOUSES = { member: 10, operator: 1000 };

/** How a house is reached. The credential is a long-lived token, a `SignIn` as JSON, or empty for a link. */
export interface Access extends Pick<House, 'kind' | 'url'> {
  readonly credential: string;
  /** For a proxy in front of the house. They are secrets too. */
  readonly headers?: ProxyHeaders;
}

export const LINK: Access = { kind: 'link', url: '', credential: '' };

export function accessOf({ secrets }: Core, { id, kind, url, sealed_credential, sealed_headers }: House): Access {
  const headers = sealed_headers ? JSON.parse(secrets.open(sealed_headers, `${id} headers`)) : undefined;
  return { kind, url, credential: sealed_credential && secrets.open(sealed_credential, id), headers };
}

function accessColumns({ secrets }: Core, id: string, { kind, url, credential, headers }: Access) {
  const sealed_headers = headers ? secrets.seal(JSON.stringify(headers), `${id} headers`) : '';
  return { kind, url, sealed_credential: credential && secrets.seal(credential, id), sealed_headers };
}

export function addHouse(core: Core, owner: Account, name: string, access: Access, isCopy = false): Promise<House> {
  const id = randomId();
  const created_at = Date.now();
  return core.db.transaction().execute(async (db) => {
    const { length } = await db.selectFrom('houses').select('id').where('account_id', '=', owner.id).execute();
    if (length >= MOST_HOUSES[owner.role]) throw new Rejection(`An account can have ${length} houses.`, 409);
    const house = await db
      .insertInto('houses')
      .values({
        id,
        account_id: owner.id,
        name,
        ...accessColumns(core, id, access),
        guarded: '',
        is_copy: isCopy ? 1 : 0,
        behind_gateway: owner.role === 'operator' && length === 0 ? 1 : 0,
        revision: 0,
        created_at,
      })
      .returningAll()
      .executeTakeFirstOrThrow();
    await db
      .insertInto('members')
      .values({ house_id: id, account_id: owner.id, role: 'owner', notify_service: null, created_at })
      .execute();
    return house;
  });
}

/** Starts an update that every replica's connection to the house follows. */
export function revise(db: Database, id: string) {
  return db
    .updateTable('houses')
    .set((row) => ({ revision: row('revision', '+', 1) }))
    .where('id', '=', id);
}

/** Runs `work` in a transaction that holds the house's row, so that replicas take turns. Turns can nest. */
export function inTurn<T>(db: Database, id: string, work: (turn: Database, house: House) => Promise<T>): Promise<T> {
  return inTransaction(db, async (turn) => {
    const house = await turn
      .updateTable('houses')
      .set((row) => ({ revision: row.ref('revision') }))
      .where('id', '=', id)
      .returningAll()
      .executeTakeFirstOrThrow(() => new Rejection('This house has been removed.', 404));
    return work(turn, house);
  });
}

/** `accountId` is the owner who gave this access, and for whom it was checked. */
export async function replaceAccess(core: Core, id: string, accountId: string, access: Access): Promise<void> {
  // Another owner may lead the entry to another Home Assistant than the one that ha-mcp controls.
  await revise(core.db, id).set({ behind_gateway: 0 }).where('account_id', '!=', accountId).execute();
  await revise(core.db, id)
    .set({ account_id: accountId, ...accessColumns(core, id, access) })
    .execute();
}

export async function renameHouse(db: Database, id: string, name: string): Promise<void> {
  await db.updateTable('houses').set({ name }).where('id', '=', id).execute();
}

/** ha-mcp controls one house, so at most one is marked. */
export async function putBehindGateway(db: Database, id: string): Promise<void> {
  await db
    .updateTable('houses')
    .set((row) => ({ behind_gateway: row.case().when('id', '=', id).then(row.lit(1)).else(row.lit(0)).end() }))
    .execute();
}

/** The role on this server of whoever answers for a house's connection. */
export async function keeperRole(db: Database, { account_id }: House): Promise<Account['role']> {
  const keeper = await db.selectFrom('accounts').select('role').where('id', '=', account_id).executeTakeFirst();
  return keeper?.role ?? 'member';
}
