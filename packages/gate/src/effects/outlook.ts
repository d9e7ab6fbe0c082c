import type { Step } from '../routines/step';
import { fires, type Trigger } from '../routines/trigger';
import { type Condition, dependsOn, pushes } from '../templates/logic';
import { type Reads, touches } from '../templates/reads';
import type { Scope } from '../templates/scope';
import type { Change, View } from '../templates/view';
import { ANYTHING, fieldOf, oneOf, partly } from '../values';
import type { Influence } from './influence';
import { startedBy } from './starts';
import type { Trail } from './trail';
import type { Walk } from './walk';

/** What one run of a routine may take as known, and which of its steps an influence bears on. */
export class Outlook {
  /** The change that is taken to hold. */
  change: Change | undefined;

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

  /** Without the change, and without any variable that may have been worked out from it. */
  blindView(scope: Scope): View {
    return {
      ...this.view(scope),
      change: undefined,
      variable: (name) => (name === 'trigger' ? scope.get(name) : ANYTHING),
    };
  }

  /** As things stood before the change, as far as that is known. */
  earlierView(scope: Scope): View {
    const { change } = this;
    const isKnown = change?.before !== undefined && change.before !== change.state;
    return { ...this.blindView(scope), change: isKnown ? { ...change, state: change.before } : undefined };
  }

  /** An influence can arrive after a condition was passed, so it rules nothing out. */
  pruningView(condition: Condition, scope: Scope): View {
    const change = this.influence?.change;
    if (!change) return this.view(scope);
    return dependsOn(condition, change) ? this.blindView(scope) : { ...this.view(scope), change: undefined };
  }

  /** Whether the influence bears on the steps that run when the condition comes out as `outcome`. */
  sways(condition: Condition, outcome: boolean, scope: Scope): boolean {
    const { influence } = this;
    if (!influence?.change || !dependsOn(condition, influence.change)) return false;
    return pushes(condition, outcome === (influence.effect === 'enables'), this.view(scope), this.earlierView(scope));
  }

  feeds(reads: Reads): boolean {
    const change = this.influence?.change;
    return change !== undefined && touches(reads, change);
  }

  swaysWhatFollows(step: Step, scope: Scope): boolean {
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

  /** What `wait` holds when the influence ends it. Only certain if the influence reaches the routine nowhere else. */
  endedBy(wait: Step, outermost: readonly Step[], scope: Scope): unknown {
    const { influence } = this;
    if (influence?.effect !== 'enables' || influence.through) return ANYTHING;
    const firedIn = ({ waits }: Step) => waits.filter((trigger) => fires(trigger, influence.event, this.view(scope)));
    const isReached = (step: Step) => this.feeds(step.reads) || firedIn(step).length > 0;
    const fired = firedIn(wait);
    const isPlain = fired.length > 0 && fired.every(({ kind }) => kind !== 'wait');
    if (!isPlain || outermost.some((step) => step !== wait && isReached(step))) return ANYTHING;
    return partly({ trigger: oneOf(fired.map((trigger) => fieldOf(startedBy(trigger, influence), 'trigger'))) });
  }
}
