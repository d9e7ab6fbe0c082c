import { type Fields, guardOf, membersOf, type ServiceCall } from '@three-ws/gate';
import type { HomeBridgeError } from '../errors';
import type { Context, HouseView, LiveState } from '../house/view';
import { isFields } from '../json';
import { tellError, wantsCode } from './call-errors';
import { type Assessment, assess, isMoving, startsRoutine, stateIsLastUse } from './outcomes';
import type { Recording } from './recording';
import { outcomeFor, shownState } from './report';
import type { TargetOutcome } from './results';
import { deadMembers, runOutcomes } from './run-outcomes';

/** How long a lock or door on the move, a running script, or a device that has not reported, may hold the answer. */
const MOTION_MS = 5_000;
const ROUTINE_MS = 1_000;
const REPORT_MS = 500;

export interface Answer {
  readonly context: Context;
  readonly response?: unknown;
}

/** How far a call that has been sent has got, and whether more is worth waiting for. */
export class Progress {
  readonly targets: readonly string[];
  response?: Fields;
  error?: HomeBridgeError;
  readonly #view: HouseView;
  readonly #call: ServiceCall;
  readonly #recording: Recording;
  readonly #sentAt = performance.now();
  #complaint?: string;
  #answer?: { readonly context: string; readonly at: number };

  constructor(view: HouseView, call: ServiceCall, targets: readonly string[], recording: Recording) {
    this.#view = view;
    this.#call = call;
    this.targets = targets;
    this.#recording = recording;
  }

  get isAnswered(): boolean {
    return this.#answer !== undefined;
  }

  answered({ context, response }: Answer): void {
    this.#answer = { context: context.id, at: performance.now() };
    if (isFields(response) && Object.keys(response).length > 0) this.response = response;
  }

  contexts(): string[] {
    return this.#answer ? [this.#answer.context] : this.#recording.likelyContexts();
  }

  hadEffect(): boolean {
    return this.#recording.likelyContexts().length > 0;
  }

  /** In milliseconds. Until Home Assistant answers or a target moves, only the command's own deadline applies. */
  timeLeft(wait: number | undefined): number {
    if (this.error || (this.#answer && this.#view.stale)) return 0;
    const patience = wait ?? MOTION_MS;
    const seen = this.targets.map((id) => ({ id, ...this.#assess(id) }));
    const movers = this.#sideEffects().flatMap((live) => (isMoving(live) ? live.entity_id : []));
    const routineEnd = seen.some(({ awaits }) => awaits === 'routine')
      ? this.#sentAt + Math.min(ROUTINE_MS, patience)
      : 0;
    const motionEnd = (ids: readonly string[]) =>
      ids.some((id) => wait !== undefined || !this.#isBlind(id)) ? this.#sentAt + patience : 0;

    if (!this.#answer) {
      if (routineEnd > 0) return Math.max(routineEnd, motionEnd(movers)) - performance.now();
      const underWay = this.targets.some((id) => this.#recording.hasStartedMoving(id));
      return underWay ? this.#sentAt + patience - performance.now() : Number.POSITIVE_INFINITY;
    }
    const unreported = seen.some(({ outcome, awaits }) => awaits && outcome === 'unknown');
    const reportEnd = unreported ? this.#answer.at + Math.min(REPORT_MS, patience) : 0;
    const motors = seen.filter(({ awaits }) => awaits === 'motion').map(({ id }) => id);
    return Math.max(routineEnd, reportEnd, motionEnd([...motors, ...movers])) - performance.now();
  }

  async outcomes(): Promise<TargetOutcome[]> {
    const { error } = this;
    const seen = this.targets.map((id) => outcomeFor(this.#view, id, this.#assess(id)));
    // Home Assistant does not say which target an error is about. If no state shows it, it may be any.
    const unplaced = error && !seen.some(({ outcome }) => outcome === 'failed');
    const told = unplaced ? this.targets.map((id) => outcomeFor(this.#view, id, this.#failedWith(error))) : seen;
    const failedAlongTheWay = this.#failedAlongTheWay();
    const detailed = (await Promise.all(told.map((target) => this.#inDetail(target)))).flat();
    return [...new Map([...detailed, ...failedAlongTheWay].map((target) => [target.entity_id, target])).values()];
  }

  /** What else the call has changed. The routines that it ran on the way are noise, and so are groups. */
  changed(): { entity_id: string; state: string }[] {
    const isNoise = (id: string) =>
      /^(?:script|automation|scene)\./.test(id) || membersOf(this.#view.house, id).length > 0;
    const things = this.#sideEffects().filter(({ entity_id }) => !isNoise(entity_id));
    return things.map((live) => ({ entity_id: live.entity_id, state: shownState(this.#view, live) }));
  }

  /** A blind takes half a minute, and nothing hangs on its arrival. */
  #isBlind(entityId: string): boolean {
    return entityId.startsWith('cover.') && guardOf(this.#view.house, entityId) === undefined;
  }

  #assess(entityId: string): Assessment {
    const seen: Assessment = this.#view.stale
      ? { outcome: 'unknown', reason: 'accepted, but its state cannot be read just now' }
      : assess(this.#call, this.#recording.observation(entityId, this.isAnswered));
    const proves = seen.outcome !== 'unknown' && seen.awaits !== 'routine';
    if (this.error && (!proves || (seen.outcome === 'done' && stateIsLastUse(entityId))))
      return this.#failedWith(this.error);
    return seen.outcome === 'unknown' && this.response ? { outcome: 'done' } : seen;
  }

  #inDetail(target: TargetOutcome): TargetOutcome[] | Promise<TargetOutcome[]> {
    const { before } = this.#recording.observation(target.entity_id, this.isAnswered);
    const hasRun = startsRoutine(this.#call, before) && (target.outcome === 'done' || target.outcome === 'moving');
    return hasRun ? runOutcomes(this.#view, this.#call, this.contexts(), target) : [target];
  }

  #failedWith(error: HomeBridgeError): Assessment {
    this.#complaint ??= wantsCode(error) ? 'needs a valid code' : tellError(this.#view, this.#call, error);
    return { outcome: 'failed', reason: this.#complaint };
  }

  /** A scene or script "succeeds" though a lock in it jams, or a lamp in it is dead. */
  #failedAlongTheWay(): TargetOutcome[] {
    const { states, stale } = this.#view;
    const scenes = stale
      ? []
      : this.targets.filter((id) => id.startsWith('scene.') && this.#call.service === 'turn_on');
    const dead = scenes.flatMap((id) => deadMembers(this.#view, id));
    const jammed = this.#sideEffects().flatMap(({ entity_id, state }) => (state === 'jammed' ? entity_id : []));
    return [...new Set([...dead, ...jammed])].map((id) =>
      outcomeFor(this.#view, id, { outcome: 'failed', reason: states.get(id)?.state }),
    );
  }

  #sideEffects(): LiveState[] {
    return this.#view.stale ? [] : this.#recording.sideEffects(this.contexts());
  }
}
