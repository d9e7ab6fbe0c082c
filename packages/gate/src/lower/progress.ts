import { ALWAYS } from './logic';
import type { Condition, Rule, Term } from './model';
import type { Setting } from './world';

/** Where a run has got to. */
export interface Place extends Setting {
  readonly rule: Rule;
  readonly seconds: number | null;
  readonly nesting: number;
  /** Variables that a parallel branch may overwrite at any time, with what it could put there. */
  readonly contested?: ReadonlyMap<string, Term>;
}

/** What it takes to get past a step or a block, and where that leaves the run. */
export interface Passage {
  readonly place: Place;
  /** When this fails, only the block that holds the step ends. */
  readonly check: Condition;
  /** When this fails, the whole run ends or hangs. */
  readonly survives: Condition;
  /** When this fails, whoever waits for the run fails or hangs too. */
  readonly returns: Condition;
}

export const past = (place: Place, needs: Partial<Passage> = {}): Passage => ({
  place,
  check: ALWAYS,
  survives: ALWAYS,
  returns: ALWAYS,
  ...needs,
});

export const unlessItFails = (place: Place, goesOn: Condition) => past(place, { survives: goesOn, returns: goesOn });

/** The place after an action that takes this long. */
export function after(place: Place, seconds: number | null): Place {
  const total = seconds === null || place.seconds === null ? null : place.seconds + seconds;
  return { ...place, seconds: total, moment: { isEarly: place.moment.isEarly && seconds === 0 } };
}
