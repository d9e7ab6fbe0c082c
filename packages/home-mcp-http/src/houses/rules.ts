import type { HouseView } from '@three-ws/home-bridge';
import { sql } from 'kysely';
import { Rejection } from '../errors';
import { randomId } from '../secrets';
import type { Allowance, Database, House } from '../storage/tables';
import { inTurn, revise } from './houses';

/* The owners' word on a house: what is guarded, and what is allowed. It holds for every member's assistants. */

const MOST_ALLOWANCES = 2000;

export interface Guards {
  readonly guarded: readonly string[];
  /** By guarded entity id. With it, a guard follows a rename. */
  readonly registryIds: Readonly<Record<string, string>>;
}

export type Terms = Pick<Allowance, 'grant_id' | 'starts_at' | 'expires_at'>;

/** For every assistant, and for good. These are the allowances that the gate itself is given. */
export const STANDING: Terms = { grant_id: null, starts_at: null, expires_at: null };

export const isStanding = ({ grant_id, expires_at }: Terms) => grant_id === null && expires_at === null;

export function guardsOf({ guarded }: Pick<House, 'guarded'>): Guards {
  const marks = [...new Set(guarded.split(',').filter(Boolean))].map((mark) => mark.split('@'));
  return {
    guarded: [...new Set(marks.map(([entityId = '']) => entityId))],
    registryIds: Object.fromEntries(marks.filter((mark) => mark.length === 2)),
  };
}

export function guardsOn(view: HouseView | undefined, guarded: readonly string[]): Guards {
  // The id is the house's text, and goes between separators.
  const entries = guarded.flatMap((id) => view?.entities.get(id) ?? []).filter(({ id }) => /^\w{1,64}$/.test(id));
  return { guarded, registryIds: Object.fromEntries(entries.map(({ entity_id, id }) => [entity_id, id])) };
}

function marksOf({ guarded, registryIds }: Guards): string {
  return guarded.map((id) => (Object.hasOwn(registryIds, id) ? `${id}@${registryIds[id]}` : id)).join();
}

/** Returns the first revision that has them. */
export async function guard(db: Database, houseId: string, added: Guards): Promise<number> {
  const { revision } = await revise(db, houseId)
    .set({ guarded: sql<string>`guarded || ${`,${marksOf(added)}`}` })
    .returning('revision')
    .executeTakeFirstOrThrow();
  return revision;
}

export function unguard(db: Database, houseId: string, ids: readonly string[]): Promise<void> {
  return inTurn(db, houseId, async (turn, house) => {
    const { guarded, registryIds } = guardsOf(house);
    const left = guarded.filter((id) => !ids.includes(id));
    await revise(turn, houseId)
      .set({ guarded: marksOf({ guarded: left, registryIds }) })
      .execute();
  });
}

/** Those that have not ended, each with the name of the one assistant that it is for. */
export function listAllowances(db: Database, houseId: string) {
  return db
    .selectFrom('allowances')
    .leftJoin('grants', 'grants.id', 'allowances.grant_id')
    .leftJoin('accounts', 'accounts.id', 'grants.account_id')
    .selectAll('allowances')
    .select(['grants.name as assistant', 'accounts.name as person'])
    .where('allowances.house_id', '=', houseId)
    .where((row) => row.or([row('expires_at', 'is', null), row('expires_at', '>', Date.now())]))
    .orderBy('subject')
    .orderBy('allowances.id')
    .execute();
}

export async function standingAllowances(db: Database, houseId: string): Promise<string[]> {
  return (await listAllowances(db, houseId)).filter(isStanding).map(({ subject }) => subject);
}

export function allow(db: Database, houseId: string, subjects: readonly string[], terms: Terms): Promise<void> {
  return inTurn(db, houseId, async (turn) => {
    const present = await listAllowances(turn, houseId);
    const alike = present.filter(
      (it) => it.grant_id === terms.grant_id && it.starts_at === terms.starts_at && it.expires_at === terms.expires_at,
    );
    const added = [...new Set(subjects)].filter((subject) => !alike.some((it) => it.subject === subject));
    if (present.length + added.length > MOST_ALLOWANCES) {
      throw new Rejection(`A house can have ${MOST_ALLOWANCES} allowances.`, 409);
    }
    for (const subject of added) {
      await turn
        .insertInto('allowances')
        .values({ id: randomId(), house_id: houseId, subject, ...terms })
        .execute();
    }
    await revise(turn, houseId).execute();
  });
}

/** Returns those that it withdrew. */
export function withdraw(db: Database, houseId: string, which: (allowance: Allowance) => boolean) {
  return inTurn(db, houseId, async (turn) => {
    const chosen = (await listAllowances(turn, houseId)).filter(which);
    for (const { id } of chosen) await turn.deleteFrom('allowances').where('id', '=', id).execute();
    await revise(turn, houseId).execute();
    return chosen;
  });
}
