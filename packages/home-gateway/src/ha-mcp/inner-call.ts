import type { Fields } from '@three-ws/gate';
import { checkLimits, isFields, parseJson } from '@three-ws/home-bridge';
import { ToolError } from '@three-ws/home-tools';
import * as z from 'zod';
import { toDotPath } from 'zod/v4/core';

/** One of ha-mcp's own tools, as a proxy would call it. */
export interface InnerCall {
  readonly name: string;
  readonly args: Fields;
}

const PROXY = /^ha_call_(?:read|write|delete)_tool$/;

/** Finds the tool that would really run, as ha-mcp's `categorized_search.py` does. Only the result is forwarded. */
export function normalise(name: string, args: Fields): InnerCall {
  if (!PROXY.test(name)) return underCurrentName(name, args);
  const nested = parseInner({ name, args }, { name: z.string(), arguments: jsonObject.nullish() });
  if (PROXY.test(nested.name)) throw new ToolError('invalid_arguments', 'Give the inner tool as "name", not a proxy.');
  return underCurrentName(nested.name, nested.arguments ?? {});
}

function underCurrentName(name: string, given: Fields): InnerCall {
  // To ha-mcp, null is the same as leaving an argument out.
  const args = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== null));
  switch (name) {
    case 'ha_get_addon':
      return { name: 'ha_get_app', args };
    case 'ha_manage_addon':
      return { name: 'ha_manage_app', args };
    case 'ha_get_blueprint':
      return { name: 'ha_manage_blueprints', args: { action: args.path ? 'get' : 'list', ...args } };
    case 'ha_import_blueprint':
      return { name: 'ha_manage_blueprints', args: { action: 'import', ...args } };
    default:
      return { name, args };
  }
}

/** ha-mcp takes JSON text wherever it takes an object or a list. */
export function fromJsonText(value: unknown): unknown {
  if (typeof value !== 'string') return value;
  const parsed = parseJson(value);
  checkLimits(parsed);
  return isFields(parsed) || Array.isArray(parsed) ? parsed : value;
}

export const jsonObject = z.preprocess(fromJsonText, z.custom<Fields>(isFields, 'must be a JSON object'));
export const flag = z.union([z.boolean(), z.stringbool()], 'must be true or false');

/** ha-mcp puts names and ids into Home Assistant's REST paths unescaped, where `/`, `?` or `%` would change the route. */
export const pathSegment = z.string().regex(/^\w[\w .:-]*$/, 'may hold only letters, digits, spaces and _ . : -');

/** Strict, so an argument that ha-mcp adds tomorrow is not forwarded unjudged. */
export function parseInner<Shape extends z.ZodRawShape>({ name, args }: InnerCall, shape: Shape) {
  const parsed = z.strictObject(shape).safeParse(args);
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.map(({ path, message }) => `${toDotPath(path) || name}: ${message}.`);
  throw new ToolError('invalid_arguments', `${problems.slice(0, 5).join(' ')} Nothing was sent.`);
}
