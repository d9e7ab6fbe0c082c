import { coversTopic } from './ha/events';

/* The entries of `HOME_ALLOWED_ENTITIES` that are no ids: `mqtt:clock/#`, `jinja:words.jinja`, `steps:script.tell`. */

/** That list is split at commas and spaces and lower-cased, so anything that would not survive is percent-encoded. */
function encoded(text: string): string {
  return text.replace(/\p{Surrogate}/gu, '?').replace(/[^a-z0-9_./+#-]/gu, (character) => {
    const escaped = encodeURIComponent(character);
    return (escaped === character ? `%${character.charCodeAt(0).toString(16)}` : escaped).toLowerCase();
  });
}

export const importVoucher = (file: string) => `jinja:${encoded(file)}`;

export const topicVoucher = (filter: string) => `mqtt:${encoded(filter)}`;

/** Vouches for what cannot be read in this one routine or entity. Its bare id would also vouch for all that it sets off. */
export const stepsVoucher = (entityId: string) => `steps:${entityId}`;

export const isVoucher = (text: string): boolean =>
  /^(?:mqtt|jinja|steps):(?:[a-z0-9_./+#-]|%[0-9a-f]{2})+$/.test(text);

/** Whether the owner has vouched for this very thing, or for a prefix of this topic. */
export function isVouchedFor(allowed: ReadonlySet<string>, voucher: string): boolean {
  if (allowed.has(voucher) || allowed.has(stepsVoucher(voucher))) return true;
  // A `+` stands for one level, so it does not cover the `#` of a topic that is only known by its prefix.
  const covers = (entry: string) => coversTopic(entry, voucher) && (!voucher.endsWith('#') || entry.endsWith('#'));
  return voucher.startsWith('mqtt:') && [...allowed].some((entry) => entry.startsWith('mqtt:') && covers(entry));
}
