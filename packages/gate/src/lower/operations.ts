import { isZero } from '../bounds';
import { type Guard, guardOf, type Hazard, hazardOf, mayOpenOnClose, securesByControl } from '../devices';
import { operationsOf, secures } from '../ha/domains';
import { SHOPPING_LIST } from '../ha/events';
import { disguisedCommand } from '../ha/payloads';
import { statesAfter } from '../ha/states';
import { hidesActions, runsAction, switchingService } from '../ha/wrappers';
import { membersOf, withMembers } from '../house/groups';
import type { House } from '../house/house';
import { actionsIn, drivenBy, type Wrapping } from '../house/links';
import { select } from '../house/targets';
import { ANYTHING, fieldOf, partly, type Value } from '../jinja';
import { domainOf, kept, own } from '../values';
import {
  announce,
  type Expansion,
  emit,
  emitIfMarked,
  NO_DATA,
  type Operation,
  openingOf,
  through,
  unread,
} from './expansion';
import { CALLER } from './reads';
import { operateAutomation, operateScript, operateTimer } from './routine-calls';
import { activateScene } from './scenes';
import { startOf } from './starts';

/** Follows a service on one entity, and on its members if it is a group. */
export function operate(expansion: Expansion, operation: Operation): void {
  const { house } = expansion.site;
  const { entityId, service } = operation;
  if (expansion.wantsRuns && !mayRunSteps(house, entityId)) return;
  operateOne(expansion, operation);
  const members = membersOf(house, entityId);
  if (members.length === 0) return;
  const route = through(operation.route, entityId);
  for (const id of withMembers(house, members)) {
    const takesIt = domainOf(id) === domainOf(entityId) || operationsOf(domainOf(id)).has(service);
    if (takesIt) passOn(expansion, { ...operation, entityId: id, route, written: undefined }, operateOne);
  }
}

/** Whether a call on it could wait for steps: its own, or those of an entity to which it passes the call on. */
export function mayRunSteps(house: House, entityId: string): boolean {
  const passesOn = house.wrappings.has(entityId) || membersOf(house, entityId).length > 0;
  return passesOn || /^(?:automation|scene)\./.test(entityId) || house.registry.hasReadOptions(entityId);
}

/** Follows a call that Home Assistant makes on behalf of a group, a wrapper, a scene or a thermostat. */
export function passOn(expansion: Expansion, operation: Operation, follow = operate): void {
  const { entityId, service, data, route, written } = operation;
  const action = `${domainOf(entityId)}.${service}`;
  announce(expansion, route, { action, targets: [entityId], data: data.value, written });
  const disguise = disguisedCommand(expansion.site.house, action, data.value, [entityId]);
  if (disguise) emit(expansion, route, unread('service', action, action, disguise));
  follow(expansion, operation);
}

function operateOne(expansion: Expansion, operation: Operation, across?: Wrapping): void {
  const { house } = expansion.site;
  const { entityId, service, data, route } = operation;
  const domain = domainOf(entityId);
  const hop = `${service} on ${entityId}`;
  if (secures(domain, service, data.value)) {
    if (guardOf(house, entityId)) emit(expansion, route, { kind: 'secures', entityId });
    if (mayOpenOnClose(house, entityId)) emit(expansion, route, { kind: 'closes', entityId, hop });
    // A lock-up may hang on a blind that a routine closes, or on the steps behind a template lock.
    if (!expansion.isCallers && (!guardOf(house, entityId) || house.registry.source(entityId) === 'template'))
      operateDevice(expansion, { ...operation, route: { ...route, isSecuring: true } }, across);
    return;
  }
  findOpening(expansion, operation, hop);
  if (/^(?:script|automation|scene)$/.test(domain) && !house.facts.states.has(entityId)) return;
  if (domain === 'script') operateScript(expansion, operation);
  else if (domain === 'automation') operateAutomation(expansion, operation);
  else if (domain === 'timer') operateTimer(expansion, operation);
  else if (domain === 'scene') {
    emit(expansion, route, { kind: 'changes', entityId, states: undefined });
    for (const member of activateScene(expansion, route, entityId)) passOn(expansion, member);
  } else if (service === 'set_options') rewriteOptions(expansion, operation);
  else operateDevice(expansion, operation, across);
}

/** Whether a service that does not secure this guard could open it. */
function opensGuard(guard: Guard, service: string, data: Value): boolean {
  if (guard === 'camera') return service === 'turn_off' || service === 'disable_motion_detection';
  if (service === 'set_cover_tilt_position') return !isZero(fieldOf(data, 'tilt_position'));
  return service !== 'close_cover_tilt';
}

/** Reading names is the costliest part of following a call on a thousand lamps. */
const hazards = new WeakMap<House, Map<string, Hazard | null>>();

function findOpening(expansion: Expansion, { entityId, service, data, route }: Operation, hop: string): void {
  const { house } = expansion.site;
  const guard = guardOf(house, entityId);
  if (guard && opensGuard(guard, service, data.value)) {
    const opening = { ...openingOf(guard, entityId, hop), isPulse: guard === 'door' && service === 'toggle' };
    emit(expansion, route, service === 'open' ? { ...opening, opening: 'unlatch' } : opening);
    return;
  }
  emitIfMarked(expansion, route, entityId, hop);
  // Tilting a window shut and switching a camera on undo what would be held.
  const restores = guard === 'door' || (guard === 'camera' && /^(?:turn_on|enable_motion_detection)$/.test(service));
  if (restores || securesByControl(house, entityId, service)) emit(expansion, route, { kind: 'secures', entityId });
  // The wrapper says exactly what this switch does, in each direction.
  const switches = house.wrappings.get(entityId).map(({ source }) => source);
  if (switches.some((id) => house.wrappings.get(id).some(({ wrapper }) => guardOf(house, wrapper)))) return;
  const hazard = house.facts.states.has(entityId)
    ? kept(
        kept(hazards, house, () => new Map()),
        `${entityId} ${service} ${expansion.isSaved}`,
        () => hazardOf(house, entityId, service, expansion.isSaved) ?? null,
      )
    : hazardOf(house, entityId, service, expansion.isSaved);
  if (!hazard) return;
  const { effect, risk, because } = hazard;
  if (effect === 'unread')
    emit(expansion, route, unread('entity', entityId, hop, `operates ${entityId}, ${because}`, entityId));
  else
    emit(expansion, route, {
      kind: 'opens',
      opening: effect,
      risk,
      entityId,
      hop,
      because,
      isPulse: effect !== 'blind',
    });
}

/** Templates are bounded by a dropdown's options, so only the owner's routines may choose new ones. */
function rewriteOptions(expansion: Expansion, { entityId, data, route }: Operation): void {
  const hop = `set_options on ${entityId}`;
  const aimed = { ...route, isAimed: true };
  if (data.reads.has(CALLER))
    emit(expansion, aimed, unread('other', entityId, hop, `rewrites the options of ${entityId}`));
  emit(expansion, route, { kind: 'changes', entityId, states: undefined, rewrites: true });
}

function operateDevice(expansion: Expansion, operation: Operation, across: Wrapping | undefined): void {
  const { house } = expansion.site;
  const { entityId, service, data, route } = operation;
  const domain = domainOf(entityId);
  const initial = service === 'reset' && house.attributes(entityId).initial;
  const states = typeof initial === 'number' ? [String(initial)] : statesAfter(domain, service, data.value);
  const [source, options] = [house.registry.source(entityId), house.registry.optionsOf(entityId)];

  if (source === 'template' && options) {
    const given = {
      ...data,
      fields: undefined,
      value: partly({ this: undefined, states: undefined, option: fieldOf(data.value, 'option') ?? ANYTHING }),
    };
    for (const action of actionsIn(options).filter((name) => runsAction(name, service, states))) {
      const start = startOf({ id: entityId, definition: options, action, given }, expansion.depth);
      emit(expansion, route, { kind: 'runs', start, isAwaited: true });
    }
  } else if (hidesActions(source, domain, service)) {
    const reason = `operates ${entityId}, whose actions cannot be read`;
    emit(expansion, route, unread('entity', entityId, `${service} on ${entityId}`, reason, entityId));
  }
  for (const wrapping of house.wrappings.get(entityId))
    if (wrapping !== across) cross(expansion, operation, states, wrapping);
  for (const driven of drivenBy(options, house.registry).filter((id) => id !== entityId && !route.via.includes(id))) {
    passOn(expansion, { entityId: driven, service: 'toggle', data: NO_DATA, route: through(route, entityId) });
  }
  for (const id of playersNamed(house, service, data.value))
    emit(expansion, route, { kind: 'changes', entityId: id, states: undefined });
  if (entityId === SHOPPING_LIST)
    emit(expansion, through(route, entityId), { kind: 'fires', type: 'shopping_list_updated', data: partly({}) });
  emit(expansion, route, { kind: 'changes', entityId, states });
}

/** The services that also work the players in one of their fields. */
const PLAYER_FIELDS: Readonly<Record<string, string>> = { join: 'group_members', play_stream: 'media_player' };

function playersNamed(house: House, service: string, data: Value): readonly string[] {
  const field = own(PLAYER_FIELDS, service);
  if (!field) return [];
  const { named, possible, unbounded } = select(house, { entity_id: fieldOf(data, field) });
  return unbounded ? house.registry.inDomain('media_player') : [...named, ...possible];
}

/** Operating a wrapper operates its switch, and the other way round. */
function cross(expansion: Expansion, from: Operation, states: readonly string[] | undefined, wrapping: Wrapping): void {
  const entityId = from.entityId === wrapping.source ? wrapping.wrapper : wrapping.source;
  if (from.route.via.includes(entityId)) return;
  const route = through(from.route, from.entityId);
  for (const isActive of states ? new Set(states.map((state) => state !== 'off')) : [true, false]) {
    const service = switchingService(domainOf(entityId), isActive !== wrapping.inverted);
    passOn(expansion, { entityId, service, data: NO_DATA, route }, (_, crossed) =>
      membersOf(expansion.site.house, entityId).length > 0
        ? operate(expansion, crossed)
        : operateOne(expansion, crossed, wrapping),
    );
  }
}
