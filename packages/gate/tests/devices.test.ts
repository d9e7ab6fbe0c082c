import { it } from 'vitest';
import { check, level, mode, OFF, ON } from './automated-house';
import { LAMP, UNLOCK } from './small-house';

const FLAG_IS_ON = `"{{ is_state('input_boolean.flag', 'on') }}"`;
const beside = `
  vacuum.robot: {state: docked}
  fan.hood: {}
  group.heating: {attributes: {entity_id: [climate.heating]}}
  binary_sensor.shown: {source: template, helper: {state: "{{ is_state('input_boolean.other', 'on') }}", availability: ${FLAG_IS_ON}}}
  binary_sensor.hot: {source: threshold, helper: {entity_id: input_number.level, upper: 35, lower: null}}
  binary_sensor.cold: {source: threshold, helper: {entity_id: input_number.level, lower: 5, hysteresis: 1}}
  climate.shed: {source: generic_thermostat, helper: {heater: switch.plug, target_sensor: sensor.doubled}}`;
const goesTo = (entity, state) => `{trigger: state, entity_id: ${entity}, to: "${state}"}`;
const template = (text) => `{trigger: template, value_template: "{{ ${text} }}"}`;
const scene = (entities) => `scene.apply {entities: {${entities}}}`;
const COOLER = 'climate.set_temperature climate.heating {temperature: 16}';

it.each([
  [goesTo('vacuum.robot', 'cleaning'), [scene('vacuum.robot: cleaning')], [scene('vacuum.robot: docked')]],
  [goesTo('climate.heating', 'cool'), [scene('climate.heating: {state: unknown}')], []],
  [goesTo('binary_sensor.shown', 'on'), [ON, OFF], []],
  [goesTo('binary_sensor.hot', 'on'), [level(36)], [level(35)]],
  [goesTo('binary_sensor.cold', 'on'), [level(4)], [level(5)]],
  [goesTo('switch.plug', 'on'), [level(1)], []],
  [template("expand('group.heating') | map(attribute='attributes.temperature') | min < 18"), [COOLER], []],
  [template("state_attr_translated('climate.heating', 'temperature') < 18"), [COOLER], []],
  [
    '{trigger: numeric_state, entity_id: fan.hood, attribute: percentage, above: 80}',
    ['fan.set_percentage fan.hood {percentage: 70}'],
    ['fan.turn_off fan.hood'],
  ],
  [
    '{trigger: light.brightness_changed, target: {entity_id: [light.lamp]}}',
    ['light.turn_on light.lamp'],
    ['light.turn_off light.lamp'],
  ],
  ['{trigger: light.brightness_changed, target: {entity_id: light.all}}', ['light.turn_off light.lamp'], []],
  [
    '{trigger: persistent_notification, notification_id: parcel}',
    ['notify.persistent_notification {message: x, data: {notification_id: parcel}}'],
    ['notify.persistent_notification {message: x}'],
  ],
  ['{trigger: event, event_type: shopping_list_updated}', ['todo.add_item todo.shopping_list {item: x}'], []],
])('follows a call to the trigger %s', (trigger, held, running) => {
  check(`triggers: ${trigger}, actions: ${UNLOCK}`, held, running, { beside });
});

it("holds a scene that rewrites a dropdown's options, however they are spelt", () => {
  const rewriting = scene('input_select.mode: {state: Away, options: Guest}');
  check(`actions: ${LAMP}`, [rewriting], [scene('input_select.mode: Away')], { risk: 'unknown' });
});

it('knows that going from one accepted state to another starts a "for" again', () => {
  const lasting = '{condition: state, entity_id: input_select.mode, state: [Away, Guest], for: 3}';
  check(`triggers: {trigger: sun}, actions: {if: ${lasting}, then: [], else: ${UNLOCK}}`, [mode('Guest')], []);
});

it('follows a lamp to what reads every lamp', () => {
  const trigger = template("states.light | selectattr('state', 'eq', 'on') | list");
  check(`triggers: ${trigger}, actions: ${UNLOCK}`, ['light.turn_on light.lamp'], [ON]);
});
