import type { HouseView, LiveState } from '../../house/view';
import { DAY } from '../../reads/house-clock';
import { grouped } from '../grouped';
import { age, type Check } from './check';

const LOW_BATTERY = 15;
const QUIET_DAYS = 3;
/** Integrations whose entities are worked out from others, and have no hardware to go quiet. */
const DERIVED =
  /^(?:template|group|threshold|utility_meter|min_max|statistics|derivative|integration|history_stats|trend|filter)$/;

function deviceOf({ entities, devices }: HouseView, entityId: string) {
  return devices.get(entities.get(entityId)?.device_id ?? '');
}

const idsOf = (states: readonly LiveState[]) => states.map(({ entity_id }) => entity_id);

/** A room's temperature never holds still for days, so one that does has stopped reporting. */
const isStuck = ({ entity_id, state, attributes, changedAt }: LiveState) =>
  entity_id.startsWith('sensor.') &&
  attributes.state_class === 'measurement' &&
  /^(?:temperature|humidity)$/.test(String(attributes.device_class)) &&
  !Number.isNaN(Number(state)) &&
  changedAt < Date.now() - QUIET_DAYS * DAY;

const isLow = ({ entity_id, state, attributes }: LiveState) =>
  attributes.device_class === 'battery' &&
  (entity_id.startsWith('binary_sensor.') ? state === 'on' : state !== '' && Number(state) <= LOW_BATTERY);

export const quietDevices: Check = ({ house }) => {
  const live = [...house.states.values()].filter(
    ({ entity_id, attributes }) => !attributes.restored && !/^(?:automation|script)\./.test(entity_id),
  );
  const isHelper = ({ entity_id }: LiveState) => DERIVED.test(house.sources[entity_id]?.domain ?? '');
  const helpers = live
    .filter((one) => isHelper(one) && one.state === 'unavailable')
    .map(({ entity_id }) => ({ text: entity_id, about: [entity_id] }));
  const silent = [
    ...grouped(
      live.filter((one) => !isHelper(one)),
      ({ entity_id }) => deviceOf(house, entity_id)?.id ?? entity_id,
    ).values(),
  ].flatMap((states) => {
    const [first] = states;
    const isDown = states.every(({ state }) => state === 'unavailable');
    const quiet = isDown ? states : states.filter(isStuck);
    if (!first || quiet.length === 0) return [];
    const device = deviceOf(house, first.entity_id);
    const since = Math.max(...quiet.map(({ changedAt }) => changedAt));
    const name = device && isDown ? `"${device.name_by_user ?? device.name}" (${first.entity_id})` : idsOf(quiet)[0];
    return [
      { text: `${name}: ${isDown ? 'unavailable' : 'unchanged'} for ${age(since)}`, about: idsOf(states), since },
    ];
  });
  const batteries = live.filter(isLow).map(({ entity_id, state }) => ({
    text: `${entity_id}: ${state === 'on' ? 'low' : `${state}%`}`,
    about: [entity_id],
  }));
  return [
    {
      rank: 1,
      problem: 'Devices have gone quiet',
      items: silent.sort((a, b) => b.since - a.since),
      remedy: 'Check the power, the battery and the range of each.',
    },
    {
      rank: 2,
      problem: 'Helpers are unavailable',
      items: helpers,
      remedy: 'What each is worked out from is unavailable, or its template fails.',
    },
    { rank: 1, problem: 'Batteries are low', items: batteries, remedy: 'Charge or replace them.' },
  ];
};

export const orphans: Check = ({ house }) => {
  const items = [...house.states.values()]
    .filter(({ attributes }) => attributes.restored)
    .map(({ entity_id }) => ({
      text: `${entity_id} (${house.entities.get(entity_id)?.platform})`,
      about: [entity_id],
    }));
  const remedy =
    'If the integration is gone for good, set disabled_by to "user" on each, or a person deletes them under Settings > Entities.';
  return [{ rank: 2, problem: 'Nothing provides these entities any more', items, remedy }];
};

export const updates: Check = ({ house }) => {
  const items = [...house.states.values()]
    .filter(({ entity_id, state }) => entity_id.startsWith('update.') && state === 'on')
    .map(({ entity_id, attributes }) => ({
      text: `${entity_id}: ${attributes.installed_version} to ${attributes.latest_version}`,
      about: [entity_id],
    }));
  return [
    {
      rank: 2,
      problem: 'Updates are waiting',
      items,
      remedy: 'A person installs them under Settings > System > Updates.',
    },
  ];
};
