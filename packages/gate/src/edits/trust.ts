import type { Fields } from '../facts';
import { deviceCall } from '../ha/device-actions';
import { operationsOf, secures } from '../ha/domains';
import { conditionsOf, stepKind, stepsOf, triggersOf } from '../ha/steps';
import { membersOf } from '../house/groups';
import type { House } from '../house/house';
import { TARGET_KEYS } from '../house/targets';
import { isTemplate } from '../jinja';
import { split } from '../lower/service-names';
import { fieldsOf, isFields, isText, kept, listOf, recordsIn, textsIn } from '../values';
import { spelt } from './spelling';

/* Which parts of a saved definition are the caller's, and what those may not hold whatever they reach today. */

const ASSIGNING = /^(?:variables|response_variable|wait_template|wait_for_trigger)$/;
const templatesIn = (parts: unknown) => textsIn(parts).filter(isTemplate);

/**
 * Each part that Home Assistant evaluates, under a key that stands for the part and for all that gives its variables their values.
 * `keys` numbers them, so that a key stays short however much comes before it.
 */
function partsOf(definition: unknown, keys: Map<string, number>): (readonly [key: number, part: unknown])[] {
  const config = fieldsOf(definition);
  const keyOf = (text: string) => kept(keys, text, () => keys.size);
  const [variables, triggers] = [{ variables: [config.trigger_variables, config.variables] }, triggersOf(config)];
  const ofTriggers = keyOf(spelt(triggers));
  let scope = textsIn(triggers).includes('variables') ? ofTriggers : -1;
  const keyed = (part: unknown) => {
    const looksAtTrigger = templatesIn(part).some((text) => /\btrigger\b/.test(text));
    const key = keyOf(`${scope} ${looksAtTrigger && ofTriggers} ${spelt(part)}`);
    if (textsIn(part).some((text) => ASSIGNING.test(text))) scope = key;
    return [key, part] as const;
  };
  return [
    keyed(variables),
    keyed(triggers),
    keyed(conditionsOf(config)),
    ...stepsOf(config).map((step) => keyed(step)),
  ];
}

/**
 * The parts that the caller wrote, and the templates that stand only in the others. A text alone proves nothing: one save can
 * put it into a description, and the next into a target.
 */
export function authorship(config: unknown, earlier: unknown): { callers: unknown[]; trusted: Set<string> } {
  if (earlier === undefined) return { callers: [config], trusted: new Set() };
  const keys = new Map<string, number>();
  const owners = new Set(partsOf(earlier, keys).map(([key]) => key));
  const parts = partsOf(config, keys);
  const callers = parts.filter(([key]) => !owners.has(key)).map(([, part]) => part);
  const untrusted = new Set(templatesIn(callers));
  return { callers, trusted: new Set(templatesIn(parts.map(([, part]) => part)).filter((it) => !untrusted.has(it))) };
}

/** These have no harmless target, as `cover.open_cover` has. */
const ALWAYS_GUARDED = /^(?:lock|alarm_control_panel|valve)$/;

function mayOpen(action: string, data: unknown): boolean {
  const [domain, service] = split(action.trim().toLowerCase());
  if (isTemplate(action)) return !/^\w+\./.test(action) || ALWAYS_GUARDED.test(domain);
  return ALWAYS_GUARDED.test(domain) && operationsOf(domain).has(service) && !secures(domain, service, fieldsOf(data));
}

/** Whether a target, or a call's data, says outright which entities it means. */
function isFixed(house: House, aim: unknown): boolean {
  const isItself = (id: unknown) =>
    isText(id) && house.facts.states.has(house.registry.entityId(id)) && membersOf(house, id).length === 0;
  const isPlain = ([key, ids]: [string, unknown]) =>
    key === 'entity_id' ? listOf(ids).every(isItself) : !TARGET_KEYS.includes(key) && !isTemplate(key);
  return aim === undefined || aim === null || (isFields(aim) && Object.entries(aim).every(isPlain));
}

/** The services that open, in steps that are aimed at a room, a label, a group or an id that nothing has yet. */
export function looseOpenings(house: House, parts: readonly unknown[]): string[] {
  return recordsIn(parts).flatMap((record) => {
    const step: Fields = stepKind(record) === 'device_id' ? deviceCall(record) : record;
    const { action = step.service ?? step.service_template, target, data, data_template, entity_id } = step;
    const isLoose = ![target, data, data_template, { entity_id }].every((aim) => isFixed(house, aim));
    return isText(action) && mayOpen(action, data) && isLoose ? [action] : [];
  });
}
