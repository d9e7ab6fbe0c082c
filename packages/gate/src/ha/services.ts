import { type ServiceEffect, serviceOf } from '../devices';
import type { Fields, ServiceEntry } from '../facts';
import type { House } from '../house/house';
import { domainOf, fieldsOf, listOf, own, words } from '../values';
import { hasOperations, isGenericSwitching, operationsOf, QUESTIONS } from './domains';

/** What a service does. An integration's own services are in `devices/`. */
export type Behaviour =
  | ServiceEffect
  | { readonly does: 'operates' | 'answers'; readonly domains: readonly string[] }
  | {
      readonly does: 'runs a script' | 'applies a scene' | 'creates a scene' | 'tells' | 'publishes' | 'runs a command';
    }
  /** Harmless as a routine's own step. In a caller's hands it forges the log, or removes a snapshot that would lock. */
  | { readonly does: 'keeps house'; readonly event?: string }
  | { readonly does: 'sets options' | 'moves a tracker' }
  /** Held, and the owner can vouch for it by name. */
  | { readonly does: 'unknown' };

const BY_NAME: Readonly<Record<string, Behaviour>> = {
  'scene.apply': { does: 'applies a scene' },
  'scene.create': { does: 'creates a scene' },
  'scene.delete': { does: 'keeps house' },
  'logbook.log': { does: 'keeps house', event: 'logbook_entry' },
  'system_log.write': { does: 'keeps house', event: 'system_log_event' },
  'input_select.set_options': { does: 'sets options' },
  'device_tracker.see': { does: 'moves a tracker' },
  'mqtt.publish': { does: 'publishes' },
  'homeassistant.update_entity': { does: 'nothing' },
  'homeassistant.check_config': { does: 'nothing' },
  'homeassistant.save_persistent_states': { does: 'nothing' },
};

const MESSAGES =
  /^(?:notify\.|persistent_notification\.|tts\.|html5\.send_|telegram_bot\.(?:send|edit|delete|answer)_|shopping_list\.)/;
const NAMED_COMMANDS = words('shell_command rest_command python_script');
/** Their other services obey a sentence, restart the house or rewire it, so no word of the owner's covers a caller's use. */
const CORE = words('homeassistant conversation group device_tracker person zone hassio');

export const isNamedCommand = (domain: string, service: string) => NAMED_COMMANDS.has(domain) && service !== 'reload';

/** Home Assistant's own services that raise an error over what their target holds at the time. */
export const raisesByState = (action: string) =>
  /^(?:timer\.change|todo\.(?:update|remove)_item|shopping_list\.(?:remove|(?:in)?complete)_item)$/.test(action);

export function describedService(house: House, domain: string, service: string): ServiceEntry | undefined {
  return own(own(house.facts.services, domain) ?? {}, service);
}

export function behaviourOf(house: House, domain: string, service: string): Behaviour {
  const action = `${domain}.${service}`;
  if (operationsOf(domain).has(service)) return { does: 'operates', domains: [domain] };
  if (QUESTIONS.has(action)) return { does: 'answers', domains: [domain] };
  if (isGenericSwitching(domain, service)) {
    const forwards = (other: string) => other !== domain && describedService(house, other, service);
    return { does: 'operates', domains: Object.keys(house.facts.services).filter(forwards) };
  }
  const named = own(BY_NAME, action);
  if (named) return named;
  if (service === 'reload') return { does: 'anything' };
  if (domain === 'script') return { does: 'runs a script' };
  if (NAMED_COMMANDS.has(domain)) return { does: 'runs a command' };
  if (MESSAGES.test(action)) return { does: 'tells' };
  const isCore = CORE.has(domain) || hasOperations(domain);
  return serviceOf(domain, service) ?? { does: isCore ? 'anything' : 'unknown' };
}

/** Whether the owner's word can cover a service by name. It never covers `lock.unlock`, nor what a caller's data aims. */
export function canVouchForService(house: House, domain: string, service: string): boolean {
  return /^(?:unknown|opens|arms|runs a command)$/.test(behaviourOf(house, domain, service).does);
}

/** The entity domains that a service's target keys reach, or undefined if it has none or its effect is not known. */
export function domainsReached(house: House, domain: string, service: string): readonly string[] | undefined {
  const behaviour = behaviourOf(house, domain, service);
  if (behaviour.does === 'operates' || behaviour.does === 'answers') return behaviour.domains;
  if (!describedService(house, domain, service)?.target?.entity) return undefined;
  if (behaviour.does === 'adjusts') return behaviour.domains;
  if (behaviour.does === 'arms') return ['alarm_control_panel'];
  return behaviour.does === 'same as' ? [domainOf(behaviour.action)] : undefined;
}

const entityFilters = (entry: ServiceEntry | undefined): Fields[] => listOf(entry?.target?.entity).map(fieldsOf);

/** Home Assistant lists alternatives, each a mask whose bits are all needed: 5 meets [1, 2], and not [3]. */
export function hasFeatures(features: unknown, masks: unknown): boolean {
  return listOf(masks).some((mask) => (Number(features) & Number(mask)) === Number(mask));
}

/** Whether an entity has a feature that the service asks for. */
export function supports(house: House, entityId: string, domain: string, service: string): boolean {
  const wanted = entityFilters(describedService(house, domain, service)).map((filter) =>
    listOf(filter.supported_features),
  );
  const features = house.attributes(entityId).supported_features;
  return wanted.every((masks) => masks.length === 0) || wanted.some((masks) => hasFeatures(features, masks));
}

/** A service's fields by name. A description groups some of them in sections. */
export function describedFields(entry: ServiceEntry | undefined): Fields {
  const fields = Object.entries(entry?.fields ?? {}).flatMap(([name, field]) => {
    const section = fieldsOf(field).fields;
    return section ? Object.entries(fieldsOf(section)) : [[name, field]];
  });
  return Object.fromEntries(fields);
}
