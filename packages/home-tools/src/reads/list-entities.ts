import * as z from 'zod';
import { defineTool } from '../tool';
import { loadedHome } from './loaded-home';

export const listEntities = defineTool({
  name: 'list_entities',
  plugin: 'home',
  risk: 'read',
  description:
    'Find entities and their states. Filters combine. guarded: operating it can open the house, which needs a person.',
  input: {
    domain: z.array(z.string()).optional().describe('light, sensor...'),
    area: z.string().optional().describe('Room, floor or "none"'),
    query: z.string().optional().describe('Words of a name, id or room'),
    device_class: z.array(z.string()).optional().describe('temperature, battery, door...'),
    state: z.array(z.string()).optional(),
    device: z.string().optional(),
    integration: z.string().optional(),
    label: z.string().optional(),
    include_hidden: z.boolean().optional(),
    limit: z.int().min(1).optional().describe('Default 25, at most 200'),
    offset: z.int().min(0).optional(),
  },
  output: { entities: 'array', total: 'number', next_offset: 'number', stale: 'boolean' },
  aliases: {
    room: 'area',
    floor: 'area',
    area_id: 'area',
    floor_id: 'area',
    name: 'query',
    search: 'query',
    device_id: 'device',
    platform: 'integration',
    label_id: 'label',
  },
  run: async (filter, context) => (await loadedHome(context)).read.list(filter),
});
