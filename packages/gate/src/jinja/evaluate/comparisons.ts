import type { Comparison } from '../syntax/tree';
import { fromMaybe } from '../values/choices';
import { anyOf, equal, isScalar, not, order, sortOf, truthy } from '../values/compare';
import { ANY_BOOLEAN, Attributes, isText, NOTHING, options, Partly, type Sequence, sequenceOf } from '../values/kinds';
import { type AnyText, prefixOf, suffixOf } from '../values/patterns';
import { entriesOf } from '../values/records';
import { isLive, type Maybe, Vague, type Value } from '../values/value';
import { lookUp } from './access';
import { Callable, Namespace } from './objects';
import type { Run } from './run';

/** Python's bool(). `states.light` is true while there is a light. */
export function truth(run: Run, value: Value): Maybe {
  for (const option of isLive(value) ? options(value) : []) {
    if (sortOf(option) === undefined && !(option instanceof Namespace || option instanceof Callable))
      run.release(option);
  }
  return truthy(value);
}

/** True, False, or both. */
export const asBoolean = (run: Run, value: Value): Value =>
  value === NOTHING ? NOTHING : fromMaybe(truth(run, value));
export const negated = (run: Run, value: Value): Value =>
  value === NOTHING ? NOTHING : fromMaybe(not(truth(run, value)));

function same(run: Run, left: Value, right: Value): Maybe {
  const answer = equal(left, right);
  if (answer === undefined) for (const side of [left, right]) run.release(side);
  return answer;
}

function inText(run: Run, needle: Value, text: AnyText): Value {
  if (!isText(needle)) return sortOf(needle) ? run.raise(needle) : run.unfollowed([needle], ANY_BOOLEAN);
  if (typeof needle !== 'string') {
    return typeof text === 'string' && !(text.includes(needle.prefix) && text.includes(needle.suffix))
      ? false
      : ANY_BOOLEAN;
  }
  run.spend(prefixOf(text).length >> 8);
  return (
    prefixOf(text).includes(needle) || suffixOf(text).includes(needle) || (typeof text !== 'string' && ANY_BOOLEAN)
  );
}

const textSets = new WeakMap<readonly Value[], { texts: ReadonlySet<Value>; others: readonly Value[] }>();

/** Whole lists of entities are often asked about one by one, so their ids are kept in a set. */
function among(run: Run, needle: Value, { parts, extent }: Pick<Sequence, 'parts' | 'extent'>): Maybe {
  let candidates = parts;
  if (typeof needle === 'string') {
    const index = textSets.get(parts) ?? {
      texts: new Set(parts),
      others: parts.filter((one) => typeof one !== 'string'),
    };
    textSets.set(parts, index);
    candidates = index.texts.has(needle) ? [needle] : index.others;
  }
  run.spend(candidates.length >> 2);
  const found = anyOf(candidates, (item) => same(run, item, needle));
  return found && extent === 'some' ? undefined : found;
}

const MISSING = new Vague('missing', [], { live: true });

function contains(run: Run, needle: Value, container: Value): Value {
  if (isText(container)) return inText(run, needle, container);
  if (container === undefined) return false;
  const sort = sortOf(container);
  if (sort === 'none' || sort === 'number') return run.raise(container);
  const sequence = Array.isArray(container) ? { parts: container, extent: 'exact' as const } : sequenceOf(container);
  const entries = entriesOf(container);
  if (!isScalar(needle) && (entries || sequenceOf(container)?.type === 'view')) run.unfollowed([needle]);
  if (sequence) return fromMaybe(among(run, needle, sequence));
  if (entries) {
    run.spend(entries.length >> 2);
    return fromMaybe(
      anyOf(
        entries,
        ({ key, sure }) => same(run, key, needle) !== false && ((sure && equal(key, needle)) || undefined),
      ),
    );
  }
  if (typeof needle !== 'string' || !(container instanceof Attributes || container instanceof Partly)) {
    return run.unfollowed([needle, container], ANY_BOOLEAN);
  }
  if (container instanceof Partly) run.mayFail();
  const found = options(lookUp(run, container, needle, MISSING));
  if (found.every((one) => sortOf(one) !== undefined && one !== null)) return true;
  return found.every((one) => one === MISSING) ? false : ANY_BOOLEAN;
}

const SIGNS = { '<': [-1], '<=': [-1, 0], '>': [1], '>=': [0, 1] };

function ordered(run: Run, signs: readonly number[], left: Value, right: Value): Value {
  const sign = order(left, right);
  if (sign !== undefined) return signs.includes(sign);
  const [sort, other] = [sortOf(left), sortOf(right)];
  if (sort === other && (sort === 'number' || sort === 'text' || sort === 'moment')) return ANY_BOOLEAN;
  return isScalar(left) && isScalar(right) ? run.raise(left, right) : run.unfollowed([left, right], ANY_BOOLEAN);
}

export const compare = (run: Run, operator: Comparison, lefts: Value, rights: Value): Value =>
  run.pairs(lefts, rights, (left, right) => {
    if (operator === '==') return fromMaybe(same(run, left, right));
    if (operator === '!=') return fromMaybe(not(same(run, left, right)));
    if (operator === 'in') return contains(run, left, right);
    return operator === 'not in'
      ? negated(run, contains(run, left, right))
      : ordered(run, SIGNS[operator], left, right);
  });
