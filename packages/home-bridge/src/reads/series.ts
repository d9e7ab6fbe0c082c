import type { HouseView } from '../house/view';
import { type Entry, numberOf } from './entry';
import { DAY, HOUR } from './house-clock';
import type { Period } from './period';
import type { Presenter } from './presenter';
import { readSamples, type Sample, spanOf, tooManyRows } from './recorder';

/** A stretch of time with one reading, or one row of Home Assistant's statistics. */
export interface Stretch extends Period {
  readonly min?: number | null;
  readonly max?: number | null;
  readonly mean?: number | null;
  readonly change?: number | null;
}

/** The numbers that a sensor or a statistic gave in a period. */
export interface Series {
  readonly kind: 'meter' | 'level' | 'direction';
  readonly unit?: string;
  readonly stretches: readonly Stretch[];
  /** Why they begin late. */
  readonly note?: string;
}

/** A sensor may report every second, so longer periods are read from statistics, which also outlast the purge. */
const READINGS_SPAN = 3 * HOUR;
/** Five-minute statistics are purged with the readings. Hourly ones are kept. */
const FINE_STATISTICS_SPAN = 2 * DAY;
/** Many integrations give a direction no class. */
const DIRECTION = /wind|bearing|direction|azimuth|heading/i;

export function isNumeric({ domain, live: { attributes, state } }: Entry): boolean {
  if (domain !== 'sensor') return false;
  return Boolean(attributes.unit_of_measurement ?? attributes.state_class) || numberOf(state) !== undefined;
}

export function kindOf({ id, name, deviceClass, live: { attributes } }: Entry): Series['kind'] {
  const { state_class, unit_of_measurement } = attributes;
  if (/^total/.test(String(state_class))) return 'meter';
  if (state_class === 'measurement_angle' || deviceClass === 'wind_direction') return 'direction';
  return unit_of_measurement === '°' && DIRECTION.test(`${id} ${name}`.replace(/window/gi, '')) ? 'direction' : 'level';
}

/** A meter that resets and falls by over a tenth has started again from zero, as Home Assistant reckons it. */
export function stretchesOf(samples: readonly Sample[], end: number, resets: boolean): Stretch[] {
  let previous: number | undefined;
  return samples.flatMap(({ at, state }, index) => {
    const value = numberOf(state);
    if (value === undefined) return [];
    const change = resets && value < 0.9 * (previous ?? 0) ? value : value - (previous ?? value);
    previous = value;
    return { start: at, end: Math.max(samples[index + 1]?.at ?? end, at), min: value, max: value, mean: value, change };
  });
}

/** The rows that begin in a period. */
export async function readStatistics(view: HouseView, id: string, period: Period, step: '5minute' | 'hour') {
  const query = { statistic_ids: [id], period: step, types: ['min', 'max', 'mean', 'change'], ...spanOf(period) };
  return (
    (await view.query<Record<string, Stretch[]>>({ type: 'recorder/statistics_during_period', ...query }))[id] ?? []
  );
}

export async function sensorSeries(show: Presenter, entry: Entry, period: Period, mostRows: number): Promise<Series> {
  const { state_class, last_reset } = entry.live.attributes;
  const kind = kindOf(entry);
  const readings = async (part: Period) => {
    if (part.start >= part.end) return { stretches: [] };
    const { rows, cutAt } = await readSamples(show.view, entry, part, mostRows);
    const stretches = stretchesOf(rows, part.end, state_class === 'total_increasing' || Boolean(last_reset));
    return { stretches, note: cutAt === undefined ? undefined : tooManyRows(mostRows) };
  };
  const common = { kind, unit: show.unit(entry) };
  const isRecent = Date.now() - period.start <= FINE_STATISTICS_SPAN;
  // Under any other state class, Home Assistant's own mean of 350° and 10° is 180°.
  const hasStatistics = kind === 'direction' ? state_class === 'measurement_angle' : Boolean(state_class);
  if (!hasStatistics || (isRecent && period.end - period.start <= READINGS_SPAN)) {
    return { ...common, ...(await readings(period)) };
  }

  const rows = await readStatistics(show.view, entry.id, period, isRecent ? '5minute' : 'hour');
  const whole = rows.filter(({ start, end }) => start >= period.start && end <= period.end);
  const tail = await readings({ start: whole.at(-1)?.end ?? period.start, end: period.end });
  if (tail.note) return { ...common, ...tail };
  const head = await readings({ start: period.start, end: whole[0]?.start ?? period.start });
  return { ...common, note: head.note, stretches: [...head.stretches, ...whole, ...tail.stretches] };
}
