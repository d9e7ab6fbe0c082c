import { words } from '../values';
import { TABLE } from './table';

export interface Test {
  /** Absent for a bare word, which is a service's name or an entity's key. */
  readonly field: string | undefined;
  readonly whole: RegExp;
  /** The same word at the end of a unique id. */
  readonly ending: RegExp;
}

export interface Row {
  /** Entity domains, or `service`. */
  readonly kinds: readonly string[];
  readonly label: string;
  readonly patterns: readonly string[];
  /** For each pattern, the tests that must all pass. */
  readonly tests: readonly (readonly Test[])[];
}

export const CONTROL_DOMAINS = 'switch button select number text date time datetime light siren'.split(' ');

const NO_ROWS: readonly Row[] = [];
let blocks: Map<string, string | readonly Row[]> | undefined;

/** Lines of names, then indented lines of rows. */
const BLOCK = /^((?:\S.*\n)+)((?: .*\n)+)/gm;

/** Each integration of the table, with the text of its rows. */
export function listBlocks(): (readonly [string, string])[] {
  const found = TABLE.flatMap((file) => [...file.matchAll(BLOCK)]);
  return found.flatMap(([, names = '', rows = '']) => [...words(names)].map((name) => [name, rows] as const));
}

/** An integration's rows, parsed when it is first asked about. */
export function rowsOf(integration: string): readonly Row[] {
  blocks ??= new Map(listBlocks());
  const block = blocks.get(integration) ?? NO_ROWS;
  if (typeof block !== 'string') return block;
  const rows = block
    .trim()
    .split(/\n {2}(?=\S)/)
    .map(parseRow);
  blocks.set(integration, rows);
  return rows;
}

function parseRow(line: string): Row {
  const [space, colon] = [line.indexOf(' '), line.indexOf(':')];
  const kinds = line.slice(0, space);
  const patterns = line
    .slice(colon + 1)
    .trim()
    .split(/\s+/);
  return {
    kinds: kinds === 'control' ? CONTROL_DOMAINS : kinds.split(','),
    label: line.slice(space + 1, colon),
    patterns,
    tests: patterns.map((pattern) => pattern.split('+').map(parseTest)),
  };
}

function parseTest(text: string): Test {
  const equals = text.indexOf('=');
  const glob = text
    .slice(equals + 1)
    .replaceAll('*', '.*')
    .replaceAll('?', '.');
  return {
    field: equals < 0 ? undefined : text.slice(0, equals),
    whole: new RegExp(`^${glob}$`, 'is'),
    ending: new RegExp(`(?:^|[^a-z0-9])${glob.replace(/^\.\*/, '[a-z0-9]*')}$`, 'is'),
  };
}
