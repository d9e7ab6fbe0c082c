import { CHANGES_KEPT } from '@three-ws/home-bridge';
import * as z from 'zod';
import { loadedHome } from '../reads/loaded-home';
import { defineTool } from '../tool';

export const undoChange = defineTool({
  name: 'undo_change',
  plugin: 'home',
  risk: 'destructive',
  description: `Put back what a change replaced, within ${CHANGES_KEPT.days} days, unless it has been edited since. With no id, lists recent changes and undoes nothing.`,
  input: { change_id: z.string().max(100).optional() },
  output: { changes: 'array' },
  aliases: { id: 'change_id' },
  async run({ change_id }, context) {
    const home = await loadedHome(context);
    if (change_id === undefined) return { changes: await home.recentChanges() };
    const result = await home.undoChange(change_id, { confirmed: context.confirmed });
    // What comes back whole can be read with get_config.
    const changes = result.changes.map(({ diff, ...summary }) => ({
      ...summary,
      ...(summary.op === 'update' && { diff }),
    }));
    return { undone: change_id, ...result, changes };
  },
});
