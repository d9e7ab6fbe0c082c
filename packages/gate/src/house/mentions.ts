import { Multimap } from '../multimap';
import { kept, textsIn } from '../values';
import { listedEntities, membersOf } from './groups';
import type { House } from './house';

const ID = /\b[a-z_]+\.\w+|\b[0-9a-f]{32}\b/g;

/** Whatever is spelt like an entity id or a registry id, anywhere in a piece of JSON. */
export function idsIn(json: unknown): string[] {
  return textsIn(json).flatMap((text) => text.toLowerCase().replaceAll('states.', ' ').match(ID) ?? []);
}

const indexes = new WeakMap<House, Multimap<string>>();

/** The scripts, automations, scenes and groups that name an entity. It is for people: no verdict rests on it. */
export function usedBy(house: House, entityId: string): string[] {
  return kept(indexes, house, () => indexMentions(house))
    .get(entityId)
    .filter((id) => id !== entityId);
}

function indexMentions(house: House): Multimap<string> {
  const { registry, facts } = house;
  const index = new Multimap<string>();
  const add = (user: string, named: readonly string[]) => {
    for (const id of new Set(named.map((text) => registry.scriptBehind(registry.entityId(text))))) index.add(id, user);
  };
  for (const id of ['automation', 'script'].flatMap((domain) => registry.inDomain(domain))) {
    add(id, idsIn(facts.definitions.routines.get(id)));
  }
  for (const id of registry.inDomain('scene')) add(id, listedEntities(house.attributes(id)));
  for (const id of facts.states.keys()) add(id, membersOf(house, id));
  return index;
}
