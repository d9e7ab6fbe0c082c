import type { Analysis } from '../../analysis';
import { listedEntities } from '../../house/groups';
import type { House } from '../../house/house';
import { isFields, isText } from '../../values';
import { behavesAlike } from '../spelling';

export interface Edited {
  /** The routines, scenes, helpers and calendars whose contents the caller wrote, by their ids afterwards. */
  readonly written: readonly string[];
  /** From old entity id to new. */
  readonly renamed: ReadonlyMap<string, string>;
  /** The disabled entities that are given another class, which the facts do not show. */
  readonly reclassed?: ReadonlySet<string>;
  /** The scenes that the house afterwards shows, and may not have. */
  readonly mayVanish?: ReadonlySet<string>;
  /** The entities that the edit itself changes as it is made: in their attributes, or to and from any state. */
  readonly touched?: ReadonlyMap<string, 'details' | 'state'>;
  /** The events that Home Assistant fires as it makes the edit. */
  readonly fired?: readonly string[];
}

/** The house before an edit, or after it. */
export interface Side extends Analysis {
  readonly house: House;
  /** One of its ids, as the house afterwards has it. */
  now(id: string): string;
  /** The definitions that are no longer what they were. None is in the house before. */
  readonly rewritten: ReadonlySet<string>;
}

export interface Comparison extends Edited {
  readonly before: Side;
  readonly after: Side;
  /** Every id, old or new, of which anything differs. What rests on none of them needs no second look. */
  readonly edited: ReadonlySet<string>;
  /** An id of the house afterwards, as the house before had it. */
  formerly(id: string): string;
  /** The definition that this one replaces, with each entity's new id in place of its old one. */
  replacedBy(id: string): unknown;
}

export function storedOf({ facts, registry }: House, id: string): unknown {
  return facts.definitions.routines.get(id) ?? facts.definitions.scenes.get(id) ?? registry.optionsOf(id);
}

export const isSameList = (one: readonly unknown[] = [], other: readonly unknown[] = []): boolean =>
  one.length === other.length && one.every((item, at) => item === other[at]);

function editedIn(was: House, is: House, written: readonly string[]): Set<string> {
  const differs = (id: string) =>
    was.facts.states.get(id)?.attributes !== is.facts.states.get(id)?.attributes ||
    was.facts.states.has(id) !== is.facts.states.has(id) ||
    was.registry.entry(id) !== is.registry.entry(id) ||
    storedOf(was, id) !== storedOf(is, id) ||
    !isSameList(was.registry.placesOf(id), is.registry.placesOf(id));
  const ids = new Set<string>();
  for (const { facts } of [was, is]) {
    for (const id of facts.states.keys()) ids.add(id);
    for (const { entity_id } of facts.entities) ids.add(entity_id);
  }
  return new Set([...written, ...[...ids].filter(differs)]);
}

/** A service keeps its name, also a script's. */
function withNewIds(config: unknown, now: (id: string) => string): unknown {
  return JSON.parse(JSON.stringify(config), (key, value) => {
    if (isFields(value)) return Object.fromEntries(Object.entries(value).map(([name, item]) => [now(name), item]));
    return isText(value) && !/^(?:action|service(?:_template)?)$/.test(key)
      ? value.replace(/\b[a-z_]+\.\w+/g, now)
      : value;
  });
}

export function comparisonOf(earlier: Analysis, later: Analysis, edit: Edited): Comparison {
  const [was, is] = [earlier.graph.house, later.graph.house];
  const { written, renamed } = edit;
  const oldIds = new Map([...renamed].map(([from, to]) => [to, from]));
  const now = (id: string) => renamed.get(id) ?? id;
  const formerly = (id: string) => oldIds.get(id) ?? id;
  const replacedBy = (id: string): unknown => {
    const config = storedOf(was, formerly(id));
    return renamed.size > 0 && config ? withNewIds(config, now) : config;
  };
  // The facts do not hold every helper's options, so one that was written is taken to differ.
  const isAsItWas = (id: string) => storedOf(is, id) !== undefined && behavesAlike(replacedBy(id), storedOf(is, id));
  return {
    ...edit,
    before: { ...earlier, house: was, now, rewritten: new Set() },
    after: { ...later, house: is, now: (id) => id, rewritten: new Set(written.filter((id) => !isAsItWas(id))) },
    edited: editedIn(was, is, written),
    formerly,
    replacedBy,
  };
}

/** Equal on both sides for an entity that is still what it was, whatever it is called and wherever it is. */
export function natureOf({ house, now, rewritten }: Side, id: string): string {
  if (!house.facts.states.has(id)) return 'missing';
  const attributes = house.attributes(id);
  return `${rewritten.has(id)} ${attributes.device_class} ${listedEntities(attributes).map(now)}`;
}
