// Automations and scripts. Most have one of the jobs that matter to the gate, and the rest are any steps at all.
import fc from 'fast-check';
import { call, everydayCall, only, openingCall, scriptCall } from './calls';
import { CALLED_AUTOMATION, pause, sequence, simpleStep, spelt } from './steps';
import { reading } from './templates';
import * as things from './things';
import { merged, pick, several, shape, sometimes, variables, weighted, written } from './things';
import { condition, outsideTrigger, trigger } from './triggers';

const { AUTOMATIONS, LEFT_OPEN, SCRIPTS } = things;

const lockingUp = fc.oneof(...Object.entries(LEFT_OPEN).map(([id, { secure }]) => call(secure, only(id))));
const inTurn = (...parts) => fc.tuple(...parts).map((steps) => steps.flat().filter(Boolean));

/** The ways in which a step comes to depend on a test. */
const behindTest = (step) =>
  weighted(
    [1, step],
    [2, inTurn(condition, step)],
    [
      4,
      written(
        [
          (test, it) => ({ if: [test], then: [it] }),
          (test, it) => ({ if: [test], then: [], else: [it] }),
          (test, it) => ({ choose: [{ conditions: [test], sequence: [] }], default: [it] }),
          (test, it) => [{ if: [test], then: [{ stop: 'Not now' }] }, it],
          (test, it) => ({ repeat: { while: [test, '{{ repeat.index < 2 }}'], sequence: [it] } }),
        ],
        condition,
        step,
      ),
    ],
    [
      2,
      written(
        [
          (test, it) => [{ variables: { go: test } }, { condition: '{{ go }}' }, it],
          (test, it) => [{ variables: { go: test } }, { repeat: { count: '{{ go | int }}', sequence: [it] } }],
        ],
        reading,
        step,
      ),
    ],
  );

/** `aim`, at times after other steps, a pause or a test. */
const leadingTo = (aim, scripts: string[], stopping = fc.constant(undefined)) =>
  inTurn(sometimes(simpleStep(scripts), 4), sometimes(stopping, 2), sometimes(pause), behindTest(aim), stopping);

const mode = weighted([2, shape({})], [3, shape({ mode: pick('restart', 'restart', 'queued', 'parallel'), max: 3 })]);

export function script(id: string) {
  const callable = SCRIPTS.slice(SCRIPTS.indexOf(id) + 1);
  const steps = weighted(
    [5, leadingTo(spelt(everydayCall), callable)],
    [2, sequence(callable)],
    [2, leadingTo(spelt(lockingUp), callable)],
    [1, leadingTo(spelt(openingCall), callable)],
  );
  return merged(mode, shape({ variables: sometimes(variables), sequence: steps }));
}

const stops = (id: string) =>
  fc.oneof(
    spelt(call('automation.turn_off', only(id, AUTOMATIONS), shape({ stop_actions: sometimes(fc.boolean()) }))),
    shape({ action: 'automation.turn_off', target: { entity_id: '{{ this.entity_id }}' } }),
    spelt(call('script.turn_off', only(SCRIPTS))),
  );

const SPELLINGS = [
  (parts) => parts,
  (parts) => parts,
  ({ triggers, conditions, actions }) => ({ trigger: triggers, condition: conditions, action: actions }),
  ({ triggers, ...parts }) => ({ triggers: [{ triggers }], ...parts }),
  (input) => ({ use_blueprint: { path: 'house/anything.yaml', input } }),
];

export function automation(id: string, { matters = false } = {}) {
  const stopping = id === CALLED_AUTOMATION ? fc.constant(undefined) : sometimes(behindTest(stops(id)), 5);
  const daily = inTurn(outsideTrigger, sometimes(trigger));
  const anyTime = fc.oneof(daily, several(trigger));
  const job = (triggers, actions) =>
    shape({ triggers, conditions: sometimes(several(fc.oneof(condition, reading), 1), 4), actions });
  const towards = (aim) => leadingTo(spelt(aim), SCRIPTS, stopping);
  const parts = weighted(
    [3, job(daily, towards(lockingUp))],
    [3, job(daily, towards(openingCall))],
    [2, job(several(trigger), towards(openingCall))],
    [matters ? 1 : 4, job(anyTime, towards(scriptCall(SCRIPTS)))],
    [matters ? 0 : 12, job(anyTime, towards(everydayCall))],
    [matters ? 0 : 4, job(anyTime, sequence(SCRIPTS, 1))],
  );
  return merged(
    written(SPELLINGS, parts),
    mode,
    shape({ initial_state: sometimes(pick(false), 10), variables: sometimes(variables, 6) }),
  );
}
