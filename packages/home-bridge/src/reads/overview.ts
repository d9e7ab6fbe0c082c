import { guardOf } from '@three-ws/gate';
import type { HouseView } from '../house/view';
import type { Entry } from './entry';
import { countUnassigned, floorsOf, type RoomSummary, summariseRoom } from './graph';
import { label, type Presenter } from './presenter';
import { describeLeftOut, type LeftOut, type Security } from './security';

export interface Attention {
  readonly alerts?: readonly string[];
  readonly unavailable?: readonly string[];
  /** Each id, with its level if it reports one. */
  readonly low_battery?: readonly string[];
  readonly updates?: number;
}

/** A list that is cut short ends with how many are left, and how to get them. */
export interface Overview {
  readonly secure: boolean;
  /** Entity ids by their state, such as `unlocked`, `open`, `disarmed` or `unavailable`. */
  readonly not_secure: Readonly<Record<string, readonly string[]>>;
  readonly left_out?: LeftOut;
  readonly time: string;
  readonly time_zone: string;
  readonly stale: boolean;
  readonly units: { readonly temperature: string | undefined; readonly humidity: '%' };
  readonly floors: readonly string[];
  /** When they would not all fit, they leave out humidity, and `security` unless it is false. */
  readonly rooms: readonly RoomSummary[];
  /** The names of the rooms that did not fit. */
  readonly more_rooms?: readonly string[];
  readonly unassigned: number;
  readonly attention: Attention;
  readonly standing_allowances: readonly string[];
  /** What this token cannot do. */
  readonly reduced?: string;
}

const MAX_ROOMS = 60;
const FEWEST_ROOMS = 12;
/** About 2,000 tokens. */
const MAX_BYTES = 6600;
const MAX_IDS = 8;
const MAX_BARRIERS = 20;
const REDUCED =
  "This token is not an administrator's, so definitions cannot be read. Many helpers, scripts and automations need a person, and an opening that a light or blind sets off through a template goes unseen. An administrator's token is safer.";

function firstOf<Item>(
  items: ReadonlySet<Item> | readonly Item[],
  limit: number,
  show: (item: Item) => string,
  rest = '',
): string[] {
  const shown: string[] = [];
  for (const item of items) {
    if (shown.length === limit)
      return [...shown, `+${('size' in items ? items.size : items.length) - limit} more${rest}`];
    shown.push(show(item));
  }
  return shown;
}

function attentionOf(show: Presenter): Attention {
  const { alerts, unavailable, lowBattery, updates } = show.directory.rollups;
  const idOf = (entry: Entry) => entry.id;
  const withLevel = (entry: Entry) => (entry.domain === 'sensor' ? `${entry.id} ${show.state(entry)}%` : entry.id);
  const some = (entries: ReadonlySet<Entry>, describe: (entry: Entry) => string, filter: string) =>
    entries.size === 0 ? undefined : firstOf(entries, MAX_IDS, describe, `: list ${filter}`);
  return {
    alerts: some(alerts, idOf, 'domain=binary_sensor state=on'),
    unavailable: some(unavailable, idOf, 'state=unavailable'),
    low_battery: some(lowBattery, withLevel, 'device_class=battery'),
    updates: updates.size || undefined,
  };
}

const bytesOf = (value: unknown): number => Buffer.byteLength(JSON.stringify(value));

function brief({ climate, security, ...room }: RoomSummary): RoomSummary {
  const temperature = climate?.temperature;
  return {
    ...room,
    climate: temperature === undefined ? undefined : { temperature },
    security: security?.secure ? undefined : security,
  };
}

/** The rooms take the space that the rest leaves: in full, else in brief, and the last ones by name alone. */
function withRooms(show: Presenter, security: Security, rest: Overview): Overview {
  const areas = [...show.view.areas.values()];
  const full = areas.slice(0, MAX_ROOMS).map((area) => summariseRoom(show, security, area));
  const showing = (rooms: readonly RoomSummary[]): Overview => {
    const others = firstOf(areas.slice(rooms.length), MAX_ROOMS, (area) => show.name(area), ': list by floor');
    return { ...rest, rooms, more_rooms: others.length > 0 ? others : undefined };
  };
  let overview = showing(full);
  if (bytesOf(overview) <= MAX_BYTES) return overview;
  overview = showing(full.map(brief));
  for (let over = bytesOf(overview) - MAX_BYTES; over > 0 && overview.rooms.length > FEWEST_ROOMS; ) {
    const rooms = [...overview.rooms];
    while (over > 0 && rooms.length > FEWEST_ROOMS) over -= bytesOf(rooms.pop());
    overview = showing(rooms);
    over = bytesOf(overview) - MAX_BYTES;
  }
  return overview;
}

/** A review can leave many harmless entries, which must not push an allowed door out of sight. */
function waysInFirst({ allowed, guarded, house }: HouseView): string[] {
  const rank = (entry: string) => (guarded.has(entry) || guardOf(house, entry) ? 0 : 1);
  return [...allowed].sort((a, b) => rank(a) - rank(b));
}

export function buildOverview(show: Presenter, security: Security, now: number): Overview {
  const { view, clock } = show;
  const notSecure = [...security.notSecure].slice(0, MAX_BARRIERS).map(([state, ids]) => {
    const shown = label(state);
    return [shown, firstOf(ids, MAX_BARRIERS, String, `: list state=${shown}`)];
  });
  return withRooms(show, security, {
    secure: notSecure.length === 0,
    not_secure: Object.fromEntries(notSecure),
    left_out: describeLeftOut(security),
    time: clock.format(now),
    time_zone: clock.zone,
    stale: view.stale,
    units: { temperature: view.config.unit_system.temperature, humidity: '%' },
    floors: firstOf(floorsOf(show), MAX_ROOMS, (floor) => floor.name),
    rooms: [],
    more_rooms: undefined,
    unassigned: countUnassigned(show),
    attention: attentionOf(show),
    standing_allowances: firstOf(waysInFirst(view), MAX_BARRIERS * 2, String),
    reduced: view.isAdmin ? undefined : REDUCED,
  });
}
