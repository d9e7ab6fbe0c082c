import { describe, expect, it } from 'vitest';
import { waysIn } from '../src/index';
import { check, event, FLAG, IS_ON, level, mode, OFF, ON } from './automated-house';
import { houseOf, LAMP, outcome, UNLOCK } from './small-house';

const modeIs = (state) => `{condition: state, entity_id: input_select.mode, state: ${state}}`;
const nightly = (rest) => `triggers: {trigger: sun, variables: {v: 1}}, ${rest}`;

describe('what feeds an automation', () => {
  it.each([
    [`conditions: ${IS_ON}, actions: ${UNLOCK}`, [ON], [OFF]],
    [`conditions: {condition: not, conditions: ${IS_ON}}, actions: ${UNLOCK}`, [OFF], [ON]],
    [`conditions: {condition: or, conditions: [${IS_ON}, {condition: sun}]}, actions: ${UNLOCK}`, [ON], [OFF]],
    [
      `conditions: {condition: state, entity_id: [input_boolean.flag, light.lamp], state: "on"}, actions: ${UNLOCK}`,
      [ON],
      [OFF],
    ],
    [`conditions: {condition: state, ${FLAG}, state: "on", for: 5}, actions: ${UNLOCK}`, [ON], [OFF]],
    [`conditions: {condition: state, ${FLAG}, attribute: a, state: b}, actions: ${UNLOCK}`, [ON, OFF], []],
    [
      `conditions: {condition: state, entity_id: sensor.a, state: input_select.mode}, actions: ${UNLOCK}`,
      [mode('Home')],
      [ON],
    ],
    [
      `conditions: {condition: numeric_state, entity_id: input_number.level, above: 5}, actions: ${UNLOCK}`,
      [level(6)],
      [level(1)],
    ],
    [
      `conditions: {condition: device, domain: switch, type: is_on, entity_id: switch.plug}, actions: ${UNLOCK}`,
      ['switch.turn_on switch.plug'],
      ['switch.turn_off switch.plug'],
    ],
    [
      `variables: {due: "{{ is_state('input_boolean.flag', 'on') }}"}, conditions: "{{ due }}", actions: ${UNLOCK}`,
      [ON],
      [level(1)],
    ],
    [`actions: [{if: ${IS_ON}, then: ${LAMP}}, ${UNLOCK}]`, [], [ON, OFF]],
    [`actions: [{if: ${IS_ON}, then: {stop: no}}, ${UNLOCK}]`, [OFF], [ON]],
    [`actions: [{if: ${IS_ON}, then: [${LAMP}, {stop: no}]}, ${UNLOCK}]`, [OFF], [level(1)]],
    [`actions: [{if: ${IS_ON}, then: {variables: {go: true}}}, {condition: "{{ go }}"}, ${UNLOCK}]`, [ON], [level(1)]],
    [`actions: [${IS_ON}, {delay: 5}, {not: ${IS_ON}}, ${UNLOCK}]`, [ON, OFF], []],
    [`actions: {repeat: {while: ${IS_ON}, sequence: ${UNLOCK}}}`, [ON], []],
    [`actions: [{repeat: {until: ${IS_ON}, sequence: []}}, ${UNLOCK}]`, [ON], []],
    [`actions: [{wait_for_trigger: {trigger: event, event_type: a}}, {event: b}, ${UNLOCK}]`, [event('a')], []],
    [
      `actions: [{event: b}, {teleport: 1}, {action: todo.get_items, entity_id: todo.shopping_list, response_variable: r}, {condition: "{{ r | count > 0 }}"}, ${UNLOCK}]`,
      ['todo.add_item todo.shopping_list'],
      [],
    ],
    [`actions: {action: lock.unlock, entity_id: "{{ 'lock.' ~ states('input_select.mode') }}"}`, [mode('Home')], [ON]],
  ])('%s', (config, held, running) => check(nightly(config), held, running));

  const waits = `sequence: [{wait_template: "{{ is_state('input_boolean.flag', 'on') }}"}, ${UNLOCK}]`;
  it('ends the wait of a running script', () => check(waits, [ON], [OFF], { id: 'script.test', state: 'on' }));
  it('feeds a script that a waiting one is about to call', () => {
    const config = 'sequence: [{delay: 60}, {action: script.if_flag}]';
    const beside = `script.if_flag: {config: {sequence: [${IS_ON}, ${UNLOCK}]}}`;
    check(config, [ON], [OFF], { id: 'script.test', state: 'on', beside });
    check(config, [], [ON], { id: 'script.test', beside });
  });
  it('leaves an idle script that nothing calls', () => check(waits, [], [ON], { id: 'script.test' }));

  it('feeds a script that an automation calls', () => {
    const house = houseOf(`
      script.if_flag: {config: {sequence: [${IS_ON}, ${UNLOCK}]}}
      automation.calls: {config: {triggers: {trigger: state, ${FLAG}}, actions: {action: script.if_flag}}}`);
    expect([outcome(house, ON), outcome(house, OFF)]).toEqual(['security', 'runs']);
  });
});

describe('a later branch', () => {
  const choose = (...branches) =>
    `actions: {choose: [${branches.map(([conditions, sequence]) => `{conditions: ${conditions}, sequence: ${sequence}}`)}]}`;
  const twoTriggers = 'triggers: [{trigger: sun, id: dusk}, {trigger: zone, id: arrival}]';
  const on = (id) => `{condition: trigger, id: ${id}}`;
  it.each([
    [nightly(choose([modeIs('Away'), LAMP], [modeIs('Home'), UNLOCK])), [mode('Home')], [mode('Guest')]],
    [nightly(choose([modeIs('Away'), LAMP], [modeIs('Home'), LAMP], ['[]', UNLOCK])), [mode('Guest')], [mode('Home')]],
    [`${twoTriggers}, ${choose([`[${on('dusk')}, ${IS_ON}]`, LAMP], [on('arrival'), UNLOCK])}`, [], [ON, OFF]],
    [
      `triggers: {trigger: state, entity_id: input_select.mode}, ${choose([modeIs('Away'), LAMP], [`"{{ trigger.to_state.state == 'Home' }}"`, UNLOCK])}`,
      [mode('Home')],
      [mode('Away')],
    ],
    [`${twoTriggers}, ${choose([IS_ON, LAMP], [on('arrival'), UNLOCK])}`, [OFF], [ON]],
    [
      nightly(
        `variables: {due: "{{ is_state('input_boolean.flag', 'on') }}"}, ${choose(['"{{ due }}"', LAMP], ['[]', UNLOCK])}`,
      ),
      [OFF],
      [],
    ],
  ])('%s', (config, held, running) => check(config, held, running));
});

describe('a condition that already held', () => {
  const config = nightly(`conditions: {not: ${modeIs('Away')}}, actions: ${UNLOCK}`);
  const beside = (state) => `
    input_select.mode: {state: ${state}, attributes: {options: [Away, Home, Guest]}}
    script.now: {config: {sequence: {action: input_select.select_option, entity_id: input_select.mode, data: {option: Guest}}}}
    script.pause: {config: {sequence: {delay: 9}}}
    script.later: {config: {sequence: [{action: script.pause}, {action: script.now}]}}`;

  it('is not enabled again, unless the change comes later', () => {
    check(config, ['script.later', mode('Home')], [mode('Guest'), 'script.now'], { beside: beside('Home') });
    check(config, [mode('Guest'), 'script.now'], [], { beside: beside('Away') });
  });

  it('may be one that always holds', () => {
    const test = `"{{ states('input_boolean.flag') not in ['unknown', 'unavailable'] }}"`;
    check(nightly(`conditions: ${test}, actions: ${UNLOCK}`), [], [ON, OFF]);
  });

  it('may have been worked out before the change', () => {
    const variables = `variables: {was: "{{ is_state('input_boolean.flag', 'off') }}"}`;
    const wait = `{wait_template: "{{ is_state('input_boolean.flag', 'on') }}"}`;
    check(nightly(`${variables}, conditions: "{{ was }}", actions: [${wait}, ${UNLOCK}]`), [ON], []);
  });
});

describe('a script that an automation calls', () => {
  const beside = `
    switch.other: {}
    script.if_on: {config: {sequence: [{condition: "{{ is_state(when, 'on') }}"}, {action: cover.open_cover, entity_id: "{{ which }}"}]}}
    script.by_way_of: {config: {sequence: {action: script.turn_on, entity_id: script.if_on, data: {variables: {when: "{{ w }}", which: cover.gate}}}}}
    script.again: {config: {sequence: [{action: script.again, data: {n: a1}}, {if: ${IS_ON}, then: {action: cover.open_cover, entity_id: "{{ 'cover.gate' if n == 'a1' }}"}}]}}
    script.asks: {entry: {unique_id: first}, config: {sequence: [{variables: {r: {ok: "{{ is_state('input_boolean.flag', 'on') }}"}}}, {stop: done, response_variable: r}]}}
    script.on_ding: {config: {sequence: [{wait_for_trigger: {trigger: event, event_type: ding}}, {action: cover.open_cover, entity_id: cover.gate}]}}`;
  const PLUG = 'switch.turn_on switch.plug';
  const ifOn = (when, which) => `{action: script.if_on, data: {when: ${when}, which: ${which}, count: 1}}`;
  const other = '{action: switch.turn_on, entity_id: switch.other}';
  it.each([
    [ifOn('switch.plug', 'cover.blind'), [], [PLUG, ON]],
    [
      `[${other}, ${ifOn('switch.plug', 'cover.gate')}]`,
      [PLUG],
      ['switch.turn_off switch.plug', 'switch.turn_on switch.other'],
    ],
    [`[${other}, ${ifOn(`["{{ area_entities('lounge') }}"]`, 'cover.gate')}]`, [], ['switch.turn_on switch.other']],
    ['{action: script.by_way_of, data: {w: switch.plug}}', [PLUG], [ON]],
    ['{action: script.again, data: {n: a}}', [ON], [PLUG]],
    [
      '[{action: script.first, response_variable: r}, {if: "{{ r.ok }}", then: {action: cover.open_cover, entity_id: cover.gate}}]',
      [ON],
      [PLUG],
    ],
    ['{action: script.on_ding}', [event('ding')], [event('dong')]],
  ])('%s', (actions, held, running) =>
    check(nightly(`actions: ${actions}`), held, running, { beside, risk: 'physical' }),
  );

  it('is steered while it waits on whatever it was given, but flags nothing for good', () => {
    const house = houseOf(`
      script.waits: {state: "on", config: {sequence: [{wait_template: "{{ [when] | select('is_state', 'on') | list | count }}"}, ${UNLOCK}]}}
      script.listens: {state: "on", config: {sequence: [{wait_for_trigger: {trigger: event, event_type: a}}, ${UNLOCK}]}}`);
    expect([outcome(house, PLUG), outcome(house, event('a'))]).toEqual(['unknown', 'security']);
    expect(waysIn(house, 'switch.plug')).toEqual([]);
  });
});

it('takes an automation that another one runs to have no trigger', () => {
  const config = `triggers: {trigger: sun, id: dusk}, actions: {if: [{not: {condition: trigger, id: dusk}}, ${IS_ON}], then: ${UNLOCK}}`;
  const runner = (action) =>
    `automation.runner: {config: {actions: {action: automation.${action}, entity_id: automation.test}}}`;
  check(config, [ON], [], { beside: runner('trigger') });
  check(config, [], [ON], { beside: runner('turn_on') });
});
