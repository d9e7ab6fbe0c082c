import { LIMITS, LimitReached } from '../limits';
import type { Change } from '../templates/view';

/** How an effect was reached, and what that route means for its verdict. */
export interface Trail {
  readonly path: readonly string[];
  /** The nearest script, scene or automation, which the owner could allow to vouch for an unreadable step. */
  readonly routine: string | undefined;
  /** Something on the path is allowed, so what cannot be read is taken on trust. */
  readonly vouched: boolean;
  /** The path runs through an appliance, which only an opening that can be read makes guarded. */
  readonly lenient: boolean;
  /** A target or a state on the path could not be read, so every possibility is being tried. */
  readonly guessed: boolean;
  /** The caller's data may have chosen the target. */
  readonly steered: boolean;
  /** The caller wrote the routine or skipped its checks, so even its fixed targets count as steered. */
  readonly unchecked: boolean;
  /** The caller wrote the definition being followed. */
  readonly wary: boolean;
  /** The path has left what the intent does, for what that sets off. */
  readonly reacting: boolean;
  /** Time may have passed, so what state an entity is in now says nothing of what it will leave. */
  readonly delayed: boolean;
  /** The change that started the routine, until enough time may have passed for it to be undone. */
  readonly assumed: Change | undefined;
}

export const START: Trail = {
  path: [],
  routine: undefined,
  assumed: undefined,
  vouched: false,
  lenient: false,
  guessed: false,
  steered: true,
  unchecked: false,
  wary: false,
  reacting: false,
  delayed: false,
};

/** How the trail changes on entering a routine that the house itself runs. */
export const REACTING: Partial<Trail> = { reacting: true, delayed: true, steered: false, unchecked: false };

/** The owner's word covers a routine's own steps, not whatever a caller cares to aim them at. */
export const handed = (trail: Trail): Trail =>
  trail.steered && trail.vouched ? { ...trail, vouched: false, routine: undefined } : trail;

export function extend(trail: Trail, hop: string, changes?: Partial<Trail>): Trail {
  if (trail.path.length >= LIMITS.hops) throw new LimitReached();
  const path = trail.path.at(-1) === hop ? trail.path : [...trail.path, hop];
  // Several times quicker than spreading, and this runs for every entity.
  const { routine, assumed, vouched, lenient, guessed, steered, unchecked, wary, reacting, delayed } = trail;
  const next: Trail = {
    path,
    routine,
    assumed,
    vouched,
    lenient,
    guessed,
    steered,
    unchecked,
    wary,
    reacting,
    delayed,
  };
  return Object.assign(next, changes);
}

/** Two visits with the same manner find the same things. */
export const mannerOf = ({ vouched, lenient, guessed, steered, unchecked, wary, delayed }: Trail): string =>
  `${+vouched}${+lenient}${+guessed}${+steered}${+unchecked}${+wary}${+delayed}`;
