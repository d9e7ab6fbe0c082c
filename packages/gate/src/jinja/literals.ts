import { closingQuote, Unparsed, unescaped } from './syntax/lexer';
import { isScalar } from './values/compare';
import { Sequence } from './values/kinds';
import { float, int } from './values/numbers';
import { dictOf } from './values/records';
import { ANYTHING, limited, type Value } from './values/value';

const NUMERIC = /^[+-]?(?!0\d)(?:\d+(?:\.\d*)?|\.\d+)$/;
const WORD = /[ \t\n]+|-?(?:0|[1-9]\d*)(?:\.\d+)?(?![\w.])|[\p{XID_Continue}.]+|./suy;
const NAMES = new Map(Object.entries({ True: true, False: false, None: null }));
const DEEPEST = 20;

const numberIn = (text: string): Value => (text.includes('.') ? float : int)(Number(text));

/** Whether no text that starts like this is a Python literal. */
export function startsAsText(prefix: string): boolean {
  const start = prefix.slice(0, 12).normalize('NFKC');
  const word = /^[A-Za-z_]\w*/.exec(start)?.[0];
  if (word === undefined) return /^(?:\d+:|[^\d\s+\-.[({'"#\\\p{Cc}])/u.test(start);
  const next = start.charAt(word.length);
  const keywords = ['True', 'False', 'None', 'set'];
  if (next === '') return !keywords.some((keyword) => keyword.startsWith(word)) && !/^[rbuft]{1,2}$/i.test(word);
  return !keywords.includes(word) && !`'"`.includes(next);
}

/** The words of a Python expression, or undefined if it is surely no literal. Throws Unparsed where that is unclear. */
function wordsOf(text: string): string[] | undefined {
  const words: string[] = [];
  let depth = 0;
  for (let at = 0; at < text.length; ) {
    WORD.lastIndex = at;
    let word = WORD.exec(text)?.[0] ?? '';
    if (word === '"' || word === "'") {
      if (text.startsWith(word.repeat(3), at)) throw new Unparsed();
      const end = closingQuote(text, at);
      if (end < 0) return undefined;
      word = text.slice(at, end + 1);
    } else if (word === '#' || word === '\\' || (depth === 0 && word.includes('\n') && words.at(-1) === ',')) {
      throw new Unparsed();
    } else if (word === ':' ? depth === 0 : /^[^\d\s,.()[\]{}+-]/.test(word) && startsAsText(text.slice(at, at + 12))) {
      return undefined;
    }
    if ('([{'.includes(word)) depth++;
    if (')]}'.includes(word)) depth--;
    if (/^[ \t\n]/.test(word)) words.push(...(depth === 0 && word.includes('\n') ? [word] : []));
    else words.push(word);
    at += word.length;
  }
  return words;
}

/** Python's literal_eval, for the plain ways to write a value. */
class Literal {
  private at = 0;

  constructor(private readonly words: readonly string[]) {}

  private skip(word: string | undefined): boolean {
    const seen = this.words[this.at] === word;
    if (seen) this.at++;
    return seen;
  }

  private list<T>(closing: string | undefined, parse: () => T): T[] {
    const things: T[] = [];
    while (!this.skip(closing)) {
      things.push(parse());
      if (!this.skip(',') && this.words[this.at] !== closing) throw new Unparsed();
    }
    return things;
  }

  /** Up to a closing bracket, or the end. */
  tuple(closing: string | undefined, depth: number): Value {
    const items = this.list(closing, () => this.value(depth));
    return items.length === 1 && this.words[this.at - 2] !== ',' ? items[0] : new Sequence('tuple', items);
  }

  private value(depth: number): Value {
    const word = this.words[this.at++] ?? '';
    if (depth > DEEPEST) throw new Unparsed();
    if (word === '(') return this.tuple(')', depth + 1);
    if (word === '[')
      return new Sequence(
        'list',
        this.list(']', () => this.value(depth + 1)),
      );
    if (word === '{') return dictOf(this.list('}', () => this.pair(depth + 1)));
    if (NAMES.has(word)) return NAMES.get(word);
    if (/^['"][^\n\r\0]*$/.test(word)) return unescaped(word.slice(1, -1));
    if (NUMERIC.test(word) && word.length < 300) return numberIn(word);
    throw new Unparsed();
  }

  private pair(depth: number): [Value, Value] {
    const key = this.value(depth);
    const isPlain = typeof key === 'string' || (this.words.length < 2000 && isScalar(key));
    if (!isPlain || !this.skip(':')) throw new Unparsed();
    return [key, this.value(depth)];
  }
}

/** What Home Assistant makes of a stripped rendering. A text or a number in any other spelling stays as it was written. */
export function parseResult(text: string): Value {
  if (NUMERIC.test(text)) return text.length < 300 ? numberIn(text) : ANYTHING;
  if (startsAsText(text) || /^(?!.*\.\.\.)(?![TFN])[\w .+-]*$/.test(text)) return text;
  try {
    const words = wordsOf(text);
    const value = words && new Literal(words).tuple(undefined, 0);
    return value === null || typeof value === 'boolean' || !isScalar(value) ? limited(value) : text;
  } catch (error) {
    if (error instanceof Unparsed) return ANYTHING;
    throw error;
  }
}
