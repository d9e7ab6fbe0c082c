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
import type { SelectQueryBuilder } from 'kysely';
import { inTurn } from '../houses/houses';
import { holdersOf } from '../houses/rights';
import type { Confirmation, Database, Tables, VoidCause } from '../storage/tables';
import type { Story } from './story';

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
  /** Absent from what the first release stored: read it with `storyOf`. */
  readonly story?: Story;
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

/** The account's own requests and all those in houses that it owns, newest first. */
export function accountConfirmations(db: Database, accountId: string) {
  return db
    .selectFrom('members')
    .innerJoin('confirmations', 'confirmations.house_id', 'members.house_id')
    .innerJoin('houses', 'houses.id', 'members.house_id')
    .innerJoin('accounts', 'accounts.id', 'confirmations.account_id')
    .selectAll('confirmations')
    .select(['houses.name as house', 'accounts.name as asker'])
    .where('members.account_id', '=', accountId)
    .where((row) =>
      row.or([row('confirmations.account_id', '=', accountId), row('members.role', 'in', holdersOf('manage'))]),
    )
    .orderBy('confirmations.created_at', 'desc');
}

export function waitingConfirmations(db: Database, accountId: string) {
  const now = Date.now();
  return accountConfirmations(db, accountId)
    .where('confirmations.created_at', '>', now - CONFIRMATION_RULES.lifetimeMs)
    .where('state', '=', 'pending')
    .where('expires_at', '>', now);
}

/** Ends the requests that these assistants have waiting. */
export async function voidRequests(
  db: Database,
  grantIds: SelectQueryBuilder<Tables, 'grants', { id: string }>,
  cause: VoidCause,
): Promise<void> {
  await db
    .updateTable('confirmations')
    .set({ state: 'voided', cause, decided_at: Date.now(), sealed_action: '' })
    .where('grant_id', 'in', grantIds)
    .where('state', '=', 'pending')
    .where('expires_at', '>', Date.now())
    .execute();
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
  details: Partial<Pick<Confirmation, 'decided_by' | 'proof' | 'cause' | 'outcome'>>,
): Promise<Confirmation | undefined> {
  const now = Date.now();
  if (!canMoveConfirmation(recordOf(from), to, now)) return undefined;
  return db
    .updateTable('confirmations')
    .set({
      state: to,
      decided_at: from.decided_at ?? now,
      sealed_action: '',
      ...details,
    })
    .where('id', '=', from.id)
    .where('state', '=', from.state)
    .returningAll()
    .executeTakeFirst();
}
