import type { Fields } from '@three-ws/gate';
import type { HouseView } from '../house/view';
import { isFields } from '../json';
import { type Entry, fieldsOf, textOf } from './entry';

/** A row of `trace/list`. */
interface Run {
  readonly run_id: string;
  readonly last_step: string | null;
  readonly script_execution: string | null;
  readonly timestamp: { readonly start: string };
  readonly trigger?: string | null;
  readonly error?: string;
  /** A trigger saw a change and did not fire. */
  readonly not_triggered?: boolean;
}

interface Trace {
  readonly config: unknown;
  readonly trace: Readonly<Record<string, readonly { readonly result?: Fields }[]>>;
}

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
async function ending(view: HouseView, key: Fields, { run_id, last_step }: Run): Promise<Fields | undefined> {
  if (!last_step) return undefined;
  const { config, trace } = await view.query<Trace>({ type: 'trace/get', ...key, run_id });
  const step = stepAt(config, last_step);
  const { state, reason } = trace[last_step]?.at(-1)?.result ?? {};
  // One object, so that redaction sees which entity the state belongs to.
  return { ...(isFields(step) ? step : { step: step ?? last_step }), actual_state: state, reason };
}

/** Why a script or automation last ran, or did not. Only an administrator may ask. Not yet redacted. */
export async function lastRun(view: HouseView, { id, domain, live }: Entry): Promise<Fields | string> {
  const itemId = domain === 'script' ? view.entities.get(id)?.unique_id : textOf(live.attributes.id);
  if (!itemId) return 'Not recorded: Home Assistant traces only automations that have an id.';
  const key = { domain, item_id: itemId };
  const runs = await view.query<Run[]>({ type: 'trace/list', ...key });
  const run = runs.sort((a, b) => Date.parse(a.timestamp.start) - Date.parse(b.timestamp.start)).at(-1);
  if (!run) return domain === 'script' ? 'None on record.' : 'None on record: no trigger has fired.';
  const execution = run.script_execution ?? 'is still running';
  return {
    at: run.timestamp.start,
    trigger: run.trigger,
    outcome: run.not_triggered ? 'did not run: the trigger did not fire' : (OUTCOMES[execution] ?? execution),
    error: run.error,
    stopped_at: execution === 'finished' ? undefined : await ending(view, key, run),
  };
}
