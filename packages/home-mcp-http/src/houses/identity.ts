import type { HouseView } from '@three-ws/home-bridge';
import type { Core } from '../core';
import type { Database, House } from '../storage/tables';
import { inTurn } from './houses';

/*
 * Home Assistant tells its own id to no client, but it gives each entity a random one. A house is known by the few that
 * sort first: two connections that share any of them lead to one Home Assistant, whatever was added or removed between.
 */

const MARKS = 8;

export function marksIn({ secrets }: Core, { entities }: HouseView): string[] {
  const ids = [...entities.values()].map(({ id }) => id).sort();
  return [...new Set(ids.slice(0, MARKS))].map((id) => secrets.sign('house mark', id));
}

export async function marksOf(db: Database, houseId: string): Promise<string[]> {
  const rows = await db.selectFrom('house_marks').select('mark').where('house_id', '=', houseId).execute();
  return rows.map(({ mark }) => mark);
}

export function keepMarks(db: Database, houseId: string, marks: readonly string[]): Promise<void> {
  return inTurn(db, houseId, async (turn, house) => {
    await turn.deleteFrom('house_marks').where('house_id', '=', houseId).execute();
    if (house.is_copy || marks.length === 0) return;
    await turn
      .insertInto('house_marks')
      .values(marks.map((mark) => ({ house_id: houseId, mark })))
      .execute();
  });
}

/** The entries for a Home Assistant. One that has not been connected since it was migrated is known by its address. */
export async function entriesFor(db: Database, marks: readonly string[], url = ''): Promise<House[]> {
  const marked = db.selectFrom('house_marks').select('house_id');
  return db
    .selectFrom('houses')
    .selectAll()
    .where('is_copy', '=', 0)
    .where((row) =>
      row.or([
        ...(marks.length > 0 ? [row('id', 'in', marked.where('mark', 'in', marks))] : []),
        ...(url ? [row('url', '=', url).and('id', 'not in', marked)] : []),
      ]),
    )
    .orderBy('created_at')
    .execute();
}

/** The other entries for the same Home Assistant. */
export async function twinsOf(db: Database, house: House): Promise<House[]> {
  if (house.is_copy) return [];
  return (await entriesFor(db, await marksOf(db, house.id), house.url)).filter(({ id }) => id !== house.id);
}

export async function markAsCopy(db: Database, houseId: string): Promise<void> {
  await db.updateTable('houses').set({ is_copy: 1 }).where('id', '=', houseId).execute();
  await keepMarks(db, houseId, []);
}
