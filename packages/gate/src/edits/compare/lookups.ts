import type { Fields } from '../../facts';
import type { House } from '../../house/house';
import { Multimap } from '../../multimap';
import { fieldsOf, isText, listOf } from '../../values';
import type { Comparison } from './comparison';

/*
 * A template that asks a registry reads no state, and the evaluator only bounds its answer. So this goes by the text: which
 * registry a template names, and about what.
 */

type Registry = 'rooms' | 'labels' | 'members' | 'devices' | 'hidden' | 'integrations';

const FUNCTIONS: Readonly<Record<Registry, string>> = {
  rooms: 'areas|floors|(?:area|floor)_(?:id|name|entities|devices|areas)',
  labels: 'labels|label_(?:id|name|entities|devices|areas|description)',
  members: 'device_(?:id|entities)',
  devices: 'device_(?:attr|name)|is_device_attr',
  hidden: 'is_hidden_entity',
  integrations: 'integration_entities|config_entry_(?:id|attr)',
};

export interface Lookup {
  readonly registry: Registry;
  /** Its argument, if that is written out. */
  readonly about?: string;
}

const PATTERNS = (Object.keys(FUNCTIONS) as Registry[]).map((registry) => ({
  registry,
  pattern: new RegExp(`(?<![.\\w])(?:${FUNCTIONS[registry]})\\b(?:\\(\\s*(['"])([^'"\\\\]*)\\1\\s*[,)])?`, 'g'),
}));

export const EVERY_LOOKUP: readonly Lookup[] = PATTERNS.map(({ registry }) => ({ registry }));

export function lookupsIn(template: string): Lookup[] {
  // A filter or a test is about what stands before it.
  const isApplied = (at: number) => /(?:\||\bis|\bnot)\s*$/.test(template.slice(Math.max(at - 80, 0), at));
  return PATTERNS.flatMap(({ registry, pattern }) =>
    [...template.matchAll(pattern)].map((match) => ({
      registry,
      about: isApplied(match.index) ? undefined : match[2],
    })),
  );
}

const placesLike = (kinds: RegExp) => (house: House, id: string) =>
  house.registry.placesOf(id).filter((place) => kinds.test(place));

/** Stands for a config entry's title that the gate is not told. */
const ANY_TITLE = 'title:';

/** What each registry files an entity under. A label is listed once for each of the entity, its device and its room. */
const FILED_UNDER: Readonly<Record<Registry, (house: House, id: string) => readonly string[]>> = {
  rooms: placesLike(/^(?:area|floor):/),
  labels: (house, id) => [
    ...placesLike(/^label:/)(house, id),
    ...(house.registry.entry(id)?.labels ?? []).map((label) => `label:${label}`),
  ],
  members: placesLike(/^device:/),
  devices: placesLike(/^device:/),
  hidden: (house, id) => (house.registry.entry(id)?.hidden_by ? [id] : []),
  integrations: ({ registry }, id) => {
    const entry = registry.entry(id);
    if (!entry) return [];
    const title = entry.id.startsWith('new ') ? entry.original_name : ANY_TITLE;
    return entry.config_entry_id ? [entry.platform, String(title)] : [entry.platform];
  },
};

const ROWS = [
  ['area', (house: House) => house.facts.areas, 'area_id'],
  ['floor', (house: House) => house.facts.floors, 'floor_id'],
  ['label', (house: House) => house.facts.labels, 'label_id'],
  ['device', (house: House) => house.facts.devices, 'id'],
] as const;

/** The keys of a row that each registry's functions answer from. */
const ANSWERS_FROM: Readonly<Record<string, Partial<Record<Registry, string>>>> = {
  area: { rooms: 'area_id name aliases floor_id', labels: 'labels' },
  floor: { rooms: 'floor_id name aliases' },
  label: { labels: 'label_id name description' },
  device: {
    rooms: 'area_id',
    labels: 'labels',
    members: 'name_by_user',
    devices: 'area_id labels name_by_user disabled_by',
  },
};

/** What a row itself is filed under. */
const holdersOf = ({ area_id, floor_id, labels }: Fields): string[] => [
  ...(area_id ? [`area:${area_id}`] : []),
  ...(floor_id ? [`floor:${floor_id}`] : []),
  ...listOf(labels).map((label) => `label:${label}`),
];

/** For each registry, the entities and places about which it now answers otherwise. */
function changedIn({ before, after, edited }: Comparison): Multimap<string> {
  const houses = [before.house, after.house];
  const changed = new Multimap<string>();
  for (const { registry } of PATTERNS) {
    for (const id of edited) {
      const [was = [], is = []] = houses.map((house) => FILED_UNDER[registry](house, id));
      const [wasThere, isThere] = houses.map(({ facts }) => facts.states.has(id));
      if (was.length + is.length === 0 || (String(was) === String(is) && wasThere === isThere)) continue;
      for (const subject of [id, ...was, ...is]) changed.add(registry, subject);
    }
  }
  for (const [kind, rowsOf, key] of ROWS) {
    const [was, is] = houses.map((house) => new Map(rowsOf(house).map((row) => [fieldsOf(row)[key], fieldsOf(row)])));
    for (const id of new Set([...(was?.keys() ?? []), ...(is?.keys() ?? [])])) {
      const [earlier = {}, later = {}] = [was?.get(id), is?.get(id)];
      for (const [registry, keys] of earlier === later ? [] : Object.entries(ANSWERS_FROM[kind] ?? {})) {
        if (keys.split(' ').every((name) => String(listOf(earlier[name])) === String(listOf(later[name])))) continue;
        for (const subject of [`${kind}:${id}`, ...holdersOf(earlier), ...holdersOf(later)])
          changed.add(registry, subject);
      }
    }
  }
  return changed;
}

/** All that an argument could mean. Undefined for a device, which may be named in ways that the gate is not told. */
function meantBy(house: House, registry: Registry, text: string): string[] | undefined {
  const isEntity = house.registry.entry(text.toLowerCase()) !== undefined;
  if (house.registry.inPlace(`device:${text}`) || (!isEntity && /^(?:members|devices)$/.test(registry)))
    return undefined;
  const places = ['area', 'floor', 'label'].flatMap((kind) =>
    house.placeIndex.find(kind, text).map((id) => `${kind}:${id}`),
  );
  const floors = house.facts.areas.filter(({ area_id }) => places.includes(`area:${area_id}`)).map((a) => a.floor_id);
  return [
    ...[text, text.toLowerCase(), ANY_TITLE, ...places, ...house.registry.placesOf(text.toLowerCase())],
    ...floors.filter(isText).map((id) => `floor:${id}`),
  ];
}

/** Tells whether a lookup may give another answer after the edit. */
export function lookupWatcher(comparison: Comparison): (lookup: Lookup) => boolean {
  let changed: Multimap<string> | undefined;
  return ({ registry, about }) => {
    changed ??= changedIn(comparison);
    const subjects = changed.get(registry);
    if (subjects.length === 0 || about === undefined) return subjects.length > 0;
    return [comparison.before, comparison.after].some(
      ({ house }) => meantBy(house, registry, about)?.some((subject) => subjects.includes(subject)) ?? true,
    );
  };
}
