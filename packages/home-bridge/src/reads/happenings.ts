import { guardOf } from '@three-ws/gate';
import { HomeBridgeError } from '../errors';
import { latestOf, readBackwards } from './backwards';
import type { Change } from './changes';
import { contactState, isContact } from './contacts';
import type { Entry } from './entry';
import { causeOf, type LogbookRow, personOf, readLogbook } from './logbook';
import type { Period } from './period';
import type { Presenter } from './presenter';
import { NO_RECORD, untilWritten } from './recorder';

/** What happened in a house or room. */
export interface Happenings {
  /** Newest first. */
  readonly changes: readonly (Change & { readonly entity_id: string; readonly name: string })[];
  /** The `until` that gives the earlier ones, if there may be any. */
  readonly next_until?: string;
  readonly note?: string;
}

const MAX_SHOWN = 30;
/** Past this, to ask for everything and sift it is cheaper than to name each. */
const MAX_NAMED = 1000;
/** These change all day with nobody doing anything. A person stands for their trackers. */
const CHATTER =
  /^(?:sensor|binary_sensor|device_tracker|sun|weather|zone|update|image|calendar|todo|counter|air_quality|geo_location|proximity|conversation|stt|tts|notify|group)$/;
const TELLING_SENSOR = /^(?:door|garage_door|window|opening|lock|smoke|gas|carbon_monoxide|moisture|safety|tamper)$/;
/** Their state is the time at which this last happened. */
const STAMPED: Readonly<Record<string, string>> = {
  scene: 'activated',
  button: 'pressed',
  input_button: 'pressed',
  event: 'fired',
};
const LEFT_OUT = 'Readings and motion are left out: ask for those entities.';

function isTelling({ view }: Presenter, { id, domain, deviceClass = '', record, unlisted }: Entry): boolean {
  if (domain === 'binary_sensor' && TELLING_SENSOR.test(deviceClass)) return unlisted !== 'diagnostic';
  if (CHATTER.test(domain)) return false;
  return !(unlisted || record?.entity_category) || guardOf(view.house, id) !== undefined;
}

/** A restart takes every entity to `unavailable` and back, and a script's end adds nothing to its start. */
function withoutFlicker(rows: readonly LogbookRow[]): LogbookRow[] {
  const last = new Map<unknown, string>();
  return rows.filter(({ entity_id, state = 'unknown' }) => {
    if (state === 'unavailable' || state === 'unknown' || last.get(entity_id) === state) return false;
    last.set(entity_id, state);
    return !(state === 'off' && entity_id?.startsWith('script.'));
  });
}

function shownState(show: Presenter, entry: Entry, state: string): string {
  if (entry.domain === 'script') return 'started';
  if (isContact(entry)) return contactState({ ...entry, live: { ...entry.live, state } });
  return STAMPED[entry.domain] ?? show.state(entry, state);
}

/** The latest changes among these entities, each with its cause. An automation's run shows in what it changed. */
export async function happeningsAmong(
  show: Presenter,
  all: readonly Entry[],
  period: Period,
  mostRows: number,
): Promise<Happenings> {
  const { view, clock } = show;
  const entries = new Map(all.filter((entry) => isTelling(show, entry)).map((entry) => [entry.id, entry]));
  const [latest] = [...entries.values()].sort((a, b) => b.live.changedAt - a.live.changedAt);
  if (!latest) return { changes: [], note: LEFT_OUT };
  await untilWritten(view, latest);

  const ids = entries.size <= MAX_NAMED ? [...entries.keys()] : undefined;
  const told = (rows: readonly LogbookRow[]) => withoutFlicker(rows.filter((row) => entries.has(row.entity_id ?? '')));
  const read = async (window: Period) => {
    const rows = await readLogbook(view, ids, window);
    if (!rows) throw new HomeBridgeError('call_failed', 'This house keeps no logbook. Ask about single entities.');
    return rows;
  };
  const { rows, cutAt } = await readBackwards(period, mostRows, read, (found) => told(found).length > MAX_SHOWN);

  const { rows: shown, cutAt: oldest } = latestOf({ rows: told(rows), cutAt }, MAX_SHOWN);
  const describe = (row: LogbookRow) => {
    const entry = entries.get(row.entity_id ?? '');
    if (!entry) return [];
    const state = shownState(show, entry, row.state ?? '');
    const [by, cause] = [personOf(show, row.context_user_id), causeOf(row)];
    return { at: clock.format(row.at), entity_id: entry.id, name: show.name(entry), state, by, cause };
  };
  return {
    changes: shown.flatMap(describe).reverse(),
    next_until: oldest === undefined ? undefined : clock.format(Math.floor(oldest), { milliseconds: true }),
    note: rows.length === 0 ? `${NO_RECORD} ${LEFT_OUT}` : LEFT_OUT,
  };
}
