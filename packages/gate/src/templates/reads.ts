import { LIMITS } from '../limits';
import { isFields } from '../values';
import type { Change } from './view';

/**
 * The entities whose state something depends on. A key is an entity id, a registry id, `light.*`, `*`, a place such
 * as `area:kitchen`, any place of a kind (`area:`), or one domain in a place, such as `area:kitchen/light`.
 */
export type Reads = ReadonlySet<string>;

/** The key for an entity that a script reads, and that only its caller names. */
export const GIVEN_ENTITY = '?';

/** Whether a key stands for a whole domain or place. */
export const isWide = (key: string): boolean => key.endsWith('.*') || key.includes(':');

export const NO_READS: Reads = new Set();

export const union = (all: readonly Reads[]): Reads => new Set(all.flatMap((reads) => [...reads]));

export const touches = (reads: Reads, change: Change): boolean => change.keys.some((key) => reads.has(key));

/** Templates give a place by its id, name or alias, in any case and with any spaces. */
export function placeKey(kind: string, name: string): string {
  return `${kind}:${name
    .normalize('NFD')
    .toLowerCase()
    .replaceAll('ß', 'ss')
    .replace(/[^\p{L}\p{N}]/gu, '')}`;
}

export function* textsIn(value: unknown, depth = 0): Generator<string> {
  if (typeof value === 'string') yield value;
  else if ((isFields(value) || Array.isArray(value)) && depth < 4 * LIMITS.nesting) {
    for (const item of Object.values(value)) yield* textsIn(item, depth + 1);
  }
}

/** Everything in a text that is spelt like an entity id or a registry id. */
export function idsIn(text: string): string[] {
  return text.toLowerCase().match(/\b(?!states\.)[a-z_][a-z0-9_]*\.[a-z0-9_]+|\b[0-9a-f]{32}\b/g) ?? [];
}
