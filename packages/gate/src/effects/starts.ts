import type { House } from '../house/house';
import type { FiredEvent, Trigger } from '../routines/trigger';
import type { Change } from '../templates/view';
import { ANYTHING, fieldsOf, oneOf, partly } from '../values';

/** What reaches a routine from outside. */
export type Stimulus =
  { readonly change: Change; readonly event?: undefined } | { readonly change?: undefined; readonly event: FiredEvent };

/** Past this many triggers, a routine is followed once for all of them. */
const SEPARATE_STARTS = 8;

function variablesOf(triggers: readonly Trigger[], trigger: unknown): unknown {
  const names = triggers.flatMap(({ variables }) => Object.keys(variables));
  return { ...Object.fromEntries(names.map((name) => [name, ANYTHING])), trigger };
}

/** The variables of an automation that this stimulus has started. */
export function startedBy(trigger: Trigger, { change, event }: Stimulus): unknown {
  const cause = event
    ? { event: partly({ event_type: event.type, data: event.data }) }
    : trigger.kind === 'state' && { entity_id: change.entityId, to_state: stateObject(change) };
  return variablesOf([trigger], partly({ id: trigger.id, ...fieldsOf(cause) }));
}

function stateObject({ entityId, state }: Change): unknown {
  return partly({ entity_id: entityId, state: state === undefined || !Number.isNaN(Number(state)) ? ANYTHING : state });
}

function outline(house: House, { id, entities }: Trigger): unknown {
  if (entities.length === 0) return partly({ id });
  const entity_id = oneOf(entities.map((named) => house.registry.entityId(named)));
  return partly({ id, entity_id, to_state: partly({ entity_id }) });
}

/** The variables of a routine that any of these triggers may have started. With none, nothing is known of its start. */
export function startedSomehow(house: House, triggers: readonly Trigger[]): unknown {
  const trigger = triggers.length > 0 ? oneOf(triggers.map((each) => outline(house, each))) : ANYTHING;
  return variablesOf(triggers, trigger);
}

/** As `startedSomehow`, trigger by trigger, so that a branch for one trigger is not taken for another. */
export function eachStart(house: House, triggers: readonly Trigger[]): unknown[] {
  const together = triggers.length === 0 || triggers.length > SEPARATE_STARTS;
  return together ? [startedSomehow(house, triggers)] : triggers.map((trigger) => startedSomehow(house, [trigger]));
}
