import * as z from 'zod';
import { defineTool } from '../tool';

const PAGE = 50;
const LARGEST_PAGE = 200;

export const listMacros = defineTool({
  name: 'list_macros',
  plugin: 'home',
  risk: 'read',
  description: "List the household's scenes and scripts. A guarded one can open the house, and may need a person.",
  input: {
    query: z.string().max(300).optional(),
    limit: z.int().min(1).optional(),
    offset: z.int().min(0).optional(),
  },
  output: { macros: 'array', total: 'number', next_offset: 'number', stale: 'boolean' },
  async run({ query, limit = PAGE, offset = 0 }, context) {
    const home = await context.home();
    const view = await home.ready();
    await view.settled();

    const found = query === undefined ? home.macros : home.searchMacros(query);
    const end = offset + Math.min(limit, LARGEST_PAGE);
    const page = found.slice(offset, end);
    const waysIn = await view.waysIn(page.map(({ entity_id }) => entity_id));
    return {
      macros: page.map(({ entity_id, name }) => ({
        entity_id,
        name,
        guarded: waysIn(entity_id).length > 0,
      })),
      total: found.length,
      ...(end < found.length && { next_offset: end }),
      ...(view.stale && { stale: true }),
    };
  },
});
