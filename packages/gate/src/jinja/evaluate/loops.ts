import type { ForNode } from '../syntax/tree';
import { each, fewer, mergeNumbers, mergeSequences, mergeTexts, oneOf } from '../values/choices';
import { ANY_BOOLEAN, ANY_COUNT, Dict, type Extent, NOTHING, options, Sequence, Whole } from '../values/kinds';
import { int } from '../values/numbers';
import { ANYTHING, forgotten, keyOf, Unbounded, type Value, weightOf } from '../values/value';
import { assign } from './assignment';
import { branch } from './branches';
import { asBoolean } from './comparisons';
import { evaluate, flowing } from './expressions';
import { overItems } from './iterate';
import { asPath, type Cell, NO_CHANGES } from './memory';
import { Callable, Loop, valuesOf } from './objects';
import { asText } from './output';
import type { Jumps, Scope } from './scope';

const MOST_ROUNDS = 512;
/** In any order, each item is gone through several times. */
const MOST_ITEMS = 160;
/** After this much work, the numbers that a loop has yet to count are taken as one. */
const COSTLY = 1500;
const MOST_PASSES = 8;

interface Looping {
  readonly scope: Scope;
  readonly node: ForNode;
  /** The loop's `if`, unless it has been applied to the items already. */
  readonly test: ForNode['test'];
  readonly breaks: Jumps['break'];
  /** Whether a round has reached the end of the body. Jinja runs `else` if none has, even after a `break`. */
  readonly completed: Cell;
}

export function loop(scope: Scope, node: ForNode): boolean {
  const { run } = scope;
  const paths: (() => Value)[] = [];
  overItems(run, flowing(scope, node.items), (items) => paths.push(() => asPath(loopOver(scope, node, items))));
  return run.memory.either(paths) !== NOTHING;
}

function loopOver(scope: Scope, node: ForNode, given: Sequence): boolean {
  const { memory } = scope.run;
  const chosen = chosenItems(scope, node, given);
  const items = chosen ?? given;
  const completed = { owner: memory.owner(), value: false };
  const breaks: Jumps['break'] = { mark: memory.mark, outcomes: [] };
  const looping = { scope, node, test: chosen ? undefined : node.test, breaks, completed };
  const ended =
    items.exact && items.parts.length <= MOST_ROUNDS ? inOrder(looping, items) : inAnyOrder(looping, items.parts);
  if (!rejoin(scope, breaks, ended)) return false;
  const { otherwise } = node;
  const afterwards = (wasCompleted: Value) => () =>
    asPath(
      wasCompleted === true ||
        !otherwise ||
        scope.within(otherwise.assigned, (inner) => inner.execute(otherwise.statements)),
    );
  completed.owner.open = false;
  return !otherwise || memory.either(options(completed.value).map(afterwards)) !== NOTHING;
}

/** Joins the paths that jumped with the one that did not, if there is one. */
function rejoin({ run: { memory } }: Scope, { mark, outcomes }: Jumps['break'], goesOn: boolean): boolean {
  if (outcomes.length === 0) return goesOn;
  const all = goesOn ? [...outcomes, memory.changesSince(mark)] : outcomes;
  memory.undo(mark);
  memory.join(all);
  return true;
}

/** The items that pass the loop's `if`. Undefined if that depends on what the rounds before have done. */
function chosenItems(scope: Scope, { target, test, body }: ForNode, items: Sequence): Sequence | undefined {
  if (!test) return items;
  const { memory } = scope.run;
  const { uses } = memory;
  const chosen: Value[] = [];
  let extent: Extent = items.extent;
  for (const item of items.parts) {
    const { value } = memory.attempt(() =>
      scope.within(undefined, (inner) =>
        assign(inner, target, item) ? asBoolean(scope.run, evaluate(inner, test)) : NOTHING,
      ),
    );
    if (memory.uses !== uses) {
      // `loop.last` runs the test ahead of the body.
      if (body.used.has('loop')) throw new Unbounded();
      return undefined;
    }
    if (value !== false && value !== NOTHING) chosen.push(item);
    if (typeof value !== 'boolean') extent = 'some';
    // Without `loop`, a round that may be skipped can still be followed in its place.
    if (extent !== items.extent && items.exact && !body.used.has('loop')) return undefined;
  }
  return new Sequence('view', chosen, extent);
}

function round(looping: Looping, item: Value, fields: () => Record<string, Value>): boolean {
  const { scope, node, test, breaks, completed } = looping;
  const { memory } = scope.run;
  const jumps: Jumps = { break: breaks, continue: { mark: memory.mark, outcomes: [] } };
  const body = (inner: Scope) => {
    if (node.body.used.has('loop')) inner.set('loop', new Loop(inner.owner, fields()));
    const goesOn = inner.execute(node.body.statements);
    if (node.otherwise) memory.write(completed, true);
    return goesOn;
  };
  const work = (inner: Scope) =>
    assign(inner, node.target, item) &&
    (test ? branch(inner, test, (holds) => asPath(!holds || body(inner))) !== NOTHING : body(inner));
  scope.run.spend(1);
  return rejoin(scope, jumps.continue, scope.within(node.body.assigned, work, { ...scope.around, jumps }));
}

const LOOP_BASICS = {
  depth: int(1),
  depth0: int(0),
  cycle: new Callable(
    'cycle',
    (run, args) => run.mayFail(args.open ? run.unknownCall(args) : oneOf(args.positional)),
    'pure',
  ),
  changed: new Callable('changed', (run, args) => run.unfollowed(valuesOf(args), ANY_BOOLEAN), 'pure'),
};

function inOrder(looping: Looping, { parts }: Sequence): boolean {
  const { run } = looping.scope;
  const { length } = parts;
  const enough = parts.every((part) => part instanceof Whole) ? run.work + COSTLY : Infinity;
  for (const [at, item] of parts.entries()) {
    if (run.work > enough && length - at > 4) return inAnyOrder(looping, mergeNumbers(parts));
    run.memory.compact(looping.breaks.mark);
    const fields = () => ({
      ...LOOP_BASICS,
      index0: int(at),
      index: int(at + 1),
      revindex0: int(length - at - 1),
      revindex: int(length - at),
      length: int(length),
      first: at === 0,
      last: at === length - 1,
      previtem: parts[at - 1],
      nextitem: parts[at + 1],
    });
    if (!round(looping, item, fields)) return false;
  }
  return true;
}

/** Follows any number of rounds, by going through the items until no cell's bounds grow. */
function inAnyOrder(looping: Looping, parts: readonly Value[]): boolean {
  const { run } = looping.scope;
  const { memory } = run;
  const items = fewer(parts, MOST_ITEMS);
  const neighbour = looping.node.body.used.has('loop') ? oneOf([...items, undefined]) : ANYTHING;
  const counts = ['index0', 'index', 'revindex0', 'revindex', 'length'].map((name) => [name, ANY_COUNT]);
  const ends = { first: ANY_BOOLEAN, last: ANY_BOOLEAN, previtem: neighbour, nextitem: neighbour };
  const fields = { ...LOOP_BASICS, ...Object.fromEntries(counts), ...ends };
  const { printed } = run;
  for (let pass = 0, grown = true; grown; pass++) {
    if (pass > 2 * MOST_PASSES) throw new Unbounded();
    const outcomes = items.flatMap((item) => memory.attempt(() => asPath(round(looping, item, () => fields))).changes);
    grown = false;
    for (const [cell, value] of memory.joined([...outcomes, NO_CHANGES])) {
      run.spend(weightOf(value) >> 2);
      if (cell.owner.born > looping.completed.owner.born || keyOf(value) === keyOf(cell.value)) continue;
      const wider = widened(value, pass);
      grown ||= keyOf(wider) !== keyOf(cell.value);
      memory.write(cell, wider);
    }
  }
  if (run.printed > printed) run.mayFail();
  return true;
}

/** Gives up a little more with each pass, so that a counter or a growing text comes to rest. */
function widened(value: Value, pass: number): Value {
  if (pass >= MOST_PASSES) return forgotten(value);
  let all = mergeSequences(options(pass >= 2 ? asText(value) : value));
  if (pass >= 1) all = mergeNumbers(all);
  if (pass >= 2) all = mergeTexts(all);
  return each(oneOf(all), (option) => (pass >= 1 && option instanceof Dict ? forgotten(option) : option));
}
