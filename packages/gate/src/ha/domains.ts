import { isZero } from '../bounds';
import { onlyArms } from '../devices';
import { fieldOf, type Value } from '../jinja';
import { domainOf, words } from '../values';

const SWITCHING = 'turn_on turn_off toggle';
const SELECTING = 'select_option select_first select_last select_next select_previous';

/** The services of each entity domain whose effect the gate knows. */
const OPERATIONS = new Map(
  Object.entries({
    alarm_control_panel: `alarm_disarm alarm_arm_away alarm_arm_home alarm_arm_night alarm_arm_vacation
      alarm_arm_custom_bypass`,
    alert: SWITCHING,
    assist_satellite: 'announce',
    automation: `trigger ${SWITCHING}`,
    button: 'press',
    calendar: 'create_event',
    camera: 'turn_on turn_off enable_motion_detection disable_motion_detection snapshot record play_stream',
    climate: `${SWITCHING} set_temperature set_humidity set_hvac_mode set_preset_mode set_fan_mode set_swing_mode
      set_swing_horizontal_mode`,
    counter: 'increment decrement reset set_value',
    cover: `open_cover close_cover stop_cover toggle set_cover_position open_cover_tilt close_cover_tilt stop_cover_tilt
      toggle_cover_tilt set_cover_tilt_position`,
    date: 'set_value',
    datetime: 'set_value',
    fan: `${SWITCHING} set_percentage set_preset_mode set_direction oscillate increase_speed decrease_speed`,
    humidifier: `${SWITCHING} set_mode set_humidity`,
    image: 'snapshot',
    input_boolean: SWITCHING,
    input_button: 'press',
    input_datetime: 'set_datetime',
    input_number: 'set_value increment decrement',
    input_select: SELECTING,
    input_text: 'set_value',
    lawn_mower: 'start_mowing pause stop dock',
    light: SWITCHING,
    lock: 'unlock open lock',
    media_player: `${SWITCHING} volume_up volume_down volume_mute volume_set media_play_pause media_play media_pause
      media_stop media_next_track media_previous_track media_seek play_media select_source select_sound_mode
      clear_playlist shuffle_set repeat_set join unjoin`,
    notify: 'send_message',
    number: 'set_value',
    remote: `${SWITCHING} send_command`,
    scene: 'turn_on',
    script: SWITCHING,
    select: SELECTING,
    siren: SWITCHING,
    switch: SWITCHING,
    text: 'set_value',
    time: 'set_value',
    timer: 'start pause cancel finish change',
    timer_list: 'create_timer pause_timer unpause_timer cancel_timer finish_timer add_time subtract_time remove_timer',
    todo: 'add_item update_item remove_item remove_completed_items',
    vacuum: `${SWITCHING} start pause stop return_to_base locate clean_spot clean_area set_fan_speed send_command`,
    valve: 'open_valve close_valve stop_valve toggle set_valve_position',
    water_heater: 'turn_on turn_off set_away_mode set_temperature set_operation_mode',
  }).map(([domain, services]) => [domain, words(services)]),
);

const NONE: ReadonlySet<string> = new Set();

export const hasOperations = (domain: string): boolean => OPERATIONS.has(domain);

export const operationsOf = (domain: string): ReadonlySet<string> => OPERATIONS.get(domain) ?? NONE;

/** Services that answer a question about their targets and change nothing. */
export const QUESTIONS = words(`weather.get_forecasts todo.get_items calendar.get_events schedule.get_schedule
  timer_list.get_timers media_player.browse_media media_player.search_media`);

export const isGenericSwitching = (domain: string, service: string): boolean =>
  domain === 'homeassistant' && operationsOf('switch').has(service);

/** Whether a call locks, closes or arms, and can do nothing else. */
export function secures(domain: string, service: string, data: Value): boolean {
  if (domain === 'lock') return service === 'lock';
  if (domain === 'alarm_control_panel') return service.startsWith('alarm_arm_') && operationsOf(domain).has(service);
  if (domain !== 'cover' && domain !== 'valve') return onlyArms(domain, service, data);
  return service === `close_${domain}` || (service === `set_${domain}_position` && isZero(fieldOf(data, 'position')));
}

/** Entities that exist to be wired to something. */
export const CONTROLS = words('switch button select number text date time datetime');
export const HELPERS = words(
  'input_boolean input_button input_select input_number input_text input_datetime counter timer',
);

export const isControl = (entityId: string) => CONTROLS.has(domainOf(entityId)) || HELPERS.has(domainOf(entityId));

export const isRoutine = (entityId: string) => /^(?:script|automation|scene)\./.test(entityId);

/** Whether whoever sets this entity chooses any text that they like. */
export const holdsFreeText = (entityId: string) => /^(?:input_)?text\./.test(entityId);
