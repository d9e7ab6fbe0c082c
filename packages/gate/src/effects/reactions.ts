import { guardOf } from '../devices/guards';
import type { Fields } from '../facts';
import type { House } from '../house/house';
import type { Derived } from '../house/links';
import type { Listener } from '../house/routines';
import { type FiredEvent, fires } from '../routines/trigger';
import { pushes } from '../templates/logic';
import { GIVEN_ENTITY, isWide, touches } from '../templates/reads';
import { Scope } from '../templates/scope';
import type { Change } from '../templates/view';
import { domainOf, overlay, partly, Vague, words } from '../values';
import type { Finding } from '../verdict';
import { findRestart } from './defeat';
import { drive } from './entity';
import { findHiddenUse } from './hidden-inputs';
import { steer, steerActions } from './influence';
import { isControl, isRoutine, openingOf } from './openings';
import { announceRun, enter, runRoutine } from './run';
import { Sequence } from './sequence';
import { type Stimulus, startedBy } from './starts';
import { SURVEYING, surveyed } from './surveyed';
import { extend, REACTING, type Trail } from './trail';
import { findUnreadListeners, findUnreadTemplate } from './unread';
import type { Walk } from './walk';

/** Follows an entity into each of `states`: any state if undefined, and only new attributes if empty. */
export function change(walk: Walk, trail: Trail, entityId: string, states: readonly string[] | undefined): void {
  const { house } = walk;
  const { routines, facts } = house;
  const each = states?.length ? states : [undefined];
  if (walk.purpose.probing && !trail.guessed) walk.changes.push(...each.map((state) => ({ entityId, state })));
  if (!followsReactions(walk, trail)) return;
  findUnreadListeners(walk, trail, entityId);
  findHiddenUse(walk, trail, entityId);
  if (routines.hearsChanges) fire(walk, trail, { type: 'state_changed', data: partly({ entity_id: entityId }) });
  // A template that may read anything at all does not make every lamp and every routine a way in.
  const anything = house.isRead('*') && !trail.lenient && !isRoutine(entityId) ? ['*'] : [];
  const read = house.readKeysOf(entityId).concat(anything);
  if (read.length === 0 || (trail.lenient && isQuiet(walk, entityId))) return;

  const keys = house.keysOf(entityId).concat(anything);
  const before = trail.delayed || walk.purpose.surveying ? undefined : facts.states.get(entityId)?.state;
  // Whatever reads a whole domain or place answers a thousand lamps as it answers one.
  const subject = read.every(isWide) ? { entityId: `${domainOf(entityId)}.*`, keys: read } : { entityId, keys, before };
  const attributesOnly = states?.length === 0;
  for (const state of each) {
    const visit = `${subject.entityId} ${read}=${JSON.stringify(state)} ${attributesOnly}`;
    if (walk.firstVisit(trail, visit)) spread(walk, trail, { ...subject, state, attributesOnly });
  }
}

/** What an appliance's going into any state could ever set off. */
export function surveyChange(house: House, entityId: string): Finding[] {
  const trail = { ...SURVEYING, path: [entityId], lenient: true };
  return surveyed(house, entityId, (walk) => change(walk, trail, entityId, undefined));
}

/** Most lamps set off nothing of note in any state. Knowing that once spares "all lights" a walk for each. */
function isQuiet({ house, purpose }: Walk, entityId: string): boolean {
  if (purpose.surveying || !house.facts.states.has(entityId)) return false;
  const isKnownQuiet = house.memo.quiet.get(entityId) ?? surveyChange(house, entityId).length === 0;
  house.memo.quiet.set(entityId, isKnownQuiet);
  return isKnownQuiet;
}

function followsReactions({ purpose, house }: Walk, trail: Trail): boolean {
  if (purpose.probing !== 'securing') return !purpose.probing;
  // Opening a door that then locks itself again is not securing it.
  return !trail.lenient && !trail.guessed && !trail.path.some((hop) => guardOf(house, hop));
}

function spread(walk: Walk, trail: Trail, happened: Change): void {
  const { routines, links } = walk.house;
  const exact = { ...happened, keys: [GIVEN_ENTITY, ...happened.keys.filter((key) => key !== '*')] };
  for (const listener of routines.reading(happened.keys)) {
    const named = touches(listener.routine.watches, exact) || touches(listener.routine.reads, exact);
    react(walk, named ? trail : { ...trail, lenient: true }, listener, { change: happened });
  }
  steerActions(walk, trail, happened);
  for (const link of links.derived.any(happened.keys)) derive(walk, trail, link, happened);
}

/** Home Assistant's own events, which it and the gate take at their word. */
const CORE_EVENT =
  /^(?:state_(?:changed|reported)|homeassistant_\w+|service_re\w+|component_loaded|user_\w+)$|_(?:registry_updated|config_updated|reloaded)$/;

/** Follows an event that a script step or the caller fires. */
export function fireFromStep(walk: Walk, trail: Trail, event: FiredEvent, written: Fields): void {
  const effect = `event ${event.type}`;
  if (walk.purpose.recording && !trail.reacting)
    walk.steps.push({ via: trail.path, action: effect, targets: [], data: written });
  if (CORE_EVENT.test(event.type)) walk.cannotRead(trail, effect, "forges one of Home Assistant's own events");
  findUnreadTemplate(walk, trail, effect);
  const fired = extend(trail, effect);
  findUnreadListeners(walk, fired, undefined);
  fire(walk, fired, event);
}

export function fire(walk: Walk, trail: Trail, event: FiredEvent): void {
  const listeners = walk.house.routines.hearing(event.type);
  if (listeners.length === 0 || !followsReactions(walk, trail)) return;
  if (!walk.firstVisit(trail, `event ${walk.keyOf(event)}`)) return;
  for (const listener of listeners) react(walk, trail, listener, { event });
}

/** Every call fires `call_service`, so any service can start an automation. */
export function announceCall(
  walk: Walk,
  trail: Trail,
  domain: string,
  service: string,
  data: unknown,
  targets?: readonly string[],
): void {
  if (!walk.house.routines.hearsCall(domain, service)) return;
  // The listener sees the target as it was spelt, which groups and scenes change on the way.
  const service_data = targets ? partly({ entity_id: new Vague({ among: targets }) }) : overlay({}, data);
  const path = trail.path.length > 0 ? trail.path : [`${domain}.${service}`];
  fire(walk, { ...trail, path }, { type: 'call_service', data: { domain, service, service_data } });
}

function react(walk: Walk, from: Trail, listener: Listener, stimulus: Stimulus): void {
  const { entityId: id, routine } = listener;
  walk.spend();
  if (routine.triggers.length > 0 && walk.isOn(id)) {
    const trail = enter(walk, from, id, { ...REACTING, assumed: stimulus.change });
    const scope = Scope.of({});
    const sequence = new Sequence(walk, trail, []);
    sequence.setDefaults(scope, routine.variables);
    for (const trigger of routine.triggers) {
      if (!fires(trigger, stimulus.event, sequence.outlook.view(scope))) continue;
      runRoutine(walk, trail, { id, routine, variables: startedBy(trigger, stimulus), checksConditions: true });
      announceRun(walk, trail, id);
      findRestart(walk, from, id);
    }
  }
  if (!walk.purpose.probing) steer(walk, from, listener, stimulus);
}

const ON_OFF = words('on off');
/** Groups of these repeat their members' attributes, and `expand` reads those through a plain one. */
const RICH_GROUPS = words('group light cover fan media_player valve');

function derive(walk: Walk, from: Trail, { entityId, mirrors, formula }: Derived, input: Change): void {
  walk.spend();
  if (from.path.includes(entityId) && !mirrors) return;
  const trail = extend(from, entityId);
  const domain = domainOf(entityId);
  if (mirrors) {
    const state = String(input.state);
    if (!input.attributesOnly) change(walk, trail, entityId, ON_OFF.has(state) ? [state] : undefined);
    if (RICH_GROUPS.has(domain)) change(walk, trail, entityId, []);
    return;
  }
  drive(walk, trail, entityId);
  const view = { variable: () => undefined, change: input, wary: false, lookup: walk.house.lookup };
  const becomes = (answer: boolean) => !formula || pushes(formula, answer, view);
  const guard = formula && guardOf(walk.house, entityId);
  // A lock or door whose state is read off a control is whatever that control does.
  if (guard && isControl(input.entityId) && (guard === 'alarm' || becomes(guard !== 'lock'))) {
    walk.opens(from, openingOf(guard, entityId, `the state of ${entityId}`));
  }
  const binary = formula && (domain === 'binary_sensor' || domain === 'switch');
  change(walk, trail, entityId, binary ? ['on', 'off'].filter((state) => becomes(state === 'on')) : undefined);
}
