import type { Fields } from '../facts';
import { ANYTHING, isTemplate, oneOf, optionsOf, Vague } from '../jinja';
import { fieldsOf, isFields, isText, listOf, textsIn, words } from '../values';
import type { Condition, Outcome, Site, Term, View } from './model';
import { NO_READS, type Reads, reading, union } from './reads';
import { combined, computedFrom, constant, fieldOutcome, termOf } from './terms';
import { Variables } from './variables';
import type { Scope, Setting } from './world';

export const NO_SCOPE: Scope = { names: new Variables() };

export const assigned = (scope: Scope, name: string, term: Term): Scope => ({
  ...scope,
  names: scope.names.with([[name, term]]),
});

/** What a name holds, even if only the record that the run was handed could have set it. */
export function held({ names, others }: Scope, name: string): Term {
  const outcome = others && fieldOutcome(others, name);
  return names.get(name) ?? constant(outcome?.value, outcome?.reads);
}

export function scopeOf(given: Outcome): Scope {
  if (!isFields(given.value)) return { names: new Variables(), others: given };
  const fields = Object.keys(given.value).map((name) => [name, fieldOutcome(given, name)] as const);
  return { names: new Variables(new Map(fields.map(([name, { value, reads }]) => [name, constant(value, reads)]))) };
}

/** Sets top-level `variables`, which give way to whatever started the run. Returns the terms that it evaluated too. */
export function withDefaults(site: Site, variables: Fields, setting: Setting): { scope: Scope; terms: Term[] } {
  let { scope } = setting;
  const terms: Term[] = [];
  for (const [name, config] of Object.entries(variables)) {
    const given = held(scope, name);
    const options = optionsOf(given.value);
    if (!options.some((option) => option === undefined || option === ANYTHING)) continue;
    const term = termOf(site, config, { ...setting, scope });
    const others = options.filter((option) => option !== undefined);
    terms.push(term);
    scope = assigned(scope, name, others.length === 0 ? term : eitherOf([term, constant(oneOf(others), given.reads)]));
  }
  return { scope, terms };
}

/** One of these terms: the one whose condition holds, where they have conditions. */
export function eitherOf(terms: readonly Term[], conditions: readonly Condition[] = []): Term {
  const choose = (view?: View): Outcome => {
    const possible = terms.filter((_, at) => conditions[at]?.holds(view) !== false);
    const outcomes = (possible.length > 0 ? possible : terms).map((term) => (view ? term.under(view) : term));
    const { value, reads } = combined(outcomes, oneOf(outcomes.map((outcome) => outcome.value)));
    return { value, fails: 'never', reads: union([reads, ...conditions.map((condition) => condition.reads)]) };
  };
  return computedFrom(choose(), choose);
}

/** The variables after one of several ways was taken. */
export function merged(ways: readonly { readonly scope: Scope; readonly if: Condition }[]): Scope | undefined {
  const [first] = ways;
  if (!first || ways.every(({ scope }) => scope === first.scope)) return first?.scope;
  const conditions = ways.map((way) => way.if);
  const either = (name: string) =>
    eitherOf(
      ways.map(({ scope }) => held(scope, name)),
      conditions,
    );
  const differing = Variables.differingIn(ways.map(({ scope }) => scope.names));
  return { ...first.scope, names: first.scope.names.with(differing.map((name) => [name, either(name)])) };
}

/** Every name that these steps could assign. */
export function namesAssignedIn(steps: unknown): Set<string> {
  const names = new Set<string>();
  const pending = [steps];
  for (const config of pending) {
    if (typeof config !== 'object' || config === null || config instanceof Vague) continue;
    const { variables, response_variable, wait_template, wait_for_trigger } = fieldsOf(config);
    for (const name of Object.keys(fieldsOf(variables))) names.add(name);
    if (isText(response_variable)) names.add(response_variable);
    if (wait_template !== undefined || wait_for_trigger !== undefined) names.add('wait');
    for (const [key, inner] of Object.entries(config))
      if (!/^(?:variables|data|data_template)$/.test(key)) pending.push(inner);
  }
  return names;
}

const RESERVED = words('this trigger wait repeat context');

/** Whether a definition sets a variable that Home Assistant sets too, each by rules of its own. */
export function assignsReservedName(definition: unknown): boolean {
  const pending = [definition];
  for (const config of pending) {
    if (typeof config !== 'object' || config === null) continue;
    const { variables, trigger_variables, response_variable } = fieldsOf(config);
    const names = [...Object.keys({ ...fieldsOf(variables), ...fieldsOf(trigger_variables) }), response_variable];
    if (names.some((name) => isText(name) && RESERVED.has(name))) return true;
    for (const inner of Object.values(config)) pending.push(inner);
  }
  return false;
}

/** Whether these steps could use a variable: in a template, or as their response. */
export function mentions(steps: unknown, name: string): boolean {
  return (
    textsIn(steps).some((text) => text.includes(name) && isTemplate(text)) ||
    JSON.stringify([steps]).includes(`"response_variable":${JSON.stringify(name)}`)
  );
}

/** The names that a round of a loop could assign and a later round use, as opposed to those that each round sets afresh. */
export function namesCarriedBy(sequence: unknown, conditions: unknown): Set<string> {
  const isCarried = (name: string) => {
    for (const step of listOf(sequence)) {
      const { variables, ...others } = fieldsOf(step);
      const isPlain = Object.keys(others).every((key) => key === 'alias');
      for (const [key, value] of isPlain ? Object.entries(fieldsOf(variables)) : []) {
        if (mentions(value, name)) return true;
        if (key === name) return false;
      }
      if (mentions(step, name)) return true;
    }
    return false;
  };
  return new Set([...namesAssignedIn(sequence)].filter((name) => mentions(conditions, name) || isCarried(name)));
}

/** The same keys, read at no moment that a view could speak of. */
export const timeless = (reads: Reads): Reads => (reads.size === 0 ? NO_READS : reading(reads.keys()));
