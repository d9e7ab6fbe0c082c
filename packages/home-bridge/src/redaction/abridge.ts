import { CUT, shorten } from '@three-ws/names';
import { badRequest } from '../errors';
import { isFields } from '../json';
import { REDACTED } from './secret-names';

/** The longest text, the most items of a list, and the most fields of an object. */
export type Trim = readonly [length: number, items: number, fields: number];

/** Cuts JSON by the first of `trims` that brings it within `maxLength` characters. Every cut is marked. */
export function abridge(value: unknown, maxLength: number, trims: readonly Trim[]): unknown {
  for (const limits of trims) {
    const trimmed = trim(value, limits);
    if ((JSON.stringify(trimmed) ?? '').length <= maxLength) return trimmed;
  }
  return `${CUT} too large to show`;
}

/** Whether a value holds anything that was cut or redacted. Saving it would overwrite what the mark stands for. */
export function isAbridged(value: unknown): boolean {
  const text = JSON.stringify(value) ?? '';
  // Models often type the ellipsis as three dots.
  return text.includes(REDACTED) || text.includes(CUT) || text.includes(CUT.replace('…', '...'));
}

/** Reading a note and writing it back with a line added would store the mark in place of what it hides. */
export function checkUnabridged(written: unknown): void {
  if (!isAbridged(written)) return;
  throw badRequest(
    'invalid',
    `This holds ${REDACTED} or ${CUT}, which would overwrite what the mark stands for. Leave that part alone, or edit it in Home Assistant.`,
  );
}

function trim(value: unknown, limits: Trim): unknown {
  const [length, items, fields] = limits;
  if (typeof value === 'string') return shorten(value, length);
  if (Array.isArray(value)) {
    const kept = value.slice(0, items).map((item) => trim(item, limits));
    return value.length > items ? [...kept, `${CUT} ${value.length - items} more`] : kept;
  }
  if (!isFields(value)) return value;
  const all = Object.entries(value).filter(([, item]) => item !== undefined);
  const kept = all.slice(0, fields).map(([key, item]) => [shorten(key, length), trim(item, limits)]);
  return Object.fromEntries(all.length > fields ? [...kept, [CUT, `${all.length - fields} more`]] : kept);
}
