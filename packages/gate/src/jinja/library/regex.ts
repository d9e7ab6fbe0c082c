import { listOf } from '../evaluate/iterate';
import type { Run } from '../evaluate/run';
import { truthy } from '../values/compare';
import { ANY_BOOLEAN, ANY_TEXT } from '../values/kinds';
import { ANYTHING, type Value } from '../values/value';
import { given, type Table, taking, unfollowed } from './signature';

const MOST_STEPS = 2_000_000;
const LONGEST_PATTERN = 2000;
const ESCAPE = String.raw`\\[dwsDWS]|\\[^\w]|\\_`;
const MEMBER = String.raw`a-z|A-Z|0-[0-9]|1-[1-9]|[0-9]-9|a-f|A-F|${ESCAPE}|[^\\\][&|~-]`;
/** What Python and JavaScript read alike: a bracket, a bar, an anchor, or one character with a plain quantifier. */
const PIECE = new RegExp(
  String.raw`\((?:\?:|(?!\?))|\)\??|[|^$]|\\b|(?:${ESCAPE}|\[\^?(?:${MEMBER})+-?\]|[^\\()[\]{}|^$*+?])(?:([*+?]|\{\d\d?(?:,\d{0,2})?\})\??)?`,
  'y',
);

interface Pattern {
  readonly source: string;
  /** Matching at one place tries at most `ways` times the text's length to the power of `repeats`. */
  readonly ways: number;
  readonly repeats: number;
  readonly groups: number;
}

/** No group is repeated, so the cost of backtracking has a bound that can be worked out beforehand. */
function patternOf(source: string): Pattern | undefined {
  if (source.length > LONGEST_PATTERN || /[^ -~]|\[\^\]|\[\^?\^/.test(source)) return undefined;
  const levels = [{ earlier: 0, current: 1 }];
  let [repeats, groups] = [0, 0];
  for (let at = 0; at < source.length; ) {
    PIECE.lastIndex = at;
    const [piece, quantifier] = PIECE.exec(source) ?? [];
    const level = piece?.startsWith(')') ? levels.pop() : levels.at(-1);
    const outer = levels.at(-1);
    if (!piece || !level || !outer || levels.length > 20) return undefined;
    if (piece.startsWith('(')) levels.push({ earlier: 0, current: 1 });
    else if (piece.startsWith(')')) outer.current *= level.earlier + level.current + piece.length - 1;
    else if (piece === '|') Object.assign(level, { earlier: level.earlier + level.current, current: 1 });
    else if (quantifier === '?') level.current *= 2;
    else if (quantifier && !/^\{\d+\}$/.test(quantifier)) repeats++;
    const [, least, most] = /^\{(\d+),(\d+)\}$/.exec(quantifier ?? '') ?? [];
    if (Number(least) > Number(most)) return undefined;
    groups += Number(piece === '(');
    at += piece.length;
  }
  const [only] = levels;
  return only && levels.length === 1 ? { source, ways: only.earlier + only.current, repeats, groups } : undefined;
}

/** Applies a pattern to each text, where that is sure to be quick and to give what Python gives. */
function matching(
  run: Run,
  [value, find, ignoreCase]: readonly Value[],
  { flags, otherwise }: { flags: string; otherwise: Value },
  apply: (text: string, regex: RegExp, pattern: Pattern) => Value,
): Value {
  const caseless = truthy(given(ignoreCase, false));
  return run.pairs(run.text(value), given(find, ''), (text, source) => {
    const compiled = typeof source === 'string' && caseless !== undefined && compile(run, source, flags, caseless);
    if (!compiled) return run.unfollowed([source, ignoreCase], otherwise);
    if (typeof text !== 'string' || /[^ -~]/.test(text)) return otherwise;
    const [regex, pattern] = compiled;
    const steps = pattern.ways * (text.length + 1) ** (pattern.repeats + (flags === 'y' ? 0 : 1));
    if (steps > MOST_STEPS) return otherwise;
    run.spend(steps >> 12);
    regex.lastIndex = 0;
    return apply(text, regex, pattern);
  });
}

const compiledByRun = new WeakMap<Run, Map<string, [RegExp, Pattern] | undefined>>();

function compile(run: Run, given: string, flags: string, caseless: boolean): [RegExp, Pattern] | undefined {
  const cache = compiledByRun.get(run) ?? new Map();
  compiledByRun.set(run, cache);
  const key = `${flags} ${caseless} ${given}`;
  if (!cache.has(key)) {
    run.spend(given.length);
    const source = given.replace(/^\(\?i\)/, '');
    // The two languages differ on how much an optional group takes, though not on whether there is a match.
    const pattern = flags === 'g' && source.includes(')?') ? undefined : patternOf(source);
    cache.set(key, pattern && [new RegExp(source, flags + (caseless || source !== given ? 'i' : '')), pattern]);
  }
  return cache.get(key);
}

const test = (flags: string) =>
  taking('value find? ignorecase?', (run, ...values) =>
    matching(run, values, { flags, otherwise: ANY_BOOLEAN }, (text, regex) => regex.test(text)),
  );

/** The matches, unless one is empty: the two languages go on differently from there. */
function matchesIn(text: string, regex: RegExp): RegExpExecArray[] | undefined {
  const matches = [...text.matchAll(regex)];
  return matches.some(([whole]) => whole === '') ? undefined : matches;
}

const replace = taking('value find? replace? ignorecase?', (run, value, find, replacement, ignoreCase) => {
  const plain = given(replacement, '');
  if (typeof plain !== 'string' || plain.includes('\\') || plain.length > 100) {
    return run.unfollowed([value, find, replacement, ignoreCase], ANY_TEXT);
  }
  return matching(run, [value, find, ignoreCase], { flags: 'g', otherwise: ANY_TEXT }, (text, regex) =>
    text.length < 1000 && matchesIn(text, regex) ? text.replace(regex, () => plain) : ANY_TEXT,
  );
});

const findAll = taking('value find? ignorecase?', (run, ...values) => {
  const otherwise = listOf([ANYTHING], 'some');
  return matching(run, values, { flags: 'g', otherwise }, (text, regex, { groups }) => {
    const matches = groups <= 1 && matchesIn(text, regex);
    return matches ? listOf(matches.map((match) => match[groups] ?? '')) : otherwise;
  });
});

export const REGEX_TESTS: Table = { match: test('y'), search: test('') };
export const REGEX_FILTERS: Table = {
  regex_match: test('y'),
  regex_search: test(''),
  regex_replace: replace,
  regex_findall: findAll,
  regex_findall_index: unfollowed(),
};
