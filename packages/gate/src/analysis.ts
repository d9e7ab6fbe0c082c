import type { Fields } from './facts';
import { unreadListener } from './guesses/unread-routines';
import { hiddenSensors, suspectedInputs, suspectedRelays } from './guesses/yaml';
import type { House } from './house/house';
import { Budget, LIMITS } from './limits';
import { link, linksInAttributes, linksInOptions, onChangeOf } from './lower/links';
import { eachListenerOf } from './lower/listeners';
import { Lowering } from './lower/lowering';
import { DIRECTLY, type Effect, type Listener } from './lower/model';
import { EVERYTHING } from './lower/reads';
import { anyStartOf, definitionOf } from './lower/starts';
import { HousePolicy, type Inquiry } from './policy/policy';
import { driveListeners } from './solve/drives';
import { Graph } from './solve/graph';
import { withStakes } from './solve/passages';
import { Reactions } from './solve/reactions';
import { type Ground, Search } from './solve/search';
import { OPENING, SECURING, Slice, UNREAD } from './solve/slice';
import { type Trail, trailFrom } from './solve/trail';
import { finished, type Task } from './task';
import { kept, textsIn } from './values';
import type { Finding, WayIn } from './verdict';

/** A house, compiled and solved. It is good for every verdict until the house is indexed again. */
export interface Analysis extends Ground {
  /** The sensors that can set off an opening, and whose inputs cannot be read. */
  readonly blindSpots: readonly WayIn[];
  readonly waysIn: Map<string, readonly Finding[]>;
}

const analyses = new WeakMap<House, { readonly task: Task<Analysis>; result?: Analysis }>();
/** By `House.lineage`. */
const lastLowerings = new WeakMap<object, Lowering>();

/** Everyone who asks for one house shares one analysis, and whoever is running takes it further. */
export function* analysing(house: House): Task<Analysis> {
  for (;;) {
    const shared = kept(analyses, house, () => ({ task: solve(house), result: undefined as Analysis | undefined }));
    const { result } = shared;
    if (result?.graph.site.isCurrent) return result;
    // Taken out first, so that an analysis which throws is begun again.
    analyses.delete(house);
    if (result) continue;
    const step = shared.task.next();
    if (step.done) shared.result = step.value;
    analyses.set(house, shared);
    if (!step.done) yield;
  }
}

/** The house's analysis, if there is no work left to do on it. */
export function analysisIfDone(house: House): Analysis | undefined {
  const result = analyses.get(house)?.result;
  return result?.graph.site.isCurrent ? result : undefined;
}

export const analysisOf = (house: House): Analysis => finished(analysing(house));

function* solve(house: House): Task<Analysis> {
  const graph = yield* compile(house);
  for (const listener of [...driveListeners(graph), ...suspectedRelays(house)]) yield* graph.add(listener);
  let ground = yield* groundOf(graph);

  const blindSpots: WayIn[] = [];
  for (const entityId of hiddenSensors(house).filter((id) => ground.slice.ofEntity(id) & OPENING)) {
    const change: Effect = { ...DIRECTLY, kind: 'changes', entityId, states: undefined };
    const trail = trailFrom();
    trail.excused = UNREAD | SECURING;
    const found = yield* following(ground, () => [change], { isSurvey: true, isCertainOnly: true, trail });
    const findings = found.findings.ranked().filter(({ risk }) => risk !== 'unknown');
    if (findings.length > 0) blindSpots.push({ entityId, findings });
  }
  const suspects = suspectedInputs(graph, blindSpots);
  for (const listener of suspects) yield* graph.add(listener);
  if (suspects.length > 0) ground = yield* groundOf(graph);
  return { ...ground, blindSpots, waysIn: new Map() };
}

function* groundOf(graph: Graph): Task<Ground> {
  const solved = { graph, slice: yield* Slice.of(graph) };
  return { ...solved, reactions: new Reactions(solved) };
}

/** Lowering relies on the helpers that no routine writes, and only lowering can tell which those are. */
function* compile(house: House): Task<Graph> {
  let unsteady = lastLowerings.get(house.lineage)?.unsteady ?? new Set<string>();
  for (let isFirst = true; ; isFirst = false) {
    const site = new Lowering(house, unsteady, lastLowerings.get(house.lineage));
    const graph = new Graph(site);
    yield* addListeners(graph);
    site.settle();
    lastLowerings.set(house.lineage, site);
    const written = writtenHelpers(graph);
    const next = isFirst ? written : new Set([...unsteady, ...written]);
    const isRight = [...site.reliedOn].every((id) => next.has(id) === site.unsteady.has(id));
    if (isRight) {
      site.unsteady = next;
      return graph;
    }
    unsteady = next;
  }
}

function writtenHelpers(graph: Graph): Set<string> {
  const written = new Set<string>();
  for (const { run, effects } of graph.steps) {
    for (const effect of effects) {
      if (effect.kind !== 'changes' || !(effect.rewrites || effect.entityId.startsWith('input_text.'))) continue;
      // A script that writes whichever helper it is given only does so when a person or a judged call asks.
      const isTheHouses = () => graph.contextsOf(run).some(({ listener }) => listener.kind !== 'script');
      if (!written.has(effect.entityId) && (!effect.guess || isTheHouses())) written.add(effect.entityId);
    }
  }
  return written;
}

function* addListeners(graph: Graph): Task<void> {
  const { site, house } = graph;
  const { registry, facts } = house;
  for (const id of [...registry.inDomain('automation'), ...registry.inDomain('script')]) {
    const definition = definitionOf(house, id);
    if (definition) yield* addRoutine(graph, id, definition);
    // What is left in the registry of a routine that was removed from YAML never runs.
    else if (!house.attributes(id).restored) yield* graph.add(unreadListener(house, id));
    yield;
  }
  for (const [id, { attributes }] of facts.states) {
    const options = registry.optionsOf(id);
    site.budget = new Budget();
    const links = [...linksInAttributes(house, id, attributes), ...(options ? linksOfHelper(site, id, options) : [])];
    for (const listener of links) yield* graph.add(listener);
    if (links.length > 0) yield;
  }
}

const sizes = new WeakMap<Fields, number>();

function* addRoutine(graph: Graph, id: string, definition: Fields): Task<void> {
  const { site } = graph;
  const work =
    LIMITS.work + kept(sizes, definition, () => textsIn(definition).reduce((sum, { length }) => sum + length, 0));
  function* add(listener: Listener): Task<void> {
    yield* graph.add(listener);
    site.budget = new Budget(work);
  }
  site.budget = new Budget(work);
  if (id.startsWith('script.'))
    yield* add({ id, kind: 'script', run: yield* site.running(anyStartOf(id, definition)) });
  else yield* eachListenerOf(site, { id, definition }, add);
}

function linksOfHelper(...[site, id, options]: Parameters<typeof linksInOptions>): readonly Listener[] {
  try {
    return linksInOptions(site, id, options);
  } catch {
    return [link(id, onChangeOf([EVERYTHING]), [{ kind: 'changes', entityId: id, states: undefined }])];
  }
}

/** Follows effects through a house. They are worked out once the search has its budget. */
export function* following(
  ground: Ground,
  effects: () => readonly Effect[],
  { trail = trailFrom(), ...inquiry }: Inquiry & { readonly trail?: Trail } = {},
): Task<HousePolicy> {
  const policy = new HousePolicy(ground, inquiry);
  const search = new Search(ground, policy);
  const first = effects();
  search.add([withStakes(ground, first)], trail);
  if (!inquiry.isCertainOnly) search.addAnyChange(first, trail);
  yield* search.run();
  return policy;
}
