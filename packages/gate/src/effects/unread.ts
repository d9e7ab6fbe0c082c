import type { House } from '../house/house';
import { domainOf, isText, listOf } from '../values';
import { HELPERS } from './openings';
import type { Trail } from './trail';
import type { Walk } from './walk';

/**
 * Reports an automation or running script that cannot be read and might be listening. `entityId` is what changed, or
 * undefined for an event. Only an administrator's token can read definitions.
 */
export function findUnreadListeners(walk: Walk, trail: Trail, entityId: string | undefined): void {
  if (trail.lenient || trail.vouched) return;
  const { house } = walk;
  const listener = house.routines.unread.find((id) => {
    const state = house.facts.states.get(id)?.state;
    const listening = state === 'on' || (state === 'off' && id.startsWith('automation.') && walk.isOn(id));
    return listening && id !== entityId && mayListen(house, id, entityId);
  });
  if (!listener) return;
  const reason = `may set off ${listener}, which cannot be read`;
  walk.cannotRead(trail, listener, reason, entityId ?? trail.routine);
}

function mayListen(house: House, listener: string, entityId: string | undefined): boolean {
  // Home Assistant's search misses templates and events, and helpers exist to be read by them.
  if (!entityId || HELPERS.has(domainOf(entityId))) return true;
  const related = house.facts.definitions.mentions.get(listener);
  if (!related) return !listener.startsWith('script.');
  const listed = (kind: string) => listOf(related[kind]).filter(isText);
  const entities = [...listed('entity'), ...listed('group'), ...listed('scene'), ...listed('script')];
  if (entities.includes(entityId)) return true;
  // The search also lists where each of those entities is. Any other place was named by the automation itself.
  const explained = new Set(entities.flatMap((id) => house.registry.placesOf(id)));
  return house.registry.placesOf(entityId).some((place) => {
    const [kind = '', id = ''] = place.split(':');
    return !explained.has(place) && listed(kind).includes(id);
  });
}
