import type { Finding, Risk } from '@three-ws/gate';
import type { HeldEdit } from './upkeep/types';

export type ErrorCode =
  | 'bad_url'
  | 'unreachable'
  | 'tls'
  | 'auth'
  | 'not_connected'
  | 'needs_confirmation'
  | 'call_failed'
  | 'outcome_unknown';

/** A held verdict as plain JSON, safe to store and show. Pass it back as `confirmed` to run exactly that action. */
export interface Pending {
  readonly allowed: false;
  /** What was asked for, such as `lock.unlock` or `save automation`. */
  readonly action: string;
  readonly risk: Risk;
  readonly targets: readonly string[];
  readonly path: string;
  readonly findings: readonly Finding[];
  /** A hash of the request and of everything that the verdict rests on. */
  readonly basis: string;
  /** What an edit would change. */
  readonly edit?: HeldEdit;
}

export interface ErrorDetails {
  /**
   * A finer cause. For `call_failed`: `invalid`, `not_found` or `ambiguous` when nothing was sent, otherwise Home
   * Assistant's own error code.
   */
  readonly reason?: string;
  /** The nearest right ids, services or fields. */
  readonly candidates?: readonly string[];
  readonly pending?: Pending;
  readonly cause?: unknown;
}

/** Every failure of the bridge. The message names the cause and the remedy, and holds no secret. */
export class HomeBridgeError extends Error {
  override readonly name = 'HomeBridgeError';
  readonly code: ErrorCode;
  readonly reason?: string;
  readonly candidates?: readonly string[];
  readonly pending?: Pending;

  constructor(code: ErrorCode, message: string, { cause, reason, candidates, pending }: ErrorDetails = {}) {
    super(message, cause === undefined ? undefined : { cause });
    this.code = code;
    this.reason = reason;
    this.candidates = candidates;
    this.pending = pending;
  }
}

/** A request that was turned down before anything was sent. */
export function badRequest(
  reason: 'invalid' | 'not_found' | 'ambiguous',
  message: string,
  candidates?: readonly string[],
): HomeBridgeError {
  return new HomeBridgeError('call_failed', message, { reason, candidates });
}
