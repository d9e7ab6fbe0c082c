import type { Fields } from '../facts';
import { domainOf, isText, listOf, words } from '../values';
import type { House } from './house';

/** These list other entities too, but never pass a call on to them. */
const NOT_GROUPS = words('scene sensor binary_sensor');

const NO_MEMBERS: readonly string[] = [];

export const listedEntities = (attributes: Fields): string[] =>
  [...listOf(attributes.entity_id), ...listOf(attributes.group_entities)].filter(isText);

/** The direct members of any kind of group. */
export function membersOf(house: House, entityId: string): readonly string[] {
  const attributes = house.attributes(entityId);
  const isGroup = ('entity_id' in attributes || 'group_entities' in attributes) && !NOT_GROUPS.has(domainOf(entityId));
  return isGroup ? [...new Set(listedEntities(attributes))] : NO_MEMBERS;
}

export const isGroupHelper = (house: House, entityId: string): boolean =>
  house.registry.source(entityId) === 'group' && membersOf(house, entityId).length > 0;

/** The entities themselves, then their members at every depth. */
export function withMembers(house: House, entityIds: Iterable<string>): Set<string> {
  const found = new Set(entityIds);
  for (const id of found) {
    for (const member of membersOf(house, id)) found.add(member);
  }
  return found;
}

/** Replaces each group that `opens` picks by its members, at every depth. */
export function expandGroups(house: House, entityIds: Iterable<string>, opens: (id: string) => boolean): string[] {
  const seen = new Set(entityIds);
  const kept: string[] = [];
  for (const id of seen) {
    const members = membersOf(house, id);
    if (members.length > 0 && opens(id)) for (const member of members) seen.add(member);
    else kept.push(id);
  }
  return kept;
}
