import { fieldsOf } from '@three-ws/gate';
import type { AreaRecord, EntityRecord, LiveState } from '../house/view';

export { fieldsOf };

/** One entity, with what reads ask about it worked out in advance. Replaced when any of that changes. */
export interface Entry {
  readonly id: string;
  readonly domain: string;
  /** As the house wrote it: clean it before showing it. */
  readonly name: string;
  readonly deviceClass: string | undefined;
  readonly record: EntityRecord | undefined;
  readonly area: AreaRecord | undefined;
  /** Why lists leave it out by default, if they do. */
  readonly unlisted: 'hidden' | 'diagnostic' | undefined;
  live: LiveState;
}

/** What Assist exposes unless told otherwise (homeassistant/exposed_entities.py). */
const EXPOSED_BY_DEFAULT =
  /^(?:(?:climate|cover|fan|humidifier|light|media_player|scene|switch|todo|vacuum|water_heater) |binary_sensor (?:door|garage_door|lock|motion|opening|presence|window)$|sensor (?:aqi|carbon_monoxide|carbon_dioxide|humidity|pm10|pm25|temperature|volatile_organic_compounds)$)/;

export const textOf = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);

/** The finite number that a state or attribute holds, if any. */
export function numberOf(value: unknown): number | undefined {
  const number = typeof value === 'string' && value.trim() !== '' ? Number(value) : value;
  return typeof number === 'number' && Number.isFinite(number) ? number : undefined;
}

function whyUnlisted(record: EntityRecord | undefined, domain: string, deviceClass = ''): Entry['unlisted'] {
  if (!record) return undefined;
  if (record.hidden_by) return 'hidden';
  if (record.entity_category) return record.entity_category === 'diagnostic' ? 'diagnostic' : undefined;
  // Assist stores its own default "no" in the same field, so only a "no" against the default is the owner's.
  const unexposed = fieldsOf(record.options?.conversation).should_expose === false;
  return unexposed && EXPOSED_BY_DEFAULT.test(`${domain} ${deviceClass}`) ? 'hidden' : undefined;
}

export function newEntry(live: LiveState, record: EntityRecord | undefined, area: AreaRecord | undefined): Entry {
  const id = live.entity_id;
  const dot = id.indexOf('.');
  const domain = id.slice(0, dot);
  const name = textOf(live.attributes.friendly_name) ?? id.slice(dot + 1).replaceAll('_', ' ');
  const deviceClass = textOf(live.attributes.device_class);
  return { id, domain, name, deviceClass, record, area, unlisted: whyUnlisted(record, domain, deviceClass), live };
}

/** Whether an entry still describes its entity in this later state. */
export function stillFits({ live: { attributes: before } }: Entry, { attributes: after }: LiveState): boolean {
  return (
    before === after || (before.friendly_name === after.friendly_name && before.device_class === after.device_class)
  );
}
