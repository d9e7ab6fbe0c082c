import { isControl } from '../ha/domains';
import { PRECISION } from '../limits';
import type { Listener, Route } from '../lower/model';
import { kept } from '../values';
import type { TriggerOutline, When } from '../verdict';
import { KINDS_OF_STAKES, type Stakes } from './slice';

/** A step that only could be taken, since a target, a service or a read could not be bounded. */
export interface Guess {
  readonly kind: NonNullable<Route['guess']> | 'read';
  /** The routine that holds the step, and the imported file if the read is that file's. */
  readonly routine: string | undefined;
  readonly file?: string;
  readonly isAimed: boolean;
}

const GUESSES = ['target', 'service', 'read'];

export const AT_ONCE: When = { seconds: 0, conditional: false };

/** How a search came to where it is. Whoever makes one with `next` fills it in, and nobody changes it after that. */
export class Trail {
  before: Trail | undefined = undefined;
  hops: readonly string[] = [];
  /** What follows would have happened, and now does not. */
  isPrevented = false;
  /** The first routine that was kept from running, and the trail to it. */
  defeated: { readonly routine: string; readonly trail: Trail } | undefined = undefined;
  /** The nearest script, automation, scene or template entity. */
  routine: string | undefined = undefined;
  /** The last entity that a call changed, as opposed to those that follow it. */
  cause: string | undefined = undefined;
  isCausedByControl = false;
  guess: Guess | undefined = undefined;
  /** An automation on the way was run by hand, past its trigger and conditions. */
  skipsChecks = false;
  /** How many triggers and conditions lie on the way. */
  reactions = 0;
  when = AT_ONCE;
  /** It recurs by something other than a door or a person, such as a clock, or as the caller has arranged. */
  mayRecurOften = false;
  /** The policy's part: what may follow from here, and whether the owner has vouched for something on the way. */
  excused: Stakes = 0;
  isVouched = false;

  next(hops: readonly string[]): Trail {
    const next = new Trail();
    next.before = this;
    next.hops = hops;
    next.isPrevented = this.isPrevented;
    next.defeated = this.defeated;
    next.routine = this.routine;
    next.cause = this.cause;
    next.isCausedByControl = this.isCausedByControl;
    next.guess = this.guess;
    next.skipsChecks = this.skipsChecks;
    next.reactions = this.reactions;
    next.when = this.when;
    next.mayRecurOften = this.mayRecurOften;
    next.excused = this.excused;
    next.isVouched = this.isVouched;
    return next;
  }

  /** Whether the house's present state is the one that it will meet. */
  get isNow(): boolean {
    return this.when.seconds === 0 && !this.when.every;
  }

  /** "On unlocking, start the relock timer" takes nothing from an idle timer. A clock or a loop could put it off for ever. */
  get sparesIdleCountdowns(): boolean {
    return this.when.seconds === 0 && !this.mayRecurOften;
  }

  /** Two trails of one manner find the same from here on, so it holds all that the search and the policy consult. */
  get manner(): number {
    const { guess } = this;
    const guessed = guess ? (guess.isAimed ? 4 : GUESSES.indexOf(guess.kind) + 1) : 0;
    const caused = this.cause === undefined ? 0 : this.isCausedByControl ? 1 : 2;
    let manner =
      (((this.excused & KINDS_OF_STAKES) * 5 + guessed) * 3 + caused) * 4 +
      Math.min(this.reactions, PRECISION.reactions);
    for (const flag of [this.isPrevented, this.isVouched, this.skipsChecks, this.isNow, this.sparesIdleCountdowns])
      manner = manner * 2 + Number(flag);
    return manner;
  }

  causedBy(entityId: string): void {
    this.cause = entityId;
    this.isCausedByControl = isControl(entityId);
  }

  /** Notes that it has come into a routine, which is the one defeated if it is the first since the trail turned. */
  enters(routine: string): void {
    if (!this.isPrevented) this.defeated = undefined;
    else this.defeated ??= { routine, trail: this };
  }

  waits(seconds: number | null, conditional: boolean): void {
    const { when } = this;
    if ((seconds === 0 || when.seconds === null) && (when.conditional || !conditional)) return;
    const total = seconds === null || when.seconds === null ? null : when.seconds + seconds;
    this.when = { seconds: total, conditional: when.conditional || conditional, every: when.every };
  }

  /** From now on, whenever the automation with these listeners is set off. */
  recurs(listeners: readonly Listener[], conditional: boolean): void {
    const { every, isOften } = kept(recurrences, listeners, () => recurrenceOf(listeners));
    this.mayRecurOften ||= isOften;
    if (every) this.when = { seconds: 0, conditional, every };
    else this.waits(null, conditional);
  }

  path(...last: readonly string[]): string[] {
    const parts = [last];
    for (let at: Trail | undefined = this; at; at = at.before) parts.push(at.hops);
    return parts
      .reverse()
      .flat()
      .filter((hop, at, hops) => hop !== hops[at - 1]);
  }
}

const MOVED_BY_PEOPLE = /^(?:lock|cover|alarm_control_panel|binary_sensor|person|input_boolean)\./;

const followsAPerson = ({ entities, event }: TriggerOutline) =>
  event === 'timer.finished' || (entities.length > 0 && entities.every((id) => MOVED_BY_PEOPLE.test(id)));

const recurrences = new WeakMap<readonly Listener[], { every: When['every']; isOften: boolean }>();

function recurrenceOf(listeners: readonly Listener[]) {
  const [first] = listeners;
  const triggers = listeners.map(({ trigger }) => trigger?.outline).filter((outline) => outline !== undefined);
  const every = first?.kind === 'automation' ? { routine: first.id, triggers } : undefined;
  return { every, isOften: !triggers.every(followsAPerson) };
}

export const trailFrom = (...hops: readonly string[]): Trail => new Trail().next(hops);
