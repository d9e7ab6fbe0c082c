import Provider, { type Adapter, type AdapterPayload, errors } from 'oidc-provider';
import type { Core } from '../core';
import { hashToken } from '../secrets';
import type { Database, EndedAssistant } from '../storage/tables';
import { DAY, MINUTE, SECOND } from '../time';
import { endGrant } from './endings';

/** Anyone may register a client, so one that nobody consents to is forgotten. */
const UNUSED_CLIENT_MS = 7 * DAY;

/**
 * When its access token runs out, a client with several calls in hand refreshes once for each, with the same token.
 * Such bursts last over a minute. Only a later use shows that the token was copied.
 */
const REFRESH_BURST_MS = 2 * MINUTE;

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
  const reusableMs = model === 'RefreshToken' ? REFRESH_BURST_MS : Number.NEGATIVE_INFINITY;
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
      const { consumed_at } = record;
      const spent = consumed_at !== null && Date.now() - consumed_at > reusableMs;
      return spent ? { ...payload, consumed: Math.floor(consumed_at / SECOND) } : payload;
    },

    // The provider checks a code and consumes it in two steps, so the loser of a race has to be stopped here.
    async consume(id) {
      const first = await db
        .updateTable('oauth_records')
        .set({ consumed_at: Date.now() })
        .where((row) => row.and(keyOf(id)))
        .where('consumed_at', 'is', null)
        .returning('model')
        .executeTakeFirst();
      if (!first && model !== 'RefreshToken') throw new errors.InvalidGrant('already used');
    },

    async destroy(id) {
      await db
        .deleteFrom('oauth_records')
        .where((row) => row.and(keyOf(id)))
        .execute();
    },

    revokeByGrantId: (grantId) => endGrant(db, grantId, whyRevoked()),
    findByUid: async () => undefined,
    findByUserCode: async () => undefined,
  };
}

/** The provider revokes a grant only at its client's request, or on a second use of a code or refresh token. */
function whyRevoked(): EndedAssistant['reason'] {
  const { route, params } = Provider.ctx?.oidc ?? {};
  if (route !== 'token') return 'signed_out';
  return params?.grant_type === 'refresh_token' ? 'refresh_reused' : 'code_reused';
}
