import * as z from 'zod';
import { defineTool } from '../tool';
import { capped } from '../writes/write-result';
import { macroAliases, macroInput } from './macro-input';

export const runMacro = defineTool({
  name: 'run_macro',
  plugin: 'home',
  risk: 'write',
  description:
    'Run the scene or script that a phrase means, and report what changed. No match, or a tie, runs nothing and lists candidates.',
  input: { ...macroInput, dry_run: z.boolean().optional() },
  aliases: { ...macroAliases, dryRun: 'dry_run' },
  run: async ({ phrase, variables, dry_run }, { home, confirmed }) =>
    capped(await (await home()).activate(phrase, { variables, dryRun: dry_run, confirmed })),
});
