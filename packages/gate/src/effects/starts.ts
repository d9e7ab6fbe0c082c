import type { House } from '../house/house';
import type { FiredEvent, Trigger } from '../routines/trigger';
import { dependsOn, readsOf } from '../templates/logic';
import { type Change, stateText } from '../templates/view';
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
  // Such a trigger can also be fired by the entity that gives its limit.
  const isWatched =
    change && trigger.entities.some((id) => change.keys.includes(id)) && !dependsOn(trigger.armed, change);
  const cause = event
    ? { event: partly({ event_type: event.type, data: event.data }) }
    : isWatched && { entity_id: change.entityId, to_state: stateObject(change) };
  return variablesOf([trigger], partly({ id: trigger.id, ...fieldsOf(cause) }));
}

function stateObject({ entityId, state }: Pick<Change, 'entityId' | 'state'>): unknown {
  const [domain, object_id] = entityId.split('.');
  return partly({ entity_id: entityId, domain, object_id, state: stateText({ entityId, state }) });
}

function outline(house: House, { id, entities }: Trigger): unknown {
  if (entities.length === 0) return partly({ id });
  const ids = entities.map((named) => house.registry.entityId(named));
  const to_state = oneOf(ids.map((entityId) => stateObject({ entityId, state: undefined })));
  return partly({ id, entity_id: oneOf(ids), to_state });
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

/** Whether the trigger watches the changed entity and nothing else. */
export function answersOnly(house: House, trigger: Trigger, change: Change): boolean {
  const watched = [...readsOf(trigger.onChange)];
  return watched.length > 0 && watched.every((key) => house.registry.entityId(key) === change.entityId);
}
