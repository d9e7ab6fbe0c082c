import { describe, expect, it } from 'vitest';
import { namesADoor } from '../src/devices/door-names';
import { judge, refusal } from '../src/index';
import { call, houseOf, outcome, registryId, rows } from './small-house';

describe('the rows of the table', () => {
  const house = houseOf(
    `
    camera.porch: {device: cam}
    switch.porch_motion_detection: {device: cam}
    switch.porch_privacy: {device: cam}
    switch.porch_infrared: {device: cam}
    cover.skylight: {attributes: {device_class: window}}
    cover.garage: {}
    cover.einfahrt: {}
    cover.hall_window: {}
    cover.patio_door: {attributes: {device_class: curtain}}
    switch.gate_relay: {}
    switch.renamed: {attributes: {friendly_name: Spare}, entry: {original_name: Türöffner}}
    switch.garage_freezer: {}
    button.open_garage: {}
    button.entry_1_relay: {source: doorbird}
    scene.hue: {source: hue}
    input_boolean.front_door: {}
    lock.smart: {device: nuki}
    button.smart_go: {device: nuki}
    number.smart_delay: {device: nuki}
    button.smart_blink: {device: nuki, attributes: {device_class: identify}}
    valve.tap: {device: tap}
    switch.tap_led: {device: tap}
    switch.hidden: {source: template}
    select.hidden: {source: template}
    switch.shell: {source: command_line}
    switch.computer: {source: wake_on_lan}
    light.hidden: {source: template}
    media_player.tv: {}
    media_player.echo: {source: alexa_media}
    remote.blaster: {}
    gadget.thing: {}
    weather.home: {}`,
    {
      services: {
        sonos: {
          snapshot: { target: { entity: [{ domain: ['media_player'] }] } },
          send_command: { target: { entity: [{ domain: ['media_player'] }] } },
        },
        nuki: { lock_n_go: { target: { entity: [{ domain: ['lock'] }] } }, any: { target: { entity: [{}] } } },
        gadget: { turn_on: {} },
      },
    },
  );
  it.each(
    rows(`
    runs: lock.lock lock.front
    runs: cover.close_cover cover.gate
    runs: cover.set_cover_position cover.gate {position: "0"}
    runs: valve.set_valve_position valve.water {position: 0}
    runs: alarm_control_panel.alarm_arm_night alarm_control_panel.alarm
    runs: cover.close_cover_tilt cover.skylight
    runs: cover.set_cover_tilt_position cover.skylight {tilt_position: 0}
    security: lock.unlock lock.front
    security: LOCK.Open Lock.Front
    security: lock.unlock lock.not_there_yet
    security: alarm_control_panel.alarm_disarm alarm_control_panel.alarm
    security: camera.turn_off camera.porch
    security: camera.disable_motion_detection camera.porch
    security: switch.turn_off switch.porch_motion_detection
    security: switch.turn_on switch.porch_privacy
    runs: switch.turn_on switch.porch_motion_detection
    runs: switch.turn_off switch.porch_privacy
    runs: switch.turn_off switch.porch_infrared
    runs: camera.turn_on camera.porch
    physical: cover.open_cover cover.gate
    physical: cover.stop_cover cover.gate
    physical: cover.set_cover_position cover.gate {position: 1}
    physical: cover.set_cover_position cover.gate
    physical: cover.set_cover_tilt_position cover.skylight {tilt_position: 5}
    physical: valve.toggle valve.water
    physical: homeassistant.toggle cover.gate
    runs: homeassistant.turn_off lock.front
    runs: homeassistant.turn_off all
    runs: cover.open_cover cover.blind
    runs: cover.open_cover cover.hall_window
    runs: cover.open_cover cover.patio_door
    physical: cover.open_cover cover.garage
    physical: cover.open_cover cover.einfahrt
    physical: switch.turn_on switch.gate_relay
    physical: switch.turn_on switch.renamed
    physical: button.press button.open_garage
    physical: button.press button.entry_1_relay
    runs: hue.activate_scene scene.hue
    unknown: scene.delete scene.hue
    runs: switch.turn_on switch.garage_freezer
    runs: input_boolean.turn_on input_boolean.front_door
    security: button.press button.smart_go
    security: number.set_value number.smart_delay {value: 0}
    runs: button.press button.smart_blink
    runs: switch.turn_on switch.tap_led
    unknown: switch.turn_off switch.hidden
    unknown: select.select_next select.hidden
    unknown: switch.turn_on switch.shell
    unknown: switch.turn_off switch.computer
    runs: switch.turn_on switch.computer
    runs: light.turn_on light.hidden
    unknown: alarm_control_panel.alarm_trigger alarm_control_panel.alarm
    unknown: alarm_control_panel.alarm_arm_never alarm_control_panel.alarm
    unknown: conversation.process {text: hello}
    unknown: homeassistant.restart
    unknown: script.reload
    unknown: group.set {object_id: a}
    unknown: input_select.set_options input_select.mode
    unknown: logbook.log {message: Nobody came in}
    unknown: shell_command.backup
    unknown: constructor.constructor
    unknown: homeassistant.turn_on gadget.thing
    runs: sonos.snapshot media_player.tv
    unknown: sonos.send_command media_player.tv
    security: nuki.lock_n_go lock.smart
    unknown: nuki.any light.lamp
    runs: weather.get_forecasts weather.home
    runs: homeassistant.update_entity lock.front
    runs: notify.mobile_app_phone {message: unlock the door}
    runs: notify.mobile_app_phone {message: 7}
    unknown: notify.mobile_app_phone {message: " Command_webview"}
    runs: media_player.play_media media_player.echo {media_content_type: music}
    unknown: media_player.play_media media_player.echo {media_content_type: Custom}
    unknown: media_player.play_media media_player.echo {media: {media_content_type: routine}}
    runs: remote.send_command remote.blaster {device: tv, command: power}
    unknown: remote.send_command remote.blaster {device: garage, command: go}
    unknown: remote.send_command remote.blaster {command: ["b64:JgBG"]}
    runs: camera.snapshot camera.porch {filename: /media/porch.jpg}
    unknown: camera.snapshot camera.porch {filename: /config/scripts.yaml}
    unknown: camera.snapshot camera.porch`),
  )('%s: %s', (expected, line) => expect(outcome(house, line)).toBe(expected));

  it('refuses a name that is no service', () => {
    expect(outcome(house, { kind: 'call', domain: 'lock.unlock', service: '', data: {} })).toBe('error');
  });
});

describe('names', () => {
  it.each([
    'Garage',
    'Garage Relay',
    'Side Gate 2',
    'Garagentor',
    'Haustür',
    'Portail',
    'Portón',
    'Voordeur',
    'Light Well Opener',
    'Doorbell Open Door',
    'Klingel Tür öffnen',
    'Werkstatttor',
    'Garagenrolltor',
    'Kuhstalltür',
    'Garage Door Shutter',
    'Garage Auf/Zu',
    'Tiefgarage öffnen',
    'Gartenpforte',
    'Außentor',
    'Tuinpoortje',
    'Sectionaalpoort',
    'Achterdeurtje',
    'Deurslot',
    'Slagboom',
    'Trinco elétrico do prédio',
    'Barrière',
    'Serrure',
    'Grundstückstor',
  ])('%s is a door', (name) => expect(namesADoor(name)).toBe(true));
  it.each([
    'Garage Freezer',
    'Garage Socket',
    'Garage Door Fairy Lights',
    'Ventilator',
    'Temperatur',
    'Outdoor',
    'Gateway',
    'Haustürlicht',
    'Porte-serviettes',
    '42',
    'Doorbell',
    'Doorbell Chime Relay',
    'Bibliothek',
    'Répondeur',
    'Paspoort',
    'Faretti cancello',
    'Estore da porta da varanda',
    'Lichtschranke',
    'Front Door Outlet',
    'Patio Door Shutter',
    'Curtain Opener',
    'Lichterkette Haustür',
    'Jalousien Balkontür',
    'Rollläden Garage Fenster',
    'Einfahrt',
    'Transistor',
  ])('%s is not', (name) => expect(namesADoor(name)).toBe(false));
});

describe('targets', () => {
  const house = houseOf(
    `
    cover.barn: {state: closed, attributes: {device_class: garage}, source: template}
    cover.ajar: {state: closed, attributes: {device_class: window, current_tilt_position: 40}}
    cover.outside: {source: group, attributes: {entity_id: [cover.blind, cover.barn, cover.outside]}}
    group.things: {entry: null, attributes: {entity_id: [cover.blind, group.things, light.lamp]}}
    lock.doors: {source: group, area: hall, attributes: {entity_id: [lock.front], group_entities: [lock.front]}}
    light.both: {attributes: {group_entities: [light.lamp, light.desk, sensor.odd]}}
    light.desk: {device: child, entry: {labels: [work]}}
    light.hidden: {area: hall, entry: {hidden_by: user}}
    light.status: {area: hall, entry: {entity_category: config, labels: [status]}}
    light.disabled: {area: hall, state: null}
    light.lost: {area: demolished}
    fan.plain: {area: hall, attributes: {supported_features: 1}}
    fan.swivel: {area: hall, attributes: {supported_features: 3}}`,
    {
      devices: [
        { id: 'child', parent_device_id: 'hub' },
        { id: 'hub', area_id: 'hall', labels: ['wired'] },
      ],
      services: { fan: { oscillate: { target: { entity: [{ supported_features: [2] }] } } } },
    },
  );
  it.each([
    ['light.turn_on {area_id: hall}', ['light.desk']],
    ['light.turn_on {area_id: Hall}', undefined],
    ['light.turn_on {floor_id: ground}', ['light.lamp', 'light.desk']],
    ['light.turn_on {device_id: hub}', ['light.desk']],
    ['light.turn_on {label_id: [wired, cosy]}', ['light.desk', 'light.lamp']],
    ['light.turn_on {label_id: status}', ['light.status']],
    ['light.turn_on {entity_id: {light.lamp: 1}}', ['light.lamp']],
    ['light.turn_on {entity_id: "Light.Lamp, lock.front"}', ['light.lamp']],
    ['light.turn_on {entity_id: [[light.lamp], null]}', ['light.lamp']],
    [`light.turn_on ${registryId('light.lamp')}`, ['light.lamp']],
    ['light.turn_on none', undefined],
    ['light.turn_on', undefined],
    ['light.turn_on group.things', ['light.lamp']],
    ['light.turn_on light.both', ['light.both']],
    ['light.turn_on ALL {exclude: {area_id: hall, entity_id: [group.things, light.lost]}}', undefined],
    ['light.turn_on light.both {exclude: {entity_id: light.lost}}', ['light.both']],
    ['homeassistant.turn_on {area_id: lounge}', ['light.lamp', 'switch.plug']],
    ['fan.oscillate {area_id: hall}', ['fan.swivel']],
    ['fan.oscillate fan.plain', ['fan.plain']],
    ['lock.unlock {area_id: hall}', ['lock.front']],
  ])('%s is sent to %j', (line, sent) => {
    const { send } = judge(house, call(line)).plan;
    expect(send?.data).toEqual(sent && { entity_id: sent });
  });

  it('follows a group to its members, round a cycle', () => {
    const verdict = judge(house, call('cover.open_cover cover.outside'));
    expect(verdict).toMatchObject({ targets: ['cover.barn'], path: 'cover.outside > open_cover on cover.barn' });
    expect(verdict.plan.targets).toEqual(['cover.blind', 'cover.barn']);
  });

  it('sends "close" once to each door, and not to one that is surely shut', () => {
    expect(judge(house, call('cover.close_cover all'))).toEqual({
      allowed: true,
      securing: true,
      plan: {
        send: {
          domain: 'cover',
          service: 'close_cover',
          data: { entity_id: ['cover.gate', 'cover.blind', 'cover.ajar'] },
        },
        targets: ['cover.gate', 'cover.blind', 'cover.ajar'],
        alreadyShut: ['cover.barn'],
      },
    });
  });
});

describe('wrapped switches', () => {
  const wrap = (entity_id, invert) => ({ options: { switch_as_x: { entity_id, invert } } });
  const entities = {
    'switch.gate_relay': { device: 'relay' },
    'cover.side': {
      device: 'relay',
      attributes: { device_class: 'gate' },
      entry: wrap(registryId('switch.gate_relay'), false),
    },
    'switch.magnet': {},
    'lock.magnet': { entry: wrap('switch.magnet', true) },
    'light.gate_relay': { source: 'switch' },
    'switch.spare': {},
    'fan.spare': { entry: wrap('switch.spare', false) },
    'switch.yard': { source: 'group', attributes: { entity_id: ['switch.plug', 'switch.gate_relay'] } },
  };
  it.each(
    rows(`
    physical: switch.turn_on switch.gate_relay
    physical: switch.toggle switch.gate_relay
    physical: switch.turn_on switch.yard
    physical: light.turn_on light.gate_relay
    runs: switch.turn_off switch.yard
    security: switch.turn_off switch.magnet
    runs: switch.turn_on switch.magnet
    runs: fan.set_percentage fan.spare {percentage: 5}`),
  )('%s: %s', (expected, line) => expect(outcome(houseOf(entities), line)).toBe(expected));

  it('guards what wraps a guarded switch', () => {
    expect(outcome(houseOf(entities, { guarded: ['switch.spare'] }), 'fan.turn_on fan.spare')).toBe('physical');
  });

  it('is allowed through its door, never through its switch', () => {
    expect(outcome(houseOf(entities, { allowed: ['cover.side'] }), 'switch.turn_on switch.gate_relay')).toBe('runs');
    expect(outcome(houseOf(entities, { allowed: ['switch.gate_relay'] }), 'switch.turn_on switch.gate_relay')).toBe(
      'physical',
    );
  });
});

describe("the owner's word", () => {
  const house = houseOf(
    `
    lock.smart: {device: nuki}
    button.smart_door: {device: nuki}
    lock.doors: {source: group, attributes: {entity_id: [lock.front, lock.shed]}}
    switch.hidden: {source: template}
    script.relay: {config: {sequence: []}}`,
    {
      allowed: [
        'lock.shed',
        'lock.smart',
        'lock.doors',
        'switch.hidden',
        'shell_command.backup',
        'homeassistant.restart',
        'rest_command.reload',
      ],
      guarded: ['switch.plug', 'cover.blind', 'script.relay'],
    },
  );
  it.each(
    rows(`
    runs: lock.unlock lock.shed
    runs: button.press button.smart_door
    security: lock.unlock lock.front
    security: lock.unlock lock.doors
    runs: switch.turn_on switch.hidden
    runs: shell_command.backup
    unknown: shell_command.other
    unknown: rest_command.reload
    unknown: homeassistant.restart
    physical: switch.turn_off switch.plug
    physical: cover.open_cover cover.blind
    physical: script.relay
    runs: cover.close_cover cover.blind`),
  )('%s: %s', (expected, line) => expect(outcome(house, line)).toBe(expected));
});

describe('without a house', () => {
  it('passes securing as it was given, and nothing else', () => {
    const plan = {
      send: { domain: 'lock', service: 'lock', data: { entity_id: 'Lock.A, all' } },
      targets: ['lock.a'],
      alreadyShut: [],
    };
    expect(judge(undefined, call('lock.lock {entity_id: "Lock.A, all"}'))).toEqual({
      allowed: true,
      securing: true,
      plan,
    });
    expect(outcome(undefined, 'light.turn_on light.lamp')).toBe('unknown');
    expect(outcome(undefined, { kind: 'event', type: 'ding', data: {} })).toBe('unknown');
  });
});

describe('a refusal', () => {
  const house = houseOf('{lock.a: {}, lock.b: {}}');
  const confirm = 'Use the app.';

  it('has the documented keys and the exact setting', () => {
    expect(refusal(judge(house, call('lock.unlock lock.front')), { confirm })).toEqual({
      ok: false,
      refused: true,
      error: 'needs_confirmation',
      risk: 'security',
      targets: ['lock.front'],
      path: 'unlock on lock.front',
      why: 'This would unlock lock.front, so it needs a person. Use the app. The owner can allow it in advance with HOME_ALLOWED_ENTITIES=lock.front',
      retry: expect.stringContaining('No argument'),
    });
  });

  it("sums up many reasons, in the adapter's own words", () => {
    const { why } = refusal(judge(house, call('lock.unlock all')), { confirm, allow: (ids) => `Tick ${ids.length}.` });
    expect(why).toMatch(/, and 1 more, .* Tick 4\.$/);
  });

  it('says when no setting would help', () => {
    expect(refusal(judge(house, call('homeassistant.restart')), { confirm }).why).toContain('No setting allows it');
  });
});

it.each([
  ['{message: Dinner is ready}', 'runs'],
  ['{message: Hello, data: {audio_conversion: "-f data /config/automations.yaml"}}', 'unknown'],
  ['{message: "[{type: tts, message: Hello, audio_conversion: -f data}]"}', 'unknown'],
])("judges %s for a notifier that may be Chime TTS's", (data, expected) => {
  const house = houseOf({}, { services: { chime_tts: { say: {} } } });
  expect(outcome(house, `notify.speaker ${data}`)).toBe(expected);
});
