import { ANY_FLOAT, ANY_INT, Numeric, Whole } from './kinds';
import type { Value } from './value';

export const int = (value: number): Value => (Number.isSafeInteger(value) ? new Whole(value + 0, 'int') : ANY_INT);

export function float(value: number): Value {
  if (Number.isSafeInteger(value)) return new Whole(value, 'float');
  return Math.abs(value) < Number.MAX_SAFE_INTEGER ? value : ANY_FLOAT;
}

/** Python counts True and False as numbers. */
export const isNumeric = (value: Value): boolean =>
  typeof value === 'number' || typeof value === 'boolean' || value instanceof Whole || value instanceof Numeric;

/** The number, if it is known. JSON has rounded the ints that are too large for JavaScript. */
export function numberOf(value: Value): number | undefined {
  if (value instanceof Whole) return value.value;
  if (typeof value === 'boolean') return Number(value);
  return typeof value === 'number' && Math.abs(value) <= Number.MAX_SAFE_INTEGER ? value : undefined;
}

/** The Python type of something numeric, if it is known. */
export function numberType(value: Value): 'int' | 'float' | undefined {
  if (value instanceof Whole || value instanceof Numeric) return value.type === 'float' ? 'float' : 'int';
  if (typeof value === 'boolean') return 'int';
  return Number.isInteger(value) ? undefined : 'float';
}

export const isCount = (value: Value): boolean =>
  value instanceof Numeric ? value.type === 'count' : numberType(value) === 'int' && (numberOf(value) ?? -1) >= 0;

/** The value of what is surely an int. */
export const intOf = (value: Value): number | undefined => (numberType(value) === 'int' ? numberOf(value) : undefined);

/** Python's repr() of a float that is below 1e16. */
export function floatText(value: number): string {
  if (Number.isInteger(value)) return Object.is(value, -0) ? '-0.0' : `${value}.0`;
  return Math.abs(value) < 1e-4 ? value.toExponential().replace(/e-(\d)$/, 'e-0$1') : String(value);
}
