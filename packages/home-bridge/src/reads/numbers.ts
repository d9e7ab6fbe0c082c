import type { HouseView } from '../house/view';
import { type Entry, numberOf } from './entry';
import { DAY, HOUR } from './house-clock';
import type { Period } from './period';
import type { Presenter } from './presenter';
import { NO_RECORD, readSamples, type Sample, spanOf, withLatest } from './recorder';

export interface NumberSummary {
  readonly unit?: string;
  /** When the record begins, if that is after the start of the period. */
  readonly from?: string;
  /** For a meter: how much it counted, across resets. */
  readonly used?: number;
  readonly min?: { readonly value: number; readonly at: string };
  readonly max?: { readonly value: number; readonly at: string };
  /** Weighted by time. */
  readonly mean?: number;
  readonly last?: number;
  /** For a long period: a meter's use, or else the mean, on each day or in each month. */
  readonly by_day?: Readonly<Record<string, number>>;
  readonly by_month?: Readonly<Record<string, number>>;
  readonly note?: string;
}

/** A stretch of time with one reading, or one row of Home Assistant's statistics. */
export interface Stretch extends Period {
  readonly min?: number | null;
  readonly max?: number | null;
  readonly mean?: number | null;
  readonly change?: number | null;
}

/** A sensor may report every second, so longer periods are read from statistics, which also outlast the purge. */
const READINGS_SPAN = 3 * HOUR;
/** Five-minute statistics are purged with the readings. Hourly ones are kept. */
const FINE_STATISTICS_SPAN = 2 * DAY;
const MAX_DAYS_SHOWN = 32;

const isMeter = ({ live: { attributes } }: Entry): boolean => /^total/.test(String(attributes.state_class));

export function isNumeric({ domain, live: { attributes, state } }: Entry): boolean {
  if (domain !== 'sensor') return false;
  return Boolean(attributes.unit_of_measurement ?? attributes.state_class) || numberOf(state) !== undefined;
}

const round = (value: number): number => Number(Math.abs(value) < 1 ? value.toPrecision(3) : value.toFixed(2));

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

async function readStretches(view: HouseView, entry: Entry, period: Period): Promise<Stretch[]> {
  const { state_class, last_reset } = entry.live.attributes;
  const readings = async (part: Period) => {
    if (part.start >= part.end) return [];
    const samples = withLatest(await readSamples(view, entry, part), entry, part);
    return stretchesOf(samples, part.end, state_class === 'total_increasing' || Boolean(last_reset));
  };
  const isRecent = Date.now() - period.start <= FINE_STATISTICS_SPAN;
  if (!state_class || (isRecent && period.end - period.start <= READINGS_SPAN)) return readings(period);

  const types = ['min', 'max', 'mean', 'change'];
  const query = { statistic_ids: [entry.id], period: isRecent ? '5minute' : 'hour', types, ...spanOf(period) };
  const answer = await view.query<Record<string, Stretch[]>>({ type: 'recorder/statistics_during_period', ...query });
  const whole = (answer[entry.id] ?? []).filter(({ start, end }) => start >= period.start && end <= period.end);
  const [head, tail] = await Promise.all([
    readings({ start: period.start, end: whole[0]?.start ?? period.end }),
    readings({ start: whole.at(-1)?.end ?? period.end, end: period.end }),
  ]);
  return [...head, ...whole, ...tail];
}

const usedIn = (stretches: readonly Stretch[]): number =>
  round(stretches.reduce((sum, { change }) => sum + (change ?? 0), 0));

function meanOf(stretches: readonly Stretch[]): number {
  let sum = 0;
  let time = 0;
  for (const { start, end, mean } of stretches) {
    const weight = Math.max(end - start, 1);
    sum += (mean ?? 0) * weight;
    time += weight;
  }
  return round(sum / time);
}

function breakdown({ clock }: Presenter, stretches: readonly Stretch[], period: Period, total: typeof meanOf) {
  const days = (period.end - period.start) / DAY;
  if (days <= 2) return {};
  const groups = new Map<string, Stretch[]>();
  let group: Stretch[] = [];
  let dayEnd = 0;
  for (const stretch of stretches) {
    if (stretch.start >= dayEnd) {
      const key = clock.date(stretch.start).slice(0, days > MAX_DAYS_SHOWN ? 7 : 10);
      group = groups.get(key) ?? [];
      groups.set(key, group);
      dayEnd = clock.midnight(stretch.start, 1);
    }
    group.push(stretch);
  }
  const totals = Object.fromEntries([...groups].map(([key, members]) => [key, total(members)]));
  return days > MAX_DAYS_SHOWN ? { by_month: totals } : { by_day: totals };
}

export async function summariseNumbers(show: Presenter, entry: Entry, period: Period): Promise<NumberSummary> {
  const meter = isMeter(entry);
  const all = await readStretches(show.view, entry, period);
  const stretches = all.filter((stretch) => typeof (meter ? stretch.change : stretch.mean) === 'number');
  const [first] = stretches;
  if (!first) return { note: NO_RECORD };
  const common = {
    unit: show.unit(entry),
    from:
      first.start > period.start + Math.min(HOUR, (period.end - period.start) / 20)
        ? show.clock.format(first.start)
        : undefined,
    ...breakdown(show, stretches, period, meter ? usedIn : meanOf),
  };
  if (meter) return { used: usedIn(stretches), ...common };

  const last = stretches.at(-1) ?? first;
  const lowest = stretches.reduce((best, next) => ((next.min ?? Infinity) < (best.min ?? Infinity) ? next : best));
  const highest = stretches.reduce((best, next) => ((next.max ?? -Infinity) > (best.max ?? -Infinity) ? next : best));
  return {
    min: { value: round(lowest.min ?? 0), at: show.clock.format(lowest.start) },
    max: { value: round(highest.max ?? 0), at: show.clock.format(highest.start) },
    mean: meanOf(stretches),
    // A row of statistics does not tell which reading came last.
    last: last.min === last.max ? round(last.mean ?? 0) : undefined,
    ...common,
  };
}
