import type { HouseClient } from '../house-client';
import { waitFor } from '../wait-for';
import { entityRegistry } from './placeholders';

export type Editable = 'script' | 'automation' | 'scene';

/** Saves a definition as Home Assistant's editor does. The editor answers before it reloads, so this reloads too. */
export async function saveDefinitions(client: HouseClient, kind: Editable, byId: Record<string, object>) {
  for (const [id, config] of Object.entries(byId)) await client.rest('POST', `config/${kind}/config/${id}`, config);
  await client.send({ type: 'call_service', domain: kind, service: 'reload' });
}

interface FlowPage {
  type: string;
  flow_id: string;
  result?: { entry_id: string };
}

/** Answers the pages of a config flow, as the UI does, and returns the id of the entry that it made. */
export async function runConfigFlow(client: HouseClient, handler: string, pages: readonly object[]): Promise<string> {
  const flows = 'config/config_entries/flow';
  let page = await client.rest<FlowPage>('POST', flows, { handler, show_advanced_options: true });
  for (const answer of pages) page = await client.rest<FlowPage>('POST', `${flows}/${page.flow_id}`, answer);
  if (!page.result) throw new Error(`The ${handler} flow did not finish: ${JSON.stringify(page)}`);
  return page.result.entry_id;
}

/** Makes a helper with one entity, and gives that entity the id that is asked for. */
export async function createHelper(client: HouseClient, handler: string, pages: readonly object[], entityId: string) {
  const entryId = await runConfigFlow(client, handler, pages);
  const { entity_id } = await waitFor(`the entity of a ${handler} helper`, async () =>
    (await entityRegistry(client)).find((entry) => entry.config_entry_id === entryId),
  );
  if (entity_id === entityId) return;
  await client.send({ type: 'config/entity_registry/update', entity_id, new_entity_id: entityId });
}
