import type { Fields } from '../facts';
import { conditionsOf, stepsOf } from '../ha/steps';
import type { House } from '../house/house';
import { ANY_TEXT, ANYTHING, isTemplate, oneOf, partly, stateObject } from '../jinja';
import type { Task } from '../task';
import { domainOf, fieldsOf, kept, textsIn } from '../values';
import { conditionOf } from './conditions';
import { unfinished } from './effects';
import { renders } from './errors';
import { unread } from './expansion';
import { ALWAYS, inTurn, opaque, passedIf } from './logic';
import {
  type Consequence,
  DIRECTLY,
  type Effect,
  type Rule,
  type Run,
  type Site,
  type Start,
  type Trigger,
  type View,
} from './model';
import type { Place } from './progress';
import { detailsKey, EVERYTHING, NO_READS, reading, TRIGGER, union } from './reads';
import { unreadRoutine } from './routine-calls';
import { assigned, assignsReservedName, scopeOf, withDefaults } from './scopes';
import { anyStartOf, definitionOf, NOTHING_GIVEN } from './starts';
import { Stepper } from './steps';
import { computedFrom, constant } from './terms';
import type { Scope } from './world';

const FROM_TRIGGER = reading([TRIGGER]);

const TAMPERING = unread(
  'other',
  'a template',
  'a template',
  'holds a template that can alter variables or states in place',
);

const tampering = new WeakMap<object, boolean>();

/** `{{ dict.update(door, entity_id='lock.front') }}` gets past Home Assistant's sandbox, and changes what later steps do. */
function tampers(site: Site, definition: Fields): boolean {
  return kept(tampering, definition, () =>
    textsIn(definition).some(
      (text) => /\b(?:dict|endset)\b/.test(text) && isTemplate(text) && site.parse(text).tampers,
    ),
  );
}

const selfRegarding = new WeakMap<object, boolean>();

/** `this.attributes.last_triggered` reads the routine's own state, and `this.entity_id` does not. */
const looksAtItself = (definition: Fields) =>
  kept(selfRegarding, definition, () =>
    textsIn(definition).some((text) => isTemplate(text) && /\bthis\b(?!\.entity_id\b)/.test(text)),
  );

function triggerTerm(trigger: Pick<Trigger, 'variable'>) {
  const any = trigger.variable();
  const outcome = (view?: View) => ({
    value: view?.trigger ?? any,
    reads: FROM_TRIGGER,
    fails: 'never' as const,
  });
  return computedFrom(outcome(), outcome);
}

/** The variables that a routine's triggers see, and that its runs start from. */
export function withThis(scope: Scope, id: string, reads = NO_READS): Scope {
  const mayBeGiven = scope.names.has('this') || scope.others?.reads.size;
  return mayBeGiven ? scope : assigned(scope, 'this', constant(stateObject(id, ANY_TEXT), reads));
}

/** Lowers one start of a routine. Past a limit, the rules so far are kept and the rest may read and do anything. */
export function* lowerRun(site: Site, start: Start): Task<Run> {
  const { id, depth, definition, action, trigger, trusted } = start;
  const header = { id, depth, isCallers: trusted !== undefined };
  const root: Rule = { if: ALWAYS, then: [] };
  const stepper = new Stepper(site, header);
  const handed = scopeOf(start.given);
  // A trigger's variables are rendered before `this` exists, and then replace it.
  const given =
    trigger && 'this' in trigger.variables
      ? assigned(handed, 'this', constant(ANYTHING))
      : withThis(handed, id, looksAtItself(definition) ? reading([detailsKey(id)]) : NO_READS);
  const scope = trigger ? assigned(given, 'trigger', triggerTerm(trigger)) : given;
  const entrance: Place = { rule: root, scope, trusted, moment: { isEarly: !trigger?.isLate }, seconds: 0, nesting: 0 };
  try {
    if (tampers(site, definition) || (header.isCallers && assignsReservedName(definition)))
      stepper.act(entrance, { kind: 'effects', effects: [{ ...DIRECTLY, ...TAMPERING, isAimed: header.isCallers }] });
    const { place, needed } = action ? { place: entrance, needed: ALWAYS } : begin(site, start, entrance);
    const inside = stepper.inside(place, needed);
    const end = inside && (yield* stepper.block(action ? definition[action] : stepsOf(definition), inside));
    if (inside && !action)
      stepper.act({ ...inside, seconds: 0 }, { kind: 'effects', effects: effectsOfRunning(start, stepper) });
    const { responses, reads } = stepper;
    return {
      ...header,
      root,
      reads,
      returns: end ? passedIf(needed, end.returns) : ALWAYS,
      isStretched: stepper.isStretched,
      isQueued: definition.mode === 'queued' && stepper.pauses,
      seconds: end && stepper.pauses ? end.place.seconds || null : 0,
      response: constant(
        oneOf([{}, ...responses.map(({ value }) => value)]),
        union(responses.map((term) => term.reads)),
      ),
    };
  } catch (error) {
    const anything = opaque(reading([EVERYTHING]));
    const rest = stepper.inside(entrance, anything) ?? entrance;
    stepper.act(rest, { kind: 'effects', effects: [unfinished(error)] });
    return {
      ...header,
      root,
      reads: stepper.reads,
      returns: anything,
      seconds: null,
      response: constant(partly({}), anything.reads),
    };
  }
}

function begin(site: Site, { definition, trigger, checksConditions }: Start, entrance: Place) {
  const own = { ...fieldsOf(definition.trigger_variables), ...fieldsOf(definition.variables) };
  const ofTrigger = withDefaults(site, trigger?.variables ?? {}, entrance);
  const { scope, terms } = withDefaults(site, own, { ...entrance, scope: ofTrigger.scope });
  const place = { ...entrance, scope };
  const conditions = checksConditions ? conditionOf(site, conditionsOf(definition), place) : ALWAYS;
  const assignments = [...ofTrigger.terms, ...terms].map((term) => renders(term));
  // Home Assistant sets `context` last, over whatever was given.
  const started = { ...place, scope: assigned(scope, 'context', constant(ANYTHING)) };
  return { place: scope.names.has('context') ? started : place, needed: inTurn([...assignments, conditions]) };
}

/** What follows from a script's or an automation's running at all. */
function effectsOfRunning({ id, definition }: Start, { pauses, isStretched }: Stepper): Effect[] {
  const isScript = domainOf(id) === 'script';
  const mode = String(definition.mode ?? 'single');
  const effects: Consequence[] = [
    { kind: 'fires', type: isScript ? 'script_started' : 'automation_triggered', data: partly({ entity_id: id }) },
    { kind: 'changes', entityId: id, states: isScript ? ['on', 'off'] : [] },
  ];
  if (mode === 'restart') {
    effects.push(
      { kind: 'stops', routine: id, hop: `restart of ${id}`, how: 'restart' },
      { kind: 'cuts short', script: id, ifRunning: true },
    );
  }
  // In any other mode a start can be dropped, and its caller goes on: `queued` and `parallel` have a `max` too.
  const keepsOthersOut = pauses && mode !== 'restart';
  if (isStretched || keepsOthersOut)
    effects.push({ kind: 'stops', routine: id, hop: `a delay of ${id}`, how: isStretched ? 'stall' : 'busy' });
  if (keepsOthersOut) effects.push({ kind: 'cuts short', script: id, ifRunning: false });
  if (isStretched && mode === 'queued') effects.push({ kind: 'holds up', script: id });
  return effects.map((effect) => ({ ...DIRECTLY, ...effect }));
}

/** Starts each of the scripts as anyone might. */
export function anyOfScripts(house: House, { id, choices = [] }: Start): Run {
  const effects = choices.map((script): Consequence => {
    const definition = definitionOf(house, script);
    return definition
      ? { kind: 'runs', start: anyStartOf(script, definition), isAwaited: false }
      : unreadRoutine(script);
  });
  return runOfEffects(id, effects);
}

/** A run with no condition and one step. */
export function runOfEffects(id: string, effects: readonly (Consequence | Effect)[]): Run {
  const root: Rule = { if: ALWAYS, then: [] };
  const routed = effects.map((effect) => ({ ...DIRECTLY, ...effect }));
  root.then.push({ kind: 'effects', effects: routed, parent: root, moment: { isEarly: true }, seconds: 0 });
  return {
    id,
    root,
    depth: 0,
    isCallers: false,
    reads: NO_READS,
    returns: ALWAYS,
    response: NOTHING_GIVEN,
    seconds: 0,
  };
}
