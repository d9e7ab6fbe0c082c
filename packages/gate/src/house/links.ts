import type { EntityEntry, Fields } from '../facts';
import { Multimap } from '../multimap';
import { type Routine, routineOf } from '../routines/routine';
import { isStep } from '../routines/step';
import { isInRange, namedIn } from '../routines/watching';
import { type Condition, stateTest } from '../templates/logic';
import { Reader } from '../templates/reader';
import { templateCondition } from '../templates/template';
import { fieldsOf, isFields, isText, listOf } from '../values';
import { listedEntities } from './groups';
import type { House } from './house';
import type { Listener } from './routines';

/** A `switch_as_x` helper: a switch shown as a cover, lock, valve, light, fan or siren. */
export interface Wrapping {
  readonly wrapper: string;
  readonly source: string;
  readonly inverted: boolean;
}

/** An entity whose state is worked out from others. */
export interface Derived {
  readonly entityId: string;
  /** For a group: it takes the state of the member that changed. */
  readonly mirrors: boolean;
  /** When it is on: a template entity's state template, or a threshold's limit. */
  readonly formula?: Condition;
}

/** How entities act on, and follow, one another without any script or automation. */
export class Links {
  /** By the wrapper's id and by the switch's. */
  readonly wrappings = new Multimap<Wrapping>();
  /** By key of `Reads`. */
  readonly derived = new Multimap<Derived>();
  /** The actions of each template entity made in the UI, by option name. */
  readonly actions = new Map<string, ReadonlyMap<string, Routine>>();
  /** The same actions, by each key that their conditions and templates read. */
  readonly readingActions = new Multimap<Listener>();
  /** The switch that each generic thermostat or hygrostat drives. */
  readonly driven = new Multimap<string>();

  constructor(private readonly house: House) {
    const { facts, registry } = house;
    for (const [entityId, { attributes }] of facts.states) {
      // A threshold that was made in the UI is known more exactly from its options.
      const isThreshold = registry.source(entityId) === 'threshold' && registry.hasReadOptions(entityId);
      if (isThreshold || entityId.startsWith('scene.')) continue;
      const mirrors =
        !entityId.startsWith('sensor.') && Array.isArray(attributes.entity_id ?? attributes.group_entities);
      for (const input of listedEntities(attributes)) this.derived.add(input, { entityId, mirrors });
      for (const input of inputsOf(entityId, attributes)) this.derived.add(input, { entityId, mirrors: false });
    }
    for (const entry of facts.entities) {
      const { entity_id, options, config_entry_id } = entry;
      const { entity_id: source = switchBehind(facts.entities, entry), invert } = fieldsOf(options?.switch_as_x);
      if (isText(source)) {
        const wrapping = { wrapper: entity_id, source: registry.entityId(source), inverted: invert === true };
        this.wrappings.add(wrapping.wrapper, wrapping);
        this.wrappings.add(wrapping.source, wrapping);
      }
      const helper = config_entry_id && facts.definitions.helpers.get(config_entry_id);
      if (helper) this.addHelper(entity_id, helper);
    }
  }

  private addHelper(entityId: string, options: Fields): void {
    const isTemplate = this.house.registry.source(entityId) === 'template';
    const entries = Object.entries(options);
    const holdsSteps = ([, value]: [string, unknown]) =>
      isTemplate && (Array.isArray(value) ? value.every(isFields) : isStep(value));
    const settings = entries.filter((entry) => !holdsSteps(entry)).map(([, value]) => value);
    const reader = new Reader();
    const input = isTemplate ? (options.state ?? options.value_template) : options.entity_id;
    const formula = isTemplate ? templateCondition(input, reader) : thresholdOf(options);
    for (const key of reader.inSettings(input)) this.derived.add(key, { entityId, mirrors: false, formula });
    // What only decides its availability can bring back any state.
    const others = settings.filter((setting) => setting !== input);
    for (const key of reader.inSettings(others)) this.derived.add(key, { entityId, mirrors: false });

    if (isTemplate) {
      const actions = entries.filter(holdsSteps).map(([name, sequence]) => [name, routineOf({ sequence })] as const);
      this.actions.set(entityId, new Map(actions));
      for (const [, routine] of actions)
        for (const key of routine.reads) this.readingActions.add(key, { entityId, routine });
    }
    for (const id of [options.heater, options.humidifier].filter(isText)) {
      this.driven.add(entityId, this.house.registry.entityId(id));
    }
  }
}

/** A threshold with one limit only comes on past it, and only goes off short of it. */
function thresholdOf({ entity_id, upper, lower, hysteresis = 0 }: Fields): Condition | undefined {
  const hasOneLimit = [upper, lower].filter((limit) => typeof limit === 'number').length === 1;
  if (!hasOneLimit || !(Number(hysteresis) >= 0)) return undefined;
  const limits = typeof upper === 'number' ? { above: upper } : { below: lower };
  return stateTest(namedIn(entity_id), (state) => isInRange(state, limits));
}

/** What an entity that is no group says that it follows. */
function inputsOf(entityId: string, attributes: Fields): string[] {
  if (entityId.startsWith('zone.')) return ['person.*'];
  if (entityId.startsWith('person.')) return listOf(attributes.device_trackers).filter(isText);
  return entityId.startsWith('sensor.') ? listOf(attributes.source).filter(isText) : [];
}

/** A light of the YAML `switch` platform takes the unique id of the switch that it shows. */
function switchBehind(entities: readonly EntityEntry[], light: EntityEntry): string | undefined {
  if (light.platform !== 'switch') return undefined;
  return entities.find((entry) => entry.unique_id === light.unique_id && entry.entity_id.startsWith('switch.'))
    ?.entity_id;
}
