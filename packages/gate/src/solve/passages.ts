import { keyOf } from '../jinja';
import { PRECISION } from '../limits';
import { effectsOf, inputsOfDeed, type Look } from '../lower/effects';
import { type Act, type Effect, isRule, type Rule, type Run, type Stimulus, type View } from '../lower/model';
import { TRIGGER, touches } from '../lower/reads';
import { kept } from '../values';
import type { Graph } from './graph';
import { ALL_STAKES, type Slice, type Stakes } from './slice';

/** An effect of a run, with how the run comes to it. */
export interface Reached {
  readonly effect: Effect;
  readonly stakes: Stakes;
  readonly run?: Run;
  readonly act?: Act;
  readonly isConditional: boolean;
  /** The change that started the run, if that still stands at this step. */
  readonly assumed?: Stimulus;
}

/** The effects with stakes of each step. A step that does the same in two passages is the same list in both. */
export type Passage = readonly (readonly Reached[])[];

export interface Solved {
  readonly graph: Graph;
  readonly slice: Slice;
}

/** How a part of a run is looked at. */
export interface Sight {
  /** Rules out the conditions that are false under it. */
  readonly view?: View;
  /** Works the steps' services and targets out again. */
  readonly look?: Look;
  readonly assumed?: Stimulus;
}

type How = Omit<Reached, 'effect' | 'stakes'>;

export function withStakes(
  { slice }: Solved,
  effects: readonly Effect[],
  { run, act, isConditional, assumed }: How = { isConditional: false },
): Reached[] {
  const reached: Reached[] = [];
  for (const effect of effects) {
    const stakes = slice.ofEffect(effect);
    if (stakes) reached.push({ effect, stakes, run, act, isConditional, assumed });
  }
  return reached;
}

/** Works out what the steps of runs come to, and keeps one list for each distinct answer. */
export class Passages {
  private readonly looks = new WeakMap<Act, Map<string, readonly Effect[]>>();
  private readonly lists = new WeakMap<readonly Effect[], Map<boolean, readonly Reached[]>>();

  constructor(private readonly solved: Solved) {}

  /** The steps below a rule, which is taken to hold. */
  below(run: Run, top: Rule, { view, look, assumed }: Sight = {}): Passage {
    const { graph, slice } = this.solved;
    const stakesOf = (node: Rule | Act) => (graph.has(run) ? slice.of(node) : ALL_STAKES);
    const passage: (readonly Reached[])[] = [];
    const pending = [{ rule: top, isConditional: false }];
    for (const { rule, isConditional } of pending) {
      for (const node of rule.then.filter(stakesOf)) {
        if (isRule(node)) {
          const answer = node.if.holds(view);
          if (answer !== false) pending.push({ rule: node, isConditional: isConditional || !answer });
        } else {
          const how = { run, act: node, isConditional, assumed: node.moment.isEarly ? assumed : undefined };
          passage.push(this.reached(this.effects(run, node, look), how));
        }
      }
    }
    return passage.filter((step) => step.length > 0);
  }

  effects(run: Run, act: Act, look?: Look): readonly Effect[] {
    const { graph } = this.solved;
    const plain = graph.effectsOf(run, act);
    if (!look || act.kind === 'effects') return plain;
    const { view, isChosen } = look;
    const terms = act.kind === 'call' ? [act.name, act.data] : [act.data];
    if (!terms.some(({ reads }) => touches(reads, view.keys))) return plain;
    // "Turn off whichever lamps are on" is much the same step after each lamp, and a look for each would square the work.
    const isWide = plain.length > PRECISION.effects && !isChosen && !inputsOfDeed(act).has(TRIGGER);
    const keyUnder = (values: readonly { readonly value: unknown }[]) =>
      String(values.map(({ value }) => keyOf(value)));
    if (isWide) return plain;
    const seen = terms.map((term) => term.under(view));
    if (!isChosen && seen.every(({ value }, at) => value === terms[at]?.value)) return plain;
    const key = keyUnder(seen);
    if (!isChosen && key === keyUnder(terms)) return plain;

    const known = kept(this.looks, act, () => new Map<string, readonly Effect[]>());
    if (known.size > MOST_LOOKS) known.clear();
    const marked = isChosen ? `${view.keys} ${key}` : key;
    const effects = known.get(marked) ?? effectsOf(graph.site, run, act, look);
    if (!graph.site.budget.isSpent) known.set(marked, effects);
    return effects;
  }

  reached(effects: readonly Effect[], how: How): readonly Reached[] {
    const { graph, slice } = this.solved;
    const given = how.assumed;
    const isSeen = (effect: Effect) =>
      effect.kind === 'runs' && given && slice.ofEffect(effect) && touches(graph.runOf(effect).reads, given.keys);
    const isAssumed = given !== undefined && effects.some(isSeen);
    if (isAssumed) return withStakes(this.solved, effects, how);
    const known = kept(this.lists, effects, () => new Map<boolean, readonly Reached[]>());
    const reached = known.get(how.isConditional) ?? withStakes(this.solved, effects, { ...how, assumed: undefined });
    if (!graph.site.budget.isSpent) known.set(how.isConditional, reached);
    return reached;
  }
}

/** A caller can make up any number of texts for one step to look at. */
const MOST_LOOKS = 256;

/** Equal for two effects that do the same to the same thing, whatever their routes. */
export function signatureOf(effect: Effect): string {
  switch (effect.kind) {
    case 'changes':
      return `changes ${effect.entityId} ${effect.states}`;
    case 'opens':
    case 'secures':
    case 'closes':
      return `${effect.kind} ${effect.entityId}`;
    case 'runs':
      return `runs ${effect.start.id} ${effect.start.action} ${keyOf(effect.start.given.value)}`;
    case 'fires':
      return `fires ${effect.type} ${keyOf(effect.data)} ${effect.targets}`;
    default:
      return `${effect.kind} ${'hop' in effect ? effect.hop : 'routine' in effect ? effect.routine : ''}`;
  }
}
