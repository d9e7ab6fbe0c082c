import { float, int } from '../values/numbers';
import type { Value } from '../values/value';
import type { Cursor } from './cursor';
import { Unparsed } from './lexer';
import type { Arguments, Arithmetic, Comparison, Expression } from './tree';

type Parse = (cursor: Cursor) => Expression;

export const CONSTANTS = new Map(
  Object.entries({ true: true, True: true, false: false, False: false, none: null, None: null }),
);
export const NO_ARGUMENTS: Arguments = { positional: [], named: [] };
const COMPARISONS = ['==', '!=', '<', '<=', '>', '>=', 'in'] as const;

const literal = (value: Value): Expression => ({ kind: 'literal', value });

/** Expressions with commas between them are a tuple, brackets or not. */
export function parseTuple(cursor: Cursor, parse: Parse = parseExpression): Expression {
  const first = parse(cursor);
  if (!cursor.sees(',')) return first;
  const items = [first];
  while (cursor.skip(',') && !['}}', '%}', ')'].some((end) => cursor.sees(end))) items.push(parse(cursor));
  return { kind: 'tuple', items };
}

export const parseExpression: Parse = (cursor) => cursor.nested(parseConditional);

function parseConditional(cursor: Cursor): Expression {
  let then = parseOr(cursor);
  while (cursor.skip('if')) {
    const test = parseOr(cursor);
    then = { kind: 'if', test, then, otherwise: cursor.skip('else') ? parseExpression(cursor) : literal(undefined) };
  }
  return then;
}

const logical =
  (kind: 'and' | 'or', parse: Parse): Parse =>
  (cursor) => {
    let left = parse(cursor);
    while (cursor.skip(kind)) left = { kind, left, right: parse(cursor) };
    return left;
  };

const arithmetic =
  (operators: readonly Arithmetic[], parse: Parse): Parse =>
  (cursor) => {
    let left = parse(cursor);
    for (let operator = cursor.skipAny(operators); operator; operator = cursor.skipAny(operators)) {
      left = { kind: 'arithmetic', operator, left, right: parse(cursor) };
    }
    return left;
  };

// From the loosest to the tightest. Unlike Python's, `**` groups to the left, and `~` binds tighter than `+`.
export const parseOr = logical('or', logical('and', parseNot));
const parseSum = arithmetic(['+', '-'], parseConcat);
const parseProduct = arithmetic(
  ['*', '/', '//', '%'],
  arithmetic(['**'], (cursor) => parseFilters(cursor, parseSigned(cursor))),
);

function parseNot(cursor: Cursor): Expression {
  return cursor.skip('not') ? { kind: 'not', of: cursor.nested(parseNot) } : parseComparison(cursor);
}

function parseComparison(cursor: Cursor): Expression {
  const of = parseSum(cursor);
  const rest: [Comparison, Expression][] = [];
  for (;;) {
    const negated = cursor.sees('in', 1) && cursor.skip('not');
    const operator = cursor.skipAny(COMPARISONS);
    if (!operator) return rest.length > 0 ? { kind: 'compare', of, rest } : of;
    rest.push([negated ? 'not in' : operator, parseSum(cursor)]);
  }
}

function parseConcat(cursor: Cursor): Expression {
  const first = parseProduct(cursor);
  if (!cursor.sees('~')) return first;
  const items = [first];
  while (cursor.skip('~')) items.push(parseProduct(cursor));
  return { kind: 'concat', items };
}

function parseSigned(cursor: Cursor): Expression {
  const sign = cursor.skipAny(['-', '+']);
  const kind = sign === '-' ? 'negative' : 'positive';
  return parsePostfix(cursor, sign ? { kind, of: cursor.nested(parseSigned) } : parsePrimary(cursor));
}

function parseNumber(text: string, make: (value: number) => Value): Expression {
  const value = Number(text.replaceAll('_', ''));
  if (!Number.isFinite(value)) throw new Unparsed();
  return literal(make(value));
}

function parsePrimary(cursor: Cursor): Expression {
  const { type, text } = cursor.next();
  if (type === 'int' || type === 'float') return parseNumber(text, type === 'int' ? int : float);
  if (type === 'string') {
    let whole = text;
    while (cursor.peek().type === 'string') whole += cursor.next().text;
    return literal(whole);
  }
  if (type === 'name' && text !== 'self') {
    if (CONSTANTS.has(text)) return literal(CONSTANTS.get(text));
    cursor.names.used.add(text);
    return { kind: 'name', name: text };
  }
  if (text === '[') return { kind: 'list', items: cursor.list(']', () => parseExpression(cursor)) };
  if (text === '{') return { kind: 'dict', pairs: cursor.list('}', () => parsePair(cursor)) };
  if (text !== '(') throw new Unparsed();
  const inside: Expression = cursor.sees(')') ? { kind: 'tuple', items: [] } : parseTuple(cursor);
  cursor.expect(')');
  return inside;
}

function parsePair(cursor: Cursor): [Expression, Expression] {
  const key = parseExpression(cursor);
  cursor.expect(':');
  return [key, parseExpression(cursor)];
}

function parsePostfix(cursor: Cursor, start: Expression): Expression {
  for (let of = start; ; ) {
    if (cursor.skip('(')) of = { kind: 'call', of, args: parseArguments(cursor) };
    else if (cursor.skip('[')) of = parseSubscript(cursor, of);
    else if (!cursor.skip('.')) return of;
    else if (cursor.peek().type === 'int') of = { kind: 'item', of, key: parsePrimary(cursor) };
    else of = { kind: 'attribute', of, name: cursor.name() };
  }
}

function parseSubscript(cursor: Cursor, of: Expression): Expression {
  const bound = () => (cursor.sees(':') || cursor.sees(']') ? literal(null) : parseExpression(cursor));
  if (cursor.sees(']')) throw new Unparsed();
  const key = bound();
  const bounds = [key];
  while (bounds.length < 3 && cursor.skip(':')) bounds.push(bound());
  cursor.expect(']');
  return bounds.length > 1 ? { kind: 'slice', of, bounds } : { kind: 'item', of, key };
}

function parseArguments(cursor: Cursor): Arguments {
  const positional: Expression[] = [];
  const named = new Map<string, Expression>();
  let spread: Expression | undefined;
  let namedSpread: Expression | undefined;
  cursor.list(')', () => {
    if (namedSpread) throw new Unparsed();
    if (cursor.skip('**')) namedSpread = parseExpression(cursor);
    else if (!spread && cursor.skip('*')) spread = parseExpression(cursor);
    else if (cursor.sees('=', 1)) {
      const name = cursor.name();
      // Jinja passes its own variables under the last two names.
      if (named.has(name) || /^__(?!proto)|^_(loop|block)_vars$/.test(name)) throw new Unparsed();
      cursor.next();
      named.set(name, parseExpression(cursor));
    } else if (spread || named.size > 0) throw new Unparsed();
    else positional.push(parseExpression(cursor));
  });
  return { positional, named: [...named], spread, namedSpread };
}

function parseDottedName(cursor: Cursor, known: Set<string>): string {
  let name = cursor.name();
  while (cursor.skip('.')) name += `.${cursor.name()}`;
  known.add(name);
  return name;
}

export function parseFilter(cursor: Cursor, of: Expression): Expression {
  const name = parseDottedName(cursor, cursor.filters);
  return { kind: 'filter', of, name, args: cursor.skip('(') ? parseArguments(cursor) : NO_ARGUMENTS };
}

/** A test takes one argument without brackets, as in `is divisibleby 3`. Even `if` counts as one. */
function parseTest(cursor: Cursor, of: Expression): Expression {
  const negated = cursor.skip('not');
  const name = parseDottedName(cursor, cursor.tests);
  let args = NO_ARGUMENTS;
  if (cursor.sees('is')) throw new Unparsed();
  if (cursor.skip('(')) args = parseArguments(cursor);
  else if (
    cursor.peek().type === 'symbol'
      ? cursor.sees('[') || cursor.sees('{')
      : !['else', 'or', 'and'].some((word) => cursor.sees(word))
  ) {
    args = { positional: [parsePostfix(cursor, parsePrimary(cursor))], named: [] };
  }
  const test: Expression = { kind: 'test', of, name, args };
  return negated ? { kind: 'not', of: test } : test;
}

function parseFilters(cursor: Cursor, start: Expression): Expression {
  for (let of = start; ; ) {
    if (cursor.skip('|')) of = parseFilter(cursor, of);
    else if (cursor.skip('is')) of = parseTest(cursor, of);
    else if (cursor.skip('(')) of = { kind: 'call', of, args: parseArguments(cursor) };
    else return of;
  }
}
