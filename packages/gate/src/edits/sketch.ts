import {
  type AreaEntry,
  type DeviceEntry,
  type EntityEntry,
  type EntityState,
  type Fields,
  type HouseFacts,
  newEntryId,
} from '../facts';

/** How much of an entity's state an edit changes. 'details': only attributes. 'state': to and from anything. */
export type Touch = 'details' | 'state';

const byKey = <Row>(rows: readonly Row[], keyOf: (row: Row) => string) => new Map(rows.map((row) => [keyOf(row), row]));

/** A house's facts in a form that can be changed, with a note of what has been done to them. */
export class Sketch {
  readonly states: Map<string, EntityState>;
  readonly entities: Map<string, EntityEntry>;
  readonly devices: Map<string, DeviceEntry>;
  readonly areas: Map<string, AreaEntry>;
  readonly floors: Map<string, HouseFacts['floors'][number]>;
  readonly labels: Map<string, HouseFacts['labels'][number]>;
  readonly sources: Map<string, HouseFacts['sources'][string]>;
  readonly scriptServices: Map<string, HouseFacts['services'][string][string]>;
  readonly routines: Map<string, unknown>;
  readonly scenes: Map<string, unknown>;
  readonly helpers: Map<string, Fields>;
  readonly guarded: Set<string>;

  /** The entities whose definitions or contents the caller wrote. */
  readonly written = new Set<string>();
  /** From an entity's id before the edit to its id now. */
  readonly renamed = new Map<string, string>();
  /** The entities that are given another class while they are disabled, and show none. */
  readonly reclassed = new Set<string>();
  /** The scenes that may be snapshots, which a reload deletes. */
  readonly mayVanish = new Set<string>();
  readonly touched = new Map<string, Touch>();

  constructor(private readonly base: HouseFacts) {
    this.states = new Map(base.states);
    this.entities = byKey(base.entities, (row) => row.entity_id);
    this.devices = byKey(base.devices, (row) => row.id);
    this.areas = byKey(base.areas, (row) => row.area_id);
    this.floors = byKey(base.floors, (row) => row.floor_id);
    this.labels = byKey(base.labels, (row) => row.label_id);
    this.sources = new Map(Object.entries(base.sources));
    this.scriptServices = new Map(Object.entries(base.services.script ?? {}));
    this.routines = new Map(base.definitions.routines);
    this.scenes = new Map(base.definitions.scenes);
    this.helpers = new Map(base.definitions.helpers);
    this.guarded = new Set(base.guarded);
  }

  /** A copy, which later changes leave alone. */
  facts(): HouseFacts {
    const { base } = this;
    return {
      ...base,
      states: new Map(this.states),
      entities: [...this.entities.values()],
      devices: [...this.devices.values()],
      areas: [...this.areas.values()],
      floors: [...this.floors.values()],
      labels: [...this.labels.values()],
      sources: Object.fromEntries(this.sources),
      services: { ...base.services, script: Object.fromEntries(this.scriptServices) },
      definitions: {
        ...base.definitions,
        routines: new Map(this.routines),
        scenes: new Map(this.scenes),
        helpers: new Map(this.helpers),
      },
      guarded: new Set(this.guarded),
    };
  }

  touch(entityId: string, how: Touch): void {
    if (this.touched.get(entityId) !== 'state') this.touched.set(entityId, how);
  }

  /** An undefined value removes that attribute. */
  setAttributes(entityId: string, attributes: Fields): void {
    const live = this.states.get(entityId);
    if (!live) return;
    const entries = Object.entries({ ...live.attributes, ...attributes }).filter(([, value]) => value !== undefined);
    this.states.set(entityId, { ...live, attributes: Object.fromEntries(entries) });
    this.touch(entityId, 'details');
  }

  setEntry(entityId: string, fields: Partial<EntityEntry>): void {
    const entry = this.entities.get(entityId);
    if (entry) this.entities.set(entityId, { ...entry, ...fields });
  }

  /** Adds an entity, with ids that no definition can have named. */
  add(entry: Omit<EntityEntry, 'id'>, state: string): void {
    const { entity_id, platform } = entry;
    this.entities.set(entity_id, { id: newEntryId(entity_id), unique_id: newEntryId(entity_id), ...entry });
    this.sources.set(entity_id, { domain: platform });
    this.states.set(entity_id, { state, attributes: {} });
    this.touch(entity_id, 'state');
  }

  remove(entityId: string): void {
    for (const map of [this.states, this.entities, this.sources, this.routines, this.scenes]) map.delete(entityId);
    this.written.delete(entityId);
    this.touch(entityId, 'state');
  }
}
