import type { Fields } from './facts';
import { LIMITS } from './limits';

interface Bounds {
  /** It is exactly one of these. */
  readonly options?: readonly unknown[];
  /** It is one or more of these ids. */
  readonly among?: readonly string[];
  /** With `among`: they are state objects, not bare ids. */
  readonly objects?: boolean;
  /** It is text that starts and ends like this. */
  readonly prefix?: string;
  readonly suffix?: string;
  /** It is a record with at least these fields. */
  readonly fields?: Fields;
}

/** A value that is only known at run time. It can stand anywhere in otherwise plain JSON. */
export class Vague {
  constructor(readonly bounds: Bounds) {}
}

export const ANYTHING = new Vague({});

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof Vague);
}

export const isText = (value: unknown): value is string => typeof value === 'string';

export const fieldsOf = (value: unknown): Fields => (isFields(value) ? value : {});

/** Home Assistant takes a single item wherever it takes a list. */
export function listOf(value: unknown): readonly unknown[] {
  if (Array.isArray(value)) return value;
  return value === undefined || value === null ? [] : [value];
}

/** Looks up a key that came from outside, so `constructor` finds nothing. */
export function own<T>(record: Readonly<Record<string, T>>, key: string): T | undefined {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}

export const domainOf = (id: string): string => id.slice(0, Math.max(id.indexOf('.'), 0));

export const words = (list: string): ReadonlySet<string> => new Set(list.trim().split(/\s+/));

export function optionsOf(value: unknown): readonly unknown[] {
  return (value instanceof Vague && value.bounds.options) || [value];
}

export function oneOf(values: readonly unknown[]): unknown {
  const found = new Set<unknown>();
  for (const value of values) for (const option of optionsOf(value)) found.add(option);
  const options = [...found];
  if (options.length > LIMITS.options || options.includes(ANYTHING)) return ANYTHING;
  return options.length === 1 ? options[0] : new Vague({ options });
}

export function mapOptions(value: unknown, change: (option: unknown) => unknown): unknown {
  const options = value instanceof Vague && value.bounds.options;
  return options ? oneOf(options.map(change)) : change(value);
}

export function fieldOf(value: unknown, key: string): unknown {
  if (isFields(value)) return own(value, key);
  if (!(value instanceof Vague)) return value === undefined || value === '' ? undefined : ANYTHING;
  const { options, fields } = value.bounds;
  if (options) return oneOf(options.map((option) => fieldOf(option, key)));
  return fields && Object.hasOwn(fields, key) ? fields[key] : ANYTHING;
}

/** A record of which only these fields are known. */
export const partly = (fields: Fields): Vague => new Vague({ fields });

/** Lays `later` over `earlier`, key by key. */
export function overlay(earlier: unknown, later: unknown): unknown {
  return mapOptions(later, (top) => {
    if (top instanceof Vague) return top;
    return mapOptions(earlier, (base) =>
      base instanceof Vague
        ? partly({ ...base.bounds.fields, ...fieldsOf(top) })
        : { ...fieldsOf(base), ...fieldsOf(top) },
    );
  });
}

/** True or false when every answer agrees, otherwise undefined. */
export function agreed(answers: readonly (boolean | undefined)[]): boolean | undefined {
  const [first] = answers;
  return answers.every((answer) => answer === first) ? first : undefined;
}

/** Whether Python would find the two equal, or undefined when that is not certain. */
export function equal(left: unknown, right: unknown): boolean | undefined {
  return agreed(optionsOf(left).map((a) => agreed(optionsOf(right).map((b) => equalOptions(a, b)))));
}

/** Whether `value` equals an item of `list`, or undefined when that is not certain. */
export function isOneOf(value: unknown, list: readonly unknown[]): boolean | undefined {
  return agreed(
    optionsOf(value).map((option) => {
      const matches = list.map((item) => equal(option, item));
      return matches.includes(true) || agreed([false, ...matches]);
    }),
  );
}

export const opposite = (answer: boolean | undefined) => (answer === undefined ? undefined : !answer);

function equalOptions(a: unknown, b: unknown): boolean | undefined {
  if (a instanceof Vague || b instanceof Vague) return mayBe(a, b) && mayBe(b, a) ? undefined : false;
  if (a === undefined || a === null || b === undefined || b === null) return a === b;
  return typeof a === typeof b && typeof a !== 'object' ? a === b : undefined;
}

function mayBe(vague: unknown, text: unknown): boolean {
  if (!(vague instanceof Vague) || !isText(text)) return true;
  const { prefix = '', suffix = '' } = vague.bounds;
  return text.startsWith(prefix) && text.endsWith(suffix);
}

export function isZero(value: unknown): boolean {
  return optionsOf(value).every((option) => option === 0 || option === '0');
}
