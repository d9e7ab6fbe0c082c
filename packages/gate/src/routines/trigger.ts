import type { Fields } from '../facts';
import { all, any, type Condition, pushes, stateTest, uncertain } from '../templates/logic';
import type { Reader } from '../templates/reader';
import { type Reads, touches, union } from '../templates/reads';
import { isTemplate } from '../templates/syntax';
import { boundValue, templateCondition } from '../templates/template';
import { textsOf } from '../templates/text';
import type { Bound, View } from '../templates/view';
import { equal, fieldOf, fieldsOf, isFields, isText, listOf, optionsOf, Vague } from '../values';
import { isAmong, isInRange, namedIn, statesOfType, targetedBy } from './watching';

export interface FiredEvent {
  readonly type: string;
  readonly data: unknown;
}

export interface Trigger {
  readonly id: string;
  readonly kind: string;
  /** Fires when a change pushes this towards true. */
  readonly onChange: Condition;
  /** A change that pushes this towards false holds the trigger back: its time, its limit, a part of its template. */
  readonly armed: Condition;
  /** What `trigger.entity_id` could be, where that is certain. */
  readonly entities: readonly string[];
  readonly onEvent?: EventFilter;
  readonly variables: Fields;
}

interface EventFilter {
  /** Event types, `zha*` for every event of one integration, or `*`. */
  readonly keys: readonly string[];
  readonly types?: Bound;
  readonly data: Bound;
}

/** Stands for the creation or dismissal of a notification, which is no real event but is listened to like one. */
export const NOTIFICATION_EVENT = 'persistent_notification';

export const familyOf = (name: string): string => `${name.split(/[_.]/, 1)}*`;

export function readTriggers(config: unknown, reader: Reader): Trigger[] {
  return listOf(config)
    .map(fieldsOf)
    .flatMap((item) => ('triggers' in item ? listOf(item.triggers).map(fieldsOf) : [item]))
    .flatMap((item, index) => {
      if (item.enabled === false) return [];
      const kind = String(item.trigger ?? item.platform);
      const id = String(item.id ?? index);
      return [
        {
          id,
          kind,
          ...watching(kind, item, reader),
          entities: /^(?:numeric_)?state$/.test(kind) ? [...namedIn(item.entity_id)] : [],
          onEvent: onEvent(kind, item),
          variables: fieldsOf(item.variables),
        },
      ];
    });
}

function watching(kind: string, config: Fields, reader: Reader): Pick<Trigger, 'onChange' | 'armed'> {
  if (kind === 'event') return { onChange: uncertain(), armed: uncertain() };
  if (kind === 'template') {
    const template = templateCondition(config.value_template, reader);
    const duration = uncertain(reader.inTemplates(config.for));
    // A test of one state is a state trigger by another name.
    const isPlain = template.kind === 'test' && template.stateOnly;
    return { onChange: any([template, duration]), armed: isPlain ? duration : all([template, duration]) };
  }
  const {
    entity_id,
    target: _target,
    trigger: _kind,
    platform: _old,
    id: _id,
    alias: _alias,
    variables: _set,
    ...settings
  } = config;
  const [prefix = '', type] = kind === 'device' ? [String(config.domain), config.type] : kind.split('.');
  // Televisions that cannot switch themselves on run an automation instead.
  const television = String(type).endsWith('turn_on') ? listOf(config.device_id) : [];
  const watched = union([
    namedIn(entity_id),
    targetedBy(prefix, config),
    new Set(television.map((id) => `device:${id}/media_player`)),
  ]);
  const accepts = acceptor(kind, config, statesOfType(prefix, type));
  const armed = uncertain(reader.inSettings(settings));
  const otherwise = needsALevel(kind, config) ? unlessOff(watched) : uncertain(watched);
  return { onChange: any([accepts ? stateTest(watched, accepts) : otherwise, armed]), armed };
}

/** A light or fan that goes off rises above no level. */
function needsALevel(kind: string, { attribute, above, below, value_template }: Fields): boolean {
  if (kind.startsWith('light.brightness_')) return true;
  const isLevel = attribute === 'brightness' || attribute === 'percentage';
  return kind === 'numeric_state' && isLevel && Number(above) >= 0 && below === undefined && !value_template;
}

const unlessOff = (reads: Reads): Condition => ({
  kind: 'test',
  reads,
  stateOnly: false,
  holds: ({ change }) => (change?.state === 'off' && touches(reads, change) ? false : undefined),
});

function acceptor(kind: string, config: Fields, states: readonly string[] | undefined) {
  if ('attribute' in config || 'value_template' in config) return undefined;
  if (kind === 'numeric_state') return (state: string) => isInRange(state, config);
  if (kind !== 'state') return states && ((state: string) => states.includes(state));
  if (!['to', 'from', 'not_to', 'not_from'].some((key) => key in config)) return undefined;
  const limits = (value: unknown) => value !== undefined && value !== null && value !== '*';
  return (state: string) => {
    if (limits(config.to) && isAmong(state, config.to) === false) return false;
    if (isAmong(state, config.not_to) === true) return false;
    // Nothing changes from a state to the same state.
    return limits(config.from) && listOf(config.from).every((from) => isAmong(state, from)) ? false : undefined;
  };
}

function onEvent(kind: string, config: Fields): EventFilter | undefined {
  const anyData = () => ({});
  if (kind === 'tag') return { keys: ['tag_scanned'], data: anyData };
  if (kind === 'persistent_notification') {
    const wanted = listOf(config.notification_id).map((id) => ['notification_id', id]);
    return { keys: [NOTIFICATION_EVENT], data: () => Object.fromEntries(wanted) };
  }
  // A remote's button press reaches its device trigger as an event, which a script can fire too.
  if (kind === 'device' && !('entity_id' in config)) return { keys: [familyOf(String(config.domain))], data: anyData };
  if (kind !== 'event') return undefined;
  const types = listOf(config.event_type);
  const data = boundValue(config.event_data ?? {});
  return types.some(isTemplate) ? { keys: ['*'], types: boundValue(types), data } : { keys: types.map(String), data };
}

/** Whether the event, or without one the view's change, could fire the trigger. */
export function fires(trigger: Trigger, event: FiredEvent | undefined, view: View): boolean {
  if (!event) return pushes(trigger.onChange, true, view);
  const filter = trigger.onEvent;
  if (!filter?.keys.some((key) => key === event.type || key === '*' || key === familyOf(event.type))) return false;
  const typeFits = (type: unknown) => Array.isArray(type) || (textsOf(type)?.includes(event.type) ?? true);
  return (!filter.types || listOf(filter.types(view)).some(typeFits)) && mayContain(event.data, filter.data(view));
}

function mayContain(actual: unknown, wanted: unknown): boolean {
  if (isFields(wanted)) return Object.entries(wanted).every(([key, value]) => mayContain(fieldOf(actual, key), value));
  return optionsOf(actual).some((option) => {
    const ids = option instanceof Vague && option.bounds.among;
    if (!ids) return equal(option, wanted) !== false;
    return listOf(wanted).some((id) => !isText(id) || !/^\w+\.\w+$/.test(id) || ids.includes(id.toLowerCase()));
  });
}
