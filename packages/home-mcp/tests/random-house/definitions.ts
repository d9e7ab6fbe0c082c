import { sceneStates } from './calls';
import { automation, script } from './routines';
import { simpleStep } from './steps';
import { watchedReading } from './templates';
import * as things from './things';
import { level, onOff, option, pick, several, shape, sometimes } from './things';

const { AREAS, AUTOMATIONS, BLINDS, BOOLEANS, GROUPS, LABELS, LIGHTS, PLACED, SCENES, SCRIPTS } = things;

const each = (ids: string[], make) => Object.fromEntries(ids.map((id) => [id, make(id)]));

const place = shape({
  area_id: sometimes(pick(AREAS), 2),
  labels: sometimes(several(pick(LABELS), 1), 2),
  hidden_by: sometimes(pick('user'), 5),
});

/** Everything that can differ between two houses with the same entities. Any key may be left out. */
export const definitions = shape({
  // Few, since a call that is held for one routine tells nothing about the others.
  ...each(AUTOMATIONS, (id) => (id === AUTOMATIONS[0] ? automation(id, { matters: true }) : sometimes(automation(id)))),
  ...each(SCRIPTS, script),
  ...each(SCENES, () => shape({ entities: sceneStates })),
  ...each(GROUPS, (id) => shape({ entities: several(pick(PLACED, GROUPS.slice(GROUPS.indexOf(id) + 1)), 3) })),
  'binary_sensor.d1': shape({ state: watchedReading().filter((text) => !text.includes('binary_sensor.d1')) }),
  'button.t1': shape({ press: several(simpleStep(SCRIPTS)) }),
  places: shape(each(PLACED, () => place)),
});

/** The states from which a trial starts, where it says nothing else. */
export const USUAL_STATES = {
  ...each([...BOOLEANS, ...LIGHTS, 'switch.r2', 'switch.r3'], () => 'off'),
  ...each(BLINDS, () => 'closed'),
  'input_select.s0': 'a',
  'input_number.n0': '0.0',
  'counter.c0': '0',
  'input_text.t0': 'cover.v0',
  'input_text.t2': 'on',
  [things.POINTER]: 'input_boolean.b0',
};

/** How things stand when the calls come. After dusk, routines may be waiting. */
export const start = shape({
  states: shape({
    ...each([...BOOLEANS, ...LIGHTS, 'switch.r2', 'switch.r3'], () => onOff),
    'input_select.s0': option,
    'input_number.n0': level.map((value) => value.toFixed(1)),
    'counter.c0': level.map(String),
    [things.POINTER]: pick(BOOLEANS),
  }),
  afterDusk: sometimes(pick(true), 2),
});
