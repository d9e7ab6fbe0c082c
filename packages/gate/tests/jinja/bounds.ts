import {
  ANY_MOMENT,
  Choice,
  Dict,
  Listing,
  Numeric,
  Partly,
  Sequence,
  State,
  Text,
  Whole,
} from '../../src/jinja/values/kinds';
import { ANYTHING, isFields } from '../../src/jinja/values/value';

const GAPS = { slug: /^[a-z0-9_.]*$/, word: /^[^,]*$/, any: /^/ };

/** Whether a result, as JSON carries it, lies within the bounds. Written apart from the evaluator's own comparisons. */
export function within(actual, bounds): boolean {
  if (bounds === ANYTHING) return true;
  if (bounds instanceof Choice) return bounds.parts.some((option) => within(actual, option));
  if (bounds instanceof Whole) return actual === bounds.value;
  if (bounds instanceof Numeric) {
    if (bounds.type === 'float') return typeof actual === 'number' || actual === null;
    return Number.isInteger(actual) && (bounds.type === 'int' || actual >= 0);
  }
  if (bounds instanceof Text) return typeof actual === 'string' && withinText(actual, bounds);
  if (Array.isArray(bounds) || bounds instanceof Sequence) return Array.isArray(actual) && withinList(actual, bounds);
  if (bounds instanceof Partly) {
    return isFields(actual) && Object.entries(bounds.fields).every(([key, field]) => within(actual[key], field));
  }
  if (bounds instanceof Dict) {
    const fits = ([key, value]) =>
      bounds.pairs.some(([name, field]) => keysBehind(key).some((one) => within(one, name)) && within(value, field));
    return isFields(actual) && Object.entries(actual).every(fits);
  }
  if (!isFields(bounds)) return actual === bounds;
  return isFields(actual) && Object.keys({ ...actual, ...bounds }).every((key) => within(actual[key], bounds[key]));
}

const keysBehind = (key) => [key, Number(key), { true: true, false: false, null: null }[key]];

function withinText(actual, bounds) {
  if (bounds instanceof Listing) {
    const parts = actual.split(',').map((part) => part.trim());
    const mayHoldCommas = bounds.parts.some((part) => (part instanceof Text ? part.gap === 'any' : /[,\s]/.test(part)));
    return mayHoldCommas || parts.every((part) => part === '' || bounds.parts.some((one) => within(part, one)));
  }
  const { prefix, suffix, gap, most } = bounds;
  const middle = actual.slice(prefix.length, actual.length - suffix.length);
  return prefix + middle + suffix === actual && GAPS[gap].test(middle) && [...middle].length <= most;
}

function withinList(actual, bounds) {
  const items = Array.isArray(bounds) ? bounds : bounds.parts;
  if (Array.isArray(bounds) || bounds.exact) {
    return actual.length === items.length && actual.every((item, at) => within(item, items[at]));
  }
  const hasAll = bounds.extent === 'some' || items.every((item) => actual.some((one) => within(one, item)));
  return hasAll && actual.every((one) => items.some((item) => within(one, item)));
}

/** Bounds, written short: `a | b`, `'light.<slug>'`, `some[a, b]`. */
export function show(value): string {
  const all = (values, sorted = false) => (sorted ? values.map(show).sort() : values.map(show));
  if (value === ANYTHING) return 'anything';
  if (value === ANY_MOMENT) return 'moment';
  if (value instanceof Choice) return all(value.parts, true).join(' | ') || 'nothing';
  if (value instanceof Whole) return value.type === 'int' ? `${value.value}` : value.value.toFixed(1);
  if (value instanceof Numeric) return value.type;
  if (value instanceof Listing) return `listing[${all(value.parts, true).join(', ')}]`;
  if (value instanceof Text) return `'${value.prefix}<${value.gap}>${value.suffix}'`;
  if (value instanceof State) return `state(${show(value.entityId)})`;
  if (value instanceof Partly) return `partly${show(value.fields)}`;
  if (value instanceof Dict) return `dict{${value.pairs.map((pair) => all(pair).join(': ')).join(', ')}}`;
  if (value instanceof Sequence) {
    const name = [value.exact ? '' : value.extent, value.type === 'list' ? '' : value.type].join(' ').trim();
    return `${name}[${all(value.parts, !value.exact).join(', ')}]`;
  }
  if (Array.isArray(value)) return `[${all(value).join(', ')}]`;
  if (!isFields(value)) return typeof value === 'string' ? `'${value}'` : String(value);
  return `{${Object.entries(value)
    .map(([key, field]) => `${key}: ${show(field)}`)
    .join(', ')}}`;
}

/** Whether a read such as `light.* state` covers an entity id, or all that a glob stands for. */
export function isRead(reads, key) {
  return reads.some((read) => {
    const [prefix, suffix] = read.split(' ')[0].split('*');
    return suffix === undefined ? prefix === key : key.startsWith(prefix) && key.endsWith(suffix);
  });
}
