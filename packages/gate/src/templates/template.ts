import { LIMITS } from '../limits';
import { ANYTHING, isFields, isText } from '../values';
import { type Assignment, boundCollecting, boundNamespace } from './collecting';
import { boundExpression, boundTest, either } from './expression';
import { type Condition, uncertain } from './logic';
import type { Reader } from './reader';
import { NO_READS } from './reads';
import { isTemplate, type Piece, pieces } from './syntax';
import { between, joined, parsed } from './text';
import { type Bound, withVariable } from './view';

const readable = (template: string) => (template.length > LIMITS.templateLength ? undefined : pieces(template.trim()));

/** Bounds any part of a definition: text with templates in it, or lists and records of such text. */
export function boundValue(value: unknown, depth = 0): Bound {
  if (isTemplate(value)) return boundTemplate(value);
  if (!isFields(value) && !Array.isArray(value)) return () => value;
  if (depth > LIMITS.nesting) return () => ANYTHING;
  if (Array.isArray(value)) {
    const list = value.map((item) => boundValue(item, depth + 1));
    return (view) => list.map((item) => item(view));
  }
  // Keys are rendered too, so a templated one could be any key.
  if (Object.keys(value).some(isTemplate)) return () => ANYTHING;
  const entries = Object.entries(value).map(([key, item]) => [key, boundValue(item, depth + 1)] as const);
  return (view) => Object.fromEntries(entries.map(([key, item]) => [key, item(view)]));
}

function boundTemplate(template: string): Bound {
  // Most templates are never reached by a verdict, so each is read on first use.
  let body: Bound | undefined;
  const outline = () =>
    between(template.slice(0, template.search(/\{[{%#]/)), template.slice(template.lastIndexOf('}') + 1));
  return (view) => {
    body ??= boundBody(template) ?? outline;
    return parsed(view.wary ? outline() : body(view));
  };
}

function boundBody(template: string): Bound | undefined {
  const queue = readable(template);
  const body = queue && boundBlock(queue, 0);
  return queue?.length === 0 ? body : undefined;
}

/** Takes pieces off the queue up to the end of the current block. Undefined at a statement that is not understood. */
function boundBlock(queue: Piece[], depth: number): Bound | undefined {
  const parts: Bound[] = [];
  for (let piece = queue[0]; piece && !endsBlock(piece); piece = queue[0]) {
    queue.shift();
    const part = boundPiece(piece, queue, depth);
    if (!part) return undefined;
    parts.push(part);
  }
  return (view) => {
    const values = parts.map((part) => part(view));
    const printed = values.filter((value) => !isText(value) || value.trim() !== '');
    return printed.length === 1 ? printed[0] : joined(values);
  };
}

const endsBlock = ({ kind, source }: Piece) => kind === 'statement' && /^(?:elif\b|else$|endif$)/.test(source);

function boundPiece({ kind, source }: Piece, queue: Piece[], depth: number): Bound | undefined {
  if (kind === 'text') return () => source;
  if (kind === 'output') return boundExpression(source);
  if (/^if\b/.test(source)) return boundChoice(source.slice('if'.length), queue, depth);

  // A `set` inside an `if` outlives the block, which would take an interpreter to follow.
  const assignment = depth === 0 ? boundAssignment(source, queue) : undefined;
  const rest = assignment && boundBlock(queue, depth);
  if (!rest) return undefined;
  const [name, value] = assignment;
  return (view) => rest(withVariable(view, name, value(view)));
}

function boundAssignment(statement: string, queue: Piece[]): Assignment | undefined {
  const [, name, expression = ''] = /^set\s+(\w+)\s*=\s*(.*)$/s.exec(statement) ?? [];
  if (!name) return boundCollecting(statement, queue);
  return [name, boundNamespace(name, expression, queue) ?? boundExpression(expression)];
}

function boundChoice(test: string, queue: Piece[], depth: number): Bound | undefined {
  const chosen = depth < LIMITS.templateNesting ? boundBlock(queue, depth + 1) : undefined;
  const next = chosen && queue.shift()?.source;
  if (!next) return undefined;
  let otherwise: Bound | undefined = () => '';
  if (next === 'else') {
    otherwise = boundBlock(queue, depth + 1);
    if (queue.shift()?.source !== 'endif') return undefined;
  } else if (next !== 'endif') {
    otherwise = boundChoice(next.slice('elif'.length), queue, depth);
  }
  const condition = boundTest(test.trim(), () => NO_READS);
  return otherwise && either(condition, chosen, otherwise);
}

/** A template that is asked whether it is true. */
export function templateCondition(template: unknown, reader: Reader): Condition {
  const [only, ...others] = (isText(template) && readable(template)) || [];
  if (only?.kind !== 'output' || others.length > 0) return uncertain(reader.inTemplates(template));
  return boundTest(only.source, (code) => reader.inCode(code));
}
