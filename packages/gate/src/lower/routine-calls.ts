import { TIMER_EVENTS } from '../ha/events';
import { statesAfter } from '../ha/states';
import { conditionsOf, triggersOf } from '../ha/steps';
import { idsIn } from '../house/mentions';
import { fieldOf, oneOf, optionsOf, overlay, partly } from '../jinja';
import { listOf, own } from '../values';
import { type Expansion, emit, type Operation, through, unread } from './expansion';
import type { Consequence, Outcome, Route } from './model';
import { CALLER } from './reads';
import { definitionOf, startOf } from './starts';
import { fieldOutcome } from './terms';

/* What the services of scripts, automations and timers do. */

export const unreadRoutine = (id: string) => unread('routine', id, id, `runs ${id}, whose steps cannot be read`, id);

export function startScript(expansion: Expansion, route: Route, id: string, given: Outcome, isAwaited: boolean): void {
  const definition = definitionOf(expansion.site.house, id);
  emit(
    expansion,
    route,
    definition
      ? { kind: 'runs', start: startOf({ id, definition, given }, expansion.depth), isAwaited }
      : unreadRoutine(id),
  );
}

function variablesIn(data: Outcome): Outcome {
  const variables = fieldOutcome(data, 'variables');
  return { ...variables, value: oneOf(optionsOf(variables.value).map((option) => overlay({}, option ?? {}))) };
}

function stop(expansion: Expansion, { entityId, service, route }: Operation, how: 'outright' | 'toggle'): void {
  const hop = `${service} on ${entityId}`;
  const reason = `stops ${entityId}, which may be what secures the house`;
  const isRead = definitionOf(expansion.site.house, entityId) !== undefined;
  emit(
    expansion,
    route,
    isRead ? { kind: 'stops', routine: entityId, hop, how } : unread('routine', entityId, hop, reason, entityId),
  );
  emit(expansion, route, { kind: 'changes', entityId, states: ['off'] });
}

export function operateScript(expansion: Expansion, operation: Operation): void {
  const { entityId, service, data, route } = operation;
  if (service !== 'turn_off') startScript(expansion, route, entityId, variablesIn(data), false);
  if (service === 'turn_on') return;
  stop(expansion, operation, service === 'toggle' ? 'toggle' : 'outright');
  emit(expansion, through(route, entityId), { kind: 'cuts short', script: entityId, ifRunning: true });
}

export function operateAutomation(expansion: Expansion, operation: Operation): void {
  const { entityId: id, service, data, route } = operation;
  const definition = definitionOf(expansion.site.house, id);
  if (service === 'turn_off' || service === 'toggle') {
    stop(expansion, operation, 'outright');
    emit(expansion, through(route, id), { kind: 'cuts short', script: id, ifRunning: true });
  }
  if (service === 'turn_off') return;
  if (!definition) emit(expansion, route, unreadRoutine(id));
  else if (service === 'trigger') {
    // Run by hand, it has no trigger and skips its conditions: "close it if it is open" becomes "close it".
    const variables = variablesIn(data);
    const given = { ...variables, value: overlay(variables.value, { trigger: { platform: null } }) };
    const checksConditions = fieldOf(data.value, 'skip_condition') === false;
    const start = startOf({ id, definition, given, checksConditions }, expansion.depth);
    emit(expansion, route, {
      kind: 'runs',
      start,
      isAwaited: true,
      skipsChecks: route.isAimed && idsIn([triggersOf(definition), conditionsOf(definition)]).length > 0,
    });
  } else {
    emit(expansion, route, { kind: 'enables', routine: id });
    emit(expansion, route, { kind: 'changes', entityId: id, states: ['on'] });
  }
}

export function operateTimer(expansion: Expansion, { entityId, service, data, route }: Operation): void {
  const event = (type: string): Consequence => ({ kind: 'fires', type, data: partly({ entity_id: entityId }) });
  const idle: Consequence = { kind: 'changes', entityId, states: ['idle'] };
  const [finished, atTimer] = [event('timer.finished'), through(route, entityId)];
  for (const type of listOf(own(TIMER_EVENTS, service))) emit(expansion, atTimer, event(String(type)));
  const setsRunning = !own(TIMER_EVENTS, service) || service === 'start' || service === 'change';
  emit(expansion, route, { ...idle, states: setsRunning ? ['active'] : statesAfter('timer', service, data.value) });
  if (setsRunning) {
    emit(expansion, { ...atTimer, isLate: true }, finished);
    emit(expansion, { ...route, isLate: true }, idle);
  }
  if (service === 'finish') return;

  const duration = fieldOutcome(data, 'duration');
  // Starting it afresh puts the end off, but starting an idle timer with its owner's duration takes nothing away.
  const ifActive = setsRunning && !(duration.value !== undefined && duration.reads.has(CALLER));
  // A cancelled timer is idle too, so that still fires a trigger on its state.
  for (const withheld of service === 'cancel' ? [finished] : [finished, idle]) {
    const effect = { ...withheld, via: [], isAimed: false };
    emit(expansion, route, { kind: 'withholds', effect, hop: `${service} on ${entityId}`, timer: entityId, ifActive });
  }
}
