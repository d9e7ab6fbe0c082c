import type { Fields } from '@three-ws/gate';
import type { HouseView } from '../house/view';
import { branchesOf, decidingTest, findingAt, missedBranch, stepsRun } from './branches';
import type { Entry } from './entry';
import type { Period } from './period';
import type { Presenter } from './presenter';
import { ifKept, listRuns, type Run, routineKey, type Trace, traceOf } from './traces';

/** As many as Home Assistant keeps by default. */
const MAX_RUNS = 5;
const MAX_LENGTH = 6000;

const OUTCOMES: Readonly<Record<string, string>> = {
  finished: 'ran to the end',
  failed_conditions: 'did not run: a condition was false',
  failed_single: 'did not run: it was already running',
  failed_max_runs: 'did not run: too many runs at once',
  disallowed_recursion_detected: 'did not run: it called itself',
  aborted: 'stopped early',
  cancelled: 'was stopped',
  error: 'failed',
};
export const NO_BRANCH = {
  idle: 'did nothing: no branch matched',
  partly: 'finished, but no branch of a choose matched',
};

/** Home Assistant says "finished" also after a `stop` step, and when a condition cut a branch short. */
function howItFinished(trace: Trace): Fields {
  const steps = stepsRun(trace);
  const stop = steps.findLast(({ result }) => 'stop' in result);
  if (stop) return { outcome: 'stopped itself', stopped_at: findingAt(trace, stop.path) };
  const cut = steps.findLast(({ result }) => result.result === false);
  if (cut)
    return { outcome: 'finished, but a condition cut a branch short', stopped_at: decidingTest(trace, cut.path) };
  const missed = missedBranch(trace);
  return { outcome: missed ? NO_BRANCH[missed] : OUTCOMES.finished };
}

function ending(run: Run, trace: Trace | undefined): Fields {
  const execution = run.script_execution ?? 'is still running';
  if (trace && execution === 'finished') return howItFinished(trace);
  return {
    outcome: run.not_triggered ? 'did not run: the trigger did not fire' : (OUTCOMES[execution] ?? execution),
    stopped_at: trace && run.last_step ? findingAt(trace, run.last_step) : undefined,
  };
}

/** Why a run began, which way it went and why it stopped. Not yet redacted. */
async function describeRun(view: HouseView, listed: Run): Promise<Fields> {
  const trace = await ifKept(traceOf(view, listed));
  const run = trace ?? listed;
  const branches = trace ? branchesOf(trace) : [];
  return {
    at: run.timestamp.start,
    trigger: run.trigger,
    error: run.error,
    ...ending(run, trace),
    branches: branches.length > 0 ? branches : undefined,
  };
}

/** Why a script or automation last ran, or did not. Not yet redacted. */
export async function lastRun(view: HouseView, { id, domain }: Entry): Promise<Fields | string> {
  const key = routineKey(view, id);
  if (!key) return 'Not recorded: Home Assistant traces only automations that have an id.';
  const [run] = await listRuns(view, key);
  if (run) return describeRun(view, run);
  return domain === 'script' ? 'None on record.' : 'None on record: no trigger has fired.';
}

/** The latest runs of a script or automation in a period, newest first. Undefined for anything else. */
export async function runsIn(show: Presenter, { id, domain }: Entry, { start, end }: Period): Promise<unknown> {
  const { view } = show;
  if (domain !== 'script' && domain !== 'automation') return undefined;
  if (!view.isAdmin) return "Only an administrator's token can read them.";
  const key = routineKey(view, id);
  if (!key) return 'Not recorded: Home Assistant traces only automations that have an id.';
  const isAsked = ({ timestamp }: Run) => Date.parse(timestamp.start) >= start && Date.parse(timestamp.start) <= end;
  const latest = (await listRuns(view, key)).filter((run) => isAsked(run) && !run.not_triggered).slice(0, MAX_RUNS);
  const runs = await Promise.all(latest.map((run) => describeRun(view, run)));
  // Redacted as one, so that a code in the definition is also taken out of an error that quotes it.
  return show.parts({ definition: view.definitions.routines.get(id), runs }, MAX_LENGTH).runs;
}
