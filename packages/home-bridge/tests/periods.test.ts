import { fromAbsolute, parseDateTime } from '@internationalized/date';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { seeded } from '../../../scripts/seeded.mjs';
import { HomeBridgeError } from '../src';
import { latestOf, readBackwards } from '../src/reads/backwards';
import { DAY, HouseClock } from '../src/reads/house-clock';
import { parsePeriod } from '../src/reads/period';
import { stretchesOf } from '../src/reads/series';

const paris = new HouseClock('Europe/Paris');
const now = Date.parse('2026-10-26T12:00:00+01:00');

it.each([
  [{}, '2026-10-25T12:00:00+01:00', '2026-10-26T12:00:00+01:00'],
  [{ since: ' 90 Minutes ago' }, '2026-10-26T10:30:00+01:00', '2026-10-26T12:00:00+01:00'],
  [{ since: '7d', until: '24h' }, '2026-10-19T13:00:00+02:00', '2026-10-25T12:00:00+01:00'],
  [{ since: 'this month', until: 'last week' }, '2026-10-01T00:00:00+02:00', '2026-10-26T00:00:00+01:00'],
  [{ since: 'Last Month' }, '2026-09-01T00:00:00+02:00', '2026-10-01T00:00:00+02:00'],
  [{ since: 'last month', until: 'now' }, '2026-09-01T00:00:00+02:00', '2026-10-26T12:00:00+01:00'],
  [{ since: 'march' }, '2026-03-01T00:00:00+01:00', '2026-04-01T00:00:00+02:00'],
  [{ since: 'this month' }, '2026-10-01T00:00:00+02:00', '2026-10-26T12:00:00+01:00'],
  [{ since: 'friday' }, '2026-10-23T00:00:00+02:00', '2026-10-26T12:00:00+01:00'],
  [{ since: 'last month', until: 'last month' }, '2026-09-01T00:00:00+02:00', '2026-10-01T00:00:00+02:00'],
  [{ since: 'last week', until: 'this week' }, '2026-10-19T00:00:00+02:00', '2026-10-26T12:00:00+01:00'],
  [{ since: 'last year' }, '2025-01-01T00:00:00+01:00', '2026-01-01T00:00:00+01:00'],
  [{ since: 'past month', until: 'an hour ago' }, '2026-09-26T12:00:00+02:00', '2026-10-26T11:00:00+01:00'],
  [{ since: 'last 8 months', until: 'last hour' }, '2026-02-26T12:00:00+01:00', '2026-10-26T11:00:00+01:00'],
  [{ since: 'december', until: 'Feb 2026' }, '2025-12-01T00:00:00+01:00', '2026-03-01T00:00:00+01:00'],
  [{ since: '2025', until: '2026-02' }, '2025-01-01T00:00:00+01:00', '2026-03-01T00:00:00+01:00'],
  [{ since: 'last monday', until: 'Friday at 18:30' }, '2026-10-19T00:00:00+02:00', '2026-10-23T18:30:00+02:00'],
  [{ since: 'P1D', until: 'PT30M' }, '2026-10-25T12:00:00+01:00', '2026-10-26T11:30:00+01:00'],
  [{ since: 'today', until: 'today' }, '2026-10-26T00:00:00+01:00', '2026-10-26T12:00:00+01:00'],
  [{ since: 'yesterday', until: 'yesterday' }, '2026-10-25T00:00:00+02:00', '2026-10-26T00:00:00+01:00'],
  [{ since: 'yesterday 22:00', until: '7:30' }, '2026-10-25T22:00:00+01:00', '2026-10-26T07:30:00+01:00'],
  [{ since: '2026-08-07T04:00:00', until: '2026-08-07' }, '2026-08-07T04:00:00+02:00', '2026-08-08T00:00:00+02:00'],
  [
    { since: '2026-08-07T04:00:00Z', until: '2026-08-07 04:00-05:00' },
    '2026-08-07T06:00:00+02:00',
    '2026-08-07T11:00:00+02:00',
  ],
  [{ since: '2026-03-29T02:30', until: '2026-10-25T02:30' }, '2026-03-29T03:30:00+02:00', '2026-10-25T02:30:00+02:00'],
])("reads %j in the house's zone", (asked, since, until) => {
  const { start, end } = parsePeriod(asked, paris, now);
  expect([paris.format(start), paris.format(end)]).toEqual([since, until]);
});

it.each([
  'soon',
  '2026-02-30',
  '2026-10-26T25:00',
  '03/04/2026',
  '24',
  '2030-01-01',
  '3y',
  '2026-13',
  '0000',
  'last month 10:00',
  'next week',
  '999999999999d',
])('rejects since %s', (since) =>
  expect(() => parsePeriod({ since }, paris, now)).toThrow(expect.objectContaining({ reason: 'invalid' })),
);

it.each([
  ['UTC', '2026-10-26T11:00:00+00:00'],
  ['Asia/Kathmandu', '2026-10-26T16:45:00+05:45'],
  ['America/St_Johns', '2026-10-26T08:30:00-02:30'],
])('tells the time in %s', (zone, time) => expect(new HouseClock(zone).format(now)).toBe(time));

it('counts a meter across a gap and a reset', () => {
  const samples = ['10', '12', 'unavailable', '15', '1', '2'].map((state, at) => ({ at, state }));
  expect(stretchesOf(samples, 6, true).map(({ change }) => change)).toEqual([0, 2, 3, 1, 1]);
});

describe('in any zone, at any time', () => {
  const runs = seeded(1, 300);
  const zones = ['UTC', 'Europe/Paris', 'America/Santiago', 'America/Havana', 'Australia/Lord_Howe', 'Asia/Kathmandu'];
  const clock = fc.constantFrom(...zones.map((zone) => new HouseClock(zone)));
  const instant = fc
    .noBias(fc.integer({ min: Date.UTC(2020, 0) / 1000, max: Date.UTC(2035, 0) / 1000 }))
    .map((s) => s * 1000);

  it('any text gives a period in the past, or a clear error', () => {
    const words =
      'last this past ago now today yesterday week month year may fri at T Z - + : . P PT h d mo 0 7 24 99 2026 2026-02 2026-02-29 10:00 +01:00';
    const part = fc.oneof(
      fc.constantFrom(...words.split(' '), ' ', ' ', ' '),
      fc.string({ unit: 'binary', maxLength: 2 }),
    );
    const text = fc.option(
      fc.array(part, { maxLength: 6 }).map((parts) => parts.join('')),
      { nil: undefined },
    );
    const isSound = (since, until, clock, now) => {
      try {
        const { start, end } = parsePeriod({ since, until }, clock, now);
        return start > 0 && start < end && end <= now && end - start <= 732 * DAY;
      } catch (error) {
        return error.reason === 'invalid';
      }
    };
    fc.assert(fc.property(text, text, clock, instant, isSound), runs);
  });

  it('a time that was shown reads back as itself, and one with no offset as another library reads it', () => {
    const readsBack = (clock, start) => {
      const read = (since) => parsePeriod({ since }, clock, start + DAY).start;
      const shown = clock.format(start);
      expect(read(shown)).toBe(start);
      expect(read(shown.slice(0, 19))).toBe(parseDateTime(shown.slice(0, 19)).toDate(clock.zone).getTime());
    };
    fc.assert(fc.property(clock, instant, readsBack), runs);
  });

  it('the last week, month or year is one whole, and ends as this one begins', () => {
    const isWhole = (unit, clock, now) => {
      const last = parsePeriod({ since: `last ${unit}`, until: `last ${unit}` }, clock, now);
      expect(last.end).toBe(parsePeriod({ since: `this ${unit}` }, clock, now + 1).start);
      const [first, next] = [last.start, last.end].map((edge) => fromAbsolute(edge, clock.zone));
      expect(String(first.add({ [`${unit}s`]: 1 })).slice(0, 10)).toBe(String(next).slice(0, 10));
      expect(clock.date(last.start - 1)).not.toBe(clock.date(last.start));
    };
    fc.assert(fc.property(fc.constantFrom('week', 'month', 'year'), clock, instant, isWhole), runs);
  });

  it('reading backwards gives the latest rows once each, even where answers are too large', async () => {
    const times = fc.uniqueArray(
      fc.oneof(
        fc.integer({ min: 1, max: 239 }).map((hour) => hour * 3_600_000),
        fc.integer({ min: 1, max: 863_999 }).map((s) => s * 1000),
      ),
      { maxLength: 60, size: 'max' },
    );
    const readsAll = async (drawn, most) => {
      const rows = drawn.toSorted((a, b) => a - b).map((at) => ({ at }));
      const read = async ({ start, end }) => {
        const found = rows.filter(({ at }) => at > start && at < end);
        if (found.length > 10) throw new HomeBridgeError('call_failed', 'Too large.', { reason: 'too_large' });
        return found;
      };
      const found = await readBackwards({ start: 0, end: 10 * DAY }, most, read);
      expect(found).toEqual({ rows: rows.slice(-most), cutAt: rows.length > most ? rows.at(-most).at : undefined });
    };
    await fc.assert(fc.asyncProperty(times, fc.integer({ min: 1, max: 60 }), readsAll), runs);
  });
});

it('ends no page of changes within a millisecond, since the next begins before it', () => {
  const rows = [110.7, 111.4, 111.9, 112.6].map((at) => ({ at }));
  expect(latestOf({ rows }, 2)).toEqual({ rows: rows.slice(1), cutAt: 111.4 });
  expect(latestOf({ rows }, 3)).toEqual({ rows: rows.slice(1), cutAt: 111.4 });
  expect(latestOf({ rows: rows.slice(1) }, 2)).toEqual({ rows: rows.slice(1) });
  expect(latestOf({ rows, cutAt: 100 }, 5)).toEqual({ rows, cutAt: 100 });
});
