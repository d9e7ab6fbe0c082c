import type { Fields } from '@three-ws/gate';
import type { HouseView } from '../house/view';
import { isFields } from '../json';
import { type Entry, fieldsOf, textOf } from './entry';
import { latestRun, type Run, routineKey, traceOf } from './traces';

const OUTCOMES: Readonly<Record<string, string>> = {
  finished: 'ran to the end',
  failed_conditions: 'did not run: a condition was false',
  failed_single: 'did not run: it was already running',
  failed_max_runs: 'did not run: too many runs at once',
  aborted: 'stopped early',
  cancelled: 'was stopped',
  error: 'failed',
};

/** The innermost step, trigger or condition on a path such as `action/0/if/condition/1/entity_id/0`. */
function stepAt(config: unknown, path: string): unknown {
  let node = config;
  let step: unknown;
  for (const part of path.split('/')) {
    if (/^\d+$/.test(part)) {
      node = [node].flat()[Number(part)];
      if (isFields(node) || textOf(node)?.includes('{')) step = node;
    } else if (!(part === 'condition' && Array.isArray(node))) {
      // Paths say "action" where a definition may say "actions".
      node = fieldsOf(node)[`${part}s`] ?? fieldsOf(node)[part];
    }
  }
  return step;
}

/** Where a run ended, and what it found there. */
async function ending(view: HouseView, run: Run): Promise<Fields | undefined> {
  const { last_step } = run;
  if (!last_step) return undefined;
  const { config, trace } = await traceOf(view, run);
  const step = stepAt(config, last_step);
  const { state, reason } = trace[last_step]?.at(-1)?.result ?? {};
  // One object, so that redaction sees which entity the state belongs to.
  return { ...(isFields(step) ? step : { step: step ?? last_step }), actual_state: state, reason };
}

/** Why a script or automation last ran, or did not. Not yet redacted. */
export async function lastRun(view: HouseView, { id, domain }: Entry): Promise<Fields | string> {
  const key = routineKey(view, id);
  if (!key) return 'Not recorded: Home Assistant traces only automations that have an id.';
  const run = await latestRun(view, key);
  if (!run) return domain === 'script' ? 'None on record.' : 'None on record: no trigger has fired.';
  const execution = run.script_execution ?? 'is still running';
  return {
    at: run.timestamp.start,
    trigger: run.trigger,
    outcome: run.not_triggered ? 'did not run: the trigger did not fire' : (OUTCOMES[execution] ?? execution),
    error: run.error,
    stopped_at: execution === 'finished' ? undefined : await ending(view, run),
  };
}
