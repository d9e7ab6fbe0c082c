import { Printed } from './evaluate/output';
import { parseResult, startsAsText } from './literals';
import { each, oneOf } from './values/choices';
import { isDoubtfulKey, sortOf } from './values/compare';
import {
  ANY_FLOAT,
  ANY_NUMBER,
  ANY_TEXT,
  Choice,
  Dict,
  isText,
  Listing,
  Partly,
  Sequence,
  sequenceOf,
  Text,
} from './values/kinds';
import { isNumeric, numberOf, numberType } from './values/numbers';
import { type AnyText, prefixOf, stripped } from './values/patterns';
import { textOf } from './values/texts';
import { ANYTHING, isFields, type Value } from './values/value';

/** Whether its repr() is surely a Python literal, which that of Undefined, a datetime or an infinite float is not. */
function isLiteral(value: Value): boolean {
  if (value instanceof Sequence && (value.type === 'view' || value.type === 'generator')) return false;
  if (value instanceof Sequence || value instanceof Dict || value instanceof Choice)
    return value.parts.every(isLiteral);
  if (Array.isArray(value) || isFields(value)) return Object.values(value).every(isLiteral);
  return value === null || isText(value) || (isNumeric(value) && value !== ANY_FLOAT);
}

/** As plain data, as far as that says the same. */
function plain(value: Value): Value {
  if (value instanceof Choice) return each(value, plain);
  if (value instanceof Sequence) {
    if (value.type === 'view' || value.type === 'generator') return ANYTHING;
    const items = value.parts.map(plain);
    return value.type === 'list' && value.exact ? items : new Sequence(value.type, items, value.extent);
  }
  if (!(value instanceof Dict)) return sortOf(value) === 'method' || isForeign(value) ? ANYTHING : value;
  const pairs = value.pairs.map(([key, item]) => [plain(key), plain(item)] as const);
  const isRecord = pairs.every(([key]) => typeof key === 'string' && !isDoubtfulKey(key));
  return isRecord ? Object.fromEntries(pairs) : new Dict(pairs);
}

const isForeign = (value: Value) => sortOf(value) === undefined && !(value instanceof Partly);

function parsedText(given: AnyText): Value {
  const text = stripped(given);
  if (typeof text === 'string') return plain(parseResult(text));
  if (text instanceof Listing) {
    return text.parts.every((part) => isText(part) && startsAsText(prefixOf(part))) ? text : ANYTHING;
  }
  if (startsAsText(text.prefix)) return text;
  const known = text.prefix + text.suffix;
  if (text.gap !== 'slug' || /[^a-z0-9_.-]/.test(known)) return ANYTHING;
  return /[a-z_]/.test(known) ? text : oneOf([text, ANY_NUMBER]);
}

function parsedValue(value: Value): Value {
  if (value === null || typeof value === 'boolean') return value;
  if (isNumeric(value)) {
    if (numberType(value) === 'int') return value;
    // 1e-05, 1e+20 and inf stay text.
    const number = numberOf(value);
    if (number === undefined) return oneOf([value, textOf(ANY_FLOAT)]);
    return number !== 0 && Math.abs(number) < 1e-4 ? textOf(value) : value;
  }
  if (isText(value)) return parsedText(value);
  const sort = sortOf(value);
  const type = sequenceOf(value)?.type;
  if (type === 'generator') return new Text('<', '>', 'word');
  if (sort === 'method' || sort === 'state' || sort === 'moment') return textOf(value);
  if (value instanceof Partly) return oneOf([value, ANY_TEXT]);
  if (sort === undefined || type === 'view') return ANYTHING;
  const [opening, closing] = sort === 'dict' ? '{}' : type === 'list' ? '[]' : '';
  return isLiteral(value) ? plain(value) : oneOf([plain(value), new Text(opening ?? '', closing ?? '', 'any')]);
}

/** An output as Home Assistant hands it on: stripped, and parsed if it is a Python literal. */
export const resultOf = (output: Value): Value =>
  each(output, (option) => {
    if (option instanceof Printed) return parsedValue(option.value);
    return isText(option) ? parsedText(option) : ANYTHING;
  });
