import { describe, expect, it } from 'vitest';
import { check, event, FLAG, IS_ON, mode, OFF, ON } from './automated-house';
import { houseOf, LAMP, outcome, UNLOCK } from './small-house';

const ringing = (actions) => `triggers: {trigger: event, event_type: ring, id: front}, actions: [${actions}]`;
const FLAG_IS_ON = `"{{ is_state('input_boolean.flag', 'on') }}"`;
const APPROVAL = '{wait_for_trigger: {trigger: event, event_type: approved}}';
const running = (sequence) => `{script.ask: {state: "on", config: {sequence: [${sequence}]}}}`;

describe('a wait that holds back an opening', () => {
  it('can be skipped by a helper, which a mere delay cannot', () => {
    check(ringing(`{if: ${IS_ON}, then: ${APPROVAL}}, ${UNLOCK}`), [OFF], []);
    check(ringing(`{if: ${IS_ON}, then: {delay: 2}}, ${UNLOCK}`), [], [OFF]);
  });

  it('can be made to time out', () => {
    const wait = `{wait_template: ${FLAG_IS_ON}, timeout: 1}`;
    check(ringing(`${wait}, {if: "{{ not wait.completed }}", then: ${UNLOCK}}`), [OFF], [ON]);
    check(ringing(`${wait}, ${UNLOCK}`), [ON], [OFF]);
  });

  it('can be in a script that is called, unless nothing waits for that script', () => {
    const beside = running(`{wait_template: ${FLAG_IS_ON}}`);
    check(ringing(`{action: script.ask}, ${UNLOCK}`), [ON, 'script.turn_off script.ask'], [OFF], { beside });
    check(ringing(`{action: script.turn_on, entity_id: script.ask}, ${UNLOCK}`), [], [ON], { beside });
  });

  it('lets through only the branch of the trigger that ends it', () => {
    const triggers = `[{trigger: state, ${FLAG}, id: refuse}, {trigger: event, event_type: approved, id: agree}]`;
    const asking = (then) =>
      `sequence: [{wait_for_trigger: ${triggers}, timeout: 9}, {if: "{{ wait.trigger.id == 'agree' }}", then: [${then}]}]`;
    const script = { id: 'script.test', state: 'on' };
    check(asking(UNLOCK), [event('approved')], [ON], script);
    check(asking(`${IS_ON}, ${UNLOCK}`), [ON], [], script);
  });
});

describe('a script that is started without being named', () => {
  const beside = `{script.arrive_front: {area: hall, config: {sequence: [${IS_ON}, ${UNLOCK}]}}}`;

  it.each([
    '{action: "script.arrive_{{ trigger.id }}"}',
    '{action: script.turn_on, target: {area_id: hall}}',
    '{action: script.turn_on, entity_id: "script.arrive_{{ trigger.id }}"}',
  ])('is fed through %s', (step) => check(ringing(step), [ON], [OFF], { beside }));

  it('may be fed through a call that cannot be bounded', () => {
    check(ringing('{action: "{{ states.sensor.y.state }}"}'), [ON], [], { beside, risk: 'unknown' });
  });
});

describe('a routine that changes what started it', () => {
  const HOME = '{action: input_select.select_option, entity_id: input_select.mode, data: {option: Home}}';
  const beside = `{scene.home: {stored: {input_select.mode: Home}}, script.home: {config: {sequence: ${HOME}}}}`;
  const after = (step) => `triggers: {trigger: state, entity_id: input_select.mode, to: Guest},
    actions: [${step}, {if: {condition: state, entity_id: input_select.mode, state: Home}, then: ${UNLOCK}}]`;

  it.each([
    HOME,
    '{action: script.home}',
    '{scene: scene.home}',
    '{action: scene.apply, data: {entities: {input_select.mode: Home}}}',
    '{action: input_select.select_next, entity_id: all}',
  ])('no longer knows its state after %s', (step) => check(after(step), [mode('Guest')], [], { beside }));

  it.each([LAMP, '{action: script.idle}', '{action: light.turn_on, entity_id: all}'])('still does after %s', (step) =>
    check(after(step), [], [mode('Guest')], { beside }),
  );
});

it.each([
  ['runs', `{if: "{{ only }}", then: [${LAMP}, {stop: done}]}, ${UNLOCK}`],
  ['security', `{if: "{{ only }}", then: [${IS_ON}, {stop: done}]}, ${UNLOCK}`],
  ['security', `{if: "{{ not only }}", then: {stop: done}}, ${UNLOCK}`],
  [
    'runs',
    `{repeat: {for_each: [{id: cover.blind, at: 60}, {id: cover.gate, at: 0}], sequence:
      {action: cover.set_cover_position, entity_id: "{{ repeat.item.id }}", data: {position: "{{ repeat.item.at }}"}}}}`,
  ],
])('a script %s with the steps %s', (expected, steps) => {
  const house = houseOf(`{script.test: {config: {sequence: [${steps}]}}}`);
  expect(outcome(house, 'script.test {only: true}')).toBe(expected);
});
