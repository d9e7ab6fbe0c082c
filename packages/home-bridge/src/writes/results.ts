import type { Pending } from '../errors';
import type { LeftOut } from '../reads/security';

export interface WriteOptions {
  /**
   * `true`: the caller's own interface has asked a person. A `Pending`: a person approved that verdict, and the write
   * runs only if it would still do exactly that. Never take this from a model.
   */
  readonly confirmed?: boolean | Pending;
}

export interface CallOptions extends WriteOptions {
  /** The longest wait, in milliseconds, for whatever moves. By default 5 s for locks, doors and the like, and none for blinds. */
  readonly wait?: number;
}

/** What became of one target, going by the state that Home Assistant reports. */
export interface TargetOutcome {
  readonly entity_id: string;
  readonly outcome: 'done' | 'already' | 'moving' | 'failed' | 'unknown';
  readonly state?: string;
  /** Why it failed, why the outcome is not known, or why a script stopped early. */
  readonly reason?: string;
}

/** An opening that followed a call which the gate had passed. */
export interface Trip {
  /** The `domain.service` that was called. */
  readonly action: string;
  /** What the call addressed. These are guarded from now on. */
  readonly targets: readonly string[];
  readonly opened: string;
  /** Says all of this, and names the setting to add. */
  readonly message: string;
}

/** Plain JSON, redacted. */
export interface CallResult {
  /** False if any target failed. */
  readonly ok: boolean;
  /** Failures first. */
  readonly targets: readonly TargetOutcome[];
  /** What else the call changed, such as the members of a scene. */
  readonly changed?: readonly { readonly entity_id: string; readonly state: string }[];
  readonly response?: unknown;
  readonly tripwire?: readonly Trip[];
}

export interface SecureOptions {
  /** A room or floor, by id or name. The whole house if absent. */
  readonly area?: string;
  /** Also arm the alarms. `true` means `away`. */
  readonly arm?: boolean | 'home' | 'night' | 'away' | 'vacation';
  readonly wait?: number;
}

export interface SecureResult extends CallResult {
  /** True only if every lock, door, window and alarm in reach is reported secure. */
  readonly secure: boolean;
  /** What else is not secure: a window that only a hand can shut, an alarm left unarmed, a door opened again. */
  readonly not_secure?: readonly string[];
  readonly left_out?: LeftOut;
  readonly note?: string;
}

export interface SaveOptions extends WriteOptions {
  /** The id, entity id or name of the automation to replace. Without it, one is added. */
  readonly id?: string;
}

export interface SavedAutomation {
  readonly id: string;
  readonly entity_id: string;
  readonly replaced: boolean;
  readonly state: string;
  /** As it is stored, redacted. */
  readonly config: unknown;
  /** For `undoChange`. Absent if it was stored like that already. */
  readonly change_id?: string;
  readonly note?: string;
}
