import { isDeepStrictEqual } from 'node:util';
import { isFields } from '../../json';
import { isAbridged } from '../../redaction';
import { grouped } from '../grouped';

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

/** In an automation of the older spelling, `action` and `trigger` hold lists of steps and aim nothing. */
function isAimedAlike(a: unknown, b: unknown): boolean {
  if (!isFields(a) || !isFields(b)) return true;
  const aims = (key: string) => key === 'target' || [a[key], b[key]].flat().some((value) => typeof value === 'string');
  return AIM.filter(aims).every((key) => isDeepStrictEqual(a[key], b[key]));
}

/** For each written item, the index of the shown one that it was. Absent where that is not certain. */
function origins(
  written: readonly unknown[],
  shown: readonly unknown[],
  stored: readonly unknown[],
): Map<number, number> {
  const found = new Map<number, number>();
  const spare = new Set(shown.keys());
  const pair = (items: readonly number[], candidates: readonly number[]) => {
    // Two steps that look alike may hold different codes. With one of them gone, nothing says which is left.
    const allEqual = candidates.every((at) => isDeepStrictEqual(stored[at], stored[candidates[0] ?? at]));
    if (items.length !== candidates.length && !allEqual) return;
    for (const [order, index] of items.entries()) {
      const at = candidates[order];
      if (at !== undefined && spare.delete(at)) found.set(index, at);
    }
  };
  const byText = (list: readonly unknown[]) => grouped(list.keys(), (index) => JSON.stringify(list[index]));
  const shownByText = byText(shown);
  for (const [text, items] of byText(written)) pair(items, shownByText.get(text) ?? []);

  const changed = [...written.keys()].filter((index) => !found.has(index));
  for (const index of changed) {
    const fits = (item: unknown) =>
      isAimedAlike(item, written[index]) && isAbridged(item) === isAbridged(written[index]);
    if (!found.has(index))
      pair(
        changed.filter((other) => fits(written[other])),
        [...spare].filter((at) => fits(shown[at])),
      );
  }
  return found;
}

/**
 * Puts the stored values back into what a caller made of the redacted ones. A change is made to the redacted config so
 * that it cannot copy or test a secret. A secret only goes back to where it was, in a step that is aimed as it was.
 */
export function unredacted(written: unknown, shown: unknown, stored: unknown): unknown {
  if (isDeepStrictEqual(written, shown)) return stored;
  if (isDeepStrictEqual(shown, stored)) return written;
  if (Array.isArray(written) && Array.isArray(shown) && Array.isArray(stored)) {
    const from = origins(written, shown, stored);
    return written.map((item, index) => unredacted(item, shown[from.get(index) ?? -1], stored[from.get(index) ?? -1]));
  }
  if (!isFields(written) || !isFields(shown) || !isFields(stored)) return written;
  // Redaction may change a key too, and keeps their order.
  const [shownKeys, storedKeys] = [Object.keys(shown), Object.keys(stored)];
  if (shownKeys.length !== storedKeys.length || !isAimedAlike(written, shown)) return written;
  const entries = Object.entries(written).map(([key, value]) => {
    const storedKey = storedKeys[shownKeys.indexOf(key)];
    return storedKey === undefined ? [key, value] : [storedKey, unredacted(value, shown[key], stored[storedKey])];
  });
  return Object.fromEntries(entries);
}
