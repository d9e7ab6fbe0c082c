import type { EntityEntry, Fields } from '../facts';
import { stepKind } from '../ha/steps';
import { Multimap } from '../multimap';
import { fieldsOf, isFields, isText } from '../values';
import type { Registry } from './registry';

/** A `switch_as_x` helper: a switch shown as a cover, lock, valve, light, fan or siren. */
export interface Wrapping {
  readonly wrapper: string;
  readonly source: string;
  readonly inverted: boolean;
}

/** Each wrapping, by the wrapper's id and by the switch's. */
export function wrappingsOf(entities: readonly EntityEntry[], registry: Registry): Multimap<Wrapping> {
  const wrappings = new Multimap<Wrapping>();
  for (const entry of entities) {
    const { entity_id: source = switchBehind(entities, entry), invert } = fieldsOf(entry.options?.switch_as_x);
    if (!isText(source)) continue;
    const wrapping = { wrapper: entry.entity_id, source: registry.entityId(source), inverted: invert === true };
    wrappings.add(wrapping.wrapper, wrapping);
    wrappings.add(wrapping.source, wrapping);
  }
  return wrappings;
}

/** A light of the YAML `switch` platform takes the unique id of the switch that it shows. */
function switchBehind(entities: readonly EntityEntry[], light: EntityEntry): string | undefined {
  if (light.platform !== 'switch') return undefined;
  return entities.find((entry) => entry.unique_id === light.unique_id && entry.entity_id.startsWith('switch.'))
    ?.entity_id;
}

/** The options of a template entity made in the UI that hold steps, such as `turn_on` and `open_cover`. */
export function actionsIn(options: Fields): string[] {
  const holdsSteps = (value: unknown) => (Array.isArray(value) ? value.every(isFields) : stepKind(value) !== undefined);
  return Object.keys(options).filter((name) => holdsSteps(options[name]));
}

/** The switch that a generic thermostat or hygrostat works. */
export function drivenBy(options: Fields | undefined, registry: Registry): string[] {
  return [options?.heater, options?.humidifier].filter(isText).map((id) => registry.entityId(id));
}
