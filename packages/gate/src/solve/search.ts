import { isRoutine } from '../ha/domains';
import { Budget, LIMITS, LimitReached, PRECISION, WORK_BETWEEN_PAUSES } from '../limits';
import { unfinished } from '../lower/effects';
import type { Effect, Listener, Run } from '../lower/model';
import { kept } from '../values';
import type { Context } from './graph';
import type { Passage, Reached, Solved } from './passages';
import { type DeadEnds, type Place, Places } from './places';
import { ANY_CHANGE, type Reaction, type Reactions } from './reactions';
import { ALL_STAKES, type Stakes } from './slice';
import { type Trail, trailFrom } from './trail';

/** How a run came to start: by this reaction, or at any time after its automation is switched on. */
type Cause = Reaction | 'enabled';

/** A step of a search that the policy has a say in. */
export type Crossing =
  | { readonly kind: 'effect'; readonly reached: Reached }
  | ({ readonly kind: 'reaction'; readonly reaction: Reaction } & Context)
  | {
      readonly kind: 'stop';
      readonly effect: Effect & { kind: 'stops' };
      /** The run whose step it is, and how that run started if the house started it. */
      readonly by?: Run;
      readonly startedBy?: Cause;
      /** As the trail had it at the step. */
      readonly sparesIdleCountdowns: boolean;
      readonly stopped: Run;
      readonly listener?: Listener;
    };

export interface Policy {
  /** Marks a new trail with what its last crossing excuses or vouches for. */
  cross(trail: Trail, crossing: Crossing): void;
  /** Is shown each effect that the search comes to, and says whether it is of note. */
  see(trail: Trail, reached: Reached): boolean;
  /** Whether nothing with these stakes beyond this trail could add to what has been found. */
  isSettled(trail: Trail, stakes: Stakes): boolean;
  /** Shared by the searches to which it would give the same answers. */
  deadEnds(): DeadEnds;
  /** Whether the house is as it was when the search began, which a pause can change. */
  isUndisturbed(): boolean;
  /** Whether to take every state of the house to be possible, rather than the present one. */
  readonly isSurvey: boolean;
}

export interface Ground extends Solved {
  readonly reactions: Reactions;
}

interface Visit {
  readonly reached: readonly Reached[];
  readonly trail: Trail;
  readonly place: Place;
  readonly startedBy?: Cause;
}

/** A reaction that is yet to be looked at. */
interface Prospect {
  readonly reaction: Reaction;
  readonly trail: Trail;
  readonly place: Place;
}

/** Follows effects through the graph, nearest first, and shows each to the policy. */
export class Search {
  private readonly visits: (Visit | Prospect)[] = [];
  private readonly places: Places;
  private readonly selfStops = new Map<Reaction, Map<object, object>>();
  private readonly budget = new Budget();

  constructor(
    private readonly ground: Ground,
    private readonly policy: Policy,
  ) {
    this.places = new Places(() => policy.deadEnds());
    ground.graph.site.budget = this.budget;
  }

  add(passage: Passage, trail: Trail, from?: Place, cause?: Cause): void {
    if (trail.excused === ALL_STAKES) return;
    const manner = trail.manner * 2;
    for (const reached of passage) {
      if (reached.length === 0) continue;
      // How a run started only matters to a routine that stops itself.
      const startedBy = cause && reached.some(stopsItself) ? cause : undefined;
      const node =
        typeof startedBy === 'object'
          ? kept(
              kept(this.selfStops, startedBy, () => new Map()),
              reached,
              () => ({}),
            )
          : reached;
      const place = this.places.enter(node, manner + Number(startedBy === 'enabled'), from);
      if (place) this.visits.push({ reached, trail, place, startedBy });
    }
  }

  /** Adds what any change at all can do through templates that may read any entity, if these effects may change something. */
  addAnyChange(effects: readonly Effect[], from: Trail): void {
    const first =
      effects.find(({ kind }) => kind === 'changes' || kind === 'runs' || kind === 'enables') ??
      effects.find((effect) => effect.kind === 'fires' && this.ground.graph.keysOfEvent(effect.type).length > 0);
    if (!first) return;
    const { reactions } = this.ground;
    const trail = from.next(
      first.kind === 'changes' ? [first.entityId] : first.kind === 'runs' ? [first.start.id] : [],
    );
    const start = this.places.enter(effects, trail.manner, undefined);
    this.expect(reactions.ofTriggers(ANY_CHANGE, false), trail, start);
    this.expect(reactions.ofReaders(ANY_CHANGE, false), trail, start);
  }

  /** Pauses now and then, so that other work can run. */
  *run(): Generator<void> {
    const { site, house } = this.ground.graph;
    const most = LIMITS.effects + LIMITS.effectsPerEntity * house.facts.states.size;
    let followed = 0;
    let nextPause = WORK_BETWEEN_PAUSES;
    for (const [visited, visit] of this.visits.entries()) {
      site.budget = this.budget;
      if ('reaction' in visit) this.react(visit);
      else {
        for (const reached of visit.reached) {
          if (!this.isWorthIt(visit.trail, reached.stakes, visit.place)) continue;
          if (++followed > most) {
            this.policy.see(trailFrom(...visit.trail.path()), { ...reached, effect: unfinished(new LimitReached()) });
            return;
          }
          this.follow(reached, visit);
        }
      }
      const work = visited + followed + LIMITS.work - this.budget.left;
      if (work < nextPause) continue;
      nextPause = work + WORK_BETWEEN_PAUSES;
      yield;
    }
    if (this.places.count > 1 && !this.budget.isSpent && this.policy.isUndisturbed()) this.places.noteDeadEnds();
  }

  private isWorthIt(trail: Trail, stakes: Stakes, place: Place): boolean {
    const held = stakes & ~trail.excused;
    if (held === 0) return false;
    const isSettled = this.policy.isSettled(trail, held);
    // Another search, which has not found the same, must look.
    place.leadsOn ||= isSettled;
    return !isSettled;
  }

  private follow(reached: Reached, visit: Visit): void {
    const { effect, run, act, isConditional } = reached;
    const trail = visit.trail.next(effect.via);
    trail.routine = effect.via.findLast(isRoutine) ?? run?.id ?? trail.routine;
    trail.waits(effect.isLate ? null : act ? act.seconds : 0, isConditional);
    if (effect.guess && (effect.isAimed || !trail.guess)) {
      trail.guess = { kind: effect.guess, routine: trail.routine, isAimed: effect.isAimed };
    }
    this.policy.cross(trail, { kind: 'effect', reached });
    if ((reached.stakes & ~trail.excused) === 0) return;
    if (this.policy.see(trail, reached)) visit.place.leadsOn = true;
    this.lead(reached, trail, visit);
  }

  private lead({ effect, run, assumed }: Reached, from: Trail, { place, startedBy }: Visit): void {
    const { graph, reactions } = this.ground;
    switch (effect.kind) {
      case 'changes': {
        const trail = from.next([effect.entityId]);
        // A group's or a helper's own listener only passes on what caused it.
        if (run?.id !== effect.entityId || isRoutine(effect.entityId)) trail.causedBy(effect.entityId);
        this.spread(effect, trail, place);
        return;
      }
      case 'fires':
        this.spread(effect, effect.hop ? from.next([effect.hop]) : from, place);
        return;
      case 'cuts short':
      case 'holds up':
        this.spread(effect, from, place);
        return;
      case 'withholds':
        this.spread(effect.effect, turned(from, effect.hop), place);
        return;
      case 'runs': {
        const trail = from.next([effect.start.id]);
        trail.skipsChecks ||= effect.skipsChecks === true;
        this.add(reactions.ofRun(graph.runOf(effect), assumed), trail, place);
        return;
      }
      case 'enables': {
        const listeners = graph.listeners.get(effect.routine);
        const trail = from.next([effect.routine]);
        trail.skipsChecks = false;
        trail.recurs(listeners, false);
        trail.enters(effect.routine);
        for (const listener of listeners) this.add(reactions.ofRun(listener.run), trail, place, 'enabled');
        return;
      }
      case 'stops':
        this.stop(
          { effect, by: run, startedBy, sparesIdleCountdowns: from.sparesIdleCountdowns },
          turned(from, effect.hop),
          place,
        );
    }
  }

  private spread(effect: Effect, trail: Trail, from: Place): void {
    const { graph, reactions } = this.ground;
    // An automation on the way may have been started by a change of this very entity.
    const isPresent = trail.isNow && trail.reactions === 0 && !trail.isPrevented && !this.policy.isSurvey;
    for (const stimulus of reactions.stimuliOf(effect)) {
      const { change } = stimulus;
      const isPrecise = trail.reactions < PRECISION.reactions;
      this.expect(reactions.ofTriggers(stimulus, isPrecise), trail, from);
      const present = isPresent && change ? graph.house.facts.states.get(change.entityId)?.state : undefined;
      // Setting what is set already may follow a change that has not been heard of yet.
      const readers = reactions.ofReaders(stimulus, isPrecise, present === change?.state ? undefined : present);
      // What a condition makes of it depends on the state that is left, so the way here is no dead end for good.
      if (present !== undefined && readers.length > 0) from.leadsOn = true;
      this.expect(readers, trail, from);
    }
  }

  private expect(reactions: readonly Reaction[], trail: Trail, from: Place | undefined): void {
    const place = reactions.length > 0 && this.places.enter(reactions, trail.manner, from);
    if (!place) return;
    for (const reaction of reactions)
      if (reaction.stakes & ~trail.excused) this.visits.push({ reaction, trail, place });
  }

  private react({ reaction, trail: from, place }: Prospect): void {
    const { how, prevents, wide, stakes } = reaction;
    if (!this.isWorthIt(from, stakes, place)) return;
    for (const context of reaction.contexts) {
      const { listener, guess } = context;
      const trail = from.next(hopsShown(reaction, context));
      trail.isPrevented = from.isPrevented !== prevents;
      trail.skipsChecks = false;
      if (wide) trail.guess ??= { kind: 'read', routine: wide.routine, file: wide.file, isAimed: false };
      if (guess) trail.guess ??= { kind: guess.kind, routine: guess.routine, isAimed: false };
      if (how === 'starts') trail.waits(listener.trigger?.isLate ? null : 0, false);
      else trail.recurs(this.ground.graph.listeners.get(listener.id), true);
      if (listener.kind !== 'link') {
        trail.reactions += 1;
        trail.enters(listener.id);
      }
      this.policy.cross(trail, { kind: 'reaction', reaction, listener, guess, hops: context.hops });
      if (!this.isWorthIt(trail, stakes, place)) continue;
      const reached = reaction.reached();
      if (reached.length === 0) return;
      this.add(reached, trail, place, how === 'starts' ? reaction : undefined);
    }
  }

  private stop(stopping: Omit<Crossing & { kind: 'stop' }, 'kind' | 'stopped'>, from: Trail, place: Place): void {
    const { graph, reactions } = this.ground;
    const { effect, by } = stopping;
    from.skipsChecks = false;
    from.waits(null, false);
    from.enters(effect.routine);
    const ofListeners = graph.listeners.get(effect.routine).map((listener) => ({ listener, stopped: listener.run }));
    const called = graph.runs.get(effect.routine).filter((run) => graph.callers.has(run));
    for (const target of [...ofListeners, ...called.map((stopped) => ({ stopped }))]) {
      const { stopped } = target;
      if (!this.ground.slice.of(stopped.root)) continue;
      const trail = from.next([]);
      this.policy.cross(trail, { kind: 'stop', ...stopping, ...target });
      if (trail.excused === ALL_STAKES) continue;
      this.add(
        effect.how === 'busy' && by ? reactions.missingFrom(by, stopped) : reactions.ofRun(stopped),
        trail,
        place,
      );
    }
  }
}

function hopsShown({ how, prevents }: Reaction, { listener, hops }: Context): readonly string[] {
  if (listener.kind === 'link' && hops.length === 1) return [];
  if (!prevents) return hops;
  return [`the ${how === 'holds back' || how === 'resets' ? 'trigger' : 'condition'} of ${hops[0]}`, ...hops.slice(1)];
}

const stopsItself = ({ effect, run }: Reached) =>
  effect.kind === 'stops' && effect.how === 'outright' && effect.routine === run?.id;

/** What would have happened no longer does, or the other way round. */
function turned(from: Trail, hop: string): Trail {
  const trail = from.next([hop]);
  trail.isPrevented = !from.isPrevented;
  return trail;
}
