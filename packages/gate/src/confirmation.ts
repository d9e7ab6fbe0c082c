/*
 * The life cycle of a request for a person's approval. States move one way:
 *
 *   pending > denied | expired | voided | claimed
 *   claimed > done | failed | voided | unknown
 *
 * Only the move to `claimed` lets an action run, and nothing leads back to `pending`. A store that applies each move
 * as one conditional write therefore runs an action at most once.
 */

export type ConfirmationState = 'pending' | 'claimed' | 'denied' | 'expired' | ConfirmationOutcome;

/** `voided`: nothing was sent, because the action or the right to it had changed. `unknown`: it may have run. */
export type ConfirmationOutcome = 'done' | 'failed' | 'voided' | 'unknown';

/** Times are milliseconds on the caller's clock. */
export interface ConfirmationRecord {
  readonly state: ConfirmationState;
  /** Equal for two requests that would do the same thing for the same caller. */
  readonly fingerprint: string;
  readonly expiresAt: number;
  readonly decidedAt: number | null;
}

export type Admission<Request> =
  | { readonly kind: 'open'; readonly expiresAt: number }
  | { readonly kind: 'merge'; readonly into: Request }
  | { readonly kind: 'wait'; readonly reason: 'denied' | 'too_many'; readonly until: number };

const MINUTE = 60_000;

export const CONFIRMATION_RULES = {
  lifetimeMs: 5 * MINUTE,
  /** A claim with no outcome after this long belongs to a process that died. */
  claimMs: 2 * MINUTE,
  mostPending: 5,
  /** The pause after a denial. It doubles with each further denial that is remembered. */
  pauseMs: MINUTE / 2,
  longestPauseMs: 15 * MINUTE,
  /** How far back `admitConfirmation` needs to see. */
  memoryMs: 60 * MINUTE,
} as const;

const MOVES: Partial<Record<ConfirmationState, readonly ConfirmationState[]>> = {
  pending: ['claimed', 'denied', 'voided'],
  claimed: ['done', 'failed', 'voided', 'unknown'],
};

/** The state once time is taken into account. No timer has to fire for a request to expire. */
export function confirmationStateAt(record: ConfirmationRecord, now: number): ConfirmationState {
  if (record.state === 'pending' && now >= record.expiresAt) return 'expired';
  if (record.state === 'claimed' && now >= (record.decidedAt ?? 0) + CONFIRMATION_RULES.claimMs) return 'unknown';
  return record.state;
}

export function canMoveConfirmation(record: ConfirmationRecord, to: ConfirmationState, now: number): boolean {
  // An outcome that arrives late is still the truth, so a claim does not lapse here.
  const from = record.state === 'claimed' ? record.state : confirmationStateAt(record, now);
  return MOVES[from]?.includes(to) ?? false;
}

export function isConfirmationSettled(state: ConfirmationState): boolean {
  return MOVES[state] === undefined;
}

/** Decides whether to trouble a person with a new request, given the house's recent ones. */
export function admitConfirmation<Request extends ConfirmationRecord>(
  recent: readonly Request[],
  fingerprint: string,
  now: number,
): Admission<Request> {
  const open = recent.filter((request) => !isConfirmationSettled(confirmationStateAt(request, now)));
  const same = open.find((request) => request.fingerprint === fingerprint);
  if (same) return { kind: 'merge', into: same };

  const quietUntil = endOfPause(recent, now);
  if (now < quietUntil) return { kind: 'wait', reason: 'denied', until: quietUntil };

  const pending = open.filter((request) => request.state === 'pending');
  if (pending.length >= CONFIRMATION_RULES.mostPending) {
    return { kind: 'wait', reason: 'too_many', until: Math.min(...pending.map((request) => request.expiresAt)) };
  }
  return { kind: 'open', expiresAt: now + CONFIRMATION_RULES.lifetimeMs };
}

/** The pause covers every action, or a model could wear a person down by varying its request. */
function endOfPause(recent: readonly ConfirmationRecord[], now: number): number {
  const { pauseMs, longestPauseMs, memoryMs } = CONFIRMATION_RULES;
  const denials = recent.flatMap(({ state, decidedAt }) =>
    state === 'denied' && decidedAt !== null && decidedAt > now - memoryMs ? [decidedAt] : [],
  );
  return Math.max(...denials) + Math.min(pauseMs * 2 ** (denials.length - 1), longestPauseMs);
}
