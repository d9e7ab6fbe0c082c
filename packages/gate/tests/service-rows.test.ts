import { describe, expect, it } from 'vitest';
import { serviceLabelOf } from '../src/devices/services';
import { houseOf, outcome, UNLOCK } from './small-house';

/** The outcome of a call in a house that has its service, these entities and this word of the owner's. */
function outcomeOf(line, entities = {}, allowed = []) {
  const [domain, service] = line.split(/[. ]/);
  return outcome(houseOf(entities, { services: { [domain]: { [service]: {} } }, allowed }), line);
}

const withAndWithoutVoucher = (line, entities) => [
  outcomeOf(line, entities),
  outcomeOf(line, entities, [line.split(' ')[0]]),
];

describe('what only the owner can judge', () => {
  it.each([
    ['sends a raw command', 'hdmi_cec.send_command {raw: "10:36"}'],
    ['reloads', 'frontend.reload_themes'],
    ['reloads', 'lovelace.reload_resources'],
    ['drops a client, which may be a camera', 'unifi.reconnect_client {device_id: camera}'],
    ['drops a client, which may be a camera', 'tplink_omada.reconnect_client {mac: "02:00:00:00:00:01"}'],
    ['administers a network', 'tplink_omada.set_client_name {device_id: phone, name: Printer}'],
    ['rewrites stored options', 'powercalc.switch_sub_profile {profile: night}'],
    ['rewrites stored options', 'watchman.set_ignored_labels {labels: [cosy]}'],
    ['rewrites the registry', 'sensor.set_display_precision {display_precision: 0}'],
    ['writes code', 'pyscript.generate_stubs'],
    ['deletes the oldest backups', 'backup.create_automatic'],
  ])('%s: %s', (_, line) => {
    expect(withAndWithoutVoucher(line)).toEqual(['unknown', 'runs']);
  });

  it("includes a Lutron keypad's button, which does whatever the hub was programmed to", () => {
    const entities = { 'button.keypad_3': { source: 'lutron_caseta' } };
    const press = (...allowed) => outcomeOf('button.press button.keypad_3', entities, allowed);
    expect([press(), press('button.keypad_3')]).toEqual(['unknown', 'runs']);
  });
});

it.each([
  'system_bridge.send_message {message: Update ready, path: /tmp/open.sh}',
  'hassio.mount_reload {device_id: share}',
  'input_select.shuffle input_select.mode',
  'input_select.sort input_select.mode',
])('%s needs a person, and cannot be allowed by name', (line) => {
  expect(withAndWithoutVoucher(line)).toEqual(['unknown', 'unknown']);
});

it.each(['backup.create', 'frontend.set_theme {name: dark}', 'hdmi_cec.standby', 'kitchen_sink.test_service_1'])(
  '%s runs',
  (line) => expect(outcomeOf(line)).toBe('runs'),
);

it.each([
  ['flo.run_health_test', 'switch.shutoff'],
  ['home_connect.change_setting {key: BSH.Common.Setting.PowerState}', 'switch.oven_power'],
  ['home_connect.set_program_and_options {affects_to: active_program}', 'select.oven_program'],
  ['miele.set_program {program_id: 1}', 'vacuum.scout'],
  ['bsblan.set_heating_schedule', 'climate.circuit'],
  ['bsblan.set_hot_water_schedule', 'water_heater.tank'],
  ['remember_the_milk.create_task {name: Milk}', 'todo.inbox'],
])('%s runs, unless a change of %s unlocks', (line, entityId) => {
  const own = { [entityId]: { source: line.split('.')[0] } };
  const unlocking = `{triggers: {trigger: state, entity_id: ${entityId}}, actions: ${UNLOCK}}`;
  const wired = `{${JSON.stringify(own).slice(1, -1)}, automation.let_in: {config: ${unlocking}}}`;
  expect([outcomeOf(line, own), outcomeOf(line, wired)]).toEqual(['runs', 'security']);
});

it.each([
  ['switch.turn_on', 'alexa_devices', 'do_not_disturb'],
  ['button.press', 'rainbird', 'run_program'],
  ['button.press', 'yardian', 'stop_irrigation'],
])("%s runs on %s's %s, though it is named after a door", (action, source, translation_key) => {
  const id = `${action.split('.')[0]}.it`;
  const control = { source, entry: { translation_key }, attributes: { friendly_name: 'Garage door' } };
  expect(outcomeOf(`${action} ${id}`, { [id]: control })).toBe('runs');
});

it.each([
  ['alarm_control_panel', 'alarm_trigger', 'unread'],
  ['input_number', 'increment', 'core'],
  ['number', 'increment', 'adjusts number'],
])('labels %s.%s as the gate treats it: %s', (domain, service, label) => {
  expect(serviceLabelOf(domain, service)).toBe(label);
});
