import type { Fields } from '../facts';
import type { Reads } from '../templates/reads';
import { idsIn, textsIn } from '../templates/reads';
import { fieldsOf, isText, listOf, own, words } from '../values';

/** Shared by triggers and conditions: which entities they watch, and which states they accept. */

export const namedIn = (value: unknown): Reads => new Set([...textsIn(value)].flatMap(idsIn));

const TWINS: Readonly<Record<string, string>> = {
  switch: 'input_boolean',
  button: 'input_button',
  select: 'input_select',
  text: 'input_text',
  number: 'input_number',
};
const OWN_DOMAIN = words(`light fan switch button select text number lock cover valve alarm_control_panel climate
  humidifier water_heater media_player remote siren vacuum lawn_mower scene timer timer_list counter todo calendar assist_satellite`);
/** Where prefixes that go by device class (door, motion, temperature) find their entities. */
function domainsByClass(prefix: string): string[] {
  if (/^(?:door|gate|garage_door|window)$/.test(prefix)) return ['binary_sensor', 'cover'];
  if (/^(?:motion|occupancy)$/.test(prefix)) return ['binary_sensor'];
  return [...words('binary_sensor sensor event cover number input_number climate humidifier water_heater')];
}

/** The entities that a purpose-specific trigger or condition, such as `light.turned_on`, watches. */
export function targetedBy(prefix: string, config: Fields): Reads {
  const target = fieldsOf(config.target);
  const domains = OWN_DOMAIN.has(prefix) ? [prefix, ...listOf(own(TWINS, prefix))] : domainsByClass(prefix);
  const places = ['area', 'floor', 'label', 'device'].flatMap((kind) =>
    listOf(target[`${kind}_id`]).flatMap((id) => domains.map((domain) => `${kind}:${id}/${domain}`)),
  );
  const everything = String(target.entity_id).toLowerCase() === 'all' ? domains.map((domain) => `${domain}.*`) : [];
  return new Set([...namedIn(target.entity_id), ...places, ...everything]);
}

const STATES_BY_TYPE: Readonly<Record<string, readonly string[]>> = {
  turned_on: ['on'],
  turned_off: ['off'],
  is_on: ['on'],
  is_off: ['off'],
};
/** Elsewhere "on" has other names, such as `heat` and `playing`. */
const ON_OR_OFF = words('light fan switch siren remote humidifier');

/** The states that a device or purpose-specific `type` stands for, where that is certain. */
export function statesOfType(domain: unknown, type: unknown): readonly string[] | undefined {
  return isText(domain) && ON_OR_OFF.has(domain) ? own(STATES_BY_TYPE, String(type)) : undefined;
}

/** Whether a state is one of those written. A number is never certain to match, since it is reformatted. */
export function isAmong(state: string, written: unknown): boolean | undefined {
  const list = listOf(written);
  if (!list.every(isText)) return undefined;
  if (list.some((item) => Number(item) === Number(state))) return undefined;
  return list.includes(state);
}

/** Whether a state lies between `above` and `below`. */
export function isInRange(state: string, { above, below }: Fields): boolean | undefined {
  // Python reads more spellings than JavaScript does, such as 1_000.
  if (!/^-?\d+(?:\.\d+)?$/.test(state)) return undefined;
  const value = Number(state);
  // An absent limit, or one held by an entity, compares as NaN and rules nothing out.
  if (value <= Number(above ?? Number.NaN) || value >= Number(below ?? Number.NaN)) return false;
  return [above, below].every((limit) => limit === undefined || typeof limit === 'number') || undefined;
}
