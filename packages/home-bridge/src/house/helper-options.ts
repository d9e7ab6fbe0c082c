import type { Fields } from '@three-ws/gate';
import type { Rest } from '../connection/rest';
import { isFields } from '../json';

const FLOWS = '/api/config/config_entries/options/flow';

/** Home Assistant shows a helper's options only in the form that edits them, so open that form and discard it. */
export async function readHelperOptions(rest: Rest, entryId: string): Promise<Fields | undefined> {
  const flow = await rest.json('POST', FLOWS, { handler: entryId });
  if (typeof flow?.flow_id !== 'string') return undefined;
  if (flow.type === 'form' || flow.type === 'menu') {
    await rest.json('DELETE', `${FLOWS}/${encodeURIComponent(flow.flow_id)}`);
  }
  return flow.type === 'form' ? filledIn(flow.data_schema) : undefined;
}

export function filledIn(schema: unknown): Fields {
  const fields = Array.isArray(schema) ? schema.filter(isFields) : [];
  const values = fields.map(({ name, type, schema: section, description }) => [
    name,
    type === 'expandable' ? filledIn(section) : isFields(description) ? description.suggested_value : undefined,
  ]);
  return Object.fromEntries(values.filter(([, value]) => value !== undefined));
}
