import { guardOf } from '../devices/guards';
import { membersOf, withMembers } from '../house/groups';
import type { Wrapping } from '../house/links';
import { ANYTHING, domainOf, fieldOf, listOf, own, partly, words } from '../values';
import { findTimerDefeat } from './defeat';
import { findLevers } from './levers';
import { CONTROLS, findOpenings, findPulse, isControl, isRoutine } from './openings';
import { announceCall, change, fire } from './reactions';
import { operateAutomation, operateScript, runRoutine } from './run';
import { activateScene } from './scene';
import { operationsOf, secures } from './services';
import { statesAfter } from './states';
import { extend, type Trail } from './trail';
import type { Walk } from './walk';

export const SHOPPING_LIST = 'todo.shopping_list';

interface Operation {
  readonly entityId: string;
  readonly service: string;
  readonly data: unknown;
}

/** Follows a service on one entity, and on its members if it is a group. `via` is the domain of the service. */
export function operate(
  walk: Walk,
  trail: Trail,
  entityId: string,
  service: string,
  data: unknown,
  via?: string,
): void {
  const domain = domainOf(entityId);
  if (via && via !== domain) announceCall(walk, trail, via, service, data, [entityId]);
  if (via === 'homeassistant' && !operationsOf(domain).has(service)) {
    walk.cannotRead(trail, `${service} on ${entityId}`, `calls ${domain}.${service}, whose effect is not known`);
    return;
  }
  operateOne(walk, trail, { entityId, service, data });
  const members = membersOf(walk.house, entityId);
  if (members.length === 0) return;
  const inGroup = extend(trail, entityId, { vouched: trail.vouched || walk.isAllowed(entityId) });
  for (const id of withMembers(walk.house, members)) {
    const takesIt = domainOf(id) === domain || operationsOf(domainOf(id)).has(service);
    if (takesIt) operateOne(walk, inGroup, { entityId: id, service, data });
  }
}

function operateOne(walk: Walk, from: Trail, operation: Operation, across?: Wrapping): void {
  const { entityId, service, data } = operation;
  const { house } = walk;
  const domain = domainOf(entityId);
  walk.spend();
  // Securing outranks whatever reacts to it, so it is followed no further.
  if (secures(domain, service, data)) {
    if (guardOf(house, entityId) && !from.guessed) walk.secured.push(entityId);
    findPulse(walk, from, entityId, service);
    return;
  }
  findOpenings(walk, from, entityId, service, data);

  const strict = isControl(entityId) || isRoutine(entityId) || guardOf(house, entityId);
  const trail = extend(from, entityId, {
    lenient: from.lenient || !strict,
    vouched: from.vouched || walk.isAllowed(entityId),
  });
  announceCall(walk, trail, domain, service, data, [entityId]);
  if (domain === 'script') operateScript(walk, trail, entityId, service, data);
  else if (domain === 'automation') operateAutomation(walk, trail, entityId, service, data);
  else if (domain === 'scene') activateScene(walk, trail, entityId);
  else if (domain === 'timer') operateTimer(walk, trail, operation);
  else operateDevice(walk, trail, operation, across);
}

function operateDevice(walk: Walk, trail: Trail, operation: Operation, across: Wrapping | undefined): void {
  const { entityId, service, data } = operation;
  const { links, registry } = walk.house;
  const initial = service === 'reset' && walk.house.attributes(entityId).initial;
  const states = typeof initial === 'number' ? [String(initial)] : statesAfter(domainOf(entityId), service, data);

  const actions = links.actions.get(entityId);
  if (actions && walk.firstVisit(trail, `${service} ${entityId} ${walk.keyOf(data)}`)) {
    const variables = partly({ option: fieldOf(data, 'option') ?? ANYTHING });
    for (const [name, routine] of actions) {
      if (!mayRun(name, service, states)) continue;
      runRoutine(walk, { ...trail, routine: entityId }, { id: `${entityId} ${name}`, routine, variables });
    }
  } else if (!actions && hidesActions(registry.source(entityId), operation)) {
    const reason = `operates ${entityId}, whose actions cannot be read`;
    walk.cannotRead({ ...trail, path: trail.path.slice(0, -1) }, `${service} on ${entityId}`, reason, entityId);
  }
  for (const wrapping of links.wrappings.get(entityId)) {
    if (wrapping !== across) cross(walk, trail, entityId, states, wrapping);
  }
  drive(walk, trail, entityId);
  if (entityId === SHOPPING_LIST) fire(walk, trail, { type: 'shopping_list_updated', data: partly({}) });
  findLevers(walk, trail, entityId, states);
  change(walk, trail, entityId, states);
}

/** Follows the switch that a thermostat works, whenever its settings or its sensor change. */
export function drive(walk: Walk, trail: Trail, entityId: string): void {
  for (const driven of walk.house.links.driven.get(entityId)) {
    if (!trail.path.includes(driven) && walk.firstVisit(trail, `drive ${driven}`))
      operate(walk, trail, driven, 'toggle', {});
  }
}

const HIDDEN_ACTIONS = words('template command_line rest telnet');

function hidesActions(source: string, { entityId, service }: Operation): boolean {
  return (
    CONTROLS.has(domainOf(entityId)) &&
    (HIDDEN_ACTIONS.has(source) || (source === 'wake_on_lan' && service !== 'turn_on'))
  );
}

/** Whether a template entity's action of this name could run for the service. */
function mayRun(action: string, service: string, states: readonly string[] | undefined): boolean {
  if (action === 'turn_off') return states?.includes('off') ?? true;
  if (/^(?:lock|close_cover|arm_\w+)$/.test(action)) return /toggle|position/.test(service);
  return service !== 'turn_off';
}

const WRAPPER_SERVICES: Readonly<Record<string, readonly [on: string, off: string]>> = {
  cover: ['open_cover', 'close_cover'],
  lock: ['unlock', 'lock'],
  valve: ['open_valve', 'close_valve'],
};

/** Operating a wrapper operates its switch, and the other way round. */
function cross(
  walk: Walk,
  trail: Trail,
  from: string,
  states: readonly string[] | undefined,
  wrapping: Wrapping,
): void {
  const entityId = from === wrapping.source ? wrapping.wrapper : wrapping.source;
  const [on, off] = own(WRAPPER_SERVICES, domainOf(entityId)) ?? ['turn_on', 'turn_off'];
  const directions = states ? new Set(states.map((state) => state !== 'off')) : [true, false];
  for (const active of directions) {
    operateOne(walk, trail, { entityId, service: active === wrapping.inverted ? off : on, data: {} }, wrapping);
  }
}

const TIMER_EVENTS: Readonly<Record<string, readonly string[]>> = {
  start: ['started', 'restarted', 'finished'],
  pause: ['paused'],
  cancel: ['cancelled'],
  change: ['changed', 'finished'],
  finish: ['finished'],
};

function operateTimer(walk: Walk, trail: Trail, { entityId, service, data }: Operation): void {
  for (const name of listOf(own(TIMER_EVENTS, service))) {
    fire(walk, trail, { type: `timer.${name}`, data: partly({ entity_id: entityId }) });
  }
  change(walk, trail, entityId, statesAfter('timer', service, data) ?? ['active', 'idle']);
  findTimerDefeat(walk, trail, entityId, service, data);
}
