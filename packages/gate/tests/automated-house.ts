import { expect } from 'vitest';
import { parse } from 'yaml';
import { houseOf, outcome } from './small-house';

const FURNITURE = parse(`
  group.flags: {attributes: {entity_id: [input_boolean.flag, input_boolean.other]}}
  light.all: {source: group, attributes: {entity_id: [light.lamp]}}
  sensor.slope: {attributes: {source: input_number.level}}
  binary_sensor.high: {source: threshold, attributes: {entity_id: input_number.level}, helper: {entity_id: input_number.level}}
  binary_sensor.unset: {source: template, helper: {state: "{{ is_state('input_boolean.flag', 'off') }}"}}
  sensor.doubled: {source: template, helper: {state: "{{ states('input_number.level') * 2 }}"}}
  device_tracker.guest: {source: template, helper: {in_zones: "{{ is_state('input_boolean.flag', 'on') }}"}}
  person.guest: {attributes: {device_trackers: [device_tracker.guest]}}
  zone.home: {}
  counter.knocks: {attributes: {initial: 0}}
  input_datetime.wake: {}
  climate.heating: {}
  media_player.tv: {device: tv}
  todo.shopping_list: {}
  script.idle: {config: {sequence: []}}
  automation.idle: {config: {actions: []}}`);

export const ON = 'input_boolean.turn_on input_boolean.flag';
export const OFF = 'input_boolean.turn_off input_boolean.flag';
export const FLAG = 'entity_id: input_boolean.flag';
export const IS_ON = `{condition: state, ${FLAG}, state: "on"}`;
export const level = (value) => `input_number.set_value input_number.level {value: ${value}}`;
export const mode = (option) => `input_select.select_option input_select.mode {option: ${option}}`;
export const event = (type, data = {}) => ({ kind: 'event', type, data });

/** Each row is a definition, the calls that need a person, and those that run. */
export function check(
  config,
  held,
  running,
  { id = 'automation.test', risk = 'security', beside = '{}', ...spec } = {},
) {
  const house = houseOf({ ...FURNITURE, ...parse(beside), [id]: { config: parse(`{${config}}`), ...spec } });
  const outcomes = (lines) => lines.map((line) => [line, outcome(house, line)]);
  expect(outcomes(held)).toEqual(held.map((line) => [line, risk]));
  expect(outcomes(running)).toEqual(running.map((line) => [line, 'runs']));
}
