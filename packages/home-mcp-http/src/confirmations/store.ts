import {
  type Admission,
  admitConfirmation,
  CONFIRMATION_RULES,
  type ConfirmationRecord,
  type ConfirmationState,
  canMoveConfirmation,
  confirmationStateAt,
  type Hold,
} from '@three-ws/gate';
import { inTurn } from '../houses/houses';
import type { Confirmation, Database } from '../storage/tables';

/** Why the gate held a call. The verdict's `basis` is left out: a short alarm code could be guessed from that hash. */
export type Grounds = Pick<Hold, 'risk' | 'targets' | 'path' | 'findings'>;

/** What the page shows. It is fixed when the request is made, and holds no secret. */
export interface Summary {
  readonly tool: string;
  readonly grounds: Grounds;
  /** The arguments, redacted. */
  readonly request: unknown;
  /** What the house calls each entity that is mentioned. */
  readonly names: Readonly<Record<string, string | undefined>>;
}

type Timed = Pick<Confirmation, 'state' | 'fingerprint' | 'expires_at' | 'decided_at'>;

function recordOf({ state, fingerprint, expires_at, decided_at }: Timed): ConfirmationRecord {
  return { state, fingerprint, expiresAt: expires_at, decidedAt: decided_at };
}

export function stateOf(confirmation: Timed): ConfirmationState {
  return confirmationStateAt(recordOf(confirmation), Date.now());
}

export function summaryOf(confirmation: Confirmation): Summary {
  return JSON.parse(confirmation.summary);
}

export function findConfirmation(db: Database, id: string): Promise<Confirmation | undefined> {
  return db.selectFrom('confirmations').selectAll().where('id', '=', id).executeTakeFirst();
}

/** The account's requests, newest first, each with the name of its house. */
export function accountConfirmations(db: Database, accountId: string) {
  return db
    .selectFrom('confirmations')
    .innerJoin('houses', 'houses.id', 'confirmations.house_id')
    .selectAll('confirmations')
    .select('houses.name as house')
    .where('confirmations.account_id', '=', accountId)
    .orderBy('confirmations.created_at', 'desc');
}

export function waitingConfirmations(db: Database, accountId: string) {
  return accountConfirmations(db, accountId).where('state', '=', 'pending').where('expires_at', '>', Date.now());
}

type Draft = Pick<
  Confirmation,
  'id' | 'account_id' | 'house_id' | 'grant_id' | 'assistant' | 'fingerprint' | 'sealed_action' | 'summary'
>;

/** Stores the request if the gate admits it. */
export function openConfirmation(db: Database, draft: Draft): Promise<Admission<ConfirmationRecord & { id: string }>> {
  return inTurn(db, draft.house_id, async (transaction) => {
    const now = Date.now();
    const recent = await transaction
      .selectFrom('confirmations')
      .select(['id', 'state', 'fingerprint', 'expires_at', 'decided_at'])
      .where('house_id', '=', draft.house_id)
      .where('created_at', '>', now - CONFIRMATION_RULES.memoryMs)
      .execute();
    const records = recent.map((row) => ({ id: row.id, ...recordOf(row) }));
    const admission = admitConfirmation(records, draft.fingerprint, now);
    if (admission.kind === 'open') {
      await transaction
        .insertInto('confirmations')
        .values({
          ...draft,
          state: 'pending',
          created_at: now,
          expires_at: admission.expiresAt,
        })
        .execute();
    }
    return admission;
  });
}

/**
 * Makes one move as one conditional write, so that of any number of replicas that try, one wins. Returns undefined to
 * the others, and when the gate forbids the move. The winner of a claim holds the only copy of the action.
 */
export async function moveConfirmation(
  db: Database,
  from: Confirmation,
  to: ConfirmationState,
  outcome?: object,
): Promise<Confirmation | undefined> {
  const now = Date.now();
  if (!canMoveConfirmation(recordOf(from), to, now)) return undefined;
  return db
    .updateTable('confirmations')
    .set({
      state: to,
      decided_at: from.decided_at ?? now,
      sealed_action: '',
      outcome: outcome ? JSON.stringify(outcome) : null,
    })
    .where('id', '=', from.id)
    .where('state', '=', from.state)
    .returningAll()
    .executeTakeFirst();
}
