import { percentFormat } from '../library/formatting';
import type { Arithmetic } from '../syntax/tree';
import { each, some } from '../values/choices';
import { isScalar, sortOf } from '../values/compare';
import { ANY_COUNT, ANY_FLOAT, ANY_INT, ANY_NUMBER, ANY_TEXT, isText, Sequence, sequenceOf } from '../values/kinds';
import { float, int, intOf, isCount, isNumeric, numberOf, numberType } from '../values/numbers';
import { concat } from '../values/patterns';
import { ANYTHING, limited, type Value } from '../values/value';
import type { Run } from './run';

type NumberType = ReturnType<typeof numberType>;
const LONGEST_REPEAT = 1000;

const anyNumber = (type: NumberType): Value => (type === undefined ? ANY_NUMBER : type === 'int' ? ANY_INT : ANY_FLOAT);

/** A result of the given type. One that is too large to follow may be too large for Python too. */
export function numberOfType(run: Run, value: number, type: NumberType): Value {
  if (!(Math.abs(value) < Number.MAX_SAFE_INTEGER)) return run.mayFail(anyNumber(type));
  if (type === undefined) return value;
  return type === 'int' ? int(value) : float(value);
}

/** Python's remainder has the sign of the divisor. */
function remainder(left: number, right: number): number {
  const rest = left % right;
  if (rest === 0) return right < 0 ? -0 : 0;
  return rest < 0 !== right < 0 ? rest + right : rest;
}

function quotient(left: number, right: number): number {
  const rest = left % right;
  const whole = Math.round((left - rest) / right) - (rest !== 0 && rest < 0 !== right < 0 ? 1 : 0);
  return whole === 0 ? 0 * (left / right) : whole;
}

const OPERATIONS: Record<Exclude<Arithmetic, '**'>, (left: number, right: number) => number> = {
  '+': (left, right) => left + right,
  '-': (left, right) => left - right,
  '*': (left, right) => left * right,
  '/': (left, right) => left / right,
  '//': quotient,
  '%': remainder,
};

function power(run: Run, left: Value, right: Value): Value {
  const [base = -1, exponent = -1] = [intOf(left), intOf(right)];
  if (base >= 0 && exponent >= 0 && exponent <= 64) {
    return numberOfType(run, Number(BigInt(base) ** BigInt(exponent)), 'int');
  }
  // A negative number's root is complex.
  return run.mayFail(Number.isInteger(numberOf(right)) || (numberOf(left) ?? -1) >= 0 ? ANY_NUMBER : ANYTHING);
}

function onNumbers(run: Run, operator: Arithmetic, left: Value, right: Value): Value {
  if (operator === '**') return power(run, left, right);
  const [a, b] = [numberOf(left), numberOf(right)];
  const types = [numberType(left), numberType(right)];
  const divides = operator === '/' || operator === '//' || operator === '%';
  if (divides && b === 0) return run.raise();
  const type = operator === '/' || types.includes('float') ? 'float' : types[0] && types[1];
  if (a !== undefined && b !== undefined) return numberOfType(run, OPERATIONS[operator](a, b), type);
  // An unknown int can outgrow what Python will print, or turn into a float.
  const fits = (side: Value) => numberOf(side) !== undefined || side === ANY_FLOAT || side === ANY_COUNT;
  if ((divides && b === undefined) || !fits(left) || !fits(right)) run.mayFail();
  if (type !== 'int' || operator === '-' || !isCount(left) || !isCount(right)) return anyNumber(type);
  return operator === '*' ? run.mayFail(ANY_COUNT) : ANY_COUNT;
}

const memberSets = new WeakMap<Sequence, ReadonlySet<Value>>();

function holdsAll(sequence: Sequence, items: readonly Value[]): boolean {
  const members = memberSets.get(sequence) ?? new Set(sequence.parts);
  memberSets.set(sequence, members);
  return items.every((item) => members.has(item));
}

function addSequences(run: Run, left: Sequence, right: Sequence): Value {
  const types = [left.type, right.type];
  if (types.includes('view') || types.includes('generator')) return run.unfollowed([left, right]);
  if (types.includes('array')) run.mayFail();
  else if (left.type !== right.type) return run.raise();
  const type = left.type === 'array' ? right.type : left.type;
  if (left.extent === 'some' && type === left.type && holdsAll(left, right.parts)) return left;
  const items = [...left.parts, ...right.parts];
  run.spend(items.length >> 2);
  if (left.exact && right.exact) return limited(new Sequence(type, items));
  const whole = [left, right].every((side) => side.exact || side.extent === 'all');
  return whole ? limited(new Sequence(type, [...new Set(items)], 'all')) : some(type, items);
}

function add(run: Run, left: Value, right: Value): Value {
  if (isText(left) && isText(right)) return concat(left, right);
  const [first, second] = [sequenceOf(left), sequenceOf(right)];
  if (first && second) return addSequences(run, first, second);
  if (sortOf(left) !== undefined && sortOf(right) !== undefined) return run.raise(left, right);
  run.unfollowed([first ? undefined : left, second ? undefined : right]);
  if (isText(left)) return concat(left, ANY_TEXT);
  if (isText(right)) return concat(ANY_TEXT, right);
  const sequence = first ?? second;
  return sequence ? some(sequence.type, [...sequence.parts, ANYTHING]) : ANYTHING;
}

function repeat(run: Run, value: Value, times: Value): Value {
  const count = Math.max(intOf(times) ?? Infinity, 0);
  if (typeof value === 'string' && count * value.length <= LONGEST_REPEAT) return value.repeat(count);
  if (isText(value)) return run.mayFail(ANY_TEXT);
  const sequence = sequenceOf(value);
  if (sequence?.type !== 'list') return run.unfollowed([value]);
  if (!sequence.exact || count * (sequence.parts.length + 1) > LONGEST_REPEAT) {
    return run.mayFail(some('list', sequence.parts));
  }
  return limited(new Sequence('list', Array.from({ length: count }, () => sequence.parts).flat()));
}

export const arithmetic = (run: Run, operator: Arithmetic, lefts: Value, rights: Value): Value =>
  run.pairs(lefts, rights, (left, right) => {
    if (isNumeric(left) && isNumeric(right)) return onNumbers(run, operator, left, right);
    if (operator === '%' && isText(left)) return percentFormat(run, left, right);
    if (operator === '+') return add(run, left, right);
    if (left === undefined || left === null) return run.raise();
    const sorts = [sortOf(left), sortOf(right)];
    if (operator === '*' && sorts.includes('number') && (sorts.includes('text') || sorts.includes('sequence'))) {
      return isNumeric(left) ? repeat(run, right, left) : repeat(run, left, right);
    }
    return isScalar(left) && isScalar(right) ? run.raise(left, right) : run.unfollowed([left, right]);
  });

export const signed = (run: Run, value: Value, sign: 1 | -1): Value =>
  each(value, (option) => {
    if (!isNumeric(option)) return sortOf(option) === undefined ? run.unfollowed([option]) : run.raise(option);
    const number = numberOf(option);
    const type = numberType(option);
    return number === undefined ? anyNumber(type) : numberOfType(run, sign * number, type);
  });
