/** Just enough of Jinja's punctuation to recognise a few shapes of expression. Nothing here evaluates anything. */

const HIDDEN = '·';
const STRING = String.raw`'(?:[^'\\]|\\[^])*'|"(?:[^"\\]|\\[^])*"`;
const TOKEN = new RegExp(String.raw`${STRING}|[^'"()[\]{}]+|[^]`, 'g');

/** Hides the inside of strings and brackets, so that a pattern only sees the top level. */
function topLevel(text: string): string {
  let depth = 0;
  return text.replace(TOKEN, (token) => {
    if (')]}'.includes(token)) depth -= 1;
    const outside = depth === 0;
    if ('([{'.includes(token)) depth += 1;
    if (!outside) return HIDDEN.repeat(token.length);
    return /^['"]./s.test(token) ? `'${HIDDEN.repeat(token.length - 2)}'` : token;
  });
}

/** Splits at each top-level match of a global pattern. */
export function split(text: string, separator: RegExp): string[] {
  const parts: string[] = [];
  let from = 0;
  for (const match of topLevel(text).matchAll(separator)) {
    parts.push(text.slice(from, match.index).trim());
    from = match.index + match[0].length;
  }
  return [...parts, text.slice(from).trim()];
}

/** The groups of `shape`, matched against the top level and read from the real text. `shape` needs the `d` flag. */
export function groups(text: string, shape: RegExp): string[] | undefined {
  return shape
    .exec(topLevel(text))
    ?.indices?.slice(1)
    .map((span) => (span ? text.slice(...span) : ''));
}

export const items = (text: string): string[] => split(text, /,/g).filter((item) => item !== '');

/** `name(arguments)`, or a bare name, as filters are written. */
export function invocation(text: string): { name: string; args: string[] } | undefined {
  const [name, args = ''] = groups(text, /^(\w+)\s*(?:\((·*)\))?$/d) ?? [];
  return name === undefined ? undefined : { name, args: items(args) };
}

export interface Piece {
  readonly kind: 'text' | 'output' | 'statement';
  readonly source: string;
}

const CODE = `(?:${STRING}|[^'"])*?`;
const PIECE = new RegExp(
  String.raw`\{\{(?<output>${CODE})\}\}|\{%(?<statement>${CODE})%\}|\{#.*?#\}|(?<text>(?:[^{]|\{(?![{%#]))+)`,
  'gsy',
);

/** Cuts a template into text and tags. Undefined when it holds anything that could hide where a tag ends. */
export function pieces(template: string): Piece[] | undefined {
  const source = template.replace(/(?<!\s)\s*(\{[{%#])-/g, '$1').replace(/-([}%#]\})\s*/g, '$1');
  const found: Piece[] = [];
  let length = 0;
  for (const match of source.matchAll(PIECE)) {
    length += match[0].length;
    const { output, statement, text } = { ...match.groups };
    if (text !== undefined) found.push({ kind: 'text', source: text });
    if (output !== undefined) found.push({ kind: 'output', source: output.trim() });
    if (statement !== undefined) found.push({ kind: 'statement', source: statement.trim() });
  }
  const plain = ({ kind, source }: Piece) => kind === 'text' || topLevel(`${source};`).endsWith(';');
  return length === source.length && found.every(plain) ? found : undefined;
}

export const isTemplate = (value: unknown): value is string => typeof value === 'string' && /\{[{%#]/.test(value);
