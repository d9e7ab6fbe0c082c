import type { Fields } from '../facts';
import { LIMITS } from '../limits';
import { readsOf } from '../templates/logic';
import { Reader } from '../templates/reader';
import { type Reads, textsIn, union } from '../templates/reads';
import { fieldsOf, isFields, listOf } from '../values';
import { readCondition } from './condition';
import { type Assignments, assignments, checkStep, readSteps, type Step } from './step';
import { readTriggers, type Trigger } from './trigger';
import { namedIn } from './watching';

/** A script, an automation or one action of a template entity, read once and independent of any house. */
export interface Routine {
  readonly config: unknown;
  readonly triggers: readonly Trigger[];
  /** Defaults: whatever starts the routine may set the same names, and wins. */
  readonly variables: Assignments;
  readonly conditions: Step;
  readonly steps: readonly Step[];
  /** What ends its waits and delays. */
  readonly waits: readonly Trigger[];
  /** What its conditions, waits and templates read. */
  readonly reads: Reads;
  /** What its triggers watch. */
  readonly watches: Reads;
  /** Everything in it that is spelt like an entity or a service. */
  names(): readonly string[];
}

const STEP_KEYS = ['sequence', 'actions', 'action'];

/** Undefined when the configuration has no steps to read, as with a blueprint that was not expanded. */
export function readRoutine(config: unknown): Routine | undefined {
  if (!isFields(config) || 'use_blueprint' in config) return undefined;
  try {
    return STEP_KEYS.some((key) => key in config) ? routineOf(config) : undefined;
  } catch {
    // Home Assistant returns invalid definitions too, and one of them must not stop every verdict.
    return undefined;
  }
}

export function routineOf(config: Fields): Routine {
  // Every spelling is read, so that a definition cannot show one list to the gate and another to the house.
  const under = (...keys: string[]) => keys.flatMap((key) => listOf(config[key]));
  const reader = new Reader(
    'sequence' in config,
    [...textsIn(config)].some((text) => /\bwait[.[]/.test(text)),
  );
  defineVariables(config, reader, 0);
  const triggers = readTriggers(under('triggers', 'trigger'), reader);
  // A wait for `trigger.entity_id` reads whichever entity started the run.
  if (JSON.stringify(config).includes('"wait_template"'))
    reader.define(
      'trigger',
      triggers.flatMap(({ entities }) => entities),
    );
  const conditions = checkStep(readCondition(under('conditions', 'condition'), reader));
  const steps = readSteps(under(...STEP_KEYS), reader);
  let names: readonly string[] | undefined;
  return {
    config,
    names: () => (names ??= [...namedIn(config)]),
    triggers,
    variables: assignments({ ...fieldsOf(config.trigger_variables), ...fieldsOf(config.variables) }),
    conditions,
    steps,
    waits: steps.flatMap((step) => step.waits),
    reads: union([conditions, ...steps].map((step) => step.reads)),
    watches: union(triggers.map((trigger) => readsOf(trigger.onChange))),
  };
}

function defineVariables(config: unknown, reader: Reader, depth: number): void {
  if (typeof config !== 'object' || config === null || depth > 4 * LIMITS.nesting) return;
  const { variables, trigger_variables, for_each }: Fields = fieldsOf(config);
  for (const set of [variables, trigger_variables, { repeat: for_each }]) {
    for (const [name, value] of Object.entries(fieldsOf(set))) {
      if (value !== undefined) reader.define(name, value);
    }
  }
  for (const inner of Object.values(config)) defineVariables(inner, reader, depth + 1);
}
