import { waysIn } from '@three-ws/gate';
import { badRequest } from '../errors';
import type { AreaRecord, HouseView } from '../house/view';
import { fold, nearest } from '../names';
import { findPlaces } from '../names/places';
import type { Found } from '../names/word-index';
import type { Directory } from './directory';
import type { Entry } from './entry';
import { label, type Presenter } from './presenter';

/** `domain`, `device_class` and `state` take several values, separated by commas. */
export interface EntityFilter {
  readonly domain?: string;
  /** A room or floor, by name, alias or id. */
  readonly area?: string;
  /** Words of a name, alias, id, room or floor. */
  readonly query?: string;
  /** Also brings in diagnostic entities, which is where batteries are. */
  readonly device_class?: string;
  readonly state?: string;
  /** Also list hidden, diagnostic and unexposed entities. Guarded ones are always listed. */
  readonly include_hidden?: boolean;
  readonly limit?: number;
  readonly offset?: number;
}

export interface EntitySummary {
  readonly entity_id: string;
  readonly name: string;
  readonly area: string | null;
  readonly state: string;
  readonly unit?: string;
  /** Whether operating it can open the house. */
  readonly guarded: boolean;
}

export interface EntityList {
  readonly entities: readonly EntitySummary[];
  readonly total: number;
  /** The `offset` of the next page, if there is one. */
  readonly next_offset?: number;
  /** How many more would match with `include_hidden`. */
  readonly hidden?: number;
  /** With `area`: how many entities pass the other filters but are in no room. */
  readonly unassigned?: number;
  /** Nothing has every word of the query, so these are the nearest. */
  readonly approximate?: true;
  readonly stale?: true;
}

const DEFAULT_LIMIT = 25;
const MAX_LIMIT = 200;
const MAX_PAGE_LENGTH = 30_000;
const ROW_OVERHEAD = 80;

export function summariseEntity(show: Presenter, entry: Entry): EntitySummary {
  return {
    entity_id: entry.id,
    name: show.name(entry),
    area: entry.area ? show.name(entry.area) : null,
    state: show.state(entry),
    unit: show.unit(entry),
    guarded: waysIn(show.view.house, entry.id).length > 0,
  };
}

/** The values of a filter, each as typed and in the singular, spelled as Home Assistant spells its own. */
function valuesOf(filter: string | undefined): string[] | undefined {
  if (!filter?.trim()) return undefined;
  return filter
    .split(',')
    .map((value) => fold(value).replaceAll(' ', '_'))
    .flatMap((value) => [value, value.replace(/s$/, ''), value.replace(/es$/, ''), value.replace(/ies$/, 'y')])
    .filter(Boolean);
}

function areasIn(view: HouseView, place: string): Set<AreaRecord | undefined> {
  const roomsOn = (floorId: string) => [...view.areas.values()].filter((area) => area.floor_id === floorId);
  return new Set(findPlaces(view, place).flatMap((found) => ('area_id' in found ? found : roomsOn(found.floor_id))));
}

function stateTest(show: Presenter, filter: string | undefined): (entry: Entry) => boolean {
  if (!filter?.trim()) return () => true;
  const typed = [filter, ...filter.split(',')].map((state) => state.trim().toLowerCase());
  const states = new Set(typed.flatMap((state) => [state, state.replaceAll(' ', '_')]));
  // Matching on a secret state would let a caller guess it.
  return (entry) =>
    states.has(entry.live.state.toLowerCase()) && (!show.isSecret(entry) || entry.live.state === 'unavailable');
}

/** A slip in a filter must not read as "there are none". */
function rejectSlip({ entries }: Directory, key: 'domain' | 'deviceClass', typed: string | undefined): void {
  const values = valuesOf(typed);
  if (!typed || !values) return;
  const known = new Set<string>();
  for (const entry of entries.values()) known.add(entry[key] ?? '');
  if (values.some((value) => known.has(value))) return;
  const near = nearest(typed, known).map((value) => label(value));
  const what = key === 'domain' ? 'domain' : 'device class';
  if (near.length > 0) throw badRequest('not_found', `No entity has the ${what} "${label(typed)}".`, near);
}

function select(directory: Directory, query: string | undefined, accept: (entry: Entry) => boolean): Found<Entry> {
  if (query?.trim() && query.trim() !== '*') return directory.search(query, accept);
  const items: Entry[] = [];
  for (const entry of directory.entries.values()) if (accept(entry)) items.push(entry);
  return { items, exact: true };
}

function pageOf(show: Presenter, entries: readonly Entry[], { limit = DEFAULT_LIMIT, offset = 0 }: EntityFilter) {
  if (!Number.isInteger(limit) || !Number.isInteger(offset) || limit < 1 || offset < 0) {
    throw badRequest('invalid', 'limit must be a whole number from 1, and offset one from 0.');
  }
  const entities: EntitySummary[] = [];
  let length = 0;
  for (const entry of entries.slice(offset, offset + Math.min(limit, MAX_LIMIT))) {
    const row = summariseEntity(show, entry);
    length += ROW_OVERHEAD + entry.id.length + row.name.length + row.state.length + (row.area?.length ?? 0);
    if (length > MAX_PAGE_LENGTH) break;
    entities.push(row);
  }
  const next = offset + entities.length;
  return { entities, total: entries.length, next_offset: next < entries.length ? next : undefined };
}

export function listEntities(show: Presenter, filter: EntityFilter): EntityList {
  const { directory, view } = show;
  const { house } = view;
  const domains = valuesOf(filter.domain);
  const classes = valuesOf(filter.device_class);
  const areas = filter.area?.trim() ? areasIn(view, filter.area) : undefined;
  const hasState = stateTest(show, filter.state);
  const isShown = ({ id, unlisted }: Entry) =>
    !unlisted || filter.include_hidden || (classes && unlisted === 'diagnostic') || waysIn(house, id).length > 0;

  const { items, exact } = select(
    directory,
    filter.query,
    (entry) =>
      (!domains || domains.includes(entry.domain)) &&
      (!classes || classes.includes(entry.deviceClass ?? '')) &&
      hasState(entry),
  );
  if (items.length === 0) {
    rejectSlip(directory, 'domain', filter.domain);
    rejectSlip(directory, 'deviceClass', filter.device_class);
  }

  const matches: Entry[] = [];
  let hidden = 0;
  let unassigned = 0;
  for (const entry of items) {
    if (areas && !areas.has(entry.area)) unassigned += entry.area || entry.unlisted ? 0 : 1;
    else if (isShown(entry)) matches.push(entry);
    else hidden++;
  }
  return {
    ...pageOf(show, matches, filter),
    hidden: hidden || undefined,
    unassigned: unassigned || undefined,
    approximate: !exact || undefined,
    stale: view.stale || undefined,
  };
}
