import { setTimeout as delay } from 'node:timers/promises';
import type { Fields } from '@three-ws/gate';
import { HomeBridgeError } from '../errors';
import type { HouseView } from '../house/view';
import type { Entry } from './entry';
import type { Period } from './period';

export interface Sample {
  readonly at: number;
  readonly state: string;
  readonly attributes?: Fields;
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

/** The state at the start of the period, and each change of state in it, as far as they are written down. */
export async function readSamples(view: HouseView, entry: Entry, period: Period): Promise<Sample[]> {
  const { id, domain } = entry;
  // Attributes tell whose code was used on a lock or alarm, and what a thermostat was set to.
  const bare = domain !== 'lock' && domain !== 'alarm_control_panel' && !THERMOSTAT.test(domain);
  const query = { entity_ids: [id], ...spanOf(period), minimal_response: bare, no_attributes: bare };
  const answer = await unlessAbsent(
    view.query<Record<string, Row[]>>({ type: 'history/history_during_period', ...query }),
  );
  if (!answer) throw new HomeBridgeError('call_failed', 'This house keeps no history: its history integration is off.');
  return (answer[id] ?? [])
    .filter(
      (row, index, rows) =>
        row.s !== rows[index - 1]?.s || setpointOf(entry, row.a) !== setpointOf(entry, rows[index - 1]?.a),
    )
    .map((row) => ({ at: row.lu * 1000, state: row.s ?? 'unavailable', attributes: row.a }));
}

function lacksLatest(samples: readonly Sample[], { live }: Entry, { end }: Period): boolean {
  return live.changedAt <= end && live.changedAt > (samples.at(-1)?.at ?? 0) + 1;
}

/** Adds the live state if it is newer than the record. */
export function withLatest(samples: readonly Sample[], entry: Entry, period: Period): readonly Sample[] {
  const { changedAt, state, attributes } = entry.live;
  if (!lacksLatest(samples, entry, period) || samples.at(-1)?.state === state) return samples;
  return [...samples, { at: Math.max(changedAt, period.start), state, attributes }];
}

/** Like `readSamples`, but with the last few seconds too, which the recorder may not have written yet. */
export async function readAllSamples(view: HouseView, entry: Entry, period: Period): Promise<readonly Sample[]> {
  const before = { ...entry };
  const lacksSetpoint = (samples: Sample[]) =>
    samples.length > 0 && setpointOf(entry, samples.at(-1)?.attributes) !== setpointOf(entry, before.live.attributes);
  const isBehind = (samples: Sample[]) =>
    lacksSetpoint(samples) ||
    (Date.now() - before.live.changedAt < UNWRITTEN_FOR &&
      lacksLatest(samples, before, { ...period, end: period.end + UNWRITTEN_FOR }));
  let samples = await readSamples(view, entry, period);
  if (isBehind(samples) && Date.now() - period.end < UNWRITTEN_FOR) {
    // Opening a history stream makes the recorder write what it holds.
    const start_time = new Date(Math.max(before.live.changedAt - 1, Date.now() - UNWRITTEN_FOR)).toISOString();
    await view.firstEvent({ type: 'history/stream', entity_ids: [entry.id], start_time, no_attributes: true });
    for (const wait of WRITE_WAITS) {
      await delay(wait);
      samples = await readSamples(view, entry, period);
      if (!lacksLatest(samples, before, period) && !lacksSetpoint(samples)) break;
    }
  }
  return withLatest(samples, before, period);
}
