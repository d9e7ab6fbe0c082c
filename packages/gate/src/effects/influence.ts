import type { Listener } from '../house/routines';
import { entitiesOf, select } from '../house/targets';
import { GIVEN_ENTITY, touches } from '../templates/reads';
import type { Change } from '../templates/view';
import { ANYTHING, fieldOf, isFields, isText, optionsOf, overlay, Vague } from '../values';
import { servicesNamed } from './call';
import { findDefeat } from './defeat';
import { isControl } from './openings';
import { enter, runRoutine } from './run';
import { isGenericSwitching } from './services';
import { answersOnly, eachStart, type Stimulus } from './starts';
import { REACTING, type Trail } from './trail';
import type { Walk } from './walk';

/**
 * A change or event that reaches a routine without starting it. Only the steps that it `enables`, or that it
 * `prevents`, are followed.
 */
export type Influence = Stimulus & {
  readonly effect: 'enables' | 'prevents';
  /** The scripts through which the routine comes to the one that reads the change. */
  readonly through?: ReadonlySet<string>;
  /** Those of them that it is inside. */
  readonly entered?: readonly string[];
};

const alsoKnownAs = (change: Change, keys: readonly string[]): Change => ({
  ...change,
  keys: [...change.keys, ...keys],
});

/** Follows what a stimulus lets through, or holds back, in a routine that reads it. */
export function steer(walk: Walk, from: Trail, listener: Listener, stimulus: Stimulus): void {
  const { entityId, routine } = listener;
  const { change } = stimulus;
  const steers = change ? touches(routine.reads, change) : routine.waits.length > 0;
  if (!entityId.startsWith('script.')) {
    if (steers) steerAutomation(walk, from, listener, { ...stimulus, effect: 'enables' });
    if (change) findDefeat(walk, from, listener, { change, effect: 'prevents' });
  } else if (steers || !change) {
    steerIfWaiting(walk, from, listener, { ...stimulus, effect: 'enables' });
    steerCallers(walk, from, entityId, [entityId], stimulus);
  } else {
    // It reads an entity that its caller names. Not knowing which must not make every switch a way in for good.
    const given = { change: alsoKnownAs(change, [GIVEN_ENTITY]), effect: 'enables' } as const;
    if (!walk.purpose.surveying) steerIfWaiting(walk, { ...from, lenient: true }, listener, given);
    steerCallers(walk, from, entityId, walk.house.routines.mentioning(change.entityId), stimulus);
  }
}

/** Follows what a change lets through in the actions of a template entity that some routine operates. */
export function steerActions(walk: Walk, from: Trail, change: Change): void {
  const { links, routines } = walk.house;
  for (const { entityId: id, routine } of walk.purpose.probing ? [] : links.readingActions.any(change.keys)) {
    if (routines.mentioning(id).length === 0) continue;
    const influence = { change, effect: 'enables' } as const;
    runRoutine(walk, enter(walk, from, id, REACTING), { id, routine, variables: ANYTHING, influence });
  }
}

function steerAutomation(walk: Walk, from: Trail, { entityId: id, routine }: Listener, influence: Influence): void {
  const trail = enter(walk, from, id, REACTING);
  const { house } = walk;
  const { change } = influence;
  // A run that answers this control, and takes no time, only ever sees the change that started it.
  const isInstant = routine.waits.length === 0 && !routine.names().some((name) => name.startsWith('script.'));
  const isAnswered = change && isInstant && isControl(change.entityId);
  const others = routine.triggers.filter((trigger) => !(isAnswered && answersOnly(house, trigger, change)));
  // Run by another routine, it has no trigger.
  const isCalled = house.routines.isCalled(id);
  if (!isCalled && others.length === 0 && routine.triggers.length > 0) return;
  for (const variables of eachStart(house, isCalled ? [] : others)) {
    runRoutine(walk, trail, { id, routine, variables, checksConditions: true, influence });
  }
}

/** An idle script only runs when someone asks for it, and is judged then. */
function steerIfWaiting(walk: Walk, from: Trail, listener: Listener, influence: Influence): void {
  const { entityId: id, routine } = listener;
  const { change, through } = influence;
  if (!walk.isOn(id) || !walk.house.routines.mayPause(id, 'waits')) return;
  runRoutine(walk, enter(walk, from, id, REACTING), { id, routine, variables: ANYTHING, influence });
  if (change) findDefeat(walk, from, listener, { change, effect: 'prevents', through });
}

/** Reaches a script from each routine that calls it by way of one of `routes`, with the variables that it gets. */
function steerCallers(walk: Walk, from: Trail, script: string, routes: readonly string[], stimulus: Stimulus): void {
  const { routines, registry } = walk.house;
  const through = routines.withCallers(script);
  const callers = routes.filter((id) => through.has(id)).flatMap((id) => [...routines.withCallers(id)]);
  if (callers.length === 0) return;
  // A caller that uses a script's response reads whatever the script reads.
  const services = [...through].filter((id) => id.startsWith('script.')).map((id) => registry.serviceOf(id));
  const change = stimulus.change && alsoKnownAs(stimulus.change, services);
  const influence = { ...(change ? { change } : stimulus), effect: 'enables', through } as const;
  for (const entityId of new Set(callers)) {
    const routine = routines.get(entityId);
    if (!routine || entityId === script) continue;
    if (entityId.startsWith('script.')) steerIfWaiting(walk, from, { entityId, routine }, influence);
    else {
      steerAutomation(walk, from, { entityId, routine }, influence);
      if (change) findDefeat(walk, from, { entityId, routine }, { change, effect: 'prevents', through });
    }
  }
}

const stopOf = (script: string) => `stop of ${script}`;

/** A script that is stopped in a wait returns to its callers as if the wait were over. */
export function releaseCallers(walk: Walk, trail: Trail, script: string): void {
  const isHeld = walk.isOn(script) && walk.house.routines.mayPause(script, 'holds');
  if (!isHeld || walk.purpose.probing || !walk.firstVisit(trail, stopOf(script))) return;
  steerCallers(walk, trail, script, [script], { event: { type: stopOf(script), data: {} } });
}

/**
 * Carries an influence into the scripts that a step calls, and returns whether it releases one that the step waits for.
 * `data` is only worked out if it calls one.
 */
export function steerCalled(walk: Walk, from: Trail, action: unknown, data: () => unknown, influence: Influence) {
  const calls = servicesNamed(walk, action).flatMap((name) => scriptsCalled(walk, name, data));
  const releasing = calls.filter(({ id, variables }) => steerScript(walk, from, id, variables, influence));
  return releasing.some(({ blocks }) => blocks);
}

function steerScript(walk: Walk, from: Trail, id: string, variables: unknown, influence: Influence): boolean {
  const routine = influence.through?.has(id) && walk.house.routines.get(id);
  if (!routine) return false;
  if (influence.event?.type === stopOf(id)) return true;
  const trail = enter(walk, from, id);
  const { change, entered = [] } = influence;
  // A script that calls itself could take any of its steps.
  if (entered.includes(id)) return runRoutine(walk, trail, { id, routine, variables: ANYTHING });
  const isGiven = change && routine.reads.has(GIVEN_ENTITY) && mayName(walk, variables, change.entityId);
  const carried = isGiven ? { ...influence, change: alsoKnownAs(change, [GIVEN_ENTITY]), event: undefined } : influence;
  return runRoutine(walk, trail, { id, routine, variables, influence: { ...carried, entered: [...entered, id] } });
}

function scriptsCalled({ house }: Walk, action: string, data: () => unknown) {
  const [domain = '', service = ''] = action.toLowerCase().split('.');
  if (domain !== 'script' && domain !== 'homeassistant') return [];
  const given = data();
  if (!isGenericSwitching('homeassistant', service))
    return [{ id: house.registry.scriptBehind(`${domain}.${service}`), variables: given, blocks: true }];
  const variables = overlay({}, fieldOf(given, 'variables'));
  return entitiesOf(house, select(house, given), ['script']).map((id) => ({ id, variables, blocks: false }));
}

function mayName(walk: Walk, value: unknown, entityId: string): boolean {
  walk.spend(0.25);
  return optionsOf(value).some((option) => {
    if (option instanceof Vague) return option.bounds.among?.includes(entityId) ?? true;
    if (isText(option)) return option.toLowerCase().includes(entityId);
    const holdsMore = isFields(option) || Array.isArray(option);
    return holdsMore && Object.values(option).some((item) => mayName(walk, item, entityId));
  });
}
