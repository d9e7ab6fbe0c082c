import type { EntityState } from '../facts';
import { isGroupHelper } from '../house/groups';
import type { House } from '../house/house';
import { domainOf, isText, words } from '../values';
import { namesADoor } from './door-names';

/** What an entity protects the house as. A `door` is a cover that people can get in through. */
export type Guard = 'lock' | 'door' | 'valve' | 'alarm' | 'camera';

const GUARDS = new Map<string, Guard>([
  ['lock', 'lock'],
  ['valve', 'valve'],
  ['alarm_control_panel', 'alarm'],
  ['camera', 'camera'],
]);
const DOOR_CLASSES = words('door gate garage window');

/** Names only raise the guard, so a rename never hides what an entity was first called. */
export function namesOf(house: House, entityId: string): string[] {
  const entry = house.registry.entry(entityId);
  const objectId = entityId.slice(entityId.indexOf('.') + 1);
  return [house.attributes(entityId).friendly_name, objectId, entry?.name, entry?.original_name].filter(isText);
}

/** A group helper is no guard itself: its members are. */
export function guardOf(house: House, entityId: string): Guard | undefined {
  const domain = domainOf(entityId);
  if (domain !== 'cover' && !GUARDS.has(domain)) return undefined;
  if (isGroupHelper(house, entityId)) return undefined;
  return GUARDS.get(domain) ?? (isDoor(house, entityId) ? 'door' : undefined);
}

function isDoor(house: House, entityId: string): boolean {
  if (house.facts.guarded.has(entityId)) return true;
  const deviceClass = house.attributes(entityId).device_class;
  if (isText(deviceClass)) return DOOR_CLASSES.has(deviceClass);
  return namesOf(house, entityId).some((name) => namesADoor(name, true));
}

/** Whether this is a door whose state is sensed. An assumed state proves nothing. */
export function reportsRealState(house: House, entityId: string): boolean {
  return !house.attributes(entityId).assumed_state && guardOf(house, entityId) === 'door';
}

/** On a one-button opener, "close" opens a door that is shut. */
export function isSurelyShut(house: House, entityId: string): boolean {
  const closed = house.facts.states.get(entityId)?.state === 'closed';
  return closed && !house.attributes(entityId).current_tilt_position && reportsRealState(house, entityId);
}

const OPEN_STATES = words('unlocked unlocking open opening disarmed disarming');
const UNSEEN_STATES = words('unavailable unknown');

/** Whether a change of state is an opening that the owner has not allowed. */
export function isOpening(house: House, entityId: string, before?: EntityState, after?: EntityState): boolean {
  if (!before || !after || OPEN_STATES.has(before.state) || UNSEEN_STATES.has(before.state)) return false;
  // A door on its way down may report "open" once more before it is shut.
  if (before.state === 'closing' && after.state === 'open') return false;
  return OPEN_STATES.has(after.state) && guardOf(house, entityId) !== undefined && !house.facts.allowed.has(entityId);
}
