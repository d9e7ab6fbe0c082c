import type { Fields } from '../facts';
import { isButtonPress, stateOfType, type TriggerKind, triggerKind } from '../ha/triggers';
import { ANY_TEXT, ANYTHING, oneOf, partly, stateObject, type Value } from '../jinja';
import { fieldsOf, isText, listOf } from '../values';
import type { TriggerOutline } from '../verdict';
import { anyEventOf, type EventFilter, entitiesHeard, eventFilterOf, hears, hearsCall } from './event-triggers';
import { ALWAYS, inTurn, opaque, pushedOnly } from './logic';
import type { Change, Condition, Shift, Site, Stimulus, Trigger } from './model';
import { detailsKey, EVERYTHING, entityOf, eventKey, NO_READS, type Reads, reading, touches, union } from './reads';
import { templateCondition } from './template-condition';
import { termOf } from './terms';
import { shiftOf } from './views';
import { inputsOf, isAmong, isInRange, namedIn, targetedBy } from './watching';
import type { Setting } from './world';

/** All that tells one trigger from another. */
interface Parts {
  readonly outline: TriggerOutline;
  /** The keys of the entities that it watches, and which of their changes it takes. */
  readonly watched?: Reads;
  readonly accepts?: (change: Change) => boolean;
  /** It fires when this turns true. */
  readonly formula?: Condition;
  /** A change of one of these can fire it, or hold it back. */
  readonly inputs?: Reads;
  readonly armed?: Condition;
  readonly events?: EventFilter;
  readonly isLate?: boolean;
  readonly variables?: Fields;
  /** The fields of its `trigger` variable that are known whatever fires it. */
  readonly known?: Fields;
}

export function triggerFrom(parts: Parts): Trigger {
  const { outline, watched = NO_READS, accepts, formula, inputs = NO_READS, events, known = {} } = parts;
  const heard = reading(events ? [...events.types.map(eventKey), ...entitiesHeard(events).map(detailsKey)] : []);
  const fires = ({ stimulus, site }: Shift) => {
    const { keys, change, targets } = stimulus;
    if (!change) return events !== undefined && hears(events, stimulus) && (!targets || hearsCall(events, targets));
    if (touches(inputs, keys) || touches(heard, keys)) return true;
    // Home Assistant may have seen any state in between, so what the entity is in now rules nothing out.
    if (formula) return formula.pushes(true, shiftOf(site, stimulus));
    return touches(watched, keys) && (accepts?.(change) ?? true);
  };
  return {
    outline,
    fires,
    reads: union([watched, formula?.reads ?? NO_READS, inputs, heard]),
    armed: inTurn([inputs.size > 0 ? opaque(inputs) : ALWAYS, parts.armed ?? ALWAYS]),
    isLate: parts.isLate ?? false,
    variables: parts.variables ?? {},
    variable: (stimulus) => partly({ ...known, ...(stimulus && causeIn(stimulus, parts)) }),
  };
}

function causeIn(
  { keys, change, event }: Stimulus,
  { outline, watched = NO_READS, inputs = NO_READS, known }: Parts,
): Fields {
  if (outline.kind === 'event' && event) return { event: partly({ event_type: event.type, data: event.data }) };
  if (!change) return {};
  const { entityId, state } = change;
  if (outline.kind === 'event') {
    const [old_state, new_state] = [ANY_TEXT, state ?? ANY_TEXT].map((text) =>
      oneOf([stateObject(entityId, text), null]),
    );
    const data = {
      entity_id: entityId,
      old_state,
      new_state: state === undefined ? new_state : stateObject(entityId, state),
    };
    return { event: partly({ event_type: 'state_changed', data }) };
  }
  // The entity that gives its limit fires it on behalf of the one that it watches.
  if (!touches(watched, keys) || touches(inputs, keys) || known?.to_state === undefined) return {};
  const from_state = oneOf([stateObject(entityId, ANY_TEXT), null]);
  return { entity_id: entityId, from_state, to_state: stateObject(entityId, state ?? ANY_TEXT) };
}

/** A blueprint leaves `entity_id: []` for each optional input that is not used. */
const watchesNothing = ({ trigger, platform, entity_id }: Fields) =>
  (trigger ?? platform) === 'state' && Array.isArray(entity_id) && entity_id.length === 0;

export function triggersIn(site: Site, config: unknown, setting: Setting): Trigger[] {
  const items = listOf(config)
    .map(fieldsOf)
    .flatMap((item) => ('triggers' in item ? listOf(item.triggers).map(fieldsOf) : [item]));
  const triggers: Trigger[] = [];
  for (const [index, item] of items.entries()) {
    site.budget.spend(1);
    if (item.enabled !== false && !watchesNothing(item))
      triggers.push(triggerFrom(partsOf(site, item, index, setting)));
  }
  return triggers;
}

function partsOf(site: Site, config: Fields, index: number, setting: Setting): Parts {
  const kind = String(config.trigger ?? config.platform);
  const row = triggerKind(
    kind,
    ['target', 'entity_id', 'device_id'].some((key) => key in config) || 'entity_id' in fieldsOf(config.options),
  );
  const { value_template, ...settings } = config;
  const common = {
    inputs: inputsOf(site, kind === 'template' ? settings : config, setting),
    isLate: 'for' in config || 'for' in fieldsOf(config.options) || /^(?:time|calendar)\b/.test(kind),
    variables: fieldsOf(config.variables),
  };
  const known = { id: String(config.id ?? index), idx: String(index), ...(!kind.includes('.') && { platform: kind }) };
  const outline = {
    kind,
    entities: [],
    at: shown(config.at ?? config.event),
    to: shown(config.to),
    event: shown(config.event_type),
  };
  if (row.unknown)
    return { ...common, outline, known, watched: reading([EVERYTHING]), events: { types: ['*'], data: {} } };
  if (kind === 'template') return { ...common, known, ...templateParts(site, value_template, outline, setting) };

  const events = eventsOf(site, kind, row, config, setting);
  if (!row.tellsEntity)
    return {
      ...common,
      outline,
      events,
      known: { ...known, ...NO_ENTITY, ...(kind === 'event' && events && { event: anyEventOf(events) }) },
    };
  const [prefix = '', type] = kind === 'device' ? [String(config.domain), config.type] : kind.split('.');
  const isOfDevice = 'device_id' in config && !('entity_id' in config) && !isButtonPress(type);
  const target = config.target ?? (isOfDevice ? { device_id: config.device_id } : undefined);
  const entities = [...namedIn(site, config.entity_id), ...targetedBy(site, prefix, target)];
  const takes = acceptorOf(kind, config, stateOfType(prefix, type));
  const isStateTrigger = /^(?:numeric_)?state$/.test(kind) || (kind === 'device' && takes !== undefined);
  const watched = reading(takes ? entities : entities.map(detailsKey), setting.moment);
  const accepts = takes ? ({ state }: Change) => state === undefined || takes(state) : levelAcceptor(kind, config);
  // "When the last lamp goes off" waits for each of them.
  const isOfAll = /^(?:first|last|all)$/.test(String(fieldsOf(config.options).behavior)) && restsOnSeveral(entities);
  return {
    ...common,
    armed: isOfAll
      ? pushedOnly(false, {
          reads: watched,
          pushes: (_, { stimulus: { change } }) =>
            Boolean(change && (change.state === undefined || !accepts?.(change))),
        })
      : undefined,
    // A cancelled timer changes just as one that finishes does, and only the event tells them apart.
    events:
      prefix === 'timer'
        ? {
            types: ['timer.finished'],
            data: entities.some((id) => id.includes('*')) ? {} : { entity_id: oneOf(entities) },
          }
        : events,
    outline: { ...outline, entities },
    watched,
    accepts,
    known: {
      ...known,
      ...(isStateTrigger && entityFields(entities, kind === 'state' && takes ? config.to : undefined)),
    },
  };
}

const NO_ENTITY = { entity_id: undefined, to_state: undefined, from_state: undefined };

const shown = (value: unknown) => (listOf(value).every(isText) && listOf(value).join(', ')) || undefined;

function entityFields(entities: readonly string[], to: unknown): Fields {
  const entity_id = oneOf(entities);
  const isListed = listOf(to).length > 0 && listOf(to).every(isText) && to !== '*';
  const anyState = oneOf([stateObject(entity_id, ANY_TEXT), null]);
  return { entity_id, from_state: anyState, to_state: isListed ? stateObject(entity_id, oneOf(listOf(to))) : anyState };
}

const tellsTheTime = (template: unknown): boolean =>
  /\b(?:now|utcnow|today_at|relative_time|time_since|time_until|random)\b/.test(String(template));

/** A test of one entity is a state trigger by another name. Any other can be held back by one of the things that it reads. */
export function restsOnSeveral(keys: Iterable<string>, template?: unknown): boolean {
  const entities = [...new Set([...keys].flatMap((key) => entityOf(key) ?? []))];
  return entities.length > 1 || entities.some((id) => id.includes('*')) || tellsTheTime(template);
}

function templateParts(site: Site, text: unknown, outline: TriggerOutline, setting: Setting) {
  const formula = templateCondition(site, text, 'trigger', setting);
  const entities = [...new Set([...formula.reads.keys()].flatMap((key) => entityOf(key) ?? []))];
  const armed = restsOnSeveral(entities, text) ? pushedOnly(false, formula) : ALWAYS;
  return { formula, outline: { ...outline, entities }, armed };
}

function eventsOf(
  site: Site,
  kind: string,
  row: TriggerKind,
  config: Fields,
  setting: Setting,
): EventFilter | undefined {
  if (kind === 'event') return eventFilterOf(site, config, setting);
  // A remote's button press reaches its device trigger as an event, which a script can fire too.
  if (kind === 'device' && !('entity_id' in config))
    return { types: [`${String(config.domain).split('_', 1)}*`], data: {} };
  if (row.event === undefined) return undefined;
  const wanted = (row.matching ?? []).filter((key) => key in config);
  const data: Record<string, Value> = {};
  for (const key of wanted) data[key] = termOf(site, config[key], setting).value ?? ANYTHING;
  return { types: [row.event], data };
}

/** Which new states fire a trigger that looks at the state alone. */
function acceptorOf(kind: string, config: Fields, meant: string | undefined): ((state: string) => boolean) | undefined {
  if ('attribute' in config || 'value_template' in config) return undefined;
  if (kind === 'numeric_state') return (state) => isInRange(state, config) !== false;
  if (kind !== 'state') return meant === undefined ? undefined : (state) => state === meant;
  if (!['to', 'from', 'not_to', 'not_from'].some((key) => key in config)) return undefined;
  const limits = (value: unknown) => value !== undefined && value !== null && value !== '*';
  return (state) => {
    if (limits(config.to) ? isAmong(state, config.to) === false : isAmong(state, config.not_to)) return false;
    // Nothing changes from a state to the same state.
    return !(limits(config.from) && listOf(config.from).every((from) => from === state));
  };
}

/** A light or fan that goes off rises above no level. */
function levelAcceptor(kind: string, { attribute, above, below, value_template }: Fields) {
  const isLevel = attribute === 'brightness' || attribute === 'percentage';
  const rises = kind === 'numeric_state' && isLevel && Number(above) >= 0 && below === undefined && !value_template;
  return rises || kind.startsWith('light.brightness_') ? ({ state }: Change) => state !== 'off' : undefined;
}
