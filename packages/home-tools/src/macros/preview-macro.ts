import type { Step } from '@three-ws/gate';
import type { MacroPreview } from '@three-ws/home-bridge';
import { defineTool } from '../tool';
import { macroAliases, macroInput } from './macro-input';

const MOST_STEPS = 60;
const MOST_TARGETS = 20;

export const previewMacro = defineTool({
  name: 'preview_macro',
  plugin: 'home',
  risk: 'read',
  description:
    'Show which scene or script a phrase means, every step it would take, and whether it needs a person. Runs nothing.',
  input: macroInput,
  output: { verdict: 'object', steps: 'array' },
  aliases: macroAliases,
  run: async ({ phrase, variables }, { home }) => showPreview(await (await home()).previewMacro(phrase, { variables })),
});

export function showPreview({ steps, verdict, ...found }: MacroPreview): {
  readonly verdict?: object;
  readonly steps?: object[];
} {
  if (!steps || !verdict) return { ...found, verdict: undefined };
  return {
    ...found,
    verdict: showVerdict(verdict),
    steps: steps.slice(0, MOST_STEPS).map(showStep),
    ...(steps.length > MOST_STEPS && { more: `${steps.length - MOST_STEPS} more steps, which the verdict covers.` }),
  };
}

export function showVerdict(verdict: NonNullable<MacroPreview['verdict']>): object {
  if (verdict.allowed) return verdict;
  const { risk, targets, path } = verdict;
  return { allowed: false, risk, targets, path };
}

/** Leaves out what is empty, and the macro itself from the way to each step. */
function showStep({ via, action, targets, data }: Step): object {
  return {
    action,
    ...(targets.length > 0 && { targets: targets.slice(0, MOST_TARGETS) }),
    ...(targets.length > MOST_TARGETS && { total_targets: targets.length }),
    ...(Object.keys(data).length > 0 && { data }),
    ...(via.length > 1 && { via: via.slice(1).join(' > ') }),
  };
}
