import { expect, it } from 'vitest';
import { HouseClock } from '../src/reads/house-clock';
import { stretchesOf } from '../src/reads/numbers';
import { parsePeriod } from '../src/reads/period';

const paris = new HouseClock('Europe/Paris');
const now = Date.parse('2026-10-26T12:00:00+01:00');

it.each([
  [{}, '2026-10-25T12:00:00+01:00', '2026-10-26T12:00:00+01:00'],
  [{ since: ' 90 Minutes ago' }, '2026-10-26T10:30:00+01:00', '2026-10-26T12:00:00+01:00'],
  [{ since: '7d', until: '24h' }, '2026-10-19T13:00:00+02:00', '2026-10-25T12:00:00+01:00'],
  [{ since: 'this month', until: 'this week' }, '2026-10-01T00:00:00+02:00', '2026-10-26T00:00:00+01:00'],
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

it.each(['soon', '2026-02-30', '2026-10-26T25:00', '03/04/2026', '24', '2030-01-01', '2y', '999999999999d'])(
  'rejects since %s',
  (since) => expect(() => parsePeriod({ since }, paris, now)).toThrow(expect.objectContaining({ reason: 'invalid' })),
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
