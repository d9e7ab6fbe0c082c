/** Past any of these the gate keeps what it has found, reads no further, and refuses. */
export const LIMITS = {
  /** Blocks within blocks, in a definition or in call data. */
  nesting: 48,
  /**
   * Steps and template operations, to judge one call, or to read one start of a routine with the scripts that it calls.
   * Reading gets one more for each character of the routine, since a wall panel's blueprint can run to 800 kB.
   */
  work: 150_000,
  /** Effects followed for one verdict, plus `effectsPerEntity` for each entity in the house. */
  effects: 100_000,
  effectsPerEntity: 10,
} as const;

/** Past any of these a value is taken to be anything, which can only cost a refusal. */
export const PRECISION = {
  /** Scripts within scripts that are followed with their arguments. */
  calls: 6,
  /** Characters of a template that only words a message. */
  message: 4_000,
  /** Work in one template, for it to be evaluated again with a new state supposed. */
  secondLook: 1_000,
  /** Effects of one step, for its targets to be worked out again with a new state supposed. */
  effects: 32,
  /** Triggers of one automation that are followed one by one, rather than with those of the same id. */
  triggers: 16,
  /** Rounds of a `for_each` that are followed one by one. */
  rounds: 32,
  /** Automations in a chain whose targets are worked out from the very change that starts them. */
  reactions: 2,
} as const;

export const WORK_BETWEEN_PAUSES = 500;

export class LimitReached extends Error {}

/** Made once, since a search that has spent its budget meets it at every further template. */
export const OVER_BUDGET = new LimitReached();

export class Budget {
  private effectsLeft: number = LIMITS.effects;

  private nextPause: number;

  constructor(public left: number = LIMITS.work) {
    this.nextPause = left + LIMITS.effects - WORK_BETWEEN_PAUSES;
  }

  /** True once after each stretch of work, so that other things can run. */
  isDueToPause(): boolean {
    const left = this.left + this.effectsLeft;
    if (left > this.nextPause) return false;
    this.nextPause = left - WORK_BETWEEN_PAUSES;
    return true;
  }

  get isSpent(): boolean {
    return this.left < 0 || this.effectsLeft < 0;
  }

  /** Counted apart, so that the steps read before the work ran out can still be followed. */
  spendOnEffect(): void {
    if (--this.effectsLeft < 0) throw OVER_BUDGET;
  }

  spend(work: number): void {
    this.left -= work;
    if (this.left < 0) throw OVER_BUDGET;
  }
}
