import { arithmetic } from '../evaluate/arithmetic';
import { compare } from '../evaluate/comparisons';
import { type Builtin, States } from '../evaluate/objects';
import type { Comparison } from '../syntax/tree';
import { each, fromMaybe } from '../values/choices';
import { isPresent, not, sortOf } from '../values/compare';
import { ANY_BOOLEAN, ANY_MOMENT, isText, sequenceOf } from '../values/kinds';
import { int, isNumeric, numberType } from '../values/numbers';
import { isLive, type Maybe, type Value } from '../values/value';
import { allOf, type Table, taking, unfollowed } from './signature';

/** A test of a value's type, which is asked only about values whose sort is known. */
const ofType = (test: (value: Value) => Maybe): Builtin =>
  taking('-', (run, value) =>
    each(value, (option) => {
      if (option instanceof States) run.release(option);
      return fromMaybe(sortOf(option) === undefined ? undefined : test(option));
    }),
  );

const ofSequence = (wanted: 'list' | 'tuple') =>
  ofType((value) => (sequenceOf(value)?.type === 'array' ? undefined : sequenceOf(value)?.type === wanted));

const ofNumber = (wanted: 'int' | 'float') =>
  ofType(
    (value) => isNumeric(value) && typeof value !== 'boolean' && numberType(value) && numberType(value) === wanted,
  );

/** Undefined passes for an empty sequence. */
function isCollection(value: Value, indexed: boolean): Maybe {
  const type = sequenceOf(value)?.type;
  if (sortOf(value) === 'state' || (indexed && type === 'view')) return undefined;
  if (type === 'generator') return !indexed;
  return ['text', 'sequence', 'dict', 'undefined'].includes(sortOf(value) ?? '');
}

export const isDefined = (value: Value): Maybe =>
  value === undefined ? false : isPresent(value) || isLive(value) || undefined;

const comparing = (names: string, operator: Comparison) =>
  allOf(names, () => taking('- -', (run, left, right) => compare(run, operator, left, right)));

const leaves = (rest: number, signature = '-') =>
  taking(signature, (run, value, divisor = signature === '-' ? int(2) : undefined) =>
    compare(run, '==', arithmetic(run, '%', value, divisor), int(rest)),
  );

export const contains = taking('- -', (run, container, needle) => compare(run, 'in', needle, container));

export const PLAIN_TESTS: Table = {
  ...comparing('== eq equalto', '=='),
  ...comparing('!= ne', '!='),
  ...comparing('< lt lessthan', '<'),
  ...comparing('<= le', '<='),
  ...comparing('> gt greaterthan', '>'),
  ...comparing('>= ge', '>='),
  ...comparing('in', 'in'),
  ...allOf('callable escaped filter lower sameas set test upper', () => unfollowed(ANY_BOOLEAN)),
  ...allOf('string string_like', () => ofType(isText)),
  contains,
  defined: taking('-', (_, value) => each(value, (option) => fromMaybe(isDefined(option)))),
  undefined: taking('-', (_, value) => each(value, (option) => fromMaybe(not(isDefined(option))))),
  none: ofType((value) => value === null),
  true: ofType((value) => value === true),
  false: ofType((value) => value === false),
  boolean: ofType((value) => typeof value === 'boolean'),
  number: ofType(isNumeric),
  integer: ofNumber('int'),
  float: ofNumber('float'),
  mapping: ofType((value) => sortOf(value) === 'dict'),
  list: ofSequence('list'),
  tuple: ofSequence('tuple'),
  sequence: ofType((value) => isCollection(value, true)),
  iterable: ofType((value) => isCollection(value, false)),
  datetime: ofType((value) => value === ANY_MOMENT),
  timedelta: ofType(() => false),
  even: leaves(0),
  odd: leaves(1),
  divisibleby: leaves(0, '- -'),
};
