const MAX_NAME_LENGTH = 100;

/** Control, direction and tag characters. Tabs and line breaks stay, as do the joiners that Persian and emoji need. */
const INVISIBLE = /(?![\t\n\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}]|[\u{e0100}-\u{e01ef}]/gu;
const PLAIN = /^[!-~]+(?: [!-~]+)*$/;

export const stripInvisible = (text: string): string => text.replace(INVISIBLE, '');

/** Stands wherever something was left out. An ellipsis alone could be the owner's own, as in "Loading…". */
export const CUT = '[cut]…';

/** Cuts text to `max` UTF-16 units, the mark included, never inside a surrogate pair. */
export function shorten(text: string, max: number): string {
  return text.length <= max ? text : `${text.slice(0, Math.max(max - CUT.length, 0)).replace(/\p{Cs}$/u, '')}${CUT}`;
}

/** Makes a name from a house safe to show: one visible line of bounded length. */
export function cleanName(text: string, max = MAX_NAME_LENGTH): string {
  if (text.length <= max && PLAIN.test(text)) return text;
  return shorten(stripInvisible(text).replace(/\s+/g, ' ').trim(), max);
}
