import { each, narrowedTo, oneOf } from '../values/choices';
import { ANY_SLUG, ANY_TEXT, Choice, isText, Method, NOTHING, Numeric, options, State, Text } from '../values/kinds';
import { concat } from '../values/patterns';
import { concatenated, textOf } from '../values/texts';
import { ANYTHING, Unbounded, Vague, type Value } from '../values/value';
import type { Aspect, Fails, World } from '../world';
import { Memory } from './memory';
import { type Args, Callable, Imported, Loop, MARKUP, Namespace, States, valuesOf } from './objects';
import { Reads } from './reads';

const MOST_WORK = 500_000;
const MOST_PAIRS = 32;
const DEEPEST = 200;
/** Python has limits of its own on brackets and recursion, some way beyond this. */
const SURELY_SHALLOW = 60;

/** One evaluation of a template: what it has read, whether it may fail, and what it has cost. */
export class Run {
  fails: Fails = 'never';
  /** How many characters it has printed, at most. */
  printed = 0;
  /** Set while a test is tried on each alternative of a variable. */
  narrowing = false;
  /** A function that reads was lost sight of, and a method of an unknown value was called. It may be the same one. */
  readonly loose = { function: false, method: false };
  readonly memory = new Memory();
  readonly reads = new Reads();
  work = 0;
  private depth = 0;

  constructor(readonly world: World) {}

  spend(work: number): void {
    this.work += work;
    if (this.work > MOST_WORK) throw new Unbounded();
    this.world.spend(work);
  }

  /** Every recursion that a template can steer goes through here. */
  nested<T>(work: () => T): T {
    if (++this.depth > DEEPEST) throw new Unbounded();
    if (this.depth > SURELY_SHALLOW) this.mayFail();
    const result = work();
    this.depth--;
    return result;
  }

  /** Notes that it may raise here, and hands on what it gives otherwise. */
  mayFail(value?: Value): Value {
    if (this.fails === 'never') this.fails = 'possibly';
    return value;
  }

  /** It surely raises on these operands. */
  raise(...operands: Value[]): Value {
    if (operands.some((one) => one instanceof Text || one instanceof Numeric || one instanceof Method)) this.mayFail();
    else this.fails = 'seen';
    return NOTHING;
  }

  read(entityIds: Value, aspect: Aspect, only?: string): void {
    for (const id of options(entityIds)) this.reads.add(isText(id) ? id : ANY_SLUG, aspect, only);
  }

  /** The value goes where it is not followed, so all that it could show counts as read. */
  release(value: Value): void {
    if (!(value instanceof Vague && value.live)) return;
    this.spend(1);
    if (value instanceof State) this.read(value.entityId, 'details');
    else if (value instanceof States)
      this.read(concat(value.domain ? concat(value.domain, '.') : '', ANY_SLUG), 'details');
    else if (value instanceof Imported) for (const file of value.files) this.world.imported(file);
    else if (value instanceof Callable && value.nature === 'reading') this.loose.function = true;
    else if (value instanceof Callable || value instanceof Namespace || value instanceof Loop || value === MARKUP)
      throw new Unbounded();
    else for (const part of value.parts) this.release(part);
  }

  /** An operation that is not followed, but depends on nothing but its operands. */
  unfollowed(operands: readonly Value[], result: Value = ANYTHING): Value {
    for (const operand of operands) this.release(operand);
    return this.mayFail(result);
  }

  unknownCall(args: Args): Value {
    this.read(ANY_SLUG, 'details');
    return this.unfollowed(valuesOf(args));
  }

  /** Python's str(). */
  text(value: Value): Value {
    for (const option of options(value)) if (!(option instanceof Callable)) this.release(option);
    return textOf(value);
  }

  /** As a part of a longer text, which is a plain one. */
  shown(value: Value): Value {
    return this.text(each(value, (option) => (option === MARKUP ? ANY_TEXT : option)));
  }

  concat(left: Value, right: Value): Value {
    const [start, end] = [this.shown(left), this.shown(right)];
    this.spend(2 * Math.min(options(start).length * options(end).length, 256));
    return concatenated(start, end);
  }

  /** Applies an operation to each pair of alternatives. */
  pairs(left: Value, right: Value, operation: (left: Value, right: Value) => Value): Value {
    if (!(left instanceof Choice || right instanceof Choice)) return operation(left, right);
    const tooMany = options(left).length * options(right).length > MOST_PAIRS ** 2;
    const [lefts = [], rights = []] = [left, right].map((side) =>
      options(tooMany ? narrowedTo(side, MOST_PAIRS) : side),
    );
    this.spend(lefts.length * rights.length);
    return oneOf(lefts.flatMap((one) => rights.map((other) => operation(one, other))));
  }

  /** Work that Jinja does later, when a generator is consumed. By then a namespace may have changed. */
  lazily(work: () => Value): Value {
    const { uses } = this.memory;
    const result = work();
    if (this.memory.uses !== uses) throw new Unbounded();
    return result;
  }
}
