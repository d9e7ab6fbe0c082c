import { guardOf } from '../devices/guards';
import type { House } from '../house/house';
import { Multimap } from '../multimap';
import { domainOf, isText, listOf } from '../values';
import { HELPERS } from './openings';
import type { Trail } from './trail';
import type { Walk } from './walk';

/** The key of the automations of which not even a search shows anything. */
const ANY_CONTROL = '*';
/** Marks the keys of an automation that can be seen to name a guard, which makes even an appliance suspect. */
const BESIDE_A_GUARD = '!';

/**
 * Reports an automation or running script that cannot be read and might be listening. `entityId` is what changed, or
 * undefined for an event. Only an administrator's token can read definitions.
 */
export function findUnreadListeners(walk: Walk, trail: Trail, entityId: string | undefined): void {
  const { house } = walk;
  if (trail.vouched || house.routines.unread.length === 0) return;
  const listener = suspects(house, entityId, trail.lenient).find((id) => {
    const state = house.facts.states.get(id)?.state;
    return id !== entityId && (state === 'on' || (state === 'off' && id.startsWith('automation.') && walk.isOn(id)));
  });
  if (!listener) return;
  const reason = `may set off ${listener}, which cannot be read`;
  walk.cannotRead({ ...trail, lenient: false }, listener, reason, entityId ?? trail.routine);
}

/** A template written in YAML can listen for any event, so only the owner's routines choose which to fire. */
export function findUnreadTemplate(walk: Walk, trail: Trail, effect: string): void {
  const { house } = walk;
  if (trail.routine && !trail.wary) return;
  const isHidden = (id: string) => house.registry.source(id) === 'template' && !house.links.actions.has(id);
  if (![...house.facts.states.keys()].some(isHidden)) return;
  walk.cannotRead(trail, effect, 'fires an event that a template written in YAML may be listening for');
}

function suspects(house: House, entityId: string | undefined, lenient: boolean): readonly string[] {
  house.memo.unreadByMention ??= indexMentions(house);
  const index = house.memo.unreadByMention;
  // Home Assistant's search misses templates and events, and helpers exist to be read by them.
  if (!entityId || HELPERS.has(domainOf(entityId))) return lenient ? index.get(BESIDE_A_GUARD) : house.routines.unread;
  const keys = [entityId, ...house.registry.placesOf(entityId)];
  return index.any(lenient ? keys.map((key) => BESIDE_A_GUARD + key) : [...keys, ANY_CONTROL]);
}

function indexMentions(house: House): Multimap<string> {
  const index = new Multimap<string>();
  const isShut = (id: string) => (guardOf(house, id) ?? 'camera') !== 'camera' && !house.facts.allowed.has(id);
  for (const listener of house.routines.unread) {
    const related = house.facts.definitions.mentions.get(listener);
    if (!related && !listener.startsWith('script.')) index.add(ANY_CONTROL, listener);
    const listed = (kind: string) => listOf(related?.[kind]).filter(isText);
    const entities = ['entity', 'group', 'scene', 'script'].flatMap(listed);
    // The search also lists where each of those entities is. Any other place was named by the automation itself.
    const explained = new Set(entities.flatMap((id) => house.registry.placesOf(id)));
    const places = ['area', 'floor', 'device', 'label'].flatMap((kind) => listed(kind).map((id) => `${kind}:${id}`));
    const keys = [...entities, ...places.filter((place) => !explained.has(place))];
    const marked = entities.some(isShut) ? ['', ...keys].map((key) => BESIDE_A_GUARD + key) : [];
    for (const key of [...keys, ...marked]) index.add(key, listener);
  }
  return index;
}
