import { isSounding } from '../devices';
import type { EntityState, Fields, HouseFacts } from '../facts';
import type { Multimap } from '../multimap';
import { listedEntities } from './groups';
import { type Wrapping, wrappingsOf } from './links';
import { PlaceIndex } from './place-names';
import { Registry } from './registry';

const NO_ATTRIBUTES: Fields = {};

/** The facts of one house, indexed. The costlier indexes are built when they are first needed. */
export class House {
  readonly registry: Registry;
  /** Shared by every index of the same house, so that one analysis can take over from the last. */
  readonly lineage: object;
  private builtWrappings: Multimap<Wrapping> | undefined;
  private builtPlaceIndex: PlaceIndex | undefined;

  constructor(
    readonly facts: HouseFacts,
    previous?: House,
  ) {
    this.registry = new Registry(facts);
    this.lineage = previous?.lineage ?? {};
  }

  get wrappings(): Multimap<Wrapping> {
    this.builtWrappings ??= wrappingsOf(this.facts.entities, this.registry);
    return this.builtWrappings;
  }

  get placeIndex(): PlaceIndex {
    this.builtPlaceIndex ??= new PlaceIndex(this.facts);
    return this.builtPlaceIndex;
  }

  attributes(entityId: string): Fields {
    return this.facts.states.get(entityId)?.attributes ?? NO_ATTRIBUTES;
  }
}

/** Indexes a house. Definitions that `previous` has already read are not read again. */
export const indexHouse = (facts: HouseFacts, previous?: House): House => new House(facts, previous);

/** The attributes that the analysis takes to be fixed, besides a group's members. */
const SHAPING = [
  'device_class',
  'friendly_name',
  'options',
  'device_trackers',
  'source',
  'initial',
  'assumed_state',
  'restored',
];

/** Whether a change of state outdates the index. The gate reads everything else from the live states. */
export function reshapesHouse(before?: EntityState, after?: EntityState): boolean {
  if (!before || !after) return true;
  // Switching a siren off only matters while an alarm sounds.
  if (isSounding(before.state) !== isSounding(after.state)) return true;
  const [was, is] = [before.attributes, after.attributes];
  if (was === is) return false;
  // A player's `source` is the input that it plays, while a sensor's is the entity that it follows.
  const shape = (value: unknown, name: string) => (name === 'source' && !isEntityId(value) ? '' : String(value));
  const differs = (name: string) => was[name] !== is[name] && shape(was[name], name) !== shape(is[name], name);
  return SHAPING.some(differs) || String(listedEntities(was)) !== String(listedEntities(is));
}

const isEntityId = (value: unknown) => /^(?!device_tracker\.)[a-z_]+\.[a-z0-9_]+$/.test(String(value));

/** An entity's area, else its device's, else that of its device's parent. */
export function areaOf(house: House, entityId: string): string | undefined {
  const [first] = house.registry.placesOf(entityId);
  return first?.startsWith('area:') ? first.slice('area:'.length) : undefined;
}
