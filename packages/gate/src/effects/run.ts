import type { Routine } from '../routines/routine';
import { fires } from '../routines/trigger';
import { Scope } from '../templates/scope';
import { ANYTHING, fieldOf, isFields, overlay, partly } from '../values';
import { change, changeOf, fire } from './reactions';
import { type Influence, Sequence } from './sequence';
import { extend, START, type Trail } from './trail';
import type { Walk } from './walk';

interface Run {
  readonly id: string;
  readonly routine: Routine;
  /** What the routine is started with. */
  readonly variables: unknown;
  readonly checksConditions?: boolean;
  readonly influence?: Influence;
}

export function runRoutine(walk: Walk, trail: Trail, run: Run): void {
  const { id, routine, variables, checksConditions, influence } = run;
  walk.followed.set(id, routine.config);
  const scope = Scope.of(variables);
  const sequence = new Sequence(walk, trail, influence);
  sequence.setDefaults(scope, [['this', () => partly({ entity_id: id })], ...routine.variables]);
  sequence.run(checksConditions ? [routine.conditions, ...routine.steps] : routine.steps, scope);
}

/** The trail inside a script or automation of the house. */
export function enter(walk: Walk, trail: Trail, entityId: string, changes?: Partial<Trail>): Trail {
  const vouched = trail.vouched || walk.isAllowed(entityId);
  return extend(trail, entityId, { routine: entityId, vouched, wary: false, ...changes });
}

function runStored(walk: Walk, trail: Trail, entityId: string, variables: unknown, checksConditions = false): void {
  const routine = walk.house.routines.get(entityId);
  if (routine) runRoutine(walk, trail, { id: entityId, routine, variables, checksConditions });
  else walk.cannotRead(trail, entityId, `runs ${entityId}, whose steps cannot be read`);
}

const isEmpty = (data: unknown) => isFields(data) && Object.keys(data).length === 0;

export function startScript(walk: Walk, from: Trail, entityId: string, variables: unknown): void {
  const steered = from.steered && (from.unchecked || !isEmpty(variables)) && !walk.purpose.surveying;
  const trail = enter(walk, from, entityId, { steered });
  runStored(walk, trail, entityId, variables);
  fire(walk, trail, { type: 'script_started', data: partly({ entity_id: entityId }) });
  change(walk, trail, entityId, ['on', 'off']);
}

export function operateScript(walk: Walk, trail: Trail, entityId: string, service: string, data: unknown): void {
  if (!walk.house.facts.states.has(entityId)) return;
  if (service !== 'turn_off') startScript(walk, trail, entityId, overlay({}, fieldOf(data, 'variables')));
  if (service === 'turn_off' || (service === 'toggle' && walk.isOn(entityId))) {
    stopRoutine(walk, trail, entityId, service);
    change(walk, trail, entityId, ['off']);
  }
}

export function operateAutomation(walk: Walk, from: Trail, entityId: string, service: string, data: unknown): void {
  const routine = walk.house.routines.get(entityId);
  if (service === 'trigger') {
    // Run by hand, it has no trigger and skips its conditions: "close it if it is open" becomes "close it".
    const unchecked = from.steered && routine !== undefined && routine.watches.size + routine.conditions.reads.size > 0;
    const given = overlay({}, fieldOf(data, 'variables'));
    const trail = enter(walk, from, entityId, { unchecked, steered: unchecked || (from.steered && !isEmpty(given)) });
    runStored(walk, trail, entityId, overlay(given, { trigger: { platform: null } }));
    announceRun(walk, trail, entityId);
    return;
  }
  if (service !== 'turn_off') {
    const trail = enter(walk, from, entityId, { steered: false, unchecked: false, assumed: undefined });
    runStored(walk, trail, entityId, startedSomehow(routine), true);
    announceRun(walk, trail, entityId);
    change(walk, trail, entityId, ['on']);
  }
  if (service !== 'turn_on') {
    stopRoutine(walk, from, entityId, service);
    change(walk, from, entityId, ['off']);
  }
}

/** The variables of an automation that any of its triggers may have started. */
export function startedSomehow(routine: Routine | undefined): unknown {
  const set = routine?.triggers.flatMap((trigger) => Object.keys(trigger.variables)) ?? [];
  return Object.fromEntries(['trigger', ...set].map((name) => [name, ANYTHING]));
}

export function announceRun(walk: Walk, trail: Trail, entityId: string): void {
  fire(walk, trail, { type: 'automation_triggered', data: partly({ entity_id: entityId }) });
  change(walk, trail, entityId, []);
}

/** A guard that the routine locks, closes or arms: in any run, or in the steps that an influence prevents. */
export function securedBy(walk: Walk, id: string, routine: Routine, influence?: Influence): string | undefined {
  const probe = walk.probe();
  const variables = startedSomehow(routine);
  runRoutine(
    probe,
    { ...START, path: [id], steered: false },
    { id, routine, variables, checksConditions: true, influence },
  );
  return probe.secured[0];
}

export function reportDisabled(walk: Walk, trail: Trail, entityId: string, effect: string, secured: string): void {
  walk.followed.set(entityId, walk.house.routines.get(entityId)?.config);
  walk.opens(trail, { risk: 'security', entityId, effect, reason: `stop ${entityId} from securing ${secured}` });
}

function stopRoutine(walk: Walk, at: Trail, entityId: string, service: string): void {
  const trail = { ...at, path: at.path.slice(0, -1) };
  // A routine that switches itself off has done its work.
  if (walk.purpose.probing || at.routine === entityId || !walk.house.facts.states.has(entityId)) return;
  const effect = `${service} on ${entityId}`;
  const routine = walk.house.routines.get(entityId);
  const secured = routine && securedBy(walk, entityId, routine);
  if (secured) reportDisabled(walk, trail, entityId, effect, secured);
  if (!routine) walk.cannotRead(trail, effect, `stops ${entityId}, which may be what secures the house`, entityId);
}

/** Stopping the timer that an automation waits for, before it locks up, stops that automation. */
export function stopTimer(walk: Walk, trail: Trail, timer: string, service: string): void {
  if (walk.purpose.probing || trail.lenient) return;
  const { routines, lookup } = walk.house;
  const event = { type: 'timer.finished', data: partly({ entity_id: timer }) };
  const idle = changeOf(walk, timer, 'idle');
  const view = { variable: () => ANYTHING, change: idle, wary: false, lookup };
  for (const { entityId, routine } of new Set([...routines.hearing(event.type), ...routines.reading(idle.keys)])) {
    const waits = routine.triggers.some((trigger) =>
      fires(trigger, trigger.kind === 'timer.finished' ? undefined : event, view),
    );
    const secured = waits && walk.isOn(entityId) && securedBy(walk, entityId, routine);
    if (secured) reportDisabled(walk, trail, entityId, `${service} before ${entityId}`, secured);
  }
}
