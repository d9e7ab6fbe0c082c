import type { EntityState, Fields, HouseFacts } from '../facts';
import type { Multimap } from '../multimap';
import { placeKey } from '../templates/reads';
import type { Lookup } from '../templates/view';
import { ANYTHING, domainOf, isText, listOf, oneOf } from '../values';
import type { Finding, WayIn } from '../verdict';
import { isGroupHelper, listedEntities, membersOf, withMembers } from './groups';
import { Links } from './links';
import { PlaceIndex } from './place-names';
import { Registry } from './registry';
import { Routines } from './routines';

const NO_ATTRIBUTES: Fields = {};
const ON_OR_OFF = oneOf(['on', 'off']);

/** The facts of one house, indexed. The costlier indexes are built when a verdict first needs them. */
export class House {
  readonly registry: Registry;
  private builtRoutines: Routines | undefined;
  private builtLinks: Links | undefined;
  private builtPlaceIndex: PlaceIndex | undefined;
  private readonly keys = new Map<string, readonly string[]>();
  private readonly readKeys = new Map<string, readonly string[]>();
  private earlierRoutines: Routines | undefined;

  /** Answers that depend on these facts alone, kept by those who work them out. */
  readonly memo: Memo = { waysIn: new Map(), harmless: new Set(), quiet: new Map() };

  readonly lookup: Lookup = {
    possibleStates: (entityId) => {
      const { options } = this.attributes(entityId);
      if (domainOf(entityId) === 'input_boolean') return ON_OR_OFF;
      return domainOf(entityId) === 'input_select' && Array.isArray(options) ? oneOf(options) : ANYTHING;
    },
    inDomain: (domain) => this.registry.inDomain(domain),
    inPlace: (kind, idOrName) => {
      const places = this.placeIndex.places.get(placeKey(kind, idOrName));
      return places.length > 0
        ? places.flatMap((place) => listOf(this.registry.inPlace(place))).filter(isText)
        : undefined;
    },
    areasOf: (text) => {
      const named = this.placeIndex.places.get(placeKey('area', text)).map((place) => place.slice('area:'.length));
      const areas = [...named, ...listOf(areaOf(this, text))];
      return areas.length > 0 ? oneOf([...areas, null]) : ANYTHING;
    },
    expanded: (entityId) =>
      [...withMembers(this, [entityId])].filter((id) => !id.startsWith('group.') && !isGroupHelper(this, id)),
    everyEntity: () => [...this.facts.states.keys()],
    attributes: (entityId) => this.attributes(entityId),
  };

  constructor(
    readonly facts: HouseFacts,
    previous?: House,
  ) {
    this.registry = new Registry(facts);
    this.earlierRoutines = previous?.builtRoutines ?? previous?.earlierRoutines;
  }

  get routines(): Routines {
    this.builtRoutines ??= new Routines(this, this.earlierRoutines);
    this.earlierRoutines = undefined;
    return this.builtRoutines;
  }

  get links(): Links {
    this.builtLinks ??= new Links(this);
    return this.builtLinks;
  }

  private get placeIndex(): PlaceIndex {
    this.builtPlaceIndex ??= new PlaceIndex(this.facts);
    return this.builtPlaceIndex;
  }

  attributes(entityId: string): Fields {
    return this.facts.states.get(entityId)?.attributes ?? NO_ATTRIBUTES;
  }

  /** Every key of `Reads` that covers an entity, `*` aside. */
  keysOf(entityId: string): readonly string[] {
    const known = this.keys.get(entityId);
    if (known) return known;
    const domain = domainOf(entityId);
    const keys = [entityId, `${domain}.*`];
    const entry = this.registry.entry(entityId);
    if (entry) keys.push(entry.id);
    for (const place of this.registry.placesOf(entityId)) {
      const anyOfItsKind = place.slice(0, place.indexOf(':') + 1);
      keys.push(`${place}/${domain}`, anyOfItsKind, ...this.placeIndex.keys.get(place));
    }
    if (this.facts.states.has(entityId)) this.keys.set(entityId, keys);
    return keys;
  }

  /** Whether any routine or derived entity reads this key. */
  isRead(key: string): boolean {
    return this.routines.isRead(key) || this.links.derived.has(key) || this.links.readingActions.has(key);
  }

  /** Those of an entity's keys that are read. For most entities there is none. */
  readKeysOf(entityId: string): readonly string[] {
    const known = this.readKeys.get(entityId);
    if (known) return known;
    const keys = this.keysOf(entityId).filter((key) => this.isRead(key));
    if (this.facts.states.has(entityId)) this.readKeys.set(entityId, keys);
    return keys;
  }
}

interface Memo {
  levers?: Multimap<Lever>;
  hiddenSensors?: readonly WayIn[];
  hiddenDoors?: readonly string[];
  /** The automations that cannot be read, by each entity and place that they name. */
  unreadByMention?: Multimap<string>;
  readonly waysIn: Map<string, readonly Finding[]>;
  /** The visits of surveys that found nothing, which later surveys need not repeat. */
  readonly harmless: Set<string>;
  /** Whether no change of an appliance leads to anything. */
  readonly quiet: Map<string, boolean>;
}

/** A control that a guarded template entity moves in order to open. */
export interface Lever {
  readonly opens: string;
  readonly state: string | undefined;
}

/** Indexes a house. Definitions that `previous` has already read are not read again. */
export const indexHouse = (facts: HouseFacts, previous?: House): House => new House(facts, previous);

/** The bridge bundles a copy of the gate, whose vague values this copy would take for plain ones. */
export const ownIndex = (house: House | Pick<House, 'facts'>): House =>
  house instanceof House ? house : new House(house.facts);

/** Whether a change of state outdates the index. The gate reads everything else from the live states. */
export function reshapesHouse(before?: EntityState, after?: EntityState): boolean {
  if (!before || !after) return true;
  const [was, is] = [before.attributes, after.attributes];
  if (was === is) return false;
  const lists = (attributes: Fields) => `${listedEntities(attributes)} ${attributes.options}`;
  return was.device_class !== is.device_class || was.friendly_name !== is.friendly_name || lists(was) !== lists(is);
}

/** An entity's area, else its device's, else that of its device's parent. */
export function areaOf(house: House, entityId: string): string | undefined {
  const [first] = house.registry.placesOf(entityId);
  return first?.startsWith('area:') ? first.slice('area:'.length) : undefined;
}

/** The scripts, automations, scenes and groups that name an entity. */
export function usedBy(house: House, entityId: string): string[] {
  const scenes = house.registry
    .inDomain('scene')
    .filter((id) => listedEntities(house.attributes(id)).includes(entityId));
  const derived = house.links.derived.get(entityId).map((link) => link.entityId);
  const groups = derived.filter((id) => membersOf(house, id).length > 0);
  return [...new Set([...house.routines.mentioning(entityId), ...scenes, ...groups])].filter((id) => id !== entityId);
}
