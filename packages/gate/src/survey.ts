import { isNamedCommand, perform } from './effects/call';
import { operate } from './effects/entity';
import { hiddenDoors, hiddenSensors } from './effects/hidden-inputs';
import { operationsOf } from './effects/services';
import { SURVEYING, surveyed } from './effects/surveyed';
import { ranked } from './findings';
import { withMembers } from './house/groups';
import { type House, ownIndex } from './house/house';
import { ANYTHING, domainOf, partly } from './values';
import type { Finding, WayIn } from './verdict';

/** A variable that hides `states` is judged if it is ever given. Here it would flag every script that lists entities. */
const ANY_DATA = partly({ variables: partly({ states: undefined }) });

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

/** Every sensor that can set off an opening, and whose own inputs cannot be read. */
export const blindSpots = (house: House): readonly WayIn[] => hiddenSensors(ownIndex(house));

/** Every lock and door that is worked by controls which cannot be read. */
export const hiddenDrives = (house: House): readonly string[] => hiddenDoors(ownIndex(house));
