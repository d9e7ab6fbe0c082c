import { isExact } from '../bounds';
import { holdsFreeText } from '../ha/domains';
import { keyOf } from '../jinja';
import { PRECISION } from '../limits';
import { inputsOfDeed } from '../lower/effects';
import type { Act, Effect, Listener, Rule, Run, Shift, Stimulus } from '../lower/model';
import { ANY_ENTITY, cutShortKey, importKey, type Reads, TRIGGER, touches } from '../lower/reads';
import { shiftOf, startedView } from '../lower/views';
import { isLong } from '../lower/waits';
import { kept } from '../values';
import { type Context, hearsWhich } from './graph';
import { type Passage, Passages, type Reached, type Solved, signatureOf } from './passages';

/** One thing that a stimulus does to one listener. */
export interface Reaction extends Context {
  /** It fires the trigger, keeps it from firing, ends its `for`, turns a condition or ends a wait, or chooses what a step does. */
  readonly how: 'starts' | 'holds back' | 'resets' | 'steers' | 'aims';
  /** What follows is what no longer happens. */
  readonly prevents: boolean;
  readonly stimulus: Stimulus;
  /** Only something that may read any entity at all reads it. `file` is the imported file that may. */
  readonly wide?: { readonly routine: string; readonly file?: string };
  readonly reached: Passage;
  /** The hops as a path gives them. */
  readonly shown: readonly string[];
}

type Found = Omit<Reaction, 'shown'>;

function withHopsShown(found: Found): Reaction {
  const { how, prevents, listener, hops, guess, stimulus, wide, reached } = found;
  const [first = '', ...others] = hops;
  const entrance = prevents
    ? `the ${how === 'holds back' || how === 'resets' ? 'trigger' : 'condition'} of ${first}`
    : first;
  const shown = listener.kind === 'link' && others.length === 0 ? [] : [entrance, ...others];
  return { how, prevents, listener, hops, guess, stimulus, wide, reached, shown };
}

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

/** Whoever brings it about chooses text that a template may take for a target. */
const carriesText = ({ change, event }: Stimulus) => event !== undefined || holdsFreeText(change?.entityId ?? '');

/** The edges of the graph, each worked out when a search first needs it. An answer depends on its key alone. */
export class Reactions {
  private readonly stimuli = new Map<string, Stimulus>();
  private readonly reactions = new Map<Stimulus, Map<string | boolean, readonly Reaction[]>>();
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

  /** `before` is the state that is left, if known. Unless `isPrecise`, steps keep the effects that they have in any case. */
  to(stimulus: Stimulus, before: string | undefined, isPrecise: boolean): readonly Reaction[] {
    const known = kept(this.reactions, stimulus, () => new Map());
    const key = before === undefined ? isPrecise : `${isPrecise} ${before}`;
    const reactions = known.get(key) ?? this.find(shiftOf(this.solved.graph.site, stimulus, before), isPrecise);
    if (this.canRemember) known.set(key, reactions);
    return reactions;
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

  /** The steps of `other` that do something which `run` does not, or only does long before it ends. */
  missingFrom(run: Run, other: Run): Passage {
    const signaturesOf = (steps: Passage) => new Set(steps.flat().map(({ effect }) => signatureOf(effect)));
    const isLongPast = ({ act, effect }: Reached) =>
      typeof act?.seconds === 'number' &&
      !(effect.kind === 'runs' && effect.isAwaited) &&
      isLong(run.seconds === null ? null : run.seconds - act.seconds);
    const done = kept(this.signatures, run, () =>
      signaturesOf(this.ofRun(run).filter((step) => !step.some(isLongPast))),
    );
    return this.ofRun(other).filter((step) =>
      [...kept(this.signatures, step, () => signaturesOf([step]))].some((each) => !done.has(each)),
    );
  }

  private get canRemember(): boolean {
    return !this.solved.graph.site.budget.isSpent;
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

  private find(shift: Shift, isPrecise: boolean): Reaction[] {
    const { graph, slice } = this.solved;
    const { keys } = shift.stimulus;
    const isAny = shift.stimulus === ANY_CHANGE;
    const named = isAny ? keys : keys.filter((key) => !ANY_ENTITY.includes(key));
    const told = isAny ? [] : graph.watchers.any(keys).filter(hearsWhich);
    const watching = [...told, ...graph.watchers.any(named).filter((listener) => !hearsWhich(listener))].filter(
      ({ run }) => slice.of(run.root),
    );
    const testing = graph.tests.any(named).filter(({ rule }) => slice.of(rule));
    const aiming = graph.aims.any(named).filter(({ act }) => slice.of(act));
    return [
      ...watching.flatMap((listener) => this.ofTrigger(listener, shift, isPrecise)),
      ...testing.flatMap(({ run, rule }) => this.ofCondition(run, rule, shift, isPrecise)),
      ...aiming.flatMap(({ run, act }) => this.ofAim(run, act, shift, isPrecise)),
    ]
      .filter(({ reached }) => reached.length > 0)
      .map(withHopsShown);
  }

  private ofTrigger(listener: Listener, shift: Shift, isPrecise: boolean): Found[] {
    const { id, trigger, run } = listener;
    const { stimulus } = shift;
    if (!trigger) return [];
    const common = { listener, stimulus, hops: [id], wide: wideIn(trigger.reads, stimulus, id) };
    const reactions: Found[] = [];
    if (trigger.fires(shift)) {
      const isAffected = run.reads.has(TRIGGER) || touches(run.reads, stimulus.keys);
      const reached = isAffected ? this.started(run, stimulus, trigger.variable(stimulus), isPrecise) : this.ofRun(run);
      reactions.push({ ...common, how: 'starts', prevents: false, reached });
    }
    if (trigger.armed.pushes(false, shift))
      reactions.push({ ...common, how: 'holds back', prevents: true, reached: this.ofRun(run) });
    else if (trigger.isLate && stimulus.change && (reactions.length === 0 || stimulus.change.state === undefined))
      reactions.push({ ...common, how: 'resets', prevents: true, reached: this.ofRun(run) });
    return reactions;
  }

  private ofCondition(run: Run, rule: Rule, shift: Shift, isPrecise: boolean): Found[] {
    const { before, after } = shift.around(rule.if.reads);
    return [true, false]
      .filter((outcome) => rule.if.pushes(outcome, shift))
      .flatMap((outcome) => {
        const view = outcome ? after : before;
        const look = isPrecise ? { view, isChosen: outcome && carriesText(shift.stimulus) } : undefined;
        const reached = this.passages.below(run, rule, { view, look });
        return this.inEachContext(run, rule.if.reads, {
          how: 'steers',
          prevents: !outcome,
          stimulus: shift.stimulus,
          reached,
        });
      });
  }

  private ofAim(run: Run, act: Act, shift: Shift, isPrecise: boolean): Found[] {
    const { passages } = this;
    const { stimulus } = shift;
    if (act.kind === 'effects') return [];
    const reads = inputsOfDeed(act);
    const { before, after } = shift.around(reads);
    const isNarrowed = act.kind === 'call' && act.isNarrowed === true && carriesText(stimulus);
    // Past the precise reactions the new text is unknown, so that a chain of them comes to an end.
    const view = isPrecise ? after : { ...after, stateOf: () => undefined, memo: new Map() };
    const isChosen = carriesText(stimulus);
    const gained = passages.effects(run, act, isPrecise || isChosen ? { view, isChosen } : undefined);
    const earlier = passages.effects(
      run,
      act,
      isPrecise && !isNarrowed ? { view: before, isChosen: false } : undefined,
    );
    const terms = act.kind === 'call' ? [act.name, act.data] : [act.data];
    const isSure =
      isPrecise &&
      !isChosen &&
      gained.length <= PRECISION.effects &&
      terms.every((term) => isExact(term.under(view).value));
    const stillDone = new Set(isSure ? gained.map(signatureOf) : []);
    const lost = isSure ? earlier.filter((effect) => !stillDone.has(signatureOf(effect))) : earlier;
    return [false, true].flatMap((prevents) => {
      const step = passages.reached(prevents ? lost : gained, { run, act, isConditional: true });
      return this.inEachContext(run, reads, {
        how: 'aims',
        prevents,
        stimulus,
        reached: step.length > 0 ? [step] : [],
      });
    });
  }

  private inEachContext(run: Run, reads: Reads, reaction: Omit<Found, keyof Context>): Found[] {
    if (reaction.reached.length === 0) return [];
    const wide = wideIn(reads, reaction.stimulus, run.id);
    return this.solved.graph.contextsOf(run).map((context) => ({ ...context, ...reaction, wide }));
  }
}
