import { evaluate } from './evaluate/expressions';
import { asText, Printed } from './evaluate/output';
import { Run } from './evaluate/run';
import { Scope } from './evaluate/scope';
import { execute } from './evaluate/statements';
import { FILTERS, TESTS } from './library/catalogue';
import { asSwitch } from './library/numbers';
import { resultOf } from './result';
import type { Template } from './syntax/tree';
import { agreed } from './values/choices';
import { equal, sortOf, truthy } from './values/compare';
import { NOTHING, options } from './values/kinds';
import { cased, stripped } from './values/patterns';
import { textOptions } from './values/texts';
import { ANYTHING, type Maybe, Unbounded, type Value, weightOf } from './values/value';
import type { Fails, World } from './world';

/** Home Assistant raises if a template prints more. */
const LONGEST_OUTPUT = 256 * 1024;

export interface Rendered {
  /** Stripped and parsed, as Home Assistant hands it on. It covers the runs that do not raise, so may have no options. */
  readonly value: Value;
  readonly fails: Fails;
}

function outputOf(run: Run, { body, filters, tests, tampers }: Template): Value {
  if (!body || tampers) throw new Unbounded();
  // A missing filter may stop the template from compiling, even where it is never reached.
  if ([...filters].some((name) => !FILTERS.has(name)) || [...tests].some((name) => !TESTS.has(name))) run.mayFail();
  const output = { owner: run.memory.owner(), value: '' };
  const nowhere = { mark: 0, outcomes: [] };
  const jumps = { break: nowhere, continue: nowhere };
  const variables = new Scope(run, { interpreter: { evaluate, execute }, output, isResult: true, jumps });
  const ends = variables.within(body.assigned, (scope) => execute(scope, body.statements));
  if (run.printed > LONGEST_OUTPUT) run.mayFail();
  run.spend(weightOf(output.value));
  return ends ? output.value : NOTHING;
}

function evaluated<T>(template: Template, world: World, finish: (output: Value) => T): [T, Fails] {
  const run = new Run(world);
  try {
    const result = finish(outputOf(run, template));
    if (run.loose.function && run.loose.method) run.read(ANYTHING, 'details');
    run.reads.report(world);
    return [result, run.fails];
  } catch (error) {
    if (!(error instanceof Unbounded)) throw error;
    world.read('*', 'details');
    run.mayFail();
    return [finish(ANYTHING), run.fails];
  }
}

export function render(template: Template, world: World): Rendered {
  const [value, fails] = evaluated(template, world, resultOf);
  return { value, fails };
}

function saysTrue(output: Value): Maybe {
  const value = output instanceof Printed ? output.value : output;
  if (typeof value === 'boolean') return value;
  if ((sortOf(value) ?? 'text') !== 'text') return false;
  return agreed(textOptions(asText(output)), (text) => equal(cased(stripped(text), 'lower'), 'true'));
}

const TRUTHS = {
  /** Only the text "true", in any case. */
  condition: (output: Value) => agreed(options(output), saysTrue),
  /** For a wait too: also "yes", "on", "enable" and any number but 0. */
  trigger: (output: Value) => agreed(options(resultOf(output)), (value) => truthy(asSwitch(value, false))),
  /** Python's own truth, by which the text "off" is true. */
  enabled: (output: Value) => truthy(resultOf(output)),
};

/** Whether a template holds, in the runs that do not raise. One that always raises never holds. */
export function truthOf(template: Template, world: World, use: keyof typeof TRUTHS): { holds: Maybe; fails: Fails } {
  const [holds, fails] = evaluated(template, world, (output) => output !== NOTHING && TRUTHS[use](output));
  return { holds, fails };
}
