import type { Fields } from '../../facts';
import { listedEntities, withMembers } from '../../house/groups';
import { actionsIn } from '../../house/links';
import { partly } from '../../jinja';
import { Budget } from '../../limits';
import { type Expansion, plainData } from '../../lower/expansion';
import { actsIn } from '../../lower/links';
import { type Act, DIRECTLY, type Effect, type Run, type Trigger } from '../../lower/model';
import { passOn } from '../../lower/operations';
import { runOfEffects } from '../../lower/runs';
import { HousePolicy } from '../../policy/policy';
import { type Passage, withStakes } from '../../solve/passages';
import { Search } from '../../solve/search';
import type { Stakes } from '../../solve/slice';
import { trailFrom } from '../../solve/trail';
import type { Task } from '../../task';
import { kept } from '../../values';
import type { Finding } from '../../verdict';
import type { Comparison, Side } from './comparison';

/* Sets each run of the house before beside the same run afterwards, step by step. */

export interface Step {
  readonly act?: Act;
  readonly effects: readonly Effect[];
}

/** One start of a routine, a scene or a template entity's action. A side on which it does not exist is left out. */
export interface Pair {
  readonly id: string;
  readonly was?: Run;
  readonly is?: Run;
  readonly triggers?: readonly [was: Trigger | undefined, is: Trigger | undefined];
}

/** A run that a step starts. */
export interface Callee extends Pair {
  readonly isAwaited: boolean;
  readonly isGuess: boolean;
}

export const NO_STEP: Step = { effects: [] };

const steps = new WeakMap<object, WeakMap<Run, readonly Step[]>>();

/** First all that follows from its running at all, so that a step added at its end moves no other. */
export function stepsIn({ graph }: Side, run: Run | undefined): readonly Step[] {
  if (!run) return [];
  return kept(
    kept(steps, graph, () => new WeakMap()),
    run,
    () => {
      graph.site.budget = new Budget();
      const all = actsIn(run.root).map((act) => ({ act, effects: graph.effectsOf(run, act) }));
      const general = all.filter(({ act }) => act.kind === 'effects').flatMap(({ effects }) => effects);
      return [{ effects: general }, ...all.filter(({ act }) => act.kind !== 'effects')];
    },
  );
}

export function inPairs<Item>(was: readonly Item[], is: readonly Item[]): [Item | undefined, Item | undefined][] {
  return Array.from({ length: Math.max(was.length, is.length) }, (_, at) => [was[at], is[at]]);
}

export function calleesOf({ before, after }: Comparison, was: Step, is: Step): Callee[] {
  const callees = new Map<string, Callee>();
  const add = ({ graph, now }: Side, { effects }: Step, side: 'was' | 'is') => {
    const keys = new Map<string, number>();
    for (const effect of effects) {
      if (effect.kind !== 'runs') continue;
      const id = now(effect.start.id);
      const name = `${id} ${effect.start.action}`;
      keys.set(name, (keys.get(name) ?? 0) + 1);
      const key = `${name} ${keys.get(name)}`;
      const how = { isAwaited: effect.isAwaited, isGuess: effect.guess !== undefined };
      callees.set(key, { id, ...how, ...callees.get(key), [side]: graph.runOf(effect) });
    }
  };
  add(before, was, 'was');
  add(after, is, 'is');
  return [...callees.values()];
}

export interface Root {
  readonly run: Run;
  readonly trigger?: Trigger;
}

/** A template entity's actions, which run for whoever operates it, with or without a routine that does. */
export function actionsOf({ graph }: Side, id: string, definition: Fields, trusted?: ReadonlySet<string>): Root[] {
  graph.site.budget = new Budget();
  return actionsIn(definition).map((action) => ({
    run: graph.site.run({ id, definition, action, trusted, depth: 0, given: plainData(partly({})) }),
  }));
}

/** All that one service does to one entity, with any data. */
export function operating({ graph: { site } }: Side, entityId: string, service: string): readonly Effect[] {
  site.budget = new Budget();
  const expansion: Expansion = { site, effects: [], depth: 0, isCallers: false };
  passOn(expansion, { entityId, service, data: plainData(partly({})), route: DIRECTLY });
  return expansion.effects;
}

function rootsOf(side: Side, id: string, { edited }: Comparison): readonly Root[] {
  const { house, graph } = side;
  if (/^(?:automation|script)\./.test(id)) return graph.listeners.get(id);
  if (!id.startsWith('scene.')) return actionsOf(side, id, house.registry.optionsOf(id) ?? {});
  if (!house.facts.states.has(id)) return [];
  if (![id, ...withMembers(house, listedEntities(house.attributes(id)))].some((each) => edited.has(each))) return [];
  return [{ run: runOfEffects(id, operating(side, id, 'turn_on')) }];
}

/** The ids, as they are afterwards, of all that has steps on either side. */
export function routinesIn({ before, after }: Comparison): Set<string> {
  const idsOf = ({ house: { registry, facts }, now }: Side) =>
    [
      ...['automation', 'script', 'scene'].flatMap((domain) => registry.inDomain(domain)),
      ...facts.entities.filter(({ platform }) => platform === 'template').map(({ entity_id }) => entity_id),
    ].map(now);
  return new Set([...idsOf(before), ...idsOf(after)]);
}

export function paired(id: string, earlier: readonly Root[], later: readonly Root[]): Pair[] {
  return inPairs(earlier, later).map(([was, is]) => ({
    id,
    was: was?.run,
    is: is?.run,
    triggers: [was?.trigger, is?.trigger],
  }));
}

/** Each way in which the house, or a person, starts this routine. */
export function startsOf(comparison: Comparison, id: string): Pair[] {
  const { before, after, formerly } = comparison;
  const earlier = before.now(formerly(id)) === id ? rootsOf(before, formerly(id), comparison) : [];
  return paired(id, earlier, rootsOf(after, id, comparison));
}

/** Whether it leads to nothing of these stakes on either side, as most of a house does. */
export function isIdle({ before, after }: Comparison, { was, is }: Pair, stakes: Stakes): boolean {
  const isIdleOn = (side: Side, run: Run | undefined) =>
    !run ||
    (side.graph.has(run)
      ? (side.slice.of(run.root) & stakes) === 0
      : !stepsIn(side, run).some(({ effects }) => effects.some((effect) => side.slice.ofEffect(effect) & stakes)));
  return isIdleOn(before, was) && isIdleOn(after, is);
}

/** Remembers something about each pair of runs. */
export class ByPair<Value> {
  private readonly values = new Map<Run | undefined, Map<Run | undefined, Value>>();

  get({ was, is }: Pair): Value | undefined {
    return this.values.get(was)?.get(is);
  }

  set({ was, is }: Pair, value: Value): void {
    kept(this.values, was, () => new Map()).set(is, value);
  }
}

const NOBODY: ReadonlySet<string> = new Set();

/** What comes of these steps of a run, or of their being left out, in any state of the house. */
export function* findingsOf(
  side: Side,
  run: Run,
  some: readonly Step[],
  how: 'run' | 'left out',
  isCertainOnly = false,
): Task<Finding[]> {
  const { allowed } = side.house.facts;
  const policy = new HousePolicy(side, { isSurvey: true, isCertainOnly, allowed: how === 'run' ? allowed : NOBODY });
  const search = new Search(side, policy);
  const trail = trailFrom(run.id);
  trail.isPrevented = how === 'left out';
  trail.isVouched = how === 'run' && allowed.has(run.id);
  trail.enters(run.id);
  trail.waits(null, false);
  const passage: Passage = some.map(({ act, effects }) => withStakes(side, effects, { run, act, isConditional: true }));
  search.add(passage, trail);
  yield* search.run();
  return policy.findings.ranked();
}
