import { setTimeout as delay } from 'node:timers/promises';
import type { Fields } from '@three-ws/gate';
import { HomeBridgeError } from '../errors';
import type { HouseView } from '../house/view';
import { type Rows, readBackwards } from './backwards';
import { type Entry, textOf } from './entry';
import type { Period } from './period';

export interface Sample {
  readonly at: number;
  readonly state: string;
  /** A thermostat's target temperature, or its range. */
  readonly setpoint?: string;
  /** Whose code was used on a lock or alarm. */
  readonly keypad?: string;
}

/** A row of `history/history_during_period`. Times are in seconds. */
interface Row {
  /** Null from when the entity was removed. */
  readonly s: string | null;
  readonly lu: number;
  readonly a?: Fields;
}

/** The recorder writes every five seconds unless its owner chose otherwise. */
const UNWRITTEN_FOR = 60_000;
const WRITE_WAITS = [20, 50, 100, 200, 400, 800];

const THERMOSTAT = /^(?:climate|water_heater)$/;

export const NO_RECORD = 'Nothing is on record for this period. Home Assistant keeps ten days by default.';

export const tooManyRows = (most: number): string =>
  `Only the latest ${most} records were read, which begin at "from". Give that as until for earlier ones.`;

export const spanOf = ({ start, end }: Period) => ({
  start_time: new Date(start).toISOString(),
  end_time: new Date(end).toISOString(),
});

/** For parts of Home Assistant that an owner may have left out. */
export async function unlessAbsent<Result>(asking: Promise<Result>): Promise<Result | undefined> {
  try {
    return await asking;
  } catch (error) {
    if (error instanceof HomeBridgeError && error.reason === 'unknown_command') return undefined;
    throw error;
  }
}

/** A thermostat's target temperature, or its range. */
export function setpointOf({ domain }: Entry, attributes: Fields | undefined): string | undefined {
  if (!attributes || !THERMOSTAT.test(domain)) return undefined;
  const targets = [attributes.temperature, attributes.target_temp_low, attributes.target_temp_high];
  return targets.filter((target) => typeof target === 'number').join(' to ') || undefined;
}

function sampleOf(entry: Entry, at: number, state: string, attributes: Fields | undefined): Sample {
  if (!attributes) return { at, state };
  return { at, state, setpoint: setpointOf(entry, attributes), keypad: textOf(attributes.changed_by) };
}

/** The state at the start of a window, and each row in it, as far as they are written down. */
async function readWindow(view: HouseView, entry: Entry, window: Period): Promise<Sample[]> {
  const { id, domain } = entry;
  const bare = domain !== 'lock' && domain !== 'alarm_control_panel' && !THERMOSTAT.test(domain);
  const query = { entity_ids: [id], ...spanOf(window), minimal_response: bare, no_attributes: bare };
  const answer = await unlessAbsent(
    view.query<Record<string, Row[]>>({ type: 'history/history_during_period', ...query }),
  );
  if (!answer) throw new HomeBridgeError('call_failed', 'This house keeps no history: its history integration is off.');
  // To the microsecond, so that the row for the start of the window falls exactly on it.
  return (answer[id] ?? []).map(({ lu, s, a }) => sampleOf(entry, Math.round(lu * 1e6) / 1000, s ?? 'unavailable', a));
}

function lacksLatest(samples: readonly Sample[], { live }: Entry, end: number): boolean {
  return live.changedAt <= end && live.changedAt > (samples.at(-1)?.at ?? 0) + 1;
}

/** Like `readWindow`, but with the last few seconds too, which the recorder may not have written yet. */
export async function readWritten(view: HouseView, entry: Entry, window: Period): Promise<Sample[]> {
  const { changedAt, attributes } = entry.live;
  const lacksSetpoint = (samples: Sample[]) =>
    samples.length > 0 && samples.at(-1)?.setpoint !== setpointOf(entry, attributes);
  let samples = await readWindow(view, entry, window);
  const isBehind =
    lacksSetpoint(samples) ||
    (Date.now() - changedAt < UNWRITTEN_FOR && lacksLatest(samples, entry, window.end + UNWRITTEN_FOR));
  if (!isBehind || Date.now() - window.end >= UNWRITTEN_FOR) return samples;

  // Opening a history stream makes the recorder write what it holds.
  const start_time = new Date(Math.max(changedAt - 1, Date.now() - UNWRITTEN_FOR)).toISOString();
  await view.firstEvent({ type: 'history/stream', entity_ids: [entry.id], start_time, no_attributes: true });
  for (const wait of WRITE_WAITS) {
    await delay(wait);
    samples = await readWindow(view, entry, window);
    if (!lacksLatest(samples, entry, window.end) && !lacksSetpoint(samples)) break;
  }
  return samples;
}

/** Has the recorder write what it holds, if this entity changed a moment ago. */
export async function untilWritten(view: HouseView, entry: Entry): Promise<void> {
  const { changedAt } = entry.live;
  const window = { start: Math.floor(changedAt) - 1, end: Math.max(Date.now(), changedAt) + 1 };
  if (Date.now() - changedAt < UNWRITTEN_FOR) await readWritten(view, { ...entry }, window);
}

/**
 * The state at the start of the period and each change in it, the live state included, from its `most` latest rows.
 * `read` may be `readWritten`, where the changes of a moment ago matter.
 */
export async function readSamples(
  view: HouseView,
  current: Entry,
  period: Period,
  most: number,
  read = readWindow,
): Promise<Rows<Sample>> {
  // The entry follows the house, and the record is compared with what was live when it was asked for.
  const entry = { ...current };
  const { rows, cutAt } = await readBackwards(period, most, (window) => read(view, entry, window));
  const { changedAt, state, attributes } = entry.live;
  const samples = rows.filter(
    (row, at) => row.state !== rows[at - 1]?.state || row.setpoint !== rows[at - 1]?.setpoint,
  );
  if (lacksLatest(samples, entry, period.end) && samples.at(-1)?.state !== state) {
    samples.push(sampleOf(entry, Math.max(changedAt, period.start), state, attributes));
  }
  return { rows: samples, cutAt };
}
