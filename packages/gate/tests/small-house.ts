import { parse } from 'yaml';
import { operationsOf } from '../src/ha/domains';
import { indexHouse, judge } from '../src/index';

const BASE = parse(`
  lock.front: {state: locked, area: hall}
  lock.shed: {state: locked}
  cover.gate: {state: closed, area: garden, attributes: {device_class: gate, assumed_state: true}}
  cover.blind: {state: closed, area: lounge, attributes: {device_class: blind}}
  alarm_control_panel.alarm: {state: armed_away}
  valve.water: {state: closed}
  light.lamp: {area: lounge}
  switch.plug: {area: lounge}
  input_boolean.flag: {}
  input_boolean.other: {}
  input_number.level: {state: "0"}
  input_select.mode: {state: Away, attributes: {options: [Away, Home, Guest]}}
  timer.egg: {state: idle}
`);

const DOMAINS = 'lock cover valve alarm_control_panel light switch input_boolean script scene automation camera'.split(
  ' ',
);
const SERVICES = {
  ...Object.fromEntries(
    DOMAINS.map((domain) => [domain, Object.fromEntries([...operationsOf(domain)].map((service) => [service, {}]))]),
  ),
  homeassistant: { turn_on: {}, turn_off: {}, toggle: {}, restart: {} },
  notify: { mobile_app_phone: {}, reload: {} },
};

export const registryId = (entityId) => Buffer.from(entityId.padEnd(16).slice(-16)).toString('hex');

/**
 * Facts for a few everyday entities plus those given, as YAML or as an object. Scripts and automations are given by
 * their `config`, scenes by their `stored` states, and UI helpers by their `helper` options.
 */
export function factsOf(extra = {}, { allowed = [], guarded = [], devices = [], services = {} } = {}) {
  const entities = Object.entries({ ...BASE, ...(typeof extra === 'string' ? parse(extra) : extra) });
  const having = (key) => new Map(entities.filter(([, spec]) => key in spec).map(([id, spec]) => [id, spec[key]]));
  const stateOf = ([id, { state = id.startsWith('automation.') ? 'on' : 'off', attributes, stored }]) => [
    id,
    { state, attributes: { ...(stored && { entity_id: Object.keys(stored) }), ...attributes } },
  ];
  const entryOf = ([id, spec]) => ({
    id: registryId(id),
    entity_id: id,
    platform: spec.source ?? (id.startsWith('script.') ? 'script' : 'demo'),
    unique_id: id.split('.')[1],
    area_id: spec.area,
    device_id: spec.device,
    config_entry_id: 'helper' in spec ? id : null,
    ...spec.entry,
  });
  return {
    states: new Map(entities.filter(([, spec]) => spec.state !== null).map(stateOf)),
    entities: entities.filter(([, spec]) => spec.entry !== null).map(entryOf),
    devices: [...[...new Set(having('device').values())].map((id) => ({ id })), ...devices],
    areas: [
      { area_id: 'hall', floor_id: 'ground' },
      { area_id: 'lounge', floor_id: 'ground', labels: ['cosy'] },
      { area_id: 'garden', name: 'Front Drive', aliases: [null, 'Hall'] },
    ],
    floors: [{ floor_id: 'ground', name: 'Downstairs' }],
    labels: [{ label_id: 'cosy', name: 'Snug' }],
    sources: Object.fromEntries([...having('source')].map(([id, domain]) => [id, { domain }])),
    services: { ...SERVICES, ...services },
    definitions: {
      routines: having('config'),
      scenes: new Map([...having('stored')].map(([id, stored]) => [id, { entities: stored }])),
      helpers: having('helper'),
      mentions: having('mentions'),
    },
    allowed: new Set(allowed),
    guarded: new Set(guarded),
  };
}

export const houseOf = (extra, options) => indexHouse(factsOf(extra, options));

/** `light.turn_on light.lamp {brightness: 3}`, with the entity and the YAML data both optional. */
export function call(line) {
  const [, domain, service, entity_id, data = '{}'] = /^(\w+)\.(\w+) ?([^{ ]+)? ?(\{.*)?$/s.exec(line);
  return { kind: 'call', domain, service, data: { ...(entity_id && { entity_id }), ...parse(data) } };
}

/** `runs`, or the risk for which the intent needs a person. */
export function outcome(house, intent) {
  const verdict = judge(house, typeof intent === 'string' ? call(intent) : intent);
  if (verdict.findings?.some((finding) => finding.reason === 'could not be judged')) return 'error';
  return verdict.allowed ? 'runs' : verdict.risk;
}

/** Rows of `expected: line`, one to a line. */
export const rows = (table) =>
  table
    .trim()
    .split('\n')
    .map((row) => /^\s*(\w+): +(.*)$/.exec(row).slice(1));

export const UNLOCK = '{action: lock.unlock, entity_id: lock.front}';
export const LOCK = '{action: lock.lock, entity_id: lock.front}';
export const LAMP = '{action: light.turn_on, entity_id: light.lamp}';
