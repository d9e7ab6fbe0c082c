import { hashToken, randomId } from '../secrets';
import type { Database, LinkHolder } from '../storage/tables';
import { SECOND } from '../time';

export const RENEW_EVERY_MS = 10 * SECOND;
const LEASE_MS = 3 * RENEW_EVERY_MS;

/** One connection's claim to be the way to its house. */
export interface Lease {
  readonly connectionId: string;
  /** False once the link has been unpaired, paired again, or has connected anew. */
  renew(): Promise<boolean>;
  release(): Promise<unknown>;
}

/** Records that this replica holds a house's link, in place of whichever did. */
export async function takeLease(db: Database, houseId: string, credential: string, replicaUrl: string): Promise<Lease> {
  const connectionId = randomId();
  const row = { connection_id: connectionId, replica_url: replicaUrl, expires_at: Date.now() + LEASE_MS };
  await db
    .insertInto('link_holders')
    .values({ house_id: houseId, ...row })
    .onConflict((conflict) => conflict.column('house_id').doUpdateSet(row))
    .execute();
  const stillPaired = db.selectFrom('links').select('house_id').where('credential_hash', '=', hashToken(credential));
  return {
    connectionId,
    async renew() {
      const renewed = await db
        .updateTable('link_holders')
        .set({ expires_at: Date.now() + LEASE_MS })
        .where('house_id', 'in', stillPaired)
        .where('connection_id', '=', connectionId)
        .returning('house_id')
        .executeTakeFirst();
      return renewed !== undefined;
    },
    release: () =>
      db.deleteFrom('link_holders').where('house_id', '=', houseId).where('connection_id', '=', connectionId).execute(),
  };
}

export function findHolder(db: Database, houseId: string): Promise<LinkHolder | undefined> {
  return db
    .selectFrom('link_holders')
    .selectAll()
    .where('house_id', '=', houseId)
    .where('expires_at', '>', Date.now())
    .executeTakeFirst();
}
