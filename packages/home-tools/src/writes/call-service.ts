import * as z from 'zod';
import { defineTool } from '../tool';
import { invalidArguments } from '../tool-error';
import { capped } from './write-result';

export const callService = defineTool({
  name: 'call_service',
  plugin: 'home',
  risk: 'write',
  description:
    'Call a Home Assistant service, such as light.turn_on, and report what really happened to each target, with any response. Whatever would unlock, open or disarm is refused until a person confirms it.',
  input: {
    domain: z.string().max(100),
    service: z.string().max(200),
    entity_id: z.array(z.string()).optional().describe('Ids or names'),
    data: z
      .record(z.string(), z.unknown())
      .optional()
      .describe('Service fields. Also targets: area_id, floor_id (ids or names), exclude (entities to leave out)'),
  },
  aliases: { service_data: 'data', target: 'data', entity_ids: 'entity_id', action: 'service' },
  async run({ domain, service, entity_id, data = {} }, { home, confirmed }) {
    const name = service.toLowerCase().startsWith(`${domain.toLowerCase()}.`)
      ? service.slice(domain.length + 1)
      : service;
    const fields = entity_id ? { ...data, entity_id: oneTargetList(entity_id, data.entity_id) } : data;
    return capped(await (await home()).call(domain, name, fields, { confirmed }));
  },
});

/** Models often repeat the target inside `data`. If the two differ, neither is picked over the other. */
function oneTargetList(beside: readonly string[], inside: unknown): string | readonly string[] {
  const repeated = [inside ?? []].flat().filter((id) => id !== '');
  if (repeated.length > 0 && String(repeated.toSorted()) !== String(beside.toSorted())) {
    throw invalidArguments('"entity_id" and "data.entity_id" name different targets. Give only one of them.');
  }
  // Home Assistant reads "all" and a comma-separated list only when they come as one string.
  const [only, ...others] = beside;
  return only !== undefined && others.length === 0 ? only : beside;
}
