import type { Condition, Shift, View } from './model';
import { NO_READS, type Reads, touches, union } from './reads';

const fixed = (answer: boolean | undefined): Condition => ({
  reads: NO_READS,
  holds: () => answer,
  pushes: () => false,
});

export const ALWAYS = fixed(true);
export const NEVER = fixed(false);
/** Depends on nothing that a call can change, such as the hour. */
export const MAYBE = fixed(undefined);
/** A long delay. */
export const SLOW: Condition = { ...ALWAYS, isSlow: true };

const opposite = (answer: boolean | undefined) => (answer === undefined ? undefined : !answer);

/** Whether a shift reaches a condition, can leave it as `outcome`, and did not find it so already. */
export function mayMove({ reads, holds }: Pick<Condition, 'reads' | 'holds'>, outcome: boolean, shift: Shift): boolean {
  if (!touches(reads, shift.stimulus.keys)) return false;
  const { before, after } = shift.around(reads);
  return holds(after) !== !outcome && holds(before) !== outcome;
}

/** A test that is only known by its answers. */
export function test(reads: Reads, holds: Condition['holds'], mayFail = false): Condition {
  return { reads, holds, mayFail, pushes: (outcome, shift) => mayMove({ reads, holds }, outcome, shift) };
}

/** Any change of what it reads could turn it either way. */
export const opaque = (reads: Reads): Condition => test(reads, () => undefined, true);

export function not(part: Condition): Condition {
  if (part === ALWAYS || part === NEVER) return part === ALWAYS ? NEVER : ALWAYS;
  return {
    reads: part.reads,
    mayFail: part.mayFail,
    holds: (view) => opposite(part.holds(view)),
    pushes: (outcome, shift) => part.pushes(!outcome, shift),
  };
}

/** `decisive` is the answer of one part that settles the whole: false for "and", true for "or". */
function junction(given: readonly Condition[], decisive: boolean, isOneMoment: boolean): Condition {
  const [settled, neutral] = decisive ? [ALWAYS, NEVER] : [NEVER, ALWAYS];
  const parts = given.filter((part) => part !== neutral);
  if (parts.includes(settled)) return settled;
  if (parts.length <= 1) return parts[0] ?? neutral;

  const reads = union(parts.map((part) => part.reads));
  const answer = (view?: View) => {
    let agreed: boolean | undefined = !decisive;
    for (const part of parts) {
      const one = part.holds(view);
      if (one === decisive) return decisive;
      if (one === undefined) agreed = undefined;
    }
    return agreed;
  };
  const plain = answer();
  const holds = (view?: View) => (view && touches(reads, view.keys) ? answer(view) : plain);
  const mayEndAs = (outcome: boolean, shift: Shift) =>
    isOneMoment
      ? mayMove({ reads, holds }, outcome, shift)
      : touches(reads, shift.stimulus.keys) && (!outcome || holds(shift.around(reads).after) !== false);
  return {
    reads,
    holds,
    isSlow: parts.some((part) => part.isSlow),
    mayFail: parts.some((part) => part.mayFail),
    failsOnlyByError: parts.every((part) => part.failsOnlyByError),
    pushes: (outcome, shift) => mayEndAs(outcome, shift) && parts.some((part) => part.pushes(outcome, shift)),
  };
}

export const all = (parts: readonly Condition[]) => junction(parts, false, true);

export const any = (parts: readonly Condition[]) => junction(parts, true, true);

/** Steps that must each be passed. Unlike in `all`, a part that always holds may still come sooner or later. */
export const inTurn = (parts: readonly Condition[]) => junction(parts, false, false);

/** Holds unless `entered` does and `passed` does not, as when a branch is taken and stops the run. */
export function passedIf(entered: Condition, passed: Condition): Condition {
  if (passed === ALWAYS || entered === NEVER) return ALWAYS;
  if (entered === ALWAYS) return passed;
  const { reads, holds } = any([not(entered), passed]);
  // Skipping a long delay brings an opening forward, and taking one holds back a lock-up.
  const isInTheWay = passed.holds() !== true || passed.isSlow === true;
  return {
    reads,
    holds,
    isSlow: passed.isSlow,
    failsOnlyByError: passed.failsOnlyByError,
    pushes: (outcome, shift) => passed.pushes(outcome, shift) || (isInTheWay && entered.pushes(!outcome, shift)),
  };
}

/** A wait for it. It is never ruled out, since it can come about at any later time. */
export function eventually({ reads, pushes }: Pick<Condition, 'reads' | 'pushes'>): Condition {
  return { reads, pushes, holds: () => undefined };
}

/** It always holds in the end, and a shift can only bring that forward (`true`) or put it in doubt (`false`). */
export function pushedOnly(outcome: boolean, { reads, pushes }: Pick<Condition, 'reads' | 'pushes'>): Condition {
  if (reads.size === 0) return ALWAYS;
  return { reads, holds: () => true, pushes: (wanted, shift) => wanted === outcome && pushes(wanted, shift) };
}

/** A step's being taken without an error, which a shift can only put in doubt. */
export function raisesIf(fault: Pick<Condition, 'reads' | 'pushes'>): Condition {
  return fault.reads.size === 0 ? ALWAYS : { ...pushedOnly(false, fault), failsOnlyByError: true };
}

/** A delay or a count that is worked out from these. */
export const timedBy = (reads: Reads): Condition =>
  reads.size === 0 ? ALWAYS : { ...opaque(reads), holds: () => true };

/** A condition of another run, about which this run's views know nothing. */
export function elsewhere(condition: Condition): Condition {
  if (condition.reads.size === 0) return condition;
  const answer = condition.holds();
  return { ...condition, holds: () => answer };
}
