import { keyOf } from '../jinja';
import { effectsOf, inputsOfDeed, type Look } from '../lower/effects';
import { type Act, type Effect, isRule, type Rule, type Run, type Stimulus, type View } from '../lower/model';
import { touches } from '../lower/reads';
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

export function withStakes(
  { slice }: Solved,
  effects: readonly Effect[],
  how: Omit<Reached, 'effect' | 'stakes'>,
): Reached[] {
  const reached: Reached[] = [];
  for (const effect of effects) {
    const stakes = slice.ofEffect(effect);
    if (stakes) reached.push({ ...how, effect, stakes });
  }
  return reached;
}

/** The effects with stakes below a rule, which is taken to hold. */
export function reachedBelow(solved: Solved, run: Run, top: Rule, { view, look, assumed }: Sight = {}): Reached[] {
  const { graph, slice } = solved;
  const stakesOf = (node: Rule | Act) => (graph.has(run) ? slice.of(node) : ALL_STAKES);
  const reached: Reached[] = [];
  const pending = [{ rule: top, isConditional: false }];
  for (const { rule, isConditional } of pending) {
    for (const node of rule.then) {
      if (isRule(node)) {
        const answer = stakesOf(node) ? node.if.holds(view) : false;
        if (answer !== false) pending.push({ rule: node, isConditional: isConditional || !answer });
      } else if (stakesOf(node)) {
        const isAffected =
          look &&
          node.kind !== 'effects' &&
          [node.data.reads, inputsOfDeed(node)].some((reads) => touches(reads, look.view.keys));
        const effects = isAffected ? effectsOf(graph.site, run, node, look) : graph.effectsOf(run, node);
        const how = { run, act: node, isConditional, assumed: node.moment.isEarly ? assumed : undefined };
        for (const one of withStakes(solved, effects, how)) reached.push(one);
      }
    }
  }
  return reached;
}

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
