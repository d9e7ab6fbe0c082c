import { secures } from '../../ha/domains';
import { conditionsOf, stepKind, stepsOf, triggersOf } from '../../ha/steps';
import { isTemplate } from '../../jinja';
import { domainOf, fieldsOf, isFields, isText, listOf, textsIn } from '../../values';
import { LISTS, same } from '../spelling';

/** Keys that only describe a routine or a step. */
const LABELS = /^(?:id|alias|description|icon|note|name|metadata)$/;

const without = (config: unknown, keys: RegExp) =>
  Object.fromEntries(Object.entries(fieldsOf(config)).filter(([key]) => !LABELS.test(key) && !keys.test(key)));

/**
 * Whether a definition still does all that it did, no later and no less often: it only has new labels, more targets for a
 * securing step, further securing steps, plain calls at its end, or further triggers where it never waits.
 */
export function extendsDefinition(earlier: unknown, later: unknown): boolean {
  if (!isFields(earlier) || !isFields(later)) return false;
  if (isFields(earlier.entities))
    return Object.entries(earlier.entities).every(([id, state]) => same(fieldsOf(later.entities)[id], state));
  const [triggers, newTriggers] = [triggersOf(earlier), triggersOf(later)];
  const mayWait = textsIn(earlier).some((text) => /^(?:delay|wait_\w+|repeat)$|^script\./.test(text));
  const keepsTriggers =
    triggers.every((trigger, at) => same(trigger, newTriggers[at])) &&
    (!mayWait || triggers.length === newTriggers.length);
  const keepsRest =
    same(without(earlier, LISTS), without(later, LISTS)) && same(conditionsOf(earlier), conditionsOf(later));
  return keepsTriggers && keepsRest && extendsSteps(stepsOf(earlier), stepsOf(later));
}

function extendsSteps(earlier: readonly unknown[], later: readonly unknown[]): boolean {
  let kept = 0;
  for (const step of later) {
    if (kept < earlier.length && extendsStep(earlier[kept], step)) kept += 1;
    // A step before the lock could fail, and the lock would not be reached.
    else if (!(kept === earlier.length ? isPlainCall(step) : isSecuring(step))) return false;
  }
  return kept === earlier.length;
}

const actionOf = (step: unknown) => String(fieldsOf(step).action ?? fieldsOf(step).service);

/** It takes no time, so it cannot keep the routine busy when its next trigger fires. */
const isPlainCall = (step: unknown) =>
  /^(?:action|service)$/.test(String(stepKind(step))) && /^(?!script\.|automation\.)\w+\.\w+$/.test(actionOf(step));

function isSecuring(step: unknown): boolean {
  const action = actionOf(step);
  const hasOnlyATarget = Object.entries(without(step, /^(?:action|service|target|entity_id)$/)).every(
    ([key, value]) => key === 'data' && same(value, {}),
  );
  return (
    isPlainCall(step) &&
    hasOnlyATarget &&
    !textsIn(step).some(isTemplate) &&
    secures(domainOf(action), action.slice(action.indexOf('.') + 1), {})
  );
}

function targetsOf(step: unknown): string[] {
  const { target, entity_id } = fieldsOf(step);
  const keys = { ...fieldsOf(target), ...(entity_id !== undefined && { entity_id }) };
  return Object.entries(keys).flatMap(([key, ids]) =>
    listOf(ids).map((id) => `${key} ${isText(id) ? id : JSON.stringify(id)}`),
  );
}

function extendsStep(earlier: unknown, later: unknown): boolean {
  if (same(without(earlier, /^$/), without(later, /^$/))) return isFields(earlier) || same(earlier, later);
  const targets = targetsOf(later);
  const addsOnly =
    targetsOf(earlier).every((target) => targets.includes(target)) &&
    !targets.some((target) => target.startsWith('exclude'));
  return isSecuring(earlier) && isSecuring(later) && actionOf(earlier) === actionOf(later) && addsOnly;
}
