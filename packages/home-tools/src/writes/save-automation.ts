import * as z from 'zod';
import { defineTool } from '../tool';

export const saveAutomation = defineTool({
  name: 'save_automation',
  plugin: 'home',
  risk: 'destructive',
  description: 'Add an automation, or replace a whole one: the short way to change_config.',
  input: {
    config: z.record(z.string(), z.unknown()).describe('alias, triggers, conditions, actions'),
    id: z.string().max(200).optional().describe('Id or name of the automation to replace'),
  },
  run: async ({ config, id }, { home, confirmed }) => (await home()).saveAutomation(config, { id, confirmed }),
});
