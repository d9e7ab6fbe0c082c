import { keyOf, type Rendered, render, type Template, truthOf } from '../jinja';
import { OVER_BUDGET, PRECISION } from '../limits';
import { kept } from '../values';
import type { Outcome, Site, View } from './model';
import { type Setting, TemplateWorld } from './world';

/** For its value, or as one of Home Assistant's kinds of test. */
export type Use = 'value' | Parameters<typeof truthOf>[2];

/** What a template gave, and the reads and questions that came from the template itself rather than from a variable. */
interface Evaluated extends Rendered {
  readonly keys: readonly string[];
  readonly questions: readonly Parameters<Site['ask']>[];
}

/** The evaluations of one template, as a tree of the variables that it asked for, in order. */
interface Choice {
  variable?: string;
  readonly byValue: Map<string, Choice>;
  evaluated?: Evaluated;
  /** At the root: an evaluation has taken more work than a second look is worth. */
  isCostly?: boolean;
}

const newChoice = (): Choice => ({ byValue: new Map() });

/** A script that sends messages is started in a hundred ways, and most of its templates see the same variables in each. */
export function evaluate(template: Template, use: Use, setting: Setting, view: View): Outcome {
  const first = kept(kept(view.site.evaluations, template, () => new Map()) as Map<Use, Choice>, use, newChoice);
  const known = recall(first, new TemplateWorld(setting, view), view);
  if (known) return known;

  if (first.isCostly && view.keys.length > 0) throw OVER_BUDGET;

  const world = new TemplateWorld(setting, view);
  const { value, fails } = use === 'value' ? render(template, world) : asValue(truthOf(template, world, use));
  first.isCostly ||= world.work > PRECISION.secondLook;
  if (!world.hasSupposed) {
    let choice = first;
    for (const [name, given] of world.variables) {
      choice.variable = name;
      choice = kept(choice.byValue, keyOf(given), newChoice);
    }
    choice.evaluated = { value, fails, keys: [...world.ownKeys], questions: [...world.questions.values()] };
  }
  return { value, fails, reads: world.reads };
}

const asValue = ({ holds, fails }: ReturnType<typeof truthOf>): Rendered => ({ value: holds, fails });

function recall(first: Choice, world: TemplateWorld, view: View): Outcome | undefined {
  let choice: Choice | undefined = first;
  while (choice?.variable !== undefined) choice = choice.byValue.get(keyOf(world.variable(choice.variable)));
  if (!choice?.evaluated || choice.evaluated.keys.some((key) => view.keys.includes(key))) return undefined;
  const { value, fails, keys, questions } = choice.evaluated;
  view.site.budget.spend(1 + keys.length / 8);
  for (const question of questions) view.site.ask(...question);
  for (const key of keys) world.note(key);
  return { value, fails, reads: world.reads };
}
