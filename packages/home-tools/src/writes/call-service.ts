import type { Fields, ServiceCall } from '@three-ws/gate';
import * as z from 'zod';
import { isBlank } from '../arguments';
import { defineTool } from '../tool';
import { invalidArguments } from '../tool-error';
import { withFieldsRead } from './service-data';
import { capped, WRITE_OUTPUT } from './write-result';

export const callService = defineTool({
  name: 'call_service',
  plugin: 'home',
  risk: 'write',
  description:
    'Call a Home Assistant service, such as light.turn_on, and report what really happened to each target, with any response. Whatever would unlock, open or disarm is refused until a person confirms it.',
  input: {
    domain: z.string().max(100),
    service: z.string().max(200),
    entity_id: z.array(z.string()).optional().describe('Ids or names'),
    data: z
      .record(z.string(), z.unknown())
      .optional()
      .describe('Service fields. Also targets: area_id, floor_id (ids or names), exclude (entities to leave out)'),
    at: z.string().max(100).optional().describe('Run once, later: "in 20m", "22:30" or an ISO time'),
  },
  output: WRITE_OUTPUT,
  aliases: { service_data: 'data', target: 'data', entity_ids: 'entity_id', action: 'service' },
  reshape: fromActionSyntax,
  async run(args, context) {
    const home = await context.home();
    const call = toCall(args);
    if ('confirmed' in call.data) return home.write({ kind: 'call', ...call }, rejectConfirmation);
    const data = await withFieldsRead(home, call);
    const options = { confirmed: context.confirmed };
    if (args.at === undefined || /^now$/i.test(args.at))
      return capped(await home.call(call.domain, call.service, data, options));
    const waiting = await home.callLater(args.at, call.domain, call.service, data, options);
    return { ...waiting, note: 'Nothing has run yet. automation.turn_off cancels it.' };
  },
});

/** Models know Home Assistant's YAML, where `action: light.turn_on` holds the domain, and often give a bare `target`. */
function fromActionSyntax({ target, ...sent }: Fields): Fields {
  const dotted = [sent.service, sent.action].find((name) => typeof name === 'string' && name.includes('.'));
  const isBare = !isBlank(target) && (Array.isArray(target) || (typeof target === 'string' && !/^\s*\{/.test(target)));
  if (isBare && !isBlank(sent.entity_id)) {
    throw invalidArguments('"entity_id" and "target" both name targets. Give only one of them.');
  }
  return {
    ...sent,
    ...(isBlank(sent.domain) && typeof dotted === 'string' && { domain: dotted.split('.')[0] }),
    ...(isBare ? { entity_id: target } : { target }),
  };
}

function toCall(args: { domain: string; service: string; entity_id?: string[]; data?: Fields }): ServiceCall {
  const { entity_id, data = {} } = args;
  const domain = args.domain.toLowerCase();
  const service = args.service.toLowerCase();
  return {
    domain,
    service: service.startsWith(`${domain}.`) ? service.slice(domain.length + 1) : service,
    data: entity_id ? { ...data, entity_id: oneTargetList(entity_id, data.entity_id) } : data,
  };
}

/** Stands where the sending would, so that a guarded call gets its usual refusal and any other goes nowhere. */
async function rejectConfirmation(): Promise<never> {
  throw invalidArguments('"confirmed" is not a service field. No argument confirms an action: only a person can.');
}

/** Models often repeat the target inside `data`. If the two differ, neither is picked over the other. */
function oneTargetList(beside: readonly string[], inside: unknown): string | readonly string[] {
  const repeated = [inside ?? []].flat().filter((id) => id !== '');
  if (repeated.length > 0 && String(repeated.toSorted()) !== String(beside.toSorted())) {
    throw invalidArguments('"entity_id" and "data.entity_id" name different targets. Give only one of them.');
  }
  // Home Assistant reads "all" and a comma-separated list only when they come as one string.
  const [only, ...others] = beside;
  return only !== undefined && others.length === 0 ? only : beside;
}
