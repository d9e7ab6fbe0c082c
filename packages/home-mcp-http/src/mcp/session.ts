import { refusal } from '@three-ws/gate';
import { homeTools, type Session, type Tool, ToolError } from '@three-ws/home-tools';
import { askOwner } from '../confirmations/ask';
import { reportConfirmation } from '../confirmations/report';
import { refusalIn } from '../confirmations/wording';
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
    async (request, context) => (await reportConfirmation(services, caller, request, context)).report,
  );
  return {
    ...shared,
    tools: [...homeTools, check, ...gatewayTools(services, caller)],
    home,
    refuse: (pending) => refusalIn(services, id, pending),
    requestConfirmation: async (held) => askOwner(services, { ...caller, house_id: id }, await home(), held),
  };
}

/** The operator's alone, and never beside another house than ha-mcp's: its calls would be judged on the wrong facts. */
function gatewayTools(services: Services, { role, house_id, behind_gateway }: Caller): readonly Tool[] {
  return role === 'operator' && (house_id === null || behind_gateway) ? services.gatewayTools : [];
}

async function noHouse(): Promise<never> {
  throw new ToolError('not_configured', "This assistant was given the gateway's tools alone, and no house.");
}
