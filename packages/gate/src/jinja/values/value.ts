/**
 * Plain JSON stands for itself, and `undefined` for Jinja's Undefined or a missing field. A Vague may stand anywhere inside
 * plain lists and records. Plain data has been through JSON or YAML, so 5 may be Python's 5.0, and the key "1" its 1.
 */
export type Value = unknown;
export type Fields = Readonly<Record<string, Value>>;
/** An answer that is `undefined` when it could go either way. */
export type Maybe = boolean | undefined;

/** Thrown where no useful bound is left. The template then gives anything, reads everything and may fail. */
export class Unbounded extends Error {}

const DEEPEST = 24;
const HEAVIEST = 200_000;

interface Size {
  readonly weight: number;
  readonly depth: number;
  readonly live: boolean;
}

const NONE: readonly Value[] = [];
const SMALLEST: Size = { weight: 1, depth: 1, live: false };

/** A set of Python values that plain JSON cannot spell. */
export class Vague implements Size {
  // Declared only: defining fields is slow in a class with many subclasses.
  declare readonly parts: readonly Value[];
  /** It holds something that reads the house or changes when used, which ANYTHING does not stand for. */
  declare readonly live: boolean;
  declare readonly weight: number;
  declare readonly depth: number;
  declare private readonly naming: { label: string; unordered: boolean; key: string | undefined };

  constructor(label: string, parts: readonly Value[] = NONE, traits?: { live?: boolean; unordered?: boolean }) {
    const size = parts.length === 0 ? SMALLEST : sizeOfAll(parts, 0);
    this.parts = parts;
    this.live = traits?.live === true || size.live;
    this.weight = size.weight + (label.length >> 5);
    this.depth = size.depth;
    this.naming = { label, unordered: traits?.unordered === true, key: undefined };
  }

  get key(): string {
    const { naming } = this;
    if (naming.key === undefined) {
      const keys = this.parts.map(keyOf);
      naming.key = shortened(`<${naming.label} ${naming.unordered ? keys.sort() : keys}>`);
    }
    return naming.key;
  }
}

export const isLive = (value: Value): boolean => value instanceof Vague && value.live;

export function isFields(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof Vague);
}

export const own = (fields: Fields, key: string): Value => (Object.hasOwn(fields, key) ? fields[key] : undefined);

const plainSizes = new WeakMap<object, Size>();
const plainKeys = new WeakMap<object, string>();

function sizeOfAll(values: readonly Value[], level: number): Size {
  let weight = 1;
  let depth = 0;
  let live = false;
  for (const value of values) {
    if (typeof value === 'object' && value !== null) {
      const size = sizeOf(value, level + 1);
      weight += size.weight;
      depth = Math.max(depth, size.depth);
      live ||= size.live;
    } else weight += weightOf(value);
  }
  return { weight, depth: depth + 1, live };
}

function sizeOf(value: object, level: number): Size {
  if (value instanceof Vague) return value;
  if (level > 4 * DEEPEST) return { weight: Infinity, depth: Infinity, live: false };
  const size = plainSizes.get(value) ?? sizeOfAll(Array.isArray(value) ? value : Object.entries(value).flat(), level);
  plainSizes.set(value, size);
  return size;
}

export function weightOf(value: Value): number {
  if (typeof value === 'object' && value !== null) return sizeOf(value, 0).weight;
  return typeof value === 'string' ? 1 + (value.length >> 5) : 1;
}

/** Lets go of a value that has doubled or deepened too often, so that every walk over values is short. */
export function limited(value: Value): Value {
  if (typeof value !== 'object' || value === null) return value;
  const { weight, depth } = sizeOf(value, 0);
  return weight > HEAVIEST || depth > DEEPEST ? forgotten(value) : value;
}

export function forgotten(value: Value): Value {
  if (isLive(value)) throw new Unbounded();
  return ANYTHING;
}

const LONGEST_KEY = 512;
const MOST_NUMBERED = 1_000_000;
const numbered = { keys: new Map<string, string>(), characters: 0, count: 0 };

/** Numbers a long key, or each value that holds a table of 7,000 icons would copy all of it. No number is given twice. */
function shortened(key: string): string {
  if (key.length <= LONGEST_KEY) return key;
  const known = numbered.keys.get(key);
  if (known) return known;
  if (numbered.characters > MOST_NUMBERED) Object.assign(numbered, { keys: new Map(), characters: 0 });
  const short = `#${++numbered.count}`;
  numbered.keys.set(key, short);
  numbered.characters += key.length;
  return short;
}

/** Never equal for different bounds, and equal for equal ones unless they are long and were first seen far apart. */
export function keyOf(value: Value): string {
  if (typeof value === 'string') return `${value.length}"${value}`;
  if (typeof value !== 'object' || value === null) return String(value);
  if (value instanceof Vague) return value.key;
  const key =
    plainKeys.get(value) ??
    shortened(Array.isArray(value) ? `[${value.map(keyOf)}]` : `{${Object.entries(value).flat().map(keyOf)}}`);
  plainKeys.set(value, key);
  return key;
}

/** Any data, or none. Never something live, unless all that it could read has been reported. */
export const ANYTHING: Vague = new Vague('anything');
