import {
  ANY_BOOLEAN,
  ANY_COUNT,
  ANY_FLOAT,
  ANY_INT,
  Choice,
  isText,
  NOTHING,
  Numeric,
  options,
  Sequence,
  type SequenceType,
  State,
  sequenceOf,
  Text,
  Whole,
} from './kinds';
import { isCount, isNumeric, numberType } from './numbers';
import { type AnyText, commonPattern, covers, prefixOf } from './patterns';
import { ANYTHING, forgotten, isFields, isLive, keyOf, limited, type Maybe, own, Vague, type Value } from './value';

const MOST_OPTIONS = 256;
const MOST_SEQUENCES = 16;

export const fromMaybe = (answer: Maybe): Value => answer ?? ANY_BOOLEAN;

/** The answer that all of them give, if they agree. */
export function agreed<T>(things: readonly T[], answer: (thing: T) => Maybe): Maybe {
  let common: Maybe;
  for (const thing of things) {
    const one = answer(thing);
    if (one === undefined || one === !(common ?? one)) return undefined;
    common = one;
  }
  return common;
}

/** The alternatives of all these values, each once. */
function distinct(values: readonly Value[]): Value[] {
  const scalars = new Set<Value>();
  const objects = new Set<Value>();
  for (const value of values) {
    for (const option of options(value)) (typeof option === 'object' && option ? objects : scalars).add(option);
  }
  const kept = [...objects].map(limited);
  return [...scalars, ...(kept.length > 1 ? new Map(kept.map((one) => [keyOf(one), one])).values() : kept)];
}

export function oneOf(values: readonly Value[]): Value {
  const [first] = values;
  if (values.length > 0 && values.every((value) => value === first)) return limited(first);
  if (values.length > 0 && values.every((value) => typeof value === 'boolean' || value === ANY_BOOLEAN))
    return ANY_BOOLEAN;
  if (values.includes(ANYTHING) && !values.some(isLive)) return ANYTHING;
  let all = distinct(values);
  if (all.length > 1) all = withoutCovered(all.length > MOST_OPTIONS ? fewer(all, MOST_OPTIONS) : fewerSequences(all));
  if (all.length === 0) return NOTHING;
  return all.length === 1 ? all[0] : limited(new Choice(all));
}

/** Applies an operation to each alternative. */
export function each(value: Value, operation: (option: Value) => Value): Value {
  if (!(value instanceof Choice)) return operation(value);
  const results = value.parts.map((option) => operation(option));
  return results.every((result, at) => result === value.parts[at]) ? value : oneOf(results);
}

/** A value with at most this many alternatives. */
export const narrowedTo = (value: Value, most: number): Value =>
  options(value).length > most ? oneOf(fewer(options(value), most)) : value;

/** Any number of these items, in any order. */
export function some(type: SequenceType, items: readonly Value[]): Value {
  const all = distinct(items);
  const kept = all.includes(ANYTHING) ? withoutCovered(all) : all;
  return limited(new Sequence(type, kept, 'some'));
}

export const someOf = (items: readonly Value[]): Value => some('list', items);

function withoutCovered(all: Value[]): Value[] {
  if (all.includes(ANYTHING)) return all.filter((option) => option === ANYTHING || isLive(option));
  const wide = all.filter((option) => option instanceof Text || option instanceof Numeric);
  if (wide.length === 0) return all;
  return all.filter((option) => !wide.some((other) => other !== option && includes(other, option)));
}

function includes(wide: Text | Numeric, option: Value): boolean {
  if (wide instanceof Text) return isText(option) && covers(wide, option);
  if (!isNumber(option)) return false;
  return wide.type === 'count' ? isCount(option) : wide.type === (numberType(option) ?? 'unknown');
}

const isNumber = (value: Value) => isNumeric(value) && typeof value !== 'boolean';
const isSequence = (value: Value) => Array.isArray(value) || value instanceof Sequence;
const isLiveState = (value: Value): value is State => value instanceof State && value.live;

/** Replaces the alternatives of one kind by what `merge` makes of them. */
function merging<T>(all: readonly Value[], kind: (value: Value) => value is T, merge: (some: T[]) => Value[]): Value[];
function merging(all: readonly Value[], kind: (value: Value) => boolean, merge: (some: Value[]) => Value[]): Value[];
function merging(all: readonly Value[], kind: (value: Value) => boolean, merge: (some: Value[]) => Value[]): Value[] {
  const chosen = all.filter(kind);
  return chosen.length === 0 ? [...all] : [...all.filter((option) => !kind(option)), ...merge(chosen)];
}

function grouped<T, K>(things: readonly T[], by: (thing: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const thing of things) {
    const key = by(thing);
    const group = groups.get(key);
    if (group) group.push(thing);
    else groups.set(key, [thing]);
  }
  return groups;
}

function fewerSequences(all: Value[]): Value[] {
  const sequences = all.filter(isSequence);
  const open = sequences.some((option) => option instanceof Sequence && !option.exact);
  return sequences.length > (open ? 1 : MOST_SEQUENCES) ? mergeSequences(all) : all;
}

export const mergeSequences = (all: readonly Value[]): Value[] =>
  merging(all, isSequence, (chosen) => {
    const sequences = chosen.flatMap((option) => sequenceOf(option) ?? []);
    const types = grouped(sequences, ({ type }) => type);
    return [...types].map(([type, group]) =>
      some(
        type,
        group.flatMap(({ parts }) => parts),
      ),
    );
  });

export const mergeNumbers = (all: readonly Value[]): Value[] =>
  merging(all, isNumber, (numbers) => {
    const ints = numbers.filter((number) => numberType(number) !== 'float');
    const counts = ints.every((number) => isCount(number));
    const floats = numbers.some((number) => numberType(number) !== 'int');
    return [...(ints.length > 0 ? [counts ? ANY_COUNT : ANY_INT] : []), ...(floats ? [ANY_FLOAT] : [])];
  });

export const mergeTexts = (all: readonly Value[]): Value[] => merging(all, isText, (texts) => [commonPattern(texts)]);

/** Merges the texts of one domain at a time, largest first, so that a few locks stay apart from a thousand sensors. */
function fewerTexts(texts: readonly AnyText[], most: number): AnyText[] {
  const domains = grouped(texts, (text) => prefixOf(text).slice(0, prefixOf(text).indexOf('.') + 1));
  const largestFirst = [...domains].sort(([a, left], [b, right]) => right.length - left.length || (a < b ? -1 : 1));
  let count = texts.length;
  const kept = largestFirst.flatMap(([, group]): AnyText[] => {
    if (count <= most || group.length === 1) return group;
    count -= group.length - 1;
    return [commonPattern(group)];
  });
  return count > most ? [commonPattern(texts)] : kept;
}

function mergeRecords(records: Readonly<Record<string, Value>>[]): Value[] {
  const shapes = grouped(records, (record) => keyOf(Object.keys(record)));
  return [...shapes.values()].map((group) => {
    const keys = Object.keys(group[0] ?? {});
    return Object.fromEntries(keys.map((key) => [key, oneOf(group.map((record) => own(record, key)))]));
  });
}

/** At most `most` alternatives that cover all of these. */
export function fewer(all: readonly Value[], most: number): Value[] {
  const room = Math.ceil(most * 0.75);
  const ids = (states: State[]) => distinct(states.map(({ entityId }) => entityId)).filter(isText);
  const steps: ((values: readonly Value[]) => Value[])[] = [
    (values) => mergeSequences(mergeNumbers(values)),
    (values) => merging(values, isText, (texts) => fewerTexts(texts, room)),
    (values) => merging(values, isLiveState, (states) => fewerTexts(ids(states), room).map((id) => new State(id))),
    (values) => merging(values, isFields, mergeRecords),
    mergeTexts,
    (values) => [forgotten(new Vague('all', values))],
  ];
  return steps.reduce((values, step) => (values.length > most ? distinct(step(values)) : values), [...all]);
}

/** The alternatives of a value, with numbers as plain ones. */
export const optionsOf = (value: Value): readonly Value[] => [
  ...new Set(options(value).map((option) => (option instanceof Whole ? option.value : option))),
];
