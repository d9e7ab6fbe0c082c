import { own, words } from '../values';
import { MQTT_EVENT, NOTIFICATION_EVENT, START_EVENT } from './events';

/** What can fire a kind of trigger, besides the entities that its own settings name. */
export interface TriggerKind {
  /** The event that it really listens for, and the settings that must equal that event's data. */
  readonly event?: string;
  readonly matching?: readonly string[];
  /** It watches the entities that its settings name, and its `trigger` variable holds the one that fired it. */
  readonly tellsEntity?: true;
  /** Any change and any event could fire it. */
  readonly unknown?: true;
}

/** It listens for no event that a call could fire: the clock, the sun or a webhook starts it. */
const OUTSIDE_THE_HOUSE: TriggerKind = {};

/** `state`, `numeric_state`, `template`, `event` and `device` have settings of their own: see `lower/triggers.ts`. */
const TRIGGERS: Readonly<Record<string, TriggerKind>> = {
  state: { tellsEntity: true },
  numeric_state: { tellsEntity: true },
  zone: { tellsEntity: true },
  calendar: { tellsEntity: true },
  device: { tellsEntity: true },
  time: { tellsEntity: true },
  template: { tellsEntity: true },
  event: {},
  tag: { event: 'tag_scanned' },
  mqtt: { event: MQTT_EVENT, matching: ['topic'] },
  homeassistant: { event: START_EVENT },
  persistent_notification: { event: NOTIFICATION_EVENT, matching: ['notification_id'] },
  time_pattern: OUTSIDE_THE_HOUSE,
  sun: OUTSIDE_THE_HOUSE,
  webhook: OUTSIDE_THE_HOUSE,
  conversation: OUTSIDE_THE_HOUSE,
  geo_location: OUTSIDE_THE_HOUSE,
  litejet: OUTSIDE_THE_HOUSE,
};

/** Prefixes of triggers and conditions that need no target: they follow the sky, a bus, or what their options name. */
const UNTARGETED = words('sun moon knx zwave_js zone');

/** A trigger such as `light.turned_on` or `webostv.turn_on` watches what it is aimed at. */
export function triggerKind(kind: string, isAimed: boolean): TriggerKind {
  const [prefix = '', name] = kind.split('.');
  if (name === undefined) return own(TRIGGERS, kind) ?? { unknown: true };
  return isAimed || UNTARGETED.has(prefix) ? { tellsEntity: true } : { unknown: true };
}

const CONDITIONS = words('state numeric_state device time zone sun');

/** Whether a kind of condition reads nothing but the entities that its settings name. */
export function isKnownCondition(kind: string, isAimed: boolean): boolean {
  return kind.includes('.') ? !triggerKind(kind, isAimed).unknown : CONDITIONS.has(kind);
}

const TWINS: Readonly<Record<string, string>> = {
  switch: 'input_boolean',
  button: 'input_button',
  select: 'input_select',
  text: 'input_text',
  number: 'input_number',
};
const OWN_DOMAIN = words(`light fan switch button select text number lock cover valve alarm_control_panel climate
  humidifier water_heater media_player remote siren vacuum lawn_mower scene timer timer_list counter todo calendar
  assist_satellite schedule update event`);
const BY_CLASS: Readonly<Record<string, string>> = {
  'door gate garage_door window': 'binary_sensor cover',
  'motion occupancy vibration': 'binary_sensor',
  doorbell: 'event',
  'temperature humidity illuminance moisture power battery air_quality':
    'binary_sensor sensor number input_number climate humidifier water_heater weather',
};

/** The domains in which a prefix finds its entities: `switch.turned_on` also watches toggles. Undefined for any. */
export function domainsWatched(prefix: string): readonly string[] | undefined {
  if (OWN_DOMAIN.has(prefix)) return [prefix, own(TWINS, prefix) ?? prefix];
  const row = Object.entries(BY_CLASS).find(([prefixes]) => words(prefixes).has(prefix));
  return row && [...words(row[1])];
}

const STATES_BY_TYPE: Readonly<Record<string, string>> = {
  turned_on: 'on',
  turned_off: 'off',
  is_on: 'on',
  is_off: 'off',
};
/** Elsewhere "on" has other names, such as `heat` and `playing`. */
const ON_OR_OFF = words('light fan switch siren remote humidifier');

/** The state that a device or purpose-specific `type` stands for, where that is certain. */
export function stateOfType(domain: string, type: unknown): string | undefined {
  return ON_OR_OFF.has(domain) ? own(STATES_BY_TYPE, String(type)) : undefined;
}

/** A device trigger of this type comes from a finger on a remote or a wall switch, not from the device's entities. */
export const isButtonPress = (type: unknown): boolean =>
  /button|press|click|action|remote|scene|^event\./.test(String(type));
