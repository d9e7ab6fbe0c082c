import type { HouseClient } from '../house-client';

export interface RegistryEntry {
  id: string;
  entity_id: string;
  device_id: string | null;
  config_entry_id: string | null;
}

export async function entityRegistry(client: HouseClient): Promise<RegistryEntry[]> {
  return client.send<RegistryEntry[]>({ type: 'config/entity_registry/list' });
}

/** Replaces `$device(x)`, `$uuid(x)` and `$port`, which differ from one house to the next, anywhere in a value. */
export async function fillPlaceholders<T>(client: HouseClient, value: T): Promise<T> {
  const entries = new Map((await entityRegistry(client)).map((entry) => [entry.entity_id, entry]));
  const filled = JSON.stringify(value)
    .replaceAll('$port', new URL(client.baseUrl).port)
    .replace(/\$(device|uuid)\(([\w.]+)\)/g, (placeholder, kind: string, entityId: string) => {
      const id = entries.get(entityId)?.[kind === 'device' ? 'device_id' : 'id'];
      if (!id) throw new Error(`Nothing in the house answers to ${placeholder}.`);
      return id;
    });
  return JSON.parse(filled);
}
