import type { Fields } from '@three-ws/gate';
import { cleanName, fold, nearest } from '@three-ws/names';
import { badRequest, HomeBridgeError } from '../errors';
import type { HouseView } from '../house/view';
import type { HouseReader } from '../reads';

export const TARGET_KEYS = ['entity_id', 'device_id', 'area_id', 'floor_id', 'label_id'] as const;

type TargetKey = (typeof TARGET_KEYS)[number];
type Found = readonly [key: TargetKey, id: string];

export interface Lookup {
  readonly view: HouseView;
  readonly reader: HouseReader;
  /** The domains in which to look for a name. Empty means all. */
  readonly domains: readonly string[];
}

const BLANK = /^(?:null|none|undefined|)$/i;
const ID_LIST = /^[\s,]*(?:\w+\.\w+(?:\s*,[\s,]*|\s*$))+$/;

/** The target keys of `data`, with names turned into ids and blanks left out. Throws if a name fits none or several. */
export function resolveTargetNames(lookup: Lookup, data: Fields): Partial<Record<TargetKey, string | string[]>> {
  const found = TARGET_KEYS.flatMap((key) => textsOf(key, data[key]).map((text) => resolve(lookup, key, text)));
  const targets: Partial<Record<TargetKey, string[]>> = {};
  for (const [key, id] of found) {
    targets[key] ??= [];
    targets[key].push(id);
  }
  // Home Assistant rejects "all" inside a list.
  return targets.entity_id?.includes('all') ? { ...targets, entity_id: 'all' } : targets;
}

function textsOf(key: TargetKey, value: unknown): string[] {
  const texts = [value ?? []].flat().flatMap((item) => {
    if (item === null) return [];
    if (typeof item !== 'string') throw badRequest('invalid', `${key} must be an id or a name, or a list of them.`);
    return key === 'entity_id' && ID_LIST.test(item) ? item.split(',') : [item];
  });
  return [...new Set(texts.map((text) => text.trim()))].filter((text) => !BLANK.test(text));
}

function resolve(lookup: Lookup, key: TargetKey, text: string): Found {
  const { view } = lookup;
  const lowered = text.toLowerCase();
  if (key === 'entity_id' && (lowered === 'all' || view.states.has(lowered))) return [key, lowered];
  // Only securing runs on a stale house, and what is known of it may lack the very lock that is meant.
  if (key === 'entity_id') return view.stale && ID_LIST.test(text) ? [key, lowered] : entityOrPlace(lookup, text);
  if (view.stale && /^\w+$/.test(text) && text === lowered) return [key, text];
  if (key === 'label_id') return [key, byIdOrName('label', text, view.labels, (label) => label.name)];
  if (key === 'device_id')
    return [key, byIdOrName('device', text, view.devices, (one) => one.name_by_user ?? one.name)];
  return (key === 'area_id' ? view.areas : view.floors).has(text) ? [key, text] : place(lookup, text);
}

function entityOrPlace(lookup: Lookup, text: string): Found {
  try {
    return ['entity_id', lookup.reader.resolveEntity(text, { domains: lookup.domains })];
  } catch (noEntity) {
    if (!isNotFound(noEntity) || ID_LIST.test(text)) throw noEntity;
    try {
      return place(lookup, text);
    } catch (noPlace) {
      throw isNotFound(noPlace) ? noEntity : noPlace;
    }
  }
}

function place({ reader }: Lookup, text: string): Found {
  const found = reader.resolvePlace(text);
  return 'area_id' in found ? ['area_id', found.area_id] : ['floor_id', found.floor_id];
}

function isNotFound(error: unknown): boolean {
  return error instanceof HomeBridgeError && error.reason === 'not_found';
}

function byIdOrName<Row>(
  kind: string,
  text: string,
  rows: ReadonlyMap<string, Row>,
  nameOf: (row: Row) => string | null | undefined,
): string {
  if (rows.has(text)) return text;
  const names = [...rows].map(([id, row]) => ({ id, name: cleanName(nameOf(row) ?? id) }));
  const folded = fold(text);
  const ids = names.filter(({ name }) => fold(name) === folded).map(({ id }) => id);
  const [id, another] = ids;
  if (another) throw badRequest('ambiguous', `More than one ${kind} is called "${cleanName(text)}". Use an id.`, ids);
  if (id) return id;
  const candidates = nearest(
    text,
    names.map(({ name }) => name),
  );
  throw badRequest('not_found', `No ${kind} has the id or name "${cleanName(text)}".`, candidates);
}
