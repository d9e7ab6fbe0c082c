import { areaOf, asideOf, closeOf, domainOf, guardOf, membersOf } from '@three-ws/gate';
import { badRequest, HomeBridgeError } from '../errors';
import type { HouseView } from '../house/view';
import { DOOR_TRAVEL_MS, NEEDS_CHECKING } from './closings';
import type { Assessment } from './outcomes';
import { outcomeFor, summarise } from './report';
import type { SecureOptions, SecureResult, TargetOutcome } from './results';
import type { Writing } from './writer';

const MODES: readonly unknown[] = ['home', 'night', 'away', 'vacation'];
const STRICTNESS = ['disarmed', 'armed_home', 'armed_night', 'armed_custom_bypass', 'armed_away', 'armed_vacation'];

/** Locks and closes, then arms. Valves, cars and pet flaps are left alone: none is a way into the house. */
export async function secureHome(
  writing: Writing,
  { area, arm, wait = DOOR_TRAVEL_MS }: SecureOptions,
): Promise<SecureResult> {
  const { house, reader, writer } = writing;
  if (arm && arm !== true && !MODES.includes(arm)) throw badRequest('invalid', `arm is one of ${MODES.join(', ')}.`);
  await house.contact();
  // "Already locked" must rest on the state as it is now.
  await house.session?.catchUp();
  if (house.stale) {
    if (!house.session || area !== undefined) throw house.offline();
    const locked = await writer.send(
      { domain: 'lock', service: 'lock', data: { entity_id: everyLock(house) } },
      { wait },
    );
    const note = 'Home Assistant is still starting. Every lock that it knows was told to lock. Ask again in a minute.';
    return { ...locked, secure: false, note };
  }

  const place = area === undefined ? undefined : await house.lookUp(() => reader.resolvePlace(area));
  const inReach = (id: string) => {
    const room = house.areas.get(areaOf(house.house, id) ?? '');
    return !place || ('area_id' in place ? room?.area_id === place.area_id : room?.floor_id === place.floor_id);
  };
  const barriers = barriersAmong(house, [...house.states.keys()].filter(inReach));
  const alarms = barriers.filter((id) => domainOf(id) === 'alarm_control_panel');
  const doors = barriers.filter((id) => !alarms.includes(id));
  if (barriers.length === 0 && place) throw badRequest('not_found', 'There is no lock, door or alarm there.');

  // Each gets a call of its own, since Home Assistant fails a whole call over one entity.
  const operate = async (id: string, service: string): Promise<readonly TargetOutcome[]> => {
    try {
      return (await writer.send({ domain: domainOf(id), service, data: { entity_id: [id] } }, { wait })).targets;
    } catch (error) {
      if (!(error instanceof HomeBridgeError)) throw error;
      const outcome = error.code === 'outcome_unknown' ? 'unknown' : 'failed';
      return [outcomeFor(house, id, { outcome, reason: error.message })];
    }
  };
  const each = async (ids: readonly string[], step: (id: string) => string | Assessment) => {
    const outcomes = ids.map((id) => {
      const next = step(id);
      return typeof next === 'string' ? operate(id, next) : [outcomeFor(house, id, next)];
    });
    return (await Promise.all(outcomes)).flat();
  };
  const shut = await each(doors, (id) => doorStep(house, id));
  // Many alarms refuse to arm while a door is open, so they go last.
  const armed = arm ? await each(alarms, (id) => alarmStep(house, id, arm === true ? 'away' : arm)) : [];

  const result = summarise([...shut, ...armed]);
  // What was secure a moment ago may have been opened again since, even by the arming.
  await house.session?.catchUp();
  const failing = result.targets.filter(({ outcome }) => outcome !== 'done' && outcome !== 'already');
  const told = new Set(failing.map((target) => target.entity_id));
  const stillOpen = reader.notSecure().filter((id) => inReach(id) && !told.has(id));
  const note = arm && alarms.length === 0 ? 'There is no alarm to arm.' : undefined;
  const leftOut = reader.leftOut(inReach);
  return {
    ...result,
    secure: !house.stale && stillOpen.length === 0 && failing.length === 0,
    ...(stillOpen.length > 0 && { not_secure: stillOpen }),
    ...(leftOut && { left_out: leftOut }),
    ...(note && { note }),
  };
}

/** For a house that is starting. It may have locks that are not known yet, but "all" would shut the cat out. */
function everyLock({ house, entities, states }: HouseView): string | string[] {
  const locks = [...new Set([...entities.keys(), ...states.keys()])].filter((id) => domainOf(id) === 'lock');
  const own = locks.filter((id) => !asideOf(house, id) && membersOf(house, id).length === 0);
  return locks.some((id) => asideOf(house, id)) ? own : 'all';
}

/** The locks, doors and alarms among these entities. A group gives way to its members, unless it alone is a door. */
function barriersAmong({ house }: HouseView, ids: readonly string[]): string[] {
  const isBarrier = (id: string) =>
    /^(?:lock|alarm_control_panel)\./.test(id) || (id.startsWith('cover.') && guardOf(house, id) === 'door');
  const found = new Set(ids.filter(isBarrier));
  for (const id of found) for (const member of membersOf(house, id).filter(isBarrier)) found.add(member);
  return [...found].filter((id) => !membersOf(house, id).some(isBarrier) && !asideOf(house, id)).sort();
}

/** The service to call, or the outcome if there is nothing to call. */
function doorStep(view: HouseView, id: string): string | Assessment {
  const live = view.states.get(id);
  if (live?.state === 'unavailable') return { outcome: 'failed', reason: 'unavailable' };
  if (id.startsWith('cover.')) return closeOf(view.house, id) === 'doubtful' ? NEEDS_CHECKING : 'close_cover';
  return live?.state === 'locked' && live.attributes.assumed_state !== true ? { outcome: 'already' } : 'lock';
}

function alarmStep(view: HouseView, id: string, mode: string): string | Assessment {
  const state = view.states.get(id)?.state ?? 'unknown';
  if (state === 'arming') return { outcome: 'moving', reason: 'it was arming already, and its mode was left alone' };
  // Arming an alarm that is sounding would silence it, and one whose mode cannot be seen might be lowered.
  if (!STRICTNESS.includes(state)) return { outcome: 'failed', reason: `left alone while it is ${state}` };
  return STRICTNESS.indexOf(state) >= STRICTNESS.indexOf(`armed_${mode}`)
    ? { outcome: 'already' }
    : `alarm_arm_${mode}`;
}
