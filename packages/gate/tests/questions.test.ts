import { describe, expect, it } from 'vitest';
import { questionsFor } from '../src/index';
import { FLAG, ON } from './automated-house';
import { houseOf, LAMP, outcome, UNLOCK } from './small-house';

const onFlag = (...actions) =>
  `automation.test: {config: {triggers: {trigger: state, ${FLAG}}, actions: [${actions.join(', ')}]}}`;

const answered = (entities) =>
  houseOf(entities, { allowed: questionsFor(houseOf(entities)).flatMap(({ allow }) => allow) });

describe("the owner's questions", () => {
  it.each([
    ['{action: rest_command.post}', 'rest_command.post'],
    ['{action: mqtt.publish, data: {topic: clock/notify}}', 'mqtt:clock/notify'],
    ['{action: chores.done}', 'chores.done'],
  ])('free what only reaches %s, and nothing that is seen to open', (step, voucher) => {
    expect(outcome(houseOf(onFlag(step)), ON)).toBe('unknown');
    expect(questionsFor(houseOf(onFlag(step))).flatMap(({ allow }) => allow)).toContain(voucher);
    expect(outcome(answered(onFlag(step)), ON)).toBe('runs');
    expect(outcome(answered(onFlag(step, UNLOCK)), ON)).toBe('security');
    expect(outcome(houseOf(onFlag(step, UNLOCK), { allowed: [voucher] }), ON)).toBe('security');
  });

  it('ask of a relay about every door, since the answer frees it from all', () => {
    const house = houseOf(`
      lock.side: {source: template}
      cover.garage: {source: template, attributes: {device_class: garage}}
      switch.relay_1: {attributes: {friendly_name: Shelly Relay}}`);
    const question = questionsFor(house).find(({ allow }) => allow.includes('steps:switch.relay_1'));
    expect(question.ask).toBe('Does switch.relay_1 work any lock, door or gate at all?');
  });
});

describe('idioms of real houses', () => {
  const hearing = (entities) =>
    houseOf(
      `automation.test: {config: {triggers: {trigger: event, event_type: state_changed, event_data: {entity_id: ${entities}}}, actions: ${UNLOCK}}}`,
    );

  it("hear nothing through a blueprint's empty list", () => {
    expect(outcome(hearing('[]'), ON)).toBe('runs');
    expect(outcome(hearing('input_boolean.other'), ON)).toBe('runs');
    expect(outcome(hearing('input_boolean.flag'), ON)).toBe('security');
    expect(outcome(hearing('[input_boolean.flag]'), ON)).toBe('security');
  });

  it('let a listener to every change pick its entities', () => {
    const house = houseOf(`
      switch.web_container: {}
      automation.test:
        config:
          triggers: {trigger: event, event_type: state_changed}
          conditions: "{{ trigger.event.data.entity_id.endswith('_container') }}"
          actions: [{action: rest_command.post}, ${LAMP}]`);
    expect(outcome(house, 'switch.turn_on switch.plug')).toBe('runs');
    expect(outcome(house, 'switch.turn_on switch.web_container')).toBe('unknown');
  });
});
