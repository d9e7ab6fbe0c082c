import { isDeepStrictEqual } from 'node:util';
import type { Fields } from '@three-ws/gate';
import { badRequest } from '../../errors';
import type { Draft } from '../draft';
import { requireKeys } from '../workshop';

/* What the registries' configs share: a fixed set of keys, each null or empty until somebody sets it. */

/** Registries keep these as sets, in no order. */
const asSet = (value: unknown): string[] =>
  [...new Set([value].flat().flatMap((item) => (typeof item === 'string' && item.trim()) || []))].sort();

/** The keys of `blank`, with the row's values. */
export function configOf(row: object, blank: Fields): Fields {
  const values: Fields = { ...row };
  const entries = Object.entries(blank).map(([key, empty]) => [
    key,
    Array.isArray(empty) ? asSet(values[key]) : (values[key] ?? empty),
  ]);
  return Object.fromEntries(entries);
}

export function changedKeys(before: Fields, after: Fields): Fields {
  return Object.fromEntries(Object.entries(after).filter(([key, value]) => !isDeepStrictEqual(value, before[key])));
}

async function resolved(draft: Draft, key: string, value: unknown): Promise<unknown> {
  if (key === 'area_id' || key === 'floor_id') return draft.idOf(key === 'area_id' ? 'area' : 'floor', value);
  if (key === 'labels') return Promise.all([value].flat().map((label) => draft.idOf('label', label)));
  if (key.endsWith('_entity_id')) return draft.entityId(String(value), ['sensor']);
  if (key === 'hidden_by' || key === 'disabled_by') {
    if (value === 'user' || typeof value === 'boolean') return value ? 'user' : null;
    throw badRequest('invalid', `${key} is "user" or null.`);
  }
  // Home Assistant stores any text, and shows nothing for it.
  if (key === 'icon' && !String(value).includes(':')) throw badRequest('invalid', 'An icon looks like "mdi:lamp".');
  const fits = key === 'level' ? Number.isInteger(value) : [value].flat().every((item) => typeof item === 'string');
  if (fits && (key === 'aliases' || !Array.isArray(value))) return value;
  throw badRequest('invalid', `${key} must be ${key === 'level' ? 'a whole number' : 'text'}.`);
}

/** The whole config, with ids in place of the names in whatever differs from `before`. */
export async function withRegistryIds(draft: Draft, what: string, asked: Fields, blank: Fields, before: Fields | null) {
  requireKeys(what, asked, Object.keys(blank));
  const config: Record<string, unknown> = { ...asked };
  for (const [key, value] of Object.entries(changedKeys(before ?? {}, asked))) {
    config[key] = value === null || value === '' ? null : await resolved(draft, key, value);
  }
  const whole = configOf(config, blank);
  for (const key of ['hidden_by', 'disabled_by']) {
    const by = before?.[key];
    if (by && by !== 'user' && whole[key] === 'user')
      throw badRequest('invalid', `It is ${key.replace('_', ' ')} its ${by} already.`);
    if (key === 'disabled_by' && (by === 'device' || by === 'config_entry') && whole[key] !== by) {
      throw badRequest(
        'invalid',
        `It is disabled with its ${by === 'device' ? 'device' : 'integration'}. Enable that.`,
      );
    }
  }
  return whole;
}
