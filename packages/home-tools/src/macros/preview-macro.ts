import { defineTool } from '../tool';
import { macroAliases, macroInput } from './macro-input';

export const previewMacro = defineTool({
  name: 'preview_macro',
  plugin: 'home',
  risk: 'read',
  description:
    'Show which scene or script a phrase means, every step it would take, and whether it needs a person. Runs nothing.',
  input: macroInput,
  aliases: macroAliases,
  run: async ({ phrase, variables }, context) => (await context.home()).previewMacro(phrase, { variables }),
});
