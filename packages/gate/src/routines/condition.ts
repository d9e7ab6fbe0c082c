import type { Fields } from '../facts';
import { LIMITS } from '../limits';
import { all, any, type Condition, not, stateTest, uncertain } from '../templates/logic';
import type { Reader } from '../templates/reader';
import { NO_READS, union } from '../templates/reads';
import { isTemplate } from '../templates/syntax';
import { templateCondition } from '../templates/template';
import { fieldOf, fieldsOf, isFields, isOneOf, listOf } from '../values';
import { isAmong, isInRange, namedIn, statesOfType, targetedBy } from './watching';

/** Reads a condition, or a list of conditions that must all hold. */
export function readCondition(config: unknown, reader: Reader, depth = 0): Condition {
  if (depth > LIMITS.nesting) return uncertain(reader.inSettings(config));
  const each = (list: unknown) => listOf(list).map((item) => readCondition(item, reader, depth + 1));
  if (Array.isArray(config)) return all(each(config));
  if (!isFields(config)) return templateCondition(config, reader);
  // A disabled condition is left out, which is neither true nor false.
  if (config.enabled === false) return uncertain();
  if (isTemplate(config.enabled)) return uncertain(reader.inSettings(config));

  const shorthand = ['and', 'or', 'not'].find((key) => key in config);
  const kind = shorthand ?? config.condition;
  const parts = shorthand ? config[shorthand] : config.conditions;
  if (kind === 'and') return all(each(parts));
  if (kind === 'or') return any(each(parts));
  if (kind === 'not') return not(any(each(parts)));
  if (Array.isArray(kind) || isTemplate(kind)) return all(each(kind));
  return readTest(String(kind), config, reader);
}

function readTest(kind: string, config: Fields, reader: Reader): Condition {
  if (kind === 'template') return templateCondition(config.value_template, reader);
  if (kind === 'trigger') return triggeredBy(listOf(config.id).map(String));

  const { entity_id, target: _target, device_id: _device, condition: _kind, alias: _alias, ...settings } = config;
  const [prefix = '', type] = kind === 'device' ? [String(config.domain), config.type] : kind.split('.');
  const watched = union([namedIn(entity_id), targetedBy(prefix, config)]);
  // Entities that supply the wanted state or a limit.
  const referenced = reader.inSettings(settings);
  const accepts = acceptor(kind, config, statesOfType(prefix, type));
  if (!accepts || referenced.size > 0) return uncertain(union([watched, referenced]));

  const test = stateTest(watched, accepts);
  // With other entities in play, or a time to stay so, the changed one can tip the answer but not settle it.
  const several = watched.size > 1 || [...watched].some((key) => /[:*]/.test(key));
  const lasting = 'for' in config || 'for' in fieldsOf(config.options);
  // Going from one accepted state to another starts that time again.
  const accepted = listOf(config.state ?? fieldsOf(config.options).option);
  const restarts = lasting && accepted.length > 1 ? watched : NO_READS;
  return all([several ? any([test, uncertain()]) : test, ...(several || lasting ? [uncertain(restarts)] : [])]);
}

function acceptor(kind: string, config: Fields, states: readonly string[] | undefined) {
  if ('attribute' in config || 'value_template' in config) return undefined;
  if (kind === 'state') return (state: string) => isAmong(state, config.state);
  if (kind === 'select.is_option_selected') return (state: string) => isAmong(state, fieldsOf(config.options).option);
  if (kind === 'numeric_state') return (state: string) => isInRange(state, config);
  return states && ((state: string) => states.includes(state));
}

function triggeredBy(ids: readonly string[]): Condition {
  return {
    kind: 'test',
    reads: NO_READS,
    stateOnly: true,
    holds: (view) => isOneOf(fieldOf(view.variable('trigger'), 'id'), ids),
  };
}
