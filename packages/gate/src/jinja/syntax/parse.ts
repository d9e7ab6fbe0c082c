import { strip } from '../values/patterns';
import { Cursor } from './cursor';
import { type Token, tokensOf, Unparsed } from './lexer';
import { parseStatements } from './statements';
import type { Template } from './tree';

const LONGEST = 200_000;

/** As Home Assistant's is_template_string. */
export const isTemplate = (text: unknown): text is string => typeof text === 'string' && /\{[{%#]/.test(text);

/** What follows the name `dict` is a call of it, or of one of its methods that change nothing. */
const isHarmlessUse = (after: readonly Token[]) =>
  /^(?:\. (?:copy|from_?keys|get|items|keys|values) )?\(/.test(after.map(({ text }) => text).join(' '));

/** Never throws. What it cannot parse gives anything, reads everything and may fail. */
export function parseTemplate(text: string): Template {
  try {
    if (text.length > LONGEST) throw new Unparsed();
    const tokens = isTemplate(text) ? tokensOf(strip(text)) : [{ type: 'text' as const, text }];
    const cursor = new Cursor(tokens);
    const body = { statements: parseStatements(cursor, []), ...cursor.names };
    const keepsDict =
      body.used.has('dict') &&
      tokens.some(
        ({ type, text }, at) => type === 'name' && text === 'dict' && !isHarmlessUse(tokens.slice(at + 1, at + 4)),
      );
    return { body, filters: cursor.filters, tests: cursor.tests, tampers: cursor.tampers || keepsDict };
  } catch (error) {
    if (!(error instanceof Unparsed)) throw error;
    return { body: undefined, filters: new Set(), tests: new Set(), tampers: /\b(?:dict|endset)\b/.test(text) };
  }
}
