import { ANY_TEXT, ANYTHING, parseTemplate, render, truthOf } from '../../src/jinja';

const FIXED = ['device_class', 'friendly_name', 'entity_id', 'options'];

export const ENTITIES = {
  'light.desk': { state: 'on', attributes: { friendly_name: 'Desk', brightness: 120 } },
  'light.hall': { state: 'off', attributes: { friendly_name: 'Hall' } },
  'cover.blind': { state: 'open', attributes: { device_class: 'blind', current_position: 40 } },
  'cover.gate': { state: 'closed', attributes: { device_class: 'gate' } },
  'lock.front': { state: 'locked', attributes: {} },
  'input_boolean.mute_ann': { state: 'off', attributes: {} },
  'input_text.which': { state: 'light.hall', attributes: {} },
  'input_select.mode': { state: 'Home', attributes: { options: ['Home', 'Away'] } },
  'sensor.warmth': { state: '21.5', attributes: { unit_of_measurement: '°C', readings: [1, 2.5] } },
  'sensor.list': { state: "['lock.front']", attributes: {} },
  'group.shades': { state: 'open', attributes: { entity_id: ['cover.blind'] } },
  'group.every': { state: 'open', attributes: { entity_id: ['group.shades', 'cover.gate'] } },
  'person.ann': { state: 'home', attributes: {} },
  'zone.home': { state: '1', attributes: { persons: ['person.ann'] } },
};

const LOOKUPS = {
  'area_entities lounge': ['cover.blind', 'light.desk'],
  'area_entities garden': ['cover.gate'],
  'area_entities attic': [],
  'area_id light.desk': 'lounge',
  'area_id lock.front': null,
  'areas undefined': ['lounge', 'garden'],
};

/** A house that knows what the gate would: which entities there are and what they are, but not how they are. */
export function worldOf(variables = {}, { entities = ENTITIES, lookups = LOOKUPS, knowsStates = false } = {}) {
  const ids = Object.keys(entities);
  const domains = new Map();
  const reads = [];
  const world = {
    reads,
    work: 0,
    variable: (name) => (Object.hasOwn(variables, name) ? variables[name] : undefined),
    read: (key, aspect, only) => reads.push([key, aspect, only].filter(Boolean).join(' ')),
    imported: (file) => reads.push(`${file} imported`),
    state: (id) => (knowsStates && entities[id]?.state !== undefined ? entities[id].state : ANY_TEXT),
    attribute: (id, name) => (FIXED.includes(name) && entities[id] ? entities[id].attributes[name] : ANYTHING),
    entities(domain) {
      if (!domains.has(domain)) domains.set(domain, domain ? ids.filter((id) => id.startsWith(`${domain}.`)) : ids);
      return domains.get(domain);
    },
    members: (id) =>
      id.startsWith('group.') || entities[id]?.isGroup ? entities[id]?.attributes.entity_id : undefined,
    lookup: (name, argument) => (`${name} ${argument}` in lookups ? lookups[`${name} ${argument}`] : ANYTHING),
    spend(work) {
      world.work += work;
    },
  };
  return world;
}

export function rendered(text, variables = {}, house = {}) {
  const world = worldOf(variables, house);
  return { ...render(parseTemplate(text), world), reads: world.reads.sort(), work: world.work };
}

export const holds = (text, use, variables = {}) => truthOf(parseTemplate(text), worldOf(variables), use).holds;
