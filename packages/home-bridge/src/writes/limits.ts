import { badRequest } from '../errors';
import { checkWholeCharacters } from '../json';

const MAX_BYTES = 64 * 1024;
const MAX_DEPTH = 32;

/** Throws unless `value` is JSON of whole characters, at most 64 KiB and 32 levels. It stops at the limit. */
export function checkLimits(value: unknown): void {
  let bytes = 0;
  const count = (more: number) => {
    bytes += more;
    if (bytes > MAX_BYTES) throw badRequest('invalid', 'The request is over the limit of 64 KiB.');
  };
  const countText = (text: string) => {
    const json = JSON.stringify(text.slice(0, MAX_BYTES));
    count(Buffer.byteLength(json));
    checkWholeCharacters(json);
  };
  const visit = (item: unknown, depth: number): void => {
    if (typeof item === 'bigint' || (typeof item === 'number' && !Number.isFinite(item))) {
      throw badRequest('invalid', `The request holds ${item}, which JSON cannot carry as a number.`);
    }
    if (typeof item === 'string') countText(item);
    else if (typeof item === 'object' && item !== null) visitChildren(item, depth);
    else count(String(item ?? null).length);
  };
  const visitChildren = (item: object, depth: number) => {
    if (depth === MAX_DEPTH) throw badRequest('invalid', `The request is nested deeper than ${MAX_DEPTH} levels.`);
    let children = 0;
    for (const [key, child] of Array.isArray(item) ? item.entries() : Object.entries(item)) {
      if (typeof key === 'string') countText(key);
      // The comma or bracket before it, and a key's colon.
      count(typeof key === 'string' ? 2 : 1);
      visit(child, depth + 1);
      children += 1;
    }
    count(children === 0 ? 2 : 1);
  };
  visit(value, 0);
}

/** The value as it would travel, cut loose from the caller, so that what is judged cannot change before it is sent. */
export function asSent<Value extends object>(value: Value): Value {
  checkLimits(value);
  return JSON.parse(JSON.stringify(value));
}
