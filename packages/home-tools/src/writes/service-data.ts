import { describedFields, type Fields, judge, type ServiceCall } from '@three-ws/gate';
import { type HomeBridge, isFields, parseJson } from '@three-ws/home-bridge';
import { isBlank } from '../arguments';

/** Selectors of fields that hold no free text or date, where a blank can only mean "unused". */
const NEVER_BLANK = ['number', 'boolean', 'select', 'state', 'constant', 'color_temp', 'color_rgb', 'object'];
const STRUCTURED = ['color_rgb', 'object', 'duration', 'media'];

const looksLikeJson = (value: unknown): value is string => typeof value === 'string' && /^\s*[[{]/.test(value);

/** Models send blanks and JSON text inside `data` too. Only the service's description tells those from real text. */
export async function withFieldsRead(home: HomeBridge, { domain, service, data }: ServiceCall): Promise<Fields> {
  if (!Object.values(data).some((value) => isBlank(value) || looksLikeJson(value))) return data;
  // Securing runs on a house that is still starting, so it must not wait for this one to load.
  const securing = judge(undefined, { kind: 'call', domain, service, data }).allowed;
  const { services } = securing ? home.view : await home.ready();
  const described = describedFields(services[domain]?.[service]);

  const entries = Object.entries(data).flatMap(([name, value]) => {
    const field = described[name];
    const selector = (isFields(field) && isFields(field.selector) && Object.keys(field.selector)[0]) || '';
    if (isBlank(value) && !Array.isArray(value) && NEVER_BLANK.includes(selector)) return [];
    return [[name, looksLikeJson(value) && STRUCTURED.includes(selector) ? (parseJson(value) ?? value) : value]];
  });
  return Object.fromEntries(entries);
}
