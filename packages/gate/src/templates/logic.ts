import { opposite } from '../values';
import { NO_READS, type Reads, touches, union } from './reads';
import type { Change, View } from './view';

/** A condition in three-valued logic: undefined means that it could go either way. */
export type Condition =
  | { readonly kind: 'all' | 'any'; readonly parts: readonly Condition[] }
  | { readonly kind: 'not'; readonly part: Condition }
  | {
      readonly kind: 'test';
      readonly reads: Reads;
      /** True when a change of attributes alone cannot alter the answer. */
      readonly stateOnly: boolean;
      holds(view: View): boolean | undefined;
    };

export const all = (parts: readonly Condition[]): Condition => ({ kind: 'all', parts });
export const any = (parts: readonly Condition[]): Condition => ({ kind: 'any', parts });
export const not = (part: Condition): Condition => ({ kind: 'not', part });

export function uncertain(reads: Reads = NO_READS): Condition {
  return { kind: 'test', reads, stateOnly: false, holds: () => undefined };
}

/** A test of the state of whichever of `reads` has just changed. */
export function stateTest(reads: Reads, accepts: (state: string) => boolean | undefined): Condition {
  return {
    kind: 'test',
    reads,
    stateOnly: true,
    holds: ({ change }) => (change?.state !== undefined && touches(reads, change) ? accepts(change.state) : undefined),
  };
}

export function readsOf(condition: Condition): Reads {
  if (condition.kind === 'test') return condition.reads;
  return condition.kind === 'not' ? readsOf(condition.part) : union(condition.parts.map(readsOf));
}

export function truth(condition: Condition, view: View): boolean | undefined {
  if (condition.kind === 'test') return condition.holds(view);
  if (condition.kind === 'not') return opposite(truth(condition.part, view));
  const decisive = condition.kind === 'any';
  const answers = condition.parts.map((part) => truth(part, view));
  if (answers.includes(decisive)) return decisive;
  return answers.includes(undefined) ? undefined : !decisive;
}

/** A test that cannot be decided might also raise an error, which fails the whole condition. */
export function surelyHolds(condition: Condition, view: View): boolean {
  return truth(condition, view) === true && decided(condition, view);
}

function decided(condition: Condition, view: View): boolean {
  if (condition.kind === 'test') return condition.holds(view) !== undefined;
  if (condition.kind === 'not') return decided(condition.part, view);
  return condition.parts.every((part) => decided(part, view));
}

export function dependsOn(condition: Condition, change: Change): boolean {
  if (condition.kind === 'test') return touches(condition.reads, change);
  return condition.kind === 'not'
    ? dependsOn(condition.part, change)
    : condition.parts.some((part) => dependsOn(part, change));
}

/**
 * Whether the view's change could be what makes the condition come out as `wanted`. It is not, for any part that came
 * out so in the `earlier` view.
 */
export function pushes(condition: Condition, wanted: boolean, view: View, earlier?: View): boolean {
  const { change } = view;
  if (!change || !dependsOn(condition, change) || truth(condition, view) === !wanted) return false;
  if (earlier && truth(condition, earlier) === wanted) return false;
  if (condition.kind === 'test') return !(condition.stateOnly && change.attributesOnly);
  if (condition.kind === 'not') return pushes(condition.part, !wanted, view, earlier);
  return condition.parts.some((part) => pushes(part, wanted, view, earlier));
}
