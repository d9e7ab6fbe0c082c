import type { HouseClient } from '../house-client';
import { createHelper, saveDefinitions } from './editor';
import type { Layout } from './layout';
import { entityRegistry, fillPlaceholders } from './placeholders';

function updateEntity(client: HouseClient, entity_id: string, changes: object) {
  return client.send({ type: 'config/entity_registry/update', entity_id, ...changes });
}

async function createHelpers(client: HouseClient, layout: Layout): Promise<void> {
  for (const { switch: source, domain, entity_id, device_class, invert } of layout.switch_as) {
    await createHelper(client, 'switch_as_x', [{ entity_id: source, target_domain: domain, invert }], entity_id);
    if (device_class) await updateEntity(client, entity_id, { device_class });
  }
  for (const { integration, pages, entity_id } of layout.helpers) {
    await createHelper(client, integration, await fillPlaceholders(client, pages), entity_id);
  }
}

type Area = { area_id: string };

/** Onboarding makes a few areas, which are no part of any house. */
export async function deleteAreas(client: HouseClient): Promise<void> {
  const areas = await client.send<Area[]>({ type: 'config/area_registry/list' });
  for (const { area_id } of areas) await client.send({ type: 'config/area_registry/delete', area_id });
}

async function createRooms(client: HouseClient, { floors, areas }: Layout): Promise<void> {
  const floorOfRoom = new Map<string, string | undefined>(Object.keys(areas).map((room) => [room, undefined]));
  for (const [name, rooms] of Object.entries(floors)) {
    const { floor_id } = await client.send<{ floor_id: string }>({ type: 'config/floor_registry/create', name });
    for (const room of rooms) floorOfRoom.set(room, floor_id);
  }

  const deviceOf = new Map((await entityRegistry(client)).map((entry) => [entry.entity_id, entry.device_id]));
  for (const [name, floor_id] of floorOfRoom) {
    const { area_id } = await client.send<Area>({ type: 'config/area_registry/create', name, floor_id });
    for (const entityId of areas[name] ?? []) {
      const device_id = deviceOf.get(entityId);
      if (device_id) await client.send({ type: 'config/device_registry/update', device_id, area_id });
      else await updateEntity(client, entityId, { area_id });
    }
  }
}

async function createLabels(client: HouseClient, { labels }: Layout): Promise<void> {
  const labelsOf = new Map<string, string[]>();
  for (const [name, entityIds] of Object.entries(labels)) {
    const { label_id } = await client.send<{ label_id: string }>({ type: 'config/label_registry/create', name });
    for (const entityId of entityIds) labelsOf.set(entityId, [...(labelsOf.get(entityId) ?? []), label_id]);
  }
  for (const [entityId, ids] of labelsOf) await updateEntity(client, entityId, { labels: ids });
}

export async function applyLayout(client: HouseClient, layout: Layout): Promise<void> {
  await createHelpers(client, layout);
  for (const [entityId, changes] of Object.entries(layout.registry)) await updateEntity(client, entityId, changes);
  await createRooms(client, layout);
  await createLabels(client, layout);
  for (const [entityId, name] of Object.entries(layout.names)) await updateEntity(client, entityId, { name });
  await client.send({
    type: 'homeassistant/expose_entity',
    assistants: ['conversation'],
    entity_ids: layout.exposed_to_assist,
    should_expose: true,
  });
  await saveDefinitions(client, 'script', await fillPlaceholders(client, layout.scripts));
  await saveDefinitions(client, 'automation', await fillPlaceholders(client, layout.automations));
}
