import { namesARelayOf, wordsIn } from '../devices/door-names';
import { guardOf, namesOf } from '../devices/guards';
import { areaOf, type House } from '../house/house';
import { isWide } from '../templates/reads';
import { domainOf, words } from '../values';
import type { WayIn } from '../verdict';
import { HELPERS } from './openings';
import { surveyChange } from './reactions';
import type { Trail } from './trail';
import type { Walk } from './walk';

/* Home Assistant does not show what an entity written in YAML follows or works. These find the likely suspects. */

/** Integrations whose sensors follow other entities, and only say which when they were made in the UI. */
const DERIVING = words('template bayesian history_stats statistics trend filter derivative integration utility_meter');
/** Modes and limits exist to be read. Texts, dates and counts are often only shown. */
const SETTINGS = words('input_boolean input_select input_number');

function isWrittenInYaml({ registry }: House, entityId: string): boolean {
  return DERIVING.has(registry.source(entityId)) && !registry.hasReadOptions(entityId);
}

/** Every sensor that can set off an opening and whose own inputs cannot be read, unless the owner vouches for it. */
export function hiddenSensors(house: House): readonly WayIn[] {
  const isHidden = (entityId: string) => {
    const { entity_id, source } = house.attributes(entityId);
    return isWrittenInYaml(house, entityId) && !entity_id && !source && !house.facts.allowed.has(entityId);
  };
  house.memo.hiddenSensors ??= [...house.registry.inDomain('binary_sensor'), ...house.registry.inDomain('sensor')]
    .filter((entityId) => isHidden(entityId) && house.readKeysOf(entityId).length > 0)
    .map((entityId) => ({ entityId, findings: surveyChange(house, entityId).filter(({ risk }) => risk !== 'unknown') }))
    .filter(({ findings }) => findings.length > 0);
  return house.memo.hiddenSensors;
}

/** Every lock and door whose actions cannot be read, unless the owner has allowed it. */
export function hiddenDoors(house: House): readonly string[] {
  house.memo.hiddenDoors ??= [...house.registry.inDomain('lock'), ...house.registry.inDomain('cover')].filter(
    (id) => isWrittenInYaml(house, id) && guardOf(house, id) && !house.facts.allowed.has(id),
  );
  return house.memo.hiddenDoors;
}

/** Reports a helper that a hidden sensor may follow, and a relay that may work a hidden door. */
export function findHiddenUse(walk: Walk, trail: Trail, entityId: string): void {
  // The survey of hidden sensors is lenient, so it never comes back here.
  if (trail.lenient || walk.purpose.probing) return;
  const { house } = walk;
  const domain = domainOf(entityId);
  const door = /^(?:switch|button)$/.test(domain) && hiddenDoors(house).find((id) => mayWork(house, entityId, id));
  if (door) walk.cannotRead(trail, door, `operates ${entityId}, which may be the relay behind ${door}`, entityId);

  const sensor = HELPERS.has(domain) && hiddenSensors(house).find((way) => mayFeed(house, entityId, way.entityId));
  if (!sensor) return;
  const opened = sensor.findings.flatMap(({ targets }) => targets).join(', ');
  const reason = `changes ${entityId}, which may feed ${sensor.entityId}, a sensor written in YAML that can open ${opened}`;
  walk.cannotRead(trail, sensor.entityId, reason, entityId);
}

function mayWork(house: House, control: string, door: string): boolean {
  // Its owner has said what it works.
  if (house.links.wrappings.has(control)) return false;
  const [here, there] = [areaOf(house, control), areaOf(house, door)];
  const name = String(house.attributes(control).friendly_name ?? control.slice(control.indexOf('.')));
  return namesARelayOf(name, namesOf(house, door), here && there ? here === there : undefined);
}

/** A setting that nothing can be seen to read is there for something that cannot be seen. */
function mayFeed(house: House, helper: string, sensor: string): boolean {
  const isUnexplained = SETTINGS.has(domainOf(helper)) && house.readKeysOf(helper).every(isWide);
  return isUnexplained || areNamedAlike(house, helper, sensor);
}

const COMMON = words('mode modus modo state status sensor helper time home house');

/** Whether two names share a word that is not just a room's. */
function areNamedAlike(house: House, one: string, other: string): boolean {
  const telling = (entityId: string) => namesOf(house, entityId).flatMap(wordsIn);
  const own = new Set(telling(one).filter((word) => word.length > 3 && !COMMON.has(word)));
  const isRoom = (word: string) => house.facts.areas.some(({ name = '' }) => wordsIn(name).includes(word));
  return telling(other).some((word) => own.has(word) && !isRoom(word));
}
