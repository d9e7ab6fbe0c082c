import type { House } from '../house/house';
import { guardOf } from './guards';
import { labelsOf } from './labels';
import { isReversed } from './reversed';

/** Whether "close" could ever open this door: its integration sends one pulse for both, or its owner wired it up. */
export function mayOpenOnClose(house: House, entityId: string): false | 'toggles' | 'home made' {
  if (isReversed(house, entityId)) return 'toggles';
  if (guardOf(house, entityId) !== 'door') return false;
  const labels = labelsOf(house, entityId);
  if (labels.includes('toggles')) return 'toggles';
  // A window's motor has a wire for each direction. It is gates and garages that have one button.
  const hasDirections = house.attributes(entityId).device_class === 'window' || goesToAnyPosition(house, entityId);
  return labels.includes('home made') && !hasDirections && 'home made';
}

const SET_POSITION = 4;

/** With no sensor, one button could not take a door to a position, so a template door that has that action has more. */
function goesToAnyPosition(house: House, entityId: string): boolean {
  const { assumed_state, supported_features } = house.attributes(entityId);
  const hasPosition = (Number(supported_features) & SET_POSITION) !== 0;
  return house.registry.source(entityId) === 'template' && assumed_state === true && hasPosition;
}

/** What "close" does to this door just now. A `shut` door is sent nothing, and a `doubtful` one needs a person. */
export function closeOf(house: House, entityId: string): 'closes' | 'shut' | 'doubtful' {
  if (isReversed(house, entityId)) return 'doubtful';
  if (guardOf(house, entityId) !== 'door') return 'closes';
  const state = house.facts.states.get(entityId)?.state;
  const { assumed_state, current_tilt_position } = house.attributes(entityId);
  if (state === 'closed' && !assumed_state && !current_tilt_position) return 'shut';

  const wiring = mayOpenOnClose(house, entityId);
  // Home Assistant sends nothing to an unavailable entity.
  if (!wiring || state === 'unavailable') return 'closes';
  if (wiring === 'home made')
    return state === 'unknown' || (state === 'closed' && assumed_state) ? 'doubtful' : 'closes';
  // A pulse sends a door that is closing up again.
  const isOpen = state === 'open' || state === 'opening';
  return isOpen && !assumed_state && !isAsleep(house, entityId) ? 'closes' : 'doubtful';
}

/** A sleeping Tesla's trunk reads "open". The car's `state` sensor is on while it is awake. */
function isAsleep(house: House, entityId: string): boolean {
  const showsAwake = (id: string) =>
    house.registry.entry(id)?.translation_key === 'state' && house.facts.states.get(id)?.state === 'on';
  return (
    labelsOf(house, entityId).includes('toggles while asleep') && !house.registry.siblings(entityId).some(showsAwake)
  );
}
