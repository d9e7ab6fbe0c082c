import { each, narrowedTo, oneOf } from './choices';
import { sortOf } from './compare';
import { ANY_TEXT, Choice, Dict, isText, Listing, Method, Numeric, options, Sequence, Text, Whole } from './kinds';
import { floatText, numberOf } from './numbers';
import { type AnyText, concat, stripped } from './patterns';
import type { Value } from './value';

const MOST_DIGITS = 4300;
const DIGITS = new Text('', '', 'slug', MOST_DIGITS);
const NUMBER_TEXTS = {
  count: DIGITS,
  int: new Choice([DIGITS, new Text('-', '', 'slug', MOST_DIGITS)]),
  float: new Text('', '', 'word', 32),
};

/** Every text that Python's str() of it could be. A list that came from a template prints as that template wrote it. */
export function textOf(value: Value): Value {
  if (isText(value)) return value;
  if (value instanceof Choice) return each(value, textOf);
  if (value === undefined) return '';
  if (value === null) return 'None';
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  if (value instanceof Whole) return value.type === 'int' ? String(value.value) : floatText(value.value);
  if (value instanceof Numeric) return NUMBER_TEXTS[value.type];
  if (typeof value === 'number' && numberOf(value) !== undefined) {
    return Number.isInteger(value) ? oneOf([String(value), floatText(value)]) : floatText(value);
  }
  if (value instanceof Method) return new Text('<', '>', sortOf(value.of) ? 'word' : 'any');
  if (value instanceof Dict) return dictText(value);
  if (value instanceof Sequence && value.type === 'list') {
    return value.exact ? joined(['[', joined(value.parts.map(reprOf), ', '), ']']) : new Text('[', ']', 'any');
  }
  return ANY_TEXT;
}

function dictText({ pairs }: Dict): Value {
  if (!pairs.every(([key]) => typeof key === 'string' || key instanceof Whole)) return new Text('{', '}', 'any');
  const entries = pairs.map((pair) => joined(pair.map(reprOf), ': '));
  return joined(['{', joined(entries, ', '), '}']);
}

function reprOf(value: Value): Value {
  if (value === undefined || value instanceof Choice || value instanceof Text) return ANY_TEXT;
  if (typeof value !== 'string') return textOf(value);
  return /^[ -&(-[\]-~]*$/.test(value) ? `'${value}'` : ANY_TEXT;
}

export const textOptions = (value: Value): readonly AnyText[] => options(textOf(value)).filter(isText);

const isProse = (text: Value) => /\w\s+\w/.test(text instanceof Text ? `${text.prefix}x${text.suffix}` : String(text));

/** Jinja's `~`. Sentences name no entity, so few of their variants are worth keeping. */
export function concatenated(left: Value, right: Value): Value {
  if (isText(left) && isText(right)) return concat(left, right);
  let [starts, ends] = [textOptions(left), textOptions(right)];
  const count = starts.length * ends.length;
  const most = count > 4 && (starts.some(isProse) || ends.some(isProse)) ? 2 : 16;
  if (count > most * most) {
    starts = textOptions(narrowedTo(oneOf(starts), most));
    ends = textOptions(narrowedTo(oneOf(ends), most));
  }
  return oneOf(starts.flatMap((start) => ends.map((end) => concat(start, end))));
}

const joined = (values: readonly Value[], separator: Value = ''): Value =>
  values.reduce((text, value, at) => concatenated(at === 0 ? text : concatenated(text, separator), value), '');

export interface TextBounds {
  prefix: string;
  suffix: string;
  gap?: 'slug' | 'any';
}

/** Every text that Python's str() of it could be. Without a gap, the prefix is the whole text. */
export const textsOf = (value: Value): readonly TextBounds[] =>
  textOptions(value).map((text) =>
    typeof text === 'string'
      ? { prefix: text, suffix: '' }
      : { prefix: text.prefix, suffix: text.suffix, gap: text.gap === 'slug' ? 'slug' : 'any' },
  );

/** What splitting a text at its commas, and stripping each part, could give. Any text gives any text. */
export function commaPartsOf(value: Value): readonly Value[] {
  return textOptions(value).flatMap((text): readonly Value[] => {
    if (text instanceof Listing) return ['', ...text.parts.flatMap(commaPartsOf)];
    if (typeof text === 'string') return text.split(',').map(stripped);
    const [before, after] = [text.prefix.split(','), text.suffix.split(',')];
    const around = new Text(before.pop() ?? '', after.shift() ?? '', text.gap);
    return [...before, text.gap === 'any' ? ANY_TEXT : around, ...after].map(stripped);
  });
}
