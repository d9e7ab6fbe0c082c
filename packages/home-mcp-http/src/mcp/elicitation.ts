import { CLIENT_CAPABILITIES_META_KEY, inputRequired } from '@modelcontextprotocol/server';
import type { ServerOptions, Session } from '@three-ws/home-tools';
import * as z from 'zod';
import { reportConfirmation } from '../confirmations/report';
import type { Caller } from '../oauth/grants';
import type { Services } from '../services';
import { LONGEST_WAIT_MS } from './check-confirmation';

/* A client of the 2026 revision can open the approval page itself. It then sends the same call again. */

const CanOpenLinks = z.object({
  [CLIENT_CAPABILITIES_META_KEY]: z.object({ elicitation: z.object({ url: z.object({}) }) }),
});

const Accepted = z.object({ approval: z.object({ action: z.literal('accept') }) });

export const offerLink: ServerOptions['elicit'] = ({ id, url }, { mcpReq }) => {
  if (!CanOpenLinks.safeParse(mcpReq.envelope).success) return undefined;
  const approval = inputRequired.elicitUrl({ url, message: 'This would open the house. Review it in your browser.' });
  return inputRequired({ inputRequests: { approval }, requestState: id });
};

/**
 * The session for that second call. No tool runs: each reports on the stored request instead. The client's `accept`
 * only means that the link was opened, so all it does is make a wait worthwhile.
 */
export function resumed(services: Services, caller: Caller, session: Session, id: string, responses: unknown): Session {
  const waitMs = Accepted.safeParse(responses).success ? LONGEST_WAIT_MS : 0;
  async function run() {
    const { refusal, report } = await reportConfirmation(services, caller, { id, waitMs }, session.home);
    if (report.state === 'pending') return { ...refusal, confirmation: report.confirmation };
    const ok = report.state === 'done';
    return { ok, error: ok ? undefined : report.state, ...report };
  }
  return { ...session, observe: undefined, tools: session.tools.map((tool) => ({ ...tool, run })) };
}
