import { type Fields, hasFeatures, listOf } from '@three-ws/gate';
import type { HouseView } from '../house/view';
import { isFields } from '../json';
import { type Entry, fieldsOf } from './entry';

const MAX_OPTIONS = 8;

function supports({ live }: Entry, masks: unknown): boolean {
  return masks === undefined || hasFeatures(live.attributes.supported_features, masks);
}

function isTarget(entry: Entry, target: Fields): boolean {
  const filters = listOf(target.entity).map(fieldsOf);
  const allows = (wanted: unknown, value: unknown) => wanted === undefined || listOf(wanted).includes(value);
  const fits = (filter: Fields) =>
    allows(filter.domain, entry.domain) &&
    allows(filter.device_class, entry.deviceClass) &&
    supports(entry, filter.supported_features);
  return filters.length === 0 || filters.some(fits);
}

function applies(entry: Entry, filter: unknown): boolean {
  if (!isFields(filter)) return true;
  const hasValue = ([name, values]: [string, unknown]) =>
    listOf(entry.live.attributes[name]).some((value) => listOf(values).includes(value));
  const hasFeature = filter.supported_features !== undefined && supports(entry, filter.supported_features);
  return hasFeature || Object.entries(fieldsOf(filter.attribute)).some(hasValue);
}

/** A field's range or choices, where they are short enough to be worth their words. */
function hint(selector: Fields): string {
  const { min, max } = fieldsOf(selector.number ?? selector.color_temp);
  if (min !== undefined && max !== undefined && !selector.color_temp) return ` ${min}..${max}`;
  const options = listOf(fieldsOf(selector.select).options).map((option) => fieldsOf(option).value ?? option);
  return options.length > 0 && options.length <= MAX_OPTIONS ? ` ${options.join('|')}` : '';
}

function describeFields(entry: Entry, fields: unknown): string[] {
  return Object.entries(fieldsOf(fields)).flatMap(([name, value]) => {
    const field = fieldsOf(value);
    if (isFields(field.fields)) return describeFields(entry, field.fields);
    return applies(entry, field.filter) ? `${name}${field.required ? '*' : ''}${hint(fieldsOf(field.selector))}` : [];
  });
}

/** The services of an entity's domain that it supports, each with its fields. A star marks a required field. */
export function servicesOf(view: HouseView, entry: Entry): Record<string, string> | undefined {
  // A script is also a service of its own, named by its unique id, whose fields are its variables.
  const own = entry.domain === 'script' ? view.entities.get(entry.id)?.unique_id : undefined;
  const services = Object.entries(view.services[entry.domain] ?? {})
    .filter(([name, { target }]) => name === own || (target && isTarget(entry, target)))
    .map(([name, { fields }]) => [name, describeFields(entry, fields).join(', ')]);
  return services.length > 0 ? Object.fromEntries(services) : undefined;
}
