import { refusal } from '@three-ws/gate';
import { homeTools, type Session, type Tool, ToolError } from '@three-ws/home-tools';
import { describeCall } from '../activity/calls';
import { askPerson } from '../confirmations/ask';
import { refusalIn } from '../confirmations/refusal';
import { reportConfirmation } from '../confirmations/report';
import { withAllowances } from '../houses/allowances';
import type { Caller } from '../oauth/grants';
import type { Services } from '../services';
import { checkConfirmationTool } from './check-confirmation';
import { accessAt } from './levels';

/** What one assistant may reach, for one request or one approved action. */
export function sessionFor(services: Services, caller: Caller): Session {
  const { house_id: id, house_revision: revision } = caller;
  const shared = {
    ...accessAt(caller.level, services.policy),
    audit: services.audit,
    caller: `${caller.account_id}/${caller.id}`,
  };
  if (id === null || revision === null) {
    const confirm =
      'This assistant has no house, so nobody can be asked. Connect it to the house that ha-mcp controls.';
    return {
      ...shared,
      tools: gatewayTools(services, caller),
      home: noHouse,
      refuse: (pending) => refusal(pending, { confirm }),
    };
  }

  const home = () => services.houses.bridge({ id, revision });
  const check = checkConfirmationTool(
    async (request) => (await reportConfirmation(services, caller, request, home)).report,
  );
  const allowedCalls: unknown[] = [];
  const advance = withAllowances(services.db, id, caller.id, (args) => allowedCalls.push(args));
  return {
    ...shared,
    tools: [...homeTools, check, ...gatewayTools(services, caller)].map((tool) =>
      tool.risk === 'read' ? tool : advance(tool),
    ),
    home,
    refuse: (pending) => refusalIn(services, id, pending),
    requestConfirmation: async (held) => askPerson(services, { ...caller, house_id: id }, await home(), held),
    observe({ tool, args, outcome, home: reached }) {
      // A request's own steps are recorded where they are taken.
      if (tool === check || outcome.body.confirmation || outcome.body.retry_after_s) return;
      const entry = {
        ...describeCall(reached?.view, tool, args, outcome),
        ...(allowedCalls.includes(args) && outcome.body.ok && { result: 'allowed' as const }),
        person: caller.account_name,
        assistant: caller.name,
      };
      if (tool?.risk === 'read' && outcome.decision !== 'denied') services.activity.addRead(id, caller.id, entry);
      else services.activity.add(id, entry);
    },
  };
}

/** The operator's alone, and never beside another house than ha-mcp's: its calls would be judged on the wrong facts. */
function gatewayTools(services: Services, { role, house_id, behind_gateway }: Caller): readonly Tool[] {
  return role === 'operator' && (house_id === null || behind_gateway) ? services.gatewayTools : [];
}

async function noHouse(): Promise<never> {
  throw new ToolError('not_configured', "This assistant was given the gateway's tools alone, and no house.");
}
