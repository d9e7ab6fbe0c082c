import { type Analysis, analysing, finished, following, type Task } from './analysis';
import { dutiesOf, judgingWritten, type Written, withCallers } from './definitions';
import { guardOf, hazardOf } from './devices';
import { extendsDefinition } from './extension';
import { operationsOf } from './ha/domains';
import { listedEntities, withMembers } from './house/groups';
import type { House } from './house/house';
import { actionsIn } from './house/links';
import { DIRECTLY, type Effect } from './lower/model';
import { entityOf } from './lower/reads';
import { type Found, plainFinding, ranked } from './policy/findings';
import { domainOf, fieldsOf } from './values';
import type { Finding } from './verdict';
import { stepsVoucher } from './vouchers';

export interface Edit {
  /** The routines, scenes and helpers whose definitions the caller wrote, by their ids afterwards. */
  readonly written: readonly string[];
  /** From old entity id to new. */
  readonly renamed: ReadonlyMap<string, string>;
  /** The entities that the edit itself changes as it is made: in their attributes, or to and from any state. */
  readonly touched?: ReadonlyMap<string, 'details' | 'state'>;
}

interface Comparison extends Edit {
  readonly before: Analysis;
  readonly after: Analysis;
  /** An id of the house before, as the house afterwards has it. */
  now(id: string): string;
}

/** What an edit changes for the worse: a new way in or unread step, a weaker lock-up, a lost guard. */
export const compareHouses = (before: House, after: House, edit: Edit): readonly Finding[] =>
  finished(comparing(before, after, edit));

/** As `compareHouses`, in small steps. */
export function* comparing(earlier: House, later: House, edit: Edit): Task<Finding[]> {
  const before = yield* analysing(earlier);
  const after = yield* analysing(later);
  const comparison = { ...edit, before, after, now: (id: string) => edit.renamed.get(id) ?? id };
  const findings = [
    ...lostGuards(comparison),
    ...(yield* ofWritten(comparison)),
    ...(yield* ofRewiring(comparison)),
    ...(yield* ofTouching(comparison)),
  ];
  return ranked(new Map(findings.map((finding) => [finding.reason, finding])).values());
}

const unguard = (entity: string, because: string) =>
  plainFinding({ effect: 'unguard', risk: 'security', entity, because }, [`edit of ${entity}`]);

function lostGuards({ before, after, now, renamed }: Comparison): Finding[] {
  const [was, is] = [before.graph.house, after.graph.house];
  const isListed = (id: string) =>
    [id, stepsVoucher(id)].some((entry) => was.facts.allowed.has(entry)) || was.facts.guarded.has(id);
  const isHazard = (house: House, id: string) =>
    [...operationsOf(domainOf(id))].some((service) => hazardOf(house, id, service, true));
  const suspects = ({ graph }: Analysis) =>
    new Set(
      graph.steps.flatMap(({ run, effects }) =>
        effects.flatMap((effect) =>
          effect.kind === 'unread' &&
          effect.unread.name === run.id &&
          typeof effect.voucher === 'string' &&
          effect.voucher !== run.id
            ? [effect.voucher]
            : [],
        ),
      ),
    );
  const stillSuspected = suspects(after);
  const findings: Finding[] = [];
  for (const [id, state] of was.facts.states) {
    const isThere = is.facts.states.has(now(id));
    const isUntouched =
      state === is.facts.states.get(id) &&
      was.registry.entry(id) === is.registry.entry(id) &&
      !was.registry.entry(id)?.device_id;
    if (isUntouched) continue;
    const isLost = guardOf(was, id)
      ? !isThere || !guardOf(is, now(id))
      : isThere && isHazard(was, id) && !isHazard(is, now(id));
    if (isLost && !was.facts.allowed.has(id)) findings.push(unguard(id, `make the gate stop guarding ${id}`));
  }
  for (const id of suspects(before)) {
    if (is.facts.states.has(now(id)) && !stillSuspected.has(now(id)) && !isListed(id))
      findings.push(unguard(id, `make the gate stop guarding ${id}`));
  }
  const created = [...is.facts.states.keys()].filter((id) => !was.facts.states.has(id));
  for (const id of [...renamed.keys(), ...created].filter(isListed))
    findings.push(unguard(id, `move the owner's word on ${id}`));
  return findings;
}

function storedOf({ facts, registry }: House, id: string): unknown {
  return facts.definitions.routines.get(id) ?? facts.definitions.scenes.get(id) ?? registry.optionsOf(id);
}

function* ofWritten(comparison: Comparison): Task<Finding[]> {
  const { before, after, written, renamed } = comparison;
  const findings: Finding[] = [];
  for (const id of written) {
    const oldId = [...renamed].find(([, to]) => to === id)?.[0] ?? id;
    const [earlier, config] = [storedOf(before.graph.house, oldId), storedOf(after.graph.house, id)];
    if (!after.graph.house.facts.states.has(id)) continue;
    const kind = domainOf(id);
    const parts: Written[] =
      kind === 'automation' || kind === 'script' || kind === 'scene'
        ? [{ kind, config, earlier }]
        : partsOfHelper(config, earlier);
    for (const part of parts) findings.push(...(yield* judgingWritten(after, part)));
  }
  for (const id of before.graph.house.facts.states.keys()) {
    const earlier = storedOf(before.graph.house, id);
    const later = after.graph.house.facts.states.has(comparison.now(id))
      ? storedOf(after.graph.house, comparison.now(id))
      : undefined;
    const isGone = /^(?:automation|script|scene)\./.test(id) && !after.graph.house.facts.states.has(comparison.now(id));
    if (isGone || (earlier !== later && JSON.stringify(earlier) !== JSON.stringify(later)))
      findings.push(...(yield* ofReplacing(before, id, earlier, later)));
  }
  return findings;
}

/** A template entity's actions are scripts, and its other templates must not tamper with anything. */
function partsOfHelper(config: unknown, earlier: unknown): Written[] {
  const options = fieldsOf(config);
  const script = (sequence: unknown): Written => ({
    kind: 'script',
    config: { sequence, description: options },
    earlier,
  });
  return [script([]), ...actionsIn(options).map((name) => script(options[name]))];
}

/** What secures the house may be added to. Any other change of it, or of a script that it or an opening relies on, needs a person. */
function* ofReplacing(before: Analysis, id: string, earlier: unknown, later: unknown): Task<Finding[]> {
  if (extendsDefinition(earlier, later)) return [];
  const { house } = before.graph;
  const isGone = later === undefined;
  const users = before.graph.steps
    .filter(({ effects }) => effects.some(({ via }) => via.includes(id)))
    .map(({ run }) => run.id);
  for (const routine of new Set([id, ...users].flatMap((each) => [...withCallers(before, each)]))) {
    const { opens, secures } = yield* dutiesOf(before, routine);
    const isHeld = ({ effect, entity = '' }: Finding) => effect !== 'unread' && !house.facts.allowed.has(entity);
    const isUnread = earlier === undefined && secures.length + opens.length > 0;
    // Its own openings are judged in what replaces it. Deleting it only takes them away.
    const isReliedOn = routine !== id && !isGone && opens.some(isHeld);
    if (!secures.some(({ effect }) => effect !== 'unread') && !isReliedOn && !isUnread) continue;
    const because =
      routine === id ? 'which helps to secure the house' : `on which ${routine} relies to open or secure the house`;
    const found: Found = { effect: 'replace', risk: isUnread ? 'unknown' : 'security', routine: id, because };
    return [plainFinding(found, [`edit of ${id}`])];
  }
  return [];
}

/** Rooms, labels, ids and groups decide what a routine reaches and what it answers, though its definition stays as it is. */
function* ofRewiring({ before, after, now, written }: Comparison): Task<Finding[]> {
  const findings: Finding[] = [];
  const oldIds = new Map(
    [...before.graph.runs.keys(), ...before.graph.house.registry.inDomain('scene')].map((id) => [now(id), id]),
  );
  for (const id of new Set([...after.graph.runs.keys(), ...after.graph.house.registry.inDomain('scene')])) {
    const oldId = oldIds.get(id);
    const stakes = after.slice.ofRoutine(id) | (oldId ? before.slice.ofRoutine(oldId) : 0);
    if (!/^(?:automation|script|scene)\./.test(id) || (!stakes && !id.startsWith('scene.')) || !oldId) continue;
    if (!written.includes(id) && wiringOf(before, oldId, now) === wiringOf(after, id, (same) => same)) continue;
    const [was, is] = [yield* dutiesOf(before, oldId), yield* dutiesOf(after, id)];
    const { allowed } = after.graph.house.facts;
    const keyOf =
      (rename: (id: string) => string) =>
      ({ effect, entity, unread }: Finding) =>
        `${effect} ${rename(entity ?? unread?.name ?? '')}`;
    const [known, kept] = [new Set(was.opens.map(keyOf(now))), new Set(is.secures.map(keyOf((same) => same)))];
    const isHeld = ({ allow }: Finding) => allow.length === 0 || !allow.every((entry) => allowed.has(entry));
    if (!written.includes(id))
      findings.push(...is.opens.filter((finding) => isHeld(finding) && !known.has(keyOf((same) => same)(finding))));
    findings.push(...was.secures.filter((finding) => finding.effect === 'defeat' && !kept.has(keyOf(now)(finding))));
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

/** Equal for a routine in two houses if it reads and reaches the same in both. */
function wiringOf(analysis: Analysis, id: string, rename: (id: string) => string): string {
  const { graph, slice, reactions } = analysis;
  if (id.startsWith('scene.'))
    return (
      String(graph.house.attributes(id).entity_id) +
      JSON.stringify(storedOf(graph.house, id)) +
      stakesOfMembers(analysis, id)
    );
  const reached = graph.runs.get(id).flatMap((run) => reactions.ofRun(run).flat());
  const ends = reached.map(
    ({ effect, stakes }) =>
      `${effect.kind} ${rename('entityId' in effect ? effect.entityId : effect.kind === 'runs' ? effect.start.id : '')} ${stakes}`,
  );
  return `${slice.ofRoutine(id)} ${[...new Set(ends)].sort()} ${inputsOf(analysis, id, rename)}`;
}

function stakesOfMembers({ graph, slice }: Analysis, scene: string): string {
  const members = [...withMembers(graph.house, listedEntities(graph.house.attributes(scene)))];
  return String(
    members.map((id) => `${id} ${guardOf(graph.house, id)} ${slice.ofEntity(id)} ${graph.house.facts.states.has(id)}`),
  );
}

/** Renaming, reloading or removing an entity changes its state, which whatever watches it answers. */
function* ofTouching({ before, after, touched = new Map() }: Comparison): Task<Finding[]> {
  const findings: Finding[] = [];
  for (const analysis of touched.size > 0 ? [before, after] : []) {
    const changes = [...touched].map(
      ([entityId, how]): Effect => ({
        ...DIRECTLY,
        kind: 'changes',
        entityId,
        states: how === 'state' ? undefined : [],
      }),
    );
    findings.push(...(yield* following(analysis, () => changes)).findings.ranked());
  }
  return findings;
}
