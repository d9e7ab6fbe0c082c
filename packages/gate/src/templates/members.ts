import { LIMITS } from '../limits';
import { ANYTHING, isFields, isText, mapOptions, oneOf } from '../values';
import { among, idsOf } from './entities';
import { joined } from './text';

/* Bounds what a template takes from a value: an item, or the result of a method. */

/** `rooms[room]`, `covers[index]`, or with a fallback `rooms.get(room, fallback)`. */
function itemOf(holder: unknown, [key = ANYTHING, ...fallback]: readonly unknown[]): unknown {
  const missing = [undefined, null, ...fallback];
  return mapOptions(holder, (items) =>
    mapOptions(key, (name) => {
      // An index that is not known may be a slice.
      if (Array.isArray(items)) return Number.isInteger(name) ? items.at(Number(name)) : among(idsOf(items));
      if (!isFields(items)) return ANYTHING;
      if (!isText(name)) return oneOf([...missing, ...Object.values(items)]);
      return Object.hasOwn(items, name) ? items[name] : oneOf(missing);
    }),
  );
}

/** Python's names for what Jinja's filters do too. */
const FILTER_NAMES = new Map([
  ['lower', 'lower'],
  ['replace', 'replace'],
  ['strip', 'trim'],
]);

export function callMethod(holder: unknown, name: string, args: readonly unknown[]): unknown {
  if (name === 'get') return itemOf(holder, args);
  const [first] = args;
  return mapOptions(holder, (text) => {
    if (!isText(text)) return ANYTHING;
    if (name === 'format') return filledIn(text, '{}', args);
    if (name === 'startswith' && args.length === 1 && isText(first)) return text.startsWith(first);
    if (name === 'split' && args.length === 1 && isText(first)) return text.split(first);
    return tidied(FILTER_NAMES.get(name), text, args);
  });
}

/** A pattern with one gap for each value, and no other instruction. */
export function filledIn(pattern: unknown, gap: '%s' | '{}', values: readonly unknown[]): unknown {
  const parts = isText(pattern) ? pattern.split(gap) : [];
  const isPlain = parts.length === values.length + 1 && !parts.some((part) => /[%{}]/.test(part));
  return isPlain ? joined(parts.flatMap((part, at) => [part, values[at]])) : ANYTHING;
}

/** Bounds the filters that tidy a name. */
export function tidied(name: string | undefined, text: string, args: readonly unknown[]): unknown {
  const [from, to] = args;
  if (name === 'replace' && args.length === 2 && isText(from) && isText(to)) {
    const parts = text.split(from);
    return from !== '' && text.length + parts.length * to.length < LIMITS.templateLength ? parts.join(to) : ANYTHING;
  }
  if (name === 'format') return filledIn(text, '%s', args);
  if (args.length > 0) return ANYTHING;
  if (name === 'string') return text;
  if (name === 'lower') return text.toLowerCase();
  if (name === 'trim' && /^[ -~]*$/.test(text)) return text.trim();
  // Anything else is transliterated, by tables that only Home Assistant has.
  const isPlain = /^[a-z0-9]+(?:[ _-][a-z0-9]+)*$/i.test(text);
  return name === 'slugify' && isPlain ? text.toLowerCase().replace(/[ -]/g, '_') : ANYTHING;
}
