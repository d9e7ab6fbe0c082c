import type { Secrets } from '../secrets';
import type { Database } from './tables';

/** Moves all that release 0.1.0 sealed from one key to another. No later release has written under an empty key. */
export async function resealFirstSchema(transaction: Database, from: Secrets, to: Secrets): Promise<void> {
  const reseal = (sealed: string, owner: string) => sealed && to.seal(from.open(sealed, owner), owner);

  for (const { id, sealed_credential } of await transaction.selectFrom('houses').selectAll().execute()) {
    const row = { sealed_credential: reseal(sealed_credential, id) };
    await transaction.updateTable('houses').set(row).where('id', '=', id).execute();
  }
  for (const { id, sealed_action } of await transaction.selectFrom('confirmations').selectAll().execute()) {
    const row = { sealed_action: reseal(sealed_action, id) };
    await transaction.updateTable('confirmations').set(row).where('id', '=', id).execute();
  }
  for (const { model, id_hash, sealed_payload } of await transaction
    .selectFrom('oauth_records')
    .selectAll()
    .execute()) {
    // Each is sealed under its own id, which is kept only as a hash, and inside it.
    const { jti, client_id } = JSON.parse(from.peek(sealed_payload));
    await transaction
      .updateTable('oauth_records')
      .set({ sealed_payload: reseal(sealed_payload, jti ?? client_id) })
      .where((row) => row.and({ model, id_hash }))
      .execute();
  }
  // Anyone could read the signing key, so the server makes another.
  await transaction.deleteFrom('meta').where('name', '=', 'oauth_signing_key').execute();
  for (const table of ['tickets', 'link_codes'] as const) await transaction.deleteFrom(table).execute();
}
