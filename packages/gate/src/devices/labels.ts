import type { DeviceEntry } from '../facts';
import type { House } from '../house/house';
import { domainOf } from '../values';
import { type Row, rowsOf, type Test } from './rows';

const devicesById = new WeakMap<readonly DeviceEntry[], ReadonlyMap<string, DeviceEntry>>();

function deviceOf(house: House, entityId: string): DeviceEntry | undefined {
  const { devices } = house.facts;
  const byId = devicesById.get(devices) ?? new Map(devices.map((device) => [device.id, device]));
  devicesById.set(devices, byId);
  return byId.get(house.registry.entry(entityId)?.device_id ?? '');
}

/** None of these depends on the owner's language. */
const FIELDS: Readonly<Record<string, (house: House, entityId: string) => readonly unknown[]>> = {
  key: (house, id) => [house.registry.entry(id)?.translation_key],
  class: (house, id) => [house.attributes(id).device_class],
  maker: (house, id) => [deviceOf(house, id)?.manufacturer],
  model: (house, id) => [deviceOf(house, id)?.model],
  model_id: (house, id) => [deviceOf(house, id)?.model_id],
  source: (house, id) => [house.registry.source(id)],
  beside: (house, id) => house.registry.siblings(id).map(domainOf),
};

function passes(house: House, entityId: string, { field, whole, ending }: Test): boolean {
  const read = field && FIELDS[field];
  if (read) return read(house, entityId).some((value) => whole.test(String(value ?? '')));
  const entry = house.registry.entry(entityId);
  // Integrations that translate no names, and older releases of the rest, end their unique ids with the same word.
  return entry?.translation_key ? whole.test(entry.translation_key) : ending.test(String(entry?.unique_id ?? ''));
}

function rowsFor(house: House, entityId: string): readonly Row[] {
  const domain = domainOf(entityId);
  return rowsOf(house.registry.source(entityId)).filter((row) => row.kinds.includes(domain));
}

const matches = (house: House, entityId: string) => (row: Row) =>
  row.tests.some((tests) => tests.every((test) => passes(house, entityId, test)));

/** The labels of the table's rows that match an entity, in their order. */
export const labelsOf = (house: House, entityId: string): readonly string[] =>
  rowsFor(house, entityId)
    .filter(matches(house, entityId))
    .map((row) => row.label);

/** A control's one label. It is `new` if the table lists its integration's controls one by one, and not this one. */
export function controlLabelOf(house: House, entityId: string): string {
  const rows = rowsFor(house, entityId);
  const isNew = rows.length > 0 && house.registry.entry(entityId)?.translation_key;
  return rows.find(matches(house, entityId))?.label ?? (isNew ? 'new' : 'by name');
}
