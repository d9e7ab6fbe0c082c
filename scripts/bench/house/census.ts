import type { TestHouse } from '@three-ws/home-test-instance';
import { AUTOMATIC_LAMP } from './extension';

export interface Thing {
  id: string;
  name: string;
  room: string | undefined;
}

/** What a house holds, by Home Assistant's own word. Jobs draw their arguments from it, and are checked against it. */
export interface Census {
  entities: number;
  rooms: string[];
  /** Every light that is in a room. */
  lights: Thing[];
  /** The lights that only jobs switch. */
  lamps: Thing[];
  /** The rooms that lamps are named after, which a search by name and a search by room both find. */
  searchable: string[];
  /** The sensors that keep changing. */
  readings: string[];
  scripts: Thing[];
  /** Scenes and scripts that finish at once, and open nothing. */
  harmlessMacros: Thing[];
}

interface Placed {
  id: string;
  entity_id: string;
  device_id: string | null;
  area_id: string | null;
  name: string;
}

export async function takeCensus(house: TestHouse): Promise<Census> {
  const registry = async (kind: string, key: keyof Placed) =>
    new Map((await house.send<Placed[]>({ type: `config/${kind}_registry/list` })).map((row) => [row[key], row]));
  const entities = await registry('entity', 'entity_id');
  const devices = await registry('device', 'id');
  const areas = await registry('area', 'area_id');
  const states = await house.states();

  const broken = [...states.values()].find(
    (each) => /^(?:automation|script)\./.test(each.entity_id) && each.state === 'unavailable',
  );
  if (broken) throw new Error(`Home Assistant could not load ${broken.entity_id}.`);

  const things = [...states.values()].map(({ entity_id: id, attributes }) => {
    const entry = entities.get(id);
    const room = areas.get(entry?.area_id ?? devices.get(entry?.device_id ?? '')?.area_id ?? '')?.name;
    return { id, name: String(attributes.friendly_name), room };
  });
  const inDomain = (domain: string) => things.filter(({ id }) => id.startsWith(`${domain}.`));
  const lights = inDomain('light').filter(({ room }) => room);
  const isReading = ({ id }: Thing) =>
    /^(?:temperature|humidity|motion|power|carbon_dioxide)$/.test(`${states.get(id)?.attributes.device_class}`);
  const rooms = [...areas.values()].map(({ name }) => name);
  const isMood = ({ id }: Thing) => states.has(`${id.replace('script.', 'automation.')}_cue`);
  return {
    entities: states.size,
    rooms,
    lights,
    lamps: lights.filter(({ name }) => !name.endsWith(AUTOMATIC_LAMP)),
    searchable: rooms.filter((room) => lights.some(({ name }) => name.startsWith(room))),
    readings: [...inDomain('sensor'), ...inDomain('binary_sensor')].filter(isReading).map(({ id }) => id),
    scripts: inDomain('script'),
    harmlessMacros: [...things.filter(({ id }) => id === 'scene.bedtime'), ...inDomain('script').filter(isMood)],
  };
}
