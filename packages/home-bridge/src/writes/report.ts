import { cleanName } from '@three-ws/names';
import type { HouseView, LiveState } from '../house/view';
import { type Assessment, stateIsLastUse } from './outcomes';
import type { CallResult, TargetOutcome } from './results';

const FAILURES_FIRST = ['failed', 'unknown', 'moving', 'done', 'already'];

export function summarise(outcomes: readonly TargetOutcome[]): CallResult {
  const targets = outcomes.toSorted((a, b) => FAILURES_FIRST.indexOf(a.outcome) - FAILURES_FIRST.indexOf(b.outcome));
  return { ok: targets[0]?.outcome !== 'failed', targets };
}

export function outcomeFor(view: HouseView, entityId: string, { outcome, reason }: Assessment): TargetOutcome {
  const live = view.stale || stateIsLastUse(entityId) ? undefined : view.states.get(entityId);
  return { entity_id: entityId, outcome, ...(live && { state: shownState(view, live) }), ...(reason && { reason }) };
}

export function shownState({ secrets }: HouseView, { entity_id, state }: LiveState): string {
  return cleanName(secrets.shown(entity_id, state));
}
