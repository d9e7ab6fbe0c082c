import { domainOf, resolveTargets, type ServiceCall } from '@three-ws/gate';
import type { HouseView } from '../house/view';
import { missedBranch, stepsRun } from '../reads/branches';
import { fieldsOf } from '../reads/entry';
import { NO_BRANCH } from '../reads/runs';
import { ifKept, listRuns, routineKey, type Trace, type TracedStep, traceOf } from '../reads/traces';
import { withoutSecretsOf } from './call-errors';
import { outcomeFor } from './report';
import type { TargetOutcome } from './results';

/** How many runs are read for one target: its own, and those that it started. */
const MAX_RUNS = 20;
const STOPPED_EARLY = { outcome: 'done', reason: 'it stopped early, at a condition that was false' } as const;

const stepsOf = ({ trace }: Trace): TracedStep[] => Object.values(trace).flat();

/** A scene "succeeds" though a member is dead. */
export function deadMembers({ states }: HouseView, scene: string): string[] {
  const members = [states.get(scene)?.attributes.entity_id ?? []].flat().map(String);
  return members.filter((id) => states.get(id)?.state === 'unavailable');
}

/**
 * The outcome of a script or automation that was started, then that of each dead or missing entity which it called on. Its state
 * looks the same whether it ran to the end, gave up or crashed, so only its trace tells.
 */
export async function runOutcomes(
  view: HouseView,
  call: ServiceCall,
  contexts: readonly string[],
  seen: TargetOutcome,
): Promise<TargetOutcome[]> {
  const traces = await tracesOf(view, seen.entity_id, contexts);
  const [own] = traces;
  if (!own) return [seen];
  const error = failureOf(own, traces);
  const reason = error && withoutSecretsOf(view, [call.data, traces], error);
  const steps = traces.flatMap(stepsOf);
  // A scene that a routine made and deleted again was there when it was needed.
  const tidiesUp = steps.some(({ result }) => fieldsOf(result?.params).service === 'delete');
  const dead = new Set(steps.flatMap((step) => deadTargets(view, step)));
  const failedAlongTheWay = [...dead].flatMap((id) => {
    if (view.states.has(id)) return outcomeFor(view, id, { outcome: 'failed', reason: 'unavailable' });
    return tidiesUp ? [] : outcomeFor(view, id, { outcome: 'failed', reason: 'it does not exist' });
  });
  if (reason) return [{ ...seen, outcome: 'failed', reason }, ...failedAlongTheWay];
  if (own.script_execution === 'aborted') return [{ ...seen, ...STOPPED_EARLY }, ...failedAlongTheWay];
  const missed = own.script_execution === 'finished' && missedBranch(own);
  return [missed ? { ...seen, reason: `it ${NO_BRANCH[missed]}` } : seen, ...failedAlongTheWay];
}

/** The trace of the run that has one of these contexts, then those of the routines that it called. */
async function tracesOf(view: HouseView, entityId: string, contexts: readonly string[]): Promise<Trace[]> {
  const key = view.isAdmin && !view.stale && routineKey(view, entityId);
  const run = key && (await ifKept(listRuns(view, key)))?.[0];
  const own = run && (await ifKept(traceOf(view, run)));
  if (!own || !contexts.some((id) => id === own.context.id || id === own.context.parent_id)) return [];
  const traces = [own];
  for (const trace of traces) {
    const called = stepsOf(trace).flatMap(({ result, child_id }) =>
      result?.running_script && child_id ? child_id : [],
    );
    const reading = called.slice(0, MAX_RUNS - traces.length).map((child) => ifKept(traceOf(view, child)));
    traces.push(...(await Promise.all(reading)).filter((child) => child !== undefined));
  }
  return traces;
}

function failureOf(own: Trace, traces: readonly Trace[]): string | undefined {
  const error = traces
    .map(errorIn)
    .find(Boolean)
    ?.replace(/^TimeoutError$/, 'a wait timed out');
  const gaveUp = /^(?:error|aborted)$/.test(String(own.script_execution)) && errorIn(own);
  return error && !gaveUp ? `it went on after a step failed: ${error}` : error;
}

/** A condition that raises an error is only false. */
function errorIn(run: Trace): string | undefined {
  const steps = stepsRun(run).flatMap(({ path }) => run.trace[path] ?? []);
  return run.error ?? steps.findLast((step) => step.error)?.error;
}

function deadTargets(view: HouseView, { result }: TracedStep): string[] {
  if (!result?.params) return [];
  const { domain, service_data, target } = fieldsOf(result.params);
  const reached = resolveTargets(view.house, { ...fieldsOf(service_data), ...fieldsOf(target) });
  return reached
    .filter((id) => domain === 'homeassistant' || domainOf(id) === domain)
    .flatMap((id) => {
      if ((view.states.get(id)?.state ?? 'unavailable') === 'unavailable') return id;
      return id.startsWith('scene.') ? deadMembers(view, id) : [];
    });
}
