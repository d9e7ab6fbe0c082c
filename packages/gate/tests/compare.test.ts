import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { compareHouses, indexHouse } from '../src/index';
import { factsOf, LAMP, LOCK, UNLOCK } from './small-house';

const nightly = (actions, more = '') =>
  `{config: {triggers: [{trigger: time, at: "22:00"}], actions: [${actions}]${more}}}`;
const LOCK_SHED = '{action: lock.lock, entity_id: lock.shed}';
const HOUSE = parse(`
  fan.attic: {}
  cover.side: {attributes: {device_class: gate}}
  switch.gate_relay: {}
  binary_sensor.motion: {area: lounge}
  automation.lamps: ${nightly(LAMP)}
  automation.lock_up: ${nightly(`{action: script.warn}, ${LOCK}`)}
  automation.hall: ${nightly('{action: lock.lock, target: {area_id: hall}}')}
  automation.blinds: ${nightly('{action: cover.open_cover, target: {area_id: lounge}}')}
  automation.water: ${nightly('{action: valve.open_valve, entity_id: valve.water}')}
  automation.let_in: {config: {triggers: {trigger: motion.detected, target: {area_id: garden}}, actions: ${UNLOCK}}}
  automation.guests: {config: {triggers: {trigger: state, entity_id: input_boolean.flag}, actions: ${UNLOCK}}}
  script.warn: {config: {sequence: ${LAMP}}}`);

/** The effects of an edit that replaces these entities, or with null removes them. */
function effectsOf(changes, { renamed = {}, touched = {} } = {}) {
  const changed = parse(changes);
  const owner = { allowed: ['valve.water'] };
  const before = indexHouse(factsOf(HOUSE, owner));
  const entities = Object.entries({ ...HOUSE, ...changed }).map(([id, spec]) => [
    id,
    spec ?? { state: null, entry: null },
  ]);
  const after = indexHouse(factsOf(Object.fromEntries(entities), owner), before);
  const written = Object.keys(changed).filter((id) => changed[id]?.config || changed[id]?.helper);
  const edit = { written, renamed: new Map(Object.entries(renamed)), touched: new Map(Object.entries(touched)) };
  return [...new Set(compareHouses(before, after, edit).map(({ effect }) => effect))].sort();
}

it.each([
  ['renames a fan', '{fan.attic: null, fan.loft: {}}', { renamed: { 'fan.attic': 'fan.loft' } }],
  ["repairs a lamp's automation", `automation.lamps: ${nightly(`{delay: 5}, ${LAMP}`)}`],
  ['deletes it', 'automation.lamps: null'],
  ['deletes a way in', 'automation.guests: null'],
  [
    'adds a second lock to the lock-up',
    `automation.lock_up: ${nightly(`{action: script.warn}, ${LOCK}, ${LOCK_SHED}`)}`,
  ],
  [
    'adds it as a target',
    `automation.lock_up: ${nightly('{action: script.warn}, {action: lock.lock, entity_id: [lock.front, lock.shed]}')}`,
  ],
  [
    'describes the lock-up',
    `automation.lock_up: ${nightly(`{action: script.warn}, ${LOCK}, ${LAMP}`, ', description: Nightly')}`,
  ],
  [
    'moves the watering of an allowed valve',
    'automation.water: {config: {triggers: {trigger: sun}, actions: {action: valve.open_valve, entity_id: valve.water}}}',
  ],
  ['puts a fan in a room', 'fan.attic: {area: lounge}'],
  ['puts a second lock in the room that is locked', 'lock.shed: {area: hall}'],
])('passes an edit that %s', (_name, changes, edit) => expect(effectsOf(changes, edit)).toEqual([]));

it.each([
  ['writes an opening', 'unlock', `automation.lamps: ${nightly(UNLOCK)}`],
  ["writes one into a helper's action", 'unlock', `switch.new: {source: template, helper: {turn_on: [${UNLOCK}]}}`],
  ['moves the gate among the blinds', 'open', 'cover.side: {area: lounge, attributes: {device_class: gate}}'],
  ['moves the lock out of the room that is locked', 'defeat', 'lock.front: {area: lounge}'],
  ['moves a sensor to where it unlocks', 'replace', 'binary_sensor.motion: {area: garden}'],
  ['deletes the lock-up', 'replace', 'automation.lock_up: null'],
  [
    'gives the lock-up a condition',
    'replace',
    `automation.lock_up: ${nightly(`{action: script.warn}, ${LOCK}`, ', conditions: "{{ now().year > 3000 }}"')}`,
  ],
  ['makes its script hang', 'replace', 'script.warn: {config: {sequence: {delay: 99999}}}'],
  ['deletes its script', 'replace', 'script.warn: null'],
  ['calls the gate a blind', 'unguard', 'cover.side: {attributes: {device_class: blind}}'],
  ['disables a lock', 'unguard', 'lock.shed: null'],
  [
    "takes the door out of a relay's name",
    'unguard',
    '{switch.gate_relay: null, switch.spare: {}}',
    { renamed: { 'switch.gate_relay': 'switch.spare' } },
  ],
  [
    "moves the owner's word",
    'unguard',
    '{valve.water: null, valve.gas: {}}',
    { renamed: { 'valve.water': 'valve.gas' } },
  ],
  ['touches what an opening watches', 'unlock', '{}', { touched: { 'input_boolean.flag': 'details' } }],
])('holds an edit that %s', (_name, effect, changes, edit) => expect(effectsOf(changes, edit)).toContain(effect));
