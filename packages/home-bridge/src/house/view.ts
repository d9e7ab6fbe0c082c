import type {
  AreaEntry,
  Definitions,
  DeviceEntry,
  EntityEntry,
  EntityState,
  Fields,
  House,
  HouseFacts,
} from '@three-ws/gate';
import type { Command, CommandType, EditCommandType } from '../connection/surface';
import type { RestResponse } from '../connection/transport';
import type { HouseSecrets } from '../secrets/house-secrets';
import type { WaysIn } from './known-ways';

export interface Context {
  readonly id: string;
  readonly parent_id?: string | null;
  readonly user_id?: string | null;
}

/** Never changed: each change makes a new object, which shares `attributes` with the last if they are the same. */
export interface LiveState extends EntityState {
  readonly entity_id: string;
  /** When `state` last changed, in milliseconds since 1970 by the house's clock. */
  readonly changedAt: number;
  /** The user behind that change, if known. `context` is that of the last update, which may be of attributes only. */
  readonly changedBy?: string | null;
  readonly context: Context;
}

export interface EntityRecord extends EntityEntry {
  /** Filled in shortly after the rest: see `HouseView.settled`. */
  readonly aliases?: readonly string[];
}

export interface DeviceRecord extends DeviceEntry {
  readonly name?: string | null;
  readonly name_by_user?: string | null;
  readonly disabled_by?: string | null;
}

export interface AreaRecord extends AreaEntry {
  readonly name: string;
  readonly aliases?: readonly (string | null)[];
  readonly temperature_entity_id?: string | null;
  readonly humidity_entity_id?: string | null;
}

export interface FloorRecord {
  readonly floor_id: string;
  readonly name: string;
  readonly level?: number | null;
  readonly aliases?: readonly (string | null)[];
}

export interface LabelRecord {
  readonly label_id: string;
  readonly name: string;
}

/** The answer of `get_config`, in part. */
export interface HouseConfig {
  readonly location_name: string;
  readonly time_zone: string;
  readonly language: string;
  readonly version: string;
  readonly unit_system: Readonly<Record<string, string>>;
  readonly currency?: string;
  readonly state: string;
}

/** `before` is undefined for a new entity, and `after` for a removed one. */
export type StateListener = (entityId: string, before: LiveState | undefined, after: LiveState | undefined) => void;

export type Query = Command<Exclude<CommandType, 'call_service' | EditCommandType>>;

/** A live, read-only copy of one house. The same object lasts through reconnections. Nothing in it is redacted. */
export interface HouseView {
  /** Updated in place. */
  readonly states: ReadonlyMap<string, LiveState>;
  /** The registries, by id. Each map is replaced when its registry changes. */
  readonly entities: ReadonlyMap<string, EntityRecord>;
  readonly devices: ReadonlyMap<string, DeviceRecord>;
  readonly areas: ReadonlyMap<string, AreaRecord>;
  readonly floors: ReadonlyMap<string, FloorRecord>;
  readonly labels: ReadonlyMap<string, LabelRecord>;
  readonly services: HouseFacts['services'];
  readonly sources: HouseFacts['sources'];
  readonly config: HouseConfig;
  readonly definitions: Definitions;
  readonly house: House;
  readonly secrets: HouseSecrets;
  readonly allowed: ReadonlySet<string>;
  /** The owner's list, and whatever the tripwire has added. */
  readonly guarded: ReadonlySet<string>;
  /** True while the socket is down or Home Assistant is starting. The last known facts stay readable. */
  readonly stale: boolean;
  readonly isAdmin: boolean;
  /** Rises when a registry, an alias or the config changes, and when the states are loaded afresh. */
  readonly revision: number;

  /** The new id of a guarded entity that has been renamed. It is guarded under both. */
  guardRenamedTo(entityId: string): string | undefined;
  /** Hears of every change to `states`, except a fresh load, which raises `revision`. Returns the way to stop. */
  onState(listener: StateListener): () => void;
  /**
   * Resolves once definitions and aliases have been read and every known change has been followed up: at once, as a
   * rule. Await it before trusting `house`, `definitions` or aliases. It resolves anyway if the house is stale or slow.
   */
  settled(): Promise<void>;
  /** As `settled`, and the gate's `waysIn` then answers at once for these entities, or for all. The work holds up no other call. */
  surveyed(entityIds?: readonly string[]): Promise<void>;
  /** The same answers, for a read that has awaited `settled`. They need no analysis once they have been given. */
  waysIn(entityIds: readonly string[]): Promise<WaysIn>;
  query<Result = unknown>(query: Query): Promise<Result>;
  /** Subscribes, and resolves to the first event. */
  firstEvent<Event = Fields>(query: Query): Promise<Event>;
  /** Rejects unless the status is 200. Never ask for a path that needs an administrator unless `isAdmin`. */
  get(path: string): Promise<RestResponse>;
}
