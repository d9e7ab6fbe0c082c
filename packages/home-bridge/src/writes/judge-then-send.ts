import { setImmediate } from 'node:timers/promises';
import { finished, type Intent, judge, judging, onlyArms, type Plan, type Task, type Verdict } from '@three-ws/gate';
import { HomeBridgeError, type Pending } from '../errors';
import { inSlices } from '../house/analysis';
import type { LiveHouse } from '../house/live-house';
import { withSecretReads } from '../secrets';
import type { Closings } from './closings';
import { pendingFor } from './pending';
import type { WriteOptions } from './results';

interface Judging {
  readonly house: LiveHouse;
  /** Absent when nothing will be sent. */
  readonly closings?: Closings;
}

export interface Clearance {
  /** One for each intent. */
  readonly plans: readonly Plan[];
  /** True if the gate held the write and a person let it through. */
  readonly byPerson: boolean;
  readonly securing: boolean;
}

/** After this many, a verdict is reached without a pause. Its own limits then bound it. */
const MOST_REHEARSALS = 2;

/** Whether it only locks, closes or arms: with no house to go by, the gate passes nothing else. */
export function onlySecures(intent: Intent): boolean {
  return judge(undefined, intent).allowed;
}

/** The one step that every write takes. Nothing is awaited between the verdict and `send`, so no fact can change. */
export async function judgeThenSend<Result>(
  { house, closings }: Judging,
  intents: readonly Intent[],
  send: (clearance: Clearance) => Promise<Result>,
  { confirmed }: WriteOptions,
  rehearsals = 0,
): Promise<Result> {
  const securing = intents.every(onlySecures);
  // Either way, events that have already arrived are taken in first.
  if (securing && intents.every(restsOnNoFact)) await setImmediate();
  else await house.session?.catchUp();

  if (!securing) {
    await house.session?.settle('everything');
    if (house.stale) throw house.offline();
    if (!house.session?.isSettled('everything')) {
      const message = 'The house is being reconfigured, so this cannot be judged yet. Nothing was sent.';
      throw new HomeBridgeError('not_connected', message, { reason: 'changing' });
    }
  }
  const task = judgingAll(house, intents);
  const judged = securing || rehearsals >= MOST_REHEARSALS ? { now: finished(task) } : inSlices(task);
  if ('later' in judged) {
    // The house may have changed meanwhile, so these verdicts only make the next ones quick.
    await judged.later;
    return judgeThenSend({ house, closings }, intents, send, { confirmed }, rehearsals + 1);
  }
  const verdicts = judged.now;
  const pending = pendingFor(intents, verdicts);
  requireApproval(pending, confirmed);
  const plans = verdicts.map((verdict) => verdict.plan);

  const earlier = closings?.repeatedBy(plans);
  if (earlier) {
    await house.session?.socket.whileOpen(earlier);
    return judgeThenSend({ house, closings }, intents, send, { confirmed });
  }
  const withdraw = closings?.begin(plans);
  try {
    return await send({ plans, byPerson: pending !== undefined, securing });
  } catch (error) {
    if (!(error instanceof HomeBridgeError && error.code === 'outcome_unknown')) withdraw?.();
    throw error;
  }
}

function* judgingAll(house: LiveHouse, intents: readonly Intent[]): Task<Verdict[]> {
  const index = house.stale ? undefined : house.house;
  const verdicts: Verdict[] = [];
  for (const intent of intents)
    verdicts.push(withSecretReads(house, intent, yield* judging(index, intent, () => house.house)));
  return verdicts;
}

/**
 * Locking and arming run whatever the house is like, so only they skip the round trip which proves that no event is
 * still on its way. Even a lamp needs it: while the network stalls, the owner may save "when it changes, unlock".
 */
function restsOnNoFact(intent: Intent): boolean {
  if (intent.kind !== 'call') return false;
  const { domain, service, data } = intent;
  return domain === 'lock' || domain === 'alarm_control_panel' || onlyArms(domain, service, data);
}

function requireApproval(pending: Pending | undefined, confirmed: WriteOptions['confirmed']): void {
  const approved = typeof confirmed === 'object' && confirmed !== null ? confirmed : undefined;
  if (!pending) {
    if (!approved) return;
    const message = 'This no longer does what was approved, so nothing was sent. Ask for it again.';
    throw new HomeBridgeError('call_failed', message, { reason: 'changed' });
  }
  if (confirmed === true || approved?.basis === pending.basis) return;
  const lead = approved ? 'This has changed since it was approved, and needs a person again' : 'This needs a person';
  throw new HomeBridgeError('needs_confirmation', `${lead}: ${pending.path}. Nothing was sent.`, { pending });
}
