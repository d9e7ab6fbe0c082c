import { type Token, Unparsed } from './lexer';

const END: Token = { type: 'end', text: '' };
const DEEPEST = 40;

/** The parser's place among the tokens, and what it has met so far. */
export class Cursor {
  readonly filters = new Set<string>();
  readonly tests = new Set<string>();
  /** Of the block being parsed. */
  names = { assigned: new Set<string>(), used: new Set<string>() };
  /** A block `set` does not check that it sets a namespace's field, and would change a dict in place. */
  tampers = false;
  /** How many loops a `break` here could leave. */
  loops = 0;
  /** How many macros are around this place. */
  macros = 0;
  private at = 0;
  private depth = 0;

  constructor(private readonly tokens: readonly Token[]) {}

  peek(ahead = 0): Token {
    return this.tokens[this.at + ahead] ?? END;
  }

  next(): Token {
    return this.tokens[this.at++] ?? END;
  }

  /** Whether a symbol or a keyword comes next. */
  sees(word: string, ahead = 0): boolean {
    const { type, text } = this.peek(ahead);
    return text === word && (type === 'symbol' || type === 'name');
  }

  skip(word: string): boolean {
    const seen = this.sees(word);
    if (seen) this.at++;
    return seen;
  }

  skipAny<Word extends string>(words: readonly Word[]): Word | undefined {
    return words.find((word) => this.skip(word));
  }

  expect(word: string): void {
    if (!this.skip(word)) throw new Unparsed();
  }

  name(): string {
    const { type, text } = this.next();
    if (type !== 'name') throw new Unparsed();
    return text;
  }

  /** Things with commas between them, up to and including `closing`. */
  list<T>(closing: string, parse: () => T, trailingComma = true): T[] {
    const things: T[] = [];
    while (!this.skip(closing)) {
      if (things.length > 0) this.expect(',');
      if (!trailingComma || !this.sees(closing)) things.push(parse());
    }
    return things;
  }

  nested<T>(parse: (cursor: Cursor) => T): T {
    if (++this.depth > DEEPEST) throw new Unparsed();
    const parsed = parse(this);
    this.depth--;
    return parsed;
  }
}
