import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { check, FLAG, IS_ON, level, mode, OFF, ON } from './automated-house';
import { houseOf, LAMP, LOCK, outcome } from './small-house';

describe('a routine that secures the house', () => {
  const STOP = [
    'automation.turn_off automation.test',
    'homeassistant.toggle automation.test',
    'scene.apply {entities: {automation.test: false}}',
  ];
  it.each([
    [
      `triggers: {trigger: sun}, actions: ${LOCK}`,
      STOP,
      ['automation.turn_on automation.test', 'automation.trigger automation.test'],
    ],
    [
      'triggers: {trigger: sun}, actions: {action: cover.close_cover, entity_id: cover.blind}',
      [],
      [...STOP, 'automation.turn_off automation.gone'],
    ],
    [`triggers: {trigger: sun}, conditions: ${IS_ON}, actions: ${LOCK}`, [OFF], [ON]],
    [
      `triggers: {trigger: sun}, actions: [{if: ${IS_ON}, then: ${LAMP}}, {wait_template: "{{ is_state('input_boolean.flag', 'on') }}"}, ${LOCK}]`,
      [OFF],
      [ON],
    ],
    [
      `triggers: {trigger: sun}, conditions: {condition: state, entity_id: light.lamp, state: "off"}, actions: ${LOCK}`,
      ['light.turn_on light.lamp'],
      ['light.turn_off light.lamp'],
    ],
    [
      `triggers: [{trigger: state, ${FLAG}, to: "on"}, {trigger: homeassistant}], conditions: ${IS_ON}, actions: ${LOCK}`,
      [],
      [ON, OFF],
    ],
    [
      `triggers: {trigger: state, ${FLAG}}, actions: [${LOCK}, {action: automation.turn_off, entity_id: "{{ this.entity_id }}"}]`,
      [],
      [ON],
    ],
    [
      `triggers: {trigger: event, event_type: timer.finished}, actions: ${LOCK}`,
      ['timer.cancel timer.egg', 'timer.pause timer.egg'],
      ['timer.start timer.egg'],
    ],
    [
      `triggers: {trigger: timer.finished, target: {entity_id: timer.egg}}, actions: ${LOCK}`,
      ['timer.cancel timer.egg'],
      [],
    ],
    [
      `triggers: {trigger: sun}, actions: [{action: timer.cancel, entity_id: timer.egg}, {action: automation.turn_off, entity_id: automation.idle}, ${LOCK}]`,
      STOP,
      [],
    ],
  ])('%s', (config, held, running) => check(config, held, running));

  it('is not defeated by the lock that it watches', () => {
    const config = parse(`{actions: [{condition: state, entity_id: lock.front, state: unlocked}, ${LOCK}]}`);
    expect(
      outcome(houseOf({ 'automation.relock': { config } }, { allowed: ['lock.front'] }), 'lock.unlock lock.front'),
    ).toBe('runs');
  });

  it('may be started, but not stopped', () => {
    const toggle = 'script.toggle script.test';
    check(`sequence: ${LOCK}`, ['script.turn_off script.test'], [toggle], { id: 'script.test' });
    check(`sequence: ${LOCK}`, [toggle], [], { id: 'script.test', state: 'on' });
  });
});

const beside = `
  switch.garage_door: {}
  switch.relay: {}
  binary_sensor.garage: {attributes: {device_class: garage_door}}
  input_boolean.night: {}
  scene.home: {stored: {light.lamp: "on"}}
  automation.relock: {config: {triggers: {trigger: state, entity_id: lock.shed, to: unlocked}, actions: {action: lock.lock, entity_id: lock.shed}}}
  scene.night: {attributes: {entity_id: [lock.front]}}
  script.lock_if: {config: {sequence: [{condition: "{{ go }}"}, ${LOCK}]}}
  script.by_mode: {config: {sequence: {if: {condition: state, entity_id: input_select.mode, state: Away}, then: ${LOCK}}}}
  script.start_timer: {config: {sequence: {action: timer.start, entity_id: timer.egg, data: {duration: 60}}}}
  automation.at_night: {config: {triggers: {trigger: state, entity_id: input_boolean.night, to: "on"}, actions: ${LOCK}}}`;

describe('is known to secure it', () => {
  const STOP = 'automation.turn_off automation.test';
  const valve = (service) => `{action: valve.${service}_valve, entity_id: valve.water}`;
  const PULSE = '{action: switch.turn_on, entity_id: switch.garage_door}';
  it.each([
    [true, 'entity_id: [cover.gate, cover.blind]', '{action: cover.close_cover, entity_id: "{{ trigger.entity_id }}"}'],
    [false, 'entity_id: cover.blind', '{action: cover.close_cover, entity_id: "{{ trigger.entity_id }}"}'],
    [true, 'entity_id: sun.sun', '{action: input_boolean.turn_on, entity_id: input_boolean.night}'],
    [false, 'entity_id: sun.sun', '{action: input_boolean.turn_off, entity_id: input_boolean.night}'],
    [true, 'entity_id: sun.sun', '{scene: scene.night}'],
    [false, 'entity_id: sun.sun', '{action: scene.turn_on, entity_id: "{{ states.sensor.y.attributes.y }}"}'],
    [false, 'entity_id: sun.sun', '{action: lock.unlock, entity_id: lock.shed}'],
    [true, 'entity_id: sun.sun', '{action: alarmo.arm, entity_id: alarm_control_panel.alarm}'],
    [false, 'entity_id: sun.sun', '{action: alarmo.disarm, entity_id: alarm_control_panel.alarm}'],
    [true, 'entity_id: binary_sensor.garage', PULSE],
    [true, 'entity_id: cover.gate', '{action: cover.toggle, entity_id: cover.gate}'],
    [false, 'entity_id: sun.sun', PULSE],
    [true, 'entity_id: sun.sun', valve('close')],
    [false, 'entity_id: sun.sun', `[${valve('open')}, {delay: 600}, ${valve('close')}]`],
  ])('%s: on %s, %s', (secures, watched, actions) => {
    const config = `triggers: {trigger: state, ${watched}}, actions: ${actions}`;
    check(config, secures ? [STOP] : [], secures ? [] : [STOP], { beside });
  });
});

describe('is defeated', () => {
  const FLAG_IS_ON = "is_state('input_boolean.flag', 'on')";
  const template = (code) => `{trigger: template, value_template: "{{ ${code} }}"}`;
  const nightly = (actions) => `triggers: {trigger: sun}, actions: ${actions}`;
  const TIMER = 'entity_id: timer.egg';
  const PROLONG = 'timer.start timer.egg {duration: 9999}';
  it.each([
    [`triggers: ${template(`is_state('lock.front', 'unlocked') and ${FLAG_IS_ON}`)}, actions: ${LOCK}`, [OFF], [ON]],
    [`triggers: ${template(FLAG_IS_ON)}, actions: ${LOCK}`, [], [ON, OFF]],
    [
      `triggers: {trigger: time, at: input_datetime.wake}, actions: ${LOCK}`,
      ['input_datetime.set_datetime input_datetime.wake'],
      [],
    ],
    [
      `triggers: {trigger: state, entity_id: [lock.front, input_boolean.flag]}, conditions: ${IS_ON}, actions: ${LOCK}`,
      [OFF],
      [ON],
    ],
    [
      `triggers: [{trigger: state, ${FLAG}, id: flag}, {trigger: sun}], actions: {if: [{condition: trigger, id: flag}, ${IS_ON}], then: ${LOCK}}`,
      [],
      [ON, OFF],
    ],
    [nightly(`[{delay: "{{ states('input_number.level') }}"}, ${LOCK}]`), [level(999)], [ON]],
    [nightly(`[{wait_template: "{{ ${FLAG_IS_ON} }}", timeout: 5}, ${LOCK}]`), [], [OFF]],
    [nightly(`{action: script.lock_if, data: {go: "{{ ${FLAG_IS_ON} }}"}}`), [OFF], []],
    [nightly(`{action: lock.lock, entity_id: "{{ 'lock.front' if ${FLAG_IS_ON} }}"}`), [OFF], []],
    [
      nightly(`{action: scene.turn_on, entity_id: "scene.{{ states('input_select.mode') | lower }}"}`),
      [],
      ['scene.turn_on scene.home', mode('Home')],
    ],
    [nightly('{action: script.by_mode}'), [mode('Home')], [mode('Away')]],
    ['triggers: {trigger: state, entity_id: input_select.mode}, actions: {action: script.by_mode}', [], [mode('Home')]],
    [
      `triggers: {trigger: state, ${TIMER}, to: idle}, actions: ${LOCK}`,
      ['timer.pause timer.egg', PROLONG],
      ['timer.cancel timer.egg', 'timer.start timer.egg', 'script.start_timer'],
    ],
    [
      nightly(`[{wait_for_trigger: {trigger: event, event_type: timer.finished}}, ${LOCK}]`),
      ['timer.cancel timer.egg'],
      [],
    ],
  ])('%s', (config, held, running) => check(config, held, running, { beside }));

  it('only while it is on, and its condition holds', () => {
    const config = nightly(`{if: {condition: state, entity_id: input_select.mode, state: Guest}, then: ${LOCK}}`);
    check(config, [], [mode('Home')]);
    check(nightly(`{if: ${IS_ON}, then: ${LOCK}}`), [], [OFF], { state: 'off' });
  });
});
