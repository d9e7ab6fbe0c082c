import type { Fields } from '@three-ws/gate';
import { cleanName } from '@three-ws/names';
import jsonPatch, { type Operation } from 'fast-json-patch';
import { badRequest } from '../../errors';
import { isFields } from '../../json';
import { childrenOf } from '../json-parts';
import type { ConfigChange } from '../types';

const MAX_CONFIG_LENGTH = 1024 * 1024;
const MAX_OPERATIONS = 200;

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
  return paths.length > 0 ? paths.slice(0, 12) : [cleanName(found)].filter(Boolean);
}

export function requireSize(config: unknown): void {
  if (JSON.stringify(config).length > MAX_CONFIG_LENGTH) throw badRequest('invalid', 'A config is at most 1 MiB.');
}

export const withoutNulls = (config: Fields): Fields =>
  Object.fromEntries(Object.entries(config).filter(([, value]) => value !== null));

/** What an update makes of a config. */
export function amended(config: Fields, change: Pick<ConfigChange, 'config' | 'patch'>): Fields {
  const merged = Object.entries({ ...config, ...change.config }).filter(
    ([key]) => change.config?.[key] !== null || config[key] === null,
  );
  const result = patched(Object.fromEntries(merged), change.patch ?? []);
  if (!isFields(result)) throw badRequest('invalid', 'The patch must leave an object.');
  return result;
}
