import { badRequest } from '../errors';
import type { WaysIn } from '../house/known-ways';
import type { Entry } from './entry';
import { explainNone, type Filters, select } from './filters';
import { whyDisabled } from './find-entities';
import { areasIn } from './find-places';
import { type MainValues, mainValues } from './main-values';
import { deviceName, deviceOf } from './origins';
import { label, type Presenter } from './presenter';

export interface EntityFilter extends Filters {
  /** A room or floor, by name, alias or id, or `none` for what is in no room. */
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

/** It names its `device` when the list is by device, integration or label, or of what is in no room. */
type Row = EntitySummary & MainValues & { readonly device?: string };

export interface EntityList {
  readonly entities: readonly Row[];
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
/** These stand nowhere, so hundreds of them are rightly in no room. */
const PLACELESS = /^(?:automation|script|scene|group|zone|person|sun|input_\w+|counter|timer|schedule)$/;

export function summariseEntity(show: Presenter, entry: Entry, waysIn: WaysIn): EntitySummary {
  return {
    entity_id: entry.id,
    name: show.name(entry),
    area: entry.area ? show.name(entry.area) : null,
    state: show.state(entry),
    unit: show.unit(entry),
    guarded: waysIn(entry.id).length > 0,
  };
}

function rowOf(show: Presenter, entry: Entry, waysIn: WaysIn, withDevice: boolean): Row {
  const device = withDevice ? deviceName(deviceOf(show.view, entry)) : undefined;
  return Object.assign(
    summariseEntity(show, entry, waysIn),
    mainValues(show, entry),
    device && { device: label(device) },
  );
}

async function pageOf(show: Presenter, entries: readonly Entry[], filter: EntityFilter, withDevice: boolean) {
  const { limit = DEFAULT_LIMIT, offset = 0 } = filter;
  if (!Number.isInteger(limit) || !Number.isInteger(offset) || limit < 1 || offset < 0) {
    throw badRequest('invalid', 'limit must be a whole number from 1, and offset one from 0.');
  }
  const entities: Row[] = [];
  let length = 0;
  const page = entries.slice(offset, offset + Math.min(limit, MAX_LIMIT));
  const waysIn = await show.view.waysIn(page.map(({ id }) => id));
  for (const entry of page) {
    const row = rowOf(show, entry, waysIn, withDevice);
    length += JSON.stringify(row).length;
    if (length > MAX_PAGE_LENGTH) break;
    entities.push(row);
  }
  const next = offset + entities.length;
  return { entities, total: entries.length, next_offset: next < entries.length ? next : undefined };
}

export async function listEntities(show: Presenter, filter: EntityFilter): Promise<EntityList> {
  const { view } = show;
  const areas = filter.area?.trim() ? areasIn(view, filter.area) : undefined;
  const { items, exact } = select(show, filter);
  const isAsked = ({ unlisted }: Entry) =>
    !unlisted || filter.include_hidden || (filter.device_class && unlisted === 'diagnostic');
  const unasked = items.filter((entry) => !isAsked(entry) && (!areas || areas.has(entry.area)));
  const waysIn = await view.waysIn(unasked.map(({ id }) => id));
  const isShown = (entry: Entry) => isAsked(entry) || waysIn(entry.id).length > 0;

  const matches: Entry[] = [];
  let hidden = 0;
  let unassigned = 0;
  for (const entry of items) {
    if (areas && !areas.has(entry.area)) unassigned += entry.area || entry.unlisted ? 0 : 1;
    else if (isShown(entry)) matches.push(entry);
    else hidden++;
  }
  if (areas?.has(undefined) && !filter.query)
    matches.sort((one, other) => Number(PLACELESS.test(one.domain)) - Number(PLACELESS.test(other.domain)));
  const withDevice = Boolean(filter.device ?? filter.integration ?? filter.label ?? areas?.has(undefined));
  return {
    ...(await pageOf(show, matches, filter, withDevice)),
    hidden: hidden || undefined,
    unassigned: unassigned || undefined,
    approximate: !exact || undefined,
    note:
      (filter.query && (!exact || items.length === 0) ? whyDisabled(show.directory, filter.query) : undefined) ??
      (items.length === 0 ? explainNone(show, filter) : undefined),
    stale: view.stale || undefined,
  };
}
