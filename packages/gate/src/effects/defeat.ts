import { guardOf } from '../devices/guards';
import type { House } from '../house/house';
import type { Listener } from '../house/routines';
import { fires, type Trigger } from '../routines/trigger';
import { pushes } from '../templates/logic';
import { touches } from '../templates/reads';
import type { Change, View } from '../templates/view';
import { ANYTHING, fieldOf, partly, words } from '../values';
import type { Influence } from './influence';
import { runRoutine } from './run';
import { answersOnly, eachStart, startedSomehow } from './starts';
import { START, type Trail } from './trail';
import type { Walk } from './walk';

/* The ways of keeping a routine that secures the house from doing so. */

const DOOR_SENSORS = words('door garage_door gate opening');

/** A guard that the routine locks, closes or arms: in any run, or in the steps that an influence prevents. */
export function securedBy(walk: Walk, listener: Listener, variables?: unknown, influence?: Influence) {
  const { house } = walk;
  const { entityId: id, routine } = listener;
  const probe = walk.probe('securing');
  const trail = { ...START, path: [id], routine: id, steered: false };
  const given = variables ?? startedSomehow(house, routine.triggers);
  runRoutine(probe, trail, { id, routine, variables: given, checksConditions: true, influence });
  // Watering the garden ends with closing a valve, and secures nothing.
  const waters = (guard: string) => guard.startsWith('valve.') && probe.changes.some((each) => each.entityId === guard);
  return probe.secured.find((guard) => !waters(guard)) ?? (watchesADoor(house, listener) ? probe.pulsed[0] : undefined);
}

/** An opener's relay closes the door too, and a routine that looks at the door first may well be doing that. */
function watchesADoor(house: House, { routine }: Listener): boolean {
  return [...routine.watches, ...routine.reads]
    .map((key) => house.registry.entityId(key))
    .some((id) => guardOf(house, id) === 'door' || DOOR_SENSORS.has(String(house.attributes(id).device_class)));
}

function report(walk: Walk, trail: Trail, { entityId, routine }: Listener, effect: string, secured?: string): void {
  if (!secured) return;
  walk.followed.set(entityId, routine.config);
  walk.opens(trail, { risk: 'security', entityId, effect, reason: `stop ${entityId} from securing ${secured}` });
}

export function stopRoutine(walk: Walk, at: Trail, entityId: string, service: string): void {
  const trail = { ...at, path: at.path.slice(0, -1) };
  // A routine that switches itself off has done its work.
  if (walk.purpose.probing || at.routine === entityId || !walk.house.facts.states.has(entityId)) return;
  const effect = `${service} on ${entityId}`;
  const routine = walk.house.routines.get(entityId);
  if (routine) report(walk, trail, { entityId, routine }, effect, securedBy(walk, { entityId, routine }));
  else walk.cannotRead(trail, effect, `stops ${entityId}, which may be what secures the house`, entityId);
}

/** Starting a `restart` routine again ends the run that is counting down to securing the house. */
export function findRestart(walk: Walk, from: Trail, entityId: string): void {
  const { house } = walk;
  const routine = house.routines.get(entityId);
  const isCounting = Number(house.attributes(entityId).current) > 0 && house.routines.mayPause(entityId, 'waits');
  if (!routine || !isCounting || walk.purpose.surveying || fieldOf(routine.config, 'mode') !== 'restart') return;
  const trail = { ...from, path: from.path.filter((hop) => hop !== entityId) };
  if (from.routine === entityId || isExcused(walk, trail, entityId)) return;
  report(walk, trail, { entityId, routine }, `restart of ${entityId}`, securedBy(walk, { entityId, routine }));
}

/** A script that is handed a long delay is too busy for the routine that counts on it to secure the house. */
export function findStalling(walk: Walk, trail: Trail, entityId: string): void {
  const { routines } = walk.house;
  const routine = routines.get(entityId);
  const canStall = routine?.steps.some((step) => step.stretches) && fieldOf(routine.config, 'mode') !== 'parallel';
  const isCountedOn = () => [...routines.withCallers(entityId)].some((id) => id.startsWith('automation.'));
  if (!routine || !canStall || walk.purpose.probing || !isCountedOn()) return;
  report(walk, trail, { entityId, routine }, `a delay of ${entityId}`, securedBy(walk, { entityId, routine }));
}

/** An appliance is not guarded for this, and what follows from a guard's own change has been judged with it. */
function isExcused(walk: Walk, trail: Trail, routineId: string): boolean {
  return (
    trail.lenient || !walk.isOn(routineId) || trail.path.some((hop) => hop === routineId || guardOf(walk.house, hop))
  );
}

const viewOf = (walk: Walk, change: Change): View => ({
  variable: () => ANYTHING,
  change,
  wary: false,
  lookup: walk.house.lookup,
});

/** Making the condition of such a routine fail, or holding back its trigger, counts as disabling it. */
export function findDefeat(
  walk: Walk,
  trail: Trail,
  listener: Listener,
  influence: Influence & { change: Change },
): void {
  const { entityId, routine } = listener;
  const { change } = influence;
  if (isExcused(walk, trail, entityId)) return;
  const heldBack = routine.triggers.filter((trigger) => pushes(trigger.armed, false, viewOf(walk, change)));
  if (heldBack.length > 0) {
    const secured = securedBy(walk, listener, startedSomehow(walk.house, heldBack));
    report(walk, trail, listener, `the trigger of ${entityId}`, secured);
  }
  if (!influence.through && !touches(routine.reads, change)) return;

  // A run that answers this very entity is being told what to do, not being stopped.
  const others = routine.triggers.filter((trigger) => !answersOnly(walk.house, trigger, change));
  const isTold = others.length < routine.triggers.length && others.every(({ kind }) => kind === 'homeassistant');
  const starts = entityId.startsWith('script.') ? [ANYTHING] : eachStart(walk.house, others);
  for (const variables of isTold ? [] : starts) {
    report(walk, trail, listener, `the condition of ${entityId}`, securedBy(walk, listener, variables, influence));
  }
}

/** Stopping or prolonging the timer that an automation waits for, before it locks up, stops that automation. */
export function findTimerDefeat(walk: Walk, trail: Trail, timer: string, service: string, data: unknown): void {
  const restarts = service === 'start' && walk.house.facts.states.get(timer)?.state === 'active';
  const prolongs = trail.steered && (restarts || fieldOf(data, 'duration') !== undefined);
  if (walk.purpose.probing || !(prolongs || service === 'pause' || service === 'cancel')) return;
  const { routines } = walk.house;
  const finished = { type: 'timer.finished', data: partly({ entity_id: timer }) };
  const keys = walk.house.keysOf(timer);
  const view = viewOf(walk, { entityId: timer, state: 'idle', attributesOnly: false, keys });
  const waitsForIt = (trigger: Trigger) =>
    fires(trigger, finished, view) ||
    // A cancelled timer is idle too, so that fires any other trigger on its state.
    ((service !== 'cancel' || trigger.kind === 'timer.finished') && fires(trigger, undefined, view));
  for (const listener of new Set([...routines.hearing(finished.type), ...routines.reading(keys)])) {
    const { entityId, routine } = listener;
    const triggers = routine.triggers.filter(waitsForIt);
    if (isExcused(walk, trail, entityId) || (triggers.length === 0 && !routine.waits.some(waitsForIt))) continue;
    const secured = securedBy(walk, listener, startedSomehow(walk.house, triggers));
    report(walk, trail, listener, `${service} before ${entityId}`, secured);
    // Whatever called a script that waits for the timer waits with it.
    for (const id of routines.withCallers(entityId)) {
      const caller = id !== entityId && routines.get(id);
      if (!caller || isExcused(walk, trail, id)) continue;
      const waiting = { entityId: id, routine: caller };
      report(walk, trail, waiting, `${service} before ${id}`, securedBy(walk, waiting));
    }
  }
}
