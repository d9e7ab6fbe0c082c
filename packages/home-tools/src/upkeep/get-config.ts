import { CONFIG_KINDS } from '@three-ws/home-bridge';
import * as z from 'zod';
import { permits } from '../policy';
import { defineTool, type ToolContext } from '../tool';

/** Models say `input_boolean` for a helper, `room` for an area, and plurals. */
export function kindOf(said: unknown): unknown {
  if (typeof said !== 'string') return said;
  const kind = said.trim().toLowerCase().replace(/ies$/, 'y').replace(/s$/, '');
  if (/^(?:input_\w+|counter|timer|schedule|group|template|threshold|utility_meter)$/.test(kind)) return 'helper';
  return kind === 'room' ? 'area' : kind;
}

/** The id of a routine or a plain helper says its kind. */
const domainIn = (id: unknown) =>
  /^(?:automation|script|scene|input_\w+|counter|timer|schedule)(?=\.)/.exec(String(id))?.[0];

/** An assistant that can read and not edit must be able to tell the owner how to change that. */
export function editingNote({ policy, howToEdit }: ToolContext): { editing?: string } {
  if (permits(policy, { plugin: 'home', risk: 'destructive' })) return {};
  return {
    editing: `Off. ${howToEdit ?? 'Whoever runs this server turns it on with home.destructive=true in its policy.'}`,
  };
}

export const getConfig = defineTool({
  name: 'get_config',
  plugin: 'home',
  risk: 'read',
  description:
    'The stored config of an automation, helper, room, dashboard and so on, with its version. With no id, lists the kind. event: calendar events. waiting: calls made with "at".',
  input: {
    kind: z.enum(CONFIG_KINDS),
    id: z.string().max(500).optional().describe('Id or name'),
    path: z.string().max(500).optional().describe('JSON Pointer to one part'),
    offset: z.int().min(0).optional(),
  },
  aliases: { entity_id: 'id', name: 'id' },
  reshape: (sent) => ({ ...sent, kind: kindOf(sent.kind ?? domainIn(sent.id ?? sent.entity_id)) }),
  run: async (query, context) => ({ ...(await (await context.home()).getConfig(query)), ...editingNote(context) }),
});
