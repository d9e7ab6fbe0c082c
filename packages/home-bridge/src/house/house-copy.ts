import {
  type Definitions,
  type Fields,
  type House,
  type HouseFacts,
  indexHouse,
  reshapesHouse,
  type ServiceCall,
} from '@three-ws/gate';
import { HouseSecrets } from '../secrets/house-secrets';
import { GuardList, type RegistryIds } from './guard-list';
import { KnownWays, type WaysIn } from './known-ways';
import { applyStates, type StatesEvent } from './states';
import type {
  AreaRecord,
  DeviceRecord,
  EntityRecord,
  FloorRecord,
  HouseConfig,
  LabelRecord,
  LiveState,
  StateListener,
} from './view';

/** The facts that are replaced whole. */
export interface Registries extends Pick<HouseFacts, 'services' | 'sources' | 'allowed'> {
  readonly entities: ReadonlyMap<string, EntityRecord>;
  readonly devices: ReadonlyMap<string, DeviceRecord>;
  readonly areas: ReadonlyMap<string, AreaRecord>;
  readonly floors: ReadonlyMap<string, FloorRecord>;
  readonly labels: ReadonlyMap<string, LabelRecord>;
  readonly config: HouseConfig;
  readonly isAdmin: boolean;
}

const NO_CONFIG = { location_name: '', time_zone: 'UTC', language: 'en', version: '', unit_system: {}, state: '' };

function noDefinitions(): Definitions {
  return { routines: new Map(), scenes: new Map(), helpers: new Map(), mentions: new Map() };
}

/** All that is known of one house, and the gate's index of it. It does no I/O: a `Session` fills it. */
export class HouseCopy implements Registries {
  readonly states = new Map<string, LiveState>();
  readonly entities: Registries['entities'] = new Map();
  readonly devices: Registries['devices'] = new Map();
  readonly areas: Registries['areas'] = new Map();
  readonly floors: Registries['floors'] = new Map();
  readonly labels: Registries['labels'] = new Map();
  readonly services: Registries['services'] = {};
  readonly sources: Registries['sources'] = {};
  readonly allowed: ReadonlySet<string> = new Set();
  guarded: ReadonlySet<string> = new Set();
  readonly config: HouseConfig = NO_CONFIG;
  readonly isAdmin: boolean = false;
  definitions = noDefinitions();
  revision = 0;
  readonly secrets: HouseSecrets;
  /** Hears of each call to a cover, whoever made it. */
  onCoverCall?: (call: ServiceCall) => void;

  readonly #guardList = new GuardList();
  readonly #stateListeners = new Set<StateListener>();
  readonly #onChange: () => void;
  #index?: House;
  #indexIsCurrent = false;
  #ways = new KnownWays();

  /** `credentials` are the bridge's own, which owners do paste into their house. */
  constructor(onChange: () => void, credentials: readonly string[] = []) {
    this.secrets = new HouseSecrets(this, credentials);
    this.#onChange = onChange;
  }

  get house(): House {
    if (this.#index && this.#indexIsCurrent) return this.#index;
    if (!this.#indexIsCurrent) this.#ways = new KnownWays();
    const { states, sources, services, definitions, allowed, guarded } = this;
    const rows = {
      entities: [...this.entities.values()],
      devices: [...this.devices.values()],
      areas: [...this.areas.values()],
      floors: [...this.floors.values()],
      labels: [...this.labels.values()],
    };
    this.#index = indexHouse({ ...rows, states, sources, services, definitions, allowed, guarded }, this.#index);
    this.#indexIsCurrent = true;
    return this.#index;
  }

  /** Whether reads are being answered without an analysis. */
  get isLightened(): boolean {
    return this.#indexIsCurrent && this.#ways.standsAlone;
  }

  waysIn(entityIds: readonly string[]): Promise<WaysIn> {
    const { house } = this;
    return this.#ways.of(house, entityIds);
  }

  /** The gate keeps its analysis for as long as anything holds the index, so nothing else may hold on to one. */
  lighten(): void {
    this.#index = undefined;
    this.#ways.standsAlone = true;
  }

  onState(listener: StateListener): () => void {
    this.#stateListeners.add(listener);
    return () => this.#stateListeners.delete(listener);
  }

  setOwnerLists(allowed: ReadonlySet<string>, guarded: Iterable<string>, registryIds: RegistryIds): void {
    this.#guardList.replace(guarded, registryIds);
    this.update({ allowed });
  }

  guardRenamedTo(entityId: string): string | undefined {
    return this.#guardList.renamedTo(entityId, this.entities);
  }

  update(changes: Partial<Registries>): void {
    Object.assign(this, changes);
    if (changes.entities || changes.allowed) this.guarded = this.#guardList.resolve(this.entities);
    // Services and sources change often, and only the gate indexes them.
    if (Object.keys(changes).some((name) => name !== 'services' && name !== 'sources')) this.revision += 1;
    this.#indexIsCurrent = false;
    this.#onChange();
  }

  /** Takes a new socket's first event. Whatever was read over the old socket may have changed unseen. */
  loadStates(snapshot: StatesEvent): void {
    this.states.clear();
    applyStates(this.states, snapshot);
    this.definitions = noDefinitions();
    this.revision += 1;
    this.update({});
  }

  changeStates(event: StatesEvent): void {
    applyStates(this.states, event, (entityId, before, after) => {
      if (this.#indexIsCurrent && reshapesHouse(before, after)) this.#indexIsCurrent = false;
      // The analysis may rely on a helper's text.
      if (entityId.startsWith('input_text.')) this.#ways = new KnownWays();
      this.secrets.update(entityId, after);
      for (const listener of this.#stateListeners) listener(entityId, before, after);
    });
    this.#onChange();
  }

  /** An undefined value makes that definition unreadable. */
  define(kind: keyof Definitions, values: ReadonlyMap<string, Fields | undefined>): void {
    const merged = new Map<string, unknown>(this.definitions[kind]);
    for (const [id, value] of values) {
      if (value === undefined) merged.delete(id);
      else merged.set(id, value);
    }
    this.definitions = { ...this.definitions, [kind]: merged };
    this.#indexIsCurrent = false;
  }
}
