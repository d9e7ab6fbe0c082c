import { cleanName } from '@three-ws/names';
import { badRequest } from '../errors';
import { DAY, HOUR, type HouseClock } from './house-clock';

export interface Period {
  readonly start: number;
  readonly end: number;
}

const MAX_DAYS = 366;
const UNITS: readonly (readonly [RegExp, number])[] = [
  [/^(?:s|secs?|seconds?)$/, 1000],
  [/^(?:m|mins?|minutes?)$/, 60_000],
  [/^(?:h|hrs?|hours?)$/, HOUR],
  [/^(?:d|days?)$/, DAY],
  [/^(?:w|weeks?)$/, 7 * DAY],
  [/^(?:mo|months?)$/, 30 * DAY],
  [/^(?:y|years?)$/, 365 * DAY],
];
const AGO = /^(?:last |past |now ?- ?|-|pt(?=\d)|p(?=\d+[dwy]))?(\d+(?:\.\d+)?)? ?([a-z]+)(?: ago)?$/;
const MOMENT = /^(\d{4}-\d\d-\d\d|today|yesterday)?[t ]?(?:(\d\d?):(\d\d)(?::(\d\d)(\.\d+)?)?)? ?(z|[+-]\d\d:?\d\d)?$/;

function parseAgo(text: string, now: number): number | undefined {
  const [, count, unit = ''] = AGO.exec(text) ?? [];
  const length = UNITS.find(([names]) => names.test(unit))?.[1];
  return length && now - Number(count ?? 1) * length;
}

function parseCurrent(text: string, clock: HouseClock, now: number): number | undefined {
  const today = clock.date(now);
  const sinceMonday = (new Date(today).getUTCDay() + 6) % 7;
  if (text === 'this week') return clock.midnight(now, -sinceMonday);
  if (text === 'this month') return clock.fromWall(Date.parse(today.slice(0, 7)));
  if (text === 'this year') return clock.fromWall(Date.parse(today.slice(0, 4)));
  return text === 'now' ? now : undefined;
}

function parseMoment(text: string, edge: 'since' | 'until', clock: HouseClock, now: number): number | undefined {
  const [, day, hours, minutes = '00', seconds = '00', fraction = '', offset] = MOMENT.exec(text) ?? [];
  if (!day && !hours) return undefined;
  const date = day && /^\d/.test(day) ? day : clock.date(clock.midnight(now, day === 'yesterday' ? -1 : 0));
  const stamp = `${date}T${(hours ?? '0').padStart(2, '0')}:${minutes}:${seconds}${fraction}`;
  // Date.parse rolls 30 February over into March.
  if (Number.isNaN(Date.parse(`${stamp}Z`)) || !new Date(date).toISOString().startsWith(date)) return undefined;
  // A bare day as the end of a period includes that day.
  const rest = !hours && edge === 'until' ? DAY : 0;
  return offset ? Date.parse(stamp + offset.toUpperCase()) + rest : clock.fromWall(Date.parse(`${stamp}Z`) + rest);
}

function parseTime(text: string, edge: 'since' | 'until', clock: HouseClock, now: number): number {
  const typed = text.trim().toLowerCase().replace(/\s+/g, ' ');
  const instant = parseCurrent(typed, clock, now) ?? parseMoment(typed, edge, clock, now) ?? parseAgo(typed, now);
  if (instant !== undefined && instant > 0) return instant;
  const forms = `24h, 7d, today, yesterday, this week, ${clock.date(now)} or ${clock.format(now).slice(0, 16)}`;
  throw badRequest('invalid', `${edge} "${cleanName(text)}" is not a time. Write it like ${forms}.`);
}

/** Reads a period as people write it. A time without an offset is the house's. The default is the last 24 hours. */
export function parsePeriod(asked: { since?: string; until?: string }, clock: HouseClock, now: number): Period {
  const end = Math.min(asked.until ? parseTime(asked.until, 'until', clock, now) : now, now);
  const start = asked.since ? parseTime(asked.since, 'since', clock, now) : end - DAY;
  if (start >= end) {
    const times = `${clock.format(start)} is not before ${clock.format(end)}`;
    throw badRequest('invalid', `since must be before until, and in the past: ${times}.`);
  }
  if (end - start > MAX_DAYS * DAY) throw badRequest('invalid', `A period spans at most ${MAX_DAYS} days.`);
  return { start, end };
}
