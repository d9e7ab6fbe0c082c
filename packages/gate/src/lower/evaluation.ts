import { keyOf, type Rendered, render, type Template, truthOf } from '../jinja';
import { OVER_BUDGET, PRECISION } from '../limits';
import { kept } from '../values';
import type { Outcome, Site, View } from './model';
import { type Setting, TemplateWorld } from './world';

/** For its value, or as one of Home Assistant's kinds of test. */
export type Use = 'value' | Parameters<typeof truthOf>[2];

/** What a template gave, and what the template itself asked rather than a variable. */
interface Evaluated extends Rendered {
  readonly keys: readonly string[];
  readonly states: ReadonlySet<string>;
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
  const trees = kept(view.site.evaluations, template, () => new Map()) as Map<string, Choice>;
  const supposed = view.statesAt(setting.moment);
  const plain = kept(trees, use, newChoice);
  const supposing = () => kept(trees, `${use} ${keyOf([...supposed])}`, newChoice);
  const known =
    recall(plain, setting, view, [...supposed.keys()]) ?? (supposed.size > 0 && recall(supposing(), setting, view, []));
  if (known) return known;
  if (plain.isCostly && view.keys.length > 0) throw OVER_BUDGET;

  const world = new TemplateWorld(setting, view);
  const { value, fails } = use === 'value' ? render(template, world) : asValue(truthOf(template, world, use));
  plain.isCostly ||= world.work > PRECISION.secondLook;
  const { ownKeys, states, questions, variables } = world;
  let choice = [...supposed.keys()].some((id) => states.has(id)) ? supposing() : plain;
  for (const [name, given] of variables) {
    choice.variable = name;
    choice = kept(choice.byValue, keyOf(given), newChoice);
  }
  choice.evaluated = { value, fails, states, keys: [...ownKeys], questions: [...questions.values()] };
  view.site.noteEvaluation();
  return { value, fails, reads: world.readsWith(ownKeys) };
}

const asValue = ({ holds, fails }: ReturnType<typeof truthOf>): Rendered => ({ value: holds, fails });

/** An evaluation that saw these same variables, and did not ask for the state of any of `supposed`. */
function recall(first: Choice, setting: Setting, view: View, supposed: readonly string[]): Outcome | undefined {
  const world = new TemplateWorld(setting, view);
  let choice: Choice | undefined = first;
  while (choice?.variable !== undefined) choice = choice.byValue.get(keyOf(world.variable(choice.variable)));
  if (!choice?.evaluated) return undefined;
  const { value, fails, keys, states, questions } = choice.evaluated;
  if (supposed.some((id) => states.has(id))) return undefined;
  view.site.budget.spend(1 + keys.length / 8);
  for (const question of questions) view.site.ask(...question);
  return { value, fails, reads: world.readsWith(keys) };
}
