import { eachItem, exactTexts } from '../bounds';
import type { Fields } from '../facts';
import { coversTopic, MQTT_EVENT } from '../ha/events';
import { ANYTHING, equal, fieldOf, oneOf, optionsOf, partly, textsOf, type Value } from '../jinja';
import { fieldsOf, isFields, isText, listOf } from '../values';
import type { Site, Stimulus } from './model';
import { matchesGlob } from './reads';
import { termOf } from './terms';
import type { Setting } from './world';

/** The events that a trigger hears. */
export interface EventFilter {
  /** Types, or globs of them. */
  readonly types: readonly string[];
  /** What an event's data must contain. */
  readonly data: Value;
}

export function eventFilterOf(site: Site, config: Fields, setting: Setting): EventFilter {
  const types = eachItem(termOf(site, config.event_type, setting).value)
    .flatMap(eachItem)
    .flatMap(textsOf);
  return {
    types: types.map(({ prefix, suffix, gap }) => (gap ? '*' : prefix + suffix)),
    data: termOf(site, config.event_data ?? {}, setting).value,
  };
}

/** The `trigger.event` of any event that the filter lets through. */
export function anyEventOf({ types, data }: EventFilter): Value {
  const texts = Object.entries(fieldsOf(data)).filter(([, wanted]) => isText(wanted));
  const event_type = types.some((type) => type.includes('*')) ? ANYTHING : oneOf(types);
  return partly({ event_type, data: partly(Object.fromEntries(texts)) });
}

/** The entities whose `state_changed` the filter hears. */
export function entitiesHeard({ types, data }: EventFilter): string[] {
  if (!types.some((type) => matchesGlob(type, 'state_changed'))) return [];
  // A blueprint's input that was left empty gives `entity_id: []`, which hears nothing.
  const wanted = optionsOf(fieldOf(data, 'entity_id')).flatMap((option) => (Array.isArray(option) ? option : [option]));
  return wanted.flatMap((id) => (id !== undefined && exactTexts(id)) || ['*']);
}

export function hears({ types, data }: EventFilter, { event }: Stimulus): boolean {
  if (!event || !types.some((type) => matchesGlob(type, event.type))) return false;
  return event.type === MQTT_EVENT ? mayShareATopic(data, event.data) : mayContain(event.data, data);
}

function mayShareATopic(filter: Value, message: Value): boolean {
  const filters = exactTexts(fieldOf(filter, 'topic') ?? ANYTHING);
  const meets = (wanted: string) =>
    textsOf(fieldOf(message, 'topic')).some(({ prefix, suffix, gap }) => {
      const fixed = wanted.split(/\/?[+#]/, 1)[0] ?? '';
      return gap
        ? fixed.startsWith(prefix) || (fixed !== wanted && prefix.startsWith(fixed))
        : coversTopic(wanted, prefix + suffix);
    });
  return filters?.some((wanted) => wanted.startsWith('$') || meets(wanted)) ?? true;
}

function mayContain(actual: Value, wanted: Value): boolean {
  if (isFields(wanted)) return Object.entries(wanted).every(([key, value]) => mayContain(fieldOf(actual, key), value));
  // Inside a record, a list means "items from these", which the empty list satisfies too.
  return Array.isArray(wanted) ? actual !== undefined : equal(actual, wanted) !== false;
}

/**
 * A listener sees a call's target as it was spelt, which groups and scenes change on the way, so any spelling of one of
 * the targets will do.
 */
export function hearsCall(filter: EventFilter, targets: readonly string[]): boolean {
  const wanted = listOf(fieldOf(fieldOf(filter.data, 'service_data'), 'entity_id'));
  const isOtherEntity = (id: unknown) =>
    isText(id) && /^(?!group\.)\w+\.\w+$/.test(id) && !targets.includes(id.toLowerCase());
  return wanted.length === 0 || !wanted.every(isOtherEntity);
}
