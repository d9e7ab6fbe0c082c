import type { Fields } from '../facts';
import { PYTHON_SPACE, textsOf } from '../templates/text';
import { domainOf, fieldOf, isFields, listOf, optionsOf, Vague } from '../values';
import { expandGroups, withMembers } from './groups';
import type { House } from './house';

const ID_SEPARATOR = new RegExp(`,|${PYTHON_SPACE.source}`);
const PLACE_KINDS = ['device', 'area', 'floor', 'label'];

export const TARGET_KEYS: readonly string[] = ['entity_id', ...PLACE_KINDS.map((kind) => `${kind}_id`), 'exclude'];

export interface Selection {
  /** Named outright or through a group. Home Assistant fails a call for one of these that lacks the feature. */
  readonly named: readonly string[];
  /** Reached through a device, area, floor or label. */
  readonly found: readonly string[];
  readonly all: boolean;
  /** A template or a device that is not in the registry could stand for any entity. */
  readonly unbounded: boolean;
  readonly excluded: ReadonlySet<string>;
}

/** Every id that a target key could hold, or undefined when there is no telling. */
function idsOf(value: unknown): string[] | undefined {
  // Loops, since `flatMap` was a tenth of every verdict.
  const ids: string[] = [];
  for (const option of optionsOf(value)) {
    for (const item of isFields(option) ? Object.keys(option) : listOf(option)) {
      const texts = typeof item === 'object' && !(item instanceof Vague) ? [] : textsOf(item);
      if (!texts) return undefined;
      for (const text of texts) ids.push(text);
    }
  }
  return ids;
}

/** Home Assistant itself replaces these by their members. Other groups get the call and pass it on. */
const expandedByCore = (id: string) => id.startsWith('group.') || id.startsWith('lock.');

function selected(house: House, data: unknown, skips: (entityId: string, place: string) => boolean) {
  const { registry } = house;
  const written = idsOf(fieldOf(data, 'entity_id'));
  const ids = String(written ?? '')
    .toLowerCase()
    .split(ID_SEPARATOR)
    .map((id) => registry.entityId(id.trim()));
  let unbounded = !written;
  const found: string[] = [];
  for (const kind of PLACE_KINDS) {
    const places = idsOf(fieldOf(data, `${kind}_id`));
    unbounded ||= !places;
    for (const id of places ?? []) {
      const place = `${kind}:${id}`;
      const entities = registry.inPlace(place);
      // A device that was split keeps answering to its old id, which the registry no longer lists.
      unbounded ||= !entities && kind === 'device' && /^[0-9a-f]{32}$/.test(id);
      for (const entityId of entities ?? []) if (!skips(entityId, place)) found.push(entityId);
    }
  }
  return { ids: ids.filter((id) => /\w\.\w/.test(id)), found, all: ids.includes('all'), unbounded };
}

/** Resolves the five target keys and `exclude` as Home Assistant does. */
export function select(house: House, data: unknown): Selection {
  const { ids, found, all, unbounded } = selected(house, data, (entityId, place) => {
    const entry = house.registry.entry(entityId);
    const labelledItself = entry?.labels?.some((label) => `label:${label}` === place);
    return Boolean(entry?.hidden_by || (entry?.entity_category && !labelledItself));
  });
  return { named: expandGroups(house, ids, expandedByCore), found, all, unbounded, excluded: excludedBy(house, data) };
}

function excludedBy(house: House, data: unknown): ReadonlySet<string> {
  const exclude = fieldOf(data, 'exclude');
  // An exclusion that might not be there takes nothing away.
  if (
    !isFields(exclude) ||
    Object.values(exclude)
      .flat()
      .some((value) => value instanceof Vague)
  )
    return new Set();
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
