import * as z from 'zod';
import { defineTool } from '../tool';

export const tryTemplate = defineTool({
  name: 'try_template',
  plugin: 'home',
  risk: 'read',
  description: 'Render a Jinja template in Home Assistant, or get its error.',
  input: { template: z.string(), variables: z.record(z.string(), z.unknown()).optional() },
  run: async ({ template, variables }, { home }) => (await home()).tryTemplate(template, variables),
});
