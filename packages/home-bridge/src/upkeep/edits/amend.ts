import { isDeepStrictEqual } from 'node:util';
import type { Fields } from '@three-ws/gate';
import { cleanName } from '@three-ws/names';
import jsonPatch, { type Operation } from 'fast-json-patch';
import { badRequest } from '../../errors';
import { isFields } from '../../json';
import { isAbridged } from '../../redaction';
import { childrenOf } from '../json-parts';
import type { ConfigChange } from '../types';

const MAX_CONFIG_LENGTH = 1024 * 1024;
const MAX_OPERATIONS = 200;
/** The keys that say where a step's data goes, or what a trigger or condition compares it with. */
const AIM = [
  'action',
  'service',
  'target',
  'entity_id',
  'device_id',
  'event',
  'trigger',
  'platform',
  'condition',
  'path',
  'url',
];

function patched(config: Fields, patch: readonly Fields[]): unknown {
  if (patch.length > MAX_OPERATIONS) throw badRequest('invalid', `A patch has at most ${MAX_OPERATIONS} operations.`);
  let result: unknown = structuredClone(config);
  for (const [index, operation] of patch.entries()) {
    try {
      result = jsonPatch.applyOperation(result, structuredClone(operation) as unknown as Operation, true).newDocument;
    } catch (error) {
      const [why] = String(error instanceof Error && error.message).split('\n');
      const where = `patch[${index}] at ${cleanName(String(operation?.path))}`;
      throw badRequest(
        'invalid',
        `${where}: ${why}. Paths are as get_config shows them.`,
        nearestPaths(result, operation?.path),
      );
    }
    // Each copy can double it.
    if (operation.op === 'copy') requireSize(result);
  }
  return result;
}

/** What stands at the last place on a path that exists. */
export function nearestPaths(config: unknown, path: unknown): string[] {
  let [value, found] = [config, ''];
  for (const step of String(path).split('/').slice(1)) {
    const child = childrenOf(value).find(([key]) => key === jsonPatch.unescapePathComponent(step));
    if (!child) break;
    [value, found] = [child[1], `${found}/${step}`];
  }
  const paths = childrenOf(value).map(([key]) => cleanName(`${found}/${jsonPatch.escapePathComponent(key)}`));
  return paths.length > 0 ? paths.slice(0, 12) : [cleanName(found)];
}

export function requireSize(config: unknown): void {
  if (JSON.stringify(config).length > MAX_CONFIG_LENGTH) throw badRequest('invalid', 'A config is at most 1 MiB.');
}

export const withoutNulls = (config: Fields): Fields =>
  Object.fromEntries(Object.entries(config).filter(([, value]) => value !== null));

/** What an update makes of a config. */
export function amended(config: Fields, change: Pick<ConfigChange, 'config' | 'patch'>): Fields {
  const merged = Object.entries({ ...config, ...change.config }).filter(([key]) => change.config?.[key] !== null);
  const result = patched(Object.fromEntries(merged), change.patch ?? []);
  if (!isFields(result)) throw badRequest('invalid', 'The patch must leave an object.');
  return result;
}

/**
 * Puts the stored values back into what a caller made of the redacted ones. A change is made to the redacted config so
 * that it cannot copy or test a secret. A secret only goes back to where it was, in a step that is aimed as it was.
 */
export function unredacted(written: unknown, shown: unknown, stored: unknown): unknown {
  if (isDeepStrictEqual(written, shown)) return stored;
  if (Array.isArray(written) && Array.isArray(shown) && Array.isArray(stored)) {
    const [shownTexts, writtenTexts] = [shown, written].map((list) => list.map((item) => JSON.stringify(item)));
    const spare: (string | undefined)[] = [...(shownTexts ?? [])];
    const take = (index: number) => {
      if (index >= 0) spare[index] = undefined;
      return index;
    };
    const same = (writtenTexts ?? []).map((text) => take(spare.indexOf(text)));
    return written.map((item, index) => {
      const found = same[index] ?? -1;
      const fits = (text: string | undefined, at: number) => text !== undefined && isAimedAlike(item, shown[at]);
      const from =
        found >= 0 || !isAbridged(item)
          ? found
          : take(spare.findIndex((text, at) => fits(text, at) && isAbridged(text)));
      return from < 0 ? item : unredacted(item, shown[from], stored[from]);
    });
  }
  if (!isFields(written) || !isFields(shown) || !isFields(stored) || !isAimedAlike(written, shown)) return written;
  // Redaction may change a key too, and keeps their order.
  const [shownKeys, storedKeys] = [Object.keys(shown), Object.keys(stored)];
  if (shownKeys.length !== storedKeys.length) return written;
  const entries = Object.entries(written).map(([key, value]) => {
    const storedKey = storedKeys[shownKeys.indexOf(key)];
    return storedKey === undefined ? [key, value] : [storedKey, unredacted(value, shown[key], stored[storedKey])];
  });
  return Object.fromEntries(entries);
}

/** In an automation of the older spelling, `action` and `trigger` hold lists of steps and aim nothing. */
function isAimedAlike(a: unknown, b: unknown): boolean {
  if (!isFields(a) || !isFields(b)) return true;
  const aims = (key: string) => key === 'target' || [a[key], b[key]].flat().some((value) => typeof value === 'string');
  return AIM.filter(aims).every((key) => isDeepStrictEqual(a[key], b[key]));
}
