import type { Core } from '../core';
import type { Activity } from '../storage/tables';
import { type Entry, timeOf } from './record';

const PAGE_SIZE = 50;

/** Which page: the entries just before an id, just after one, or with neither the newest. */
export interface Place {
  readonly before?: string;
  readonly after?: string;
}

export type Listed = Entry & { readonly id: string; readonly houseId: string; readonly at: number };

/** One page, newest first. Each house is read along its own index, so the cost does not grow with the record. */
export async function readActivity(core: Core, houseIds: readonly string[], topic: Activity['topic'], place: Place) {
  const { before, after } = place;
  const found: Activity[] = [];
  for (const houseId of houseIds) {
    const all = core.db.selectFrom('activity').selectAll().where('house_id', '=', houseId).where('topic', '=', topic);
    const older = (before ? all.where('id', '<', before) : all).orderBy('id', 'desc');
    const query = after ? all.where('id', '>', after).orderBy('id') : older;
    found.push(...(await query.limit(PAGE_SIZE + 1).execute()));
  }
  found.sort((a, b) => (a.id < b.id ? 1 : -1));
  const shown = after ? found.slice(-PAGE_SIZE) : found.slice(0, PAGE_SIZE);
  const hasMore = found.length > PAGE_SIZE;
  return {
    entries: shown.map(
      ({ id, house_id, sealed_entry }): Listed => ({
        ...JSON.parse(core.secrets.open(sealed_entry, id)),
        id,
        houseId: house_id,
        at: timeOf(id),
      }),
    ),
    hasOlder: after ? true : hasMore,
    hasNewer: after ? hasMore : before !== undefined,
  };
}
