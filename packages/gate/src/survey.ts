import { isNamedCommand, perform } from './effects/call';
import { operate } from './effects/entity';
import { change } from './effects/reactions';
import { operationsOf } from './effects/services';
import { START } from './effects/trail';
import { Walk } from './effects/walk';
import { failure, ranked } from './findings';
import { withMembers } from './house/groups';
import { type House, ownIndex } from './house/house';
import { ANYTHING, domainOf, partly, words } from './values';
import type { Finding, WayIn } from './verdict';

const SURVEYING = { ...START, steered: false };

/** A variable that hides `states` is judged if it is ever given. Here it would flag every script that lists entities. */
const ANY_DATA = partly({ variables: partly({ states: undefined }) });

function surveyed(house: House, subject: string, visit: (walk: Walk) => void): Finding[] {
  const walk = new Walk(house, { surveying: true, skipping: house.memo.harmless });
  try {
    visit(walk);
    if (walk.findings.size === 0) for (const key of walk.visited) house.memo.harmless.add(key);
    return ranked(walk.findings.values());
  } catch (error) {
    return [failure(subject, error)];
  }
}

/** Every way in which operating an entity, with any data, could open the house. */
export function waysIn(indexed: House, entityId: string): readonly Finding[] {
  const house = ownIndex(indexed);
  const domain = domainOf(entityId);
  // A script is known by what running it does. Stopping one is judged when it is asked for.
  const services = domain === 'script' ? ['turn_on'] : [...operationsOf(domain)];
  if (services.length === 0 && domain !== 'group') return [];
  const known = house.memo.waysIn.get(entityId);
  if (known) return known;
  const findings =
    domain === 'group'
      ? ranked(
          [...withMembers(house, [entityId])]
            .filter((id) => domainOf(id) !== 'group')
            .flatMap((id) => waysIn(house, id)),
        )
      : surveyed(house, entityId, (walk) => {
          for (const service of services) operate(walk, SURVEYING, entityId, service, ANY_DATA);
        });
  house.memo.waysIn.set(entityId, findings);
  return findings;
}

/** Every entity and named command that can lead to an opening, or whose effect cannot be read. */
export function surveyHouse(indexed: House): WayIn[] {
  const house = ownIndex(indexed);
  const entities = [...house.facts.states.keys()].map((entityId) => ({ entityId, findings: waysIn(house, entityId) }));
  const commands = Object.entries(house.facts.services)
    .flatMap(([domain, services]) =>
      Object.keys(services)
        .filter((name) => isNamedCommand(domain, name))
        .map((name) => `${domain}.${name}`),
    )
    .map((entityId) => ({
      entityId,
      findings: surveyed(house, entityId, (walk) => perform(walk, SURVEYING, entityId, ANYTHING)),
    }));
  return [...entities, ...commands].filter(({ findings }) => findings.length > 0);
}

/** Integrations whose sensors follow other entities, and only say which when they were made in the UI. */
const DERIVING = words('template bayesian history_stats statistics trend filter derivative integration utility_meter');

/** Every sensor that can set off an opening, and whose own inputs cannot be read. */
export function blindSpots(indexed: House): WayIn[] {
  const house = ownIndex(indexed);
  const { registry, facts } = house;
  const isUnread = (entityId: string) => {
    const attributes = house.attributes(entityId);
    const isRead = facts.definitions.helpers.has(String(registry.entry(entityId)?.config_entry_id));
    return DERIVING.has(registry.source(entityId)) && !isRead && !attributes.entity_id && !attributes.source;
  };
  return [...registry.inDomain('binary_sensor'), ...registry.inDomain('sensor')]
    .filter((entityId) => isUnread(entityId) && house.readKeysOf(entityId).length > 0)
    .map((entityId) => {
      const trail = { ...SURVEYING, path: [entityId], lenient: true };
      const findings = surveyed(house, entityId, (walk) => change(walk, trail, entityId, undefined));
      return { entityId, findings: findings.filter(({ risk }) => risk !== 'unknown') };
    })
    .filter(({ findings }) => findings.length > 0);
}
