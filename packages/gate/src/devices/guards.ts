import type { EntityState } from '../facts';
import { isGroupHelper, withMembers } from '../house/groups';
import type { House } from '../house/house';
import { domainOf, isText, kept, words } from '../values';
import { namesADoor, namesAGarageOrGate, namesAGlazedDoor, namesAShade, namesAWindow } from './door-names';
import { labelsOf } from './labels';

/** What an entity protects the house as. A `door` is a cover that people can get in through. */
export type Guard = 'lock' | 'door' | 'valve' | 'alarm' | 'camera';

const GUARDS = new Map<string, Guard>([
  ['lock', 'lock'],
  ['valve', 'valve'],
  ['alarm_control_panel', 'alarm'],
  ['camera', 'camera'],
]);
export const DOOR_CLASSES = words('door gate garage window');
export const DOOR_SENSORS = words('door garage_door gate opening');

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
  if (house.facts.guarded.has(entityId)) return GUARDS.get(domain) ?? 'door';
  const labels = labelsOf(house, entityId);
  if (labels.includes('no way in')) return undefined;
  return (
    GUARDS.get(domain) ?? (isDoor(house, entityId, labels) || motorsOfDoors(house).has(entityId) ? 'door' : undefined)
  );
}

const motors = new WeakMap<House, ReadonlySet<string>>();

/** The members of the cover groups that their owner shows as a door, such as the two leaves of a gate. */
function motorsOfDoors(house: House): ReadonlySet<string> {
  const isShownAsDoor = (id: string) =>
    isGroupHelper(house, id) && DOOR_CLASSES.has(String(house.attributes(id).device_class));
  return kept(motors, house, () => withMembers(house, house.registry.inDomain('cover').filter(isShownAsDoor)));
}

function isDoor(house: House, entityId: string, labels: readonly string[]): boolean {
  const deviceClass = house.attributes(entityId).device_class;
  if (deviceClass === 'damper') return false;
  const isNamed = (says: (name: string) => boolean) => namesOf(house, entityId).some(says);
  if (!isText(deviceClass)) return isNamed((name) => namesADoor(name, true));
  // Its integration calls every motor a window, so "Bedroom Blind" is believed unless another of its names differs.
  if (labels.includes('window or blind')) {
    return !isNamed(namesAShade) || isNamed((name) => namesADoor(name, true) || namesAWindow(name));
  }
  if (DOOR_CLASSES.has(deviceClass) || isNamed(namesAGarageOrGate)) return true;
  // A shutter called "Patio Door" hangs in front of one.
  return labels.includes('motor') && isNamed((name) => namesADoor(name)) && !isNamed(namesAGlazedDoor);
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
