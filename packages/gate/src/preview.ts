import type { Analysis } from './analysis';
import { Budget, LIMITS } from './limits';
import { actsIn } from './lower/links';
import type { Effect, Run } from './lower/model';
import type { Step } from './verdict';

export interface Preview {
  readonly steps: readonly Step[];
  /** Every script, automation, scene and template entity that the intent itself runs. */
  readonly routines: ReadonlySet<string>;
}

/** All that an intent's effects would do themselves, in order, without what those set off. */
export function previewOf({ graph }: Analysis, effects: () => readonly Effect[]): Preview {
  graph.site.budget = new Budget();
  const steps: Step[] = [];
  const routines = new Set<string>();
  const seen = new Set<Run>();
  const enter = (run: Run, via: readonly string[]) => {
    if (seen.has(run) || via.length > LIMITS.nesting) return;
    seen.add(run);
    routines.add(run.id);
    for (const act of actsIn(run.root)) visit(graph.effectsOf(run, act), [...via, run.id]);
  };
  const visit = (list: readonly Effect[], above: readonly string[]) => {
    for (const effect of list) {
      const via = [...above, ...effect.via];
      for (const hop of effect.via) routines.add(hop);
      if (effect.kind === 'fires' && effect.step) steps.push({ via, ...effect.step });
      else if (effect.kind === 'runs' && effect.guess !== 'service') enter(graph.runOf(effect), via);
      else if (effect.kind === 'enables') for (const { run } of graph.listeners.get(effect.routine)) enter(run, via);
    }
  };
  visit(effects(), []);
  // Each trigger of an automation has a run of its own, with much the same steps.
  return { steps: [...new Map(steps.map((step) => [JSON.stringify(step), step])).values()], routines };
}
