import { REDACTED } from './secret-names';

/** Not a part of a date, a time, a decimal or an id. An `input_number` reports 4821 as "4821.0". */
const LONE_NUMBER = /(?<!\w|\d[.:-])(\d{3,10})(?:\.0+)?(?!\w|[.:-]\d)/g;
const CONTEXT_LENGTH = 40;

const anyOf = (words: string): string => `(?:${words.trim().replace(/\s+/g, '|')})`;

const MONTH = anyOf(`jan(?:uary?|vier)? feb(?:ruary?)? mar(?:ch)? apr(?:il)? may june? july? aug(?:ust)?
  sep(?:t|tember)? o[ck]t(?:ober)? nov(?:ember)? de[cz](?:ember)?`);
const UNIT = anyOf(`[km]?wh? [km]?v k[gm]? [cm]?m m?l g m?s lx lm pp[mb] h?pa mbar rpm [kmg]?hz [kmg]b kcal ft px
  watts? (?:milli)?seconds minutes hours days steps miles usd eur gbp dollars euros`);
const STREET = anyOf('St(?:reet)? Ave(?:nue)? R(?:oa)?d Lane Ln Dr(?:ive)? Blvd Boulevard Court Ct Parkway Highway');

/** What shows a number to be an amount, a port or a date. */
const BEFORE_AMOUNT = /(?:[$€£] ?|\/\/[\w.-]+:|\bHTTP |\b(?:line|port) |\b\d\d?\/\d\d?\/)$/i;
const AFTER_AMOUNT = new RegExp(`^ ?(?:[%°€]|${UNIT}(?![\\w'’-]))`, 'i');
const AFTER_HOUSE_NUMBER = new RegExp(`^(?: [A-Z\\d][\\w.]*){1,3} ${STREET}\\b`);
const [BEFORE_IN_UUID, AFTER_IN_UUID] = [/[\da-f]{4}-$/i, /^-[\da-f]{4}/i];
const YEAR = /^(?:19|20)\d\d$/;
const BEFORE_YEAR = new RegExp(`\\b(?:${MONTH}\\.?(?: \\d\\d?\\w{0,2})?,?|in|since|until|year) $`, 'i');
/** A template compares a code only for being equal. */
const BEFORE_OPERAND = /[\w)] ?(?:[*/%]|\/\/|[<>]=?) ?$/;
const AFTER_OPERAND = /^ ?[*/] ?[\w(]/;
const IN_TEMPLATE = /\{[{%]/;

/**
 * Removes every number that could be a code of one of these lengths. Which ones go never depends on the code's value:
 * a caller could put 0000 to 9999 on a shopping list, and see which of them vanish.
 */
export function eraseNumbers(text: string, lengths: ReadonlySet<number>): string {
  if (lengths.size === 0) return text;
  let isTemplate: boolean | undefined;
  return text.replace(LONE_NUMBER, (number, digits: string, at: number) => {
    if (!lengths.has(digits.length)) return number;
    const before = text.slice(Math.max(0, at - CONTEXT_LENGTH), at);
    const after = text.slice(at + number.length, at + number.length + CONTEXT_LENGTH);
    isTemplate ??= IN_TEMPLATE.test(text);
    const isNoCode =
      BEFORE_AMOUNT.test(before) ||
      AFTER_AMOUNT.test(after) ||
      AFTER_HOUSE_NUMBER.test(after) ||
      (BEFORE_IN_UUID.test(before) && AFTER_IN_UUID.test(after)) ||
      (YEAR.test(digits) && BEFORE_YEAR.test(before)) ||
      (isTemplate && (BEFORE_OPERAND.test(before) || AFTER_OPERAND.test(after)));
    return isNoCode ? number : REDACTED;
  });
}
