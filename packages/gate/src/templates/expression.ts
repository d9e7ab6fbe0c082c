import { LIMITS } from '../limits';
import {
  ANYTHING,
  agreed,
  equal,
  fieldOf,
  isFields,
  isOneOf,
  isText,
  oneOf,
  opposite,
  optionsOf,
  Vague,
  words,
} from '../values';
import { applyFilter, callFunction, isBounded } from './builtins';
import { among, idsOf } from './entities';
import { all, any, type Condition, not, truth } from './logic';
import { callMethod, filledIn } from './members';
import { NO_READS, type Reads } from './reads';
import { groups, invocation, items, split } from './syntax';
import { joined } from './text';
import type { Bound, View } from './view';

const unbounded: Bound = () => ANYTHING;
const CONSTANTS = new Map<string, unknown>([
  ['true', true],
  ['false', false],
  ['none', null],
]);
/** Names that templates define themselves, and that an owner might also take for an unset variable. */
const GLOBALS = words(`states context wait e pi tau now utcnow version min max log average median set range dict zip
  areas area_id area_name device_id device_name floors floor_id floor_name labels label_id label_name distance closest
  issue issues bool int float`);

/** From the loosest to the tightest. */
const OPERATORS: readonly (readonly [RegExp, (operands: readonly unknown[]) => unknown])[] = [
  [/\bor\b/g, oneOf],
  [/\b(?:and|not|in)\b|[<>]|[=!]=/g, () => ANYTHING],
  [/\+/g, added],
  [/ - /g, subtracted],
  [/~/g, joined],
  [/%/g, ([pattern, ...values]) => (values.length === 1 ? filledIn(pattern, '%s', values) : ANYTHING)],
];

function added(operands: readonly unknown[]): unknown {
  // Text can only be added to text.
  if (operands.some(isText)) return joined(operands);
  const isList = (operand: unknown) => Array.isArray(operand) || (operand instanceof Vague && operand.bounds.among);
  return operands.every(isList) ? among(idsOf(oneOf(operands))) : ANYTHING;
}

function subtracted([from, taken, ...more]: readonly unknown[]): unknown {
  const isPlain = Number.isSafeInteger(from) && Number.isSafeInteger(taken) && more.length === 0;
  return isPlain ? Number(from) - Number(taken) : ANYTHING;
}

/** Recognises the few shapes of expression whose value can be bounded. Any other is `ANYTHING`. */
export function boundExpression(source: string, depth = 0): Bound {
  if (depth > LIMITS.templateNesting) return unbounded;
  const inner = (text: string) => boundExpression(text.trim(), depth + 1);

  const [chosen, test = '', otherwise = ''] = groups(source, /^(.*?)\bif\b(.*?)(?:\belse\b(.*))?$/ds) ?? [];
  if (chosen !== undefined) {
    const condition = boundTest(test.trim(), () => NO_READS, depth + 1);
    return either(condition, inner(chosen), otherwise === '' ? () => undefined : inner(otherwise));
  }
  for (const [separator, combine] of OPERATORS) {
    const parts = split(source, separator);
    if (parts.length === 1) continue;
    const operands = parts.map(inner);
    return (view) => combine(evaluate(operands, view));
  }
  const [head = '', ...filters] = split(source, /\|/g);
  return filters.reduce<Bound>(
    (input, text) => {
      const filter = invocation(text);
      if (!filter || !isBounded(filter.name)) return unbounded;
      const args = filter.args.map(inner);
      return (view) => applyFilter(filter, input(view), evaluate(args, view), view);
    },
    boundOperand(head, inner),
  );
}

export function either(condition: Condition, chosen: Bound, otherwise: Bound): Bound {
  return (view) => {
    const answer = truth(condition, view);
    if (answer === undefined) return oneOf([chosen(view), otherwise(view)]);
    return answer ? chosen(view) : otherwise(view);
  };
}

const evaluate = (bounds: readonly Bound[], view: View) => bounds.map((bound) => bound(view));

function boundOperand(source: string, inner: (text: string) => Bound): Bound {
  const [text] = groups(source, /^'(·*)'$/d) ?? [];
  if (text !== undefined) return () => unescaped(text);
  if (/^-?\d+(?:\.\d+)?$/.test(source)) return () => Number(source);
  if (CONSTANTS.has(source.toLowerCase())) return () => CONSTANTS.get(source.toLowerCase());

  const [bracket, content = ''] = groups(source, /^([([{])(·*)[)\]}]$/d) ?? [];
  if (bracket === '(') return inner(content);
  if (bracket === '[') {
    const list = items(content).map(inner);
    return (view) => evaluate(list, view);
  }
  if (bracket === '{') return boundRecord(content, inner);

  if (/^[A-Za-z_]\w*(?:\.[A-Za-z_]\w*|\[['"]\w+['"]\])*$/.test(source))
    return boundPath(source.split(/\W+/).filter(Boolean));
  const [holder, method = '', listed = ''] = groups(source, /^(.+?)(?:\.(\w+)\(|\[)(·*)[)\]]$/ds) ?? [];
  if (holder !== undefined) {
    const [value, args] = [inner(holder), items(listed).map(inner)];
    return (view) => callMethod(value(view), method || 'get', evaluate(args, view));
  }
  const call = invocation(source);
  if (!call) return unbounded;
  const args = call.args.map(inner);
  return (view) => callFunction(call.name, evaluate(args, view), view);
}

/** Only the escapes that patterns use: `\\` and `\.`. */
function unescaped(literal: string): unknown {
  return /^(?:[^\\]|\\[\\.])*$/.test(literal) ? literal.replaceAll('\\\\', '\\') : ANYTHING;
}

function boundRecord(content: string, inner: (text: string) => Bound): Bound {
  const entries = items(content).map((item) => split(item, /:/g).map(inner));
  return (view) => {
    const pairs = entries.map((entry) => evaluate(entry, view));
    return pairs.every((pair) => pair.length === 2 && isText(pair[0])) ? Object.fromEntries(pairs) : ANYTHING;
  };
}

function boundPath([name = '', ...keys]: readonly string[]): Bound {
  return (view) => {
    // A caller's variable hides the global of the same name.
    const value = view.variable(name);
    if (value !== undefined || !GLOBALS.has(name))
      return keys.reduce<unknown>((held, key) => (held === null ? undefined : fieldOf(held, key)), value);
    if (name !== 'states') return ANYTHING;
    if (keys.length === 3 && keys[2] === 'state') return callFunction(name, [keys.slice(0, 2).join('.')], view);
    if (keys.length > 1) return ANYTHING;
    return among(keys.length === 0 ? view.lookup.everyEntity() : view.lookup.inDomain(keys.join()), true);
  };
}

const STATE_TEST = /^is_state\([^()]*\)$|^states\([^()]*\)\s*(?:[=!]=\s*(?:'[^']*'|"[^"]*")|(?:not )?in\s*\[[^()]*\])$/;

/** Recognises `and`, `or`, `not`, comparisons and `is_state`. Any other test could go either way. */
export function boundTest(source: string, read: (code: string) => Reads, depth = 0): Condition {
  const inner = (text: string) => boundTest(text.trim(), read, depth + 1);
  if (depth < LIMITS.templateNesting && split(source, /\bif\b/g).length === 1) {
    const alternatives = split(source, /\bor\b/g);
    if (alternatives.length > 1) return any(alternatives.map(inner));
    const requirements = split(source, /\band\b/g);
    if (requirements.length > 1) return all(requirements.map(inner));
    if (/^not\b/.test(source)) return not(inner(source.slice('not'.length)));
    const [bracketed] = groups(source, /^\((·*)\)$/d) ?? [];
    if (bracketed !== undefined) return inner(bracketed);
  }
  const compare = comparison(source, (text) => boundExpression(text.trim(), depth + 1));
  return {
    kind: 'test',
    reads: read(source),
    stateOnly: STATE_TEST.test(source),
    holds: (view) => (view.wary ? undefined : compare(view)),
  };
}

function comparison(source: string, bound: (text: string) => Bound): (view: View) => boolean | undefined {
  const call = invocation(source);
  const [left, operator = '', right = ''] =
    call?.name === 'is_state' && call.args.length === 2
      ? [`states(${call.args[0]})`, 'is_state', call.args[1]]
      : (groups(source, /^(.*?)([=!<>]=|[<>]|\bnot in\b|\bin\b|\bis (?:not )?(?:defined|none)$)(.*)$/ds) ?? []);
  const subject = bound(left ?? source);
  const object = bound(right);
  const negated = /!|not/.test(operator);
  return (view) => {
    const answer = compared(subject(view), operator, object(view));
    return negated ? opposite(answer) : answer;
  };
}

const ORDERINGS = new Map<string, (a: number, b: number) => boolean>([
  ['<', (a, b) => a < b],
  ['<=', (a, b) => a <= b],
  ['>', (a, b) => a > b],
  ['>=', (a, b) => a >= b],
]);

function compared(subject: unknown, operator: string, object: unknown): boolean | undefined {
  if (operator === '') return agreed(optionsOf(subject).map(truthiness));
  if (operator.endsWith('defined')) return opposite(equal(subject, undefined));
  if (operator.endsWith('none')) return equal(subject, null);
  const ordered = ORDERINGS.get(operator);
  if (ordered) {
    const test = (a: unknown, b: unknown) =>
      typeof a === 'number' && typeof b === 'number' ? ordered(a, b) : undefined;
    return agreed(optionsOf(subject).flatMap((a) => optionsOf(object).map((b) => test(a, b))));
  }
  if (operator.endsWith('=') || (operator === 'is_state' && isText(object))) return equal(subject, object);
  if (Array.isArray(object)) return isOneOf(subject, object);
  if (operator === 'is_state') return undefined;
  // JSON makes text of every key, so only those that start with a letter are surely text.
  const keys = isFields(object) ? Object.keys(object) : undefined;
  if (keys?.every((key) => /^(?!true$|false$|null$)\p{L}/u.test(key))) return isOneOf(subject, keys);
  return isText(subject) && isText(object) ? object.includes(subject) : undefined;
}

/** Text and numbers count differently in conditions, triggers and `{% if %}`, so only these are certain. */
function truthiness(value: unknown): boolean | undefined {
  if (value === undefined || value === null) return false;
  return typeof value === 'boolean' ? value : undefined;
}
