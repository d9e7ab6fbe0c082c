import { type Hold, judge, type Plan, refusal } from '@three-ws/gate';
import { badRequest, type HomeBridge, HomeBridgeError, type Pending } from '@three-ws/home-bridge';
import type { InnerCall } from './inner-call';
import { answer, type Reply } from './reply';
import type { Step, Write } from './steps';

export interface Sender {
  readonly home: HomeBridge | undefined;
  readonly confirmed?: Pending;
  /** Sends one call to ha-mcp, once. */
  forward(call: InnerCall): Promise<Reply>;
}

const NO_HOUSE =
  'This server has no house of its own to judge the call by, so it only locks, closes and arms. Set HOME_ASSISTANT_URL and HOME_ASSISTANT_TOKEN to the house that ha-mcp controls, or connect that house if the server is hosted.';

/** Puts a write to the gate, through the bridge's judge-then-send step. If any part is held, nothing is sent. */
export async function sendIfAllowed(sender: Sender, write: Write): Promise<object> {
  const intents = [...write.steps.map(({ intent }) => intent), ...(write.sideEffects ?? [])];
  const send = (plans: readonly Plan[]) => sendSteps(sender, write, plans);
  if (sender.home) return sender.home.write(intents, send, { confirmed: sender.confirmed });

  const verdicts = intents.map((intent) => judge(undefined, intent));
  const hold = verdicts.find((verdict): verdict is Hold => !verdict.allowed);
  return hold ? refusal(hold, { confirm: NO_HOUSE }) : send(verdicts.map(({ plan }) => plan));
}

async function sendSteps(sender: Sender, { steps, parallel }: Write, plans: readonly Plan[]): Promise<object> {
  const planned = plans.flatMap((plan, index) => {
    const step = steps[index];
    return step ? { step, plan } : [];
  });
  const [first] = planned;
  if (first && planned.length === 1) return sendStep(sender, first.step, first.plan);

  const targets = plans.flatMap((plan) => plan.targets);
  if (parallel && new Set(targets).size === targets.length) {
    return summary(await Promise.all(planned.map(({ step, plan }) => settle(sendStep(sender, step, plan)))));
  }
  const results: object[] = [];
  for (const { step, plan } of planned) {
    // The house moves on between steps: once a one-button door has shut, a second "close" would open it.
    // A person's approval is of the whole, so only then do the first plans stand.
    const stands = results.length === 0 || sender.confirmed;
    results.push(await settle(stands ? sendStep(sender, step, plan) : sendIfAllowed(sender, { steps: [step] })));
  }
  return summary(results);
}

async function sendStep({ forward }: Sender, step: Step, plan: Plan): Promise<object> {
  const call = step.forward(plan);
  if (plan.alreadyShut.length > 0) {
    return { ...(call ? answer(await forward(call)) : { sent: false }), already_shut: plan.alreadyShut };
  }
  if (!call) throw badRequest('not_found', 'The target holds no entity that this service acts on. Nothing was sent.');
  return answer(await forward(call));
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
