/** What the gate is told about a house. Field names are Home Assistant's own, so its answers pass straight in. */

export type Fields = Readonly<Record<string, unknown>>;

export interface EntityState {
  readonly state: string;
  readonly attributes: Fields;
}

/** A row of `config/entity_registry/list`. */
export interface EntityEntry {
  readonly id: string;
  readonly entity_id: string;
  readonly platform: string;
  readonly unique_id?: string | null;
  readonly translation_key?: string | null;
  readonly config_entry_id?: string | null;
  readonly device_id?: string | null;
  readonly area_id?: string | null;
  readonly labels?: readonly string[];
  readonly hidden_by?: string | null;
  readonly disabled_by?: string | null;
  readonly entity_category?: string | null;
  readonly name?: string | null;
  readonly original_name?: string | null;
  readonly options?: Fields | null;
}

/** A row of `config/device_registry/list`. */
export interface DeviceEntry {
  readonly id: string;
  readonly area_id?: string | null;
  readonly parent_device_id?: string | null;
  readonly manufacturer?: string | null;
  readonly model?: string | null;
  readonly model_id?: string | null;
  readonly labels?: readonly string[];
}

/** What an area, floor or label is called. */
export interface PlaceNames {
  readonly name?: string;
  readonly aliases?: readonly (string | null)[];
}

/** A row of `config/area_registry/list`. */
export interface AreaEntry extends PlaceNames {
  readonly area_id: string;
  readonly floor_id?: string | null;
  readonly labels?: readonly string[];
}

/** One service of `get_services`. */
export interface ServiceEntry {
  readonly target?: Fields | null;
  readonly fields?: Fields;
  readonly response?: { readonly optional: boolean };
}

/** Whatever is missing from these maps counts as unreadable. The gate checks the shape of every value itself. */
export interface Definitions {
  /** The `config` of `script/config` and `automation/config`, by entity id. */
  readonly routines: ReadonlyMap<string, unknown>;
  /** The body of `GET /api/config/scene/config/<id>`, by entity id. */
  readonly scenes: ReadonlyMap<string, unknown>;
  /** The options of each helper made in the UI (see `READABLE_HELPERS`), by config entry id. */
  readonly helpers: ReadonlyMap<string, Fields>;
  /** The `search/related` answer for each automation that cannot be read, by entity id. */
  readonly mentions: ReadonlyMap<string, Fields>;
}

/** The registry id of an entity that an edit would add. */
export const newEntryId = (entityId: string): string => `new ${entityId}`;

export interface HouseFacts {
  /** May be updated in place. Index the house again when `reshapesHouse` says so. */
  readonly states: ReadonlyMap<string, EntityState>;
  readonly entities: readonly EntityEntry[];
  readonly devices: readonly DeviceEntry[];
  readonly areas: readonly AreaEntry[];
  readonly floors: readonly (PlaceNames & { readonly floor_id: string })[];
  readonly labels: readonly (PlaceNames & { readonly label_id: string })[];
  /** The answer of `entity/source`. */
  readonly sources: Readonly<Record<string, { readonly domain: string }>>;
  /** The answer of `get_services`. */
  readonly services: Readonly<Record<string, Readonly<Record<string, ServiceEntry>>>>;
  readonly definitions: Definitions;
  /** What the owner has approved in advance. */
  readonly allowed: ReadonlySet<string>;
  /** What the owner or the tripwire has marked as a way in. */
  readonly guarded: ReadonlySet<string>;
}

/** Integrations whose UI helpers act on other entities or derive from them, so the gate wants their options. */
export const READABLE_HELPERS: ReadonlySet<string> = new Set([
  'template',
  'generic_thermostat',
  'generic_hygrostat',
  'threshold',
  'min_max',
  'derivative',
  'integration',
  'statistics',
  'history_stats',
  'trend',
  'filter',
  'utility_meter',
]);
