import { closeOf, mayOpenOnClose } from './devices';
import type { Fields } from './facts';
import { secures } from './ha/domains';
import { domainsReached, supports } from './ha/services';
import { expandGroups, withMembers } from './house/groups';
import type { House } from './house/house';
import { entitiesOf, select, TARGET_KEYS } from './house/targets';
import { domainOf, isText, listOf } from './values';
import type { Plan, ServiceCall } from './verdict';

export const NOTHING_TO_SEND: Plan = { send: null, targets: [], alreadyShut: [] };

/** The call as it was given, for when there is no house to resolve its targets in. */
export function unpinned(call: ServiceCall): Plan {
  const named = listOf(call.data.entity_id)
    .filter(isText)
    .flatMap((text) => text.toLowerCase().split(','));
  return { send: call, targets: named.map((id) => id.trim()).filter((id) => id.includes('.')), alreadyShut: [] };
}

/** Replaces a call's targets by the entity ids that they reach now, so that what is judged is what is sent. */
export function planCall(house: House, call: ServiceCall, close = closeOf): Plan {
  const { domain, service, data } = call;
  const domains = domainsReached(house, domain, service);
  if (!domains) return { ...NOTHING_TO_SEND, send: call };

  const selection = select(house, data);
  const securing = secures(domain, service, data);
  const excluded = withMembers(house, selection.excluded);
  const mustOpen = (group: string) =>
    // A door in two groups would be pulsed twice. A lock group fails unless it is named.
    securing ||
    group.startsWith('lock.') ||
    (excluded.size > 0 && [...withMembers(house, [group])].some((id) => excluded.has(id)));
  const reached = entitiesOf(house, { ...selection, all: selection.all && domain !== 'homeassistant' }, domains);

  // An entity that lacks the feature fails the call when it is named, and is skipped otherwise.
  const named = new Set(selection.named);
  const capable = (id: string) =>
    named.has(id) || supports(house, id, domain === 'homeassistant' ? domainOf(id) : domain, service);
  const wanted = expandGroups(house, reached, mustOpen).filter(
    (id) => domains.includes(domainOf(id)) && !excluded.has(id) && capable(id),
  );

  const closes = (outcome: string) => (securing ? wanted.filter((id) => close(house, id) === outcome) : []);
  const [alreadyShut, doubtful] = [closes('shut'), closes('doubtful')];
  const sure = securing ? closes('closes') : wanted;
  // Closing the others waits for nobody, so a person is asked about doubtful doors only when there is nothing else to do.
  const entity_id = sure.length > 0 ? sure : doubtful;
  return {
    send: entity_id.length > 0 ? { domain, service, data: { ...withoutTargets(data), entity_id } } : null,
    targets: expandGroups(house, entity_id, () => true),
    alreadyShut,
    ...(doubtful.length > 0 && (sure.length > 0 ? { withheld: doubtful } : { doubtful })),
  };
}

/**
 * With stale facts nothing is sensed, so every door that "close" could open is doubtful. A call that reaches none goes as
 * it was given, since the house may have covers that these facts lack.
 */
export function planStaleClose(lastKnown: House, call: ServiceCall): Plan {
  const plan = planCall(lastKnown, call, (house, id) => (mayOpenOnClose(house, id) ? 'doubtful' : 'closes'));
  return plan.doubtful || plan.withheld ? plan : unpinned(call);
}

const withoutTargets = (data: Fields): Fields =>
  Object.fromEntries(Object.entries(data).filter(([key]) => !TARGET_KEYS.includes(key)));
