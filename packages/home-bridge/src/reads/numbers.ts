import { DAY, HOUR, type HouseClock } from './house-clock';
import type { Period } from './period';
import { NO_RECORD } from './recorder';
import type { Series, Stretch } from './series';

export interface NumberSummary {
  readonly unit?: string;
  /** When the record begins, if that is after the start of the period. */
  readonly from?: string;
  /** When it ends, if that is well before the end of the period, as with a supplier's figures. */
  readonly to?: string;
  /** For a meter: how much it counted, across resets. */
  readonly used?: number;
  readonly min?: { readonly value: number; readonly at: string };
  readonly max?: { readonly value: number; readonly at: string };
  /** Weighted by time. For a direction it is taken round the circle, and there are no extremes. */
  readonly mean?: number;
  readonly last?: number;
  /** For a long period: a meter's use, or else the mean, on each day or in each month. */
  readonly by_day?: Readonly<Record<string, number | undefined>>;
  readonly by_month?: Readonly<Record<string, number | undefined>>;
  readonly note?: string;
}

const MAX_DAYS_SHOWN = 32;
/** An hour's statistics are made once it is over. */
const USUAL_LAG = 3 * HOUR;
const RADIANS = Math.PI / 180;

type Total = (stretches: readonly Stretch[]) => number | undefined;

const round = (value: number): number => Number(Math.abs(value) < 1 ? value.toPrecision(3) : value.toFixed(2));

const usedIn = (stretches: readonly Stretch[]): number =>
  round(stretches.reduce((sum, { change }) => sum + (change ?? 0), 0));

function average(stretches: readonly Stretch[], of: (mean: number) => number): number {
  let sum = 0;
  let time = 0;
  for (const { start, end, mean } of stretches) {
    const weight = Math.max(end - start, 1);
    sum += of(mean ?? 0) * weight;
    time += weight;
  }
  return sum / time;
}

/** Winds from 350° and 10° blow from 0°. Those that cancel out have no mean. */
function meanDirection(stretches: readonly Stretch[]): number | undefined {
  const east = average(stretches, (degrees) => Math.sin(degrees * RADIANS));
  const north = average(stretches, (degrees) => Math.cos(degrees * RADIANS));
  if (Math.hypot(east, north) < 1e-6) return undefined;
  return (Math.round((Math.atan2(east, north) / RADIANS + 360) * 10) % 3600) / 10;
}

const TOTALS = {
  meter: usedIn,
  level: (stretches) => round(average(stretches, (mean) => mean)),
  direction: meanDirection,
} satisfies Record<Series['kind'], Total>;

function breakdown(clock: HouseClock, stretches: readonly Stretch[], period: Period, total: Total) {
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

/** Imported statistics may have a mean and no extremes. */
function extreme(clock: HouseClock, stretches: readonly Stretch[], which: 'min' | 'max') {
  let best: { value: number; at: number } | undefined;
  for (const { [which]: value, start: at } of stretches) {
    if (typeof value !== 'number') continue;
    if (!best || (which === 'min' ? value < best.value : value > best.value)) best = { value, at };
  }
  return best && { value: round(best.value), at: clock.format(best.at) };
}

export function summariseNumbers(
  clock: HouseClock,
  { kind, unit, note, ...series }: Series,
  period: Period,
): NumberSummary {
  const stretches = series.stretches.filter(
    ({ change, mean }) => typeof (kind === 'meter' ? change : mean) === 'number',
  );
  const [first] = stretches;
  const last = stretches.at(-1);
  if (!first || !last) return { note: NO_RECORD };
  const beginsLate = first.start > period.start + Math.min(HOUR, (period.end - period.start) / 20);
  const common = {
    unit,
    from: note || beginsLate ? clock.format(first.start) : undefined,
    to: last.end < period.end - USUAL_LAG ? clock.format(last.end) : undefined,
    ...breakdown(clock, stretches, period, TOTALS[kind]),
    note,
  };
  if (kind === 'meter') return { used: usedIn(stretches), ...common };
  return {
    ...(kind === 'level' && { min: extreme(clock, stretches, 'min'), max: extreme(clock, stretches, 'max') }),
    mean: TOTALS[kind](stretches),
    // A row of statistics does not tell which reading came last.
    last: typeof last.min === 'number' && last.min === last.max ? round(last.min) : undefined,
    ...common,
  };
}
