import { type Analysis, analysing, analysisIfDone, analysisOf, following } from './analysis';
import { hiddenDoors } from './guesses/yaml';
import { operationsOf } from './ha/domains';
import { isNamedCommand } from './ha/services';
import { withMembers } from './house/groups';
import type { House } from './house/house';
import { partly } from './jinja';
import { expandCall } from './lower/calls';
import { unfinished } from './lower/effects';
import { type Expansion, emitIfMarked, NO_DATA, plainData } from './lower/expansion';
import { DIRECTLY, type Effect } from './lower/model';
import { operate } from './lower/operations';
import { anyStartOf, definitionOf } from './lower/starts';
import { failure, ranked } from './policy/findings';
import { finished, type Task } from './task';
import { domainOf } from './values';
import type { Finding, WayIn } from './verdict';

const ANY_DATA = plainData(partly({}));

/** What operating an entity in any way, or calling a named command, does by itself. */
function effectsOfAny({ graph: { site, house } }: Analysis, id: string): readonly Effect[] {
  const expansion: Expansion = { site, effects: [], depth: 0, isCallers: false };
  const domain = domainOf(id);
  const script = domain === 'script' && definitionOf(house, id);
  try {
    if (script) {
      // A script is known by what running it does. Stopping one is judged when it is asked for.
      emitIfMarked(expansion, DIRECTLY, id, `turn_on on ${id}`);
      expansion.effects.push({ ...DIRECTLY, kind: 'runs', start: anyStartOf(id, script), isAwaited: false });
    } else if (!house.facts.states.has(id)) expandCall(expansion, plainData(id), ANY_DATA, {});
    else {
      const members =
        domain === 'group' ? [...withMembers(house, [id])].filter((member) => domainOf(member) !== 'group') : [id];
      for (const entityId of members) {
        const services = domainOf(entityId) === 'script' ? ['turn_on'] : operationsOf(domainOf(entityId));
        const data = /^(?:automation|script)\./.test(entityId) ? NO_DATA : ANY_DATA;
        for (const service of services) operate(expansion, { entityId, service, data, route: DIRECTLY });
      }
    }
  } catch (error) {
    expansion.effects.push(unfinished(error));
  }
  return expansion.effects;
}

const NONE: readonly Finding[] = [];

const canBeOperated = (entityId: string) => operationsOf(domainOf(entityId)).size > 0 || entityId.startsWith('group.');

/** Every row of every list asks, so an answer that is known costs no task. */
const knownWaysIn = (house: House, id: string) => analysisIfDone(house)?.waysIn.get(id);

function* findingWaysIn(house: House, id: string): Task<readonly Finding[]> {
  try {
    const analysis = yield* analysing(house);
    const known = analysis.waysIn.get(id);
    if (known) return known;
    const found = (yield* following(analysis, () => effectsOfAny(analysis, id), { isSurvey: true })).findings.ranked();
    analysis.waysIn.set(id, found.length > 0 ? found : NONE);
    return found;
  } catch (error) {
    return ranked([failure(id, error)]);
  }
}

/** Every way in which operating an entity, with any data and whatever state the house is in, could open it. */
export function waysIn(house: House, entityId: string): readonly Finding[] {
  if (!canBeOperated(entityId) || !house.facts.states.has(entityId)) return NONE;
  return knownWaysIn(house, entityId) ?? finished(findingWaysIn(house, entityId));
}

/** Does the work of `surveyHouse`, or of `waysIn` for these entities, in small steps. */
export function* surveying(house: House, entityIds?: readonly string[]): Task<WayIn[]> {
  const commands = Object.entries(entityIds ? {} : house.facts.services).flatMap(([domain, services]) =>
    Object.keys(services).flatMap((name) => (isNamedCommand(domain, name) ? [`${domain}.${name}`] : [])),
  );
  const ways: WayIn[] = [];
  for (const entityId of [...(entityIds ?? [...house.facts.states.keys()]).filter(canBeOperated), ...commands]) {
    const known = knownWaysIn(house, entityId);
    const findings = known ?? (yield* findingWaysIn(house, entityId));
    if (findings.length > 0) ways.push({ entityId, findings });
    if (!known) yield;
  }
  return ways;
}

/** Every entity and named command that can lead to an opening, or whose effect cannot be read. */
export const surveyHouse = (house: House): WayIn[] => finished(surveying(house));

/** Every sensor that can set off an opening, and whose own inputs cannot be read. */
export const blindSpots = (house: House): readonly WayIn[] => analysisOf(house).blindSpots;

/** Every lock and door that is worked by controls which cannot be read. */
export const hiddenDrives = (house: House): readonly string[] => hiddenDoors(house);
