import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { seeded } from '../../../scripts/seeded.mjs';
import { checkLimits, HomeBridgeError } from '../src';
import { applyStates } from '../src/house/states';
import { parseCall } from '../src/writes/prepare-call';

const nested = (depth) => JSON.parse(`${'['.repeat(depth)}${']'.repeat(depth)}`);

describe('limits', () => {
  it('take a value at the limit, and refuse one past it', () => {
    expect(() => checkLimits(nested(32))).not.toThrow();
    expect(() => checkLimits(nested(33))).toThrow('32 levels');
    expect(() => checkLimits('x'.repeat(65_000))).not.toThrow();
    expect(() => checkLimits({ ['k'.repeat(66_000)]: 1 })).toThrow('64 KiB');
  });

  it('count the bytes of the JSON that would be sent', () => {
    expect(() => checkLimits('灯'.repeat(22_000))).toThrow('64 KiB');
    const property = fc.property(fc.jsonValue({ maxDepth: 5, stringUnit: 'binary' }), (value) => {
      const room = 64 * 1024 - Buffer.byteLength(JSON.stringify([value, '']));
      expect(() => checkLimits([value, 'x'.repeat(room)])).not.toThrow();
      expect(() => checkLimits([value, 'x'.repeat(room + 1)])).toThrow('64 KiB');
    });
    fc.assert(property, seeded(3, 200));
  });

  it('refuse half a character, in a key too, and take text that only looks like one', () => {
    for (const value of ['a\ud83d', { '\ude00': 1 }, ['\\\ud83d']]) expect(() => checkLimits(value)).toThrow('half');
    expect(() => checkLimits(['😀', String.raw`\ud83d`])).not.toThrow();
  });

  it('refuse a cycle, a value that doubles at each level, and a number that JSON would turn into null', () => {
    const cycle = {};
    cycle.self = cycle;
    const bomb = Array.from({ length: 30 }).reduce((inner) => [inner, inner], []);
    for (const value of [cycle, bomb, { position: Number.NaN }, { n: 1n }]) {
      expect(() => checkLimits(value)).toThrow(HomeBridgeError);
    }
  });

  it('turn any arguments into a plain call or a clear error', () => {
    const anything = fc.anything({ withBigInt: true, withDate: true, withNullPrototype: true, withSparseArray: true });
    const name = fc.oneof(fc.string(), fc.string(), anything);
    const outcome = (...args) => {
      try {
        const call = parseCall(...args);
        return JSON.stringify(call.data).startsWith('{') ? 'call' : 'wrong';
      } catch (error) {
        return error.reason;
      }
    };
    fc.assert(
      fc.property(name, name, anything, (...args) => ['call', 'invalid'].includes(outcome(...args))),
      seeded(1, 1000),
    );
  });
});

describe('state changes', () => {
  const loaded = () => {
    const states = new Map();
    const c = { id: 'first', parent_id: null, user_id: 'owner' };
    applyStates(states, { a: { 'light.desk': { s: 'on', a: { brightness: 9, effect: 'none' }, c, lc: 1.5 } } });
    return states;
  };

  it('merge attributes and the changed parts of a context, and leave the old state as it was', () => {
    const states = loaded();
    const before = states.get('light.desk');
    applyStates(states, {
      c: { 'light.desk': { '+': { a: { brightness: 1 }, c: 'second' }, '-': { a: ['effect'] } } },
    });
    expect(states.get('light.desk')).toEqual({
      entity_id: 'light.desk',
      state: 'on',
      attributes: { brightness: 1 },
      changedAt: 1_500,
      changedBy: 'owner',
      context: { id: 'second', parent_id: null, user_id: 'owner' },
    });
    expect(before).toEqual(loaded().get('light.desk'));
  });

  it('tell the listener of a removal once', () => {
    const heard = [];
    applyStates(loaded(), { r: ['light.desk', 'light.desk'] }, (id, before, after) =>
      heard.push([id, before.state, after]),
    );
    expect(heard).toEqual([['light.desk', 'on', undefined]]);
  });
});
