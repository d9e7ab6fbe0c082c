import { type Analysis, following } from './analysis';
import { authorship, looseOpenings } from './edits/trust';
import { isReadable } from './ha/steps';
import { ANYTHING, isTemplate, partly } from './jinja';
import { FROM_CALLER } from './lower/effects';
import { type Expansion, plainData, unread } from './lower/expansion';
import { listenersOf } from './lower/listeners';
import { DIRECTLY, type Effect } from './lower/model';
import { passOn } from './lower/operations';
import { applyScene } from './lower/scenes';
import { findingOf, plainFinding, ranked } from './policy/findings';
import { HousePolicy } from './policy/policy';
import { withStakes } from './solve/passages';
import { Search } from './solve/search';
import { AT_ONCE, trailFrom } from './solve/trail';
import type { Task } from './task';
import { fieldsOf, printable } from './values';
import type { Finding } from './verdict';

export interface Written {
  readonly kind: 'automation' | 'script' | 'scene';
  readonly config: unknown;
  /** The definition that it replaces, whose templates are believed in the steps that stay as they are. */
  readonly earlier?: unknown;
}

const NOBODY: ReadonlySet<string> = new Set();

/** A definition that the caller wrote is judged as if it ran, with any trigger and any variables. */
export function* judgingWritten(analysis: Analysis, { kind, config, earlier }: Written): Task<Finding[]> {
  const { site } = analysis.graph;
  const id = `new ${kind}`;
  const trail = trailFrom(id);
  trail.waits(null, false);
  // The sensor that sets it off may be the caller's own, which turns every minute.
  trail.mayRecurOften = true;
  // It outlasts the present: an automation that is off today may be on tomorrow.
  const policy = new HousePolicy(analysis, { isSurvey: true });
  const search = new Search(analysis, policy);
  const { callers, trusted } = authorship(config, earlier);
  const add = (effects: readonly Effect[]) => search.add([withStakes(analysis, effects)], trail);

  if (kind === 'scene') {
    const expansion: Expansion = { site, effects: [], depth: 0, isCallers: true, isSaved: true };
    for (const member of applyScene(expansion, DIRECTLY, plainData(fieldsOf(config).entities ?? ANYTHING, FROM_CALLER)))
      passOn(expansion, member);
    add(expansion.effects);
  } else if (!isReadable(config)) {
    add([{ ...DIRECTLY, isAimed: true, ...unread('other', id, id, 'has no steps that can be read') }]);
  } else if (kind === 'script') {
    const run = site.run({ id, definition: config, trusted, depth: 0, given: plainData(partly({})) });
    search.add(analysis.reactions.ofRun(run), trail);
  } else {
    // Another routine can run it by hand, with no trigger and any variables, so no trigger's own bounds are enough.
    const listeners = [...listenersOf(site, id, config, trusted)];
    const byHand = site.run({
      id,
      definition: config,
      trusted,
      depth: 0,
      given: { ...plainData({ trigger: { platform: null } }) },
    });
    trail.recurs(listeners, false);
    for (const run of new Set([...listeners.map((listener) => listener.run), byHand]))
      search.add(analysis.reactions.ofRun(run), trail);
  }
  search.addAnyChange([{ ...DIRECTLY, kind: 'enables', routine: id }], trail);
  yield* search.run();
  const found = policy.findings.ranked();
  const isAnOpening = ({ risk }: Finding) => risk !== 'unknown';
  const loose = kind === 'scene' || found.some(isAnOpening) ? [] : looseOpenings(analysis.graph.house, callers);
  return ranked([...found, ...[...new Set(loose)].map((action) => looseOpening(id, action))]);
}

function looseOpening(id: string, action: string): Finding {
  const name = isTemplate(action) ? 'a templated service' : printable(action);
  const because = `calls ${name} on a target that could come to hold any lock, alarm or valve`;
  return plainFinding({ effect: 'unread', risk: 'unknown', unread: { kind: 'other', name }, because }, [id, name]);
}

/** What running a script, an automation or a scene does, and what stopping it takes away, whatever the owner has allowed. */
export function* dutiesOf(analysis: Analysis, id: string): Task<{ opens: Finding[]; secures: Finding[] }> {
  const { graph } = analysis;
  const expansion: Expansion = { site: graph.site, effects: [], depth: 0, isCallers: false };
  const running = () => {
    passOn(expansion, { entityId: id, service: 'turn_on', data: plainData({}), route: DIRECTLY });
    return expansion.effects;
  };
  const opens = (yield* following(analysis, running, { isSurvey: true, allowed: NOBODY })).findings.ranked();
  const leftOut = trailFrom(id);
  leftOut.isPrevented = true;
  leftOut.enters(id);
  const stopping = (): Effect[] => [{ ...DIRECTLY, kind: 'stops', routine: id, hop: id, how: 'outright' }];
  const isScene = id.startsWith('scene.');
  const stopped = yield* following(analysis, isScene ? () => expansion.effects : stopping, {
    isSurvey: true,
    allowed: NOBODY,
    trail: isScene ? leftOut : undefined,
  });
  return { opens, secures: stopped.findings.ranked() };
}

/** A routine, and every routine that may start it. */
function withCallers({ graph }: Analysis, id: string): Set<string> {
  const runs = new Set(graph.runs.get(id));
  for (const run of runs) for (const caller of graph.callers.get(run)) runs.add(caller.run);
  return new Set([id, ...[...runs].map((run) => run.id)]);
}

/** What opens or secures the house is the owner's to change. So is a script that it calls, which could hang or answer falsely. */
export function* judgingReplacement(analysis: Analysis, kind: string, replaced: string): Task<Finding[]> {
  const { allowed } = analysis.graph.house.facts;
  const findings: Finding[] = [];
  for (const routine of withCallers(analysis, replaced)) {
    const { opens, secures } = yield* dutiesOf(analysis, routine);
    const isKnown = secures.length > 0 || allowed.has(routine) || opens.some(({ risk }) => risk !== 'unknown');
    const isUnread = opens.some(({ allow }) => !allow.some((id) => allowed.has(id)));
    if (!isKnown && !isUnread) continue;
    const duty = secures.length > 0 ? 'secures' : 'can open';
    const because =
      routine === replaced ? `which ${duty} the house` : `on which ${routine} relies, which ${duty} the house`;
    const found = { effect: 'replace', risk: isKnown ? 'security' : 'unknown', routine: replaced, because } as const;
    findings.push(
      findingOf({ ...found, certain: true, when: AT_ONCE, allow: [] }, [`new ${kind}`, `replace ${replaced}`]),
    );
  }
  return findings;
}
