const words = (text: string) => text.split(' ');

const WINGS = words('North South East West Old New Upper Lower Front Rear Inner Outer Guest Staff Summer Winter');
const ROOMS = words('Study Library Pantry Workshop Nursery Gallery Studio Laundry Cellar Attic');
const SPOTS = words('Desk Shelf Corner Ceiling Floor Alcove Mirror Bench Cabinet Beam');
const SENSED = [...SPOTS, ...words('Radiator Vent Pipe Wall Sill')];
const HEIGHTS = words('Low Middle High Left Right');
const MOODS = words('Focus Cosy Tidy Bright Dusk Party Chores Quiet');
const ROOMS_ON_A_FLOOR = 10;

/** The one lamp of each room that automations switch, so that no job has to share its lamp with them. */
export const AUTOMATIC_LAMP = 'Beam Spot';

/** What turns the reference house into a large one. */
export interface Extension {
  templates: object[];
  scripts: Record<string, object>;
  automations: object[];
  areas: Record<string, string[]>;
  floors: Record<string, string[]>;
}

const slug = (name: string) => name.toLowerCase().replaceAll(' ', '_');
const pairs = (firsts: string[], seconds: string[]) => firsts.flatMap((a) => seconds.map((b) => `${a} ${b}`));

export function extension(rooms: number): Extension {
  const house: Extension = { templates: [], scripts: {}, automations: [], areas: {}, floors: {} };
  for (const [at, room] of pairs(WINGS, ROOMS).slice(0, rooms).entries()) {
    const floor = `${WINGS[Math.floor(at / ROOMS_ON_A_FLOOR)]} Wing`;
    house.floors[floor] = [...(house.floors[floor] ?? []), room];
    furnish(house, room, at % 2 === 0 ? MOODS : MOODS.slice(1));
  }
  return house;
}

/** 20 lamps, 75 thermometers and 15 motion sensors, and for each mood a script and an automation that calls it. */
function furnish(house: Extension, room: string, moods: string[]): void {
  const add = (domain: string, names: string[], config: object) => {
    const entities = names.map((name) => ({ name: `${room} ${name}`, unique_id: slug(`${room} ${name}`), ...config }));
    house.templates.push({ [domain]: entities });
    return entities.map(({ unique_id }) => `${domain}.${unique_id}`);
  };
  const lamps = add('light', pairs(SPOTS, ['Lamp', 'Spot']), { optimistic: true, turn_on: [], turn_off: [] });
  const thermometers = add('sensor', pairs(pairs(HEIGHTS, SENSED), ['Temperature']), {
    state: '20',
    device_class: 'temperature',
    unit_of_measurement: '°C',
  });
  const motion = add('binary_sensor', pairs(SENSED, ['Motion']), { state: 'off', device_class: 'motion' });
  house.areas[room] = [...lamps, ...thermometers, ...motion];

  for (const [at, mood] of moods.entries()) {
    const id = slug(`${room} ${mood}`);
    const target = { entity_id: `light.${slug(`${room} ${AUTOMATIC_LAMP}`)}` };
    house.scripts[id] = { alias: `${room} ${mood}`, sequence: [{ action: 'light.toggle', target }] };
    house.automations.push({
      id,
      alias: `${room} ${mood} Cue`,
      triggers: [{ trigger: 'state', entity_id: at % 3 === 0 ? lamps[at] : motion[at], to: 'on' }],
      actions: [{ action: `script.${id}` }],
    });
  }
}
