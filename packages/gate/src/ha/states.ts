import { exactTexts, isZero } from '../bounds';
import { fieldOf, optionsOf, type Value } from '../jinja';
import { domainOf, isText, own, words } from '../values';
import type { ServiceCall } from '../verdict';

/** The states that an entity passes through, the last being where it ends. */
const JOURNEYS: Readonly<Record<string, readonly string[]>> = {
  'lock.lock': ['locking', 'locked'],
  'lock.unlock': ['unlocking', 'unlocked'],
  'cover.open_cover': ['opening', 'open'],
  'cover.close_cover': ['closing', 'closed'],
  'valve.open_valve': ['opening', 'open'],
  'valve.close_valve': ['closing', 'closed'],
  'alarm_control_panel.alarm_disarm': ['disarming', 'disarmed'],
  'climate.turn_off': ['off'],
  'timer.cancel': ['idle'],
  'timer.finish': ['idle'],
  'timer.pause': ['paused'],
};

const AT_REST = ['idle', 'paused', 'returning', 'docked', 'error'];
const SILENT = ['idle', 'paused', 'on', 'off', 'standby', 'unavailable'];

/** Devices differ in where these end, but none starts working for them. */
const STOPPING: Readonly<Record<string, readonly string[]>> = {
  'vacuum.pause': AT_REST,
  'vacuum.stop': AT_REST,
  'vacuum.return_to_base': AT_REST,
  'lawn_mower.pause': AT_REST,
  'lawn_mower.dock': AT_REST,
  'media_player.media_pause': SILENT,
  'media_player.media_stop': SILENT,
  'media_player.turn_off': SILENT,
};

/** Services whose data names the new state. */
const STATE_FIELDS: Readonly<Record<string, string>> = {
  select_option: 'option',
  set_value: 'value',
  set_hvac_mode: 'hvac_mode',
};

const ON_OR_OFF = words('light switch input_boolean fan humidifier automation');
const LEVELS = [
  'brightness',
  'brightness_pct',
  'percentage',
  'white',
  'profile',
  'brightness_step',
  'brightness_step_pct',
];

/** A level of nothing, or a step down, turns a light or fan off. */
function staysOn(data: Value): boolean {
  const isLit = (level: unknown) => typeof level !== 'object' && Number(level) >= 1;
  return LEVELS.every((key) => {
    const level = fieldOf(data, key);
    return level === undefined || (!key.includes('step') && optionsOf(level).every(isLit));
  });
}

function journey(domain: string, service: string, data: Value): readonly string[] | undefined {
  if (service.startsWith('alarm_arm_')) return ['arming', service.replace('alarm_arm', 'armed')];
  if (/^set_(?:cover|valve)_position$/.test(service) && isZero(fieldOf(data, 'position'))) return ['closing', 'closed'];
  if (ON_OR_OFF.has(domain) && service === 'turn_off') return ['off'];
  if (ON_OR_OFF.has(domain) && service === 'turn_on') {
    return (domain !== 'light' && domain !== 'fan') || staysOn(data) ? ['on'] : undefined;
  }
  return own(JOURNEYS, `${domain}.${service}`);
}

const ATTRIBUTES_ONLY = words(`volume_set volume_up volume_down volume_mute shuffle_set repeat_set set_humidity
  set_fan_mode set_swing_mode set_direction oscillate locate`);

/** Every state that a service could put an entity in: none if it only sets attributes, undefined if any. */
export function statesAfter(domain: string, service: string, data: Value): readonly string[] | undefined {
  if (ATTRIBUTES_ONLY.has(service)) return [];
  if (service === 'set_temperature' && ['hvac_mode', 'operation_mode'].every((key) => fieldOf(data, key) === undefined))
    return [];
  if (own(STATE_FIELDS, service)) return statesNamed(domain, service, data);
  const switched = ON_OR_OFF.has(domain) && /^(?:turn_on|toggle)$/.test(service);
  return journey(domain, service, data) ?? (switched ? ['on', 'off'] : own(STOPPING, `${domain}.${service}`));
}

/** Dates, times and counters are rewritten on the way in, and a device may round its `number`. */
function statesNamed(domain: string, service: string, data: Value): readonly string[] | undefined {
  const value = fieldOf(data, String(own(STATE_FIELDS, service)));
  if (/^(?:input_)?(?:select|text)$|^climate$/.test(domain))
    return optionsOf(value).every(isText) ? exactTexts(value) : undefined;
  const numbers = domain === 'input_number' ? optionsOf(value).map(asPythonFloat) : [undefined];
  return numbers.every(isText) ? numbers : undefined;
}

/** An `input_number` that is set to 8 shows "8.0". */
function asPythonFloat(value: Value): string | undefined {
  if (typeof value === 'object' || !/^(?:-(?=[1-9]))?\d{1,9}(?:\.\d{1,4})?$/.test(String(value))) return undefined;
  return Number.isInteger(Number(value)) ? `${Number(value)}.0` : String(Number(value));
}

/** The state in which a call leaves an entity, when that is certain. A number is given as it was asked for. */
export function stateAfter({ service, data }: ServiceCall, entityId: string): string | undefined {
  const domain = domainOf(entityId);
  if (!own(STATE_FIELDS, service)) return journey(domain, service, data)?.at(-1);
  if (!domain.endsWith('number')) return statesNamed(domain, service, data)?.[0];
  return /^-?\d+(?:\.\d+)?$/.test(String(data.value)) ? String(data.value) : undefined;
}
