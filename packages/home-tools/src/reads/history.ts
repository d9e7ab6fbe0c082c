import * as z from 'zod';
import { defineTool } from '../tool';
import { loadedHome } from './loaded-home';

export const history = defineTool({
  name: 'history',
  plugin: 'home',
  risk: 'read',
  description:
    'Past changes, newest first, with who or what caused each. For a sensor: min, max and mean. For an energy, gas or water meter: the amount used.',
  input: {
    entity_id: z.array(z.string()).describe('Ids, names, or a kind such as "energy"'),
    since: z
      .string()
      .optional()
      .describe("24h (default), 7d, today, yesterday, or an ISO date or time (the house's zone)"),
    until: z.string().optional().describe('Default now'),
  },
  aliases: {
    entity_ids: 'entity_id',
    entity: 'entity_id',
    name: 'entity_id',
    start: 'since',
    start_time: 'since',
    end: 'until',
    end_time: 'until',
  },
  run: async ({ entity_id, ...period }, context) => (await loadedHome(context)).read.history(entity_id, period),
});
