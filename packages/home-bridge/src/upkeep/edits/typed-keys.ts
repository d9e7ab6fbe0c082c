import type { Fields } from '@three-ws/gate';
import { cleanName } from '@three-ws/names';
import { badRequest } from '../../errors';
import { childrenOf, pointerTo } from '../json-parts';

/** How JSON spells the keys that YAML may hold as something other than text. */
const TYPED = /^(?:-?\d+(?:\.\d+)?|true|false|null)$/;

/** Each such key, with the place of the mapping that has it. */
function typedKeysIn(value: unknown, path = ''): [key: string, path: string][] {
  return childrenOf(value).flatMap(([key, child]) =>
    !Array.isArray(value) && TYPED.test(key) ? [[key, path]] : typedKeysIn(child, pointerTo(path, key)),
  );
}

/** The editor's JSON shows `{14: hall}` as `{"14": "hall"}`, and saves it so. After that, `rooms[14]` finds nothing. */
export function requireNoTypedKeys(before: Fields, after: Fields): void {
  const kept = new Set(typedKeysIn(after).map(([key]) => key));
  const [, path] = typedKeysIn(before).find(([key]) => kept.has(key)) ?? [];
  if (path === undefined) return;
  const message = `The keys of ${cleanName(path)} may be numbers, true or false, and saving would turn them into text. Edit it in its file, or in this change write that mapping as a template, such as "{{ {14: 'hall'} }}".`;
  throw badRequest('invalid', message);
}
