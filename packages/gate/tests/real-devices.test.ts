import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import {
  armingBy,
  asideOf,
  closeOf,
  deviceQuestions,
  guardOf,
  hazardOf,
  mayOpenOnClose,
  sceneReach,
  securesByControl,
  serviceOf,
} from '../src/devices';
import { indexHouse, judge } from '../src/index';
import { ANYTHING, oneOf } from '../src/jinja';
import { call, factsOf, houseOf, outcome } from './small-house';

/** A house whose one device has these entities, each as `domain integration {details}`. The first is `<domain>.unit0`. */
function device(lines, options = {}) {
  const made = {};
  const entities = [lines].flat().map((line, at) => {
    const [, domain, source, details = '{}'] = /^(\w+) (\w+) ?(\{.*)?$/.exec(line);
    const { key, unique_id, name, state, class: device_class, maker, model, model_id, ...more } = parse(details);
    Object.assign(made, maker && { manufacturer: maker }, model && { model }, model_id && { model_id });
    const entry = { device_id: 'it', translation_key: key, unique_id };
    return [
      `${domain}.unit${at}`,
      { source, state, entry, attributes: { friendly_name: name, device_class, ...more } },
    ];
  });
  const facts = factsOf(Object.fromEntries(entities), { devices: [{ id: 'it', ...made }], ...options });
  return [indexHouse(facts), entities[0][0]];
}

const effectOf = (lines, service, options) => hazardOf(...device(lines, options), service)?.effect;
const CAR_LOCK = 'lock tesla_fleet {key: vehicle_state_locked}';

describe('controls', () => {
  it.each([
    ['switch unifi_access {key: evacuation}', 'unlock', undefined],
    ['switch unifi_access {key: lockdown}', undefined, 'unlock'],
    ['switch bosch_alarm {key: locked}', undefined, 'unlock'],
    ['switch risco {key: bypassed, name: Cucina}', 'disarm', undefined],
    ['switch envisalink', 'disarm', 'disarm'],
    ['switch overkiz {unique_id: "io://1/2-StatelessAlarmController"}', undefined, 'disarm'],
    ['switch synology_dsm {key: home_mode, name: Zuhause-Modus}', 'blind', undefined],
    ['switch frigate {unique_id: "a1:switch:porch_recordings"}', undefined, 'blind'],
    ['switch frigate {unique_id: "a1:switch:porch_improve_contrast"}', undefined, undefined],
    ['switch tapo_control {unique_id: aa-patio-privacy}', 'blind', undefined],
    ['switch eufy_security {unique_id: eufy_security_T8_device_enabled}', undefined, 'blind'],
    ['switch keymaster {unique_id: a1_switch_code_slots_1_enabled}', 'unlock', 'unlock'],
    ['switch keymaster {unique_id: a1_switch_autolock_enabled}', undefined, 'unlock'],
    ['switch scheduler {unique_id: 4f1a2b}', 'unread', 'unread'],
    ['switch spook_inverse', 'unread', 'unread'],
    [['switch dreame_vacuum {name: Human detection}', 'camera dreame_vacuum'], undefined, undefined],
    [['switch zha {key: enable_pir_mode}', 'cover zha {class: garage}'], 'operate', 'operate'],
    ['switch zha {key: touch_control, name: Gate touch control}', 'operate', 'operate'],
    ['switch zha {key: touch_control, name: Kettle touch control}', undefined, undefined],
    ['switch tuya {key: start, name: Garage door kettle}', undefined, undefined],
    ['switch tuya {key: power, name: Garage door}', undefined, undefined],
    ['switch tuya {unique_id: tuya.a1_power, name: Garage door}', 'operate', 'operate'],
    ['switch reolink {key: from_a_later_release}', 'unread', 'unread'],
    ['switch reolink {unique_id: from_an_earlier_release}', undefined, undefined],
    ['switch satel_integra {name: Output 3}', 'operate', 'operate'],
    ['switch satel_integra {name: Fontanna}', undefined, undefined],
    ['switch shelly {name: Brama wjazdowa}', 'operate', 'operate'],
    ['switch shelly {name: 车库门}', 'operate', 'operate'],
    ['switch shelly {name: 车库灯}', undefined, undefined],
    ['switch mqtt {name: Alarmanlage}', 'disarm', 'disarm'],
    ['switch reolink {key: email}', undefined, 'blind'],
    ['switch reolink {key: pir_reduce_alarm}', 'blind', undefined],
    ['switch tapo_control {unique_id: aa-patio-notifications}', undefined, 'blind'],
    ['switch tapo_control {unique_id: aa-patio-richnotifications}', undefined, undefined],
    ['switch tapo_control {unique_id: aa-patio-automaticallyupgradefirmware}', 'unread', 'unread'],
    ['switch tplink {key: auto_update_enabled}', 'unread', 'unread'],
    ['switch tuya {key: alarm_push_notifications}', undefined, 'disarm'],
    ['switch bosch_shc {key: pet_immunity_enabled}', 'disarm', undefined],
    ['switch zha {key: auto_relock}', undefined, 'unlock'],
    [['switch zha {key: led_indicator, name: Front Door Status}', 'lock zha'], undefined, undefined],
    [['switch zha {key: disable_from_a_quirk}', 'lock zha'], 'operate', 'operate'],
    ['switch zha {key: from_a_quirk}', undefined, undefined],
    ['switch zha {key: invert_relay, name: Gate invert relay}', 'operate', 'operate'],
    ['switch fritzbox {model: SmartHome Routine}', 'unread', 'unread'],
    ['switch isy994 {unique_id: "00:21:b9:01:02:03_001A"}', 'unread', 'unread'],
    ['switch isy994 {unique_id: "00:21:b9:01:02:03_0A 1B 0C 1"}', undefined, undefined],
    ['switch rachio {name: Side Gate}', undefined, undefined],
    ['light shelly {name: Garage Door Opener}', 'operate', 'operate'],
    ['light shelly {name: Garage Door Opener Light}', undefined, undefined],
    ['light shelly {name: Front Door Buzzer}', 'operate', 'operate'],
    ['light shelly {name: Gate relay}', 'operate', 'operate'],
    ['light zha {name: Front Door, supported_color_modes: [onoff]}', undefined, undefined],
    ['light zha {name: Garage Door, supported_color_modes: [onoff]}', 'operate', 'operate'],
    ['light zha {name: Garage Door, supported_color_modes: [brightness]}', undefined, undefined],
    [['switch tesla_fleet {key: climate_state_defrost_mode}', CAR_LOCK], undefined, undefined],
    [['switch some_car {name: Defrost}', CAR_LOCK], 'operate', 'operate'],
    [['switch mqtt {name: Away}', 'lock mqtt {unique_id: 0x1_child_lock_zigbee2mqtt}'], undefined, undefined],
    [['switch tplink {name: Caméra}', 'camera tplink'], undefined, 'blind'],
    [['switch tplink {key: led}', 'camera tplink'], undefined, undefined],
    [['switch some_camera {name: Privacy}', 'camera some_camera'], 'operate', undefined],
    [['switch some_camera {name: Motion detection}', 'camera some_camera'], undefined, 'operate'],
    [['switch mqtt {name: Trigger}', 'binary_sensor mqtt {class: garage_door}'], 'operate', 'operate'],
    [['switch zha {name: Timer}', 'valve zha'], undefined, undefined],
  ])('%s: on is %s, and off is %s', (lines, on, off) => {
    expect([effectOf(lines, 'turn_on'), effectOf(lines, 'turn_off')]).toEqual([on, off]);
    expect(effectOf(lines, 'toggle')).toBe(on ?? off);
  });

  it.each([
    ['button fluss {name: Casa}', 'open'],
    ['button homematicip_cloud {unique_id: 30_2_garage_button}', 'open'],
    ['button doorbird {unique_id: 1CCA_gh@1}', 'open'],
    ['button doorbird {key: ir}', undefined],
    ['button alexa_devices {name: Bonne nuit}', 'unread'],
    ['button switchbee {name: Leaving}', 'unread'],
    ['button yale_smart_alarm {key: panic}', 'unread'],
    ['button blebox {key: second_output}', 'open'],
    ['button homee {model: garage_door_impulse_operator}', 'open'],
    ['button homee {model: garage_door_impulse_operator, key: light}', undefined],
    ['button totalconnect {key: bypass}', 'disarm'],
    ['button tplink {key: unpair}', 'unread'],
    ['button esphome {name: Tablet Show Front Door}', undefined],
    ['button esphome {name: Show and unlock front door}', 'operate'],
    [['button zha {class: identify}', 'lock zha'], undefined],
    [['button battery_notes {key: battery_replaced}', 'lock zha'], undefined],
    ['button meross_lan {unique_id: 2b_button_reload}', 'unread'],
    ['sensor fluss', undefined],
  ])('pressing %s: %s', (lines, effect) => {
    expect(effectOf(lines, 'press')).toBe(effect);
  });

  it("frees a guard's own controls with it, but not a car's garage button", () => {
    const allowed = ['camera.unit1', 'cover.unit1', 'lock.unit1'];
    expect(effectOf(['switch reolink {key: privacy_mode}', 'camera reolink'], 'turn_on', { allowed })).toBeUndefined();
    expect(effectOf(['button zha {name: Gate}', 'lock zha'], 'press', { allowed })).toBeUndefined();
    const cycle = ['button overkiz {unique_id: rts://1-cycle}', 'cover overkiz {class: gate}'];
    expect(effectOf(cycle, 'press', { allowed })).toBeUndefined();
    expect(
      effectOf(['button tessie {key: trigger_homelink}', 'cover tessie {class: door}'], 'press', { allowed }),
    ).toBe('open');
  });

  it.each([
    ['button shelly {key: open}', 'press'],
    ['switch shelly {key: valve_opened}', 'turn_on'],
    ['number shelly {key: valve_position}', 'set_value'],
  ])('holds %s as a valve, and frees it with that valve', (control, service) => {
    const lines = [control, 'valve shelly'];
    expect(hazardOf(...device(lines), service)?.because).toBe('which works a valve');
    expect(effectOf(lines, service, { allowed: ['valve.unit1'] })).toBeUndefined();
  });

  it.each(['siren zwave_js', 'switch overkiz {unique_id: rtds://1-RTDOutdoorSiren}'])(
    'holds silencing %s while an alarm sounds, or might',
    (siren) => {
      const sounding = [siren, 'alarm_control_panel manual {state: triggered}'];
      expect(effectOf(sounding, 'turn_off')).toBe('disarm');
      expect(effectOf(sounding, 'turn_on')).toBeUndefined();
      expect(effectOf(sounding, 'turn_off', { allowed: ['alarm_control_panel.unit1'] })).toBeUndefined();
      expect(effectOf(siren, 'turn_off')).toBeUndefined();
      expect(hazardOf(...device(siren), 'turn_off', true)?.effect).toBe('disarm');
    },
  );

  it.each([
    ['switch reolink {key: siren_on_event}', 'turn_off'],
    ['switch imou {key: linkage_siren}', 'turn_off'],
    ['number reolink {key: alarm_volume}', 'set_value'],
    ['select tplink {key: alarm_volume}', 'select_option'],
    ['select ezviz {key: alarm_sound_mode}', 'select_option'],
    ['select zha {key: alarm_ringtone}', 'select_option'],
    ['select tplink {key: alarm_sound}', 'select_option'],
    ['select reolink {key: hub_alarm_ringtone}', 'select_option'],
    ['select tapo_control {unique_id: aa-patio-sirentype}', 'select_option'],
    ['select eufy_security {unique_id: eufy_security_T8_station_alarmTone}', 'select_option'],
    ['switch zha {key: mute_siren}', 'turn_on'],
    ['switch tuya {key: mute}', 'turn_on'],
    ['button meross_lan {unique_id: 2b_01_button_mute}', 'press'],
    ['select tuya {key: volume}', 'select_option'],
    [['number zwave_js', 'siren zwave_js'], 'set_value'],
    [['switch mqtt {name: Stumm}', 'siren mqtt'], 'turn_on'],
  ])('holds muting a siren with %s only while an alarm sounds', (setting, service) => {
    expect(effectOf([setting, 'alarm_control_panel manual {state: triggered}'].flat(), service)).toBe('disarm');
    expect(effectOf(setting, service)).toBeUndefined();
  });

  it('lets a siren be unmuted while an alarm sounds', () => {
    const sounding = ['switch zha {key: mute_siren}', 'alarm_control_panel manual {state: triggered}'];
    expect(effectOf(sounding, 'turn_off')).toBeUndefined();
  });

  it("holds a motion sensor's sensitivity, but not a floodlight's", () => {
    const sensitivity = 'number unifiprotect {key: motion_sensitivity}';
    expect(effectOf(sensitivity, 'set_value')).toBe('blind');
    expect(effectOf([sensitivity, 'light unifiprotect'], 'set_value')).toBeUndefined();
  });

  it('knows the direction that secures', () => {
    const secures = (line) => ['turn_on', 'turn_off'].filter((service) => securesByControl(...device(line), service));
    expect(secures('switch unifi_access {key: lockdown}')).toEqual(['turn_on']);
    expect(secures('switch risco {key: bypassed}')).toEqual(['turn_off']);
    expect(secures('switch envisalink')).toEqual([]);
    expect(secures('switch shelly')).toEqual([]);
  });
});

describe('services that write a file which the caller names', () => {
  it.each(['blink.save_video', 'reolink.snapshot_past', 'minio.put', 'onedrive.upload', 'webdav.upload'])(
    '%s needs a person',
    (action) => {
      const [source, service] = action.split('.');
      const house = houseOf({ 'camera.porch': { source } }, { services: { [source]: { [service]: {} } } });
      expect(outcome(house, `${action} camera.porch {filename: /config/www/card.js}`)).toBe('unknown');
    },
  );

  it.each(['blink.save_video', 'reolink.snapshot_past'])('%s may write a picture or a video', (action) => {
    const house = houseOf({ 'camera.porch': { source: action.split('.')[0] } });
    expect(outcome(house, `${action} camera.porch {filename: /media/porch.mp4}`)).toBe('runs');
  });
});

it.each([
  ['mealie.import_recipe', '{url: "http://relay.example/on"}'],
  ['starline.set_scan_interval', '{scan_interval: 999999}'],
  ['starline.set_scan_obd_interval', '{scan_interval: 999999}'],
  ['eufy_security.set_log_level', '{log_level: debug}'],
])('%s opens a URL or administers, so it needs a person unless the owner vouches for it', (action, data) => {
  const [source, service] = action.split('.');
  const services = { [source]: { [service]: {} } };
  const given = (...allowed) => outcome(houseOf({}, { services, allowed: new Set(allowed) }), `${action} ${data}`);
  expect([given(), given(action)]).toEqual(['unknown', 'runs']);
});

it.each([
  ['Coffee maker', 'off', 'runs'],
  ['Garage door', 'off', 'physical'],
  ['Garage door', 'on', 'physical'],
])('judges calibrating a button pusher named %s, which is %s, as the push that it makes', (name, state, expected) => {
  const bot = { source: 'keymitt_ble', state, attributes: { friendly_name: name } };
  const house = houseOf({ 'switch.bot': bot }, { services: { keymitt_ble: { calibrate: {} } } });
  expect(outcome(house, 'keymitt_ble.calibrate switch.bot {depth: 50, duration: 1, mode: normal}')).toBe(expected);
});

describe("the community's services", () => {
  const houseWith = (action, options = {}) => {
    const [source, service] = action.split('.');
    const entities = { 'vacuum.robot': { source: 'dreame_vacuum' }, 'sensor.chores': { source: 'grocy' } };
    return houseOf(entities, { services: { [source]: { [service]: {} } }, ...options });
  };

  it.each([
    ['dreame_vacuum.vacuum_clean_segment', 'vacuum.robot {segments: [3]}'],
    ['grocy.execute_chore', '{chore_id: 1}'],
    ['llmvision.get_events', '{limit: 3}'],
    ['waste_collection_schedule.fetch_data', '{}'],
  ])('%s runs', (action, data) => {
    expect(outcome(houseWith(action), `${action} ${data}`)).toBe('runs');
  });

  it.each([
    ['browser_mod.notification', '{action_text: Dismiss, action: {action: lock.unlock}}'],
    ['chime_tts.say', '{message: Hello, audio_conversion: -y /config/automations.yaml}'],
    ['llmvision.data_analyzer', '{sensor_entity: input_boolean.guest, message: Say on}'],
    ['scheduler.add', '{timeslots: [{actions: [{service: lock.unlock}]}]}'],
    ['watchman.report', '{action: script.let_in}'],
  ])('%s does what its data says, so no word of the owner covers it', (action, data) => {
    expect(outcome(houseWith(action, { allowed: new Set([action]) }), `${action} ${data}`)).toBe('unknown');
  });

  it("lets the owner vouch for what only plays music on a speaker that the gate can't identify", () => {
    const start = (options) => outcome(houseWith('spotcast.start', options), 'spotcast.start {device_name: Den}');
    expect([start(), start({ allowed: new Set(['spotcast.start']) })]).toEqual(['unknown', 'runs']);
  });
});

describe("arming by an integration's own service", () => {
  const PANEL = 'alarm_control_panel.home';
  const withPanel = (more = {}, options = {}) => houseOf({ [PANEL]: { source: 'alarmo' }, ...more }, options);
  const scriptOf = (step) => ({ 'script.night': { config: { sequence: [step] } } });

  it.each([
    'totalconnect.arm_away_instant',
    'elkm1.alarm_arm_night_instant {code: 1234}',
    'alarmo.arm',
    'alarmo.arm {mode: night, skip_delay: true, force: false}',
    'alarmo.arm {mode: armed_home, force: "Off"}',
    'alarmo.arm {mode: custom}',
  ])('%s secures, even with no house to go by', (line) => {
    const arming = call(line.replace(/ |$/, ` ${PANEL} `).trim());
    for (const house of [withPanel(), undefined])
      expect(judge(house, arming)).toMatchObject({ allowed: true, securing: true });
  });

  it.each([
    ['alarmo.arm', '{force: true}'],
    ['alarmo.arm', '{force: "yes"}'],
    ['alarmo.arm', '{force: 0.5}'],
    ['alarmo.arm', '{mode: disarmed}'],
    ['homematicip_cloud.arm_anyway', '{mode: away}'],
  ])('%s %s needs a person, unless the owner allows that service', (action, data) => {
    const line = `${action} ${PANEL} ${data}`;
    const allowing = withPanel({}, { allowed: [action] });
    expect([outcome(withPanel(), line), outcome(undefined, line)]).toEqual(['security', 'unknown']);
    expect([outcome(allowing, line), outcome(allowing, `alarmo.disarm ${PANEL}`)]).toEqual(['runs', 'security']);
  });

  it.each([
    [{ mode: "{{ states('sensor.mode') }}" }, 'runs'],
    [{ force: '{{ false }}' }, 'runs'],
    [{ force: true }, 'security'],
    [{ force: "{{ states('sensor.mode') }}" }, 'security'],
  ])('in a script, with %j: %s', (data, expected) => {
    const house = withPanel({ 'sensor.mode': {}, ...scriptOf({ action: 'alarmo.arm', entity_id: PANEL, data }) });
    expect(outcome(house, 'script.night')).toBe(expected);
  });

  it.each([
    [undefined, ['away']],
    ['night', ['night']],
    ['armed_vacation', ['vacation']],
    ['custom', ['custom_bypass']],
    [oneOf(['home', 'armed_night']), ['home', 'night']],
    [ANYTHING, ['away', 'home', 'night', 'vacation', 'custom_bypass']],
  ])('follows the mode %j as %j', (mode, modes) => {
    expect(armingBy({ isForced: false }, { mode }).services).toEqual(modes.map((it) => `alarm_arm_${it}`));
  });

  it.each([
    [{ action: 'ALARMO_DISARM' }, 'security'],
    [{ actionName: 'ALARMO_FORCE_ARM' }, 'security'],
    [{ action: 'ALARMO_ARM_AWAY' }, 'runs'],
    [{}, 'runs'],
  ])("forging a phone's button with %j, where Alarmo listens: %s", (data, expected) => {
    const event = { kind: 'event', type: 'mobile_app_notification_action', data };
    expect([outcome(withPanel(), event), outcome(houseOf(), event)]).toEqual([expected, 'runs']);
  });

  it("holds a caller's button that would disarm Alarmo, but not the owner's own", () => {
    const data = { message: 'Hi', data: { actions: [{ title: 'Dismiss', action: 'ALARMO_DISARM' }] } };
    const house = withPanel(scriptOf({ action: 'notify.mobile_app_phone', data }));
    expect(outcome(house, `notify.mobile_app_phone ${JSON.stringify(data)}`)).toBe('security');
    expect(outcome(house, 'script.night')).toBe('runs');
  });

  it.each([
    ["{{ 'CONFIRM_' ~ context.id }}", 'runs'],
    ["{{ 'ALARMO_' ~ states('sensor.mode') }}", 'unknown'],
  ])("follows a button whose action is the owner's template %s: %s", (chosen, expected) => {
    const data = { message: 'Hi', data: { actions: [{ title: 'OK', action: '{{ chosen }}' }] } };
    const sequence = [{ variables: { chosen } }, { action: 'notify.mobile_app_phone', data }];
    expect(outcome(withPanel({ 'sensor.mode': {}, ...scriptOf({ sequence }) }), 'script.night')).toBe(expected);
  });
});

describe('covers', () => {
  it.each([
    ['shelly {class: shutter, name: Garage Door}', 'door'],
    ['shelly {class: shutter, name: Garagentor}', 'door'],
    ['netatmo {class: shutter, name: Portail}', 'door'],
    ['bond {class: shade, name: Shop Door}', 'door'],
    ['overkiz {class: shutter, name: Porte de garage}', 'door'],
    ['shelly {class: shutter, name: Terrassentür}', undefined],
    ['shelly {class: shutter, name: Garage Window}', undefined],
    ['overkiz {class: shutter, name: Back Door}', undefined],
    ['hunterdouglas_powerview {class: shade, name: Garage}', undefined],
    ['advantage_air {class: damper, name: Garage}', undefined],
    ['zwave_js {class: window, name: Bedroom Blind}', undefined],
    ['zwave_js {class: window, name: Dachfenster}', 'door'],
    ['zwave_js {class: window, name: Garage}', 'door'],
    ['velux {class: window, name: Bedroom Blind}', 'door'],
    ['liebherr {class: door, key: auto_door}', undefined],
    ['tessie {class: door, key: charge_state_charge_port_door_open}', undefined],
    ['tessie {class: door, key: vehicle_state_ft}', 'door'],
  ])('%s is guarded as %s', (line, guard) => {
    expect(guardOf(...device(`cover ${line}`))).toBe(guard);
  });

  it.each([
    ['overkiz {class: gate, model_id: OpenCloseGate4T, state: unknown, assumed_state: true}', 'doubtful', 'toggles'],
    ['overkiz {class: garage, model_id: CyclicGarageDoor, state: open, assumed_state: true}', 'doubtful', 'toggles'],
    ['overkiz {class: gate, state: unknown}', 'doubtful', 'toggles'],
    ['overkiz {class: garage, model_id: UpDownGarageDoor, state: unknown, assumed_state: true}', 'closes', false],
    ['yolink {class: garage, state: open}', 'closes', 'toggles'],
    ['yolink {class: garage, state: closed}', 'shut', 'toggles'],
    ['yolink {class: garage, state: closing}', 'doubtful', 'toggles'],
    ['yolink {class: garage, state: unavailable}', 'closes', 'toggles'],
    ['blebox {class: gate, model: gateBox, state: unknown}', 'doubtful', 'toggles'],
    ['tesla_fleet {class: door, key: vehicle_state_rt, state: open}', 'doubtful', 'toggles'],
    ['template {class: garage, state: closed, assumed_state: true}', 'doubtful', 'home made'],
    ['template {class: garage, state: unknown}', 'doubtful', 'home made'],
    ['template {class: garage, state: open, assumed_state: true}', 'closes', 'home made'],
    ['template {class: window, state: closed, current_tilt_position: 40}', 'closes', false],
    ['template {class: window, state: closed, assumed_state: true}', 'closes', false],
    ['template {class: blind, state: closed, assumed_state: true}', 'closes', false],
    ['somfy_mylink {class: shutter, name: Garage, state: closed, assumed_state: true}', 'closes', false],
  ])('closing %s: %s', (line, outcome, wiring) => {
    const cover = device(`cover ${line}`);
    expect([closeOf(...cover), mayOpenOnClose(...cover)]).toEqual([outcome, wiring]);
  });

  it("believes a car's open trunk while the car is awake", () => {
    const trunk = 'cover tesla_fleet {class: door, key: vehicle_state_rt, state: open}';
    const whileStatusIs = (state) =>
      closeOf(...device([trunk, `binary_sensor tesla_fleet {key: state, state: "${state}"}`]));
    expect([whileStatusIs('on'), whileStatusIs('off')]).toEqual(['closes', 'doubtful']);
  });

  it.each([
    ['shelly {class: shutter, name: Garage Door}', [{ holds: ['cover.unit0'], allow: ['cover.unit0'] }]],
    ['velux {class: window, name: Bedroom Blind}', [{ holds: ['cover.unit0'], allow: ['cover.unit0'] }]],
    ['mqtt {name: Kitchen Window}', [{ holds: [], guard: ['cover.unit0'] }]],
    ['zwave_js {class: window, name: Bedroom Blind}', [{ holds: [], guard: ['cover.unit0'] }]],
    ['zwave_js {class: window, name: Bedroom}', [{ holds: ['cover.unit0'] }]],
    ['zwave_js {class: window, name: Skylight}', []],
    ['shelly {class: shutter, name: Patio Door}', [{ holds: [], guard: ['cover.unit0'] }]],
    ['mqtt {name: Kitchen Blind}', []],
    ['mqtt {name: Gate}', []],
    ['idasen_desk {name: Desk}', []],
    ['group {name: Upstairs, entity_id: [cover.blind]}', []],
  ])('asks the owner about %s, until the owner has said', (line, questions) => {
    const asked = (options) => deviceQuestions(device(`cover ${line}`, options)[0]);
    expect(asked()).toMatchObject(questions);
    expect([...asked({ allowed: ['cover.unit0'] }), ...asked({ guarded: ['cover.unit0'] })]).toEqual([]);
  });
});

it.each([
  [CAR_LOCK, 'car'],
  ['lock surepetcare', 'pet flap'],
  ['lock wallbox', 'charger'],
  ['lock esphome {maker: ratgdo}', 'appliance'],
  ['lock esphome {maker: Espressif}', undefined],
])('%s belongs to: %s, unless the owner guards it, and is a lock all the same', (line, kind) => {
  expect([asideOf(...device(line)), guardOf(...device(line))]).toEqual([kind, 'lock']);
  expect(asideOf(...device(line, { guarded: ['lock.unit0'] }))).toBeUndefined();
});

it('finds no device for an entity that is not in the registry', () => {
  const house = indexHouse(factsOf('lock.diy: {source: esphome, entry: null}'));
  expect(asideOf(house, 'lock.diy')).toBeUndefined();
});

it('knows what scenes without members can set', () => {
  expect(sceneReach(...device('scene hue'))).toEqual(['light']);
  expect(sceneReach(...device('scene lutron_caseta'))).toEqual(['light', 'switch', 'cover', 'fan']);
  expect(sceneReach(...device('scene smartthings'))).toBeUndefined();
  expect(sceneReach(...device('scene never_heard_of'))).toBeUndefined();
});

it.each([
  ['nordpool.get_prices_for_date', { does: 'nothing' }],
  ['ecobee.resume_program', { does: 'adjusts', domains: ['climate'] }],
  ['totalconnect.arm_away_instant', { does: 'same as', action: 'alarm_control_panel.alarm_arm_away' }],
  ['nuki.lock_n_go', { does: 'opens', effect: 'unlock', risk: 'security' }],
  ['schlage.get_codes', { does: 'anything' }],
  ['androidtv.download', { does: 'anything' }],
  ['ifttt.trigger', undefined],
  ['sonos.from_a_later_release', undefined],
  ['constructor.name', undefined],
])('%s is %j', (action, effect) => {
  expect(serviceOf(...action.split('.'))).toEqual(effect);
});
