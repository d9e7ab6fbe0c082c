import type { Plan, ServiceCall } from '@three-ws/gate';
import { HomeBridgeError } from '../errors';
import type { LiveHouse } from '../house/live-house';
import { happensWithin } from '../waiting';
import { callError, wantsCode } from './call-errors';
import { NEEDS_CHECKING } from './closings';
import { type Answer, Progress } from './progress';
import { Recording } from './recording';
import { outcomeFor, summarise } from './report';
import type { CallResult } from './results';
import { targetsOf } from './routines';
import type { Tripwire } from './tripwire';

export interface Sending {
  readonly house: LiveHouse;
  /** Absent when a person approved the call, since an opening is then expected. */
  readonly tripwire?: Tripwire;
  readonly securing: boolean;
  readonly wait?: number;
}

/** Sends a plan once, and reports what Home Assistant's states say came of it. The response is not yet redacted. */
export async function sendCall(sending: Sending, plan: Plan): Promise<CallResult> {
  const { house } = sending;
  const unsent = [
    ...plan.alreadyShut.map((id) => outcomeFor(house, id, { outcome: 'already' })),
    ...(plan.withheld ?? []).map((id) => outcomeFor(house, id, NEEDS_CHECKING)),
  ];
  if (!plan.send) return summarise(unsent);

  const progress = await sendAndWatch(sending, plan.send, targetsOf(house, plan));
  const { error, response } = progress;
  // An error does not mean that nothing happened, so one that followed a change is told target by target.
  const byTarget =
    error?.code === 'call_failed' && progress.targets.length > 0 && (wantsCode(error) || progress.hadEffect());
  if (error && !byTarget) throw callError(house, plan.send, error);
  const changed = progress.changed();
  return {
    ...summarise([...(await progress.outcomes()), ...unsent]),
    ...(changed.length > 0 && { changed }),
    ...(response && { response }),
  };
}

async function sendAndWatch(sending: Sending, call: ServiceCall, targets: readonly string[]): Promise<Progress> {
  const { house, tripwire, securing, wait } = sending;
  const socket = house.session?.socket;
  if (!socket) throw house.offline();
  const { domain, service, data } = call;
  const recording = new Recording(house, targets);
  const progress = new Progress(house, call, targets, recording);
  const followOpenings = () =>
    tripwire?.follow({ action: `${domain}.${service}`, targets, securing }, progress.contexts(), recording.changes);

  const return_response = house.services[domain]?.[service]?.response !== undefined;
  // A long script answers after the caller has been told that it is running, and the tripwire still needs its context.
  void socket
    .send<Answer>({ type: 'call_service', domain, service, service_data: data, return_response })
    .then((answer) => {
      progress.answered(answer);
      followOpenings();
    })
    .catch((error: unknown) => {
      progress.error =
        error instanceof HomeBridgeError ? error : new HomeBridgeError('outcome_unknown', 'Its answer made no sense.');
    })
    .then(() => recording.wake());

  try {
    for (let left = progress.timeLeft(wait); left > 0; left = progress.timeLeft(wait)) {
      const next = socket.whileOpen(recording.next());
      await (Number.isFinite(left) ? happensWithin(left, next) : next);
    }
  } finally {
    recording.stop();
  }
  if (!progress.isAnswered) followOpenings();
  return progress;
}
