import type { Fields } from '../facts';
import { ANYTHING, itemsOf, oneOf, optionsOf, partly } from '../jinja';
import { PRECISION } from '../limits';
import type { Task } from '../task';
import { isText, listOf } from '../values';
import { conditionOf } from './conditions';
import { renders } from './errors';
import { ALWAYS, all, eventually, inTurn, MAYBE, not, opaque, passedIf, pushedOnly, timedBy } from './logic';
import type { Outcome, Rule, Term } from './model';
import { type Passage, type Place, past, unlessItFails } from './progress';
import { CALLER, union } from './reads';
import { assigned, held, mentions, namesAssignedIn, namesCarriedBy, timeless } from './scopes';
import type { Stepper } from './steps';
import { combined, constant, derived, termOf } from './terms';
import type { Scope } from './world';

/* The steps whose variables are shared, between the rounds of a `repeat` or the branches of a `parallel`. */

export function* repeat(stepper: Stepper, config: Fields, from: Place): Task<Passage> {
  const { sequence, for_each: listed, count } = config;
  const list = listed === undefined ? undefined : termOf(stepper.site, listed, from);
  const known = list && optionsOf(list.value).length === 1 ? itemsOf(list.value) : undefined;
  const round = (place: Place, item: Term): Place => ({
    ...place,
    scope: assigned(place.scope, 'repeat', derived([item], asRound)),
  });
  const restored = (passage: Passage) => ({
    ...passage,
    place: { ...passage.place, scope: assigned(passage.place.scope, 'repeat', held(from.scope, 'repeat')) },
  });
  if (list) stepper.note(list.reads);
  if (list && known?.exact && known.items.length <= PRECISION.rounds) {
    let end = unlessItFails(from, renders(list));
    for (const item of known.items) {
      const place = stepper.inside(end.place, end.survives);
      if (!place) break;
      const next = yield* stepper.block(sequence, round(place, constant(item, list.reads)));
      end = past(
        { ...next.place, rule: from.rule },
        { survives: inTurn([end.survives, next.survives]), returns: inTurn([end.returns, next.returns]) },
      );
    }
    return restored(end);
  }

  const rounds = union([list?.reads ?? new Map(), termOf(stepper.site, count, from).reads]);
  const item = list ? derived([list], anyItem) : constant(ANYTHING);
  const looping = { ...from, seconds: null, moment: { isEarly: false } };
  function* loop(scope: Scope, rule: Rule): Task<Passage> {
    const start = round({ ...looping, scope, rule }, item);
    const goesOn = 'while' in config ? conditionOf(stepper.site, listOf(config.while), start) : MAYBE;
    const entered = 'until' in config ? ALWAYS : all([goesOn, opaque(rounds)]);
    // Until it ends, a loop goes round again, so whatever keeps it going lets its steps through once more.
    const again =
      'until' in config
        ? pushedOnly(true, opaque(conditionOf(stepper.site, listOf(config.until), start).reads))
        : entered;
    const place = stepper.inside(start, again);
    const body = place ? yield* stepper.block(sequence, place) : past(start);
    const done = 'until' in config ? conditionOf(stepper.site, listOf(config.until), body.place) : not(goesOn);
    // An error in `until` ends the loop too.
    const ends = done.reads.size > 0 ? eventually(done.mayFail ? opaque(done.reads) : done) : timedBy(rounds);
    stepper.note(ends.reads);
    stepper.isStretched ||= stepper.pauses && [rounds, ends.reads].some((reads) => reads.has(CALLER));
    const needed = (key: 'survives' | 'returns') => inTurn([passedIf(entered, body[key]), ends]);
    const ways = [start, body.place].map((way) => ({ ...way, if: opaque(union([ends.reads, rounds])) }));
    return past(
      { ...stepper.joined(looping, ways), moment: { isEarly: false } },
      { survives: needed('survives'), returns: needed('returns') },
    );
  }
  const names = namesCarriedBy(sequence, [config.while, config.until]);
  const carried = yield* possibleValues(stepper, names, from, (scope, rule) => [loop(scope, rule)]);
  return restored(yield* loop(withAll(from.scope, carried), from.rule));
}

export function* parallel(stepper: Stepper, branches: readonly unknown[], from: Place): Task<Passage> {
  const names = branches.map(namesAssignedIn);
  stepper.site.budget.spend(branches.length * names.reduce((count, some) => count + some.size, 0));
  const start = { ...from, moment: { isEarly: false } };
  const isUsedBeside = (name: string, index: number) =>
    branches.some((steps, other) => other !== index && mentions(steps, name));
  const shared = new Set(
    names.flatMap((some, index) => [...some].filter((name) => name !== 'wait' && isUsedBeside(name, index))),
  );
  const written = yield* possibleValues(stepper, shared, from, (scope, rule) =>
    branches.map((steps) => stepper.block(steps, { ...start, scope, rule })),
  );
  const passages: Passage[] = [];
  for (const [index, steps] of branches.entries()) {
    // A branch may be caught between two assignments, so the last of them is no bound.
    const rivals = [...written].filter(([name]) => names.some((some, other) => other !== index && some.has(name)));
    const contested = new Map([
      ...(from.contested ?? []),
      ...rivals.map(([name, { reads }]) => [name, constant(ANYTHING, reads)] as const),
    ]);
    passages.push(yield* stepper.block(steps, { ...start, contested, scope: withAll(from.scope, contested) }));
  }
  const end = stepper.joined(
    start,
    passages.map(({ place }) => ({ ...place, if: MAYBE })),
  );
  const each = (key: 'survives' | 'returns') => inTurn(passages.map((passage) => passage[key]));
  const scope = assigned(end.scope, 'wait', held(from.scope, 'wait'));
  return past({ ...end, scope, moment: { isEarly: false } }, { survives: each('survives'), returns: each('returns') });
}

/** What steps could leave in these names, found by a trial in which they start out as anything. */
function* possibleValues(
  stepper: Stepper,
  names: ReadonlySet<string>,
  from: Place,
  trial: (scope: Scope, rule: Rule) => readonly Task<Passage>[],
): Task<ReadonlyMap<string, Term>> {
  if (names.size === 0) return new Map<string, Term>();
  const open = new Map([...names].map((name) => [name, constant(ANYTHING, held(from.scope, name).reads)]));
  const before = new Map(stepper.reads);
  stepper.reads.clear();
  const ends: Scope[] = [];
  for (const way of trial(withAll(from.scope, open), { if: ALWAYS, then: [] })) ends.push((yield* way).place.scope);
  // One name can be copied into another, round by round, so each may come to depend on all that the steps read.
  const reads = timeless(union([stepper.reads, ...[...open.values()].map((term) => term.reads)]));
  stepper.note(before);
  const valuesOf = (name: string) => [from.scope, ...ends].map((scope) => held(scope, name).value);
  return new Map([...names].map((name) => [name, constant(oneOf(valuesOf(name)), reads)]));
}

const withAll = (scope: Scope, terms: ReadonlyMap<string, Term>): Scope => ({
  ...scope,
  names: scope.names.with(terms),
});

const asRound = (outcomes: readonly Outcome[]) => combined(outcomes, partly({ item: outcomes[0]?.value }));

const anyItem = (outcomes: readonly Outcome[]) =>
  combined(
    outcomes,
    oneOf(optionsOf(outcomes[0]?.value).flatMap((list) => (isText(list) ? [] : (itemsOf(list)?.items ?? [ANYTHING])))),
  );
