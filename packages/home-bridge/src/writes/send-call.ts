import type { Plan, ServiceCall } from '@three-ws/gate';
import { HomeBridgeError } from '../errors';
import type { LiveHouse } from '../house/live-house';
import type { Context, HouseView } from '../house/view';
import { isFields } from '../json';
import { cleanName, holdsSecret, REDACTED } from '../redaction';
import { happensWithin } from '../waiting';
import { callError, tellError, wantsCode } from './call-errors';
import { onlySecures } from './judge-then-send';
import { type Assessment, assess, isMoving } from './outcomes';
import { describeIntent } from './pending';
import { Recording } from './recording';
import type { CallResult, TargetOutcome } from './results';
import { targetsOf } from './routines';
import type { Tripwire } from './tripwire';

/** How long a running script, or a device that has not reported yet, may hold the answer. */
const ROUTINE_MS = 1_000;
const REPORT_MS = 500;
const FAILURES_FIRST = ['failed', 'unknown', 'moving', 'done', 'already'];

interface Answer {
  readonly context: Context;
  readonly response?: unknown;
}

export interface Sending {
  readonly house: LiveHouse;
  /** Absent when a person approved the call, since an opening is then expected. */
  readonly tripwire?: Tripwire;
  /** The longest wait for things that move. */
  readonly wait: number;
}

/** Sends a plan once, and reports what Home Assistant's states say came of it. The response is not yet redacted. */
export async function sendCall(sending: Sending, plan: Plan): Promise<CallResult> {
  const shut = plan.alreadyShut.map((id) => outcomeFor(sending.house, id, { outcome: 'already' }));
  if (!plan.send) return summarise(shut);
  const { outcomes, ...rest } = await new SentCall(sending, plan.send, targetsOf(sending.house, plan)).finish();
  return { ...summarise([...outcomes, ...shut]), ...rest };
}

export function summarise(outcomes: readonly TargetOutcome[]): CallResult {
  const targets = outcomes.toSorted((a, b) => FAILURES_FIRST.indexOf(a.outcome) - FAILURES_FIRST.indexOf(b.outcome));
  return { ok: targets[0]?.outcome !== 'failed', targets };
}

export function outcomeFor(view: HouseView, entityId: string, { outcome, reason }: Assessment): TargetOutcome {
  const state = view.stale ? undefined : shownState(view, entityId);
  return { entity_id: entityId, outcome, ...(state !== undefined && { state }), ...(reason && { reason }) };
}

function shownState(view: HouseView, entityId: string): string | undefined {
  const live = view.states.get(entityId);
  return live && (holdsSecret(entityId, live.attributes) ? REDACTED : cleanName(live.state));
}

class SentCall {
  readonly #sending: Sending;
  readonly #call: ServiceCall;
  readonly #targets: readonly string[];
  readonly #recording: Recording;
  readonly #whileOpen: (event: Promise<void>) => Promise<void>;
  readonly #sentAt = performance.now();
  #answeredAt = 0;
  #answer?: Answer;
  #error?: HomeBridgeError;

  constructor(sending: Sending, call: ServiceCall, targets: readonly string[]) {
    const { house } = sending;
    const socket = house.session?.socket;
    if (!socket) throw house.offline();
    this.#sending = sending;
    this.#call = call;
    this.#targets = targets;
    this.#whileOpen = (event) => socket.whileOpen(event);
    this.#recording = new Recording(house, targets);

    const { domain, service, data } = call;
    const return_response = house.services[domain]?.[service]?.response !== undefined;
    void socket
      .send<Answer>({ type: 'call_service', domain, service, service_data: data, return_response })
      .then((answer) => {
        this.#answer = answer;
        this.#answeredAt = performance.now();
        this.#followOpenings();
      })
      .catch((error: unknown) => {
        this.#error =
          error instanceof HomeBridgeError
            ? error
            : new HomeBridgeError('outcome_unknown', 'Its answer made no sense.');
      })
      .finally(() => this.#recording.wake());
  }

  async finish() {
    const { house } = this.#sending;
    try {
      for (let left = this.#timeLeft(); left > 0; left = this.#timeLeft()) {
        const next = this.#whileOpen(this.#recording.next());
        await (Number.isFinite(left) ? happensWithin(left, next) : next);
      }
    } finally {
      this.#recording.stop();
    }
    if (!this.#answer) this.#followOpenings();

    const error = this.#error;
    // An error does not mean that nothing happened, so one that followed a change is told target by target.
    const partly =
      error?.code === 'call_failed' && this.#targets.length > 0 && (wantsCode(error) || this.#anyChanged());
    if (error && !partly) throw callError(house, this.#call, error);

    const changed = this.#sideEffects()
      .filter(({ entity_id }) => !/^(?:script|automation|scene)\./.test(entity_id))
      .map(({ entity_id }) => ({ entity_id, state: shownState(house, entity_id) ?? '' }));
    return {
      outcomes: [...this.#targets.map((id) => outcomeFor(house, id, this.#assess(id))), ...this.#casualties()],
      ...(changed.length > 0 && !house.stale && { changed }),
      ...(this.#hasResponse() && { response: this.#answer?.response }),
    };
  }

  #timeLeft(): number {
    const { house, wait } = this.#sending;
    if (this.#error || (this.#answer && house.stale)) return 0;
    const awaited = new Set(this.#targets.map((id) => this.#assess(id).awaits));
    const moving = this.#sideEffects().some(isMoving) || this.#targets.some((id) => isMoving(house.states.get(id)));
    // With no answer and no sign of life, only the command's own deadline ends the wait.
    if (!this.#answer && !moving && !awaited.has('routine')) return Number.POSITIVE_INFINITY;
    const until = Math.max(
      moving || awaited.has('motion') ? this.#sentAt + wait : 0,
      awaited.has('routine') ? this.#sentAt + Math.min(ROUTINE_MS, wait) : 0,
      awaited.has('report') ? this.#answeredAt + Math.min(REPORT_MS, wait) : 0,
    );
    return until - performance.now();
  }

  #assess(entityId: string): Assessment {
    if (this.#sending.house.stale)
      return { outcome: 'unknown', reason: 'accepted, but its state cannot be read just now' };
    const seen = assess(this.#call, this.#recording.sighting(entityId, this.#answer !== undefined));
    const error = this.#error;
    if (error && (seen.outcome === 'unknown' || seen.awaits === 'routine')) {
      return { outcome: 'failed', reason: wantsCode(error) ? 'needs a valid code' : tellError(error, this.#call) };
    }
    return seen.outcome === 'unknown' && this.#hasResponse() ? { outcome: 'done' } : seen;
  }

  /** A scene or script "succeeds" though a lock in it jams, or a lamp in it is dead. */
  #casualties(): TargetOutcome[] {
    const { house } = this.#sending;
    if (house.stale) return [];
    const scenes = this.#targets.filter((id) => id.startsWith('scene.') && this.#call.service === 'turn_on');
    const members = scenes.flatMap((id) => [house.states.get(id)?.attributes.entity_id ?? []].flat().map(String));
    const dead = members.filter((id) => house.states.get(id)?.state === 'unavailable');
    const jammed = this.#sideEffects().flatMap(({ entity_id, state }) => (state === 'jammed' ? entity_id : []));
    return [...new Set([...dead, ...jammed])].map((id) =>
      outcomeFor(house, id, { outcome: 'failed', reason: house.states.get(id)?.state }),
    );
  }

  #hasResponse(): boolean {
    const response = this.#answer?.response;
    return isFields(response) && Object.keys(response).length > 0;
  }

  #anyChanged(): boolean {
    return this.#recording.likelyContexts().length > 0;
  }

  #contexts(): string[] {
    return this.#answer ? [this.#answer.context.id] : this.#recording.likelyContexts();
  }

  #sideEffects() {
    return this.#recording.sideEffects(this.#contexts());
  }

  #followOpenings(): void {
    const intent = { kind: 'call' as const, ...this.#call };
    const suspect = { action: describeIntent(intent), targets: this.#targets, securing: onlySecures(intent) };
    this.#sending.tripwire?.follow(suspect, this.#contexts(), this.#recording.changes);
  }
}
