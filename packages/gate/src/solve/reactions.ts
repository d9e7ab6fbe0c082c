import { isExact } from '../bounds';
import { holdsFreeText } from '../ha/domains';
import { keyOf } from '../jinja';
import { PRECISION } from '../limits';
import { inputsOfDeed } from '../lower/effects';
import {
  type Act,
  type Effect,
  isRule,
  type Listener,
  type Rule,
  type Run,
  type Shift,
  type Stimulus,
  type View,
} from '../lower/model';
import { ANY_ENTITY, cutShortKey, heldUpKey, importKey, type Reads, TRIGGER, touches } from '../lower/reads';
import { shiftOf, startedView, viewWith } from '../lower/views';
import { isLong } from '../lower/waits';
import { kept } from '../values';
import { type Context, hearsWhich } from './graph';
import { type Passage, Passages, type Reached, type Solved, signatureOf } from './passages';
import { ALL_STAKES, type Stakes } from './slice';

/** One thing that a stimulus may do to a trigger, a condition or a step. */
export interface Reaction {
  /** It fires the trigger, keeps it from firing, ends its `for`, turns a condition or ends a wait, or chooses what a step does. */
  readonly how: 'starts' | 'holds back' | 'resets' | 'steers' | 'aims';
  /** What follows is what no longer happens. */
  readonly prevents: boolean;
  readonly stimulus: Stimulus;
  /** Only something that may read any entity at all reads it. `file` is the imported file that may. */
  readonly wide?: { readonly routine: string; readonly file?: string };
  /** The step that it aims. */
  readonly act?: Act;
  /** All that it can do is make a step raise an error. */
  readonly isError?: boolean;
  /** Each way in which the house comes to it. */
  readonly contexts: readonly Context[];
  /** The most that it could lead to. A search that has no use for those never asks what it reaches, which is the costly part. */
  readonly stakes: Stakes;
  reached(): Passage;
}

const NOWHERE: Passage = [];

/** Callers can make up any number of states and events, so only this many answers are remembered. */
const MOST_REMEMBERED = 20_000;

/** What may read any entity at all answers every change alike, so that is worked out once. */
export const ANY_CHANGE: Stimulus = {
  keys: ANY_ENTITY,
  change: { entityId: '*', state: undefined, isAttributesOnly: false },
};

function wideIn(reads: Reads, { keys }: Stimulus, routine: string): Reaction['wide'] {
  if (keys.some((key) => reads.has(key) && !ANY_ENTITY.includes(key))) return undefined;
  const file = [...reads.keys()].find((key) => key.startsWith(importKey('')));
  return { routine, file: file?.slice(importKey('').length) };
}

const namedKeys = (stimulus: Stimulus) =>
  stimulus === ANY_CHANGE ? stimulus.keys : stimulus.keys.filter((key) => !ANY_ENTITY.includes(key));

/** Whoever brings it about chooses text that a template may take for a target. */
const carriesText = ({ change, event }: Stimulus) => event !== undefined || holdsFreeText(change?.entityId ?? '');

/** "Wait two hours, and lock if it is past eleven": a run that was started too early keeps out the one that would have locked. */
function mayLapse({ act, isConditional }: Reached): boolean {
  if (!act || !isConditional) return false;
  for (let rule: Rule | undefined = act.parent; rule; rule = rule.parent) if (rule.if.isSlow) return true;
  return act.seconds !== null && isLong(act.seconds);
}

/** The edges of the graph, each worked out when a search first needs it. An answer depends on its key alone. */
export class Reactions {
  private readonly stimuli = new Map<string, Stimulus>();
  private readonly reactions = new Map<Stimulus, Map<string, readonly Reaction[]>>();
  private ofEffects = new WeakMap<Effect, readonly Stimulus[]>();
  private readonly signatures = new WeakMap<object, ReadonlySet<string>>();
  private plainRuns = new WeakMap<Run, Passage>();
  private readonly assumingRuns = new Map<Stimulus, WeakMap<Run, Passage>>();

  readonly passages: Passages;

  constructor(private readonly solved: Solved) {
    this.passages = new Passages(solved);
  }

  /** The changes, the event or the cutting short that an effect amounts to. */
  stimuliOf(effect: Effect): readonly Stimulus[] {
    if (this.stimuli.size > MOST_REMEMBERED) this.forget();
    return kept(this.ofEffects, effect, () => this.stimuliIn(effect));
  }

  private stimuliIn(effect: Effect): Stimulus[] {
    const { graph } = this.solved;
    if (effect.kind === 'cuts short') return [this.stimulus(cutShortKey(effect.script), (key) => ({ keys: [key] }))];
    if (effect.kind === 'holds up') return [this.stimulus(heldUpKey(effect.script), (key) => ({ keys: [key] }))];
    if (effect.kind === 'fires') {
      const { type, data, targets } = effect;
      const key = `event ${JSON.stringify([type, targets])} ${keyOf(data)}`;
      return [this.stimulus(key, () => ({ keys: graph.keysOfEvent(type), event: { type, data }, targets }))];
    }
    if (effect.kind !== 'changes') return [];
    const { entityId, states } = effect;
    const isAttributesOnly = states?.length === 0;
    return (states?.length ? states : [undefined]).map((state) =>
      this.stimulus(`${entityId} ${isAttributesOnly} ${JSON.stringify(state)}`, () => ({
        keys: graph.keysOf(entityId, isAttributesOnly),
        change: { entityId, state, isAttributesOnly },
      })),
    );
  }

  /** What it may do to triggers. Unless `isPrecise`, steps keep the effects that they have in any case. */
  ofTriggers(stimulus: Stimulus, isPrecise: boolean): readonly Reaction[] {
    return this.remembered(stimulus, `triggers ${isPrecise}`, () => {
      const { graph, slice } = this.solved;
      const shift = shiftOf(graph.site, stimulus);
      const told = stimulus === ANY_CHANGE ? [] : graph.watchers.any(stimulus.keys).filter(hearsWhich);
      return [...told, ...graph.watchers.any(namedKeys(stimulus)).filter((listener) => !hearsWhich(listener))]
        .filter(({ run }) => slice.of(run.root))
        .flatMap((listener) => this.ofTrigger(listener, shift, isPrecise));
    });
  }

  /** What it may do to whatever reads it. `before` is the state that is left, if known. */
  ofReaders(stimulus: Stimulus, isPrecise: boolean, before?: string): readonly Reaction[] {
    return this.remembered(stimulus, `readers ${isPrecise} ${JSON.stringify(before)}`, () => {
      const { graph, slice } = this.solved;
      const shift = shiftOf(graph.site, stimulus, before);
      const testing = graph.tests.any(namedKeys(stimulus)).filter(({ rule }) => slice.of(rule));
      const aiming = graph.aims.any(namedKeys(stimulus)).filter(({ act }) => slice.of(act));
      return [
        ...testing.flatMap(({ run, rule }) => this.ofCondition(run, rule, shift, isPrecise)),
        ...aiming.flatMap(({ run, act }) => this.ofAim(run, act, shift, isPrecise)),
      ];
    });
  }

  /** The effects of a whole run, while the change that led to it still stands. */
  ofRun(run: Run, assumed?: Stimulus): Passage {
    const isAffected = assumed && touches(run.reads, assumed.keys);
    const known = (isAffected ? this.assumingRuns.get(assumed) : this.plainRuns) ?? new WeakMap();
    const reached =
      known.get(run) ??
      (isAffected ? this.started(run, assumed, undefined, false) : this.passages.below(run, run.root));
    if (this.canRemember) known.set(run, reached);
    if (isAffected) this.assumingRuns.set(assumed, known);
    return reached;
  }

  /** The steps of `other` that do something which `run` does not, or only does long before it ends, or may not do after a long wait. */
  missingFrom(run: Run, other: Run): Passage {
    const signaturesOf = (steps: Passage) => new Set(steps.flat().map(({ effect }) => signatureOf(effect)));
    const isLongPast = ({ act, effect }: Reached) =>
      typeof act?.seconds === 'number' &&
      !(effect.kind === 'runs' && effect.isAwaited) &&
      isLong(run.seconds === null ? null : run.seconds - act.seconds);
    const done = kept(this.signatures, run, () =>
      signaturesOf(this.ofRun(run).filter((step) => !step.some(isLongPast) && !step.some(mayLapse))),
    );
    return this.ofRun(other).filter((step) =>
      [...kept(this.signatures, step, () => signaturesOf([step]))].some((each) => !done.has(each)),
    );
  }

  private get canRemember(): boolean {
    return !this.solved.graph.site.budget.isSpent;
  }

  /** Text that the caller chose can aim a step at more than the house's own definitions do. */
  private stakesOf(node: Rule | Act, stimulus: Stimulus): Stakes {
    return carriesText(stimulus) ? ALL_STAKES : this.solved.slice.of(node);
  }

  private remembered(stimulus: Stimulus, key: string, find: () => readonly Reaction[]): readonly Reaction[] {
    return kept(
      kept(this.reactions, stimulus, () => new Map()),
      key,
      find,
    );
  }

  /** Works it out when first asked, and again only if a caller's limit cut that short. */
  private once<Answer>(workOut: () => Answer): () => Answer {
    let known: Answer | undefined;
    return () => {
      const answer = known ?? workOut();
      if (this.canRemember) known = answer;
      return answer;
    };
  }

  private stimulus(key: string, make: (key: string) => Stimulus): Stimulus {
    const stimulus = this.stimuli.get(key) ?? make(key);
    this.stimuli.set(key, stimulus);
    return stimulus;
  }

  private forget(): void {
    for (const store of [this.stimuli, this.reactions, this.assumingRuns]) store.clear();
    this.plainRuns = new WeakMap();
    this.ofEffects = new WeakMap();
  }

  private started(run: Run, stimulus: Stimulus, trigger: unknown, isPrecise: boolean): Passage {
    const view = startedView(this.solved.graph.site, stimulus, trigger);
    const look = isPrecise || trigger === undefined ? { view, isChosen: carriesText(stimulus) } : undefined;
    const assumed = isPrecise && stimulus.change?.state !== undefined ? stimulus : undefined;
    return this.passages.below(run, run.root, {
      view,
      look,
      assumed: trigger === undefined ? stimulus : assumed,
    });
  }

  private ofTrigger(listener: Listener, shift: Shift, isPrecise: boolean): Reaction[] {
    const { id, trigger, run } = listener;
    const { stimulus } = shift;
    if (!trigger) return [];
    const common = {
      stimulus,
      wide: wideIn(trigger.reads, stimulus, id),
      contexts: [{ listener, hops: [id] }],
      stakes: this.stakesOf(run.root, stimulus),
    };
    const isHeldBack = () => trigger.armed.pushes(false, shift);
    const isReset = () => !isHeldBack() && (stimulus.change?.state === undefined || !trigger.fires(shift));
    const leftOutIf = (applies: () => boolean) => this.once(() => (applies() ? this.ofRun(run) : NOWHERE));
    const started = () => {
      if (!trigger.fires(shift)) return NOWHERE;
      const isAffected = run.reads.has(TRIGGER) || touches(run.reads, stimulus.keys);
      return isAffected ? this.started(run, stimulus, trigger.variable(stimulus), isPrecise) : this.ofRun(run);
    };
    const reactions: Reaction[] = [{ ...common, how: 'starts', prevents: false, reached: this.once(started) }];
    if (touches(trigger.armed.reads, stimulus.keys))
      reactions.push({ ...common, how: 'holds back', prevents: true, reached: leftOutIf(isHeldBack) });
    if (trigger.isLate && stimulus.change)
      reactions.push({ ...common, how: 'resets', prevents: true, reached: leftOutIf(isReset) });
    return reactions;
  }

  private ofCondition(run: Run, rule: Rule, shift: Shift, isPrecise: boolean): Reaction[] {
    const turnedTo = (outcome: boolean) => {
      if (!rule.if.pushes(outcome, shift)) return NOWHERE;
      const { before, after } = shift.around(rule.if.reads);
      const view = outcome ? after : before;
      const look = isPrecise ? { view, isChosen: outcome && carriesText(shift.stimulus) } : undefined;
      return this.passages.below(run, rule, { view, look });
    };
    return this.bothWays('steers', run, rule, rule.if.reads, shift.stimulus, turnedTo);
  }

  private ofAim(run: Run, act: Act, shift: Shift, isPrecise: boolean): Reaction[] {
    if (act.kind === 'effects') return [];
    const { passages } = this;
    const { stimulus } = shift;
    const reads = inputsOfDeed(act);
    const isChosen = carriesText(stimulus);
    const isLookedAt = isPrecise || isChosen;
    const lostBy = (view: View, gained: readonly Effect[]) => {
      const isNarrowed = act.kind === 'call' && act.isNarrowed === true && isChosen;
      const look = isPrecise && !isNarrowed ? { view: shift.around(reads).before, isChosen: false } : undefined;
      const earlier = passages.effects(run, act, look);
      const terms = act.kind === 'call' ? [act.name, act.data] : [act.data];
      const isSure =
        isPrecise &&
        !isChosen &&
        gained.length <= PRECISION.effects &&
        // A timer that is started for twelve hours does not do what one of two minutes did.
        !gained.some(({ isLate }) => isLate) &&
        terms.every((term) => isExact(term.under(view).value));
      const stillDone = new Set(isSure ? gained.map(signatureOf) : []);
      return isSure ? earlier.filter((effect) => !stillDone.has(signatureOf(effect))) : earlier;
    };
    return this.bothWays('aims', run, act, reads, stimulus, (isGained) => {
      const { after } = shift.around(reads);
      // Past the precise reactions the new text is unknown, so that a chain of them comes to an end.
      const view = isPrecise ? after : { ...viewWith(after.site, after.keys), reached: after.reached };
      const gained = passages.effects(run, act, isLookedAt ? { view, isChosen } : undefined);
      const step = passages.reached(isGained ? gained : lostBy(view, gained), { run, act, isConditional: true });
      return step.length > 0 ? [step] : NOWHERE;
    });
  }

  /** What a rule or a step now does, and what it no longer does. */
  private bothWays(
    how: 'steers' | 'aims',
    run: Run,
    node: Rule | Act,
    reads: Reads,
    stimulus: Stimulus,
    passage: (isGained: boolean) => Passage,
  ): Reaction[] {
    const { graph } = this.solved;
    const wide = wideIn(reads, stimulus, run.id);
    const act = isRule(node) ? undefined : node;
    const isError = isRule(node) && node.if.failsOnlyByError;
    const stakes = this.stakesOf(node, stimulus);
    return [false, true].map((prevents) => {
      const reached = this.once(() => passage(!prevents));
      return { how, prevents, stimulus, wide, act, isError, contexts: graph.contextsOf(run), stakes, reached };
    });
  }
}
