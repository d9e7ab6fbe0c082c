import type { Fields } from '@three-ws/gate';
import type { Pending } from '../errors';
import type { WriteOptions } from '../writes/results';

export const CONFIG_KINDS = [
  'automation',
  'script',
  'scene',
  'helper',
  'entity',
  'device',
  'area',
  'floor',
  'label',
  'dashboard',
  'event',
  'blueprint',
  'waiting',
] as const;

export type ConfigKind = (typeof CONFIG_KINDS)[number];

export const CHECK_TOPICS = [
  'references',
  'routines',
  'integrations',
  'repairs',
  'devices',
  'log',
  'orphans',
  'backup',
  'updates',
] as const;

export type CheckTopic = (typeof CHECK_TOPICS)[number];

/** A change can be undone until it is this old, or has this many after it. */
export const CHANGES_KEPT = { days: 30, count: 200 } as const;

/** One house's undo records. Each text holds what a change replaced, secrets included. Ids sort by time. */
export interface ChangeStore {
  /** Adds or replaces a record, which must be durable when this resolves. Drops those beyond `CHANGES_KEPT`. */
  put(id: string, text: string): Promise<void>;
  get(id: string): Promise<string | undefined>;
  /** Newest first. */
  recent(limit: number): Promise<string[]>;
}

export interface ConfigQuery {
  readonly kind: ConfigKind;
  /** An id, entity id or name. Without one, the kind is listed. */
  readonly id?: string;
  /** A JSON Pointer to one part of the config. */
  readonly path?: string;
  /** Where to go on, from an earlier answer's `next_offset`. */
  readonly offset?: number;
}

export interface ConfigChange {
  readonly kind: ConfigKind;
  readonly op: 'create' | 'update' | 'delete';
  readonly id?: string;
  /** In an update, its keys are laid over the stored ones, and null removes one. */
  readonly config?: Fields;
  /** RFC 6902 operations. */
  readonly patch?: readonly Fields[];
  /** From `getConfig`. The change is refused if the thing has changed since. */
  readonly version?: string;
}

export interface ChangeOptions extends WriteOptions {
  /** Validate and judge, and send nothing. */
  readonly dryRun?: boolean;
}

/** Redacted. */
export interface ChangeSummary {
  readonly kind: ConfigKind;
  readonly op: ConfigChange['op'];
  readonly id: string;
  readonly entity_id?: string;
  readonly name: string;
  /** Such as `/alias: "Hall" -> "Landing"`. */
  readonly diff: readonly string[];
  /** What still names a thing that was deleted or given another id. */
  readonly referred_to_by?: readonly string[];
  readonly note?: string;
}

export interface ChangeResult {
  /** Absent after a dry run, and when nothing had to change. */
  readonly change_id?: string;
  readonly changes: readonly ChangeSummary[];
  /** After a dry run of an undo, each change with what it replaces, for a person to read. */
  readonly details?: HeldEdit['changes'];
  /** What the gate says, after a dry run. */
  readonly verdict?: { readonly allowed: true } | Pending;
}

/** What a person is asked to approve, redacted. */
export interface HeldEdit {
  readonly changes: readonly (ChangeSummary & { readonly before: Fields | null; readonly after: Fields | null })[];
  /** When a waiting call would run. */
  readonly at?: string;
}

export interface RecentChange {
  readonly change_id: string;
  readonly at: string;
  /** `interrupted`: a part of it may stand. `put back`: it failed, and nothing of it stands. */
  readonly state: 'done' | 'undone' | 'interrupted' | 'put back';
  /** Such as `update automation.hall`. */
  readonly changes: readonly string[];
}

export interface CheckOptions {
  /** A room or floor, by id or name. */
  readonly area?: string;
  readonly topic?: CheckTopic;
}

export interface Problem {
  readonly topic: CheckTopic;
  readonly problem: string;
  /** Each thing that has the problem, with its cause. */
  readonly items: readonly string[];
  /** How many more there are. */
  readonly more?: number;
  readonly remedy: string;
}

export interface Checkup {
  /** Worst first. */
  readonly problems: readonly Problem[];
  /** Topics in which nothing is wrong. */
  readonly fine: readonly CheckTopic[];
  /** Topics that could not be checked, each with the reason. */
  readonly unchecked?: Readonly<Partial<Record<CheckTopic, string>>>;
  readonly note?: string;
}

export interface Rendering {
  readonly result: unknown;
  readonly warnings?: readonly string[];
}

export interface WaitingCall {
  /** The automation that holds the call until then. */
  readonly entity_id: string;
  readonly at: string;
}
