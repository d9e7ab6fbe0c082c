import { CHANGES_KEPT, type ChangeSummary } from '@three-ws/home-bridge';
import * as z from 'zod';
import { loadedHome } from '../reads/loaded-home';
import { defineTool } from '../tool';

/** One row for all that went back alike, as the members of a room do. What comes back whole can be read with get_config. */
function rowsOf(changes: readonly ChangeSummary[]): object[] {
  const alike = new Map<unknown, ChangeSummary[]>();
  for (const change of changes) {
    const { kind, op, diff, note, referred_to_by } = change;
    const key = op === 'update' && !note && !referred_to_by ? JSON.stringify([kind, diff]) : change;
    alike.set(key, [...(alike.get(key) ?? []), change]);
  }
  return [...alike.values()].flatMap((group): object[] => {
    const [first, second] = group;
    if (!first || !second) return group.map(({ diff, ...row }) => ({ ...row, ...(row.op === 'update' && { diff }) }));
    return [
      { kind: first.kind, op: first.op, ids: group.map(({ id, entity_id }) => entity_id ?? id), diff: first.diff },
    ];
  });
}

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
    return { undone: change_id, ...result, changes: rowsOf(result.changes) };
  },
});
