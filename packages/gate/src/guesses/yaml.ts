import { guardOf, namesARelayOf, namesOf, wordsIn } from '../devices';
import { newEntryId } from '../facts';
import { HELPERS } from '../ha/domains';
import { areaOf, type House } from '../house/house';
import { unread } from '../lower/expansion';
import { link, onChangeOf } from '../lower/links';
import type { Listener } from '../lower/model';
import { detailsKey, entityOf } from '../lower/reads';
import type { Graph } from '../solve/graph';
import { domainOf, words } from '../values';
import type { WayIn } from '../verdict';

/* Home Assistant does not show what an entity written in YAML follows or works. These add listeners for the likely suspects. */

/** Integrations whose sensors follow other entities, and only say which when they were made in the UI. */
const DERIVING = words('template bayesian history_stats statistics trend filter derivative integration utility_meter');
/** Modes and limits exist to be read. Texts, dates and counts are often only shown. */
const SETTINGS = words('input_boolean input_select input_number');

function isWrittenInYaml({ registry }: House, entityId: string): boolean {
  return DERIVING.has(registry.source(entityId)) && !registry.hasReadOptions(entityId);
}

const inDomains = ({ registry }: House, domains: Iterable<string>) =>
  [...domains].flatMap((domain) => registry.inDomain(domain));

/** Every sensor, and every switch or other control that shows a state, whose inputs cannot be read, unless the owner vouches for it. */
export function hiddenSensors(house: House): string[] {
  return inDomains(house, ['binary_sensor', 'sensor', 'switch', 'select', 'number']).filter((entityId) => {
    const { entity_id, source } = house.attributes(entityId);
    return isWrittenInYaml(house, entityId) && !entity_id && !source && !house.facts.allowed.has(entityId);
  });
}

/** Every lock, door and alarm whose actions cannot be read, unless the owner has allowed it. */
export function hiddenDoors(house: House): string[] {
  return inDomains(house, ['lock', 'cover', 'alarm_control_panel']).filter(
    (id) => isWrittenInYaml(house, id) && guardOf(house, id) && !house.facts.allowed.has(id),
  );
}

function suspicion(suspect: string, hidden: string, reason: string): Listener {
  return link(hidden, onChangeOf([detailsKey(suspect)]), [unread('entity', hidden, hidden, reason, suspect)]);
}

/** For each relay that may work a hidden door. */
export function suspectedRelays(house: House): Listener[] {
  const doors = hiddenDoors(house);
  return (doors.length > 0 ? inDomains(house, ['switch', 'button']) : []).flatMap((control) => {
    const door = doors.find((id) => mayWork(house, control, id));
    return door ? [suspicion(control, door, `operates ${control}, which may be the relay behind ${door}`)] : [];
  });
}

function mayWork(house: House, control: string, door: string): boolean {
  // Its owner has said what it works.
  if (house.wrappings.has(control)) return false;
  const [here, there] = [areaOf(house, control), areaOf(house, door)];
  const name = String(house.attributes(control).friendly_name ?? control.slice(control.indexOf('.')));
  return namesARelayOf(name, namesOf(house, door), here && there ? here === there : undefined);
}

/** For each helper that may feed one of these sensors, which can set off an opening. */
export function suspectedInputs(graph: Graph, sensors: readonly WayIn[]): Listener[] {
  const { house } = graph;
  if (sensors.length === 0) return [];
  const rooms = new Set(house.facts.areas.flatMap(({ name = '' }) => wordsIn(name)));
  const telling = (entityId: string) =>
    namesOf(house, entityId)
      .flatMap(wordsIn)
      .filter((word) => word.length > 3 && !COMMON.has(word) && !rooms.has(word));
  const named = sensors.map((sensor) => ({ ...sensor, words: new Set(telling(sensor.entityId)) }));
  return inDomains(house, HELPERS).flatMap((helper) => {
    // A setting that nothing can be seen to read is there for something that cannot be seen, unless it is only being made.
    const isNew = house.registry.entry(helper)?.id === newEntryId(helper);
    const isUnexplained = SETTINGS.has(domainOf(helper)) && !isNew && !isReadByName(graph, helper);
    const own = telling(helper);
    return named
      .filter((sensor) => isUnexplained || own.some((word) => sensor.words.has(word)))
      .map(({ entityId, findings }) => {
        const opened = [...new Set(findings.flatMap(({ targets }) => targets))].join(', ');
        return suspicion(
          helper,
          entityId,
          `changes ${helper}, which may feed ${entityId}, which is written in YAML and can open ${opened}`,
        );
      });
  });
}

const COMMON = words('mode modus modo state status sensor helper time home house');

/** `input_boolean.vacuum_*` counts, and `input_boolean.*` does not. */
const isReadByName = (graph: Graph, helper: string) =>
  graph.keysOf(helper).some((key) => !/(?:^|\.)\*$/.test(entityOf(key) ?? ''));
