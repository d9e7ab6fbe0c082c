import type { Fields } from '../facts';
import { isKnownCondition, stateOfType } from '../ha/triggers';
import { equal, fieldOf, isTemplate, optionsOf } from '../jinja';
import { LIMITS, LimitReached } from '../limits';
import { fieldsOf, isFields, isText, listOf } from '../values';
import { all, any, MAYBE, not, opaque, test } from './logic';
import type { Condition, Site, Term, View } from './model';
import { detailsKey, EVERYTHING, type Moment, reading, union } from './reads';
import { templateCondition } from './template-condition';
import { inputsOf, isAmong, isInRange, namedIn, targetedBy } from './watching';
import type { Setting } from './world';

type Acceptor = (state: string) => boolean | undefined;

/** Lowers a condition, or a list of conditions that must all hold. */
export function conditionOf(site: Site, config: unknown, setting: Setting, depth = 0): Condition {
  site.budget.spend(1);
  if (depth > LIMITS.nesting) throw new LimitReached();
  const each = (list: unknown) => listOf(list).map((item) => conditionOf(site, item, setting, depth + 1));
  if (Array.isArray(config)) return all(each(config));
  if (!isFields(config)) return templateCondition(site, config, 'condition', setting);
  // A disabled condition is left out, which is neither true nor false.
  if (config.enabled === false) return MAYBE;
  if (config.enabled !== undefined && config.enabled !== true) {
    const { enabled, ...rest } = config;
    return opaque(union(each([enabled, rest]).map(({ reads }) => reads)));
  }

  const shorthand = ['and', 'or', 'not'].find((key) => key in config);
  const kind = shorthand ?? config.condition;
  const parts = shorthand ? config[shorthand] : config.conditions;
  if (kind === 'and') return all(each(parts));
  if (kind === 'or') return any(each(parts));
  if (kind === 'not') return noneOf(any(each(parts)));
  if (Array.isArray(kind) || isTemplate(kind)) return all(each(kind));
  if (kind === 'template') return templateCondition(site, config.value_template, 'condition', setting);
  if (kind === 'trigger') return triggeredBy(setting.scope.names.get('trigger'), listOf(config.id).map(String));
  return entityCondition(site, String(kind), config, setting);
}

/** `not` is false, too, when one of its parts raises an error. */
const noneOf = (parts: Condition) => (parts.mayFail ? all([not(parts), MAYBE]) : not(parts));

function triggeredBy(trigger: Term | undefined, ids: readonly string[]): Condition {
  if (!trigger) return MAYBE;
  return test(trigger.reads, (view) => {
    const actual = optionsOf(fieldOf((view ? trigger.under(view) : trigger).value, 'id'));
    const answers = actual.map((id) =>
      isText(id) ? ids.includes(id) : ids.every((wanted) => equal(id, wanted) === false) ? false : undefined,
    );
    return answers.every((answer) => answer === answers[0]) ? answers[0] : undefined;
  });
}

function entityCondition(site: Site, kind: string, config: Fields, setting: Setting): Condition {
  const { moment } = setting;
  if (!isKnownCondition(kind, 'target' in config)) return opaque(reading([EVERYTHING], moment));
  const [prefix = '', type] = kind === 'device' ? [String(config.domain), config.type] : kind.split('.');
  const ofDevice = kind === 'device' && !('entity_id' in config) ? { device_id: config.device_id } : undefined;
  const named = namedIn(site, config.entity_id);
  const watched = [...named, ...targetedBy(site, prefix, config.target ?? ofDevice)];
  const inputs = inputsOf(site, config, setting);
  const accepts = acceptorOf(kind, config, stateOfType(prefix, type));
  if (!accepts || inputs.size > 0) return opaque(union([reading(watched.map(detailsKey), moment), inputs]));

  const options = fieldsOf(config.options);
  const lasts = 'for' in config || 'for' in options;
  const tests: Condition[] = [];
  for (const id of watched) {
    const mayFail = kind !== 'state' || !site.ask(`exists ${id}`, ({ house }) => house.facts.states.has(id));
    tests.push(stateTest(id, lasts ? lasting(accepts) : accepts, moment, mayFail));
  }
  if (named.length === tests.length && named.length > 0) return config.match === 'any' ? any(tests) : all(tests);
  // Whether any or all of a target must agree, one entity can tip the answer but not settle it.
  return tests.length === 1 && !watched[0]?.includes('*') ? all(tests) : all([any([...tests, MAYBE]), MAYBE]);
}

/** With `for`, an accepted state may not have lasted long enough. */
const lasting = (accepts: Acceptor) => (state: string) => (accepts(state) === false ? false : undefined);

/** `entityId` may be a glob. */
export function stateTest(entityId: string, accepts: Acceptor, moment: Moment, mayFail = false): Condition {
  const holds = (view?: View) => {
    const state = view?.statesAt(moment).get(entityId);
    return state === undefined ? undefined : accepts(state);
  };
  return test(reading([entityId], moment), holds, mayFail);
}

function acceptorOf(kind: string, config: Fields, meant: string | undefined): Acceptor | undefined {
  if ('attribute' in config || 'value_template' in config) return undefined;
  if (kind === 'state') return (state) => isAmong(state, config.state);
  if (kind === 'select.is_option_selected') return (state) => isAmong(state, fieldsOf(config.options).option);
  if (kind === 'numeric_state') return (state) => isInRange(state, config);
  return meant === undefined ? undefined : (state) => state === meant;
}
