import type { Refusal } from '@three-ws/gate';
import { type HomeBridge, HomeBridgeError, type Pending, redactText, type Trip } from '@three-ws/home-bridge';
import type { AuditSink, Decision } from './audit';
import { permits } from './policy';
import { type Answer, answerOf } from './result';
import type { Tool, ToolContext } from './tool';
import { ToolError } from './tool-error';

/** A call that the gate held. Run it again with `confirmed: pending` once a person has approved it. */
export interface HeldCall {
  readonly tool: string;
  /** As the model sent them, so they can hold a lock's or an alarm's code. */
  readonly args: unknown;
  readonly pending: Pending;
}

/** Who is calling, and what they may reach. */
export interface Session extends ToolContext {
  readonly tools: readonly Tool[];
  readonly audit: AuditSink;
  /** Names the caller in the audit. */
  readonly caller: string;
  /** The gate's `refusal`, told where a person can confirm on this surface. */
  readonly refuse: (pending: Pending) => Refusal;
  /** A mistake in the server's settings. While there is one, every call explains it and only securing runs. */
  readonly fault?: string;
  /** How to get a tool that the policy denies, where that is not a line in the policy file. */
  readonly whyDenied?: string;
  /** Asks a person about a held call. Its answer joins the refusal as `confirmation`. */
  readonly requestConfirmation?: (held: HeldCall) => Promise<Confirmation>;
  /** Hears of each call as it ends, with what the audit line leaves out. `home` is the house, if the call reached one. */
  readonly observe?: (call: { tool?: Tool; args: unknown; outcome: Outcome; home?: HomeBridge }) => void;
}

export interface Confirmation {
  readonly id: string;
  readonly url: string;
  readonly expires_at: string;
}

export interface Outcome extends Answer {
  readonly decision: Decision;
  readonly confirmation?: Confirmation;
}

/** The one path of every call: policy, arguments, the tool, and an audit line. Never rejects. */
export async function callTool(session: Session, name: string, args: unknown): Promise<Outcome> {
  const started = performance.now();
  const tool = session.tools.find((candidate) => candidate.name === name);
  let reached: HomeBridge | undefined;
  const home = async () => {
    reached = await session.home();
    return reached;
  };
  let outcome: Outcome;
  try {
    const thisCall = { ...session, home };
    outcome = await attempt(thisCall, admit(thisCall, tool), args);
  } catch (error) {
    outcome = failure(error);
  }
  session.audit({
    time: new Date().toISOString(),
    caller: session.caller,
    tool: tool?.name ?? null,
    risk: tool?.risk ?? null,
    decision: outcome.decision,
    duration_ms: Math.round((performance.now() - started) * 10) / 10,
  });
  const told = reached ? { ...outcome, body: reached.view.secrets.withoutPasswords(outcome.body) } : outcome;
  session.observe?.({ tool, args, outcome: told, home: reached });
  return withTrips(told, reached?.takeTrips() ?? []);
}

export function listedTools({ tools, policy }: Pick<Session, 'tools' | 'policy'>): Tool[] {
  return tools.filter((tool) => permits(policy, tool));
}

function admit(session: Session, tool: Tool | undefined): Tool {
  if (session.fault !== undefined && tool?.risk !== 'secure') throw new ToolError('bad_settings', session.fault);
  if (tool && permits(session.policy, tool)) return tool;

  const names = listedTools(session).map(({ name }) => name);
  const offer = `The tools on offer are: ${names.join(', ') || 'none'}.`;
  if (!tool) throw new ToolError('unknown_tool', `There is no such tool. ${offer}`);
  const why = session.whyDenied ?? `it needs ${tool.plugin}.${tool.risk}=true, which only the owner can set`;
  throw new ToolError('denied', `${tool.name} is denied by policy: ${why}. ${offer}`);
}

async function attempt(session: Session, tool: Tool, args: unknown): Promise<Outcome> {
  try {
    const answer = answerOf(await tool.run(args, session));
    return { ...answer, decision: decisionOn(answer, session) };
  } catch (error) {
    if (!(error instanceof HomeBridgeError) || !error.pending) throw error;
    const { pending } = error;
    const confirmation = await session.requestConfirmation?.({ tool: tool.name, args, pending });
    return { body: { ...session.refuse(pending), confirmation }, confirmation, decision: 'refused' };
  }
}

function decisionOn({ body }: Answer, { confirmed }: Session): Decision {
  if (body.refused) return 'refused';
  if (confirmed) return 'confirmed';
  return body.ok ? 'allowed' : 'failed';
}

/** An opening that came too late for its own call's result is told in the next one. */
function withTrips(outcome: Outcome, trips: readonly Trip[]): Outcome {
  if (trips.length === 0) return outcome;
  const told = Array.isArray(outcome.body.tripwire) ? outcome.body.tripwire : [];
  return { ...outcome, body: { ...outcome.body, tripwire: [...told, ...trips] } };
}

/** By a tool error's code, or a bridge error's reason. */
const DECISIONS: Readonly<Record<string, Decision>> = {
  needs_confirmation: 'refused',
  denied: 'denied',
  unknown_tool: 'denied',
  invalid_arguments: 'invalid',
  invalid: 'invalid',
  not_found: 'invalid',
  ambiguous: 'invalid',
};

function failure(error: unknown): Outcome {
  if (error instanceof ToolError || error instanceof HomeBridgeError) {
    const details = error instanceof ToolError ? error.details : { reason: error.reason, candidates: error.candidates };
    const body = { ok: false, error: error.code, message: redactText(error.message), ...details };
    return {
      body,
      decision: DECISIONS[error instanceof HomeBridgeError ? (error.reason ?? '') : error.code] ?? 'failed',
    };
  }
  // The text of an unforeseen error was not written for a model, and could hold anything.
  process.stderr.write(`${redactText(String(error instanceof Error ? error.stack : error))}\n`);
  const message =
    "The server hit an unexpected error, which is in its log. Check the house's state before trying again.";
  return { body: { ok: false, error: 'internal_error', message }, decision: 'failed' };
}
