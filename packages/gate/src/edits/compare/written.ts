import type { Analysis, Task } from '../../analysis';
import { dutiesOf, judgingWritten, type Written, withCallers } from '../../definitions';
import { actionsIn } from '../../house/links';
import { type Found, plainFinding } from '../../policy/findings';
import { domainOf, fieldsOf } from '../../values';
import type { Finding } from '../../verdict';
import { type Comparison, storedOf } from './comparison';
import { extendsDefinition } from './extension';

export function* ofWritten(comparison: Comparison): Task<Finding[]> {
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
      findings.push(...(yield* ofReplacing(before, id, withNewIds(earlier, comparison), later)));
  }
  return findings;
}

/** Putting an entity's new id in place of its old one leaves a definition as it was. */
function withNewIds(config: unknown, { renamed, now }: Comparison): unknown {
  if (renamed.size === 0 || config === undefined) return config;
  return JSON.parse(JSON.stringify(config).replace(/\b[a-z_]+\.\w+/g, now));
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

/** These routines, and those that name them outright. */
function withSureCallers({ graph }: Analysis, ids: readonly string[]): Set<string> {
  const runs = new Set(ids.flatMap((id) => graph.runs.get(id)));
  for (const run of runs) {
    for (const caller of graph.callers.get(run)) {
      if (!caller.effect.guess && graph.house.facts.states.has(caller.run.id)) runs.add(caller.run);
    }
  }
  return new Set([...ids, ...[...runs].map((run) => run.id)]);
}

/** What secures the house may be added to. Any other change of it, or of a script that it or an opening relies on, needs a person. */
function* ofReplacing(before: Analysis, id: string, earlier: unknown, later: unknown): Task<Finding[]> {
  if (extendsDefinition(earlier, later)) return [];
  const { house } = before.graph;
  const isGone = later === undefined;
  const users = before.graph.steps.flatMap(({ run, effects }) =>
    effects.filter(({ via }) => via.includes(id)).map(({ guess }) => ({ user: run.id, isSure: !guess })),
  );
  const sure = withSureCallers(before, [id, ...users.filter(({ isSure }) => isSure).map(({ user }) => user)]);
  for (const routine of new Set(
    [id, ...users.map(({ user }) => user)].flatMap((each) => [...withCallers(before, each)]),
  )) {
    // The run that stands for every templated call is no routine of the house.
    if (!house.facts.states.has(routine)) continue;
    const duties = yield* dutiesOf(before, routine);
    // A script that calls whatever service it is given could call any other, and could lock. It relies on none of them.
    const counts = ({ certain }: Finding) => certain || sure.has(routine);
    const [opens, secures] = [duties.opens.filter(counts), duties.secures.filter(counts)];
    const isHeld = ({ effect, entity = '' }: Finding) => effect !== 'unread' && !house.facts.allowed.has(entity);
    // A scene in a package or on a hub hides only its states. Its members tell whether it matters, whoever activates it.
    const isItsOwn = ({ effect, unread }: Finding) =>
      !id.startsWith('scene.') || (routine === id && (effect !== 'unread' || unread?.name === id));
    const isUnread = earlier === undefined && [...secures, ...opens].some(isItsOwn);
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
