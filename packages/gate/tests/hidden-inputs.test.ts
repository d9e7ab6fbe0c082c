import { describe, expect, it } from 'vitest';
import { hiddenDrives, judge } from '../src/index';
import { call, houseOf, LAMP, outcome, rows, UNLOCK } from './small-house';

describe('a sensor written in YAML that can open the house', () => {
  const ENTITIES = `
    binary_sensor.staff: {source: template, attributes: {friendly_name: Drive Staff Present}}
    input_boolean.cleaner: {}
    input_boolean.staff_day: {}
    input_boolean.drive_party: {}
    input_text.note: {}
    input_datetime.staff_arrive: {}
    script.welcome: {config: {sequence: {action: input_boolean.turn_on, entity_id: input_boolean.cleaner}}}
    automation.staff: {config: {triggers: {trigger: state, entity_id: binary_sensor.staff}, actions: ${UNLOCK}}}
    automation.lamp: {config: {triggers: {trigger: state, entity_id: [input_boolean.staff_day, input_boolean.drive_party]}, actions: ${LAMP}}}`;
  const CLEANER = 'input_boolean.turn_on input_boolean.cleaner';
  const house = houseOf(ENTITIES);

  it.each(
    rows(`
      unknown: ${CLEANER}
      unknown: script.welcome
      unknown: input_number.set_value input_number.level {value: 3}
      unknown: input_boolean.turn_on input_boolean.staff_day
      unknown: input_datetime.set_datetime input_datetime.staff_arrive {time: "09:00"}
      runs: input_boolean.turn_on input_boolean.drive_party
      runs: input_text.set_value input_text.note {value: milk}
      runs: switch.turn_on switch.plug`),
  )('makes it %s: %s', (expected, line) => expect(outcome(house, line)).toBe(expected));

  it('names the sensor and what it opens', () => {
    expect(judge(house, call(CLEANER))).toMatchObject({
      path: 'input_boolean.cleaner > binary_sensor.staff',
      findings: [{ reason: expect.stringContaining('can open lock.front'), allow: ['input_boolean.cleaner'] }],
    });
  });

  it.each(['input_boolean.cleaner', 'binary_sensor.staff', 'lock.front'])('holds nothing once %s is allowed', (id) => {
    expect(outcome(houseOf(ENTITIES, { allowed: [id] }), CLEANER)).toBe('runs');
  });
});

describe('a door written in YAML', () => {
  const ENTITIES = `
    cover.bay: {source: template, area: garden, attributes: {device_class: garage, friendly_name: Third Bay}}
    lock.made: {source: template, area: hall, helper: {}}
    lock.nowhere: {source: template}
    switch.shelly1_a4cf12: {area: garden}
    switch.sonoff_1000ab: {area: lounge}
    switch.shelly1_b7: {area: garden, attributes: {friendly_name: Pond Pump}}
    switch.sonoff_10d4: {}
    fan.barn: {entry: {options: {switch_as_x: {entity_id: switch.sonoff_10d4}}}}
    switch.relay_2: {area: hall}
    switch.third_bay_relay: {}
    switch.third_bay_heater: {area: garden}
    button.pulse: {area: garden}`;
  const house = houseOf(ENTITIES);

  it.each(
    rows(`
      unknown: switch.turn_on switch.shelly1_a4cf12
      unknown: switch.turn_on switch.third_bay_relay
      unknown: switch.turn_on switch.sonoff_1000ab
      unknown: button.press button.pulse
      runs: switch.turn_on switch.shelly1_b7
      runs: switch.turn_on switch.sonoff_10d4
      runs: switch.turn_on switch.relay_2
      runs: switch.turn_on switch.third_bay_heater`),
  )('makes it %s: %s', (expected, line) => expect(outcome(house, line)).toBe(expected));

  it('is listed, unless it is allowed', () => {
    expect(hiddenDrives(house)).toEqual(['lock.nowhere', 'cover.bay']);
    expect(hiddenDrives(houseOf(ENTITIES, { allowed: ['cover.bay'] }))).toEqual(['lock.nowhere']);
  });
});
