import { waysIn } from '@three-ws/gate';
import { badRequest } from '../errors';
import type { AreaRecord, HouseView } from '../house/view';
import type { Entry } from './entry';
import { explainNone, type Filters, select } from './filters';
import { findPlaces } from './find-places';
import type { Presenter } from './presenter';

export interface EntityFilter extends Filters {
  /** A room or floor, by name, alias or id. */
  readonly area?: string;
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
  /** Which filter names something that no entity has. */
  readonly note?: string;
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

function areasIn(view: HouseView, place: string): Set<AreaRecord | undefined> {
  const roomsOn = (floorId: string) => [...view.areas.values()].filter((area) => area.floor_id === floorId);
  return new Set(findPlaces(view, place).flatMap((found) => ('area_id' in found ? found : roomsOn(found.floor_id))));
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
  const { view } = show;
  const { house } = view;
  const areas = filter.area?.trim() ? areasIn(view, filter.area) : undefined;
  const isShown = ({ id, unlisted }: Entry) =>
    !unlisted ||
    filter.include_hidden ||
    (filter.device_class && unlisted === 'diagnostic') ||
    waysIn(house, id).length > 0;

  const { items, exact } = select(show, filter);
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
    note: items.length === 0 ? explainNone(show, filter) : undefined,
    stale: view.stale || undefined,
  };
}
