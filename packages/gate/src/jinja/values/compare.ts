import { agreed } from './choices';
import {
  ANY_COUNT,
  ANY_MOMENT,
  Choice,
  Dict,
  isText,
  Method,
  options,
  Partly,
  Sequence,
  State,
  sequenceOf,
  Text,
} from './kinds';
import { isNumeric, numberOf } from './numbers';
import { type AnyText, covers } from './patterns';
import { isFields, type Maybe, own, type Value } from './value';

export const not = (answer: Maybe): Maybe => (answer === undefined ? undefined : !answer);

export function anyOf<T>(things: readonly T[], answer: (thing: T, at: number) => Maybe): Maybe {
  let result: Maybe = false;
  for (let at = 0; at < things.length; at++) {
    const one = answer(things[at] as T, at);
    if (one) return true;
    if (one === undefined) result = undefined;
  }
  return result;
}

/** What sort of Python value this surely is. Values of different sorts are never equal. */
export function sortOf(value: Value) {
  if (isText(value)) return 'text';
  if (value === undefined) return 'undefined';
  if (value === null) return 'none';
  if (isNumeric(value)) return 'number';
  if (Array.isArray(value) || value instanceof Sequence) return 'sequence';
  if (isFields(value) || value instanceof Dict) return 'dict';
  if (value instanceof State) return 'state';
  if (value instanceof Method) return 'method';
  return value === ANY_MOMENT ? 'moment' : undefined;
}

const SCALARS = new Set<ReturnType<typeof sortOf>>(['text', 'undefined', 'none', 'number']);
export const isScalar = (value: Value): boolean => SCALARS.has(sortOf(value));

/** Python's ==. */
export function equal(left: Value, right: Value): Maybe {
  if (typeof left === 'string' && typeof right === 'string') return left === right;
  if (left instanceof Choice) return agreed(left.parts, (option) => equal(option, right));
  if (right instanceof Choice) return agreed(right.parts, (option) => equal(left, option));
  const [sort, other] = [sortOf(left), sortOf(right)];
  if (sort === undefined || other === undefined) {
    return (left instanceof Partly && isScalar(right)) || (right instanceof Partly && isScalar(left))
      ? false
      : undefined;
  }
  if (sort !== other) return false;
  if (isText(left) && isText(right)) return mayMeet(left, right) ? undefined : false;
  if (sort === 'number') {
    const [a, b] = [numberOf(left), numberOf(right)];
    return a === undefined || b === undefined ? undefined : a === b;
  }
  if (isFields(left) && isFields(right)) return equalRecords(left, right);
  const [a, b] = [sequenceOf(left), sequenceOf(right)];
  if (a && b) return equalSequences(a, b);
  // The Undefined of `a if false` is of another class than a missing name's, and so not equal to it.
  return sort === 'none' || undefined;
}

function mayMeet(left: AnyText, right: AnyText): boolean {
  if (typeof left === 'string') return typeof right === 'string' ? left === right : mayMeet(right, left);
  if (typeof right === 'string') return left.parts.length > 0 || covers(left, right);
  const starts = left.prefix.startsWith(right.prefix) || right.prefix.startsWith(left.prefix);
  return starts && (left.suffix.endsWith(right.suffix) || right.suffix.endsWith(left.suffix));
}

function equalSequences(left: Sequence, right: Sequence): Maybe {
  const types = [left.type, right.type];
  if (!left.exact || !right.exact || types.includes('view') || types.includes('generator')) return undefined;
  if (left.parts.length !== right.parts.length) return false;
  if (anyOf(left.parts, (item, at) => equal(item, right.parts[at]) === false)) return false;
  if (types.includes('array')) return undefined;
  return left.type === right.type && not(anyOf(left.parts, (item, at) => not(equal(item, right.parts[at]))));
}

/** JSON turns the keys 1, True, None and a date into text, and JavaScript moves some of them to the front. */
export const isDoubtfulKey = (key: string): boolean => /^(?:-?\d[\d.:eT+-]*|true|false|null)$/.test(key);

function equalRecords(left: Readonly<Record<string, Value>>, right: Readonly<Record<string, Value>>): Maybe {
  const keys = [...new Set([...Object.keys(left), ...Object.keys(right)])];
  if (keys.some(isDoubtfulKey)) return undefined;
  return not(anyOf(keys, (key) => not(equal(own(left, key), own(right, key)))));
}

/** Python's bool(). */
export function truthy(value: Value): Maybe {
  if (value === undefined || value === null) return false;
  if (typeof value === 'string' || typeof value === 'boolean') return Boolean(value);
  if (value instanceof Choice) return agreed(value.parts, truthy);
  if (value instanceof Text) return value.prefix !== '' || value.suffix !== '' || undefined;
  if (isNumeric(value)) return not(equal(value, 0));
  if (value instanceof Dict) return value.pairs.length > 0;
  if (value instanceof State || value instanceof Method || value === ANY_MOMENT) return true;
  if (isFields(value) || value instanceof Partly) {
    const fields = Object.values(value instanceof Partly ? value.fields : value);
    if (fields.some(isPresent)) return true;
    return fields.length === 0 && isFields(value) ? false : undefined;
  }
  const sequence = sequenceOf(value);
  if (sequence?.type === 'generator') return true;
  return sequence && (sequence.exact || sequence.extent === 'all') ? sequence.parts.length > 0 : undefined;
}

/** Whether a field with this value is surely there. */
export const isPresent = (value: Value): boolean =>
  options(value).every((option) => option instanceof Partly || (sortOf(option) ?? 'undefined') !== 'undefined');

/** The sign of left - right, for two known numbers or texts. */
export function order(left: Value, right: Value): number | undefined {
  if (typeof left === 'string' && typeof right === 'string') {
    // Python compares code points, and JavaScript their halves.
    if (/[\ud800-\udfff]/.test(left + right)) return undefined;
    return left < right ? -1 : Number(left > right);
  }
  const [a, b] = [numberOf(left), numberOf(right)];
  if (left === ANY_COUNT && b !== undefined && b < 0) return 1;
  return a === undefined || b === undefined ? undefined : Math.sign(a - b);
}
