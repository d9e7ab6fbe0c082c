import { type Location, parse, type ValueNode } from '@humanwhocodes/momoa';
import { SettingsError } from '@three-ws/settings';

export type Path = readonly PropertyKey[];

export interface JsonDocument {
  readonly value: unknown;
  /** A problem with its place: the file, and the line and column of the nearest value on the path. */
  problem(path: Path, message: string): string;
}

/**
 * Reads JSON as people type it: with comments, trailing commas, and stray spaces and capitals. Strings are trimmed,
 * and each key is respelt as in `keys`. No message quotes the text, which may hold a pasted secret.
 */
export function readJsonDocument(file: string, text: string, keys: readonly string[]): JsonDocument {
  const starts = new Map<string, Pick<Location, 'line' | 'column'>>();
  const spellings = new Map(keys.map((key) => [simplify(key), key]));

  function problem(path: Path, message: string): string {
    const start = path.reduce((found, _, depth) => starts.get(name(path.slice(0, depth + 1))) ?? found, START);
    return `${file}:${start.line}:${start.column}: ${message}`;
  }

  function evaluate(node: ValueNode, path: Path): unknown {
    if (node.type === 'String') return node.value.trim();
    if (node.type === 'Array') {
      return node.elements.map(({ value, loc }, index) => {
        starts.set(name([...path, index]), loc.start);
        return evaluate(value, [...path, index]);
      });
    }
    if (node.type !== 'Object') return 'value' in node ? node.value : null;
    return Object.fromEntries(
      node.members.map((member) => {
        const typed = member.name.type === 'String' ? member.name.value : member.name.name;
        const key = spellings.get(simplify(typed)) ?? typed;
        const place = [...path, key];
        const repeated = starts.has(name(place));
        starts.set(name(place), member.loc.start);
        if (repeated) throw new SettingsError([problem(place, 'this key is given twice.')]);
        return [key, evaluate(member.value, place)];
      }),
    );
  }

  if (text.trim() === '') throw new SettingsError([`${file} is empty.`]);
  try {
    return { value: evaluate(parse(text, { mode: 'jsonc', allowTrailingCommas: true }).body, []), problem };
  } catch (error) {
    if (error instanceof SettingsError) throw error;
    const { line, column } = error instanceof Error && 'line' in error && 'column' in error ? error : START;
    const advice = 'Look for a missing comma, bracket or straight double quote, or a backslash that is not doubled.';
    throw new SettingsError([`${file}:${line}:${column}: this is not valid JSON. ${advice}`]);
  }
}

const START = { line: 1, column: 1 };
const simplify = (key: string): string => key.toLowerCase().replace(/[\s_-]/g, '');
const name = (path: Path): string => JSON.stringify(path);
