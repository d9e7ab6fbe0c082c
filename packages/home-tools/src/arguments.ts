import { type Fields, own } from '@three-ws/gate';
import { checkLimits, HomeBridgeError, isFields, parseJson } from '@three-ws/home-bridge';
import type * as z from 'zod';
import type { InputSchema, PropertySchema } from './input-schema';
import { invalidArguments } from './tool-error';

/** From a name that models use to the argument that it means. */
export type Aliases = Readonly<Record<string, string>>;

interface Signature<Args> {
  readonly parser: z.ZodType<Args>;
  readonly inputSchema: InputSchema;
  readonly aliases: Aliases;
  readonly reshape?: (sent: Fields) => Fields;
}

const BLANK = /^\s*(?:(?:null|undefined)\s*)?$/i;
const NUMBER = /^-?\d+(?:\.\d+)?$/;
const BOOLEAN = /^(?:true|false)$/i;
const CONFIRMATION = /confirm|approv|force|override/i;

/**
 * Reads arguments as models really send them: objects and numbers as text, unused options as blanks, one item for a
 * list. Nothing is dropped in silence, and the gate only ever sees the result.
 */
export function parseArguments<Args>(sent: unknown, signature: Signature<Args>): Args {
  const { parser, inputSchema, aliases, reshape } = signature;
  const fields = sent ?? {};
  if (!isFields(fields)) throw invalidArguments('The arguments must be an object.');
  requireLimits(fields);

  const args: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(reshape?.(fields) ?? fields)) {
    if (isBlank(value)) continue;
    const name = own(aliases, key) ?? key;
    const property = own(inputSchema.properties, name);
    if (!property) throw unknownArgument(key, inputSchema);
    const typed = coerce(value, property);
    // Zod would leave this key out without a word.
    if (isFields(typed) && Object.hasOwn(typed, '__proto__')) throw invalidArguments('"__proto__" cannot be a key.');
    if (!isBlank(typed)) args[name] = Object.hasOwn(args, name) ? merge(name, args[name], typed) : typed;
  }

  const parsed = parser.safeParse(args, { reportInput: true });
  if (parsed.success) return parsed.data;
  throw invalidArguments(parsed.error.issues.slice(0, 5).map(describeIssue).join(' '));
}

function coerce(value: unknown, property: PropertySchema): unknown {
  if (property.type === 'array') {
    const list = typeof value === 'string' && value.trimStart().startsWith('[') ? fromJson(value) : value;
    const items: unknown[] = Array.isArray(list) ? list : [list];
    return items.filter((item) => !isBlank(item)).map((item) => coerce(item, property.items ?? {}));
  }
  if (property.type === 'string' && typeof value === 'number') return String(value);
  if (property.type === 'string' && Array.isArray(value) && value.length === 1) return coerce(value[0], property);
  if (typeof value !== 'string') return value;

  const text = value.trim();
  switch (property.type) {
    case 'object':
      return fromJson(text);
    case 'integer':
    case 'number':
      return NUMBER.test(text) ? Number(text) : text;
    case 'boolean':
      return BOOLEAN.test(text) ? text.toLowerCase() === 'true' : text;
    default:
      return property.enum?.find((option) => option.toLowerCase() === text.toLowerCase()) ?? text;
  }
}

/** Text that is not JSON is left for the schema to reject by name. */
export function fromJson(text: string): unknown {
  const value = parseJson(text);
  requireLimits(value);
  return value === undefined ? text : value;
}

function requireLimits(value: unknown): void {
  try {
    checkLimits(value);
  } catch (error) {
    throw error instanceof HomeBridgeError ? invalidArguments(error.message) : error;
  }
}

/** Joins an argument and its alias, as in `target` beside `data`, unless they disagree. */
function merge(name: string, first: unknown, second: unknown): unknown {
  if (!isFields(first) || !isFields(second))
    throw invalidArguments(`"${name}" was given twice, under two names. Give one.`);
  const repeated = Object.keys(second).find((key) => Object.hasOwn(first, key));
  if (repeated !== undefined) throw invalidArguments(`${quote(repeated)} was given twice in "${name}".`);
  return { ...first, ...second };
}

function unknownArgument(key: string, { properties }: InputSchema): Error {
  const names = Object.keys(properties).join(', ') || 'no arguments';
  const misplaced = 'data' in properties ? ' Service fields and other targets go inside "data".' : '';
  const note = CONFIRMATION.test(key) ? ' No argument confirms an action: only a person can.' : misplaced;
  return invalidArguments(`Unknown argument ${quote(key)}. This tool takes ${names}.${note}`);
}

function describeIssue(issue: z.core.$ZodIssue): string {
  const name = quote(issue.path.join('.'));
  if (issue.input === undefined) return `${name} is required and cannot be blank.`;
  if (issue.code === 'invalid_type' && issue.expected === 'record') return `${name} must be a JSON object.`;
  return `${name}: ${issue.message}.`;
}

export function isBlank(value: unknown): boolean {
  if (typeof value === 'string') return BLANK.test(value);
  return value === null || value === undefined || (Array.isArray(value) && value.length === 0);
}

function quote(key: string): string {
  return JSON.stringify(key.slice(0, 60));
}
