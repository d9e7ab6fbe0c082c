import { type Gap, Text } from './kinds';

export type AnyText = string | Text;

const LONGEST = 16_384;
const LONGEST_END = 512;

export const isSlug = (text: string): boolean => /^[a-z0-9_.]*$/.test(text);
export const widest = (...gaps: Gap[]): Gap => (['any', 'word'] as const).find((gap) => gaps.includes(gap)) ?? 'slug';
export const gapOf = (text: string): Gap => widest(isSlug(text) ? 'slug' : 'word', text.includes(',') ? 'any' : 'slug');
export const prefixOf = (text: AnyText): string => (typeof text === 'string' ? text : text.prefix);
export const suffixOf = (text: AnyText): string => (typeof text === 'string' ? text : text.suffix);

export const longest = (text: AnyText): number =>
  typeof text === 'string' ? text.length : text.prefix.length + text.most + text.suffix.length;

/** Whether every text that `text` stands for fits the pattern. */
export function covers(pattern: Text, text: AnyText): boolean {
  const { prefix, suffix } = pattern;
  if (pattern.parts.length > 0 || longest(text) > longest(pattern)) return false;
  if (!prefixOf(text).startsWith(prefix) || !suffixOf(text).endsWith(suffix)) return false;
  const known = typeof text === 'string' ? text : text.prefix + text.suffix;
  if (known.length < prefix.length + suffix.length) return false;
  if (pattern.gap === 'any') return true;
  const rest = gapOf(known.slice(prefix.length, known.length - suffix.length));
  return widest(pattern.gap, rest, typeof text === 'string' ? rest : text.gap) === pattern.gap;
}

/** The narrowest pattern for all of these, of which there is at least one. */
export function commonPattern(texts: readonly AnyText[]): Text {
  let prefix = prefixOf(texts[0] ?? '').slice(0, LONGEST_END);
  let suffix = suffixOf(texts[0] ?? '').slice(-LONGEST_END);
  for (const text of texts) while (!prefixOf(text).startsWith(prefix)) prefix = prefix.slice(0, -1);
  for (const text of texts) {
    const rest = typeof text === 'string' ? text.slice(prefix.length) : text.suffix;
    while (!rest.endsWith(suffix)) suffix = suffix.slice(1);
  }
  const narrow = [new Text(prefix, suffix, 'slug'), new Text(prefix, suffix, 'word')];
  return narrow.find((one) => texts.every((text) => covers(one, text))) ?? new Text(prefix, suffix, 'any');
}

function pattern(prefix: string, suffix: string, gap: Gap, most: number): Text {
  if (prefix.length + suffix.length <= LONGEST) return new Text(prefix, suffix, gap, most);
  return new Text(prefix.slice(0, LONGEST_END), suffix.slice(-LONGEST_END), 'any');
}

export function concat(left: AnyText, right: AnyText): AnyText {
  if (left === '') return right;
  if (right === '') return left;
  if (typeof left === 'string') {
    if (typeof right !== 'string') return pattern(left + right.prefix, right.suffix, right.gap, right.most);
    return left.length + right.length > LONGEST ? pattern(left, right, 'any', Infinity) : left + right;
  }
  if (typeof right === 'string') return pattern(left.prefix, left.suffix + right, left.gap, left.most);
  const middle = left.suffix + right.prefix;
  const gap = widest(left.gap, gapOf(middle), right.gap);
  return pattern(left.prefix, right.suffix, gap, left.most + middle.length + right.most);
}

/** What Python counts as white space, which is not what JavaScript does. */
export const SPACES =
  '\t\n\v\f\r\x1c\x1d\x1e\x1f \x85\xa0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u2028\u2029\u202f\u205f\u3000';

export function stripStart(text: string, characters = SPACES): string {
  let start = 0;
  while (start < text.length && characters.includes(text.charAt(start))) start++;
  return text.slice(start);
}

export function stripEnd(text: string, characters = SPACES): string {
  let end = text.length;
  while (end > 0 && characters.includes(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}

export const strip = (text: string): string => stripEnd(stripStart(text));

/** Python's strip(). With an empty gap, stripping one end goes on into the other. */
export function stripped(text: AnyText): AnyText {
  if (typeof text === 'string') return strip(text);
  const start = stripStart(text.prefix);
  const end = stripEnd(text.suffix);
  const prefix = end === '' ? stripEnd(start) : start;
  const suffix = start === '' ? stripStart(end) : end;
  if (prefix === text.prefix && suffix === text.suffix) return text;
  const moved = start.length - prefix.length + end.length - suffix.length;
  return new Text(prefix, suffix, widest(text.gap, moved > 0 ? 'word' : 'slug'), text.most + moved);
}

/** Changes the case. Beyond Latin letters, that depends on the neighbours and on the version of Unicode. */
export function cased(text: AnyText, to: 'lower' | 'upper'): AnyText {
  const known = typeof text === 'string' ? text : text.prefix + text.suffix;
  const change = (part: string) => (to === 'lower' ? part.toLowerCase() : part.toUpperCase());
  if (/[^\0-\u017f\P{Cased}]|\p{Cn}/u.test(known)) return new Text('', '', 'any');
  if (typeof text === 'string') return change(text);
  const gap = widest(text.gap, to === 'lower' ? 'slug' : 'word');
  return new Text(change(text.prefix), change(text.suffix), gap, text.most * (gap === 'slug' ? 1 : 3));
}
