import { LimitReached } from '../limits';
import type { Assignments, Branch, Step } from '../routines/step';
import { fires, type Trigger } from '../routines/trigger';
import { type Condition, dependsOn, pushes, surelyHolds, truth } from '../templates/logic';
import { type Reads, touches } from '../templates/reads';
import type { Scope } from '../templates/scope';
import type { Change, View } from '../templates/view';
import { ANYTHING, fieldOf, isFields, mapOptions, oneOf, partly, Vague } from '../values';
import { performAny } from './call';
import { type Influence, steerCalled } from './influence';
import { fireFromStep } from './reactions';
import { startedBy } from './starts';
import { handed, type Trail } from './trail';
import { mayUndo } from './undoing';
import type { Walk } from './walk';

const SEPARATE_ROUNDS = 16;

/** Follows the steps of one routine. Every branch is taken that the facts do not rule out. */
export class Sequence {
  /** The change that is taken to hold. */
  private change: Change | undefined;
  private delayed: boolean;
  private outermost: readonly Step[] | undefined;
  /** Whether the influence has ended, skipped or prolonged a wait, here or in a script that was called. */
  released = false;

  constructor(
    private readonly walk: Walk,
    private readonly trail: Trail,
    private readonly influence?: Influence,
  ) {
    this.change = influence ? influence.change : trail.assumed;
    this.delayed = trail.delayed;
  }

  view(scope: Scope): View {
    const { change, trail, walk } = this;
    return { variable: (name) => scope.get(name), change, wary: trail.wary, lookup: walk.house.lookup };
  }

  /** Sets each variable that whatever started the routine has not set. */
  setDefaults(scope: Scope, variables: Assignments): void {
    for (const [name, value] of variables) {
      scope.set(
        name,
        mapOptions(scope.get(name), (given) => (given === undefined ? value(this.view(scope)) : given)),
      );
    }
  }

  /** Steps count once `live`, which under an influence they become when it sways something before them. */
  run(steps: readonly Step[], scope: Scope, startsLive = !this.influence): void {
    this.outermost ??= steps;
    let live = startsLive;
    for (const step of steps) {
      this.walk.spend(live ? 1 : 0.25);
      if (step.kind === 'check' && truth(step.condition, this.pruningView(step.condition, scope)) === false) return;
      const stops = step.kind === 'choose' && this.surelyStops(step.branches, scope);
      const wasReleased = this.released;
      this.follow(step, scope, live);
      if (stops) return;
      const sways = this.influence !== undefined && this.swaysWhatFollows(step, scope);
      this.released ||= sways && step.holds;
      live ||= sways || this.released !== wasReleased;
    }
  }

  private follow(step: Step, scope: Scope, live: boolean): void {
    const { walk } = this;
    const view = this.view(scope);
    const counts = live || this.feeds(step.reads);
    const trail = { ...this.trail, delayed: this.delayed, assumed: this.influence ? undefined : this.change };
    switch (step.kind) {
      case 'call':
        if (counts) this.call(step, trail, scope);
        else if (this.influence?.through) {
          if (steerCalled(walk, trail, step.action(view), () => step.data(view), this.influence)) this.released = true;
        }
        return;
      case 'event':
        if (counts) fireFromStep(walk, trail, { type: step.type, data: step.data(view) }, step.written);
        return;
      case 'assign':
        for (const [name, value] of step.values) scope.set(name, value(view));
        return;
      case 'wait':
        scope.set('wait', live || step.decides ? ANYTHING : this.endedBy(step, scope));
        this.timePasses();
        return;
      case 'choose':
        this.choose(step.branches, scope, live);
        return;
      case 'repeat': {
        // A later round sees what an earlier one assigned.
        for (const name of step.assigns) scope.set(name, ANYTHING);
        this.timePasses();
        for (const item of itemsOf(step.items(view))) {
          const round = scope.enter();
          round.set('repeat', partly({ item }));
          this.run(step.steps, round, live || this.feeds(step.control));
          scope.leave(round);
        }
        return;
      }
      case 'parallel':
        this.parallel(step.branches, scope, live);
        return;
      case 'unreadable':
        if (live) walk.cannotRead(trail, 'a step of no known type', 'holds a step that cannot be read');
        return;
      case 'too deep':
        throw new LimitReached();
    }
  }

  private call(step: Step & { kind: 'call' }, from: Trail, scope: Scope): void {
    const { house } = this.walk;
    const { action, data, templated } = step.written;
    // What the change takes from a step is whatever else the step could have done.
    const view =
      this.influence?.effect === 'prevents' && this.feeds(step.reads) ? this.blindView(scope) : this.view(scope);
    const trail = { ...from, steered: from.steered && (templated || from.unchecked) };
    const chosen = action.trimStart().startsWith('{{');
    const given = step.data(view);
    performAny(this.walk, chosen ? handed(trail) : trail, step.action(view), given, data);
    if (!this.influence && this.change && mayUndo(this.walk, action, given, this.change)) this.change = undefined;
    if (house.routines.get(house.registry.scriptBehind(action))?.waits.length) this.timePasses();
  }

  /** What `wait` holds when the influence ends it. Only certain if the influence reaches the routine nowhere else. */
  private endedBy(wait: Step, scope: Scope): unknown {
    const { influence } = this;
    if (influence?.effect !== 'enables' || influence.through) return ANYTHING;
    const firedIn = ({ waits }: Step) => waits.filter((trigger) => fires(trigger, influence.event, this.view(scope)));
    const isReached = (step: Step) => this.feeds(step.reads) || firedIn(step).length > 0;
    const fired = firedIn(wait);
    const isPlain = fired.length > 0 && fired.every(({ kind }) => kind !== 'wait');
    if (!isPlain || this.outermost?.some((step) => step !== wait && isReached(step))) return ANYTHING;
    return partly({ trigger: oneOf(fired.map((trigger) => fieldOf(startedBy(trigger, influence), 'trigger'))) });
  }

  /** Whether the first branch is sure to be taken, and to reach a `stop`. */
  private surelyStops([first]: readonly Branch[], scope: Scope): boolean {
    const ending = first?.steps.find(({ kind }) => kind === 'stop' || kind === 'check');
    if (!first || ending?.kind !== 'stop' || this.trail.wary) return false;
    return surelyHolds(first.condition, this.pruningView(first.condition, scope));
  }

  private timePasses(): void {
    this.delayed = true;
    if (!this.influence) this.change = undefined;
  }

  private choose(branches: readonly Branch[], scope: Scope, live: boolean): void {
    const blocks: Scope[] = [];
    // The influence may decide whether an earlier branch is passed over, and so whether this one is asked.
    let diverted = false;
    for (const { condition, steps } of branches) {
      const pruning = this.pruningView(condition, scope);
      const asked: View | false =
        diverted && (this.influence?.effect === 'enables' ? this.view(scope) : this.earlierView(scope));
      if (truth(condition, pruning) !== false) {
        const block = scope.enter();
        blocks.push(block);
        const reached = asked && truth(condition, asked) !== false;
        this.run(steps, block, live || reached || this.sways(condition, true, scope));
      }
      if (surelyHolds(condition, pruning)) break;
      diverted = (asked && !surelyHolds(condition, asked)) || this.sways(condition, false, scope);
    }
    for (const block of blocks) scope.leave(block);
  }

  private parallel(branches: readonly (readonly Step[])[], scope: Scope, live: boolean): void {
    this.timePasses();
    const assigned = branches.map((steps) => steps.flatMap((step) => step.assigns));
    const blocks = branches.map((steps, index) => {
      const contested = assigned.flatMap((names, other) => (other === index ? [] : names));
      this.walk.spend(branches.length / 64 + contested.length);
      const block = scope.enter(contested);
      this.run(steps, block, live);
      return block;
    });
    for (const block of blocks) scope.leave(block);
  }

  /** Without the change, and without any variable that may have been worked out from it. */
  private blindView(scope: Scope): View {
    return {
      ...this.view(scope),
      change: undefined,
      variable: (name) => (name === 'trigger' ? scope.get(name) : ANYTHING),
    };
  }

  /** As things stood before the change, as far as that is known. */
  private earlierView(scope: Scope): View {
    const { change } = this;
    const isKnown = change?.before !== undefined && change.before !== change.state;
    return { ...this.blindView(scope), change: isKnown ? { ...change, state: change.before } : undefined };
  }

  /** An influence can arrive after a condition was passed, so it rules nothing out. */
  private pruningView(condition: Condition, scope: Scope): View {
    const change = this.influence?.change;
    if (!change) return this.view(scope);
    return dependsOn(condition, change) ? this.blindView(scope) : { ...this.view(scope), change: undefined };
  }

  /** Whether the influence bears on the steps that run when the condition comes out as `outcome`. */
  private sways(condition: Condition, outcome: boolean, scope: Scope): boolean {
    const { influence } = this;
    if (!influence?.change || !dependsOn(condition, influence.change)) return false;
    return pushes(condition, outcome === (influence.effect === 'enables'), this.view(scope), this.earlierView(scope));
  }

  private feeds(reads: Reads): boolean {
    const change = this.influence?.change;
    return change !== undefined && touches(reads, change);
  }

  private swaysWhatFollows(step: Step, scope: Scope): boolean {
    if (step.kind === 'check') return this.sways(step.condition, true, scope);
    const [guard] = step.kind === 'choose' && step.branches.length <= 2 ? step.branches : [];
    // `if: …, then: stop` is a condition turned inside out.
    if (guard?.steps.length === 1 && guard.steps[0]?.kind === 'stop') return this.sways(guard.condition, false, scope);
    // A block can be steered past the wait in it, and a wait whose timeout is acted on can be made to time out.
    const isFork = step.kind === 'wait' ? step.decides && this.influence?.effect === 'enables' : step.holds;
    if ((step.stops || isFork) && this.feeds(step.reads)) return true;
    const { influence } = this;
    const swaysWait = (trigger: Trigger) =>
      influence?.effect === 'enables'
        ? fires(trigger, influence.event, this.view(scope))
        : this.sways(trigger.armed, true, scope);
    if (step.waits.some(swaysWait)) return true;
    if (step.kind === 'repeat' && this.feeds(step.control)) return true;
    return step.kind !== 'assign' && step.assigns.some((name) => name !== 'wait') && this.feeds(step.reads);
  }
}

/** Each record of a short list has a round of its own, so that one's target is not taken with another's value. */
function itemsOf(list: unknown): readonly unknown[] {
  const isShort = Array.isArray(list) && list.length <= SEPARATE_ROUNDS && list.some(isFields);
  return isShort ? list : [mapOptions(list, anyItemOf)];
}

function anyItemOf(list: unknown): unknown {
  if (Array.isArray(list)) return oneOf(list);
  return list instanceof Vague && list.bounds.among ? list : ANYTHING;
}
