import { ToolError } from './tool-error';

export const ARGUMENT_LIMITS = { characters: 100_000, values: 5_000, depth: 32 } as const;

export function invalidArguments(problem: string): ToolError {
  return new ToolError('invalid_arguments', `${problem} Nothing was done.`);
}

/** Stops at the first limit passed, so its cost is bounded whatever was sent. */
export function checkLimits(args: unknown): void {
  let characters = 0;
  let values = 0;

  const visit = (value: unknown, depth: number): void => {
    if (typeof value === 'string') characters += value.length;
    if (characters > ARGUMENT_LIMITS.characters) throw exceeds(`${ARGUMENT_LIMITS.characters} characters`);
    if (++values > ARGUMENT_LIMITS.values) throw exceeds(`${ARGUMENT_LIMITS.values} values`);
    // JSON.parse reads 1e999 as Infinity, which would be judged as a number and sent as null.
    if (typeof value === 'number' && !Number.isFinite(value)) throw invalidArguments('A number is out of range.');
    if (typeof value !== 'object' || value === null) return;
    if (depth >= ARGUMENT_LIMITS.depth) throw exceeds(`${ARGUMENT_LIMITS.depth} levels of nesting`);
    if (Array.isArray(value)) {
      for (const item of value) visit(item, depth + 1);
      return;
    }
    for (const [key, item] of Object.entries(value)) {
      if (key === '__proto__') throw invalidArguments('"__proto__" cannot be used as a key.');
      characters += key.length;
      visit(item, depth + 1);
    }
  };
  visit(args, 0);
}

function exceeds(limit: string): ToolError {
  return invalidArguments(`The arguments exceed the limit of ${limit}.`);
}
