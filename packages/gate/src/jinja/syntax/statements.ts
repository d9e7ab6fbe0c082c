import type { Cursor } from './cursor';
import { CONSTANTS, NO_ARGUMENTS, parseExpression, parseFilter, parseOr, parseTuple } from './expressions';
import { Unparsed } from './lexer';
import {
  type Block,
  type Branch,
  CAPTURED,
  type Expression,
  type MacroNode,
  type Statement,
  type Target,
} from './tree';

/** Python compiles at most twenty loops within each other. */
const MOST_LOOPS = 16;

/** Statements up to the end of the text, or up to a tag that starts with one of `ends`, whose name is left unread. */
export function parseStatements(cursor: Cursor, ends: readonly string[]): Statement[] {
  const statements: Statement[] = [];
  for (let token = cursor.next(); token.type !== 'end'; token = cursor.next()) {
    if (token.type === 'text') statements.push({ kind: 'text', text: token.text });
    else if (token.text === '{{') {
      statements.push({ kind: 'output', value: parseTuple(cursor) });
      cursor.expect('}}');
    } else if (ends.some((end) => cursor.sees(end))) return statements;
    else {
      const parse = TAGS.get(cursor.name());
      if (!parse) throw new Unparsed();
      for (const statement of [cursor.nested(parse)].flat()) statements.push(statement);
      cursor.expect('%}');
    }
  }
  if (ends.length > 0) throw new Unparsed();
  return statements;
}

function parseBody(cursor: Cursor, ends: readonly string[]): Statement[] {
  cursor.skip(':');
  cursor.expect('%}');
  return parseStatements(cursor, ends);
}

function parseBlock(cursor: Cursor, ends: readonly string[], loops: number): Block {
  const outer = { names: cursor.names, loops: cursor.loops };
  const names = { assigned: new Set<string>(), used: new Set<string>() };
  Object.assign(cursor, { names, loops });
  const statements = parseBody(cursor, ends);
  Object.assign(cursor, outer);
  for (const name of names.used) outer.names.used.add(name);
  return { statements, ...names };
}

function parseClosedBlock(cursor: Cursor, end: string, loops = 0): Block {
  const block = parseBlock(cursor, [end], loops);
  cursor.next();
  return block;
}

function parseNewName(cursor: Cursor): string {
  const name = cursor.name();
  if (CONSTANTS.has(name) || name === 'loop' || name === 'self') throw new Unparsed();
  // A macro has these three only if it uses them before it sets them.
  if (cursor.macros > 0 && ['caller', 'varargs', 'kwargs'].includes(name)) throw new Unparsed();
  return name;
}

function parseTarget(cursor: Cursor, use: 'set' | 'bind'): Target {
  const one = (): Target => {
    if (cursor.skip('(')) {
      const inside = cursor.nested(() => parseTarget(cursor, use));
      cursor.expect(')');
      return inside;
    }
    const name = parseNewName(cursor);
    if (use === 'set' && cursor.skip('.')) return { kind: 'field', name, field: cursor.name() };
    return use === 'set' ? assigned(cursor, name) : { kind: 'name', name };
  };
  const first = one();
  if (!cursor.sees(',')) return first;
  const items = [first];
  while (cursor.skip(',') && !cursor.sees(')')) items.push(one());
  return { kind: 'tuple', items };
}

function assigned(cursor: Cursor, name: string): Target {
  cursor.names.assigned.add(name);
  return { kind: 'name', name };
}

function parseCapture(cursor: Cursor, end: string, filtered: boolean): Expression {
  let result: Expression = { kind: 'name', name: CAPTURED };
  if (filtered) result = parseFilter(cursor, result);
  while (cursor.skip('|')) result = parseFilter(cursor, result);
  return { kind: 'capture', body: parseClosedBlock(cursor, end), result };
}

function parseSet(cursor: Cursor): Statement {
  const target = parseTarget(cursor, 'set');
  cursor.tampers ||= target.kind !== 'name' && !cursor.sees('=');
  return { kind: 'set', target, value: cursor.skip('=') ? parseTuple(cursor) : parseCapture(cursor, 'endset', false) };
}

function parseIf(cursor: Cursor): Statement {
  const branches: Branch[] = [];
  do {
    const test = parseTuple(cursor, parseOr);
    branches.push({ test, body: parseBody(cursor, ['elif', 'else', 'endif']) });
  } while (cursor.skip('elif'));
  const otherwise = cursor.skip('else') ? parseBody(cursor, ['endif']) : [];
  cursor.next();
  return { kind: 'if', branches, otherwise };
}

function parseFor(cursor: Cursor): Statement {
  if (cursor.loops >= MOST_LOOPS) throw new Unparsed();
  const target = parseTarget(cursor, 'bind');
  cursor.expect('in');
  const items = parseTuple(cursor, parseOr);
  const test = cursor.skip('if') ? parseExpression(cursor) : undefined;
  const body = parseBlock(cursor, ['else', 'endfor'], cursor.loops + 1);
  const otherwise = cursor.skip('else') ? parseBlock(cursor, ['endfor'], cursor.loops) : undefined;
  cursor.next();
  return { kind: 'for', target, items, test, body, otherwise };
}

function parseWith(cursor: Cursor): Statement {
  const bindings: [Target, Expression][] = [];
  while (!cursor.sees('%}')) {
    if (bindings.length > 0) cursor.expect(',');
    const target = parseTarget(cursor, 'bind');
    cursor.expect('=');
    bindings.push([target, parseExpression(cursor)]);
  }
  return { kind: 'with', bindings, body: parseClosedBlock(cursor, 'endwith', cursor.loops) };
}

function parseParameters(cursor: Cursor): MacroNode['parameters'] {
  const names = new Set<string>();
  let optional = false;
  const parameter = () => {
    const name = parseNewName(cursor);
    const fallback = cursor.skip('=') ? parseExpression(cursor) : undefined;
    if (names.has(name) || name === 'caller' || (optional && !fallback)) throw new Unparsed();
    names.add(name);
    optional = fallback !== undefined;
    return { name, fallback };
  };
  return cursor.list(')', parameter, false);
}

function parseMacroBody(cursor: Cursor, parameters: MacroNode['parameters'], end: string): MacroNode {
  cursor.macros++;
  const body = parseClosedBlock(cursor, end);
  cursor.macros--;
  return { kind: 'macro', parameters, body };
}

function parseMacro(cursor: Cursor): Statement {
  const target = assigned(cursor, parseNewName(cursor));
  cursor.expect('(');
  return { kind: 'set', target, value: parseMacroBody(cursor, parseParameters(cursor), 'endmacro') };
}

function parseCall(cursor: Cursor): Statement {
  const parameters = cursor.skip('(') ? parseParameters(cursor) : [];
  const call = parseExpression(cursor);
  if (call.kind !== 'call') throw new Unparsed();
  const caller = parseMacroBody(cursor, parameters, 'endcall');
  const named = [...call.args.named, ['caller', caller] as const];
  return { kind: 'output', value: { ...call, args: { ...call.args, named } }, textOnly: true };
}

const seesContext = (cursor: Cursor) => cursor.sees('context', 1) && (cursor.sees('with') || cursor.sees('without'));

function parseImportOf(cursor: Cursor, file: Expression, byDefault = false): Expression {
  if (!seesContext(cursor)) return { kind: 'import', file, withContext: byDefault };
  const withContext = cursor.next().text === 'with';
  cursor.next();
  return { kind: 'import', file, withContext };
}

function parseImport(cursor: Cursor): Statement {
  const file = parseExpression(cursor);
  cursor.expect('as');
  return { kind: 'set', target: assigned(cursor, parseNewName(cursor)), value: parseImportOf(cursor, file) };
}

function parseFrom(cursor: Cursor): Statement[] {
  const file = parseExpression(cursor);
  cursor.expect('import');
  const targets: Target[] = [];
  do {
    const name = parseNewName(cursor);
    targets.push(assigned(cursor, cursor.skip('as') ? parseNewName(cursor) : name));
  } while (cursor.skip(',') && !seesContext(cursor));
  const value = parseImportOf(cursor, file);
  return targets.map((target) => ({ kind: 'set', target, value }));
}

function parseInclude(cursor: Cursor): Statement {
  const file = parseExpression(cursor);
  if (cursor.skip('ignore')) cursor.expect('missing');
  return { kind: 'output', value: { kind: 'call', of: parseImportOf(cursor, file, true), args: NO_ARGUMENTS } };
}

const jump = (kind: 'break' | 'continue') => (cursor: Cursor) => {
  if (cursor.loops === 0) throw new Unparsed();
  return { kind };
};

/** Left out, and so unparsed: `extends`, `block`, `autoescape`, `print` and recursive loops. */
const TAGS = new Map<string, (cursor: Cursor) => Statement | Statement[]>([
  ['set', parseSet],
  ['if', parseIf],
  ['for', parseFor],
  ['with', parseWith],
  ['macro', parseMacro],
  ['call', parseCall],
  ['import', parseImport],
  ['from', parseFrom],
  ['include', parseInclude],
  ['break', jump('break')],
  ['continue', jump('continue')],
  ['do', (cursor) => ({ kind: 'do', value: parseTuple(cursor) })],
  ['filter', (cursor) => ({ kind: 'output', value: parseCapture(cursor, 'endfilter', true), textOnly: true })],
]);
