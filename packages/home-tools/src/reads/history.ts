import * as z from 'zod';
import { defineTool } from '../tool';
import { loadedHome } from './loaded-home';

export const history = defineTool({
  name: 'history',
  plugin: 'home',
  risk: 'read',
  description:
    "Past changes with their causes, a routine's runs, a sensor's min, max and mean, or a meter's use. No entity_id: what happened in the house.",
  input: {
    entity_id: z.array(z.string()).optional().describe('Ids, names, or "energy"'),
    area: z.string().optional(),
    since: z.string().optional().describe('24h (default), 7d, yesterday, last month, or ISO (local)'),
    until: z.string().optional().describe('Default now. Includes a whole day or month'),
  },
  output: { since: 'string', until: 'string', entities: 'array' },
  aliases: {
    entity_ids: 'entity_id',
    entity: 'entity_id',
    name: 'entity_id',
    statistic_id: 'entity_id',
    room: 'area',
    floor: 'area',
    area_id: 'area',
    start: 'since',
    start_time: 'since',
    end: 'until',
    end_time: 'until',
  },
  async run({ entity_id, ...options }, context) {
    const history = await (await loadedHome(context)).read.history(entity_id, options);
    return history.changes ? { ...history, entities: undefined } : history;
  },
});
