import type { Routine } from '../routines/routine';
import { Scope } from '../templates/scope';
import { fieldOf, isFields, overlay, partly } from '../values';
import { findRestart, findStalling, stopRoutine } from './defeat';
import { type Influence, releaseCallers } from './influence';
import { change, fire } from './reactions';
import { Sequence } from './sequence';
import { startedSomehow } from './starts';
import { extend, type Trail } from './trail';
import type { Walk } from './walk';

interface Run {
  readonly id: string;
  readonly routine: Routine;
  /** What the routine is started with. */
  readonly variables: unknown;
  readonly checksConditions?: boolean;
  readonly influence?: Influence;
}

/** Returns whether the run's influence bears on a wait, and so on when the run ends. */
export function runRoutine(walk: Walk, trail: Trail, run: Run): boolean {
  const { id, routine, variables, checksConditions, influence } = run;
  walk.followed.set(id, routine.config);
  const scope = Scope.of(variables);
  const steps = checksConditions ? [routine.conditions, ...routine.steps] : routine.steps;
  const sequence = new Sequence(walk, trail, steps, influence);
  sequence.setDefaults(scope, [['this', () => partly({ entity_id: id })], ...routine.variables]);
  sequence.run(steps, scope);
  return sequence.released;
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
  const entered = enter(walk, from, entityId, { steered });
  // Each round of a script that calls itself is a hop, so that the limit ends one whose variables keep changing.
  const trail = from.routine === entityId ? { ...entered, path: [...entered.path, entityId] } : entered;
  findRestart(walk, from, entityId);
  if (steered) findStalling(walk, trail, entityId);
  runStored(walk, trail, entityId, variables);
  fire(walk, trail, { type: 'script_started', data: partly({ entity_id: entityId }) });
  change(walk, trail, entityId, ['on', 'off']);
}

export function operateScript(walk: Walk, trail: Trail, entityId: string, service: string, data: unknown): void {
  if (!walk.house.facts.states.has(entityId)) return;
  if (service !== 'turn_off') startScript(walk, trail, entityId, overlay({}, fieldOf(data, 'variables')));
  if (service === 'turn_off' || (service === 'toggle' && walk.isOn(entityId))) {
    stopRoutine(walk, trail, entityId, service);
    releaseCallers(walk, trail, entityId);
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
    findRestart(walk, from, entityId);
    runStored(walk, trail, entityId, overlay(given, { trigger: { platform: null } }));
    announceRun(walk, trail, entityId);
    return;
  }
  if (service !== 'turn_off') {
    const trail = enter(walk, from, entityId, { steered: false, unchecked: false, delayed: true, assumed: undefined });
    runStored(walk, trail, entityId, startedSomehow(walk.house, routine?.triggers ?? []), true);
    announceRun(walk, trail, entityId);
    change(walk, trail, entityId, ['on']);
  }
  if (service !== 'turn_on') {
    stopRoutine(walk, from, entityId, service);
    change(walk, from, entityId, ['off']);
  }
}

export function announceRun(walk: Walk, trail: Trail, entityId: string): void {
  fire(walk, trail, { type: 'automation_triggered', data: partly({ entity_id: entityId }) });
  change(walk, trail, entityId, []);
}
