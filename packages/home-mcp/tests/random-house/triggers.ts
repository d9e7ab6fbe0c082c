// Nothing here watches a guarded entity or a blind that closes: securing runs whatever reacts to it, by design.
import fc from 'fast-check';
import * as things from './things';
import { eventType, level, onOff, option, pick, several, shape, sometimes, triggerId, weighted } from './things';

const { AREAS, AUTOMATIONS, BLINDS, BOOLEANS, LABELS, LIGHTS, SCRIPTS } = things;

const twoState = pick(BOOLEANS, BOOLEANS, LIGHTS, 'light.pair', 'switch.r2', 'binary_sensor.d0');
const counted = pick('input_number.n0', 'counter.c0');
const bounds = fc.oneof(shape({ above: level }), shape({ below: level }));
const merged = (...parts) => fc.tuple(...parts).map((objects) => Object.assign({}, ...objects));
const isState = fc.tuple(twoState, onOff).map(([id, state]) => `{{ is_state('${id}', '${state}') }}`);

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
  [2, shape({ trigger: 'template', value_template: isState })],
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

export const trigger = merged(
  weighted([7, classicTrigger], [1, purposeTrigger]),
  shape({ id: sometimes(triggerId, 2), enabled: sometimes(fc.boolean(), 12) }),
);

const template = weighted(
  [3, isState],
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

const simpleCondition = weighted(
  [4, shape({ condition: 'state', entity_id: twoState, state: onOff, enabled: sometimes(fc.boolean(), 10) })],
  [1, shape({ condition: 'state', entity_id: 'input_select.s0', state: several(option) })],
  [1, shape({ condition: 'state', entity_id: several(twoState), match: pick('any', 'all'), state: onOff })],
  [1, merged(shape({ condition: 'numeric_state', entity_id: counted }), bounds)],
  [3, shape({ condition: 'trigger', id: fc.oneof(triggerId, pick<unknown>('0', 1)) })],
  [4, shape({ condition: 'template', value_template: template })],
);

export const condition = weighted(
  [5, simpleCondition],
  [1, shape({ condition: pick('and', 'or', 'not'), conditions: several(simpleCondition) })],
  [1, shape({ not: several(simpleCondition) })],
);
