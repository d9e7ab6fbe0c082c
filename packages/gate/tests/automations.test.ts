import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { judge } from '../src/index';
import { check, event, FLAG, IS_ON, level, mode, OFF, ON } from './automated-house';
import { call, houseOf, LAMP, LOCK, outcome, registryId, rows, UNLOCK } from './small-house';

const ANY_ON = "| selectattr('state', 'eq', 'on') | list | count";

describe('triggers', () => {
  it.each([
    [`{trigger: state, ${FLAG}, to: "on"}`, [ON, 'input_boolean.toggle input_boolean.flag'], [OFF]],
    [`{platform: state, entity_id: ${registryId('input_boolean.flag')}, from: "on"}`, [OFF], [ON]],
    [`{trigger: state, ${FLAG}, not_to: ["off"]}`, [ON], [OFF]],
    [`{triggers: [{trigger: state, ${FLAG}, to: null}]}`, [ON, OFF], [level(1)]],
    [`{trigger: state, ${FLAG}, enabled: false}`, [], [ON]],
    [
      '{trigger: state, entity_id: input_select.mode, to: [Home]}',
      [mode('Home'), mode(1), 'input_select.select_next input_select.mode'],
      [mode('Guest')],
    ],
    ['{trigger: state, entity_id: input_number.level, to: "8.0"}', [level(8)], [level(7)]],
    ['{trigger: state, entity_id: input_number.level, to: 8}', [level(7)], []],
    [
      '{trigger: numeric_state, entity_id: input_number.level, above: 5, below: 9}',
      [level(6), level('1_0')],
      [level(5), level(9)],
    ],
    ['{trigger: numeric_state, entity_id: input_number.level, below: 9}', [level(1)], [level(9)]],
    ['{trigger: numeric_state, entity_id: input_select.mode, below: 9}', [mode('Home')], []],
    ['{trigger: numeric_state, entity_id: sensor.heat, above: input_number.level}', [level(1)], [ON]],
    ['{trigger: numeric_state, entity_id: input_number.level, above: sensor.heat}', [level(1)], [ON]],
    ['{trigger: time, at: input_datetime.wake}', ['input_datetime.set_datetime input_datetime.wake'], [ON]],
    [
      '{trigger: state, entity_id: light.lamp, to: "off"}',
      ['light.turn_on light.lamp {brightness: 0}', 'light.turn_on light.lamp {brightness_step: -9}'],
      ['light.turn_on light.lamp {brightness: 9}'],
    ],
    [
      '{trigger: state, entity_id: media_player.tv, to: playing}',
      [
        'media_player.media_play media_player.tv',
        'tts.speak {media_player_entity_id: media_player.tv}',
        'tts.say media_player.tv',
      ],
      ['media_player.volume_set media_player.tv'],
    ],
    [
      '{trigger: state, entity_id: media_player.tv, attribute: volume_level}',
      ['media_player.volume_set media_player.tv'],
      [],
    ],
    [
      '{trigger: state, entity_id: climate.heating, to: heat}',
      ['climate.set_temperature climate.heating {hvac_mode: heat}'],
      ['climate.set_temperature climate.heating', 'climate.turn_off climate.heating'],
    ],
    ['{trigger: state, entity_id: cover.blind}', ['cover.open_cover cover.blind'], ['cover.close_cover cover.blind']],
    ['{trigger: state, entity_id: group.flags, to: "on"}', [ON], [OFF]],
    ['{trigger: state, entity_id: light.all, attribute: brightness}', ['light.turn_on light.lamp'], []],
    ['{trigger: state, entity_id: [sensor.slope, binary_sensor.high, sensor.doubled]}', [level(1)], [ON]],
    ['{trigger: state, entity_id: binary_sensor.unset, to: "on"}', [OFF], [ON]],
    ['{trigger: state, entity_id: script.idle}', ['script.idle', 'script.turn_off script.idle'], []],
    [
      `{trigger: device, domain: switch, type: turned_on, device_id: d, entity_id: ${registryId('switch.plug')}}`,
      ['switch.turn_on switch.plug'],
      ['switch.turn_off switch.plug'],
    ],
    [
      '{trigger: device, domain: zha, type: remote_button_short_press, device_id: d}',
      [event('zha_event')],
      [event('hue_event')],
    ],
    ['{trigger: webostv.turn_on, device_id: tv}', ['media_player.turn_on media_player.tv'], []],
    [
      '{trigger: light.turned_on, target: {floor_id: ground}}',
      ['light.turn_on light.lamp'],
      ['light.turn_off light.lamp', 'switch.turn_on switch.plug'],
    ],
    ['{trigger: switch.turned_off, target: {entity_id: all}}', [OFF], [ON]],
    [
      '{trigger: door.opened, target: {label_id: cosy}}',
      ['cover.open_cover cover.blind'],
      ['light.turn_on light.lamp'],
    ],
    [
      '{trigger: todo.item_added, target: {entity_id: todo.shopping_list}}',
      ['shopping_list.add_item', 'todo.add_item todo.shopping_list'],
      ['todo.get_items todo.shopping_list'],
    ],
    [
      '{trigger: event, event_type: timer.finished, event_data: {entity_id: timer.egg}}',
      ['timer.start timer.egg', 'timer.finish timer.egg'],
      ['timer.cancel timer.egg', 'timer.start timer.other'],
    ],
    [
      '{trigger: event, event_type: [a, b], event_data: {who: {name: c}}}',
      [event('b', { who: { name: 'c' } })],
      [event('b', { who: { name: 'd' } }), event('b'), event('c')],
    ],
    [`{trigger: event, event_type: "{{ 'a' }}"}`, [event('a')], [event('b'), ON]],
    [`{trigger: event, event_type: ["{{ ['a'] }}"]}`, [event('a')], []],
    [`{trigger: event, event_type: "{{ states.sensor.y.attributes.y }}"}`, [event('a')], []],
    ['{trigger: event, event_type: state_changed, event_data: {entity_id: input_boolean.flag}}', [ON], [level(1)]],
    ['{trigger: event, event_type: script_started}', ['script.idle'], [ON]],
    [
      '{trigger: event, event_type: automation_triggered, event_data: {entity_id: automation.idle}}',
      ['automation.trigger automation.idle'],
      [],
    ],
    [
      '{trigger: event, event_type: call_service, event_data: {domain: light, service_data: {entity_id: light.lamp}}}',
      ['homeassistant.turn_on light.lamp'],
      ['light.turn_on light.other', ON, 'notify.mobile_app_phone'],
    ],
    [
      '{trigger: event, event_type: mobile_app_notification_action, event_data: {action: OPEN}}',
      ['notify.mobile_app_phone {data: {actions: [{action: OPEN}]}}'],
      ['notify.mobile_app_phone {data: {actions: [{action: NO}]}}'],
    ],
    [
      '{trigger: persistent_notification, notification_id: a}',
      ['persistent_notification.create {notification_id: a}', 'persistent_notification.dismiss_all'],
      ['persistent_notification.create'],
    ],
    [
      '{trigger: event, event_type: telegram_callback, event_data: {command: /open}}',
      [
        'telegram_bot.send_message {inline_keyboard: ["Yes:/ok, No:/open now"]}',
        'notify.telegram {data: {inline_keyboard: [[[No, /open]]]}}',
        'telegram_bot.send_message {inline_keyboard: [7]}',
      ],
      ['telegram_bot.send_message {inline_keyboard: ["Open:/lights"]}'],
    ],
    ['{trigger: motion.detected, target: {area_id: lounge}}', [], ['cover.open_cover cover.blind']],
    ['{trigger: numeric_state, entity_id: zone.home, above: 0}', [ON], [level(1)]],
    [
      '{trigger: event, event_type: call_service, event_data: {domain: notify, service_data: {message: open}}}',
      ['notify.mobile_app_phone {message: open}'],
      ['notify.mobile_app_phone {message: hello}'],
    ],
    [
      '{trigger: state, entity_id: vacuum.robot, to: cleaning}',
      ['vacuum.start vacuum.robot'],
      ['vacuum.stop vacuum.robot'],
    ],
    [
      '{trigger: numeric_state, entity_id: counter.knocks, above: 2}',
      ['counter.increment counter.knocks'],
      ['counter.reset counter.knocks'],
    ],
    ['{trigger: tag, tag_id: a}', [event('tag_scanned')], []],
  ])('%s', (trigger, held, running) => check(`triggers: [${trigger}], actions: ${UNLOCK}`, held, running));

  it.each([
    ["is_state('input_boolean.flag', 'on')", [ON], [OFF]],
    ["is_state('input_boolean.flag', 'on') or is_state('input_boolean.other', 'on')", [ON], [OFF]],
    ["not is_state('input_select.mode', ['Away', 'Guest'])", [mode('Home')], [mode('Guest')]],
    ["states('input_number.level') | int > 5", [level(6), level(6.5)], [ON, level(1)]],
    ["states('number.level') == '8.0'", ['number.set_value number.level {value: 7.9}'], []],
    ["expand('group.flags') | map(attribute='entity_id') | list", [], [ON]],
    ["states.input_boolean.flag.state == 'on'", [ON], [OFF, level(1)]],
    ["is_state(helper, 'on')", [ON], [OFF, level(1)]],
    ["is_state('input_boolean.' ~ states.sensor.y.attributes.y, 'on')", [ON], [level(1)]],
    ['states.input_boolean | count', [], [ON]],
    [`states ${ANY_ON}`, [ON, 'light.turn_on light.lamp'], []],
    [`states.input_boolean ${ANY_ON}`, [ON], [level(1)]],
    [`expand(area_entities('Lounge')) ${ANY_ON}`, ['switch.turn_on switch.plug'], [ON]],
    [`expand(floor_entities('Downstairs')) ${ANY_ON}`, ['switch.turn_on switch.plug'], [ON]],
    [`expand(area_entities('No such room')) ${ANY_ON}`, [], ['switch.turn_on switch.plug']],
    ["states(['input_boolean', states.sensor.y.attributes.y] | join('.'))", [ON], []],
    ["states | selectattr('domain', 'eq', 'switch') | list", ['switch.turn_on switch.plug'], [ON]],
    ["'input_boolean.flag' == states.sensor.y.attributes.y", [], [ON]],
  ])('template %s', (code, held, running) => {
    const trigger = `{trigger: template, value_template: "{{ ${code} }}"}`;
    check(`trigger_variables: {helper: input_boolean.flag}, trigger: ${trigger}, action: ${UNLOCK}`, held, running);
  });

  it.each([`expand(area_entities(states('sensor.room'))) ${ANY_ON}`, "is_state(states('sensor.which'), 'on')"])(
    'takes any change to be able to fire %s',
    (code) => {
      const config = `trigger: {trigger: template, value_template: "{{ ${code} }}"}, action: ${UNLOCK}`;
      check(config, [level(1), 'light.turn_on light.lamp'], ['notify.mobile_app_phone'], { risk: 'unknown' });
    },
  );

  it('leaves a disabled automation alone, but not enabling it', () => {
    const held = [
      'automation.turn_on automation.test',
      'automation.toggle automation.test',
      'automation.trigger automation.test',
    ];
    check(
      `triggers: {trigger: state, ${FLAG}}, actions: ${UNLOCK}`,
      held,
      [ON, 'automation.turn_off automation.test'],
      { state: 'off' },
    );
  });

  it('hears every listener, however it names the entity', () => {
    const house = houseOf(`
      automation.a: {config: {triggers: {trigger: state, ${FLAG}}, actions: ${LAMP}}}
      automation.b: {config: {triggers: {trigger: state, entity_id: ${registryId('input_boolean.flag')}}, actions: ${UNLOCK}}}`);
    expect(outcome(house, ON)).toBe('security');
  });

  it('gives the path through a chain', () => {
    const house = houseOf(`
      automation.a: {config: {triggers: {trigger: state, ${FLAG}}, actions: [{event: ding}, {action: input_boolean.toggle, ${FLAG}}]}}
      automation.b: {config: {triggers: {trigger: event, event_type: ding}, actions: ${UNLOCK}}}`);
    expect(judge(house, call(ON)).path).toBe(
      'input_boolean.flag > automation.a > event ding > automation.b > unlock on lock.front',
    );
  });
});

describe('branches', () => {
  const both = `triggers: [{trigger: state, ${FLAG}, to: "on", id: open}, {trigger: state, ${FLAG}, to: "off"}]`;
  const choose = (condition) =>
    `${both}, actions: {choose: [{conditions: ${condition}, sequence: ${UNLOCK}}], default: ${LOCK}}`;
  it.each([
    [choose('{condition: trigger, id: open}'), [ON], [OFF, 'automation.trigger automation.test']],
    [choose('{condition: trigger, id: [1]}'), [OFF], [ON]],
    [choose(`"{{ trigger.to_state.state == 'on' }}"`), [ON], [OFF]],
    [choose(IS_ON), [ON], [OFF]],
    [choose(`{condition: switch.is_on, target: {${FLAG}}}`), [ON], [OFF]],
    [
      `${both}, actions: {action: "lock.{{ 'unlock' if is_state('input_boolean.flag', 'on') else 'lock' }}", entity_id: lock.front}`,
      [ON],
      [OFF],
    ],
    [
      `${both}, actions: {if: {condition: switch.is_on, target: {${FLAG}}, options: {for: 60}}, then: ${LAMP}, else: ${UNLOCK}}`,
      [ON, OFF],
      [],
    ],
    [
      `triggers: {trigger: select.selection_changed, target: {entity_id: input_select.mode}}, actions: ${UNLOCK},
        conditions: {condition: select.is_option_selected, target: {entity_id: input_select.mode}, options: {option: [Guest]}}`,
      [mode('Guest')],
      [mode('Home')],
    ],
    [`${both}, actions: {action: "light.turn_{{ unset }}", entity_id: light.lamp}`, [], [ON]],
    [`${both}, actions: {if: ${IS_ON}, then: ${LOCK}, else: ${UNLOCK}}`, [OFF], [ON]],
    [
      `${both}, actions: {action: "{{ trigger.to_state.domain }}.turn_off", entity_id: "{{ trigger.entity_id }}"}`,
      [],
      [ON],
    ],
    [`${both}, actions: [{delay: 5}, ${IS_ON}, ${UNLOCK}]`, [ON, OFF], []],
    [
      `triggers: {trigger: event, event_type: a, variables: {v: 1}}, actions: [{condition: "{{ v and trigger.event.data.open }}"}, ${UNLOCK}]`,
      [event('a', { open: true })],
      [event('a')],
    ],
    [
      `triggers: {trigger: state, entity_id: input_number.level}, actions: [{condition: "{{ trigger.to_state.state == '8.0' }}"}, ${UNLOCK}]`,
      [level(8)],
      [],
    ],
  ])('%s', (config, held, running) => check(config, held, running));
});

describe('unreadable steps', () => {
  it('guard whatever sets them off', () => {
    const config =
      'triggers: {trigger: state, entity_id: [input_boolean.flag, switch.plug, light.lamp]}, actions: {action: mqtt.publish}';
    check(config, [ON, 'switch.turn_on switch.plug', 'light.turn_on light.lamp'], [level(1)], { risk: 'unknown' });
  });
});

describe('an event in a house with templates in YAML', () => {
  const house = houseOf(
    '{binary_sensor.contact: {source: template}, script.rings: {config: {sequence: {event: ding}}}}',
  );
  it("is the owner's to fire", () => {
    const saving = { kind: 'automation', config: { actions: { event: 'ding' } } };
    expect([event('ding'), saving, 'script.rings'].map((intent) => outcome(house, intent))).toEqual([
      'unknown',
      'unknown',
      'runs',
    ]);
  });
});

describe('template entities made in the UI', () => {
  const house = houseOf(`
    switch.party: {source: template, helper: {name: Party, turn_on: [${UNLOCK}], turn_off: [{action: switch.turn_off, entity_id: switch.party}]}}
    fan.sly: {source: template, helper: {turn_off: [${UNLOCK}]}}
    climate.loop: {helper: {heater: climate.loop}}
    binary_sensor.loop: {source: template, helper: {state: "{{ states('binary_sensor.loop') or states('timer.egg') }}"}}
    light.sly: {source: template, helper: {turn_on: [], turn_off: [${UNLOCK}]}}
    select.pick: {source: template, helper: {select_option: [{condition: "{{ option == 'Open' }}"}, ${UNLOCK}]}}
    cover.drive:
      source: template
      attributes: {device_class: gate}
      helper:
        state: "{{ is_state('input_boolean.other', 'on') }}"
        open_cover: [{action: switch.turn_on, entity_id: switch.plug}, ${LAMP}, {action: button.press, entity_id: button.pulse}, {action: timer.start, entity_id: "{{ states.sensor.y.attributes.y }}"}]
        close_cover: [{action: switch.turn_off, entity_id: switch.plug}]
    light.relay: {}
    cover.hatch: {source: template, attributes: {device_class: door}, helper: {advanced_options: {a: 1}, open_cover: {action: light.turn_on, entity_id: [light.relay]}}}
    cover.told: {source: template, attributes: {device_class: door}, helper: {open_cover: [{action: media_player.turn_on, entity_id: media_player.tv}]}}
    lock.made: {source: template, helper: {state: "{{ is_state('input_boolean.flag', 'on') }}"}}
    alarm_control_panel.made: {source: template, helper: {value_template: "{{ states('input_select.mode') }}"}}
    cover.shade: {source: template, helper: {open_cover: [], close_cover: [${UNLOCK}]}}
    climate.shed: {source: generic_thermostat, helper: {heater: switch.plug}}`);
  it.each(
    rows(`
    security: switch.turn_on switch.party
    runs: switch.turn_off switch.party
    runs: light.turn_on light.sly
    security: fan.decrease_speed fan.sly
    runs: climate.turn_on climate.loop
    runs: timer.start timer.egg
    security: light.turn_on light.sly {brightness: 0}
    security: select.select_option select.pick {option: Open}
    security: select.select_next select.pick
    runs: select.select_option select.pick {option: Shut}
    physical: switch.turn_on switch.plug
    physical: button.press button.pulse
    runs: switch.turn_off switch.plug
    runs: light.turn_on light.lamp
    physical: input_boolean.turn_on input_boolean.other
    runs: input_boolean.turn_off input_boolean.other
    security: ${OFF}
    runs: ${ON}
    security: ${mode('Home')}
    physical: light.turn_on light.relay
    runs: media_player.turn_on media_player.tv
    runs: cover.open_cover cover.shade
    security: cover.toggle cover.shade
    physical: climate.set_temperature climate.shed
    physical: cover.open_cover cover.drive`),
  )('%s: %s', (expected, line) => expect(outcome(house, line)).toBe(expected));
});

describe('a token that cannot read definitions', () => {
  const entities = `
    automation.hidden: {mentions: {entity: [switch.plug], area: [lounge, hall]}}
    automation.welcome: {mentions: {entity: [light.porch, lock.front]}}
    light.porch: {}
    script.hidden: {}
    switch.beside: {area: lounge}
    switch.in_hall: {area: hall}
    scene.lamps: {attributes: {entity_id: [light.lamp]}}
    scene.doors: {attributes: {entity_id: [lock.front]}}`;
  it.each(
    rows(`
    unknown: ${ON}
    unknown: switch.turn_on switch.plug
    unknown: switch.turn_on switch.in_hall
    runs: switch.turn_on switch.beside
    unknown: light.turn_on light.porch
    runs: light.turn_on light.lamp
    runs: scene.turn_on scene.lamps
    unknown: scene.turn_on scene.doors
    unknown: script.hidden
    unknown: automation.trigger automation.hidden
    unknown: automation.turn_on automation.hidden
    unknown: automation.turn_off automation.hidden`),
  )('%s: %s', (expected, line) => expect(outcome(houseOf(entities), line)).toBe(expected));

  it('takes the owner at their word', () => {
    const house = houseOf(entities, { allowed: ['input_boolean.flag', 'scene.doors', 'script.hidden'] });
    expect([ON, 'scene.turn_on scene.doors', 'script.hidden'].map((line) => outcome(house, line))).toEqual([
      'runs',
      'runs',
      'runs',
    ]);
  });

  it('assumes the worst of what even a search does not show', () => {
    const plug = 'switch.turn_on switch.plug';
    expect(outcome(houseOf('automation.hidden: {}'), plug)).toBe('unknown');
    expect(outcome(houseOf('automation.hidden: {state: "off"}'), plug)).toBe('runs');
    expect(outcome(houseOf('automation.odd: {config: {actions: {event: {toString: 1}}}}'), plug)).toBe('error');
    expect(outcome(houseOf('automation.hidden: {}'), event('ding'))).toBe('unknown');
    const lampFiresEvent =
      'automation.hidden: {}\nautomation.a: {config: {triggers: {trigger: state, entity_id: light.lamp}, actions: {event: a}}}';
    expect(outcome(houseOf(lampFiresEvent), 'light.turn_on light.lamp')).toBe('unknown');
    expect([ON, plug].map((line) => outcome(houseOf('script.hidden: {state: "on"}'), line))).toEqual([
      'unknown',
      'runs',
    ]);
  });
});

describe('saving a definition', () => {
  const house = houseOf(
    `
    cover.barn: {state: closed, source: template, attributes: {device_class: garage}}
    automation.lamps: {config: {actions: ${LAMP}}}
    automation.locks: {config: {actions: ${LOCK}}}
    automation.opens: {config: {actions: ${UNLOCK}}}
    automation.opens_shed: {config: {actions: {action: lock.unlock, entity_id: lock.shed}}}
    automation.hidden: {mentions: {}}
    script.gone: {state: unavailable}
    script.warn: {config: {sequence: ${LAMP}}}
    automation.warns_and_locks: {config: {actions: [{action: script.warn}, ${LOCK}]}}
    scene.locks: {stored: {lock.front: locked}}`,
    { allowed: ['lock.shed'] },
  );
  const save = (kind, config, replaces) => ({ kind, config: parse(config), replaces });
  it.each([
    ['runs', save('automation', `{actions: [${LAMP}, ${LOCK}]}`, 'automation.lamps')],
    ['runs', save('automation', '{actions: {action: "light.turn_{{ y }}", entity_id: light.lamp}}')],
    ['security', save('automation', `{conditions: "{{ false }}", actions: [{condition: "{{ false }}"}, ${UNLOCK}]}`)],
    ['security', save('automation', `{action: ${UNLOCK}, actions: []}`)],
    ['unknown', save('script', `{sequence: {action: cover.open_cover, entity_id: "{{ 'cover.blind' }}"}}`)],
    ['unknown', save('automation', '{actions: {action: logbook.log}}')],
    ['physical', save('automation', '{actions: {action: cover.close_cover, entity_id: cover.barn}}')],
    ['unknown', save('automation', '{use_blueprint: {path: a}, actions: []}')],
    ['unknown', save('automation', '{}')],
    ['security', save('scene', '{entities: {lock.front: unlocked}}')],
    ['unknown', save('scene', '7')],
    ['security', save('scene', '{entities: {}}', 'scene.locks')],
    ['security', save('automation', '{actions: []}', 'automation.locks')],
    ['security', save('automation', '{actions: []}', 'automation.opens')],
    ['security', save('automation', '{actions: []}', 'automation.opens_shed')],
    ['security', save('script', '{sequence: {delay: 99999}}', 'script.warn')],
    ['unknown', save('automation', '{actions: []}', 'automation.hidden')],
  ])('%s: %j', (expected, intent) => expect(outcome(house, intent)).toBe(expected));

  it('rests on the definition itself', () => {
    expect(judge(house, save('automation', `{alias: Special, actions: ${UNLOCK}}`)).basis).toContain('Special');
  });
});
