import { HouseCopy } from '../../src/house/house-copy';
import { HouseReader } from '../../src/reads';

const byKey = (rows, key) => new Map(rows.map((row) => [row[key], row]));

/** A house that exists only as facts, for reads that need no connection. `states` maps an id to [state, attributes]. */
export function paperHouse({ states, entities = [], devices = [], areas = [], floors = [], config = {} }) {
  const copy = Object.assign(new HouseCopy(() => {}), {
    stale: false,
    settled: async () => {},
  });
  const compress = ([s, a = {}]) => ({ s, a, c: 'context', lc: 1 });
  copy.loadStates({ a: Object.fromEntries(Object.entries(states).map(([id, state]) => [id, compress(state)])) });
  copy.update({
    entities: byKey(
      entities.map((entity) => ({ id: `id-${entity.entity_id}`, platform: 'demo', ...entity })),
      'entity_id',
    ),
    devices: byKey(devices, 'id'),
    areas: byKey(areas, 'area_id'),
    floors: byKey(floors, 'floor_id'),
    config: { location_name: 'Paper', time_zone: 'Europe/Paris', unit_system: { temperature: '°C' }, ...config },
    isAdmin: true,
  });
  return {
    copy,
    read: new HouseReader(copy),
    set: (id, state, attributes) => copy.changeStates({ a: { [id]: compress([state, attributes]) } }),
    remove: (id) => copy.changeStates({ r: [id] }),
  };
}

/** Lights, thermometers and motion sensors spread evenly over rooms, with a lock in every fifth room. */
export function largePaperHouse(size, rooms) {
  const states = {};
  const entities = [];
  for (let n = 0; n < size; n++) {
    const [id, state, attributes] = [
      [`light.lamp_${n}`, 'on', { friendly_name: `Lamp ${n}` }],
      [`binary_sensor.motion_${n}`, 'off', { friendly_name: `Motion ${n}`, device_class: 'motion' }],
    ][n % 5] ?? [
      `sensor.temperature_${n}`,
      `${18 + (n % 70) / 10}`,
      { friendly_name: `Temperature ${n}`, device_class: 'temperature', unit_of_measurement: '°C' },
    ];
    states[id] = [state, attributes];
    entities.push({ entity_id: id, area_id: `room_${n % rooms}` });
  }
  for (let n = 0; n < rooms; n += 5) {
    states[`lock.door_${n}`] = ['unlocked'];
    entities.push({ entity_id: `lock.door_${n}`, area_id: `room_${n}` });
  }
  return paperHouse({
    states,
    entities,
    areas: Array.from({ length: rooms }, (_, n) => ({
      area_id: `room_${n}`,
      name: `Room ${n}`,
      floor_id: `f${n % 3}`,
    })),
    floors: [0, 1, 2].map((level) => ({ floor_id: `f${level}`, name: `Floor ${level}`, level })),
  });
}
