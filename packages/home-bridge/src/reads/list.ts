import { waysIn } from '@three-ws/gate';
import { badRequest } from '../errors';
import type { AreaRecord, HouseView } from '../house/view';
import { fold, nearest } from '../names';
import { findPlaces } from '../names/places';
import type { Found } from '../names/word-index';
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
  const values = filter.split(',').map((value) => fold(value).replaceAll(' ', '_'));
  const forms = values.flatMap((value) => [
    value,
    value.replace(/s$/, ''),
    value.replace(/es$/, ''),
    value.replace(/ies$/, 'y'),
  ]);
  return [...new Set(forms)].filter(Boolean);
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
function rejectSlip(what: string, typed: string, known: readonly string[]): void {
  if (valuesOf(typed)?.some((value) => known.includes(value))) return;
  const near = nearest(typed, known).map((value) => label(value));
  if (near.length > 0) throw badRequest('not_found', `No entity has the ${what} "${label(typed)}".`, near);
}

function select(show: Presenter, filter: EntityFilter): Found<Entry> {
  const { directory } = show;
  const { entries, byDomain } = directory;
  const domains = valuesOf(filter.domain);
  const classes = valuesOf(filter.device_class);
  const hasState = stateTest(show, filter.state);
  const accept = (entry: Entry) => (!classes || classes.includes(entry.deviceClass ?? '')) && hasState(entry);
  const query = filter.query?.trim();
  if (query && query !== '*') {
    return directory.search(query, (entry) => (!domains || domains.includes(entry.domain)) && accept(entry));
  }
  const items: Entry[] = [];
  for (const group of domains?.map((domain) => byDomain.get(domain)) ?? [entries]) {
    for (const entry of group?.values() ?? []) if (accept(entry)) items.push(entry);
  }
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
  const areas = filter.area?.trim() ? areasIn(view, filter.area) : undefined;
  const isShown = ({ id, unlisted }: Entry) =>
    !unlisted ||
    filter.include_hidden ||
    (filter.device_class && unlisted === 'diagnostic') ||
    waysIn(house, id).length > 0;

  const { items, exact } = select(show, filter);
  if (items.length === 0 && filter.domain) rejectSlip('domain', filter.domain, [...directory.byDomain.keys()]);
  if (items.length === 0 && filter.device_class) {
    const classes = [...directory.entries.values()].map((entry) => entry.deviceClass ?? '');
    rejectSlip('device class', filter.device_class, classes);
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
