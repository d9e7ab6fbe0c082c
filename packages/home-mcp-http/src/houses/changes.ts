import { CHANGES_KEPT, type ChangeStore } from '@three-ws/home-bridge';
import type { Core } from '../core';
import { DAY } from '../time';

/** What a house's edits replaced. It holds secrets, so it is sealed. Any replica can undo what another wrote. */
export function changesOf({ db, secrets }: Core, houseId: string): ChangeStore {
  const kept = () => db.selectFrom('changes').where('house_id', '=', houseId).where('expires_at', '>', Date.now());
  const open = ({ id, sealed_change }: { id: string; sealed_change: string }) =>
    secrets.open(sealed_change, `change ${id}`);
  return {
    async put(id, text) {
      const now = Date.now();
      const sealed_change = secrets.seal(text, `change ${id}`);
      await db
        .insertInto('changes')
        .values({ id, house_id: houseId, sealed_change, created_at: now, expires_at: now + CHANGES_KEPT.days * DAY })
        .onConflict((conflict) =>
          conflict.column('id').doUpdateSet({ sealed_change }).where('changes.house_id', '=', houseId),
        )
        .returning('id')
        .executeTakeFirstOrThrow();
      const newest = kept().select('id').orderBy('id', 'desc').limit(CHANGES_KEPT.count);
      await db.deleteFrom('changes').where('house_id', '=', houseId).where('id', 'not in', newest).execute();
    },
    async get(id) {
      const row = await kept().selectAll().where('id', '=', id).executeTakeFirst();
      return row && open(row);
    },
    recent: async (limit) => (await kept().selectAll().orderBy('id', 'desc').limit(limit).execute()).map(open),
  };
}
