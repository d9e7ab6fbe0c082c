import { CalendarDate, type DateDuration, parseDate, startOfMonth, startOfYear } from '@internationalized/date';
import { cleanName } from '@three-ws/names';
import { badRequest } from '../errors';
import { DAY, HOUR, type HouseClock } from './house-clock';

export interface Period {
  readonly start: number;
  readonly end: number;
}

/** Enough for "last year" on the last day of this one. */
const MAX_DAYS = 732;
const MAX_LENGTH = 60;

const EXACT_UNITS: readonly (readonly [RegExp, number])[] = [
  [/^(?:s|secs?|seconds?)$/, 1000],
  [/^(?:m|mins?|minutes?)$/, 60_000],
  [/^(?:h|hrs?|hours?)$/, HOUR],
  [/^(?:d|days?)$/, DAY],
  [/^(?:w|wks?|weeks?)$/, 7 * DAY],
];
const WEEKDAYS = ['monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday', 'sunday'];
const MONTHS = 'january february march april may june july august september october november december'.split(' ');

const AGO = /^(?:last |past |now ?- ?|-|pt(?=\d)|p(?=\d+[dwy]))?(\d+(?:\.\d+)?|an? )? ?([a-z]+)(?: ago)?$/;
const MOMENT = /^(?:(.+?)(?:t|,? at |,? ))?(\d\d?):(\d\d)(?::(\d\d)(\.\d+)?)? ?(z|[+-]\d\d:?\d\d)?$/;

/** Whole days of the house's calendar. */
interface Days {
  readonly first: CalendarDate;
  readonly length: DateDuration;
}

const oneDay = (first: CalendarDate): Days => ({ first, length: { days: 1 } });
const sinceMonday = (date: CalendarDate): number => (new Date(date.toString()).getUTCDay() + 6) % 7;
const indexIn = (names: readonly string[], text: string): number =>
  text.length < 3 ? -1 : names.findIndex((name) => name.startsWith(text));

/** Such as `2027-01-02`, `2027-01` or `2027`. */
function numberedDays(text: string): Days | undefined {
  const [, year, month, day] = /^(\d{4})(?:-(\d\d)(?:-(\d\d))?)?$/.exec(text) ?? [];
  if (!year) return undefined;
  const first = new CalendarDate(Number(year), Number(month ?? 1), Number(day ?? 1));
  // The constructor takes 30 February for the 28th.
  if (!first.toString().startsWith(text)) return undefined;
  return { first, length: day ? { days: 1 } : month ? { months: 1 } : { years: 1 } };
}

/** Such as `yesterday`, `last month`, `friday` or `march 2026`. A bare name is the latest that has begun. */
function namedDays(text: string, today: CalendarDate): Days | undefined {
  if (text === 'today' || text === 'yesterday') return oneDay(today.subtract({ days: text === 'today' ? 0 : 1 }));
  const [, which, name = '', year] = /^(?:(this|last|previous) )?([a-z]+)(?: (\d{4}))?$/.exec(text) ?? [];
  const isLast = which !== undefined && which !== 'this';
  const month = indexIn(MONTHS, name) + 1;
  if (month > 0) {
    const isAhead = month > today.month || (isLast && month === today.month);
    return { first: new CalendarDate(Number(year ?? today.year - Number(isAhead)), month, 1), length: { months: 1 } };
  }
  if (year) return undefined;
  const weekday = indexIn(WEEKDAYS, name);
  if (weekday >= 0) return oneDay(today.subtract({ days: (sinceMonday(today) - weekday + 7) % 7 || (isLast ? 7 : 0) }));

  const current = new Map<string, Days>([
    ['week', { first: today.subtract({ days: sinceMonday(today) }), length: { weeks: 1 } }],
    ['month', { first: startOfMonth(today), length: { months: 1 } }],
    ['year', { first: startOfYear(today), length: { years: 1 } }],
  ]).get(name);
  if (!current || !which) return undefined;
  return isLast ? { ...current, first: current.first.subtract(current.length) } : current;
}

/** Empty for text that is too long to be a time. */
function tidied(text: string): string {
  const typed = text.trim().toLowerCase().replace(/\s+/g, ' ');
  return typed.length > MAX_LENGTH ? '' : typed;
}

/** Reads times as people write them, on one house's clock at one moment. */
class TimeReader {
  readonly #clock: HouseClock;
  readonly #now: number;
  readonly #today: CalendarDate;

  constructor(clock: HouseClock, now: number) {
    this.#clock = clock;
    this.#now = now;
    this.#today = parseDate(clock.date(now));
  }

  /** A day, week, month or year stands for its start as `since`, and is included whole as `until`. */
  read(text: string, edge: 'since' | 'until'): number {
    const instant = this.#instant(tidied(text), edge);
    if (instant !== undefined && instant > 0) return instant;
    const forms = `24h, 7d, yesterday, friday, last month, ${this.#today} or ${this.#clock.format(this.#now).slice(0, 16)}`;
    throw badRequest('invalid', `${edge} "${cleanName(text)}" is not a time. Write it like ${forms}.`);
  }

  /** "Last month" by itself asks about that month. "Friday" by itself asks what has happened since. */
  isSpan(text: string): boolean {
    const days = this.#days(tidied(text));
    return days !== undefined && days.length.days === undefined;
  }

  #instant(text: string, edge: 'since' | 'until'): number | undefined {
    if (text === 'now') return this.#now;
    const days = this.#days(text);
    if (!days) return this.#moment(text) ?? this.#ago(text);
    return this.#clock.fromWall(Date.parse(String(edge === 'since' ? days.first : days.first.add(days.length))));
  }

  #days(text: string): Days | undefined {
    return numberedDays(text) ?? namedDays(text, this.#today);
  }

  #moment(text: string): number | undefined {
    const [, day = 'today', hours, minutes, seconds = '00', fraction = '', offset] = MOMENT.exec(text) ?? [];
    const days = hours === undefined ? undefined : this.#days(day);
    if (days?.length.days !== 1) return undefined;
    const stamp = `${days.first}T${hours?.padStart(2, '0')}:${minutes}:${seconds}${fraction}`;
    const instant = Date.parse(stamp + (offset?.toUpperCase() ?? 'Z'));
    if (Number.isNaN(instant)) return undefined;
    return offset ? instant : this.#clock.fromWall(instant);
  }

  #ago(text: string): number | undefined {
    const [, written = '', unit = ''] = AGO.exec(text) ?? [];
    const count = /\d/.test(written) ? Number(written) : 1;
    const length = EXACT_UNITS.find(([names]) => names.test(unit))?.[1];
    if (length) return Math.round(this.#now - count * length);

    const months = /^(?:mo|months?)$/.test(unit) ? count : /^(?:y|yrs?|years?)$/.test(unit) ? count * 12 : undefined;
    if (months === undefined || !Number.isInteger(months) || months > MAX_DAYS) return undefined;
    const time = this.#clock.format(this.#now, { milliseconds: true }).slice(10, -6);
    return this.#clock.fromWall(Date.parse(`${this.#today.subtract({ months })}${time}Z`));
  }
}

/** Reads a period as people write it. A time without an offset is the house's. The default is the last 24 hours. */
export function parsePeriod(asked: { since?: string; until?: string }, clock: HouseClock, now: number): Period {
  const times = new TimeReader(clock, now);
  const until = asked.until || (asked.since && times.isSpan(asked.since) ? asked.since : 'now');
  const end = Math.min(times.read(until, 'until'), now);
  const start = asked.since ? times.read(asked.since, 'since') : end - DAY;
  if (start >= end) {
    const order = `${clock.format(start)} is not before ${clock.format(end)}`;
    throw badRequest('invalid', `since must be before until, and in the past: ${order}.`);
  }
  if (end - start > MAX_DAYS * DAY) throw badRequest('invalid', 'A period spans at most two years.');
  return { start, end };
}
