import * as z from 'zod';
import { defineTool } from '../tool';
import { capped } from '../writes/write-result';
import { macroAliases, macroInput } from './macro-input';
import { showPreview } from './preview-macro';

export const runMacro = defineTool({
  name: 'run_macro',
  plugin: 'home',
  risk: 'write',
  description:
    'Run the scene or script that a phrase means, and report what changed. No match, or a tie, runs nothing and lists candidates.',
  input: { ...macroInput, dry_run: z.boolean().optional().describe('Only preview it') },
  output: { ran: 'boolean' },
  aliases: { ...macroAliases, dryRun: 'dry_run' },
  async run({ phrase, variables, dry_run }, context) {
    const home = await context.home();
    if (dry_run) return { ran: false, ...showPreview(await home.previewMacro(phrase, { variables })) };
    return capped(await home.activate(phrase, { variables, confirmed: context.confirmed }));
  },
});
