import type { Fields } from '../facts';
import type { House } from '../house/house';
import type { Rendered, Template, Value } from '../jinja';
import type { Budget } from '../limits';
import type { Task } from '../task';
import type { Opening, Risk, Step, TriggerOutline, Unread } from '../verdict';
import type { Moment, Reads } from './reads';

/*
 * What everything in a house is lowered to. A `Listener` says when, a `Rule` says if, and an `Act` says then:
 *
 *   when input_boolean.guests goes on      Listener { trigger }
 *     if person.ann is home                  Rule { if }
 *       then lock.unlock on lock.front         Act, whose `Effect` opens lock.front
 */

/** The house as lowering sees it. Whatever is asked through here is asked again before a result is used for a later house. */
export interface Site {
  readonly house: House;
  readonly budget: Budget;
  /** Equal questions share an answer. `answer` must not hold on to the house that it is given. */
  ask<Answer>(question: string | undefined, answer: (site: Site) => Answer): Answer;
  /** As `ask`, for an answer that takes a while. */
  asking<Answer>(answer: (site: Site) => Task<Answer>): Task<Answer>;
  parse(text: string): Template;
  /** Kept by `evaluate`, which notes each one that it adds. */
  readonly evaluations: WeakMap<Template, unknown>;
  noteEvaluation(): void;
  running(start: Start): Task<Run>;
  /** As `running`, with no pause. */
  run(start: Start): Run;
  /** Lowers something once, and again only when its `definition` or an answer that it got has changed. */
  unit<Result>(key: string, definition: unknown, lower: () => Task<Result>): Task<Result>;
  /** Whether no routine of the house changes this helper's text or options. */
  isSteady(entityId: string): boolean;
}

/** A change of state, an event, or a script's being cut short. */
export interface Stimulus {
  /** The keys of `Reads` that it bears on. */
  readonly keys: readonly string[];
  readonly change?: Change;
  readonly event?: { readonly type: string; readonly data: Value };
  /** For `call_service`: the entities that the call reaches, if those are known. */
  readonly targets?: readonly string[];
}

export interface Change {
  readonly entityId: string;
  /** Undefined when it could be any. */
  readonly state: string | undefined;
  readonly isAttributesOnly: boolean;
}

/** Something that is supposed, for a second look at what reads one of its `keys`. */
export interface View {
  readonly site: Site;
  readonly keys: readonly string[];
  /** The states that entities are supposed to have at a moment. */
  statesAt(moment: Moment): ReadonlyMap<string, string>;
  readonly trigger?: Value;
  /** For a run under way: the stimulus that reaches it, and whether this is the view before or after. */
  readonly reached?: { readonly stimulus: Stimulus; readonly at: Moment; readonly isAfter: boolean };
  readonly memo: Map<object, Outcome>;
}

/** A stimulus that reaches a run under way. */
export interface Shift {
  readonly stimulus: Stimulus;
  readonly site: Site;
  /** How things look before and after it, to something that reads these. */
  around(reads: Reads): { readonly before: View; readonly after: View };
}

export interface Outcome {
  readonly value: Value;
  readonly reads: Reads;
  readonly fails: Rendered['fails'];
  /** For a record that is written out: each field with its own reads. */
  readonly fields?: ReadonlyMap<string, Outcome>;
}

/** A value of a definition, with nothing supposed. */
export interface Term extends Outcome {
  under(view: View): Outcome;
}

export interface Condition {
  readonly reads: Reads;
  /** Undefined when that is not certain. */
  holds(view?: View): boolean | undefined;
  /** Whether the shift could make it come out as `outcome` where it otherwise would not. */
  pushes(outcome: boolean, shift: Shift): boolean;
  /** It holds in the end, but perhaps only after a long delay. */
  readonly isSlow?: boolean;
  /** Home Assistant may raise an error over it, which is neither true nor false. */
  readonly mayFail?: boolean;
  /** It only stands for earlier steps' not raising an error. */
  readonly failsOnlyByError?: boolean;
  /** It is a template that is false, or raises an error, whatever the house is like. */
  readonly isBroken?: boolean;
}

export interface Rule {
  readonly if: Condition;
  readonly then: (Rule | Act)[];
  readonly parent?: Rule;
}

export type Deed =
  /** `isNarrowed`: its service or target is taken from the present text of a helper. */
  | {
      readonly kind: 'call';
      readonly name: Term;
      readonly data: Term;
      readonly written: Fields;
      readonly isNarrowed?: boolean;
    }
  | { readonly kind: 'event'; readonly type: string; readonly data: Term; readonly written: Fields }
  | { readonly kind: 'effects'; readonly effects: readonly Effect[] };

export type Act = Deed & {
  readonly parent: Rule;
  readonly moment: Moment;
  /** Since the run began. Null after a wait of unknown length. */
  readonly seconds: number | null;
};

/** One way of starting a script, an automation or an action of a template entity. */
export interface Start {
  readonly id: string;
  readonly definition: Fields;
  /** For a service that a template leaves open: it starts one of these scripts, and has no definition of its own. */
  readonly choices?: readonly string[];
  /** Which of a template entity's actions. */
  readonly action?: string;
  /** The record of variables that it is handed. */
  readonly given: Outcome;
  /** How many scripts lie between it and an automation or the caller. */
  readonly depth: number;
  readonly checksConditions?: boolean;
  readonly trigger?: Pick<Trigger, 'isLate' | 'variables' | 'variable'>;
  /** For a definition that the caller wrote: the templates in it that the owner's definition holds too. */
  readonly trusted?: ReadonlySet<string>;
}

export interface Run {
  readonly id: string;
  readonly depth: number;
  readonly isCallers: boolean;
  readonly root: Rule;
  /** Every key that it, or a script that it waits for, reads. */
  readonly reads: Reads;
  /** Holds when it ends without hanging or raising, so that whoever waits for it goes on. */
  readonly returns: Condition;
  readonly response: Outcome;
  readonly seconds: number | null;
  /** Whoever starts it so can make it last as long as they like. */
  readonly isStretched?: boolean;
  /** It starts only when its earlier runs have ended. */
  readonly isQueued?: boolean;
}

export interface Trigger {
  readonly outline: TriggerOutline;
  /** The entities that it watches, and the events that it hears. */
  readonly reads: Reads;
  /** Pushing this to false holds the trigger back: its time, its limit, or one part of its template. */
  readonly armed: Condition;
  /** It fires some time after the change, as with `for`. */
  readonly isLate: boolean;
  readonly variables: Fields;
  fires(shift: Shift): boolean;
  /** The `trigger` variable, after this stimulus or after any. */
  variable(stimulus?: Stimulus): Value;
}

/** A run that the house starts by itself. A script that is under way has no trigger. */
export interface Listener {
  readonly id: string;
  /** A `link` is a group, a helper or anything else that follows another entity. */
  readonly kind: 'automation' | 'script' | 'link';
  readonly trigger?: Trigger;
  readonly run: Run;
}

/** How a call came to an effect. */
export interface Route {
  /** The groups, wrappers and scenes on the way. */
  readonly via: readonly string[];
  /** The target or the service could not be bounded, so this is one of the possibilities. */
  readonly guess?: 'target' | 'service';
  /** The caller's data chose the service or the target. */
  readonly isAimed: boolean;
  /** It comes after a time that is not known, as when a timer finishes. */
  readonly isLate?: boolean;
  /** It follows from a step that locks, closes or arms. */
  readonly isSecuring?: boolean;
}

export type Consequence =
  | {
      readonly kind: 'opens';
      readonly opening: Opening;
      readonly entityId: string;
      readonly risk: Risk;
      /** The last hop of the path, such as `unlock on lock.front`. */
      readonly hop: string;
      readonly because?: string;
      /** It works a door in either direction, as a relay or a toggle does. */
      readonly isPulse?: boolean;
    }
  | { readonly kind: 'secures'; readonly entityId: string }
  /** "Close" on a door which that could open. */
  | { readonly kind: 'closes'; readonly entityId: string; readonly hop: string }
  | {
      readonly kind: 'unread';
      readonly unread: Unread;
      readonly hop: string;
      /** A clause such as "runs shell_command.backup, which cannot be read". */
      readonly reason: string;
      /** What the owner can allow for it: this name, the entity that set it off, or by default the routine. */
      readonly voucher?: string | { readonly isCause: true };
      /** It could be any call on any entity, which is not spelt out as one effect for each. */
      readonly mayDoAnything?: boolean;
    }
  | { readonly kind: 'replaces'; readonly scene: string; readonly secured: string }
  /** The gate stopped reading here, at a limit or over an error of its own. */
  | { readonly kind: 'unfinished'; readonly isError: boolean }
  /** `states`: none if only attributes change, undefined if it could take any. */
  | {
      readonly kind: 'changes';
      readonly entityId: string;
      readonly states: readonly string[] | undefined;
      readonly rewrites?: boolean;
    }
  | {
      readonly kind: 'fires';
      readonly type: string;
      readonly data: Value;
      readonly hop?: string;
      readonly targets?: readonly string[];
      readonly step?: Omit<Step, 'via'>;
    }
  | { readonly kind: 'runs'; readonly start: Start; readonly isAwaited: boolean; readonly skipsChecks?: boolean }
  | { readonly kind: 'enables'; readonly routine: string }
  /** `how`: outright, by starting it afresh, or by keeping it busy so that other starts are dropped. */
  | {
      readonly kind: 'stops';
      readonly routine: string;
      readonly hop: string;
      readonly how: 'outright' | 'toggle' | 'restart' | 'stall' | 'busy';
    }
  | { readonly kind: 'cuts short'; readonly script: string; readonly ifRunning: boolean }
  /** Keeps a queued script's later callers waiting. */
  | { readonly kind: 'holds up'; readonly script: string }
  /** Keeps a timer from finishing on time. */
  | {
      readonly kind: 'withholds';
      readonly effect: Effect;
      readonly hop: string;
      readonly timer: string;
      readonly ifActive: boolean;
    };

export type Effect = Consequence & Route;

export const DIRECTLY: Route = { via: [], isAimed: false };

export const isRule = (node: Rule | Act): node is Rule => 'if' in node;
