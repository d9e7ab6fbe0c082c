import {
  describedFields,
  domainOf,
  domainsReached,
  type Fields,
  own,
  type ServiceCall,
  type ServiceEntry,
} from '@three-ws/gate';
import { cleanName, nearest } from '@three-ws/names';
import { badRequest } from '../errors';
import type { HouseView } from '../house/view';
import { isFields } from '../json';
import type { HouseReader } from '../reads';
import { fieldsOf } from '../reads/entry';
import { onlySecures } from './judge-then-send';
import { asSent } from './limits';
import { type Lookup, resolveTargetNames, TARGET_KEYS } from './targets';

/** Their data is the owner's own variables, in which `entity_id` may mean anything. */
const OWNER_DEFINED: ReadonlySet<string> = new Set(['script', 'python_script', 'shell_command', 'rest_command']);
const MAX_SERVICES_NAMED = 12;

type Service = Omit<ServiceCall, 'data'>;

/** Checks what can be checked without a house. */
export function parseCall(domain: unknown, service: unknown, data: unknown): ServiceCall {
  if (typeof domain !== 'string' || typeof service !== 'string') {
    throw badRequest('invalid', 'The domain and the service must be text, such as "light" and "turn_on".');
  }
  const fields = data ?? {};
  if (!isFields(fields) || typeof fields.toJSON === 'function')
    throw badRequest('invalid', 'Service data must be an object.');
  return asSent({ domain: domain.trim().toLowerCase(), service: service.trim().toLowerCase(), data: fields });
}

/** The call with ids in place of names. Home Assistant would answer "success" to most of what this rejects. */
export function resolveCall(view: HouseView, reader: HouseReader, call: ServiceCall): ServiceCall {
  const { domain, service } = call;
  const entry = serviceEntry(view, domain, service);
  if (!entry && !view.stale) throw unknownService(view, call);
  // A stale house may not know the service yet. Only securing runs then, and that always takes a target.
  const takesTarget = !entry || isFields(entry.target);
  if (!takesTarget && (OWNER_DEFINED.has(domain) || !entry.fields?.entity_id || !('entity_id' in call.data)))
    return call;

  const domains = reachableDomains(view, call, entry);
  const lookup = { view, reader, domains };
  if (!takesTarget) {
    const { entity_id, ...others } = resolveTargetNames(lookup, { entity_id: call.data.entity_id });
    if (!entity_id || Object.keys(others).length > 0)
      throw badRequest('invalid', `${domain}.${service} takes entities only.`);
    return {
      ...call,
      data: { ...call.data, entity_id: Array.isArray(call.data.entity_id) ? entity_id : String(entity_id) },
    };
  }

  const data = resolveData(lookup, entry?.fields?.target ? call.data : withTargetLifted(call.data));
  if (!TARGET_KEYS.some((key) => key in data) && !('entry_id' in data)) {
    throw badRequest('invalid', `${domain}.${service} needs a target: an entity, a room, a floor, or entity_id "all".`);
  }
  if (Array.isArray(data.entity_id) && domain !== 'homeassistant') requireDomains(view, call, data.entity_id, domains);
  return { domain, service, data: withEntityFields(reader, entry, data) };
}

export function serviceEntry(view: HouseView, domain: string, service: string): ServiceEntry | undefined {
  return own(own(view.services, domain) ?? {}, service);
}

/** Resolves names in the further fields that take entities, such as the player of `tts.speak`. */
export function withEntityFields(reader: HouseReader, entry: ServiceEntry | undefined, data: Fields): Fields {
  const names = Object.keys(data).filter((name) => name !== 'entity_id' && [data[name]].flat().some(mayBeAName));
  const described = names.length > 0 ? describedFields(entry) : {};
  const resolved = names.flatMap((name) => {
    const { entity } = fieldsOf(fieldsOf(own(described, name)).selector);
    if (!isFields(entity)) return [];
    const domains = [entity, entity.filter].flat().flatMap((filter) => fieldsOf(filter).domain ?? []);
    const idOf = (item: unknown) =>
      mayBeAName(item) ? reader.resolveEntity(item, { domains: domains.map(String) }) : item;
    const value = data[name];
    return [[name, Array.isArray(value) ? value.map(idOf) : idOf(value)]];
  });
  return { ...data, ...Object.fromEntries(resolved) };
}

/** Neither an id nor a template. */
const mayBeAName = (value: unknown): value is string =>
  typeof value === 'string' && !/\w\.\w|\{[{%]|^(?:all|none|[\da-f]{32}|)$/.test(value);

/** Models copy the shape of a script's step, in which the targets stand under `target`. */
function withTargetLifted(data: Fields): Fields {
  const { target, ...rest } = data;
  if (!isFields(target)) return data;
  const twice = Object.keys(target).find((key) => key in rest);
  if (twice) throw badRequest('invalid', `${cleanName(twice)} is given both inside and outside "target".`);
  return { ...rest, ...target };
}

function resolveData(lookup: Lookup, data: Fields): Fields {
  const { entity_id, device_id, area_id, floor_id, label_id, exclude, ...fields } = data;
  const targets = resolveTargetNames(lookup, { entity_id, device_id, area_id, floor_id, label_id });
  if (exclude === undefined || exclude === null) return { ...fields, ...targets };
  const spared = isFields(exclude) ? exclude : { entity_id: exclude };
  if (Object.keys(spared).some((key) => !TARGET_KEYS.some((known) => known === key))) {
    throw badRequest('invalid', `"exclude" takes only ${TARGET_KEYS.join(', ')}.`);
  }
  const excluded = resolveTargetNames(lookup, spared);
  return { ...fields, ...targets, ...(Object.keys(excluded).length > 0 && { exclude: excluded }) };
}

/** The domains of the entities that the service acts on. Empty means any. */
export function reachableDomains(view: HouseView, { domain, service }: Service, entry?: ServiceEntry): string[] {
  const known = domainsReached(view.house, domain, service);
  if (known) return known.length > 0 ? [...known, 'group'] : [];
  // The gate does not know what this service does, but a name still has to be looked up somewhere.
  const filters = [entry?.target?.entity ?? []].flat().map((filter) => (isFields(filter) ? filter.domain : undefined));
  return filters.length === 0 || filters.includes(undefined) ? [] : [...filters.flat().map(String), 'group'];
}

export function requireDomains(
  view: HouseView,
  call: Service,
  ids: readonly string[],
  domains: readonly string[],
): void {
  const stranger = domains.length > 0 && ids.find((id) => !domains.includes(domainOf(id)));
  if (!stranger) return;
  const its = domainOf(stranger);
  const services = Object.keys(view.services[its] ?? {});
  const fitting = services.includes(call.service) ? [call.service] : services.slice(0, MAX_SERVICES_NAMED);
  const candidates = fitting.map((service) => `${its}.${service}`);
  throw badRequest('invalid', `${call.domain}.${call.service} does not act on ${stranger}.`, candidates);
}

export function unknownService(view: HouseView, { domain, service }: Service) {
  const all = Object.entries(view.services).flatMap(([name, services]) =>
    Object.keys(services).map((one) => `${name}.${one}`),
  );
  const siblings = all.filter((name) => name.startsWith(`${domain}.`));
  const near = nearest(`${domain}.${service}`, siblings.length > 0 ? siblings : all);
  // The nearest spelling to "turn_off" on a lock is "unlock", and whoever wrote that may have meant to lock it.
  const securing = siblings.filter((name) =>
    onlySecures({ kind: 'call', domain, service: name.slice(domain.length + 1), data: {} }),
  );
  const candidates = [...new Set([...securing, ...(near.length > 0 ? near : siblings)])].slice(0, MAX_SERVICES_NAMED);
  return badRequest('not_found', `There is no service ${cleanName(`${domain}.${service}`)}.`, candidates);
}
