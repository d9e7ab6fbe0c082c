import { badRequest } from '../errors';

const MAX_CHARACTERS = 64 * 1024;
const MAX_DEPTH = 32;

/** Throws unless `value` is JSON of at most 64 KiB and 32 levels. It stops at the limit, however large the value. */
export function checkLimits(value: unknown): void {
  let size = 0;
  const visit = (item: unknown, depth: number) => {
    size += typeof item === 'string' ? item.length + 2 : 1;
    if (size > MAX_CHARACTERS) throw badRequest('invalid', 'The request is over the limit of 64 KiB.');
    if (typeof item === 'bigint' || (typeof item === 'number' && !Number.isFinite(item))) {
      throw badRequest('invalid', `The request holds ${item}, which JSON cannot carry as a number.`);
    }
    if (typeof item !== 'object' || item === null) return;
    if (depth === MAX_DEPTH) throw badRequest('invalid', `The request is nested deeper than ${MAX_DEPTH} levels.`);
    if (Array.isArray(item)) {
      for (const child of item) visit(child, depth + 1);
      return;
    }
    for (const [key, child] of Object.entries(item)) {
      size += key.length + 3;
      visit(child, depth + 1);
    }
  };
  visit(value, 0);
}

/** The value as it would travel, cut loose from the caller, so that what is judged cannot change before it is sent. */
export function asSent<Value extends object>(value: Value): Value {
  checkLimits(value);
  return JSON.parse(JSON.stringify(value));
}
