import { domainOf, resolveTargets, type ServiceCall } from '@three-ws/gate';
import { HomeBridgeError } from '../errors';
import type { HouseView } from '../house/view';
import { fieldsOf } from '../reads/entry';
import { latestRun, routineKey, type Trace, type TracedStep, traceOf } from '../reads/traces';
import { withoutSecretsOf } from './call-errors';
import type { Assessment } from './outcomes';
import { outcomeFor } from './report';
import type { TargetOutcome } from './results';

/** How many runs are read for one target: its own, and those that it started. */
const MAX_RUNS = 20;

const stepsOf = ({ trace }: Trace): TracedStep[] => Object.values(trace).flat();

/** A scene "succeeds" though a member is dead. */
export function deadMembers({ states }: HouseView, scene: string): string[] {
  const members = [states.get(scene)?.attributes.entity_id ?? []].flat().map(String);
  return members.filter((id) => states.get(id)?.state === 'unavailable');
}

/**
 * The outcome of a script or automation that was started, then that of each dead entity which it called on. Its state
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
  const told = (text: string) => withoutSecretsOf([call.data, traces], text);
  const ending = endingOf(own, traces, told) ?? seen;
  const dead = new Set(traces.flatMap(stepsOf).flatMap((step) => deadTargets(view, step)));
  return [
    outcomeFor(view, seen.entity_id, ending.outcome === 'done' && seen.outcome === 'moving' ? seen : ending),
    ...[...dead].map((id) => outcomeFor(view, id, { outcome: 'failed', reason: 'unavailable' })),
  ];
}

/** The trace of the run that has one of these contexts, then those of the routines that it called. */
async function tracesOf(view: HouseView, entityId: string, contexts: readonly string[]): Promise<Trace[]> {
  const key = view.isAdmin && !view.stale && routineKey(view, entityId);
  const run = key && (await ifKept(latestRun(view, key)));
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

/** Only the last few traces are kept, and the write has run whether or not they can be read. */
function ifKept<Result>(asking: Promise<Result>): Promise<Result | undefined> {
  return asking.catch((error: unknown) => {
    if (error instanceof HomeBridgeError) return undefined;
    throw error;
  });
}

function endingOf(own: Trace, traces: readonly Trace[], told: (text: string) => string): Assessment | undefined {
  const errorIn = (trace: Trace) => trace.error ?? stepsOf(trace).findLast(({ error }) => error)?.error;
  const gaveUp = (trace: Trace) => /^(?:error|aborted)$/.test(String(trace.script_execution)) && errorIn(trace);
  const fatal = gaveUp(own);
  if (fatal) return { outcome: 'failed', reason: told(fatal) };
  const failedCall = traces.flatMap(stepsOf).find(({ result, error }) => result?.params && error);
  const passed = failedCall?.error ?? traces.map(gaveUp).find(Boolean);
  if (passed) return { outcome: 'failed', reason: told(`it went on after a step failed: ${passed}`) };
  if (own.script_execution !== 'aborted') return undefined;
  return { outcome: 'done', reason: 'it stopped early, at a condition that was false' };
}

function deadTargets(view: HouseView, { result }: TracedStep): string[] {
  const { domain, service_data, target } = fieldsOf(result?.params);
  const reached = resolveTargets(view.house, { ...fieldsOf(service_data), ...fieldsOf(target) });
  return reached
    .filter((id) => domain === 'homeassistant' || domainOf(id) === domain)
    .flatMap((id) => {
      if (view.states.get(id)?.state === 'unavailable') return id;
      return id.startsWith('scene.') ? deadMembers(view, id) : [];
    });
}
