import type { Fields } from '@three-ws/gate';
import { CUT } from '@three-ws/names';
import { isFields } from '../json';
import { fieldsOf, textOf } from './entry';
import type { Trace, TracedStep } from './traces';

/* Which way a run went, read from its trace. Nothing is redacted. */

const MAX_BRANCHES = 8;
const MAX_REASONS = 8;
const STEP = /(?:^|\/)(?:sequence|action|then|else|default)\/\d+$/;
/** Only steps that act on something leave one of these in their result. */
const DEEDS = ['params', 'event', 'scene', 'conversation_response'];

/** The innermost step, trigger or condition on a path such as `action/0/if/condition/1/entity_id/0`. */
function stepAt(config: unknown, path: string): unknown {
  let node = config;
  let step: unknown;
  for (const part of path.replaceAll('/if/condition/', '/if/').split('/')) {
    const fields = fieldsOf(node);
    if (/^\d+$/.test(part)) {
      node = [node].flat()[Number(part)];
      if (isFields(node) || textOf(node)?.includes('{')) step = node;
    } else if (part === 'sequence') {
      // A path has this under `parallel` whether or not the definition does.
      node = fields.sequence ?? node;
    } else if (part === 'conditions') {
      node = fields.conditions ?? fields.and ?? fields.or ?? fields.not ?? fields.condition;
    } else {
      // Paths say "action" where a definition may say "actions".
      node = fields[`${part}s`] ?? fields[part];
    }
  }
  return step;
}

const lastAt = ({ trace }: Trace, path: string): TracedStep | undefined => trace[path]?.at(-1);

/** The steps that ran, in order, each with its last pass. */
export function stepsRun(run: Trace): { path: string; result: Fields }[] {
  const paths = Object.keys(run.trace).filter((path) => STEP.test(path));
  return paths.map((path) => ({ path, result: lastAt(run, path)?.result ?? {} }));
}

/** What stands at a path, and what the run found there. One object, so that redaction sees whose state it is. */
export function findingAt(run: Trace, path: string): Fields {
  const step = stepAt(run.config, path);
  const { state, reason, result } = lastAt(run, path)?.result ?? {};
  // Under a `not`, it is a true condition that decides.
  return { ...(isFields(step) ? step : { step: step ?? path }), actual_state: state, reason, was: result || undefined };
}

/** The last test under a path, which is the one that decided. In a loop, earlier passes may have got further. */
export function decidingTest(run: Trace, path: string): Fields {
  const time = (key: string) => lastAt(run, key)?.timestamp ?? '';
  const tests = Object.keys(run.trace).filter((key) => key.startsWith(`${path}/`) && time(key) >= time(path));
  return findingAt(run, tests.at(-1) ?? path);
}

/** The paths of the options of a `choose`, or of the test of an `if`, that were tried and failed. */
function failedOptions(run: Trace, step: string): string[] {
  const options = Object.keys(run.trace).filter(
    (key) => key.startsWith(step) && /^\/(?:if|choose\/\d+)$/.test(key.slice(step.length)),
  );
  const since = lastAt(run, step)?.timestamp ?? '';
  return options.filter((key) => !lastAt(run, key)?.result?.result && (lastAt(run, key)?.timestamp ?? '') >= since);
}

/** Each `choose` and `if` that the run came to: which branch `ran`, and why the ones before it did not. */
export function branchesOf(run: Trace): Fields[] {
  const forks = stepsRun(run).filter(({ path }) => `${path}/if` in run.trace || `${path}/choose/0` in run.trace);
  const shown = forks.slice(0, MAX_BRANCHES).map(({ path, result: { choice } }): Fields => {
    const option = typeof choice === 'number' ? fieldsOf(stepAt(run.config, `${path}/choose/${choice}`)) : undefined;
    const failed = option ? [] : failedOptions(run, path);
    const reasons: unknown[] = failed.slice(0, MAX_REASONS).map((key) => decidingTest(run, key));
    if (failed.length > MAX_REASONS) reasons.push(`${CUT} ${failed.length - MAX_REASONS} more`);
    return {
      step: textOf(fieldsOf(stepAt(run.config, path)).alias) ?? path,
      ran: option ? `option ${Number(choice) + 1}` : (choice ?? 'none'),
      alias: option?.alias,
      not_met: reasons.length > 0 ? reasons : undefined,
    };
  });
  return forks.length > MAX_BRANCHES ? [...shown, { [CUT]: `${forks.length - MAX_BRANCHES} more` }] : shown;
}

/** Whether a run came to a fork with no branch for it, and whether it did anything at all. */
export function missedBranch(run: Trace): 'idle' | 'partly' | undefined {
  const unmatched = stepsRun(run).filter(
    ({ path }) =>
      failedOptions(run, path).length > 0 && run.trace[path]?.every(({ result }) => result?.choice === undefined),
  );
  if (unmatched.length === 0) return undefined;
  const acted = stepsRun(run).some(
    ({ path, result }) => DEEDS.some((key) => key in result) || 'device_id' in fieldsOf(stepAt(run.config, path)),
  );
  if (!acted) return 'idle';
  // An `if` with no `else` is how a step is made optional.
  return unmatched.some(({ path }) => `${path}/choose/0` in run.trace) ? 'partly' : undefined;
}
