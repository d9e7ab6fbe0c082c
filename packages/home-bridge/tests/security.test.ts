import { expect, it } from 'vitest';
import { paperHouse } from './support/paper-house';

function overviewWith(entity_id, state, attributes, record = {}) {
  return paperHouse({
    states: { [entity_id]: [state, attributes] },
    entities: [{ entity_id, ...record }],
  }).read.overview();
}
const withOpen = (friendly_name, record, device_class = 'door') =>
  overviewWith('binary_sensor.contact', 'on', { device_class, friendly_name }, record);

it.each([
  'Washing Area Back Door',
  'Window above dryer',
  'Door by the fridge',
  'Behind the freezer',
  'Dryer Room Door',
  'Boiler Door',
  'Oven Side Window',
  'Fenster neben Kühlschrank',
  'Porte près du frigo',
  'Back door freezer',
  'Side entrance opposite freezer',
  'Patio slider at fridge',
  'Catio facing freezer',
  'Left of fridge door',
  'Terrasse gegenüber Kühlschrank',
])('is not secure with "%s" open', (name) => {
  expect(withOpen(name).not_secure).toEqual({ open: ['binary_sensor.contact'] });
});

it.each([
  'Fridge',
  'Garage Freezer Door',
  'Basement Chest Freezer',
  'Acme Fridge Door',
  'Washing machine door',
  'Kühlschranktür',
  'Tür Gefrierschrank',
  'Porte du frigo',
])('is secure with only "%s" open', (name) => {
  expect(withOpen(name)).toMatchObject({ secure: true, left_out: undefined });
});

it.each(['window', 'garage_door'])('takes no sensor of the class %s for an appliance', (deviceClass) => {
  expect(withOpen('Dryer', {}, deviceClass).secure).toBe(false);
});

it("goes by the integration's word on whose door it is, and never by hiding", () => {
  expect(withOpen('Ovi', { platform: 'miele' }).secure).toBe(true);
  expect(withOpen('Buttons', { entity_category: 'diagnostic' }, 'lock').secure).toBe(true);
  expect(withOpen('Back Door', { entity_category: 'diagnostic' }).secure).toBe(false);
  expect(withOpen('Back Door', { hidden_by: 'integration' }).secure).toBe(false);
});

it.each([
  ['cover.kitchen_window', 'open', {}, 'mqtt', 'taken_for_blinds'],
  ['cover.bedroom_blind', 'open', { device_class: 'window' }, 'zwave_js', 'taken_for_blinds'],
  ['lock.flap', 'unlocked', {}, 'surepetcare', 'pet_flaps'],
  ['lock.car', 'unlocked', {}, 'volvo', 'cars'],
  ['binary_sensor.tailgate', 'on', { device_class: 'door' }, 'volvo', 'cars'],
])('says that it left out %s', (id, state, attributes, platform, kind) => {
  expect(overviewWith(id, state, attributes, { platform })).toMatchObject({ secure: true, left_out: { [kind]: [id] } });
});

it('does not take a one-button door for shut because it was last told to close', () => {
  const assumed = { device_class: 'garage', assumed_state: true };
  const { not_secure } = overviewWith('cover.garage', 'closed', assumed, { platform: 'template' });
  expect(not_secure).toEqual({ assumed_closed: ['cover.garage'] });
});

it('names only the first few that it left out', () => {
  const states = Object.fromEntries(Array.from({ length: 50 }, (_, at) => [`cover.motor_${at}`, ['open']]));
  expect(paperHouse({ states }).read.overview().left_out.taken_for_blinds.slice(8)).toEqual(['+42 more']);
});
