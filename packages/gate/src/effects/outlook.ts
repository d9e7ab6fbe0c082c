import type { Branch, Step } from '../routines/step';
import { fires, type Trigger } from '../routines/trigger';
import { type Condition, dependsOn, pushes, readsOf } from '../templates/logic';
import { type Reads, touches } from '../templates/reads';
import type { Scope } from '../templates/scope';
import type { Bound, Change, View } from '../templates/view';
import { ANYTHING, fieldOf, oneOf, partly } from '../values';
import type { Influence } from './influence';
import { startedBy } from './starts';
import type { Trail } from './trail';
import type { Walk } from './walk';

type Wait = Step & { readonly kind: 'wait' };

const TIMED_OUT = partly({ completed: false, trigger: null });

/** What one run of a routine may take as known, and which of its steps an influence bears on. */
export class Outlook {
  /** The change that is taken to hold. */
  change: Change | undefined;

  constructor(
    private readonly walk: Walk,
    private readonly trail: Trail,
    private readonly steps: readonly Step[],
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
    const guard = this.stopsUnless(step);
    if (guard) return this.sways(guard, false, scope);
    if (step.kind === 'wait' && step.decides && this.endings(step, scope).length > 0) return true;
    // A block can be steered past the wait in it.
    if ((step.stops || (step.holds && step.kind !== 'wait')) && this.feeds(step.reads)) return true;
    const { influence } = this;
    const swaysWait = (trigger: Trigger) =>
      influence?.effect === 'enables'
        ? fires(trigger, influence.event, this.view(scope))
        : this.sways(trigger.armed, true, scope);
    if (step.waits.some(swaysWait)) return true;
    if (step.kind === 'repeat' && this.feeds(step.control)) return true;
    return step.kind !== 'assign' && step.assigns.some((name) => name !== 'wait') && this.feeds(step.reads);
  }

  /** `if: …, then: stop` is a condition turned inside out, as long as the influence does not reach its `else`. */
  private stopsUnless(step: Step): Condition | undefined {
    const [first, ...others] = step.kind === 'choose' ? step.branches : [];
    const isReached = ({ condition, steps }: Branch) =>
      this.feeds(readsOf(condition)) || steps.some((inner) => this.feeds(inner.reads) || inner.waits.length > 0);
    return first?.steps.length === 1 && first.steps[0]?.kind === 'stop' && !others.some(isReached)
      ? first.condition
      : undefined;
  }

  /** What `wait` holds in the runs that the influence bears on. Only certain if it reaches the routine nowhere else. */
  afterWait(wait: Wait, scope: Scope): unknown {
    const isReached = (step: Step) => this.feeds(step.reads) || this.firedIn(step, scope).length > 0;
    const isAlone =
      this.influence && !this.influence.through && !this.steps.some((step) => step !== wait && isReached(step));
    const endings = isAlone ? this.endings(wait, scope) : [];
    return endings.length > 0 ? oneOf(endings) : ANYTHING;
  }

  /** The endings of a wait that the influence brings about, or under `prevents` takes away. */
  private endings(wait: Wait, scope: Scope): unknown[] {
    const { influence } = this;
    const fired = this.firedIn(wait, scope);
    const lapses = wait.lapses && wait.waits.some(({ onChange }) => pushes(onChange, false, this.view(scope)));
    if (influence?.effect !== 'enables') {
      const hasRivals = wait.waits.filter(({ kind }) => kind !== 'wait').length > 1;
      return [...fired.map(() => (hasRivals ? ANYTHING : TIMED_OUT)), ...(lapses ? [ANYTHING] : [])];
    }
    const endedBy = (trigger: Trigger) =>
      trigger.kind === 'wait' ? ANYTHING : partly({ trigger: fieldOf(startedBy(trigger, influence), 'trigger') });
    return [...fired.map(endedBy), ...(lapses ? [TIMED_OUT] : [])];
  }

  private firedIn({ waits }: Step, scope: Scope): Trigger[] {
    return waits.filter((trigger) => fires(trigger, this.influence?.event, this.view(scope)));
  }

  /** A variable may have been set before the change that the routine then waits for. */
  assignedValue(bound: Bound, scope: Scope): unknown {
    const value = bound(this.view(scope));
    const awaitsIt = this.steps.some((step) => step.waits.length > 0 && this.feeds(step.reads));
    return awaitsIt ? oneOf([value, bound({ ...this.view(scope), change: undefined })]) : value;
  }
}
