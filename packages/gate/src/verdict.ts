import type { Edit } from './edits/edit';
import type { Fields } from './facts';

export type Risk = 'security' | 'physical' | 'unknown';

export interface ServiceCall {
  readonly domain: string;
  readonly service: string;
  /** Service data and target keys together. */
  readonly data: Fields;
}

/** Something that a caller wants to happen in the house. */
export type Intent =
  | Edit
  | ({ readonly kind: 'call' } & ServiceCall)
  | { readonly kind: 'event'; readonly type: string; readonly data: Fields }
  /** Saving a whole definition. `replaces` is the entity whose definition it overwrites. */
  | { readonly kind: 'automation' | 'script' | 'scene'; readonly config: unknown; readonly replaces?: string };

/** What is done to a lock, alarm, door, valve or camera, or to a control that is a way in. */
export type Opening = 'unlock' | 'unlatch' | 'disarm' | 'open' | 'blind' | 'operate';

/** Something whose effect cannot be read, and for which the owner could vouch. */
export interface Unread {
  readonly kind: 'command' | 'service' | 'topic' | 'entity' | 'template' | 'routine' | 'other';
  readonly name: string;
}

/** A trigger, less anything secret. `at`, `to` and `event` are text from the house. */
export interface TriggerOutline {
  readonly kind: string;
  readonly entities: readonly string[];
  readonly at?: string;
  readonly to?: string;
  readonly event?: string;
}

export interface When {
  /** The sum of the delays, so 0 is at once. Null after a wait of unknown length. */
  readonly seconds: number | null;
  /** Only if a condition holds. */
  readonly conditional: boolean;
  /** Not now, but each time that one of these triggers fires from now on. */
  readonly every?: { readonly routine: string; readonly triggers: readonly TriggerOutline[] };
}

/** One way in which an intent would open the house, or one thing about it that cannot be read. */
export interface Finding {
  readonly risk: Risk;
  /**
   * - `pulse`: "close" would be sent to `entity` where that could open it.
   * - `defeat`: `routine` is kept from securing `entity`.
   * - `replace`: `routine`, which opens or secures the house, is overwritten.
   * - `unguard`: an edit ends the guard on `entity`, or moves the owner's word.
   * - `undecided`: a limit, an error or stale state.
   */
  readonly effect: Opening | 'pulse' | 'defeat' | 'replace' | 'unguard' | 'unread' | 'undecided';
  readonly entity?: string;
  /** The routine that is defeated or replaced, or else the nearest one on the path. */
  readonly routine?: string;
  /** For `replace` by an edit: the routine itself, an entity that it relies on, or words such as "the rooms". */
  readonly changed?: string;
  readonly unread?: Unread;
  /** False when a target or a service could not be bounded, so that this only could happen. */
  readonly certain: boolean;
  readonly when: When;
  /** The entities that would open, or whose effect cannot be read. Empty when there is none to name. */
  readonly targets: readonly string[];
  /** The hops from the intent to the effect, the effect last. */
  readonly path: readonly string[];
  /** A clause such as "would unlock lock.back_door". Holds ids only, never a name from the house. */
  readonly reason: string;
  /** What `HOME_ALLOWED_ENTITIES` needs for this finding to pass. Empty when no setting can allow it. */
  readonly allow: readonly string[];
}

/** A question of the owner's review. */
export interface Question {
  readonly ask: string;
  /** The entities and named commands that need a person until it is answered. */
  readonly holds: readonly string[];
  /** What to add to `HOME_ALLOWED_ENTITIES` if the answer is no. */
  readonly allow: readonly string[];
  /** What to add to `HOME_GUARDED_ENTITIES` if the answer is yes. */
  readonly guard?: readonly string[];
  /** For a question about several like things: one for each, to ask if the answer is yes. */
  readonly parts?: readonly Question[];
}

export interface WayIn {
  /** An entity, or a named command such as `shell_command.backup`. */
  readonly entityId: string;
  readonly findings: readonly Finding[];
}

/** What to send if the intent goes ahead. */
export interface Plan {
  /** The call with its targets pinned to entity ids. Null when nothing is left to send, or the intent is no call. */
  readonly send: ServiceCall | null;
  /** The entities that `send` addresses, with groups replaced by their members. */
  readonly targets: readonly string[];
  /** Doors left out of a "close" because they are shut, and a one-button opener would open them. */
  readonly alreadyShut: readonly string[];
  /** Doors in `send` that "close" could open, since nothing senses that they are open. */
  readonly doubtful?: readonly string[];
  /** Such doors that are left out of `send`, so that the others close at once. They need checking. */
  readonly withheld?: readonly string[];
}

export interface Pass {
  readonly allowed: true;
  /** True when the call only locks, closes or arms. Such a call runs under any policy. */
  readonly securing: boolean;
  readonly plan: Plan;
}

export interface Hold {
  readonly allowed: false;
  /** The gravest finding's risk. */
  readonly risk: Risk;
  readonly targets: readonly string[];
  /** The gravest finding's path, joined with " > ". */
  readonly path: string;
  readonly findings: readonly Finding[];
  readonly plan: Plan;
  /**
   * Everything that the verdict rests on: the plan, the findings and each definition followed. Equal text means an
   * equal action. It can hold secrets, so hash it before it is stored or shown.
   */
  readonly basis: string;
}

export type Verdict = Pass | Hold;

/** One thing that an intent would do, with scripts, scenes and groups flattened. */
export interface Step {
  /** The scripts, scenes and automations that lead here. */
  readonly via: readonly string[];
  /** `domain.service`, `event <type>`, or the template that names the service. */
  readonly action: string;
  readonly targets: readonly string[];
  /** As written in the definition, so it can hold templates and secrets. */
  readonly data: Fields;
}

/** How every adapter reports a `Hold`. */
export interface Refusal {
  readonly ok: false;
  readonly refused: true;
  readonly error: 'needs_confirmation';
  readonly risk: Risk;
  readonly targets: readonly string[];
  readonly path: string;
  readonly why: string;
  readonly retry: string;
}
