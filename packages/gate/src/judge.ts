import { type Analysis, analysing, following } from './analysis';
import { judgingReplacement, judgingWritten } from './definitions';
import { judgingEdit } from './edits/judge-edit';
import { secures } from './ha/domains';
import type { House } from './house/house';
import { effectsOf } from './lower/effects';
import type { Deed, Effect } from './lower/model';
import { constant } from './lower/terms';
import { NOTHING_TO_SEND, planCall, planStaleClose, unpinned } from './plan';
import { failure, findingOf, plainFinding, ranked } from './policy/findings';
import { previewOf } from './preview';
import { AT_ONCE } from './solve/trail';
import { finished, type Task } from './task';
import type { Finding, Hold, Intent, Plan, ServiceCall, Step, Verdict } from './verdict';

/**
 * Decides whether an intent may go ahead without a person. Pass no house when the facts are stale or incomplete: then
 * only securing passes. Never throws.
 */
export const judge = (house: House | undefined, intent: Intent): Verdict => finished(judging(house, intent));

/** Compiles and solves a house, which its first verdict would otherwise do. */
export function* analyse(house: House): Task<void> {
  try {
    yield* analysing(house);
  } catch {
    // Each verdict meets the same error, and refuses.
  }
}

export interface Explanation {
  readonly verdict: Verdict;
  readonly steps: readonly Step[];
}

/** The verdict, with everything that the intent would do. */
export const explain = (house: House | undefined, intent: Intent): Explanation => finished(explaining(house, intent));

/** As `explain`, in small steps. */
export function* explaining(house: House | undefined, intent: Intent): Task<Explanation> {
  const verdict = yield* judging(house, intent);
  const isFollowed = house && !(verdict.allowed && verdict.securing);
  return { verdict, steps: (isFollowed && preview(house, intent, verdict.plan)?.steps) || [] };
}

function preview(house: House, intent: Intent, plan: Plan) {
  try {
    const analysis = finished(analysing(house));
    return previewOf(analysis, () => effectsOfIntent(analysis, intent, plan));
  } catch {
    return undefined;
  }
}

/**
 * As `judge`, in small steps between which the caller can let other things run. With no house, `lastKnown` gives the
 * stale facts, which can still tell which doors "close" could open.
 */
export function* judging(house: House | undefined, intent: Intent, lastKnown?: () => House): Task<Verdict> {
  let subject: string = intent.kind;
  let plan = NOTHING_TO_SEND;
  let securing = false;
  try {
    if (intent.kind === 'call') {
      const call = normalised(intent);
      subject = `${call.domain}.${call.service}`;
      securing = secures(call.domain, call.service, call.data);
      // Set in two steps, so that securing still has a plan if the house's facts are malformed.
      plan = unpinned(call);
      if (house) plan = planCall(house, call);
      else if (lastKnown && securing && call.domain === 'cover') plan = planStaleClose(lastKnown(), call);
    }
    const findings = securing
      ? pulses(house, plan)
      : house
        ? yield* findingsOf(house, intent, plan)
        : [stale(subject, plan)];
    const [first, ...others] = ranked(findings);
    return first ? hold(house, intent, plan, [first, ...others]) : { allowed: true, securing, plan };
  } catch (error) {
    return securing ? { allowed: true, securing, plan } : hold(undefined, intent, plan, [failure(subject, error)]);
  }
}

function normalised({ domain, service, data }: ServiceCall): ServiceCall {
  const call = { domain: domain.toLowerCase(), service: service.toLowerCase(), data };
  if (!/^\w+\.\w+$/.test(`${call.domain}.${call.service}`)) throw new TypeError('not the name of a service');
  return call;
}

/** Securing waits for no analysis. All that can hold it is a door that "close" could open. */
function pulses(house: House | undefined, { doubtful = [], send }: Plan): Finding[] {
  return doubtful
    .filter((entity) => !house?.facts.allowed.has(entity))
    .map((entity) =>
      findingOf({ effect: 'pulse', risk: 'physical', entity, certain: true, when: AT_ONCE, allow: [entity] }, [
        `${send?.service} on ${entity}`,
      ]),
    );
}

function stale(subject: string, { targets }: Plan): Finding {
  const because = 'cannot be judged while the state of the house is not known';
  return { ...plainFinding({ effect: 'undecided', risk: 'unknown', because }, [subject]), targets };
}

function* findingsOf(house: House, intent: Intent, plan: Plan): Task<Finding[]> {
  if (intent.kind === 'edit') return yield* judgingEdit(house, intent, weighing);
  const analysis = yield* analysing(house);
  if (intent.kind === 'call' || intent.kind === 'event') {
    return (yield* following(analysis, () => effectsOfIntent(analysis, intent, plan))).findings.ranked();
  }
  const { kind, config, replaces } = intent;
  const earlier = replaces && house.facts.definitions.routines.get(replaces);
  const own = yield* judgingWritten(analysis, { kind, config, earlier });
  return replaces ? [...own, ...(yield* judgingReplacement(analysis, kind, replaces))] : own;
}

function* weighing(house: House, intent: Intent): Task<readonly Finding[]> {
  const verdict = yield* judging(house, intent);
  return verdict.allowed ? [] : verdict.findings;
}

const BY_THE_CALLER = { depth: 0, isCallers: true };

function effectsOfIntent({ graph }: Analysis, intent: Intent, { send }: Plan): readonly Effect[] {
  const deed: Deed | null =
    intent.kind === 'event'
      ? { kind: 'event', type: intent.type, data: constant(intent.data), written: intent.data }
      : send && {
          kind: 'call',
          name: constant(`${send.domain}.${send.service}`),
          data: constant(send.data),
          written: send.data,
        };
  return deed ? effectsOf(graph.site, BY_THE_CALLER, deed) : [];
}

function hold(house: House | undefined, intent: Intent, plan: Plan, findings: readonly [Finding, ...Finding[]]): Hold {
  const [{ risk, path }] = findings;
  return {
    allowed: false,
    risk,
    targets: [...new Set(findings.flatMap((finding) => finding.targets))],
    path: path.join(' > '),
    findings,
    plan,
    // Definitions can be large, and most verdicts are never confirmed.
    get basis() {
      const definitions = house && !plan.doubtful ? definitionsBehind(house, intent, plan, findings) : [];
      return JSON.stringify([intent.kind === 'call' ? plan.send : intent, findings, definitions]);
    },
  };
}

/** The definition of each routine that the intent runs, or that is on the way to a finding. */
function definitionsBehind(house: House, intent: Intent, plan: Plan, findings: readonly Finding[]): unknown[] {
  const { routines, scenes } = house.facts.definitions;
  const named = findings.flatMap(({ path, routine = '' }) => [...path, routine]);
  return [...new Set([...(preview(house, intent, plan)?.routines ?? []), ...named])].sort().flatMap((id) => {
    const definition = routines.get(id) ?? scenes.get(id) ?? house.registry.optionsOf(id);
    return definition === undefined ? [] : [id, definition];
  });
}
