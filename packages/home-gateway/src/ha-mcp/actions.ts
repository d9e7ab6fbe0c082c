import * as z from 'zod';
import { flag, type InnerCall, jsonObject, parseInner, pathSegment } from './inner-call';
import { serviceStep, type Write } from './steps';

const serviceName = z
  .string()
  .trim()
  .toLowerCase()
  .regex(/^[a-z0-9_]+$/, 'may hold only letters, digits and _');

export function callService(call: InnerCall): Write {
  const { domain, service, entity_id, data, ...options } = parseInner(call, {
    domain: serviceName,
    service: serviceName,
    entity_id: z.string().optional(),
    data: jsonObject.optional(),
    return_response: flag.optional(),
    wait: flag.optional(),
    verbose: flag.optional(),
    result_fields: z.unknown().optional(),
    result_attribute_keys: z.unknown().optional(),
  });
  // As in ha-mcp, the outer entity_id wins over one inside `data`.
  return { steps: [serviceStep({ domain, service, data: { ...data, ...(entity_id && { entity_id }) } }, options)] };
}

export function callEvent(call: InnerCall): Write {
  const args = parseInner(call, { event_type: pathSegment, data: jsonObject.default({}) });
  const intent = { kind: 'event', type: args.event_type, data: args.data } as const;
  return { steps: [{ intent, forward: () => ({ name: call.name, args }) }] };
}
