import type { Listener } from '../house/routines';
import { entitiesOf, select } from '../house/targets';
import { GIVEN_ENTITY, touches } from '../templates/reads';
import { textsOf } from '../templates/text';
import type { Change } from '../templates/view';
import { ANYTHING, fieldOf, isFields, isText, optionsOf, overlay, Vague } from '../values';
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
    return;
  }
  // A script that hears a change which it does not name reads an entity that its caller names.
  if (routine.waits.length > 0 && walk.isOn(entityId)) {
    if (steers) steerWaitingScript(walk, from, listener, stimulus);
    // What it was given is not known, which alone must not make every switch a way in for good.
    else if (change && !walk.purpose.surveying) {
      steerWaitingScript(walk, { ...from, lenient: true }, listener, { change: alsoKnownAs(change, [GIVEN_ENTITY]) });
    }
  }
  // A script that no automation calls only runs when someone asks for it, and is judged then.
  const routes = steers || !change ? [entityId] : walk.house.routines.mentioning(change.entityId);
  steerCallers(walk, from, entityId, routes, stimulus);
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

function steerWaitingScript(walk: Walk, from: Trail, listener: Listener, stimulus: Stimulus): void {
  const { entityId: id, routine } = listener;
  const influence = { ...stimulus, effect: 'enables' } as const;
  runRoutine(walk, enter(walk, from, id, REACTING), { id, routine, variables: ANYTHING, influence });
  if (stimulus.change) findDefeat(walk, from, listener, { change: stimulus.change, effect: 'prevents' });
}

/** Reaches a script from each automation that calls it by way of one of `routes`, with the variables that it gets. */
function steerCallers(walk: Walk, from: Trail, script: string, routes: readonly string[], stimulus: Stimulus): void {
  const { routines, registry } = walk.house;
  const through = routines.withCallers(script);
  const callers = routes.filter((id) => through.has(id)).flatMap((id) => [...routines.withCallers(id)]);
  if (callers.length === 0) return;
  // A caller that uses a script's response reads whatever the script reads.
  const services = [...through].filter((id) => id.startsWith('script.')).map((id) => registry.serviceOf(id));
  const change = stimulus.change && alsoKnownAs(stimulus.change, services);
  for (const entityId of new Set(callers)) {
    const routine = routines.get(entityId);
    if (!routine || !entityId.startsWith('automation.')) continue;
    steerAutomation(
      walk,
      from,
      { entityId, routine },
      { ...(change ? { change } : stimulus), effect: 'enables', through },
    );
    if (change) findDefeat(walk, from, { entityId, routine }, { change, effect: 'prevents', through });
  }
}

/** Carries an influence into the scripts that a step calls. `data` is only worked out if it calls one. */
export function steerCalled(walk: Walk, from: Trail, action: unknown, data: () => unknown, influence: Influence): void {
  for (const [id, variables] of (textsOf(action) ?? []).flatMap((name) => scriptsCalled(walk, name, data))) {
    const routine = influence.through?.has(id) && walk.house.routines.get(id);
    if (!routine) continue;
    const { change } = influence;
    const isGiven = change && routine.reads.has(GIVEN_ENTITY) && mayName(walk, variables, change.entityId);
    const carried = isGiven
      ? { ...influence, change: alsoKnownAs(change, [GIVEN_ENTITY]), event: undefined }
      : influence;
    // A script that calls itself is followed once more, with any variables, and then no further.
    const rounds = from.path.filter((hop) => hop === id).length + Number(from.routine === id);
    const through = rounds > 0 ? undefined : influence.through;
    runRoutine(walk, enter(walk, from, id), {
      id,
      routine,
      variables: rounds > 0 ? ANYTHING : variables,
      influence: { ...carried, through },
    });
  }
}

function scriptsCalled({ house }: Walk, action: string, data: () => unknown): (readonly [string, unknown])[] {
  const [domain = '', service = ''] = action.toLowerCase().split('.');
  if (domain !== 'script' && domain !== 'homeassistant') return [];
  const given = data();
  if (!isGenericSwitching('homeassistant', service))
    return [[house.registry.scriptBehind(`${domain}.${service}`), given]];
  const variables = overlay({}, fieldOf(given, 'variables'));
  return entitiesOf(house, select(house, given), ['script']).map((id) => [id, variables]);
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
