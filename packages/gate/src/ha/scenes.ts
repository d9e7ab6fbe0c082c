import { exactTexts, isUnset } from '../bounds';
import type { Fields } from '../facts';
import { ANYTHING, equal, fieldOf, type Value } from '../jinja';
import { domainOf, isText, own, words } from '../values';
import { operationsOf } from './domains';

/** What a scene asks of one entity. */
interface Wanted {
  readonly entityId: string;
  /** Undefined when it could be any. */
  readonly state: string | undefined;
  readonly attributes: Value;
}

type Call = readonly [service: string, data: Value];

/** YAML reads a bare `on` as true. */
const BOOLEANS: Readonly<Record<string, string>> = { True: 'on', False: 'off' };

/** The calls that Home Assistant makes for a member of a scene, which is given as a state or as attributes with one. */
export function sceneCalls(entityId: string, member: Value, now: Fields): Call[] {
  const attributes = typeof member === 'object' && member !== null ? member : { state: member };
  const given = fieldOf(attributes, 'state');
  // Text that a template leaves open is a state too, and has no fields.
  const states = given === undefined ? undefined : exactTexts(given)?.map((state) => own(BOOLEANS, state) ?? state);
  return (states ?? [undefined]).flatMap((state) => callsFor({ entityId, state, attributes }, now));
}

/** The service that brings about each state. Home Assistant ignores any other state. */
const SERVICES: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  lock: { locked: 'lock', locking: 'lock', unlocked: 'unlock', unlocking: 'unlock', open: 'open', opening: 'open' },
  alarm_control_panel: {
    disarmed: 'alarm_disarm',
    triggered: 'alarm_trigger',
    ...Object.fromEntries(
      ['away', 'home', 'night', 'vacation', 'custom_bypass'].map((mode) => [`armed_${mode}`, `alarm_arm_${mode}`]),
    ),
  },
  valve: { open: 'open_valve', opening: 'open_valve' },
  vacuum: {
    cleaning: 'start',
    on: 'start',
    docked: 'return_to_base',
    returning: 'return_to_base',
    idle: 'stop',
    off: 'stop',
    paused: 'pause',
  },
  timer: { active: 'start', paused: 'pause', idle: 'cancel' },
  ...Object.fromEntries(
    [...words('light switch input_boolean fan humidifier automation remote alert')].map((domain) => [
      domain,
      { on: 'turn_on', off: 'turn_off' },
    ]),
  ),
};

function callsFor(wanted: Wanted, now: Fields): Call[] {
  const { entityId, state, attributes } = wanted;
  const domain = domainOf(entityId);
  const value = state ?? ANYTHING;
  const table = own(SERVICES, domain);
  if (table) {
    const services = state === undefined ? Object.values(table) : [own(table, state)].filter(isText);
    return [...new Set(services)].map((service) => [service, attributes]);
  }
  if (domain === 'cover') return coverCalls(wanted);
  if (domain.endsWith('select')) {
    const options = fieldOf(attributes, 'options');
    const rewrites =
      domain === 'input_select' && attributes !== ANYTHING && !isUnset(options) && !equal(options, now.options);
    return [['select_option', { option: value }], ...(rewrites ? [['set_options', { options }] as const] : [])];
  }
  if (domain === 'media_player')
    return [
      ['toggle', {}],
      ['play_media', attributes],
    ];
  const service = ['set_value', 'set_datetime', 'set_hvac_mode', 'set_operation_mode'].find((name) =>
    operationsOf(domain).has(name),
  );
  // A thermostat ignores a mode that it lacks, and takes the other settings all the same.
  return service ? [[service, { value, hvac_mode: ANYTHING }]] : [];
}

function coverCalls({ state, attributes }: Wanted): Call[] {
  if (state !== undefined && !/^(?:open|opening|closed|closing)$/.test(state)) return [];
  const position = fieldOf(attributes, 'current_position');
  const tilt = fieldOf(attributes, 'current_tilt_position');
  const calls: Call[] = [[state?.startsWith('clos') ? 'close_cover' : 'open_cover', {}]];
  // The position wins over the state: `closed` at 60 opens.
  if (!isUnset(position)) calls.push(['set_cover_position', { position }]);
  if (!isUnset(tilt)) calls.push(['set_cover_tilt_position', { tilt_position: tilt }]);
  return calls;
}

/** Home Assistant leaves a shut cover alone when the scene agrees with it in every detail, so nothing is pulsed. */
export function leavesCoverAlone(member: Value, now: Fields): boolean {
  const attributes = isText(member) ? { state: member } : member;
  const agrees = (key: string) => (fieldOf(attributes, key) ?? null) === (now[key] ?? null);
  return fieldOf(attributes, 'state') === 'closed' && agrees('current_position') && agrees('current_tilt_position');
}
