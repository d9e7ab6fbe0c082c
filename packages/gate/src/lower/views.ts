import type { Value } from '../jinja';
import { kept } from '../values';
import type { Change, Shift, Site, Stimulus, View } from './model';
import { type Moment, momentOf, type Reads, TRIGGER } from './reads';

const NO_STATES: ReadonlyMap<string, string> = new Map();

const stateIn = (change: Change | undefined, state: string | undefined) =>
  change && state !== undefined ? new Map([[change.entityId, state]]) : NO_STATES;

/** Supposes these states at every moment. */
export function viewWith(site: Site, keys: readonly string[], states = NO_STATES): View {
  return { site, keys, statesAt: () => states, memo: new Map() };
}

/** Supposes nothing. */
export const plainView = (site: Site): View => viewWith(site, []);

/** How a run sees the stimulus that started it: the new state stands until the run pauses. */
export function startedView(site: Site, { keys, change }: Stimulus, trigger?: Value): View {
  // Locking or closing always runs, and could come between the trigger and the condition.
  const stands = !/^(?:lock|cover|valve|alarm_control_panel)\./.test(change?.entityId ?? '');
  const states = stateIn(change, stands ? change?.state : undefined);
  return {
    site,
    keys: trigger === undefined ? keys : [TRIGGER, ...keys],
    statesAt: (moment) => (moment.isEarly ? states : NO_STATES),
    trigger,
    memo: new Map(),
  };
}

/** `before` is the state that the entity leaves, if that is known. */
export function shiftOf(site: Site, stimulus: Stimulus, before?: string): Shift {
  const { keys, change } = stimulus;
  const pairs = new Map<Moment | null, ReturnType<Shift['around']>>();
  const [left, taken] = [stateIn(change, before), stateIn(change, change?.state)];
  const view = (at: Moment | null, isAfter: boolean): View => ({
    site,
    keys,
    statesAt: (moment) => (moment !== at ? NO_STATES : isAfter ? taken : left),
    reached: at ? { stimulus, at, isAfter } : undefined,
    memo: new Map(),
  });
  const around = (reads: Reads) => {
    const at = momentOf(reads, keys);
    return kept(pairs, at, () => ({ before: view(at, false), after: view(at, true) }));
  };
  return { stimulus, site, around };
}
