import { type Hold, judge, type Plan, refusal } from '@three-ws/gate';
import { badRequest, type HomeBridge, HomeBridgeError, isFailedState, type Pending } from '@three-ws/home-bridge';
import { shorten } from '@three-ws/names';
import type { InnerCall } from './inner-call';
import { type Reply, writeAnswer } from './reply';
import type { Step, Write } from './steps';

export interface Sender {
  readonly home: HomeBridge | undefined;
  readonly confirmed?: Pending;
  /** Sends one call to ha-mcp, once. */
  forward(call: InnerCall): Promise<Reply>;
}

const NO_HOUSE =
  'This server has no house of its own to judge the call by, so it only locks, closes and arms. Set HOME_ASSISTANT_URL and HOME_ASSISTANT_TOKEN to the house that ha-mcp controls, or connect that house if the server is hosted.';

/** Puts a write to the gate, through the bridge's judge-then-send step. If any part would open the house, nothing is sent. */
export async function sendIfAllowed(sender: Sender, write: Write): Promise<object> {
  const { home, confirmed } = sender;
  const intents = [...write.steps.map(({ intent }) => intent), ...(write.sideEffects ?? [])];
  const sendAll = (plans: readonly Plan[]) => eachStep(write, (step, at) => sendStep(sender, step, plans[at]));
  if (!home) {
    const verdicts = intents.map((intent) => judge(undefined, intent));
    const hold = verdicts.find((verdict): verdict is Hold => !verdict.allowed);
    return hold ? refusal(hold, { confirm: NO_HOUSE }) : sendAll(verdicts.map(({ plan }) => plan));
  }
  // A person's approval is of the whole, so only then do the first plans stand.
  if (write.steps.length === 1 || confirmed) return home.write(intents, sendAll, { confirmed });

  // The house moves on between steps: once a one-button door has shut, a second "close" would open it.
  await home.check(intents).catch((error: unknown) => {
    if (!holdsOnlySomeDoors(error, write)) throw error;
  });
  return eachStep(write, (step) => home.write(step.intent, ([plan]) => sendStep(sender, step, plan)));
}

/** A door that needs checking fails its own step, and does not keep the other steps from securing the house. */
function holdsOnlySomeDoors(error: unknown, { steps }: Write): boolean {
  const findings = error instanceof HomeBridgeError ? error.pending?.findings : undefined;
  return findings !== undefined && findings.length < steps.length && findings.every(({ effect }) => effect === 'pulse');
}

async function eachStep(
  { steps, parallel }: Write,
  send: (step: Step, at: number) => Promise<object>,
): Promise<object> {
  const [first] = steps;
  if (first && steps.length === 1) return send(first, 0);
  if (parallel) return summary(await Promise.all(steps.map((step, at) => settle(send(step, at)))));
  const results: object[] = [];
  for (const [at, step] of steps.entries()) results.push(await settle(send(step, at)));
  return summary(results);
}

async function sendStep({ forward, home }: Sender, step: Step, plan: Plan | undefined): Promise<object> {
  const call = plan && step.forward(plan);
  const shut = plan?.alreadyShut.length ? { already_shut: plan.alreadyShut } : undefined;
  if (call) {
    const answer = writeAnswer(await forward(call));
    return { ...(home && failures(home, plan.targets)), ...answer, ...shut, ...unchecked(plan) };
  }
  if (shut) return { sent: false, ...shut };
  throw badRequest('not_found', 'The target holds no entity that this service acts on. Nothing was sent.');
}

function unchecked({ withheld }: Plan): object | undefined {
  const message =
    'The others were told to close. Nothing was sent to those in needs_checking: "close" would open them if they are shut, and nothing senses that they are open. A person can approve closing them alone.';
  return withheld && { ok: false, error: 'call_failed', message, needs_checking: withheld };
}

/** ha-mcp reports success for a lock that jams and for a device that is dead. */
function failures({ states, view }: HomeBridge, targets: readonly string[]): object | undefined {
  const told = (view.stale ? [] : targets).flatMap((id) => {
    const state = states.get(id)?.state;
    return isFailedState(state) ? `${id} is ${state}` : [];
  });
  if (told.length === 0) return undefined;
  return { ok: false, error: 'call_failed', message: shorten(`The call ran, but ${told.join(', ')}.`, 500) };
}

/** One failure must not hide what the other steps did. */
function settle(sending: Promise<object>): Promise<object> {
  return sending.then(
    (outcome) => ({ ok: true, ...outcome }),
    (error: unknown) => {
      if (!(error instanceof HomeBridgeError)) throw error;
      return { ok: false, error: error.code, message: error.message };
    },
  );
}

/** `results` has one entry for each step, in their order. */
function summary(results: readonly object[]): object {
  const codes = results.flatMap((result) => ('error' in result ? [result.error] : []));
  if (codes.length === 0) return { results };
  const unsure = codes.includes('outcome_unknown');
  const advice = unsure ? 'Some may already have run and must not be sent again.' : 'Any others ran.';
  const message = `${codes.length} of ${results.length} calls failed. ${advice}`;
  return { ok: false, error: unsure ? 'outcome_unknown' : 'call_failed', message, results };
}
