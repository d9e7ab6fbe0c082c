import { canVouchForService, isNamedCommand, isVoucher, own } from '@three-ws/gate';
import type { EntityRecord, HouseView } from './view';

/** By entity id: the registry id, or ids, that it has stood for. */
export type RegistryIds = Readonly<Record<string, string | readonly string[]>>;

/** The entities that are marked as ways in. A mark follows its entity to a new id. */
export class GuardList {
  /** The registry ids that each marked id has stood for. */
  #marks = new Map<string, Set<string>>();

  replace(entityIds: Iterable<string>, registryIds: RegistryIds): void {
    const known = (id: string) => new Set([...(this.#marks.get(id) ?? []), ...[own(registryIds, id) ?? []].flat()]);
    this.#marks = new Map([...entityIds].map((id) => [id, known(id)]));
  }

  /** The marked ids, and whatever those entities are called now. */
  resolve(entities: ReadonlyMap<string, EntityRecord>): ReadonlySet<string> {
    const marked = new Set<string>();
    for (const [entityId, registryIds] of this.#marks) {
      const entry = entities.get(entityId);
      if (entry) registryIds.add(entry.id);
      for (const id of registryIds) marked.add(id);
    }
    const current = marked.size === 0 ? [] : [...entities.values()].filter(({ id }) => marked.has(id));
    return new Set([...this.#marks.keys(), ...current.map(({ entity_id }) => entity_id)]);
  }

  /** What the entity that was marked under this id is called now, if that is another id. */
  renamedTo(entityId: string, entities: ReadonlyMap<string, EntityRecord>): string | undefined {
    const registryIds = this.#marks.get(entityId);
    if (!registryIds) return undefined;
    return [...entities.values()].find(({ id, entity_id }) => registryIds.has(id) && entity_id !== entityId)?.entity_id;
  }
}

/** Whether an id on one of the owner's lists stands for anything: an entity, or a command that the owner has named. */
export function isInHouse({ states, entities, services }: HouseView, id: string): boolean {
  const [domain = '', name = ''] = id.split('.');
  const isCommand = isNamedCommand(domain, name) && own(own(services, domain) ?? {}, name) !== undefined;
  return isCommand || states.has(id) || entities.has(id);
}

/** The allowed list may also name what the gate cannot read: a service, an MQTT topic, a macro file or an entity's steps. */
export function canBeAllowed(view: HouseView, entry: string): boolean {
  if (entry.startsWith('steps:')) return isInHouse(view, entry.slice('steps:'.length));
  const [domain = '', name = ''] = entry.split('.');
  const isService = own(own(view.services, domain) ?? {}, name) !== undefined;
  return isVoucher(entry) || isInHouse(view, entry) || (isService && canVouchForService(view.house, domain, name));
}
