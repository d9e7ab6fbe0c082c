import { arithmetic, numberOfType } from '../evaluate/arithmetic';
import type { Run } from '../evaluate/run';
import { each, fromMaybe, oneOf } from '../values/choices';
import { equal, sortOf, truthy } from '../values/compare';
import { ANY_BOOLEAN, ANY_COUNT, ANY_FLOAT, ANY_INT, ANY_NUMBER, options, Text } from '../values/kinds';
import { float, int, intOf, isNumeric, numberOf, numberType } from '../values/numbers';
import { cased, strip, stripped } from '../values/patterns';
import { Vague, type Value } from '../values/value';
import { ABSENT, allOf, given, type Table, taking, unfollowed } from './signature';

/** What Python cannot turn into a number. */
const INVALID = new Vague('invalid');
const DECIMAL = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
/** Python also reads 1_000, inf, nan and the digits of other scripts. */
const MAYBE_NUMBER = /^[+-]?(?:inf(?:inity)?|nan|[\d_.e+-]*_[\d_.e+-]*)$|[^ -~]/i;

/** Python's float(). */
function asFloat(run: Run, value: Value): Value {
  if (value === undefined) return run.raise();
  if (isNumeric(value)) {
    const number = numberOf(value);
    if (number !== undefined) return float(number);
    return value === ANY_FLOAT || value === ANY_COUNT ? ANY_FLOAT : oneOf([ANY_FLOAT, INVALID]);
  }
  if (typeof value === 'string') {
    const text = strip(value);
    if (value.length < 100 && DECIMAL.test(text) && !/[^ -~\s]/.test(value))
      return numberOfType(run, Number(text), 'float');
    return value.length >= 100 || MAYBE_NUMBER.test(value.replace(/^ +| +$/g, ''))
      ? run.mayFail(oneOf([ANY_FLOAT, INVALID]))
      : INVALID;
  }
  if (sortOf(value) === undefined) run.unfollowed([value]);
  return value instanceof Text || sortOf(value) === undefined ? oneOf([ANY_FLOAT, INVALID]) : INVALID;
}

/** Home Assistant's conversions give their default for what is no number, and raise without one. */
function converted(run: Run, value: Value, fallback: Value, convert: (number: Value, from: Value) => Value): Value {
  return each(value, (option) => {
    const numbers = each(asFloat(run, option), (number) => (number === INVALID ? number : convert(number, option)));
    return each(numbers, (number) => {
      if (number !== INVALID) return number;
      if (fallback !== ABSENT) return fallback;
      run.release(option);
      return run.raise(numbers === INVALID ? option : ANY_FLOAT);
    });
  });
}

function truncated(number: Value, from: Value): Value {
  if (isNumeric(from) && typeof from !== 'boolean' && numberType(from) === 'int') return from;
  const known = numberOf(number);
  return known === undefined ? oneOf([ANY_INT, INVALID]) : int(Math.trunc(known));
}

/** Python rounds the exact binary value, and a tie to the even digit. */
function fixed(number: number, digits: number): string {
  const exact = Math.abs(number).toFixed(100);
  const end = exact.indexOf('.') + 1 + digits;
  const lower = exact.slice(0, end).replace(/\.$/, '');
  const down = /^50*$/.test(exact.slice(end)) && /[02468]$/.test(lower);
  return (number < 0 || Object.is(number, -0) ? '-' : '') + (down ? lower : Math.abs(number).toFixed(digits));
}

const round = taking('value precision? method? default?', (run, value, precision, method, fallback) => {
  const digits = intOf(given(precision, int(0)));
  if (digits === undefined || digits < 0 || digits > 15) {
    return run.unfollowed([value, precision, method], oneOf([ANY_NUMBER, ...(fallback === ABSENT ? [] : [fallback])]));
  }
  run.release(method);
  return converted(run, value, fallback, (number) => {
    const known = numberOf(number);
    if (known === undefined || given(method, 'common') !== 'common') {
      return oneOf([digits === 0 ? ANY_INT : ANY_FLOAT, INVALID]);
    }
    return (digits === 0 ? int : float)(Number(fixed(known, digits)));
  });
});

const ON = ['1', 'true', 'yes', 'on', 'enable'];
const OFF = ['0', 'false', 'no', 'off', 'disable'];

/** Home Assistant's reading of a value as on or off. */
export function asSwitch(value: Value, otherwise: Value): Value {
  if (isNumeric(value)) return fromMaybe(truthy(value));
  if (sortOf(value) === undefined) return oneOf([ANY_BOOLEAN, otherwise]);
  if (typeof value !== 'string' && !(value instanceof Text)) return otherwise;
  const word = stripped(cased(value, 'lower'));
  const fitting = [...ON, ...OFF].filter((one) => equal(word, one) !== false).map((one) => ON.includes(one));
  return oneOf(typeof word === 'string' && fitting.length > 0 ? fitting : [...fitting, otherwise]);
}

const bool = taking('value default?', (run, value, fallback) =>
  each(value, (option) => {
    run.release(option);
    const answers = asSwitch(option, INVALID);
    const invalid = () => (fallback === ABSENT ? run.raise(answers === INVALID ? option : ANY_FLOAT) : fallback);
    return each(answers, (answer) => (answer === INVALID ? invalid() : answer));
  }),
);

const isNumber = taking('value', (run, value) =>
  converted(run, value, false, (number) => (numberOf(number) === undefined ? ANY_BOOLEAN : true)),
);

const withAmount = (operator: '+' | '*') =>
  taking('value amount default?', (run, value, amount, fallback) =>
    options(amount).every((one) => numberOf(one) !== undefined)
      ? converted(run, value, fallback, (number) => arithmetic(run, operator, number, amount))
      : run.unfollowed([value, amount, fallback]),
  );

/** A float, or the default that comes after so many arguments. */
const floatOrDefault = (signature: string) =>
  taking(`${signature} default?`, (run, ...values) => {
    const fallback = values.at(-1);
    return run.unfollowed(values, fallback === ABSENT ? ANY_FLOAT : oneOf([ANY_FLOAT, fallback]));
  });

/** Each is both a function and a filter. */
export const NUMBER_FUNCTIONS: Table = {
  bool,
  is_number: isNumber,
  float: taking('value default?', (run, value, fallback) => converted(run, value, fallback, (number) => number)),
  int: taking('value default? base?', (run, value, fallback, base) =>
    base === ABSENT
      ? converted(run, value, fallback, truncated)
      : run.unfollowed([value, base], oneOf(fallback === ABSENT ? [ANY_INT] : [ANY_INT, fallback])),
  ),
  ...allOf('acos as_timestamp asin atan cos sin sqrt tan', () => floatOrDefault('value')),
  ...allOf('clamp remap wrap', () => unfollowed(ANY_FLOAT)),
  ...allOf('atan2 average bitwise_and bitwise_or bitwise_xor median statistical_mode', () => unfollowed()),
  log: floatOrDefault('value base?'),
};

export const NUMBER_FILTERS: Table = {
  round,
  add: withAmount('+'),
  multiply: withAmount('*'),
  abs: taking('-', (run, value) =>
    each(value, (option) => {
      const number = numberOf(option);
      if (number !== undefined) return numberOfType(run, Math.abs(number), numberType(option));
      return isNumeric(option) && typeof option !== 'number' ? option : run.unfollowed([option]);
    }),
  ),
};

export const NUMBER_TESTS: Table = { is_number: isNumber };
