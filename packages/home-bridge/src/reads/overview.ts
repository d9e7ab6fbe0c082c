import type { Entry } from './entry';
import { countUnassigned, floorsOf, type RoomSummary, summariseRoom } from './graph';
import { label, type Presenter } from './presenter';
import type { Security } from './security';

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
  readonly time: string;
  readonly time_zone: string;
  readonly stale: boolean;
  readonly units: { readonly temperature: string | undefined; readonly humidity: '%' };
  readonly floors: readonly string[];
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

export function buildOverview(show: Presenter, security: Security, now: number): Overview {
  const { view, clock } = show;
  const areas = [...view.areas.values()];
  const name = (named: { name: string }) => show.name(named);
  const notSecure = [...security.notSecure].slice(0, MAX_BARRIERS).map(([state, ids]) => {
    const shown = label(state);
    return [shown, firstOf(ids, MAX_BARRIERS, String, `: list state=${shown}`)];
  });
  return {
    secure: notSecure.length === 0,
    not_secure: Object.fromEntries(notSecure),
    time: clock.format(now),
    time_zone: clock.zone,
    stale: view.stale,
    units: { temperature: view.config.unit_system.temperature, humidity: '%' },
    floors: firstOf(floorsOf(show), MAX_ROOMS, (floor) => floor.name),
    rooms: areas.slice(0, MAX_ROOMS).map((area) => summariseRoom(show, security, area)),
    more_rooms:
      areas.length > MAX_ROOMS ? firstOf(areas.slice(MAX_ROOMS), MAX_ROOMS, name, ': list by floor') : undefined,
    unassigned: countUnassigned(show),
    attention: attentionOf(show),
    standing_allowances: firstOf(view.allowed, MAX_BARRIERS * 2, String),
    reduced: view.isAdmin ? undefined : REDUCED,
  };
}
