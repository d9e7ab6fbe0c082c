import { LimitReached } from '../limits';
import type { Assignments, Branch, Step } from '../routines/step';
import { type FiredEvent, fires } from '../routines/trigger';
import { type Condition, pushes, surelyHolds, truth } from '../templates/logic';
import { type Reads, touches } from '../templates/reads';
import type { Scope } from '../templates/scope';
import type { Change, View } from '../templates/view';
import { ANYTHING, mapOptions, oneOf, partly, Vague } from '../values';
import { performAny } from './call';
import { fireFromStep } from './reactions';
import type { Trail } from './trail';
import type { Walk } from './walk';

/**
 * A change or event that reaches a routine without starting it. Only the steps that it `enables`, or that it
 * `prevents`, are followed.
 */
export interface Influence {
  readonly effect: 'enables' | 'prevents';
  readonly change?: Change;
  readonly event?: FiredEvent;
}

/** Follows the steps of one routine. Every branch is taken that the facts do not rule out. */
export class Sequence {
  /** The change that is taken to hold. */
  private change: Change | undefined;

  constructor(
    private readonly walk: Walk,
    private readonly trail: Trail,
    private readonly influence?: Influence,
  ) {
    this.change = influence ? influence.change : trail.assumed;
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
    let live = startsLive;
    for (const step of steps) {
      this.walk.spend();
      if (step.kind === 'check' && this.ruledOut(step.condition, scope)) return;
      this.follow(step, scope, live);
      live ||= this.swaysWhatFollows(step, scope);
    }
  }

  private follow(step: Step, scope: Scope, live: boolean): void {
    const { walk } = this;
    const view = this.view(scope);
    const counts = live || (this.influence?.effect === 'enables' && this.feeds(step.reads));
    const trail = { ...this.trail, assumed: this.influence ? undefined : this.change };
    switch (step.kind) {
      case 'call': {
        if (!counts) return;
        const { action, data, templated } = step.written;
        const steered = trail.steered && (templated || trail.unchecked);
        // The owner's word covers the script's own steps, not any service that a caller cares to hand it.
        const handed = trail.steered && action.trimStart().startsWith('{{') && { vouched: false, routine: undefined };
        performAny(walk, { ...trail, steered, ...handed }, step.action(view), step.data(view), data);
        return;
      }
      case 'event':
        if (counts) fireFromStep(walk, trail, { type: step.type, data: step.data(view) }, step.written);
        return;
      case 'assign':
        for (const [name, value] of step.values) scope.set(name, value(view));
        return;
      case 'wait':
        this.timePasses();
        return;
      case 'choose':
        this.choose(step.branches, scope, live);
        return;
      case 'repeat': {
        // A later round sees what an earlier one assigned.
        for (const name of step.assigns) scope.set(name, ANYTHING);
        this.timePasses();
        const round = scope.enter();
        round.set('repeat', partly({ item: mapOptions(step.items(view), anyItemOf) }));
        this.run(step.steps, round, live || this.feeds(step.control));
        scope.leave(round);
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

  private timePasses(): void {
    if (!this.influence) this.change = undefined;
  }

  private choose(branches: readonly Branch[], scope: Scope, startsLive: boolean): void {
    const blocks: Scope[] = [];
    let live = startsLive;
    for (const { condition, steps } of branches) {
      const certain = surelyHolds(condition, this.pruningView(scope));
      if (!this.ruledOut(condition, scope)) {
        const block = scope.enter();
        blocks.push(block);
        this.run(steps, block, live || this.sways(condition, true, scope));
      }
      if (certain) break;
      live ||= this.sways(condition, false, scope);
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

  /** An influence can arrive after a condition was passed, so it rules nothing out. */
  private pruningView(scope: Scope): View {
    const view = this.view(scope);
    return this.influence ? { ...view, change: undefined, wary: this.influence.effect === 'prevents' } : view;
  }

  private ruledOut(condition: Condition, scope: Scope): boolean {
    return truth(condition, this.pruningView(scope)) === false;
  }

  /** Whether the influence bears on the steps that run when the condition comes out as `outcome`. */
  private sways(condition: Condition, outcome: boolean, scope: Scope): boolean {
    const { influence } = this;
    return influence !== undefined && pushes(condition, outcome === (influence.effect === 'enables'), this.view(scope));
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
    if (step.stops) return this.feeds(step.reads);
    if (this.influence?.effect !== 'enables') return false;
    const { event } = this.influence;
    if (step.waits.some((trigger) => fires(trigger, event, this.view(scope)))) return true;
    if (step.kind === 'repeat' && this.feeds(step.control)) return true;
    return step.kind !== 'assign' && step.assigns.some((name) => name !== 'wait') && this.feeds(step.reads);
  }
}

function anyItemOf(list: unknown): unknown {
  if (Array.isArray(list)) return oneOf(list);
  return list instanceof Vague && list.bounds.among ? list : ANYTHING;
}
