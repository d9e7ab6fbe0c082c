import { describe, expect, it } from 'vitest';
import { hazardOf } from '../src/devices';
import { houseOf, outcome } from './small-house';

const DOOR = { 'cover.drive': { device: 'it', attributes: { device_class: 'garage' } } };
const VALVE = { 'valve.mains': { device: 'it' } };
const SOUNDING = { 'alarm_control_panel.alarm': { state: 'triggered' } };
const SERVICES = { switch: 'turn_on', light: 'turn_on', button: 'press', select: 'select_option', number: 'set_value' };

/** What operating `domain integration key` does. A control with no key is given by `#` and its unique id. */
function effectOf(control, { beside = {}, service = '', name = 'Unit' } = {}) {
  const [, domain, source, key, unique_id] = /^(\w+) (\w+) (?:(\w+)|#(.*))$/.exec(control);
  const entry = { translation_key: key, unique_id };
  const unit = { source, device: 'it', entry, attributes: { friendly_name: name } };
  const house = houseOf({ [`${domain}.unit`]: unit, ...beside });
  return hazardOf(house, `${domain}.unit`, service || SERVICES[domain])?.effect;
}

describe('whatever its name, a control needs a person if it', () => {
  it.each([
    ['works a gate', 'button microbees button_gate', 'open'],
    ["works an opener's second channel", 'button homee briefly_open_instance', 'open'],
    ["frees a charger's cable", 'button peblar socket_unlock', 'unlock'],
    ['clears a tamper', 'button zwave_js #1.7-113-0-Home Security-Cover status.notification_idle', 'disarm'],
    ["sets a camera's sensitivity", 'select tuya motion_sensitivity', 'blind'],
    ["sets a variable of a hub's programs", 'number isy994 #00:21:b9_2.14', 'unread'],
    ['can make a shut garage door read open', 'button zha calibrate_z_axis', 'unread'],
    ['raises a panic alarm', 'button microbees button_panic', 'unread'],
    ["raises a car's panic alarm", 'button starline panic', 'unread'],
    ['deletes a map', 'button tuya reset_map', 'unread'],
    ['overwrites a scene', 'button deconz #00212E/groups/1/scenes/2', 'unread'],
    ['administers a network', 'switch freebox wifi', 'unread'],
    ['administers a recorder', 'switch unifiprotect analytics_enabled', 'unread'],
  ])('%s', (_, control, effect) => {
    expect(effectOf(control)).toBe(effect);
  });
});

it.each([
  'number isy994 #00:21:b9_1A 2B 3C 1_OL',
  'button deconz #00:15:8d-01-0406-reset_presence',
  'button zwave_js #1.7-113-0-Home Security-Motion sensor status.notification_idle',
  'switch peblar charge',
  'switch microbees socket_eu',
])('lets %s run, unlike others of its integration', (control) => {
  expect(effectOf(control)).toBeUndefined();
});

it.each([
  ['switch reolink manual_record', undefined, 'blind'],
  ['switch peblar socket_lock', undefined, 'unlock'],
  ['switch shelly valve_opened', 'open', undefined],
])('holds %s in one direction', (control, on, off) => {
  expect(['turn_on', 'turn_off'].map((service) => effectOf(control, { service }))).toEqual([on, off]);
});

it("holds the position of a water valve, but not a radiator's", () => {
  expect(effectOf('number shelly valve_position', { beside: VALVE })).toBe('open');
  expect(effectOf('number shelly valve_position')).toBeUndefined();
});

it.each([
  'select zha default_siren_tone',
  'select zha default_strobe',
  'number homekit_controller volume',
  'button shelly mute_alarm',
  'button matter temporary_mute_request',
])('holds turning a siren down with %s only while an alarm sounds', (control) => {
  expect(effectOf(control, { beside: SOUNDING })).toBe('disarm');
  expect(effectOf(control)).toBeUndefined();
});

it.each([
  ['switch tuya child_lock', 'Child lock'],
  ['switch mqtt #0x1_child_lock_zigbee2mqtt', 'Child lock'],
  ['switch switcher_kis multi_child_lock', 'Child lock 2'],
  ['switch yolink usb_ports', 'USB ports'],
  ['switch bosch_shc energy_saving_mode_enabled', 'Energy-saving mode'],
  ['number tplink power_protection_threshold', 'Power protection'],
  ['select zha sensor_mode', 'Sensor mode'],
])('judges %s, which a relay or motor can have, by its device', (control, name) => {
  expect(effectOf(control, { name, beside: DOOR })).toBe('operate');
  expect(effectOf(control, { name: `Hall ${name}` })).toBeUndefined();
});

it("judges a hub's second lamp by its name, as it does the first", () => {
  expect(effectOf('light homee light_instance', { name: 'Garage Door Opener' })).toBe('operate');
  expect(effectOf('light homee light_instance', { name: 'Garage' })).toBeUndefined();
});

it.each([
  'switch matter power',
  'light smartthings light',
  'switch shelly zone_with_number',
  'button shelly calibrate',
  'select overkiz operating_mode',
  'switch homekit_controller sleep_mode',
  'select zha motor_thrust',
  'number zha pulse_configuration',
  'switch advantage_air #a1-ac1-freshair',
])('lets %s, which only an appliance or sensor has, run whatever its name and device', (control) => {
  expect(effectOf(control, { name: 'Garage Door Opener', beside: DOOR })).toBeUndefined();
});

it("holds setting an LCN module's LED, which its logic can turn into a key press", () => {
  const house = houseOf({}, { services: { lcn: { led: {}, dyn_text: {} } } });
  expect(outcome(house, 'lcn.led {led: led1, state: "on"}')).toBe('unknown');
  expect(outcome(house, 'lcn.dyn_text {row: 1, text: Hello}')).toBe('runs');
});
