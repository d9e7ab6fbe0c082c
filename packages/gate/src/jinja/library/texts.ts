import { listOf, overItems } from '../evaluate/iterate';
import { type Builtin, valuesOf } from '../evaluate/objects';
import type { Run } from '../evaluate/run';
import { each, fromMaybe, oneOf } from '../values/choices';
import { anyOf, equal } from '../values/compare';
import { ANY_BOOLEAN, ANY_INT, ANY_SLUG, ANY_TEXT, isText, Listing, options, Sequence, Text } from '../values/kinds';
import { int, intOf } from '../values/numbers';
import {
  type AnyText,
  cased,
  concat,
  gapOf,
  isSlug,
  longest,
  prefixOf,
  SPACES,
  strip,
  stripEnd,
  stripped,
  stripStart,
  suffixOf,
  widest,
} from '../values/patterns';
import { textOptions } from '../values/texts';
import type { Value } from '../values/value';
import { braceFormat, percentFormat } from './formatting';
import { ABSENT, allOf, given, type Table, taking, unfollowed } from './signature';

const LONGEST = 16_384;
const isAscii = (text: Value): text is string => typeof text === 'string' && /^[\t-\r -~]*$/.test(text);

/** An operation on the text of its first argument. */
const onText = (signature: string, operation: (run: Run, text: AnyText, ...rest: Value[]) => Value): Builtin =>
  taking(signature, (run, value, ...rest) =>
    each(run.text(value), (text) => {
      run.spend(prefixOf(isText(text) ? text : '').length >> 6);
      return isText(text) ? operation(run, text, ...rest) : text;
    }),
  );

/** One whose other argument has to be a text too. */
const onTexts = (anyResult: Value, operation: (text: AnyText, other: string) => Value): Builtin =>
  onText('- -', (run, text, others) =>
    run.pairs(text, others, (_, other) => {
      if (typeof other === 'string') return operation(text, other);
      return other instanceof Text ? anyResult : run.unfollowed([other], anyResult);
    }),
  );

/** Some of the characters of a text, and perhaps of another. */
function within(text: AnyText, extra = ''): Text {
  const known = gapOf(prefixOf(text) + suffixOf(text) + extra);
  return new Text(
    '',
    '',
    typeof text === 'string' ? known : widest(text.gap, known),
    longest(text) * (1 + extra.length) + extra.length,
  );
}

const capitalized = (text: string) => text.charAt(0).toUpperCase() + text.slice(1).toLowerCase();
const recased = (change: (text: string) => string) =>
  onText('-', (_, text) =>
    isAscii(text) ? change(text) : new Text('', '', widest(within(text).gap, 'word'), 3 * longest(text)),
  );

const stripping = (signature: string, change: (text: string, characters: string) => string, isBoth = false) =>
  onText(signature, (run, text, given) => {
    const characters = given === ABSENT || given === null ? SPACES : given;
    if (isBoth && characters === SPACES) return stripped(text);
    if (characters !== SPACES && !(isAscii(characters) && characters.length < 100))
      return run.unfollowed([characters], within(text));
    return typeof text === 'string' ? change(text, characters) : within(text);
  });
const stripBoth = (text: string, characters: string) => stripEnd(stripStart(text, characters), characters);

function replaced(text: AnyText, old: Value, fresh: Value): Value {
  if (typeof fresh !== 'string') return ANY_TEXT;
  if (typeof old !== 'string' || old === '') return within(text, fresh);
  if (typeof text === 'string') {
    const parts = text.split(old);
    return parts.length * fresh.length > LONGEST ? within(text, fresh) : parts.join(fresh);
  }
  const { prefix, suffix, gap } = text;
  if (old.length > 1 || longest(within(prefix + suffix, fresh)) > LONGEST) {
    // What comes before the first character that could start a match stays as it is.
    const start = prefix.includes(old.charAt(0)) ? prefix.slice(0, prefix.indexOf(old.charAt(0))) : prefix;
    return concat(start, within(text, fresh));
  }
  const inGap = gap === 'slug' && !isSlug(old) ? '' : fresh;
  const [start = '', end = ''] = [prefix, suffix].map((part) => part.split(old).join(fresh));
  return new Text(start, end, widest(gap, gapOf(inGap)), text.most * Math.max(inGap.length, 1));
}

const replace = (convert: (run: Run, value: Value) => Value) =>
  onText('- - - -?', (run, text, old, fresh, count) => {
    if (count !== ABSENT) return run.unfollowed([old, fresh, count], ANY_TEXT);
    return run.pairs(convert(run, old), convert(run, fresh), (one, other) => {
      run.spend(prefixOf(text).length >> 6);
      return replaced(text, one, other);
    });
  });

const hasNoComma = (text: Value) => isText(text) && within(text).gap !== 'any';

const split = onText('- sep? maxsplit?', (run, text, separator, most) => {
  const limit = intOf(given(most, int(-1)));
  const atSpaces = given(separator, null) === null;
  if (limit === undefined || !(atSpaces || (typeof separator === 'string' && separator !== ''))) {
    return run.unfollowed([separator, most], listOf([within(text)], 'some'));
  }
  if (text instanceof Listing && separator === text.separator && limit < 0 && text.parts.every(hasNoComma)) {
    return listOf(['', ...text.parts], 'some');
  }
  if (typeof text !== 'string' || (atSpaces && limit >= 0)) return listOf([within(text)], atSpaces ? 'some' : 'all');
  if (typeof separator !== 'string') return listOf(text.split(new RegExp(`[${SPACES}]`)).filter(Boolean));
  const parts = text.split(separator);
  return listOf(
    limit < 0 || parts.length <= limit ? parts : [...parts.slice(0, limit), parts.slice(limit).join(separator)],
  );
});

const affix = (has: (text: AnyText, part: string) => boolean | undefined) =>
  onText('- -', (run, text, parts) =>
    each(parts, (part) => {
      const all = part instanceof Sequence && part.type === 'tuple' && part.exact ? part.parts : [part];
      if (!all.every(isText)) return run.unfollowed(all, ANY_BOOLEAN);
      return fromMaybe(anyOf(all, (one) => (typeof one === 'string' ? has(text, one) : undefined)));
    }),
  );

const startsWith = (text: AnyText, part: string) =>
  prefixOf(text).startsWith(part) || equal(text, concat(part, ANY_TEXT));
const endsWith = (text: AnyText, part: string) => suffixOf(text).endsWith(part) || equal(text, concat(ANY_TEXT, part));

const fitting = (pattern: RegExp) => onText('-', (_, text) => (isAscii(text) ? pattern.test(text) : ANY_BOOLEAN));

/** Texts with a separator between them. Where their number is not known, a list with commas stays one. */
export function joinedItems(run: Run, { parts, exact }: Sequence, separator: Value): Value {
  if (exact)
    return parts.reduce((text: Value, part, at) => run.concat(at === 0 ? text : run.concat(text, separator), part), '');
  const texts = parts.flatMap((part) => textOptions(run.shown(part)));
  const isComma = typeof separator === 'string' && strip(separator) === ',';
  return isComma && !texts.some((text) => text instanceof Listing)
    ? new Listing([...new Set(texts)], separator)
    : ANY_TEXT;
}

const slugify = onText('value separator?', (run, text, separator) => {
  if (given(separator, '_') !== '_') return run.unfollowed([separator], ANY_TEXT);
  // It reads HTML's entities, spells out other scripts, and drops the commas in 1,000.
  if (!isAscii(text) || /&|\d,\d/.test(text)) return new Text('', '', 'slug', 32 * longest(text) + 7);
  return text === '' ? '' : stripBoth(text.toLowerCase().replace(/[^a-z0-9]+/g, '_'), '_') || 'unknown';
});

const SHARED: Table = {
  lower: onText('-', (_, text) => cased(text, 'lower')),
  upper: onText('-', (_, text) => cased(text, 'upper')),
  capitalize: recased(capitalized),
};

/** Each takes the text as its first argument. */
export const TEXT_CALLS: Table = {
  ...allOf('casefold center expandtabs format_map ljust rjust swapcase translate zfill', () => unfollowed(ANY_TEXT)),
  ...allOf('count index rfind rindex', () => unfollowed(ANY_INT)),
  ...SHARED,
  split,
  title: recased((text) => text.replace(/[a-z]+/gi, capitalized)),
  strip: stripping('- -?', stripBoth, true),
  lstrip: stripping('- -?', stripStart),
  rstrip: stripping('- -?', stripEnd),
  replace: replace((run, value) => (options(value).every(isText) ? value : run.unfollowed([value], ANY_TEXT))),
  startswith: affix(startsWith),
  endswith: affix(endsWith),
  isdigit: fitting(/^\d+$/),
  isnumeric: fitting(/^\d+$/),
  isalpha: fitting(/^[a-z]+$/i),
  find: onTexts(ANY_INT, (text, part) => (isAscii(text) ? int(text.indexOf(part)) : ANY_INT)),
  removeprefix: onTexts(ANY_TEXT, (text, part) =>
    typeof text === 'string' ? text.slice(text.startsWith(part) ? part.length : 0) : within(text),
  ),
  removesuffix: onTexts(ANY_TEXT, (text, part) =>
    typeof text === 'string' ? text.slice(0, text.length - (text.endsWith(part) ? part.length : 0)) : within(text),
  ),
  join: taking('- -', (run, separator, items) =>
    overItems(run, items, (sequence) => {
      if (!sequence.parts.flatMap(options).every(isText)) run.mayFail();
      return joinedItems(run, sequence, separator);
    }),
  ),
  format: (run, args) => {
    const [format, ...positional] = args.positional;
    return typeof format === 'string'
      ? braceFormat(run, format, { ...args, positional })
      : run.unfollowed(valuesOf(args), ANY_TEXT);
  },
};

export const TEXT_FUNCTIONS: Table = { slugify, ...allOf('md5 sha1 sha256 sha512', () => unfollowed(ANY_SLUG)) };

export const TEXT_FILTERS: Table = {
  ...allOf(
    'base64_encode center filesizeformat indent ordinal pprint striptags to_json urlencode urlize wordwrap xmlattr',
    () => unfollowed(ANY_TEXT),
  ),
  ...SHARED,
  string: taking('-', (run, value) => run.text(value)),
  title: recased((text) => text.replace(/[^-\s({[<]+/g, capitalized)),
  trim: stripping('value chars?', stripBoth, true),
  replace: replace((run, value) => run.text(value)),
  format: (run, args) => {
    const [format, ...rest] = args.positional;
    if (args.open || args.named.size > 0) return run.unfollowed(valuesOf(args), ANY_TEXT);
    return oneOf(textOptions(run.text(format)).map((text) => percentFormat(run, text, new Sequence('tuple', rest))));
  },
};
