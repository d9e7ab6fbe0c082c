import { guardOf } from '../house/guards';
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
  const { house } = walk;
  if (trail.vouched || house.routines.unread.length === 0) return;
  const listener = house.routines.unread.find((id) => {
    const state = house.facts.states.get(id)?.state;
    const listening = state === 'on' || (state === 'off' && id.startsWith('automation.') && walk.isOn(id));
    return listening && id !== entityId && (trail.lenient ? mayOpenFor : mayListen)(house, id, entityId);
  });
  if (!listener) return;
  const reason = `may set off ${listener}, which cannot be read`;
  walk.cannotRead({ ...trail, lenient: false }, listener, reason, entityId ?? trail.routine);
}

const relatedTo = (house: House, listener: string, kind: string) =>
  listOf(house.facts.definitions.mentions.get(listener)?.[kind]).filter(isText);

/** An appliance is only suspected when the automation can be seen to name both it and a guard. */
function mayOpenFor(house: House, listener: string, entityId: string | undefined): boolean {
  const isShut = (id: string) => (guardOf(house, id) ?? 'camera') !== 'camera' && !house.facts.allowed.has(id);
  return relatedTo(house, listener, 'entity').some(isShut) && mayListen(house, listener, entityId);
}

function mayListen(house: House, listener: string, entityId: string | undefined): boolean {
  // Home Assistant's search misses templates and events, and helpers exist to be read by them.
  if (!entityId || HELPERS.has(domainOf(entityId))) return true;
  if (!house.facts.definitions.mentions.has(listener)) return !listener.startsWith('script.');
  const listed = (kind: string) => relatedTo(house, listener, kind);
  const entities = [...listed('entity'), ...listed('group'), ...listed('scene'), ...listed('script')];
  if (entities.includes(entityId)) return true;
  // The search also lists where each of those entities is. Any other place was named by the automation itself.
  const explained = new Set(entities.flatMap((id) => house.registry.placesOf(id)));
  return house.registry.placesOf(entityId).some((place) => {
    const [kind = '', id = ''] = place.split(':');
    return !explained.has(place) && listed(kind).includes(id);
  });
}
