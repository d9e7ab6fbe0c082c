import type { House } from '../house/house';
import { fieldsOf, isText, listOf, own, words } from '../values';
import type { Risk } from '../verdict';

export type ServiceEffect =
  /** A question, a message or housekeeping. */
  | { readonly does: 'nothing' }
  /** Changes only entities of these domains: its targets, or with none its own integration's. */
  | { readonly does: 'adjusts'; readonly domains: string[] }
  /** Does what this service of an entity domain does, with the same targets and data. */
  | { readonly does: 'same as'; readonly action: string }
  | { readonly does: 'opens'; readonly effect: 'unlock' | 'disarm' | 'open' | 'blind' | 'operate'; readonly risk: Risk }
  /** The caller's data decides, so it is never vouched for by name. */
  | { readonly does: 'anything' };

const INERT = words('frontend.set_theme recorder.get_statistics music_assistant.search music_assistant.get_library');
const APPLIANCES = words('light fan climate humidifier water_heater media_player vacuum lawn_mower');
const FREE_FORM = /command|method|query|send|raw|custom|exec|text|intent|action|request|script|shell|key|button/;

/** What an integration's own service does, or undefined if that is not known. */
export function serviceOf(house: House, domain: string, service: string): ServiceEffect | undefined {
  if (INERT.has(`${domain}.${service}`)) return { does: 'nothing' };
  if (domain === 'hue' && service === 'activate_scene') return { does: 'same as', action: 'scene.turn_on' };
  const filters = listOf(own(own(house.facts.services, domain) ?? {}, service)?.target?.entity).map(fieldsOf);
  const domains = filters.flatMap((filter) => listOf(filter.domain ?? '')).filter(isText);
  const bounded = domains.length > 0 && domains.every((reached) => APPLIANCES.has(reached));
  const isOwn = !APPLIANCES.has(domain) && domain !== 'pyscript';
  return bounded && isOwn && !FREE_FORM.test(service) ? { does: 'adjusts', domains } : undefined;
}
