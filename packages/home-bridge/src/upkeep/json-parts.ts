import { isFields } from '../json';

/** The JSON Pointer (RFC 6901) to a key or item of what `path` points to. */
export const pointerTo = (path: string, key: string | number): string =>
  `${path}/${String(key).replaceAll('~', '~0').replaceAll('/', '~1')}`;

/** A list's items or an object's fields. Nothing for a plain value. */
export const childrenOf = (value: unknown): [string, unknown][] =>
  isFields(value) || Array.isArray(value) ? Object.entries(value) : [];

/** The value and everything in it, each as JSON text. */
export function partsOf(value: unknown, parts = new Set<string>()): Set<string> {
  parts.add(JSON.stringify(value));
  for (const [, child] of childrenOf(value)) partsOf(child, parts);
  return parts;
}
