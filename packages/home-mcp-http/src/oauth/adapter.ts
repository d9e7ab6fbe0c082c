import { type Adapter, type AdapterPayload, errors } from 'oidc-provider';
import type { Core } from '../core';
import { hashToken } from '../secrets';
import type { Database } from '../storage/tables';
import { DAY, SECOND } from '../time';
import { revokeGrant } from './grants';

/** Anyone may register a client, so one that nobody consents to is forgotten. */
const UNUSED_CLIENT_MS = 7 * DAY;

export async function keepClient(db: Database, clientId: string): Promise<void> {
  await db
    .updateTable('oauth_records')
    .set({ expires_at: null })
    .where('model', '=', 'Client')
    .where('id_hash', '=', hashToken(clientId))
    .execute();
}

/** Stores one of oidc-provider's models. An id is often the token itself, so ids are hashed and payloads sealed. */
export function storageAdapter({ db, secrets }: Core, model: string): Adapter {
  const keyOf = (id: string) => ({ model, id_hash: hashToken(id) });
  return {
    async upsert(id, payload, expiresIn) {
      // The provider keeps no session of its own, so every authorization comes to the consent page.
      if (model === 'Session') return;
      const record = {
        sealed_payload: secrets.seal(JSON.stringify(payload), id),
        grant_id: model === 'Grant' ? id : (payload.grantId ?? null),
        audience: typeof payload.aud === 'string' ? payload.aud : null,
        expires_at: Date.now() + (expiresIn ? expiresIn * SECOND : UNUSED_CLIENT_MS),
      };
      await db
        .insertInto('oauth_records')
        .values({ ...keyOf(id), ...record, consumed_at: null })
        .onConflict((conflict) => conflict.columns(['model', 'id_hash']).doUpdateSet(record))
        .execute();
    },

    async find(id) {
      const record = await db
        .selectFrom('oauth_records')
        .selectAll()
        .where((row) => row.and(keyOf(id)))
        .executeTakeFirst();
      if (!record) return undefined;
      const payload: AdapterPayload = JSON.parse(secrets.open(record.sealed_payload, id));
      return record.consumed_at ? { ...payload, consumed: Math.floor(record.consumed_at / SECOND) } : payload;
    },

    // The provider checks a code and consumes it in two steps, so the loser of a race has to be stopped here.
    async consume(id) {
      await db
        .updateTable('oauth_records')
        .set({ consumed_at: Date.now() })
        .where((row) => row.and(keyOf(id)))
        .where('consumed_at', 'is', null)
        .returning('model')
        .executeTakeFirstOrThrow(() => new errors.InvalidGrant('already used'));
    },

    async destroy(id) {
      await db
        .deleteFrom('oauth_records')
        .where((row) => row.and(keyOf(id)))
        .execute();
    },

    revokeByGrantId: (grantId) => revokeGrant(db, grantId),
    findByUid: async () => undefined,
    findByUserCode: async () => undefined,
  };
}
