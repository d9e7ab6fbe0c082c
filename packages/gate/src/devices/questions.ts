import { membersOf } from '../house/groups';
import type { House } from '../house/house';
import { namesADoor, namesAShade, namesAWindow } from './door-names';
import { DOOR_CLASSES, guardOf, namesOf } from './guards';
import { labelsOf } from './labels';

export interface DeviceQuestion {
  readonly ask: string;
  readonly holds: string[];
  /** What to allow if the answer is no. */
  readonly allow: string[];
  /** What to guard if the answer is yes. */
  readonly guard?: string[];
}

/** Whether this cover is taken for a blind on no better grounds than that nothing says otherwise, or than its name. */
export function isTakenForABlind(house: House, entityId: string): boolean {
  const labels = labelsOf(house, entityId);
  const isKnown = guardOf(house, entityId) || membersOf(house, entityId).length > 0 || labels.includes('no way in');
  if (isKnown || house.facts.allowed.has(entityId)) return false;
  if (labels.includes('window or blind')) return true;
  const names = namesOf(house, entityId);
  if (!house.attributes(entityId).device_class) return !names.some(namesAShade);
  return labels.includes('motor') && names.some((name) => namesADoor(name));
}

/** Whether this cover is guarded as a door, although its class or its name says otherwise. */
function isTakenForADoor(house: House, entityId: string): boolean {
  const { allowed, guarded } = house.facts;
  if (!guardOf(house, entityId) || allowed.has(entityId) || guarded.has(entityId)) return false;
  const deviceClass = String(house.attributes(entityId).device_class ?? 'door');
  const names = namesOf(house, entityId);
  if (labelsOf(house, entityId).includes('window or blind')) return !names.some(namesAWindow);
  return !DOOR_CLASSES.has(deviceClass) || names.some(namesAShade);
}

/** What only the owner can know about the house's covers. */
export function deviceQuestions(house: House): readonly DeviceQuestion[] {
  return house.registry.inDomain('cover').flatMap((id): DeviceQuestion[] => {
    const ask = `Can someone get in when ${id} is open?`;
    if (isTakenForADoor(house, id)) {
      return [{ ask: `${ask} It may be only a blind, but is guarded as a door.`, holds: [id], allow: [id] }];
    }
    if (!isTakenForABlind(house, id)) return [];
    return [
      {
        ask: `${ask} It is taken for a blind: it opens freely and is never secured.`,
        holds: [],
        allow: [],
        guard: [id],
      },
    ];
  });
}
