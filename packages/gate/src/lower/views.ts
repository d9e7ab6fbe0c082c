import type { Value } from '../jinja';
import { kept } from '../values';
import type { Change, Shift, Site, Stimulus, View } from './model';
import { type Moment, momentOf, type Reads, TRIGGER } from './reads';

const stateIf = (change: Change | undefined, entityId: string) =>
  change?.entityId === entityId ? change.state : undefined;

/** Supposes nothing. */
export const plainView = (site: Site): View => ({ site, keys: [], stateOf: () => undefined, memo: new Map() });

/** Supposes these states at every moment. */
export function viewWith(site: Site, keys: readonly string[], states: ReadonlyMap<string, Value>): View {
  return { site, keys, stateOf: (entityId) => states.get(entityId), memo: new Map() };
}

/** How a run sees the stimulus that started it: the new state stands until the run pauses. */
export function startedView(site: Site, { keys, change }: Stimulus, trigger?: Value): View {
  // Locking or closing always runs, and could come between the trigger and the condition.
  const stands = !/^(?:lock|cover|valve|alarm_control_panel)\./.test(change?.entityId ?? '');
  return {
    site,
    keys: trigger === undefined ? keys : [TRIGGER, ...keys],
    stateOf: (entityId, moment) => (stands && moment.isEarly ? stateIf(change, entityId) : undefined),
    trigger,
    memo: new Map(),
  };
}

/** `before` is the state that the entity leaves, if that is known. */
export function shiftOf(site: Site, stimulus: Stimulus, before?: string): Shift {
  const { keys, change } = stimulus;
  const pairs = new Map<Moment | null, ReturnType<Shift['around']>>();
  const view = (at: Moment | null, isAfter: boolean): View => ({
    site,
    keys,
    stateOf: (entityId, moment) =>
      moment === at && change?.entityId === entityId ? (isAfter ? change.state : before) : undefined,
    reached: at ? { stimulus, at, isAfter } : undefined,
    memo: new Map(),
  });
  const around = (reads: Reads) => {
    const at = momentOf(reads, keys);
    return kept(pairs, at, () => ({ before: view(at, false), after: view(at, true) }));
  };
  return { stimulus, site, around };
}
