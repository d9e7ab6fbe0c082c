import type { Core } from '../core';
import type { Database, EndedAssistant } from '../storage/tables';
import { DAY, HOUR } from '../time';
import { holdsCredential, revokeGrant } from './grants';

const SHOWN_MS = 30 * DAY;

/** Revokes a grant that nobody revoked on the pages, and keeps the reason for them to show. */
export function endGrant(db: Database, id: string, reason: EndedAssistant['reason']): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    const grant = await transaction
      .selectFrom('grants')
      .select(['id', 'account_id', 'name'])
      .where('id', '=', id)
      .executeTakeFirst();
    if (!grant) return;
    await transaction
      .insertInto('ended_assistants')
      .values({ ...grant, reason, ended_at: Date.now(), expires_at: Date.now() + SHOWN_MS })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    await revokeGrant(transaction, id);
  });
}

export function listEndedAssistants(db: Database, accountId: string): Promise<EndedAssistant[]> {
  const own = db.selectFrom('ended_assistants').selectAll().where('account_id', '=', accountId);
  return own.orderBy('ended_at', 'desc').limit(20).execute();
}

/** Ends each grant whose tokens have all expired, and each consent that its client did not follow up in time. */
export async function endLapsedGrants(db: Database): Promise<void> {
  const lapsed = await db
    .selectFrom('grants')
    .select(['id', 'used_at'])
    .where((row) => row.not(holdsCredential(row)))
    .where('created_at', '<', Date.now() - 2 * HOUR)
    .execute();
  for (const { id, used_at } of lapsed) await (used_at ? endGrant(db, id, 'lapsed') : revokeGrant(db, id));
}

/** The grants that this account has given to one OAuth client. */
export async function grantsOfClient({ db, secrets }: Core, accountId: string, clientId: string): Promise<string[]> {
  const grants = await db
    .selectFrom('grants')
    .innerJoin('oauth_records', 'oauth_records.grant_id', 'grants.id')
    .select(['grants.id', 'sealed_payload'])
    .where('account_id', '=', accountId)
    .where('model', '=', 'Grant')
    .execute();
  return grants
    .filter(({ id, sealed_payload }) => JSON.parse(secrets.open(sealed_payload, id)).clientId === clientId)
    .map(({ id }) => id);
}
