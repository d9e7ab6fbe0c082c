import type { Fields } from './facts';

/** A plain record, as JSON has them. A value that a template leaves open is an object of another class. */
export function isFields(value: unknown): value is Fields {
  if (typeof value !== 'object' || value === null) return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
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

/** Without the characters that move a cursor or turn text round, and no longer than a line. */
export const printable = (text: string): string => text.replace(/[\p{C}\p{Zl}\p{Zp}]+/gu, ' ').slice(0, 120);

/** Every text in a piece of JSON, keys included. */
export function textsIn(json: unknown): string[] {
  const texts: string[] = [];
  const pending = [json];
  for (const value of pending) {
    if (isText(value)) texts.push(value);
    else if (Array.isArray(value)) for (const item of value) pending.push(item);
    else if (isFields(value)) for (const [key, item] of Object.entries(value)) pending.push(key, item);
  }
  return texts;
}

/** Every record in a piece of JSON, itself included. */
export function recordsIn(json: unknown): Fields[] {
  const pending = [json];
  for (const value of pending)
    if (Array.isArray(value) || isFields(value)) for (const item of Object.values(value)) pending.push(item);
  return pending.filter(isFields);
}

/** The value under `key`, which is made and kept if there is none. */
export function kept<Key, Value>(
  store: { get(key: Key): Value | undefined; set(key: Key, value: Value): unknown },
  key: Key,
  make: () => Value,
): Value {
  const known = store.get(key);
  if (known !== undefined) return known;
  const made = make();
  store.set(key, made);
  return made;
}
