import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { houseOf, LAMP, outcome, UNLOCK } from './small-house';

const HELD = /security|physical|unknown/;

const saving = (kind, id, config) => ({
  kind: 'edit',
  taps: [],
  reveals: [],
  changes: [{ kind, id, before: null, after: parse(config), ...(kind === 'script' && { key: id.split('.')[1] }) }],
});
const eachSecond = (action, more = '') =>
  `{triggers: [{trigger: time_pattern, seconds: "/1", ${more}}], actions: [${action}]}`;
const savingAutomation = (...parts) => saving('automation', 'automation.new', eachSecond(...parts));
const unlocking = (target) => `{action: lock.unlock, target: {entity_id: "{{ ${target} }}"}}`;

describe('a saved automation', () => {
  it('cannot replace `this` through its trigger', () => {
    const edit = savingAutomation(unlocking('this.entity_id'), 'variables: {this: {entity_id: lock.front}}');
    expect(outcome(houseOf(), edit)).toMatch(HELD);
  });

  it('cannot take its target from a scene that may be made anew', () => {
    const house = houseOf('scene.made: {source: homeassistant, attributes: {entity_id: [light.lamp]}}');
    const members = 'states.scene.made.attributes.entity_id';
    expect(outcome(house, savingAutomation(unlocking(members)))).toMatch(HELD);
  });

  it.each([
    ['data that is text', `{action: lock.unlock, data: "{'entity_id': 'lock.front'}"}`],
    [
      'a variable that an error leaves half way',
      `{continue_on_error: true, sequence: [{variables: {door: lock.front}}, ${LAMP}, {variables: {door: none}}]}, ${unlocking('door')}`,
    ],
  ])('cannot hide its target in %s, nor can a script of the house', (_name, steps) => {
    expect(outcome(houseOf(), savingAutomation(steps))).toMatch(HELD);
    expect(outcome(houseOf(`script.own: {config: {sequence: [${steps}]}}`), 'script.own')).toMatch(HELD);
  });

  it.each(['this', 'trigger', 'wait', 'repeat', 'context'])('cannot set `%s`', (name) => {
    const setting = (variable) => savingAutomation(`{parallel: [{variables: {${variable}: lock.front}}]}, ${LAMP}`);
    expect(outcome(houseOf(), setting(name))).toBe('unknown');
    expect(outcome(houseOf(), setting('door'))).toBe('runs');
  });

  it('cannot feed an automation that opens and is off for now', () => {
    const house = houseOf(
      `automation.guests: {state: "off", config: {triggers: {trigger: state, entity_id: input_boolean.flag}, actions: ${UNLOCK}}}`,
    );
    const toggling = (id) => savingAutomation(`{action: input_boolean.toggle, entity_id: ${id}}`);
    expect(outcome(house, toggling('input_boolean.flag'))).toMatch(HELD);
    expect(outcome(house, toggling('input_boolean.other'))).toBe('runs');
  });
});

describe('a text helper that names the service of a script', () => {
  const writing = (helper) =>
    `{sequence: [{action: input_text.set_value, target: {entity_id: "${helper}"}, data: {value: "{{ text }}"}}, {action: script.relay}]}`;
  const house = (writer, allowed = []) =>
    houseOf(
      `
      input_text.channel: {state: script.idle}
      script.idle: {config: {sequence: []}}
      script.open_up: {config: {sequence: [${UNLOCK}]}}
      script.relay: {config: {sequence: [{action: "{{ states('input_text.channel') }}"}]}}
      script.writer: {config: ${writer}}`,
      { allowed, services: { input_text: { set_value: {} } } },
    );

  it('is judged by its new text, though the script is idle', () => {
    const setting = (text) => `input_text.set_value input_text.channel {value: ${text}}`;
    expect(outcome(house('{sequence: []}'), setting('script.open_up'))).toBe('security');
    expect(outcome(house('{sequence: []}'), setting('notify.mobile_app_phone'))).toBe('runs');
  });

  it('cannot be rewritten by the call that then starts the script', () => {
    const call = 'script.writer {which: input_text.channel, text: script.open_up}';
    expect(outcome(house(writing('{{ which }}')), call)).toMatch(HELD);
    expect(outcome(house(writing('input_text.channel'), ['steps:script.relay']), call)).toMatch(HELD);
    expect(outcome(house('{sequence: []}'), saving('script', 'script.new', writing('{{ which }}')))).toMatch(HELD);
  });
});
