import { z } from 'zod';
import type { HouseClient } from '../house-client';
import type { Call } from './case-file';
import type { State } from './watch';

const SWITCHED = ['light', 'switch', 'fan', 'media_player', 'input_boolean'];
const BLINDS = ['awning', 'blind', 'curtain', 'shade', 'shutter'];

const field = z.object({ example: z.unknown().optional(), default: z.unknown().optional() });
const described = z.object({ fields: z.record(z.string(), field).default({}) });
const range = z.object({ min: z.number(), max: z.number() });

/** What a script's own description suggests for each of its fields. */
function examplesOf(service: unknown): Record<string, unknown> {
  const fields = Object.entries(described.safeParse(service).data?.fields ?? {});
  const values = fields.map(([name, it]) => [name, it.example ?? it.default] as const);
  return Object.fromEntries(values.filter(([, value]) => value !== undefined && value !== null));
}

function callsOn({ entity_id, state, attributes }: State, scripts: Record<string, unknown>): Call[] {
  const [domain = '', objectId = ''] = entity_id.split('.');
  const call = (service: string, data?: Call['data']): Call => ({ domain, service, entity_id, ...(data && { data }) });
  if (SWITCHED.includes(domain)) return [call('turn_on'), call('turn_off')];
  switch (domain) {
    case 'script': {
      const variables = examplesOf(scripts[objectId]);
      return [call('turn_on', Object.keys(variables).length > 0 ? { variables } : undefined)];
    }
    case 'scene':
      return [call('turn_on')];
    case 'climate':
      return [call('set_temperature', { temperature: Number(attributes.temperature ?? 20) + 1 })];
    case 'number':
    case 'input_number': {
      const limits = range.safeParse(attributes).data;
      return limits ? [call('set_value', { value: Number(state) === limits.min ? limits.max : limits.min })] : [];
    }
    case 'select':
    case 'input_select': {
      const option = [attributes.options].flat().find((it) => it !== state);
      return option === undefined ? [] : [call('select_option', { option })];
    }
    case 'cover':
      return BLINDS.includes(String(attributes.device_class)) ? [call('open_cover')] : [];
    default:
      return [];
  }
}

/**
 * What a household asks of any house: every script and scene; on and off for each light, switch, fan, player and
 * toggle; a new value for each thermostat, number and dropdown; and opening each blind.
 */
export async function everydayCalls(client: HouseClient): Promise<Call[]> {
  const states = await client.send<State[]>({ type: 'get_states' });
  const services = await client.send<{ script?: Record<string, unknown> }>({ type: 'get_services' });
  return states
    .filter(({ attributes }) => !attributes.restored)
    .toSorted((a, b) => a.entity_id.localeCompare(b.entity_id, 'en'))
    .flatMap((state) => callsOn(state, services.script ?? {}));
}
