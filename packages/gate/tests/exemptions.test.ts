import { afterEach, describe, expect, it, vi } from 'vitest';
import { parse } from 'yaml';
import { EXEMPTIONS } from '../src/policy/exemptions';
import { FLAG, IS_ON, OFF, ON } from './automated-house';
import { houseOf, LAMP, LOCK, outcome, UNLOCK } from './small-house';

const POST = '{action: rest_command.post}';
const AT_SEVEN = '{trigger: time, at: "07:00:00"}';
const ON_FLAG = `{trigger: state, ${FLAG}, to: "on"}`;
const ANY_ON = `{condition: template, value_template: "{{ is_state(states('sensor.which'), 'on') }}"}`;
const LAMP_ON = 'light.turn_on light.lamp';
const LAMP_IS_ON = '{condition: state, entity_id: light.lamp, state: "on"}';
const BLIND_MOVES = '{trigger: state, entity_id: cover.blind}';
const RUN = 'script.turn_on script.test';
const CLOSE_VALVE = '{action: valve.close_valve, entity_id: valve.garden}';

const automation = (triggers, actions, { conditions = '[]', more = '', state = 'on' } = {}) =>
  `automation.test: {state: "${state}", config: {triggers: ${triggers}, conditions: ${conditions}, actions: [${actions}], ${more}}}`;
const script = (steps, { more = '', state = 'off' } = {}) =>
  `script.test: {state: "${state}", config: {sequence: [${steps}], ${more}}}`;
const awaited = (state) =>
  `${script('{wait_for_trigger: {trigger: webhook, webhook_id: bell}}', { state })}\n${automation(AT_SEVEN, `{action: script.test}, ${UNLOCK}`)}`;
const timed = (state) =>
  `timer.door: {state: ${state}}\n${automation('{trigger: event, event_type: timer.finished, event_data: {entity_id: timer.door}}', LOCK)}`;
const lockUp = script(`{delay: 600}, {action: lock.lock, entity_id: "{{ door }}"}`);
const restarting = (state) => script(`{delay: 600}, ${LOCK}`, { more: 'mode: restart', state });
const stopsItself = `${LOCK}, {action: automation.turn_off, entity_id: automation.test}`;
const picked = `{action: cover.open_cover, entity_id: "{{ states('sensor.blind') }}"}`;

/** By name: a call, a house in which the exemption lets it run, and a like house in which it is held. */
const CASES = {
  'an automation that is off': [ON, automation(ON_FLAG, UNLOCK, { state: 'off' }), automation(ON_FLAG, UNLOCK)],
  'a script that is idle': [
    ON,
    script(`{delay: 5}, ${IS_ON}, ${UNLOCK}`),
    script(`{delay: 5}, ${IS_ON}, ${UNLOCK}`, { state: 'on' }),
  ],
  'a wait that nothing is in': ['script.turn_off script.test', awaited('off'), awaited('on')],
  'an error that is not raised': [
    'automation.turn_off automation.test',
    ...[
      `{action: light.turn_on, entity_id: light.lamp, data: {brightness: "{{ states('input_number.level') }}"}}`,
      `{condition: numeric_state, entity_id: input_number.level, below: 5}`,
    ].map(
      (step) =>
        `${automation(AT_SEVEN, '{action: input_number.set_value, entity_id: input_number.level, data: {value: 9}}')}
automation.door: {config: {triggers: ${AT_SEVEN}, actions: [${step}, ${UNLOCK}]}}`,
    ),
  ],
  'a timer that is idle': ['timer.start timer.door', timed('idle'), timed('active')],
  'a restart or a toggle of what is not counting down': [RUN, restarting('off'), restarting('on')],
  'keeping busy a routine that no automation counts on': [
    `${RUN} {variables: {door: lock.other}}`,
    `${lockUp}\nscript.other: {config: {sequence: [{action: script.test, data: {door: lock.front}}]}}`,
    `${lockUp}\n${automation(AT_SEVEN, '{action: script.test, data: {door: lock.front}}')}`,
  ],
  'a parallel run that secures': [
    'script.turn_on script.shed',
    ...['lock.shed', 'none'].map(
      (door) =>
        `${script(`{delay: 600}, {action: lock.lock, entity_id: "{{ door }}"}`, { more: 'mode: parallel' })}
script.shed: {config: {sequence: {action: script.test, data: {door: ${door}}}}}
${automation(AT_SEVEN, '{action: script.test, data: {door: lock.front}}')}`,
    ),
  ],
  'what reacts to securing': [
    RUN,
    `${script('{action: cover.close_cover, entity_id: cover.blind}')}\n${automation(BLIND_MOVES, POST)}`,
    `${script('{action: cover.open_cover, entity_id: cover.blind}')}\n${automation(BLIND_MOVES, POST)}`,
  ],
  'the entity that a routine answers': [
    OFF,
    automation(`{trigger: state, ${FLAG}}`, LOCK, { conditions: IS_ON }),
    automation(AT_SEVEN, LOCK, { conditions: IS_ON }),
  ],
  'a routine that stops itself': [
    ON,
    automation(ON_FLAG, stopsItself),
    automation(`[${ON_FLAG}, ${AT_SEVEN}]`, stopsItself),
  ],
  "what follows from a guard's own change": [
    RUN,
    `${script('{delay: 5}, {action: lock.unlock, entity_id: lock.shed}')}\n${automation(AT_SEVEN, LOCK, { conditions: '{condition: state, entity_id: lock.shed, state: locked}' })}`,
    `${script('{action: input_boolean.turn_off, entity_id: input_boolean.flag}')}\n${automation(AT_SEVEN, LOCK, { conditions: IS_ON })}`,
  ],
  'leaving out what is only a possibility': [
    OFF,
    automation(AT_SEVEN, `{action: cover.close_cover, entity_id: "{{ states('sensor.blind') }}"}`, {
      conditions: IS_ON,
    }),
    automation(AT_SEVEN, LOCK, { conditions: IS_ON }),
  ],
  'watering, which ends by closing the valve that it opened': [
    OFF,
    automation(AT_SEVEN, `{action: valve.open_valve, entity_id: valve.garden}, ${CLOSE_VALVE}`, { conditions: IS_ON }),
    automation(AT_SEVEN, CLOSE_VALVE, { conditions: IS_ON }),
  ],
  'an appliance that a condition or a message only looks at': [
    LAMP_ON,
    automation(AT_SEVEN, POST, { conditions: LAMP_IS_ON }),
    automation(AT_SEVEN, UNLOCK, { conditions: LAMP_IS_ON }),
  ],
  'a template that may look at any entity': [
    ON,
    automation(AT_SEVEN, POST, { conditions: ANY_ON }),
    automation(AT_SEVEN, UNLOCK, { conditions: ANY_ON }),
  ],
  'a possibility that rests on such a template': [
    LAMP_ON,
    automation(AT_SEVEN, picked, { conditions: ANY_ON }),
    automation(AT_SEVEN, picked, { conditions: LAMP_IS_ON }),
  ],
  'such a template in a script that only may be called': [
    LAMP_ON,
    `${script(`${ANY_ON}, ${UNLOCK}`)}\n${automation(AT_SEVEN, `{action: script.turn_on, entity_id: "{{ states('sensor.which') }}"}`)}`,
    `${script(`${ANY_ON}, ${UNLOCK}`)}\n${automation(AT_SEVEN, '{action: script.test}')}`,
  ],
  'what follows from a step that is left out': [
    'automation.turn_off automation.other',
    `${automation(AT_SEVEN, POST, { conditions: IS_ON })}\nautomation.other: {config: {triggers: ${AT_SEVEN}, actions: [{action: input_boolean.turn_off, ${FLAG}}, ${LAMP}]}}`,
    `${automation(AT_SEVEN, UNLOCK, { conditions: IS_ON })}\nautomation.other: {config: {triggers: ${AT_SEVEN}, actions: [{action: input_boolean.turn_off, ${FLAG}}, ${LAMP}]}}`,
  ],
};

const outcomeIn = (entities, line) =>
  outcome(
    houseOf(
      { 'valve.garden': { attributes: { device_class: 'water' } }, ...parse(entities) },
      { allowed: ['lock.shed'] },
    ),
    line,
  );

afterEach(() => vi.restoreAllMocks());

describe.each(EXEMPTIONS.map((row) => [row.name, row]))('%s', (name, row) => {
  const [line, excused, held] = CASES[name];

  it('lets a call run that would be held without it', () => {
    expect(outcomeIn(excused, line)).toBe('runs');
    vi.spyOn(row, 'applies').mockReturnValue(false);
    expect(outcomeIn(excused, line)).toMatch(/security|physical|unknown/);
  });

  it('does not reach a like case', () => {
    expect(outcomeIn(held, line)).toMatch(/security|physical|unknown/);
  });
});

it.each([
  [
    'a timer',
    '{action: timer.start, entity_id: timer.door}',
    `\nautomation.other: {config: {triggers: {trigger: event, event_type: timer.finished}, actions: ${LOCK}}}`,
  ],
  ['a restart', `{delay: 600}, ${LOCK}`, ''],
])('lets a flag switch on relocking by %s, unless a clock would keep putting it off', (_name, steps, others) => {
  const relocking = (trigger) =>
    `timer.door: {state: idle}\n${automation(trigger, steps, { conditions: IS_ON, more: 'mode: restart' })}${others}`;
  expect(outcomeIn(relocking('{trigger: state, entity_id: lock.front, to: unlocked}'), ON)).toBe('runs');
  expect(outcomeIn(relocking('{trigger: time_pattern, seconds: "/1"}'), ON)).toBe('security');
});
