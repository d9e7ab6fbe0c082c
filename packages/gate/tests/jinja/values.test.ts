import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  ANY_TEXT,
  ANYTHING,
  commaPartsOf,
  equal,
  fieldOf,
  isFields,
  itemsOf,
  keyOf,
  keysOf,
  oneOf,
  optionsOf,
  overlay,
  partly,
  someOf,
  stateObject,
  textsOf,
} from '../../src/jinja';
import { show, within } from './bounds';
import { rendered } from './world';

const of = (template) => rendered(template, { t: ANY_TEXT, x: ANYTHING }).value;
const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));

it('a choice holds each of its values, in whatever order and number they come', () => {
  const id = fc.tuple(fc.constantFrom('light.', 'lock.', 'a, ', ''), fc.nat(400)).map((parts) => parts.join(''));
  const scalar = fc.oneof(id, fc.integer(), fc.constantFrom(0.5, true, null));
  const value = fc.oneof(
    scalar,
    id,
    fc.array(scalar, { maxLength: 2 }),
    fc.record({ a: scalar }, { noNullPrototype: true }),
  );
  const check = (values) => {
    const choice = oneOf(values);
    expect(optionsOf(choice).length).toBeLessThanOrEqual(256);
    expect(values.filter((one) => !within(one, choice))).toEqual([]);
    expect(keyOf(oneOf(values.toReversed()))).toBe(keyOf(choice));
  };
  fc.assert(fc.property(fc.array(value, { maxLength: 1500, size: 'max' }), check), { seed: 1, numRuns: 25 });
});

it('widens the largest domain first, and gives up on what it cannot merge', () => {
  expect(show(oneOf([...times(300, (at) => `sensor.a${at}_b`), 'lock.front']))).toBe(
    "'lock.front' | 'sensor.a<slug>_b'",
  );
  expect(show(oneOf(times(300, (at) => `a ${at}.`)))).toBe("'a <slug>.'");
  expect(oneOf(times(300, (at) => ({ [`a${at}`]: 1 })))).toBe(ANYTHING);
  expect(optionsOf(oneOf([]))).toEqual([]);
});

it('tells different bounds apart', () => {
  const values = [1, '1', [1], ['1'], [[1]], { 1: 1 }, 'a,b', ['a', 'b'], ['a,b'], null, 'null', undefined, ANY_TEXT];
  const vague = [
    ANYTHING,
    someOf([1]),
    partly({ 1: 1 }),
    oneOf([1, 2]),
    of('{{ 1 }}'),
    of('{{ 1.0 }}'),
    of('{{ (1,) }}'),
  ];
  expect(new Set([...values, ...vague].map(keyOf)).size).toBe(values.length + vague.length);
});

it('finds fields, keys and items', () => {
  const state = stateObject('light.desk', 'on');
  const holders = [{ a: 1 }, {}, 'a', partly({ a: 1 }), partly({}), ANYTHING, of("{{ {'a': 1, 2: 3} }}"), state];
  expect(holders.map((holder) => show(fieldOf(holder, 'a')))).toEqual(
    '1 undefined undefined 1 anything anything 1 anything'.split(' '),
  );
  expect([fieldOf(state, 'entity_id'), fieldOf(state, 'state'), fieldOf({}, 'constructor')]).toEqual([
    'light.desk',
    'on',
    undefined,
  ]);
  expect(holders.map(keysOf)).toEqual([['a'], [], [], undefined, undefined, undefined, ['a'], undefined]);
  expect(keysOf(of('{{ {t: 1} }}'))).toBeUndefined();
  expect([[1], someOf([1]), oneOf([[1], [2]]), oneOf([[1], 'a'])].map(itemsOf)).toEqual([
    { items: [1], exact: true },
    { items: [1], exact: false },
    { items: [1, 2], exact: false },
    undefined,
  ]);
  expect([{}, [], null, ANYTHING].map(isFields)).toEqual([true, false, false, false]);
});

it.each([
  [{ a: 1, b: 1 }, { b: 2 }, '{a: 1, b: 2}'],
  [{ a: 1 }, { a: oneOf([2, undefined]), b: oneOf([2, undefined]) }, '{a: 1 | 2, b: 2 | undefined}'],
  [{ a: 1 }, oneOf([{ a: 2 }, null]), '{a: 1} | {a: 2}'],
  [{ a: 1 }, partly({ b: 2 }), 'partly{b: 2}'],
  [{ a: 1 }, ANYTHING, 'partly{}'],
  [ANYTHING, { a: 1, b: oneOf([2, undefined]) }, 'partly{a: 1, b: anything}'],
  [{ a: 1 }, of("{{ {'1': 2} }}"), '{1: 2, a: 1}'],
  [{ a: 1 }, of('{{ {t: 2} }}'), 'partly{}'],
  [{}, JSON.parse('{"__proto__": 1}'), '{__proto__: 1}'],
])('overlays case %#', (earlier, later, expected) => {
  expect(show(overlay(earlier, later))).toBe(expected);
});

it.each([
  [1, true, true],
  ['1', 1, false],
  [{ a: [1] }, { a: [1] }, true],
  [{ a: 1 }, { b: 1 }, false],
  [{ 1: 1 }, { 1: 1 }, undefined],
  [oneOf(['a', 'b']), 'c', false],
  ['a', oneOf(['a', 'b']), undefined],
  [of('light.{{ t }}'), of('lock.{{ t }}'), false],
  [someOf([1]), [1], undefined],
  [2 ** 60, 2 ** 60, undefined],
  [null, partly({}), false],
  [ANYTHING, ANYTHING, undefined],
])('compares case %#', (left, right, expected) => {
  expect(equal(left, right)).toBe(expected);
});

it('gives the texts of a value, and the parts between its commas', () => {
  const exactly = (...texts) => texts.map((prefix) => ({ prefix, suffix: '' }));
  expect(textsOf(oneOf([5, true, null]))).toEqual(exactly('5', '5.0', 'True', 'None'));
  expect(textsOf(of('light.{{ t | slugify }}_a'))).toEqual([{ prefix: 'light.', suffix: '_a', gap: 'slug' }]);
  expect(textsOf(['a'])).toEqual([{ prefix: '', suffix: '', gap: 'any' }]);
  const parts = (value) => commaPartsOf(value).map(show).join(' ');
  expect(parts('a.b ,\x85c.d')).toBe("'a.b' 'c.d'");
  expect(parts(of('a.b, light.{{ t | slugify }}, c.d'))).toBe("'a.b' 'light.<slug>' 'c.d'");
  expect(parts(of('light.{{ t }}'))).toBe("'<any>'");
  expect(parts(of("{{ states.light | map(attribute='entity_id') | join(', ') }}"))).toBe(
    "'' 'light.desk' 'light.hall'",
  );
});
