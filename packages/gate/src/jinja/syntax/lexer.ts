import { SPACES, stripEnd } from '../values/patterns';

/** The text is not Jinja, or not the part of it that is followed here. */
export class Unparsed extends Error {}

export interface Token {
  /** A `symbol` is an operator, or one of `{{`, `}}`, `{%` and `%}`. */
  readonly type: 'text' | 'name' | 'string' | 'int' | 'float' | 'symbol' | 'end';
  readonly text: string;
}

const SPACE = `[${SPACES}]`;
const OPENING = /\{([{%#])([-+]?)/g;
const RAW = new RegExp(`${SPACE}*raw${SPACE}*(?:-%\\}${SPACE}*|%\\})`, 'y');
const END_RAW = new RegExp(`\\{%([-+]?)${SPACE}*endraw${SPACE}*(?:-%\\}${SPACE}*|\\+?%\\})`, 'g');
const BLANK = new RegExp(`${SPACE}*`, 'y');
const CLOSINGS = { '}}': /-?\}\}/y, '%}': /[-+]?%\}/y };
const WORDS = [
  ['name', /[A-Za-z_\p{L}][\w\p{L}]*/uy],
  ['symbol', /\*\*|\/\/|[=!<>]=|[-+*/%~[\](){}<>=.:|,;]/y],
  ['float', /(?<!\.)\d+(?:_\d+)*(?:(?:\.\d+(?:_\d+)*)?e[-+]?\d+(?:_\d+)*|\.\d+(?:_\d+)*)/iy],
  ['int', /0b(?:_?[01])+|0o(?:_?[0-7])+|0x(?:_?[\da-f])+|[1-9](?:_?\d)*|0(?:_?0)*/iy],
] as const;
const ESCAPES = new Map(Object.entries({ a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v', '\n': '' }));

function matchAt(pattern: RegExp, source: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(source);
}

const afterBlank = (source: string, at: number) => at + (matchAt(BLANK, source, at)?.[0].length ?? 0);

/** The text that the inside of a Python string literal stands for. */
export function unescaped(inside: string): string {
  return inside.replace(/\\(?:[0-7]{1,3}|x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8}|.)/gs, (whole) => {
    const letter = whole.charAt(1);
    if (`\\'"`.includes(letter)) return letter;
    const isOctal = /[0-7]/.test(letter);
    if (!isOctal && whole.length === 2) {
      if ('xuUN'.includes(letter) || letter > '\x7f') throw new Unparsed();
      return ESCAPES.get(letter) ?? whole;
    }
    const code = isOctal ? Number.parseInt(whole.slice(1), 8) : Number.parseInt(whole.slice(2), 16);
    if (code > 0x10ffff || (code >= 0xd800 && code <= 0xdfff)) throw new Unparsed();
    return String.fromCodePoint(code);
  });
}

/** Where the string that opens at `start` closes, or -1. */
export function closingQuote(source: string, start: number): number {
  for (let at = start + 1; at < source.length; at += source[at] === '\\' ? 2 : 1) {
    if (source[at] === source[start]) return at;
  }
  return -1;
}

/** Adds the next word of a tag, and says where it ends. */
function readWord(source: string, at: number, tokens: Token[]): number {
  if (source[at] === '"' || source[at] === "'") {
    const end = closingQuote(source, at);
    if (end < 0) throw new Unparsed();
    tokens.push({ type: 'string', text: unescaped(source.slice(at + 1, end)) });
    return end + 1;
  }
  for (const [type, pattern] of WORDS) {
    const text = matchAt(pattern, source, at)?.[0];
    if (text === undefined) continue;
    // Python takes two spellings of one letter for the same name.
    if (type === 'name' && /\W/.test(text) && text.normalize('NFKC') !== text) break;
    tokens.push({ type, text });
    return at + text.length;
  }
  throw new Unparsed();
}

function readTag(source: string, start: number, closing: '}}' | '%}', tokens: Token[]): number {
  let depth = 0;
  for (let at = afterBlank(source, start); ; at = afterBlank(source, readWord(source, at, tokens))) {
    const end = depth === 0 ? matchAt(CLOSINGS[closing], source, at)?.[0] : undefined;
    if (end !== undefined) {
      tokens.push({ type: 'symbol', text: closing });
      return end.startsWith('-') ? afterBlank(source, at + end.length) : at + end.length;
    }
    if ('([{'.includes(source.charAt(at))) depth++;
    else if (')]}'.includes(source.charAt(at))) depth--;
  }
}

export function tokensOf(template: string): Token[] {
  const source = template.replace(/\r\n?/g, '\n');
  const tokens: Token[] = [];
  const addText = (text: string, sign?: string) => {
    const kept = sign === '-' ? stripEnd(text) : text;
    if (kept !== '') tokens.push({ type: 'text', text: kept });
  };
  let at = 0;
  for (let tag = matchAt(OPENING, source, at); tag; tag = matchAt(OPENING, source, at)) {
    addText(source.slice(at, tag.index), tag[2]);
    at = tag.index + tag[0].length;
    const raw = tag[1] === '%' ? matchAt(RAW, source, at) : null;
    if (raw) {
      at += raw[0].length;
      const end = matchAt(END_RAW, source, at);
      if (!end) throw new Unparsed();
      addText(source.slice(at, end.index), end[1]);
      at = end.index + end[0].length;
    } else if (tag[1] === '#') {
      const end = source.indexOf('#}', at);
      if (end < 0) throw new Unparsed();
      at = end > at && source[end - 1] === '-' ? afterBlank(source, end + 2) : end + 2;
    } else {
      tokens.push({ type: 'symbol', text: `{${tag[1]}` });
      at = readTag(source, at, tag[1] === '{' ? '}}' : '%}', tokens);
    }
  }
  addText(source.slice(at));
  return tokens;
}
