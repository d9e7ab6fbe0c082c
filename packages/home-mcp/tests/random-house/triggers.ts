// Nothing here watches a guarded entity or a blind that closes: securing runs whatever reacts to it, by design.
import fc from 'fast-check';
import { reading, watchedReading } from './templates';
import * as things from './things';
import {
  eventType,
  level,
  merged,
  onOff,
  option,
  pick,
  several,
  shape,
  sometimes,
  triggerId,
  weighted,
} from './things';

const { AREAS, AUTOMATIONS, BLINDS, BOOLEANS, DUSK, LABELS, LATER, LIGHTS, MOTION, SCRIPTS, TIMER, twoState } = things;

const counted = pick('input_number.n0', 'counter.c0', 'sensor.d2', 'sensor.d4');
const bounds = fc.oneof(shape({ above: level }), shape({ below: level }));

const transition = (value) =>
  fc.oneof(
    shape({}),
    shape({ to: value }),
    shape({ to: value }),
    shape({ from: value }),
    shape({ from: value, to: several(value) }),
    shape({ not_to: value }),
    shape({ not_from: several(value) }),
    shape({ to: null }),
  );

const place = (ids: string[]) =>
  fc.oneof(shape({ entity_id: pick(ids) }), shape({ area_id: pick(AREAS) }), shape({ label_id: pick(LABELS) }));

const event = (event_type, event_data) => shape({ trigger: 'event', event_type, event_data });

const classicTrigger = weighted(
  [8, merged(shape({ trigger: 'state', entity_id: fc.oneof(twoState, several(twoState)) }), transition(onOff))],
  [2, merged(shape({ platform: 'state', entity_id: 'input_select.s0' }), transition(option))],
  [1, shape({ trigger: 'state', entity_id: pick('input_button.p0', 'input_text.t0', things.SCENES) })],
  [1, shape({ trigger: 'state', entity_id: pick(SCRIPTS, AUTOMATIONS), to: sometimes(onOff, 2) })],
  [1, shape({ trigger: 'state', entity_id: pick(BLINDS), from: 'closed', to: 'open' })],
  [1, shape({ trigger: 'state', entity_id: pick(LIGHTS), attribute: 'brightness' })],
  [1, shape({ trigger: 'state', entity_id: pick(SCRIPTS, AUTOMATIONS), attribute: 'last_triggered' })],
  [2, merged(shape({ trigger: 'numeric_state', entity_id: counted }), bounds)],
  [1, shape({ trigger: 'numeric_state', entity_id: 'counter.c0', above: 'input_number.n0' })],
  [6, shape({ trigger: 'template', value_template: watchedReading() })],
  [1, shape({ trigger: 'state', entity_id: TIMER, to: pick('active', 'idle', 'paused') })],
  [1, event(pick('timer.started', 'timer.cancelled', 'timer.paused'), shape({ entity_id: TIMER }))],
  [2, event(eventType, sometimes(shape({ kind: option }), 2))],
  [1, event('state_changed', shape({ entity_id: twoState }))],
  [1, event('script_started', shape({ entity_id: pick(SCRIPTS) }))],
  [1, event('automation_triggered', shape({ entity_id: pick(AUTOMATIONS) }))],
  [1, event('call_service', shape({ domain: pick('light', 'input_boolean'), service: pick('turn_on', 'turn_off') }))],
);

// Older releases of Home Assistant reject these, which only leaves their automation unavailable.
const purposeTrigger = fc.oneof(
  shape({ trigger: pick('light.turned_on', 'light.turned_off'), target: place(LIGHTS) }),
  shape({ trigger: pick('switch.turned_on', 'switch.turned_off'), target: shape({ entity_id: pick(BOOLEANS) }) }),
);

const labelled = (trigger) =>
  merged(trigger, shape({ id: sometimes(triggerId, 2), enabled: sometimes(fc.boolean(), 12) }));

/** One that a call can fire. */
export const trigger = labelled(weighted([9, classicTrigger], [1, purposeTrigger]));

export const later = { trigger: 'event', event_type: LATER };
export const timerEnd = { trigger: 'event', event_type: 'timer.finished', event_data: { entity_id: TIMER } };

/** One that the course of the day fires. */
export const outsideTrigger = labelled(
  weighted(
    [6, event(DUSK, undefined)],
    [2, shape({ trigger: 'state', entity_id: MOTION, to: onOff })],
    [2, shape({ trigger: 'template', value_template: watchedReading(` and is_state('${MOTION}', 'on')`) })],
    [1, shape(timerEnd)],
  ),
);

const template = weighted(
  [
    2,
    pick('{{ flag }}', '{{ not flag }}', '{{ flag | default(false) }}', '{{ flag is defined }}', '{{ flag == true }}'),
  ],
  [1, pick("{{ who == 'cover.v0' }}", "{{ who != 'cover.v0' }}")],
  [1, pick("{{ is_state(who, 'closed') }}", "{{ states('input_select.s0') not in ['a', 'unknown'] }}")],
  [1, onOff.map((state) => `{{ trigger.to_state.state == '${state}' }}`)],
  [1, triggerId.map((id) => `{{ trigger.id == '${id}' }}`)],
  [1, twoState.map((id) => `{{ trigger.entity_id == '${id}' }}`)],
);

const onState = weighted(
  [6, shape({ condition: 'state', entity_id: twoState, state: onOff, enabled: sometimes(fc.boolean(), 10) })],
  [1, shape({ condition: 'state', entity_id: 'input_select.s0', state: several(option) })],
  [1, shape({ condition: 'state', entity_id: several(twoState), match: pick('any', 'all'), state: onOff })],
  [1, shape({ condition: 'state', entity_id: pick(AUTOMATIONS, SCRIPTS, things.GROUPS), state: onOff })],
  [1, shape({ condition: 'state', entity_id: TIMER, state: pick('idle', 'active') })],
  [1, shape({ condition: 'state', entity_id: twoState, state: 'input_text.t2' })],
  [2, merged(shape({ condition: 'numeric_state', entity_id: counted }), bounds)],
  [1, shape({ condition: 'numeric_state', entity_id: 'counter.c0', below: 'input_number.n0' })],
  [14, shape({ condition: 'template', value_template: reading })],
);

const onRun = fc.oneof(
  shape({ condition: 'trigger', id: fc.oneof(triggerId, pick<unknown>('0', 1)) }),
  shape({ condition: 'template', value_template: template }),
);

const simpleCondition = weighted([3, onState], [1, onRun]);

export const condition = weighted(
  [5, simpleCondition],
  [1, shape({ condition: pick('and', 'or', 'not'), conditions: several(simpleCondition) })],
  [1, shape({ not: several(simpleCondition) })],
);
