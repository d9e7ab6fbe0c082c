import { guardOf } from '../devices';
import { holdsFreeText } from '../ha/domains';
import { aimOf } from '../lower/calls';
import type { Listener, Rule, Stimulus } from '../lower/model';
import { entityOf, touches } from '../lower/reads';
import { definitionOf } from '../lower/starts';
import type { Reached } from '../solve/passages';
import type { Reaction } from '../solve/reactions';
import type { Crossing, Ground } from '../solve/search';
import { ALL_STAKES, SECURING, type Stakes, UNREAD } from '../solve/slice';
import type { Trail } from '../solve/trail';

/*
 * By default, whatever can lead to an opening or to an unread step is held, and so is whatever can keep a securing step
 * from running. These are all the exceptions. `tests/exemptions.test.ts` has a case on each side of each.
 */

export interface Situation extends Ground {
  /** The trail as it is after the crossing. */
  trail: Trail;
  readonly isSurvey: boolean;
}

type Crossings = { [Kind in Crossing['kind']]: Crossing & { kind: Kind } } & { any: Crossing };

type Exemption = {
  [Kind in keyof Crossings]: {
    readonly name: string;
    readonly at: Kind;
    /** What is not held beyond this crossing. */
    readonly excuses: Stakes;
    applies(crossing: Crossings[Kind], situation: Situation): boolean;
  };
}[keyof Crossings];

const stateOf = ({ graph }: Ground, id: string) => graph.house.facts.states.get(id)?.state;

const isRunning = (ground: Ground, id: string) =>
  Number(ground.graph.house.attributes(id).current) > 0 || (id.startsWith('script.') && stateOf(ground, id) === 'on');

/** All of the present state that the rows below look at: what is on, running or counting down. */
export function activityOf(ground: Ground): string {
  const { registry, facts } = ground.graph.house;
  let activity = '';
  for (const domain of ['automation', 'script', 'timer']) {
    for (const id of registry.inDomain(domain)) {
      const now = facts.states.get(id);
      const isUsual =
        now?.state === (domain === 'automation' ? 'on' : domain === 'script' ? 'off' : 'idle') &&
        !now.attributes.current;
      if (!isUsual) activity += `${id} ${now?.state} ${Boolean(now?.attributes.current)} `;
    }
  }
  return activity;
}

export const EXEMPTIONS: readonly Exemption[] = [
  /* What cannot happen as the house is now. */
  {
    // Switching it on is judged by all that it could ever do.
    name: 'an automation that is off',
    at: 'reaction',
    excuses: ALL_STAKES,
    applies: ({ listener, reaction }, situation) => {
      const { how } = reaction;
      if (isAimedByText(reaction)) return false;
      const comesBackOn = situation.graph.enabled.has(listener.id) && !(how === 'starts' && situation.trail.isNow);
      return (
        listener.kind === 'automation' &&
        !situation.isSurvey &&
        stateOf(situation, listener.id) !== 'on' &&
        !comesBackOn &&
        // `stop_actions: false` leaves a run under way.
        (how === 'starts' || !isRunning(situation, listener.id))
      );
    },
  },
  {
    // It only runs when someone asks for it, and an assistant's asking is judged then.
    name: 'a script that is idle',
    at: 'reaction',
    excuses: ALL_STAKES,
    applies: ({ listener, reaction }, situation) => {
      const { wide } = reaction;
      if (listener.kind !== 'script' || isAimedByText(reaction)) return false;
      return situation.isSurvey ? wide !== undefined || listener.run.seconds === 0 : !isRunning(situation, listener.id);
    },
  },
  {
    name: 'a wait that nothing is in',
    at: 'effect',
    excuses: ALL_STAKES,
    applies: ({ reached: { effect } }, situation) =>
      situation.trail.isPrevented
        ? effect.kind === 'cuts short' || effect.kind === 'holds up'
        : effect.kind === 'cuts short' &&
          effect.ifRunning &&
          situation.trail.isNow &&
          !isRunning(situation, effect.script),
  },
  {
    // Every step is taken to succeed already, so sparing it a change that could make it raise lets nothing new through.
    name: 'an error that is not raised',
    at: 'reaction',
    excuses: ALL_STAKES,
    applies: ({ reaction: { isError, prevents } }, { trail }) => isError === true && prevents && !trail.isPrevented,
  },
  {
    name: 'a timer that is idle',
    at: 'effect',
    excuses: ALL_STAKES,
    applies: ({ reached: { effect } }, situation) =>
      effect.kind === 'withholds' &&
      effect.ifActive &&
      situation.trail.sparesIdleCountdowns &&
      stateOf(situation, effect.timer) !== 'active',
  },
  {
    name: 'a restart or a toggle of what is not counting down',
    at: 'stop',
    excuses: ALL_STAKES,
    applies: ({ effect: { how, routine }, stopped, sparesIdleCountdowns }, situation) => {
      const isIdle = sparesIdleCountdowns && !isRunning(situation, routine);
      return how === 'restart'
        ? isIdle || stopped.seconds === 0 || !situation.trail.isPrevented
        : how === 'toggle' && isIdle;
    },
  },
  {
    name: 'keeping busy a routine that no automation counts on',
    at: 'stop',
    excuses: ALL_STAKES,
    applies: ({ effect: { how }, stopped, listener }, { graph, trail }) =>
      (how === 'stall' || how === 'busy') &&
      (!trail.isPrevented ||
        (listener ? [listener] : graph.contextsOf(stopped).map((context) => context.listener)).every(
          ({ kind }) => kind === 'script',
        )),
  },
  {
    // "Lock each door, and try again until it is locked" takes one of the script's places for each door.
    name: 'a parallel run that secures',
    at: 'stop',
    excuses: ALL_STAKES,
    applies: ({ effect: { how, routine }, by }, { graph, reactions }) =>
      how === 'busy' &&
      by !== undefined &&
      definitionOf(graph.house, routine)?.mode === 'parallel' &&
      reactions.ofRun(by).some((step) => step.some(({ effect }) => effect.kind === 'secures' && !effect.guess)),
  },

  {
    // The caller could lock or close it directly, which always runs.
    name: 'what reacts to securing',
    at: 'effect',
    excuses: ALL_STAKES,
    applies: ({ reached: { effect } }, { trail }) => effect.isSecuring === true && !trail.isPrevented,
  },

  /* What does not count as keeping the house from being secured. */
  {
    // "When night mode changes: if it is on, lock up." Turning night mode off tells it not to.
    name: 'the entity that a routine answers',
    at: 'reaction',
    excuses: SECURING,
    applies: ({ listener, reaction: { prevents, how, stimulus } }, { graph }) => {
      const isAtStartUp = listener.trigger?.outline.kind === 'homeassistant';
      const answering = isAtStartUp ? graph.listeners.get(listener.id) : [listener];
      return prevents && how !== 'holds back' && answering.some((each) => answersOnly(each, stimulus));
    },
  },
  {
    // "When the guests leave: lock, then turn this automation off." Its other triggers are still protected.
    name: 'a routine that stops itself',
    at: 'stop',
    excuses: ALL_STAKES,
    applies: ({ effect, by, stopped, listener, startedBy }) => {
      if (by?.id !== effect.routine || effect.how === 'restart') return false;
      if (effect.how === 'stall' || effect.how === 'busy') return effect.how === 'busy' && by === stopped;
      if (by.id.startsWith('script.') || startedBy === 'enabled') return true;
      return (
        startedBy !== undefined &&
        listener !== undefined &&
        startedBy.contexts[0]?.listener === listener &&
        (startedBy.stimulus.event !== undefined || answersOnly(listener, startedBy.stimulus))
      );
    },
  },
  {
    // Unlocking an allowed door restarts the countdown that locks it again, and not unlocking it spares the locking.
    name: "what follows from a guard's own change",
    at: 'effect',
    excuses: SECURING,
    applies: ({ reached: { effect } }, { graph }) =>
      effect.kind === 'changes' && guardOf(graph.house, effect.entityId) !== undefined,
  },
  {
    // `cover.close_cover` on whichever blinds a template picks is not there to shut the garage.
    name: 'leaving out what is only a possibility',
    at: 'effect',
    excuses: ALL_STAKES,
    applies: ({ reached: { effect } }, { trail }) => trail.isPrevented && effect.guess !== undefined,
  },
  {
    name: 'watering, which ends by closing the valve that it opened',
    at: 'effect',
    excuses: SECURING,
    applies: ({ reached }, situation) => waters(situation, reached),
  },

  /* What does not count as setting off an unread step. */
  {
    // "At seven, if the lamp is on, post to the chat": the lamp starts nothing.
    name: 'an appliance that a condition or a message only looks at',
    at: 'reaction',
    excuses: UNREAD,
    applies: ({ reaction: { how } }, { trail }) =>
      how !== 'starts' && trail.cause !== undefined && !trail.isCausedByControl,
  },
  {
    // A condition that counts all that is unavailable reads every entity, and is about none of them.
    name: 'a template that may look at any entity',
    at: 'reaction',
    excuses: UNREAD,
    applies: ({ listener, reaction: { wide, how } }) =>
      wide !== undefined && !(how === 'starts' && listener.trigger?.outline.kind === 'event'),
  },
  {
    // Any entity may be what a macro reads, and any entity may be what the step after it is aimed at. That ties none to a door.
    name: 'a possibility that rests on such a template',
    at: 'effect',
    excuses: ALL_STAKES,
    applies: ({ reached: { effect } }, { trail }) =>
      trail.guess?.kind === 'read' &&
      (trail.excused & UNREAD) === UNREAD &&
      (effect.guess !== undefined || effect.kind === 'unread'),
  },
  {
    name: 'such a template in a script that only may be called',
    at: 'reaction',
    excuses: ALL_STAKES,
    applies: ({ guess, reaction: { wide } }) => wide !== undefined && guess !== undefined,
  },
  {
    // Turning off the automation that ends quiet hours starts no command.
    name: 'what follows from a step that is left out',
    at: 'any',
    excuses: UNREAD,
    applies: (_, { trail }) => trail.isPrevented,
  },
];

/** One call could write "script.open_up" into the helper that names a script's service, and then start that script or switch that automation on. */
function isAimedByText({ how, wide, stimulus, act }: Reaction): boolean {
  const isText = how === 'aims' && !wide && holdsFreeText(stimulus.change?.entityId ?? '');
  return isText && act?.kind === 'call' && touches(aimOf(act.name, act.data), stimulus.keys);
}

function answersOnly({ trigger }: Listener, { change }: Stimulus): boolean {
  const keys = [...(trigger?.reads.keys() ?? [])];
  return change !== undefined && keys.length > 0 && keys.every((key) => entityOf(key) === change.entityId);
}

/** A leak automation opens the valve in one branch and closes it in another, which is not watering. */
function waters({ reactions }: Ground, { effect, run, act }: Reached): boolean {
  if (effect.kind !== 'secures' || !effect.entityId.startsWith('valve.') || !run) return false;
  const onTheWay = new Set<Rule | undefined>();
  for (let rule = act?.parent; rule; rule = rule.parent) onTheWay.add(rule);
  const opensIt = ({ effect: other, act: step }: Reached) =>
    other.kind === 'opens' && other.entityId === effect.entityId && onTheWay.has(step?.parent);
  return reactions.ofRun(run).flat().some(opensIt);
}
