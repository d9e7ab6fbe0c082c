import { perform } from './effects/call';
import { judgeDefinition } from './effects/definition';
import { fireFromStep } from './effects/reactions';
import { secures } from './effects/services';
import { START } from './effects/trail';
import { Walk } from './effects/walk';
import { failure, ranked } from './findings';
import { type House, ownIndex } from './house/house';
import { NOTHING_TO_SEND, planCall, unpinned } from './plan';
import type { Finding, Hold, Intent, Plan, ServiceCall, Step, Verdict } from './verdict';

/**
 * Decides whether an intent may go ahead without a person. Pass no house when the facts are stale or incomplete: then
 * only securing passes. Never throws.
 */
export const judge = (house: House | undefined, intent: Intent): Verdict => decide(house, intent, false).verdict;

/** The verdict, with everything that the intent would do. */
export const explain = (house: House | undefined, intent: Intent): Explanation => decide(house, intent, true);

export interface Explanation {
  readonly verdict: Verdict;
  readonly steps: readonly Step[];
}

function decide(house: House | undefined, intent: Intent, recording: boolean): Explanation {
  let subject: string = intent.kind;
  let plan = NOTHING_TO_SEND;
  let securing = false;
  try {
    if (intent.kind === 'call') {
      const call = normalised(intent);
      subject = `${call.domain}.${call.service}`;
      securing = secures(call.domain, call.service, call.data);
      // Set in two steps, so that securing still has a plan if the house's facts are malformed.
      plan = unpinned(call);
      if (house) plan = planCall(house, call);
    }
    if (securing) return { verdict: { allowed: true, securing, plan }, steps: [] };
    if (!house) {
      const reason = 'cannot be judged while the state of the house is not known';
      return {
        verdict: hold(intent, plan, [{ risk: 'unknown', targets: plan.targets, path: [subject], reason, allow: [] }]),
        steps: [],
      };
    }
    const walk = new Walk(ownIndex(house), { recording });
    follow(walk, intent, plan.send);
    const [first, ...others] = ranked(walk.findings.values());
    const verdict = first
      ? hold(intent, plan, [first, ...others], [...walk.followed])
      : { allowed: true as const, securing, plan };
    return { verdict, steps: walk.steps };
  } catch (error) {
    return {
      verdict: securing ? { allowed: true, securing, plan } : hold(intent, plan, [failure(subject, error)]),
      steps: [],
    };
  }
}

function normalised({ domain, service, data }: ServiceCall): ServiceCall {
  const call = { domain: domain.toLowerCase(), service: service.toLowerCase(), data };
  if (!/^\w+\.\w+$/.test(`${call.domain}.${call.service}`)) throw new TypeError('not the name of a service');
  return call;
}

function follow(walk: Walk, intent: Intent, send: ServiceCall | null): void {
  if (intent.kind === 'event') fireFromStep(walk, START, intent, intent.data);
  else if (intent.kind !== 'call') judgeDefinition(walk, intent);
  else if (send) perform(walk, START, `${send.domain}.${send.service}`, send.data, send.data);
}

function hold(intent: Intent, plan: Plan, findings: readonly [Finding, ...Finding[]], followed: unknown[] = []): Hold {
  const [{ risk, path }] = findings;
  return {
    allowed: false,
    risk,
    targets: [...new Set(findings.flatMap((finding) => finding.targets))],
    path: path.join(' > '),
    findings,
    plan,
    // Definitions can be large, and most verdicts are never confirmed.
    get basis() {
      return JSON.stringify([intent.kind === 'call' ? plan.send : intent, findings, followed]);
    },
  };
}
