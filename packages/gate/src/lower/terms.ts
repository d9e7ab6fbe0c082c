import type { Fields } from '../facts';
import { ANYTHING, fieldOf, isTemplate, oneOf, optionsOf, overlay, Text, type Value } from '../jinja';
import { LIMITS, LimitReached, PRECISION } from '../limits';
import { isFields, isText } from '../values';
import { evaluate } from './evaluation';
import { steadyText } from './lookups';
import type { Outcome, Site, Term, View } from './model';
import { EVERYTHING, entityOf, NO_READS, type Reads, reading, touches, union } from './reads';
import { plainView, viewWith } from './views';
import type { Setting } from './world';

class Constant implements Term {
  constructor(
    readonly value: Value,
    readonly reads: Reads,
    readonly fails: Outcome['fails'] = 'never',
  ) {}

  under(): Outcome {
    return this;
  }
}

class Computed implements Term {
  readonly value: Value;
  readonly reads: Reads;
  readonly fails: Outcome['fails'];
  readonly fields: Outcome['fields'];

  constructor(
    { value, reads, fails, fields }: Outcome,
    private readonly compute: (view: View) => Outcome,
  ) {
    this.value = value;
    this.reads = reads;
    this.fails = fails;
    this.fields = fields;
  }

  under(view: View): Outcome {
    if (!touches(this.reads, view.keys)) return this;
    try {
      const outcome = view.memo.get(this) ?? this.unlessSame(this.compute(view));
      view.memo.set(this, outcome);
      return outcome;
    } catch (error) {
      // What holds with nothing supposed holds under any view.
      if (error instanceof LimitReached) return this;
      throw error;
    }
  }

  /** Most views change nothing, and then whatever is worked out from this term need not be worked out again. */
  private unlessSame(outcome: Outcome): Outcome {
    const isSame = outcome.value === this.value && outcome.fails === this.fails;
    return isSame && outcome.reads.size === this.reads.size ? this : outcome;
  }
}

export const constant = (value: Value, reads = NO_READS): Term => new Constant(value, reads);

const computed = (site: Site, compute: (view: View) => Outcome): Term =>
  new Computed(compute(plainView(site)), compute);

/** The term, with its outcome given rather than worked out. */
export const computedFrom = (outcome: Outcome, compute: (view: View) => Outcome): Term =>
  new Computed(outcome, compute);

/**
 * Evaluates a template. `is_state(states('input_text.which'), 'on')` could read anything, but it reads one entity for as
 * long as that helper keeps its text, and a change of the helper is judged by all that it could lead to.
 */
export function templateTerm(site: Site, compute: (view: View) => Outcome): Term {
  const loose = computed(site, compute);
  const isWide = [...loose.reads.keys()].some((key) => key.includes('*'));
  return isWide ? computedFrom({ ...loose, reads: withSteadyTexts(site, loose).reads }, compute) : loose;
}

/** The outcome while every text helper that it reads, and that no routine writes, keeps its text. */
export function withSteadyTexts(site: Site, term: Term): Outcome {
  const keys = [...term.reads.keys()].filter((key) => /^input_text\.\w+$/.test(entityOf(key) ?? ''));
  if (keys.length === 0) return term;
  const texts = new Map<string, string>();
  for (const helper of keys.map((key) => String(entityOf(key)))) {
    const text = steadyText(site, helper);
    if (text !== undefined) texts.set(helper, text);
  }
  const outcome = term.under(viewWith(site, keys, texts));
  // A helper that the present text makes it skip would matter again after a change of that text.
  return { ...outcome, reads: union([outcome.reads, new Map([...term.reads].filter(([key]) => !key.includes('*')))]) };
}

/** One that Home Assistant sets, such as `{{ trigger.entity_id }}`. An attribute could be rewritten later. */
const BARE_VARIABLE = /^\{\{ *(?!.*\battributes\b)(?:trigger|this|repeat|wait)(?:\.[a-z]\w*)* *\}\}$/;

/** A template that the caller wrote may be built to mislead the evaluator, so only its text outside any tag is believed. */
const isBelieved = (text: string, { trusted }: Setting) => !trusted || trusted.has(text) || BARE_VARIABLE.test(text);

function outsideTags(text: string): Value {
  const prefix = /^\w+\.\w*(?=\{)/.exec(text)?.[0];
  return prefix ? new Text(prefix, '', 'any') : ANYTHING;
}

function rendering(text: string, setting: Setting) {
  return (view: View): Outcome => {
    const outcome = evaluate(view.site.parse(text), 'value', setting, view);
    return isBelieved(text, setting) ? outcome : { ...outcome, value: outsideTags(text) };
  };
}

const FAILURES = ['seen', 'possibly', 'never'] as const;

export function combined(parts: readonly Outcome[], value: Value, fields?: Outcome['fields']): Outcome {
  const fails = FAILURES.find((failure) => parts.some((part) => part.fails === failure)) ?? 'never';
  return { value, fails, fields, reads: union(parts.map((part) => part.reads)) };
}

/** A term that is worked out from others. */
export function derived(parts: readonly Term[], combine: (outcomes: readonly Outcome[]) => Outcome): Term {
  const plain = combine(parts);
  return computedFrom(plain, (view) => {
    const outcomes = parts.map((part) => part.under(view));
    return outcomes.every((outcome, at) => outcome === parts[at]) ? plain : combine(outcomes);
  });
}

const listOfOutcomes = (items: readonly Outcome[]) =>
  combined(
    items,
    items.map(({ value }) => value),
  );

const recordOf = (names: readonly string[]) => (items: readonly Outcome[]) => {
  const fields = new Map(items.map((item, at) => [String(names[at]), item]));
  return combined(items, Object.fromEntries([...fields].map(([name, { value }]) => [name, value])), fields);
};

const unknownFrom = (parts: readonly Outcome[]) => combined(parts, ANYTHING);

/** A spoken briefing of a thousand lines costs more to bound than the rest of its house, and names nothing. */
const LONG_MESSAGE = new Constant(ANYTHING, reading([EVERYTHING]), 'possibly');

const isLongMessage = (name: string, value: unknown) =>
  name.endsWith('message') && isTemplate(value) && value.length > PRECISION.message;

/** Long tables with no template in them, such as a blueprint's 7,000 icons, which each of its triggers would scan again. */
const plainConfigs = new WeakSet<object>();

/** Any value of a definition, with every template in it evaluated. */
export function termOf(site: Site, config: unknown, setting: Setting, depth = 0): Term {
  site.budget.spend(1);
  if (depth > LIMITS.nesting) throw new LimitReached();
  if (isText(config) && isTemplate(config)) return templateTerm(site, rendering(config, setting));
  if (!isFields(config) && !Array.isArray(config)) return constant(config);
  if (plainConfigs.has(config)) return constant(config);

  const names = Array.isArray(config) ? [] : Object.keys(config);
  const parts: Term[] = [];
  for (const [name, item] of Object.entries(config)) {
    parts.push(isLongMessage(name, item) ? LONG_MESSAGE : termOf(site, item, setting, depth + 1));
  }
  for (const name of names.filter(isTemplate)) parts.push(termOf(site, name, setting));
  if (names.some(isTemplate)) return derived(parts, unknownFrom);
  if (!parts.every((part) => part instanceof Constant && part !== LONG_MESSAGE)) {
    return derived(parts, Array.isArray(config) ? listOfOutcomes : recordOf(names));
  }
  if (parts.length > 16) plainConfigs.add(config);
  return constant(config);
}

/** One field of a record, with no more reads than its own where those are known. */
export function fieldOutcome(record: Outcome, name: string): Outcome {
  const own = record.fields?.get(name);
  if (own) return own;
  const value = fieldOf(record.value, name);
  const isAbsent = value === undefined && optionsOf(record.value).length <= 1;
  return { value, reads: isAbsent ? NO_READS : record.reads, fails: 'never' };
}

/** Text beside a record is a rendering that Home Assistant rejects as data. */
const recordsOnly = (value: Value) => oneOf(optionsOf(value).filter((option) => typeof option === 'object'));

function overlaid(layers: readonly Outcome[]): Outcome {
  let value: Value = {};
  for (const layer of layers) value = overlay(value, isFields(layer.value) ? layer.value : recordsOnly(layer.value));
  if (!layers.every((layer) => isFields(layer.value))) return combined(layers, value);
  const fields = layers.flatMap((layer) =>
    Object.keys(layer.value as Fields).map((name) => [name, fieldOutcome(layer, name)] as const),
  );
  return combined(layers, value, new Map(fields));
}

/** Records laid over one another. Later ones win, key by key. */
export function layeredTerm(site: Site, layers: readonly unknown[], setting: Setting): Term {
  const terms: Term[] = [];
  for (const layer of layers) {
    // Home Assistant parses `data: "{'entity_id': 'lock.front'}"` into a record, though it holds no tag.
    if (isText(layer) && !isTemplate(layer)) terms.push(constant(ANYTHING));
    else if (layer !== undefined && layer !== null) terms.push(termOf(site, layer, setting));
  }
  return derived(terms, overlaid);
}
