import { LimitReached } from '../limits';
import type { Assignments, Branch, Step } from '../routines/step';
import { surelyHolds, truth } from '../templates/logic';
import type { Scope } from '../templates/scope';
import type { View } from '../templates/view';
import { ANYTHING, isFields, mapOptions, oneOf, partly, Vague } from '../values';
import { performAny } from './call';
import { type Influence, steerCalled } from './influence';
import { Outlook } from './outlook';
import { fireFromStep } from './reactions';
import { handed, type Trail } from './trail';
import { mayUndo } from './undoing';
import type { Walk } from './walk';

const SEPARATE_ROUNDS = 16;

/** Follows the steps of one routine. Every branch is taken that the facts do not rule out. */
export class Sequence {
  readonly outlook: Outlook;
  private delayed: boolean;
  /** Whether the influence has ended, skipped or prolonged a wait, here or in a script that was called. */
  released = false;

  constructor(
    private readonly walk: Walk,
    private readonly trail: Trail,
    outermost: readonly Step[],
    private readonly influence?: Influence,
  ) {
    this.outlook = new Outlook(walk, trail, outermost, influence);
    this.delayed = trail.delayed;
  }

  /** Sets each variable that whatever started the routine has not set. */
  setDefaults(scope: Scope, variables: Assignments): void {
    for (const [name, value] of variables) {
      scope.set(
        name,
        mapOptions(scope.get(name), (given) =>
          given === undefined ? this.outlook.assignedValue(value, scope) : given,
        ),
      );
    }
  }

  /** Steps count once `live`, which under an influence they become when it sways something before them. */
  run(steps: readonly Step[], scope: Scope, startsLive = !this.influence): void {
    let live = startsLive;
    for (const step of steps) {
      this.walk.spend(live ? 1 : 0.25);
      if (step.kind === 'check' && truth(step.condition, this.outlook.pruningView(step.condition, scope)) === false)
        return;
      const stops = step.kind === 'choose' && this.surelyStops(step.branches, scope);
      const wasReleased = this.released;
      this.follow(step, scope, live);
      if (stops) return;
      const sways = this.influence !== undefined && this.outlook.swaysWhatFollows(step, scope);
      this.released ||= sways && step.holds;
      live ||= sways || this.released !== wasReleased;
    }
  }

  private follow(step: Step, scope: Scope, live: boolean): void {
    const { walk } = this;
    const view = this.outlook.view(scope);
    const counts = live || this.outlook.feeds(step.reads);
    const trail = { ...this.trail, delayed: this.delayed, assumed: this.influence ? undefined : this.outlook.change };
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
        for (const [name, value] of step.values) scope.set(name, this.outlook.assignedValue(value, scope));
        return;
      case 'wait':
        scope.set('wait', live ? ANYTHING : this.outlook.afterWait(step, scope));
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
          this.run(step.steps, round, live || this.outlook.feeds(step.control));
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
      this.influence?.effect === 'prevents' && this.outlook.feeds(step.reads)
        ? this.outlook.blindView(scope)
        : this.outlook.view(scope);
    const trail = { ...from, steered: from.steered && (templated || from.unchecked) };
    const chosen = action.trimStart().startsWith('{{');
    const given = step.data(view);
    performAny(this.walk, chosen ? handed(trail) : trail, step.action(view), given, data);
    const { change } = this.outlook;
    if (!this.influence && change && mayUndo(this.walk, action, given, change)) this.outlook.change = undefined;
    if (house.routines.mayPause(house.registry.scriptBehind(action), 'waits')) this.timePasses();
  }

  /** Whether the first branch is sure to be taken, and to reach a `stop`. */
  private surelyStops([first]: readonly Branch[], scope: Scope): boolean {
    const ending = first?.steps.find(({ kind }) => kind === 'stop' || kind === 'check');
    if (!first || ending?.kind !== 'stop' || this.trail.wary) return false;
    return surelyHolds(first.condition, this.outlook.pruningView(first.condition, scope));
  }

  private timePasses(): void {
    this.delayed = true;
    if (!this.influence) this.outlook.change = undefined;
  }

  private choose(branches: readonly Branch[], scope: Scope, live: boolean): void {
    const blocks: Scope[] = [];
    // The influence may decide whether an earlier branch is passed over, and so whether this one is asked.
    let diverted = false;
    for (const { condition, steps } of branches) {
      const pruning = this.outlook.pruningView(condition, scope);
      const asked: View | false =
        diverted && (this.influence?.effect === 'enables' ? this.outlook.view(scope) : this.outlook.earlierView(scope));
      if (truth(condition, pruning) !== false) {
        const block = scope.enter();
        blocks.push(block);
        const reached = asked && truth(condition, asked) !== false;
        this.run(steps, block, live || reached || this.outlook.sways(condition, true, scope));
      }
      if (surelyHolds(condition, pruning)) break;
      diverted = (asked && !surelyHolds(condition, asked)) || this.outlook.sways(condition, false, scope);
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
