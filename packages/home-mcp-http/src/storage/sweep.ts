import { CONFIRMATION_RULES } from '@three-ws/gate';
import { sweepActivity } from '../activity/record';
import { DAY } from '../time';
import { type Database, EXPIRING_TABLES } from './tables';

const HISTORY_MS = 90 * DAY;

/** Deletes what has expired. Nothing relies on it for safety: each reader checks the time itself. */
export async function sweep(db: Database): Promise<void> {
  const now = Date.now();
  for (const table of EXPIRING_TABLES) await db.deleteFrom(table).where('expires_at', '<=', now).execute();
  await sweepActivity(db, now);
  await db
    .updateTable('confirmations')
    .set({ sealed_action: '' })
    .where('sealed_action', '!=', '')
    .where('expires_at', '<', now - CONFIRMATION_RULES.claimMs)
    .execute();
  await db
    .deleteFrom('confirmations')
    .where('created_at', '<', now - HISTORY_MS)
    .execute();
}
