import { eachItem, exactTexts, isExact } from '../bounds';
import type { Fields } from '../facts';
import { commaPartsOf, fieldOf, itemsOf, textsOf, type Value } from '../jinja';
import { domainOf, isFields } from '../values';
import { expandGroups, withMembers } from './groups';
import type { House } from './house';

/** Python also strips four control characters and U+0085 from an id. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are the point
const ID_SEPARATOR = /[,\s\x1c-\x1f\x85]/;
const PLACE_KINDS = ['device', 'area', 'floor', 'label'];

export const TARGET_KEYS: readonly string[] = ['entity_id', ...PLACE_KINDS.map((kind) => `${kind}_id`), 'exclude'];

export interface Selection {
  /** Named outright or through a group. Home Assistant fails a call for one of these that lacks the feature. */
  readonly named: readonly string[];
  /** Reached through a device, area, floor or label. */
  readonly found: readonly string[];
  /** Those that fit an id such as `light.{{ room | slugify }}`. */
  readonly possible: readonly string[];
  readonly all: boolean;
  /** A template or a device that is not in the registry could stand for any entity. */
  readonly unbounded: boolean;
  readonly excluded: ReadonlySet<string>;
}

/** The items of a target key. Of a record, its keys count. */
function itemsIn(value: Value): Value[] {
  return eachItem(value).flatMap((item) => {
    if (isFields(item)) return Object.keys(item);
    return itemsOf(item) ? itemsIn(item) : [item];
  });
}

/** Home Assistant itself replaces these by their members. Other groups get the call and pass it on. */
const expandedByCore = (id: string) => id.startsWith('group.') || id.startsWith('lock.');

function entitiesNamed({ registry }: House, value: Value) {
  const ids: string[] = [];
  const possible: string[] = [];
  let unbounded = false;
  for (const { prefix, suffix, gap } of itemsIn(value).flatMap(commaPartsOf).flatMap(textsOf)) {
    const [start, end] = [prefix.toLowerCase(), suffix.toLowerCase()];
    if (!gap) for (const id of (start + end).split(ID_SEPARATOR)) ids.push(registry.entityId(id));
    // `light.{{ room }}` is no bound: the room could be "a, lock.front".
    else if (gap === 'any' || !/^\w+\.[\w.]*$/.test(start + end) || !start.includes('.')) unbounded = true;
    else possible.push(...registry.inDomain(domainOf(start)).filter((id) => id.startsWith(start) && id.endsWith(end)));
  }
  return { ids: ids.filter((id) => /\w\.\w/.test(id)), possible, all: ids.includes('all'), unbounded };
}

function selected(house: House, data: Value, skips: (entityId: string, place: string) => boolean) {
  const named = entitiesNamed(house, fieldOf(data, 'entity_id'));
  let { unbounded } = named;
  const found: string[] = [];
  for (const kind of PLACE_KINDS) {
    const given = fieldOf(data, `${kind}_id`);
    if (given === undefined) continue;
    for (const ids of itemsIn(given).map(exactTexts)) {
      unbounded ||= !ids;
      for (const id of ids ?? []) {
        const place = `${kind}:${id}`;
        const entities = house.registry.inPlace(place);
        // A device that was split keeps answering to its old id, which the registry no longer lists.
        unbounded ||= !entities && kind === 'device' && /^[0-9a-f]{32}$/.test(id);
        for (const entityId of entities ?? []) if (!skips(entityId, place)) found.push(entityId);
      }
    }
  }
  return { ...named, found, unbounded };
}

/** Resolves the five target keys and `exclude` as Home Assistant does. */
export function select(house: House, data: Value): Selection {
  const { ids, possible, ...others } = selected(house, data, (entityId, place) => {
    const entry = house.registry.entry(entityId);
    const labelledItself = entry?.labels?.some((label) => `label:${label}` === place);
    return Boolean(entry?.hidden_by || (entry?.entity_category && !labelledItself));
  });
  const expanded = (list: readonly string[]) => (list.length > 0 ? expandGroups(house, list, expandedByCore) : list);
  return { ...others, named: expanded(ids), possible: expanded(possible), excluded: excludedBy(house, data) };
}

const NOTHING: ReadonlySet<string> = new Set();

function excludedBy(house: House, data: Value): ReadonlySet<string> {
  const exclude = fieldOf(data, 'exclude');
  // An exclusion that might not be there takes nothing away.
  if (!isFields(exclude) || !isExact(exclude)) return NOTHING;
  const { ids, found } = selected(house, exclude, () => false);
  const members = ids.flatMap((id) => (expandedByCore(id) ? expandGroups(house, [id], expandedByCore) : []));
  return new Set([...ids, ...members, ...found]);
}

/** The selected entities of the given domains. */
export function entitiesOf(house: House, selection: Selection, domains: readonly string[]): string[] {
  const { named, found, all, excluded } = selection;
  const everything = all ? domains.flatMap((domain) => house.registry.inDomain(domain)) : [];
  const present = found.filter((id) => house.facts.states.has(id));
  return [...new Set([...named, ...present, ...everything])].filter(
    (id) => domains.includes(domainOf(id)) && !excluded.has(id),
  );
}

/** The entities, of any domain, that the target keys in `data` reach. */
export function resolveTargets(house: House, data: Fields): string[] {
  const selection = select(house, data);
  const candidates = selection.all
    ? house.facts.states.keys()
    : withMembers(house, [...selection.named, ...selection.found]);
  return entitiesOf(house, selection, [...new Set([...candidates].map(domainOf))]);
}

/** The entities that a trigger or condition with this target watches, hidden ones too. Undefined if it could be any. */
export function watchedBy(house: House, target: Value): string[] | undefined {
  const { ids, found, all, unbounded } = selected(house, target, () => false);
  const members = expandGroups(house, ids, (id) => id.startsWith('group.'));
  return all || unbounded ? undefined : [...new Set([...ids, ...members, ...found])];
}
