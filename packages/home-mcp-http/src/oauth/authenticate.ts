import { setImmediate as endOfTurn } from 'node:timers/promises';
import { type Core, MCP_PATH } from '../core';
import { hashToken } from '../secrets';
import { MINUTE } from '../time';
import { type Caller, callers, KEY_PREFIX } from './grants';

const MOST_IN_A_QUERY = 100;

/** No cache, so that a revocation or an edit on any replica holds from the next request on. */
export function authenticator({ db, publicUrl }: Core): (bearer: string) => Promise<Caller | undefined> {
  const everyone = callers(db);
  const keys = everyone.select('key_hash as hash');
  const tokens = everyone
    .innerJoin('oauth_records', 'oauth_records.grant_id', 'grants.id')
    .select('id_hash as hash')
    .where('model', '=', 'AccessToken')
    .where('audience', '=', publicUrl + MCP_PATH);
  const byKey = together((hashes) => keys.where('key_hash', 'in', hashes).execute());
  const byToken = together((hashes) =>
    tokens.where('id_hash', 'in', hashes).where('oauth_records.expires_at', '>', Date.now()).execute(),
  );

  return async (bearer) => {
    const caller = await (bearer.startsWith(KEY_PREFIX) ? byKey : byToken)(hashToken(bearer));
    if (caller && (caller.used_at ?? 0) < Date.now() - 5 * MINUTE) {
      // Locking up must not wait for this write, nor fail with it on a full disk. `/readyz` reports the disk.
      const noting = db.updateTable('grants').set({ used_at: Date.now() }).where('id', '=', caller.id);
      noting.execute().catch(() => {});
    }
    return caller;
  };
}

/** Requests that arrive in one turn of the event loop share a query, so the busier the server, the less each costs. */
function together<Row extends { hash: string | null }>(query: (hashes: string[]) => Promise<Row[]>) {
  let waiting: { hashes: string[]; rows: Promise<Row[]> } | undefined;
  return async (hash: string): Promise<Row | undefined> => {
    if (!waiting || waiting.hashes.length >= MOST_IN_A_QUERY) {
      const hashes: string[] = [];
      const rows = endOfTurn().then(() => {
        if (waiting?.hashes === hashes) waiting = undefined;
        return query(hashes);
      });
      waiting = { hashes, rows };
    }
    waiting.hashes.push(hash);
    return (await waiting.rows).find((row) => row.hash === hash);
  };
}
