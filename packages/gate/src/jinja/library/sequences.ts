import { arithmetic } from '../evaluate/arithmetic';
import { compare } from '../evaluate/comparisons';
import { listOf, overItems, retyped, viewOf } from '../evaluate/iterate';
import { type Builtin, States, valuesOf } from '../evaluate/objects';
import type { Run } from '../evaluate/run';
import { each, oneOf, some } from '../values/choices';
import { isScalar, order, sortOf, truthy } from '../values/compare';
import {
  ANY_COUNT,
  ANY_INT,
  ANY_NUMBER,
  ANY_TEXT,
  isText,
  options,
  Sequence,
  type SequenceType,
  sequenceOf,
} from '../values/kinds';
import { int, intOf, isNumeric, numberOf } from '../values/numbers';
import { cased } from '../values/patterns';
import { entriesOf } from '../values/records';
import { ANYTHING, limited, type Value } from '../values/value';
import { pairOf } from './methods';
import { getter } from './selecting';
import { given, type Table, taking } from './signature';
import { joinedItems } from './texts';

const LONGEST_RANGE = 512;

const onItems = (signature: string, operation: (run: Run, items: Sequence, ...rest: Value[]) => Value): Builtin =>
  taking(signature, (run, value, ...rest) => overItems(run, value, (items) => operation(run, items, ...rest)));

const anyOrder = (type: SequenceType, { parts, extent }: Sequence) =>
  new Sequence(type, parts, extent === 'some' ? 'some' : 'all');

const anyItem = ({ parts, extent }: Sequence) =>
  oneOf(extent === 'some' || parts.length === 0 ? [...parts, undefined] : parts);

/** What the items are sorted or told apart by, if that is exactly known and can be compared. */
function keysFor(run: Run, items: Sequence, caseSensitive: Value, attribute: Value): Value[] | undefined {
  const paths = typeof attribute === 'string' ? attribute.split(',') : [given(attribute, null)];
  const sensitive = truthy(given(caseSensitive, false));
  run.release(caseSensitive);
  run.spend(items.parts.length * paths.length);
  const [keys = [], ...others] = paths.map((path) => items.parts.map(getter(run, path)));
  const all = keys.flatMap(options);
  if (others.length > 0 || !(all.every(isText) || all.every(isNumeric))) run.unfollowed([...keys, ...others.flat()]);
  if (!items.exact || others.length > 0 || sensitive === undefined) return undefined;
  const folded = keys.map((key) => (isText(key) && !sensitive ? cased(key, 'lower') : key));
  return folded.every((key) => order(key, folded[0]) !== undefined) ? folded : undefined;
}

function sorted(items: readonly Value[], keys: readonly Value[], descending: boolean): Value[] {
  const places = keys.map((_, at) => at).sort((a, b) => (descending ? -1 : 1) * Number(order(keys[a], keys[b])));
  return places.map((at) => items[at]);
}

const sort = onItems('value reverse? case_sensitive? attribute?', (run, items, reverse, caseSensitive, attribute) => {
  const keys = keysFor(run, items, caseSensitive, attribute);
  const descending = given(reverse, false);
  if (typeof descending !== 'boolean') run.unfollowed([descending]);
  return keys && typeof descending === 'boolean'
    ? listOf(sorted(items.parts, keys, descending))
    : anyOrder('list', items);
});

const extreme = (largest: boolean) =>
  onItems('value case_sensitive? attribute?', (run, items, caseSensitive, attribute) => {
    const keys = keysFor(run, items, caseSensitive, attribute);
    return keys ? sorted(items.parts, keys, largest)[0] : anyItem(items);
  });

const unique = taking('value case_sensitive? attribute?', (run, value, caseSensitive, attribute) => {
  const distinct = (items: Sequence) => {
    const keys = keysFor(run, items, caseSensitive, attribute)?.map((key) => numberOf(key) ?? key);
    const firsts = new Map(keys?.map((key, at) => [key, at] as const).reverse());
    const parts = keys ? items.parts.filter((_, at) => firsts.get(keys[at]) === at) : items.parts;
    return new Sequence('generator', parts, keys ? 'exact' : 'some');
  };
  const result = run.lazily(() => overItems(run, value, distinct));
  return oneOf([
    result,
    ...(options(value).some((one) => sortOf(one) !== 'sequence') ? [new Sequence('generator', [])] : []),
  ]);
});

/** A generator has no length, and Undefined has the length 0. */
const length = taking('-', (run, value) =>
  each(value, (option) =>
    sequenceOf(option)?.type === 'generator'
      ? run.raise()
      : overItems(run, option, ({ parts, exact }) =>
          exact && !(option instanceof States) ? int(parts.length) : ANY_COUNT,
        ),
  ),
);

/** For what needs more of a value than that it can be gone through, which only a list or a text surely has. */
const ofList = (operation: (items: Sequence) => Value) =>
  taking('-', (run, value) =>
    each(value, (option) => {
      const type = sequenceOf(option)?.type;
      if (type !== 'list' && type !== 'tuple' && type !== 'array') return run.unfollowed([option]);
      return overItems(run, option, operation);
    }),
  );

const random = taking('-', (run, value) =>
  each(value, (option) => {
    if (sortOf(option) !== 'sequence') return run.unfollowed([option]);
    return overItems(run, option, ({ parts, type, extent }) => {
      if (extent === 'some' || parts.length === 0 || type === 'view' || type === 'generator') run.mayFail();
      return oneOf(parts);
    });
  }),
);

const reverse = taking('-', (run, value) =>
  each(value, (option) => {
    if (isText(option)) return typeof option === 'string' ? [...option].reverse().join('') : ANY_TEXT;
    const items = sequenceOf(option);
    if (!items) return run.unfollowed([option]);
    // What Python cannot go through backwards is made into a list.
    const types = { generator: ['list'], view: ['list', 'generator'] } as const;
    const made = items.type === 'generator' || items.type === 'view' ? types[items.type] : (['generator'] as const);
    return oneOf(made.map((type) => new Sequence(type, items.parts.toReversed(), items.extent)));
  }),
);

const sum = onItems('iterable attribute? start?', (run, items, attribute, start) => {
  const add = (total: Value, next: Value) => arithmetic(run, '+', total, next);
  const parts = items.parts.map(getter(run, given(attribute, null)));
  const first = given(start, int(0));
  // Python adds floats with more care than one by one.
  const isWhole = (value: Value) => intOf(value) !== undefined || sortOf(value) === 'sequence';
  if (items.exact && [first, ...parts].every(isWhole)) return parts.reduce(add, first);
  const lists = [first, ...parts].flatMap(options).map(sequenceOf);
  if (lists.every((list) => list?.type === 'list'))
    return some(
      'list',
      lists.flatMap((list) => list?.parts ?? []),
    );
  return run.unfollowed([first, ...parts], [first, ...parts].flatMap(options).every(isNumeric) ? ANY_NUMBER : ANYTHING);
});

function flattened(run: Run, value: Value): { items: readonly Value[]; exact: boolean } {
  if (options(value).length !== 1)
    return { items: options(value).flatMap((one) => flattened(run, one).items), exact: false };
  if (isText(value) || isNumeric(value) || value === null || sortOf(value) === 'moment')
    return { items: [value], exact: true };
  const sequence = sequenceOf(value);
  if (!sequence) return { items: [run.unfollowed([value])], exact: false };
  run.spend(sequence.parts.length);
  const inner = sequence.parts.map((part) => flattened(run, part));
  return { items: inner.flatMap(({ items }) => items), exact: sequence.exact && inner.every(({ exact }) => exact) };
}

const flatten = taking('value', (run, value) => {
  if (options(value).some((option) => sortOf(option) !== 'sequence')) return run.unfollowed([value]);
  const { items, exact } = flattened(run, value);
  return exact ? listOf(items) : some('list', items);
});

/** An operation on sets, given by which items of the first and the second it can keep. */
const ofSets = (keepsLeft: boolean | undefined, keepsRight: boolean) =>
  taking('value other', (run, value, other) =>
    run.pairs(value, other, (left, right) => {
      const [first, second] = [sequenceOf(left), sequenceOf(right)];
      const all = [...(first?.parts ?? [ANYTHING]), ...(second?.parts ?? [ANYTHING])];
      run.spend(all.length);
      if (!all.flatMap(options).every(isText)) run.unfollowed([left, right]);
      // Of equal items, such as 1 and True, either may be kept.
      if (!first || !(keepsLeft === false || first.parts.flatMap(options).every(isText))) return some('list', all);
      const stays = (item: Value) =>
        keepsLeft === undefined || !second || compare(run, 'in', item, second) !== !keepsLeft;
      return some('list', keepsRight ? all : first.parts.filter(stays));
    }),
  );

const range: Builtin = (run, args) => {
  const numbers = args.positional.map(intOf);
  const [start, stop, step = 1] = numbers.length === 1 ? [0, ...numbers] : numbers;
  const fits = !args.open && args.named.size === 0 && numbers.length <= 3 && !numbers.includes(undefined) && step !== 0;
  if (!fits || start === undefined || stop === undefined || (stop - start) / step > LONGEST_RANGE) {
    const isCounting = !args.open && numbers.length < 3 && start !== undefined && start >= 0;
    return run.unfollowed(valuesOf(args), new Sequence('view', [isCounting ? ANY_COUNT : ANY_INT], 'some'));
  }
  const count = Math.max(Math.ceil((stop - start) / step), 0);
  run.spend(count >> 2);
  return new Sequence(
    'view',
    Array.from({ length: count }, (_, at) => int(start + at * step)),
  );
};

/** The functions `min` and `max` take a list, or its items. */
const ofArguments =
  (filter: Builtin): Builtin =>
  (run, args) =>
    args.open || args.positional.length <= 1
      ? filter(run, args.positional.length === 0 ? { ...args, open: true } : args)
      : filter(run, { ...args, positional: [new Sequence('tuple', args.positional)] });

const BOTH: Table = {
  flatten,
  intersect: ofSets(true, false),
  difference: ofSets(false, false),
  union: ofSets(undefined, true),
  symmetric_difference: ofSets(undefined, true),
  shuffle: ofList((items) => anyOrder('list', items)),
};

export const SEQUENCE_FUNCTIONS: Table = {
  ...BOTH,
  range,
  min: ofArguments(extreme(false)),
  max: ofArguments(extreme(true)),
  tuple: onItems('value', (_, items) => retyped(items, 'tuple')),
  set: onItems('value', (run, { parts }) => {
    if (!parts.flatMap(options).every(isScalar)) run.unfollowed(parts);
    // The sandbox lets `intersection_update` through, which takes items out.
    return new Sequence('view', parts, 'some');
  }),
};

export const SEQUENCE_FILTERS: Table = {
  ...BOTH,
  sort,
  unique,
  length,
  count: length,
  random,
  reverse,
  sum,
  min: extreme(false),
  max: extreme(true),
  list: onItems('value', (_, items) => limited(retyped(items, 'list'))),
  first: onItems('seq', (_, items) => (items.exact ? items.parts[0] : anyItem(items))),
  last: ofList((items) => (items.exact ? items.parts.at(-1) : anyItem(items))),
  join: onItems('value d? attribute?', (run, items, separator, attribute) => {
    const parts = items.parts.map(getter(run, given(attribute, null)));
    return joinedItems(run, new Sequence('list', parts, items.extent), run.text(given(separator, '')));
  }),
  items: taking('value', (run, value) =>
    each(value, (option) => {
      const entries = option === undefined ? [] : entriesOf(option);
      return entries ? retyped(viewOf(entries, pairOf), 'generator') : run.unfollowed([option]);
    }),
  ),
  dictsort: taking('value', (run, value) =>
    each(value, (option) => {
      const entries = entriesOf(option);
      if (!entries) return run.unfollowed([option]);
      return sort(run, { positional: [viewOf(entries, pairOf)], named: new Map([['attribute', '0']]) });
    }),
  ),
};
