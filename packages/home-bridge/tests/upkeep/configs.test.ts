import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it, onTestFinished } from 'vitest';
import { HouseClock } from '../../src/reads/house-clock';
import { redact } from '../../src/redaction';
import { parseAt } from '../../src/upkeep/call-later';
import { changesInFolder } from '../../src/upkeep/change-folder';
import { amended } from '../../src/upkeep/edits/amend';
import { diff } from '../../src/upkeep/edits/diff';
import { impossibleStates } from '../../src/upkeep/edits/impossible-states';
import { newRecord, parseRecord } from '../../src/upkeep/edits/records';
import { unredacted } from '../../src/upkeep/edits/unredacted';

describe('the time of a waiting call', () => {
  const clock = new HouseClock('Europe/Paris');
  // Summer time begins in the night that follows.
  const now = Date.parse('2027-03-27T20:00:00+01:00');

  it.each([
    ['in 20m', '2027-03-27T20:20:00+01:00'],
    ['In 1 hour and 30 minutes', '2027-03-27T21:30:00+01:00'],
    ['1h30m', '2027-03-27T21:30:00+01:00'],
    ['22:30', '2027-03-27T22:30:00+01:00'],
    ['7:00', '2027-03-28T07:00:00+02:00'],
    ['tomorrow 9pm', '2027-03-28T21:00:00+02:00'],
    ['12:15 am', '2027-03-28T00:15:00+01:00'],
    ['2027-04-01T06:00', '2027-04-01T06:00:00+02:00'],
    ['2027-04-01T06:00:00.000Z', '2027-04-01T08:00:00+02:00'],
  ])('reads %s', (text, time) => {
    expect(clock.format(parseAt(text, clock, now))).toBe(time);
  });

  it.each(['', 'soon', '20', 'in 5 parsecs', '25:00', '13pm', 'today 7:00', '2027-02-30T07:00', 'in 400d'])(
    'rejects "%s"',
    (text) => {
      expect(() => parseAt(text, clock, now)).toThrow(/^at /);
    },
  );
});

describe('an update', () => {
  const code = fc.integer({ min: 100_000, max: 999_999 }).map(String);
  const step = fc.record({
    action: fc.constantFrom('a.b', 'c.d'),
    data: fc.record({ code, level: fc.nat(9), note: fc.string() }),
  });

  it('keeps every secret of the steps that it leaves or changes', () => {
    const steps = fc.uniqueArray(step, { minLength: 2, selector: ({ data }) => data.level });
    const keepsSecrets = fc.property(steps, (sequence) => {
      const shown = redact({ sequence });
      const patch = [
        { op: 'replace', path: '/sequence/1/data/level', value: 99 },
        { op: 'remove', path: '/sequence/0' },
      ];
      const [, second, ...others] = sequence;
      const whole = unredacted(amended(shown, { patch }), shown, { sequence });
      expect(whole.sequence.slice(1)).toEqual(others);
      // Where it cannot tell which of two steps was changed, the mark stays and the update is refused.
      expect([second.data.code, '[redacted]']).toContain(whole.sequence[0].data.code);
    });
    fc.assert(keepsSecrets, { seed: 1 });
  });

  it('cannot be blown up by copies, or reach a prototype', () => {
    const doubling = Array.from({ length: 60 }, () => ({ op: 'copy', from: '/a', path: '/a/-' }));
    expect(() => amended({ a: ['x'.repeat(1000)] }, { patch: doubling })).toThrow('1 MiB');
    expect(() => amended({}, { patch: [{ op: 'add', path: '/__proto__/x', value: 1 }] })).toThrow('patch[0]');
  });

  it('removes a key for null, unless null is what is stored', () => {
    expect(amended({ a: 1, b: null }, { config: { a: null, b: null } })).toEqual({ b: null });
  });

  it('is told in a few lines', () => {
    expect(diff({ a: [1, 2, 3], b: { 'c/d': 1 }, e: 1 }, { a: [1, 9, 2, 3], b: { 'c/d': 2 } })).toEqual([
      '+ /a/1: 9',
      '/b/c~1d: 1 -> 2',
      '- /e: 1',
    ]);
  });
});

describe('undo records', () => {
  it('of format 1 stay readable, and those of a later release are left alone', () => {
    const stored = {
      ...newRecord([]),
      format: 1,
      state: 'done',
      revisions: [{ kind: 'area', id: 'a', name: 'A', before: null, after: { name: 'A' } }],
    };
    expect(parseRecord(JSON.stringify(stored))).toEqual(stored);
    expect([JSON.stringify({ ...stored, format: 2 }), '{"format":1,'].map(parseRecord)).toEqual([undefined, undefined]);
  });

  it('are dropped from their folder after 30 days, and no id leads out of it', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'changes-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const store = changesInFolder(folder);
    const [old, recent] = [31, 29].map(
      (days) => `${(Date.now() - days * 86_400_000).toString(36).padStart(9, '0')}00000`,
    );
    for (const id of [old, recent]) await store.put(id, id);
    expect([readdirSync(folder), await store.recent(5), await store.get(`../${recent}`)]).toEqual([
      [`${recent}.json`],
      [recent],
      undefined,
    ]);
  });
});

describe('a state that never comes', () => {
  it.each([
    [1, { condition: 'state', entity_id: 'binary_sensor.door', state: ['on', 'open'] }],
    [1, { choose: [{ sequence: [{ wait_for_trigger: { platform: 'state', entity_id: 'lock.a', from: 'on' } }] }] }],
    [0, { trigger: 'state', entity_id: ['light.a', 'cover.b'], to: ['on', 'open', 'unavailable'], from: null }],
    [0, { trigger: 'state', entity_id: ['light.a', 'sensor.b'], to: 'dim' }],
    [0, { trigger: 'state', entity_id: 'light.a', attribute: 'effect', to: 'rainbow' }],
    [0, { condition: 'state', entity_id: 'light.a', state: 'input_select.wanted' }],
  ])('is told %i times in %j, and never if it was there before', (count, part) => {
    expect(impossibleStates(null, part)).toHaveLength(count);
    expect(impossibleStates(part, { actions: [part] })).toEqual([]);
  });
});
