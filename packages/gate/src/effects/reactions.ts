import type { Fields } from '../facts';
import { guardOf } from '../house/guards';
import type { Derived } from '../house/links';
import type { Listener } from '../house/routines';
import { type FiredEvent, fires, type Trigger } from '../routines/trigger';
import { pushes } from '../templates/logic';
import { touches } from '../templates/reads';
import { Scope } from '../templates/scope';
import type { Change } from '../templates/view';
import { ANYTHING, domainOf, fieldsOf, overlay, partly, Vague, words } from '../values';
import { CONTROLS, HELPERS, openingOf } from './openings';
import { announceRun, enter, reportDisabled, runRoutine, securedBy, startedSomehow } from './run';
import { Sequence } from './sequence';
import { extend, type Trail } from './trail';
import { findUnreadListeners } from './unread';
import type { Walk } from './walk';

export function changeOf(walk: Walk, entityId: string, state: string | undefined, attributesOnly = false): Change {
  return { entityId, state, attributesOnly, keys: walk.house.keysOf(entityId) };
}

/** Follows an entity into each of `states`: any state if undefined, and only new attributes if empty. */
export function change(walk: Walk, trail: Trail, entityId: string, states: readonly string[] | undefined): void {
  const { routines, links } = walk.house;
  const each = states?.length ? states : [undefined];
  if (walk.purpose.probing) {
    if (!trail.guessed) walk.changes.push(...each.map((state) => ({ entityId, state })));
    return;
  }
  findUnreadListeners(walk, trail, entityId);
  if (routines.hearsChanges) fire(walk, trail, { type: 'state_changed', data: partly({ entity_id: entityId }) });
  const exact = walk.house.keysOf(entityId);
  // A template that may read anything at all does not make every lamp a way in.
  const keys = trail.lenient ? exact : [...exact, '*'];
  const listeners = routines.reading(keys);
  const derived = links.derived.any(keys);
  if (listeners.length + derived.length === 0) return;

  for (const state of each) {
    const happened = { entityId, state, attributesOnly: states?.length === 0, keys };
    if (!walk.firstVisit(trail, `${entityId}=${JSON.stringify(state)} ${happened.attributesOnly}`)) continue;
    for (const listener of listeners) {
      const named = [listener.routine.watches, listener.routine.reads].some((reads) =>
        touches(reads, { ...happened, keys: exact }),
      );
      react(walk, named ? trail : { ...trail, lenient: true }, listener, { change: happened });
    }
    for (const link of derived) derive(walk, trail, link, happened);
  }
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
  const fired = extend(trail, effect);
  findUnreadListeners(walk, fired, undefined);
  fire(walk, fired, event);
}

export function fire(walk: Walk, trail: Trail, event: FiredEvent): void {
  const listeners = walk.house.routines.hearing(event.type);
  if (listeners.length === 0 || walk.purpose.probing || !walk.firstVisit(trail, `event ${walk.keyOf(event)}`)) return;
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
  if (!walk.house.routines.hearsCalls) return;
  // The listener sees the target as it was spelt, which groups and scenes change on the way.
  const service_data = targets ? partly({ entity_id: new Vague({ among: targets }) }) : overlay({}, data);
  const path = trail.path.length > 0 ? trail.path : [`${domain}.${service}`];
  fire(walk, { ...trail, path }, { type: 'call_service', data: { domain, service, service_data } });
}

type Stimulus =
  { readonly change: Change; readonly event?: undefined } | { readonly change?: undefined; readonly event: FiredEvent };

function react(walk: Walk, from: Trail, listener: Listener, stimulus: Stimulus): void {
  const { entityId: id, routine } = listener;
  walk.spend();
  const trail = enter(walk, from, id, { reacting: true, steered: false, unchecked: false, assumed: stimulus.change });

  if (routine.triggers.length > 0 && walk.isOn(id)) {
    const scope = Scope.of({});
    const sequence = new Sequence(walk, trail);
    sequence.setDefaults(scope, routine.variables);
    for (const trigger of routine.triggers) {
      if (!fires(trigger, stimulus.event, sequence.view(scope))) continue;
      runRoutine(walk, trail, { id, routine, variables: startedBy(trigger, stimulus), checksConditions: true });
      announceRun(walk, trail, id);
    }
  }

  const steers = stimulus.change ? touches(routine.reads, stimulus.change) : routine.waits.length > 0;
  if (!steers) return;
  const isScript = id.startsWith('script.');
  const waiting = isScript && walk.isOn(id) && routine.waits.length > 0;
  // Any other script only runs when someone asks for it, and is judged then.
  if (isScript && !waiting && !walk.house.routines.runsUnattended(id)) return;
  // An idle script's arguments are not known, which alone must not make everything that it reads guarded.
  const fed = { ...trail, lenient: trail.lenient || (isScript && !waiting) };
  const variables = isScript ? ANYTHING : startedSomehow(routine);
  runRoutine(walk, fed, {
    id,
    routine,
    variables,
    checksConditions: true,
    influence: { ...stimulus, effect: 'enables' },
  });
  if (stimulus.change && !from.lenient && !from.path.includes(id)) findDefeat(walk, from, listener, stimulus.change);
}

/** Defeating the condition of a routine that secures the house counts as disabling it. */
function findDefeat(walk: Walk, trail: Trail, { entityId, routine }: Listener, happened: Change): void {
  const view = {
    variable: () => ANYTHING,
    change: { ...happened, state: undefined, attributesOnly: false },
    wary: true,
    lookup: walk.house.lookup,
  };
  // A guard's own change has been judged for what it is.
  if (trail.path.some((hop) => guardOf(walk.house, hop))) return;
  const triggers = routine.triggers.filter((trigger) => trigger.kind !== 'homeassistant');
  // A routine that only ever answers this entity is being told what to do, not being stopped.
  if (triggers.length > 0 && triggers.every((trigger) => fires(trigger, undefined, view))) return;
  const secured = securedBy(walk, entityId, routine, { effect: 'prevents', change: happened });
  if (secured) reportDisabled(walk, trail, entityId, `the condition of ${entityId}`, secured);
}

function startedBy({ id, kind, variables }: Trigger, { change: happened, event }: Stimulus): unknown {
  const cause = event
    ? { event: partly({ event_type: event.type, data: event.data }) }
    : kind === 'state' && { entity_id: happened.entityId, to_state: stateObject(happened) };
  const trigger = partly({ id, ...fieldsOf(cause) });
  return { ...Object.fromEntries(Object.keys(variables).map((name) => [name, ANYTHING])), trigger };
}

function stateObject({ entityId, state }: Change): Vague {
  return partly({ entity_id: entityId, state: state === undefined || !Number.isNaN(Number(state)) ? ANYTHING : state });
}

const ON_OFF = words('on off');
/** Groups of these also repeat their members' attributes. */
const RICH_GROUPS = words('light cover fan media_player valve');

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
  const view = { variable: () => undefined, change: input, wary: false, lookup: walk.house.lookup };
  const becomes = (answer: boolean) => !formula || pushes(formula, answer, view);
  const guard = formula && guardOf(walk.house, entityId);
  const isControl = CONTROLS.has(domainOf(input.entityId)) || HELPERS.has(domainOf(input.entityId));
  // A lock or door whose state is read off a control is whatever that control does.
  if (guard && isControl && (guard === 'alarm' || becomes(guard !== 'lock'))) {
    walk.opens(from, openingOf(guard, entityId, `the state of ${entityId}`));
  }
  const binary = formula && (domain === 'binary_sensor' || domain === 'switch');
  change(walk, trail, entityId, binary ? ['on', 'off'].filter((state) => becomes(state === 'on')) : undefined);
}
