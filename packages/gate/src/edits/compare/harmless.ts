import { QUESTIONS } from '../../ha/domains';
import { describedService, supports } from '../../ha/services';
import { conditionsOf, stepKind, stepsOf, triggersOf } from '../../ha/steps';
import { membersOf, withMembers } from '../../house/groups';
import type { House } from '../../house/house';
import { TARGET_KEYS } from '../../house/targets';
import { isTemplate, keysOf } from '../../jinja';
import { split } from '../../lower/service-names';
import { domainOf, fieldsOf, isFields, isText, listOf, textsIn } from '../../values';
import { same, settingsOf } from '../spelling';
import type { Step } from './pairs';

/* The few changes to what a lock-up or an opening rests on that are known to do no harm. Any other needs a person. */

/** These take no time, and are refused for no state that a device may be in. */
const SWITCHING =
  /\.(?:turn_on|turn_off|toggle|lock|(?:open|close)_cover|set_cover_position|close_valve|media_(?:pause|stop))$/;
/** These return at once, though they may raise. `camera.record` and `remote.send_command` take as long as they are told to. */
const QUICK = /^(?:notify|persistent_notification|input_\w+|counter|timer|climate|alarm_control_panel|scene)\.\w+$/;

/** Whether a step can be given this target, and still end when it did, without an error. */
export function isInert(house: House, id: string, action: string): boolean {
  // Home Assistant passes over an id that nothing has. A routine that is waited for is followed as a run.
  if (!house.facts.states.has(id) || /^(?:automation|script)\./.test(id)) return true;
  const members = membersOf(house, id);
  // Other groups take their features from their members, and a call fails on a target that lacks its feature.
  const isSoundGroup = /^(?:light|switch|lock|group)\./.test(id) && !withMembers(house, members).has(id);
  return (
    SWITCHING.test(action) &&
    domainOf(id) !== 'scene' &&
    house.registry.source(id) !== 'template' &&
    !house.registry.hasReadOptions(id) &&
    !house.attributes(id).code_format &&
    (house.registry.source(id) === 'group' || members.length > 0 ? isSoundGroup : supports(house, id, ...split(action)))
  );
}

/** A lamp passes over an option that it lacks. A fan raises an error over a preset, and a siren over a tone. */
export function mayRejectOptions(id: string, { act }: Step): boolean {
  const isOption = (key: string) => !TARGET_KEYS.includes(key) && key !== 'position';
  return act?.kind === 'call' && domainOf(id) !== 'light' && (keysOf(act.data.value)?.some(isOption) ?? true);
}

/** `light.turn_off` on an empty room does nothing, where `todo.get_items` raises an error. */
export const needsItsTarget = (house: House, action: string): boolean =>
  QUESTIONS.has(action) || describedService(house, ...split(action))?.response !== undefined;

function actionOf(step: unknown): string {
  const { action, service } = fieldsOf(step);
  return /^(?:action|service)$/.test(String(stepKind(step))) ? String(action ?? service) : '';
}

const isPlainCall = (step: unknown) => /^\w+\.\w+$/.test(actionOf(step));

const isQuickCall = (step: unknown) =>
  isPlainCall(step) && [SWITCHING, QUICK].some((kind) => kind.test(actionOf(step)));

export const isMessage = (step: unknown) => /^(?:notify|persistent_notification|tts)\.\w+$/.test(actionOf(step));

function targetsOf(step: unknown): string[] {
  const { target, entity_id } = fieldsOf(step);
  const keys = { ...fieldsOf(target), ...(entity_id !== undefined && { entity_id }) };
  return Object.entries(keys).flatMap(([key, ids]) =>
    listOf(ids).map((id) => `${key} ${isText(id) ? id : JSON.stringify(id)}`),
  );
}

/** Whether a step is as it was, but for its name and further targets that are written out. */
function keepsStep(earlier: unknown, later: unknown): boolean {
  if (!isFields(earlier) || !isFields(later)) return same(earlier, later);
  const unnamed = ({ alias, note, metadata, ...step }: Record<string, unknown>) => step;
  if (same(unnamed(earlier), unnamed(later))) return true;
  const unaimed = ({ target, entity_id, ...step }: Record<string, unknown>) => unnamed(step);
  const [was, is] = [targetsOf(earlier), targetsOf(later)];
  // Home Assistant rejects the whole call for "all" among other ids, and for an id that is misspelt.
  const isListed = (target: string) =>
    /^(?:entity_id [a-z_]+\.\w+|(?:device|area|floor|label)_id (?!none$)\w+)$/.test(target);
  return (
    SWITCHING.test(actionOf(earlier)) &&
    same(unaimed(earlier), unaimed(later)) &&
    was.length > 0 &&
    was.every((target) => is.includes(target)) &&
    is.every(isListed)
  );
}

/**
 * Whether a routine that nothing waits for still does all that matters, no later and no less often. `spare` is how many of its
 * last calls neither open nor secure anything. Those may give way to calls that cannot keep it busy.
 */
export function keepsRoutine(earlier: unknown, later: unknown, spare: number): boolean {
  if (!isFields(earlier) || !isFields(later)) return false;
  const [was, is] = [stepsOf(earlier), stepsOf(later)];
  const differing = was.findIndex((step, at) => !keepsStep(step, is[at]));
  const kept = differing < 0 ? was.length : differing;
  const isOld = (step: unknown) => was.slice(kept).some((old) => same(old, step));
  const keepsSteps =
    was.length - kept <= spare &&
    was.slice(kept).every(isPlainCall) &&
    is.slice(kept).every((step) => isQuickCall(step) || isOld(step));

  const [triggers, newTriggers] = [triggersOf(earlier), triggersOf(later)];
  // A run for a new trigger keeps out or cuts short one for the old, which is no loss only if it does the same.
  const runsAlike =
    later.mode !== 'restart' &&
    is.every(isQuickCall) &&
    !textsIn([is, later.variables]).some(isTemplate) &&
    !textsIn(newTriggers).includes('variables');
  return (
    keepsSteps &&
    triggers.every((trigger, at) => same(trigger, newTriggers[at])) &&
    (runsAlike || triggers.length === newTriggers.length) &&
    same([settingsOf(earlier), conditionsOf(earlier)], [settingsOf(later), conditionsOf(later)])
  );
}
