import { domainOf, type Fields } from '@three-ws/gate';
import { HomeBridgeError } from '../errors';
import type { HouseView } from '../house/view';
import { textOf } from './entry';

/* Home Assistant's record of each run of a script or automation. Only an administrator may ask. Nothing is redacted. */

interface RoutineKey {
  readonly domain: string;
  readonly item_id: string;
}

export interface RunKey extends RoutineKey {
  readonly run_id: string;
}

/** A row of `trace/list`. */
export interface Run extends RunKey {
  readonly last_step: string | null;
  readonly script_execution: string | null;
  readonly timestamp: { readonly start: string };
  readonly trigger?: string | null;
  readonly error?: string;
  /** A trigger saw a change and did not fire. */
  readonly not_triggered?: boolean;
}

export interface TracedStep {
  readonly timestamp: string;
  readonly result?: Fields;
  readonly error?: string;
  /** The run that this step started. */
  readonly child_id?: RunKey;
}

export interface Trace extends Run {
  readonly config: unknown;
  /** By path, once for each time that the step ran. */
  readonly trace: Readonly<Record<string, readonly TracedStep[]>>;
  readonly context: { readonly id: string; readonly parent_id?: string | null };
}

/** Undefined for an automation with no id, whose runs are not recorded. */
export function routineKey(view: HouseView, entityId: string): RoutineKey | undefined {
  const domain = domainOf(entityId);
  const item_id =
    domain === 'script' ? view.entities.get(entityId)?.unique_id : textOf(view.states.get(entityId)?.attributes.id);
  return item_id ? { domain, item_id } : undefined;
}

/** Newest first. */
export async function listRuns(view: HouseView, key: RoutineKey): Promise<Run[]> {
  const runs = await view.query<Run[]>({ type: 'trace/list', ...key });
  return runs.sort((a, b) => Date.parse(a.timestamp.start) - Date.parse(b.timestamp.start)).reverse();
}

/** Only the last few traces are kept, so one may be gone by the time that it is asked for. */
export function ifKept<Result>(asking: Promise<Result>): Promise<Result | undefined> {
  return asking.catch((error: unknown) => {
    if (error instanceof HomeBridgeError) return undefined;
    throw error;
  });
}

export function traceOf(view: HouseView, { domain, item_id, run_id }: RunKey): Promise<Trace> {
  return view.query<Trace>({ type: 'trace/get', domain, item_id, run_id });
}
