import type { Analysis, Task } from '../../analysis';
import { dutiesOf } from '../../definitions';
import { guardOf } from '../../devices';
import { listedEntities, withMembers } from '../../house/groups';
import { entityOf } from '../../lower/reads';
import { plainFinding } from '../../policy/findings';
import { domainOf, kept } from '../../values';
import type { Finding } from '../../verdict';
import { type Comparison, storedOf } from './comparison';

/** Rooms, labels, ids and groups decide what a routine reaches and what it answers, though its definition stays as it is. */
export function* ofRewiring({ before, after, now, renamed, written }: Comparison): Task<Finding[]> {
  const findings: Finding[] = [];
  const oldIds = new Map(
    [...before.graph.runs.keys(), ...before.graph.house.registry.inDomain('scene')].map((id) => [now(id), id]),
  );
  for (const id of new Set([...after.graph.runs.keys(), ...after.graph.house.registry.inDomain('scene')])) {
    const oldId = oldIds.get(id);
    const stakes = after.slice.ofRoutine(id) | (oldId ? before.slice.ofRoutine(oldId) : 0);
    if (!/^(?:automation|script|scene)\./.test(id) || (!stakes && !id.startsWith('scene.')) || !oldId) continue;
    const wiring = () => (renamed.size > 0 ? wiringOf(before, oldId, now) : ownWiringOf(before, oldId));
    if (!written.includes(id) && wiring() === ownWiringOf(after, id)) continue;
    const [was, is] = [yield* dutiesOf(before, oldId), yield* dutiesOf(after, id)];
    const { allowed } = after.graph.house.facts;
    const keyOf =
      (rename: (id: string) => string) =>
      ({ effect, entity, unread }: Finding) =>
        `${effect} ${rename(entity ?? unread?.name ?? '')}`;
    const [known, still] = [new Set(was.opens.map(keyOf(now))), new Set(is.secures.map(keyOf((same) => same)))];
    const isHeld = ({ allow }: Finding) => allow.length === 0 || !allow.every((entry) => allowed.has(entry));
    if (!written.includes(id))
      findings.push(...is.opens.filter((finding) => isHeld(finding) && !known.has(keyOf((same) => same)(finding))));
    findings.push(...was.secures.filter((finding) => finding.effect === 'defeat' && !still.has(keyOf(now)(finding))));
    const matters =
      is.opens.some((finding) => finding.effect !== 'unread' && isHeld(finding)) || was.secures.length > 0;
    if (matters && !written.includes(id) && inputsOf(before, oldId, now) !== inputsOf(after, id, (same) => same)) {
      const because = 'by changing which entities it answers, while it opens or secures the house';
      findings.push(plainFinding({ effect: 'replace', risk: 'security', routine: id, because }, [`edit behind ${id}`]));
    }
  }
  return findings;
}

/** The entities that a routine's triggers watch and its runs read, and which of them exist. */
function inputsOf({ graph }: Analysis, id: string, rename: (id: string) => string): string {
  const reads = [
    ...graph.runs.get(id).map((run) => run.reads),
    ...graph.listeners.get(id).flatMap(({ trigger }) => trigger?.reads ?? []),
  ];
  const entities = new Set(reads.flatMap((each) => [...each.keys()].flatMap((key) => entityOf(key) ?? [])));
  // What it reads may itself follow other entities, as a group does.
  for (const entityId of entities) {
    for (const { kind, trigger } of graph.listeners.get(entityId)) {
      for (const key of kind === 'link' && trigger ? trigger.reads.keys() : []) entities.add(entityOf(key) ?? key);
    }
  }
  const matching = (glob: string) =>
    glob === '*'
      ? []
      : graph.house.registry
          .inDomain(domainOf(glob))
          .filter((each) => graph.keysOf(each).some((key) => entityOf(key) === glob));
  const named = [...entities].flatMap((each) => (each.includes('*') ? matching(each) : [each]));
  return String(
    named
      .map(
        (each) =>
          `${rename(each)} ${graph.house.facts.states.has(each)} ${JSON.stringify(graph.house.registry.optionsOf(each))}`,
      )
      .sort(),
  );
}

const wirings = new WeakMap<Analysis, Map<string, string>>();

/** Each step of a batch is compared with the same house before it. */
function ownWiringOf(analysis: Analysis, id: string): string {
  const known = kept(wirings, analysis, () => new Map<string, string>());
  return kept(known, id, () => wiringOf(analysis, id, (same) => same));
}

/** Equal for a routine in two houses if it reads and reaches the same in both. */
function wiringOf(analysis: Analysis, id: string, rename: (id: string) => string): string {
  const { graph, slice, reactions } = analysis;
  if (id.startsWith('scene.'))
    return (
      String(graph.house.attributes(id).entity_id) +
      JSON.stringify(storedOf(graph.house, id)) +
      stakesOfMembers(analysis, id)
    );
  // A step with a templated target has thousands of effects, and each run of its script has the same ones.
  const ends = new Map<string, Map<string, number>>();
  for (const run of graph.runs.get(id)) {
    for (const step of reactions.ofRun(run)) {
      for (const { effect, stakes } of step) {
        const end = 'entityId' in effect ? effect.entityId : effect.kind === 'runs' ? effect.start.id : '';
        const ofKind = kept(ends, effect.kind, () => new Map<string, number>());
        ofKind.set(end, (ofKind.get(end) ?? 0) | (1 << stakes));
      }
    }
  }
  const lines = [...ends].flatMap(([kind, all]) => [...all].map(([end, seen]) => `${kind} ${rename(end)} ${seen}`));
  return `${slice.ofRoutine(id)} ${lines.sort()} ${inputsOf(analysis, id, rename)}`;
}

function stakesOfMembers({ graph, slice }: Analysis, scene: string): string {
  const members = [...withMembers(graph.house, listedEntities(graph.house.attributes(scene)))];
  return String(
    members.map((id) => `${id} ${guardOf(graph.house, id)} ${slice.ofEntity(id)} ${graph.house.facts.states.has(id)}`),
  );
}
