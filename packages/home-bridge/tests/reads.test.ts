import fc from 'fast-check';
import { countTokens } from 'gpt-tokenizer';
import { describe, expect, it } from 'vitest';
import { HouseReader } from '../src/reads';
import { largePaperHouse, paperHouse } from './support/paper-house';

const ids = ({ entities }) => entities.map(({ entity_id }) => entity_id);
const unexposed = { conversation: { should_expose: false } };
const thermometer = (state, unit = '°C') => [state, { device_class: 'temperature', unit_of_measurement: unit }];

const smallHouse = () =>
  paperHouse({
    states: {
      'light.bench': ['on', { friendly_name: 'Bench\u202e Light' }],
      'light.loose': ['on'],
      'light.hidden': ['on'],
      'light.private': ['on'],
      'lock.hidden': ['locked'],
      'sensor.battery': ['9', { device_class: 'battery', unit_of_measurement: '%' }],
      'sensor.power': ['5', { device_class: 'power' }],
      'sensor.wall': thermometer('20'),
      'sensor.shelf': thermometer('71.6', '°F'),
      'sensor.freezer': thermometer('-18'),
      'binary_sensor.window': ['off', { device_class: 'window' }],
      'cover.blind': ['open', { device_class: 'blind' }],
      'text.word': ['hunter2', { mode: 'password' }],
    },
    entities: [
      { entity_id: 'light.bench', device_id: 'child' },
      { entity_id: 'light.hidden', hidden_by: 'user' },
      { entity_id: 'light.private', options: unexposed },
      { entity_id: 'lock.hidden', hidden_by: 'user', area_id: 'garage' },
      { entity_id: 'sensor.battery', entity_category: 'diagnostic' },
      { entity_id: 'sensor.power', options: unexposed },
      ...['wall', 'shelf', 'freezer'].map((name) => ({ entity_id: `sensor.${name}`, area_id: 'garage' })),
    ],
    devices: [
      { id: 'parent', area_id: 'garage' },
      { id: 'child', parent_device_id: 'parent' },
    ],
    areas: [{ area_id: 'garage', name: 'Garage', floor_id: 'ground' }],
    floors: [{ floor_id: 'ground', name: 'Ground' }],
  });

describe('lists', () => {
  const { read } = smallHouse();

  it('flag the same after the analysis is dropped, and follow the house from there', async () => {
    const { copy, read, set } = paperHouse({
      states: { 'lock.door': ['locked'], 'script.go': ['off'], 'input_text.aim': ['light.a'], 'light.a': ['on'] },
    });
    const define = (step) => copy.define('routines', new Map([['script.go', { sequence: [step] }]]));
    const guarded = async () => (await read.list({ domain: ['script', 'light'] })).entities.map((row) => row.guarded);
    define({ action: 'lock.unlock', target: { entity_id: 'lock.door' } });
    await read.list({ domain: 'light' });
    const index = copy.house;
    copy.lighten();
    expect(await guarded()).toEqual([true, false]);
    expect(copy.house.lineage).not.toBe(index.lineage);

    define({ action: 'lock.unlock', target: { entity_id: "{{ states('input_text.aim') }}" } });
    expect(await guarded()).toEqual([false, false]);
    copy.lighten();
    set('input_text.aim', 'lock.door');
    expect(await guarded()).toEqual([true, false]);
  });

  it('leave out hidden, diagnostic and unexposed entities, but never a guarded one', async () => {
    const all = await read.list();
    expect(all.hidden).toBe(3);
    expect(ids(all)).not.toContain('light.private');
    expect(all.entities).toContainEqual(expect.objectContaining({ entity_id: 'lock.hidden', guarded: true }));
    expect((await read.list({ include_hidden: true })).total).toBe(13);
    expect(ids(await read.list({ device_class: 'Battery' }))).toEqual(['sensor.battery']);
  });

  it('keep what Assist leaves out by its own default', async () => {
    expect(ids(await read.list({ query: 'power' }))).toEqual(['sensor.power']);
  });

  it("put a child device's entity in its parent's room, and count those in no room", async () => {
    expect(await read.list({ area: 'ground', domain: 'Lights', state: 'ON' })).toMatchObject({
      entities: [{ entity_id: 'light.bench', name: 'Bench Light', area: 'Garage', guarded: false }],
      unassigned: 1,
    });
  });

  it('say when a match is only near, or a filter has a slip', async () => {
    expect(await read.list({ query: 'benhc' })).toMatchObject({ total: 1, approximate: true });
    expect((await read.list({ domain: 'ligth' })).note).toMatch(/There is: light,/);
    expect((await read.list({ domain: 'light', state: 'lit' })).note).toMatch(/There is: on\./);
  });

  it('take everyday words for kinds and states', async () => {
    expect(ids(await read.list({ query: 'lamps in the garage' }))).toEqual(['light.bench']);
    expect(ids(await read.list({ domain: 'all', state: 'closed' }))).toEqual(['binary_sensor.window']);
  });

  it('do not widen a search because nothing that it finds is in the state asked for', async () => {
    const { read, set } = smallHouse();
    set('light.bench', 'off', { friendly_name: 'Bench Light' });
    expect(await read.list({ query: 'garage lights', state: 'on' })).toMatchObject({
      total: 0,
      approximate: undefined,
    });
  });

  it('do not call an open window unlocked', async () => {
    const { read, set } = smallHouse();
    set('binary_sensor.window', 'on', { device_class: 'window' });
    set('binary_sensor.bolt', 'on', { device_class: 'lock' });
    expect(ids(await read.list({ state: 'unlocked' }))).toEqual(['binary_sensor.bolt']);
  });

  it('neither show a password nor confirm a guess at it', async () => {
    expect((await read.list({ domain: 'text' })).entities[0].state).toBe('[redacted]');
    const guess = await read.list({ domain: 'text', state: 'hunter2' });
    expect(guess).toMatchObject({ total: 0, note: expect.stringMatching(/There is: \[redacted\]/) });
  });

  it.each([{}, { query: 'room 1' }])('page through every match once: %j', async (filter) => {
    const { read } = largePaperHouse(1000, 3);
    const seen = [];
    let page = { next_offset: 0 };
    while (page.next_offset !== undefined) {
      page = await read.list({ ...filter, limit: 5000, offset: page.next_offset });
      seen.push(...ids(page));
    }
    expect(page.total).toBeGreaterThan(200);
    expect([seen.length, new Set(seen).size]).toEqual([page.total, page.total]);
  });
});

describe('a house with devices and labels', () => {
  const { read, copy } = paperHouse({
    states: {
      'light.desk': ['on', { brightness: 128 }],
      'light.shelf': ['off', { brightness: 128 }],
      'climate.hall': ['heat', { current_temperature: 19.5, temperature: 21 }],
      'weather.here': ['rainy', { temperature: 48, temperature_unit: '°F', humidity: 90 }],
      'update.hub': ['on', { friendly_name: 'Hub' }],
      'update.plug': ['on', { friendly_name: 'Plug' }],
      'update.bulb': ['on', { friendly_name: 'Bulb' }],
    },
    entities: [
      { entity_id: 'light.desk', platform: 'hue', device_id: 'lamp' },
      { entity_id: 'light.shelf', platform: 'hue', area_id: 'study', labels: ['night'] },
      { entity_id: 'sensor.signal', device_id: 'lamp', original_name: 'Signal', disabled_by: 'integration' },
      { entity_id: 'update.plug', entity_category: 'diagnostic' },
      { entity_id: 'update.bulb', hidden_by: 'user' },
    ],
    devices: [{ id: 'lamp', name: 'LCT015', name_by_user: 'Desk Lamp', manufacturer: 'Signify', labels: ['night'] }],
    areas: [{ area_id: 'study', name: 'Study' }],
  });
  copy.update({ labels: new Map([['night', { label_id: 'night', name: 'Off at Night' }]]) });

  it('lists the values that people ask for', async () => {
    expect((await read.list({ domain: 'light,climate,weather' })).entities).toMatchObject([
      { brightness_pct: 50 },
      { brightness_pct: undefined },
      { current_temperature: '19.5 °C', set_to: '21 °C' },
      { temperature: '48 °F', humidity: 90 },
    ]);
  });

  it.each([
    [{ device: 'desk lamp' }, ['light.desk']],
    [{ device: 'lamp' }, ['light.desk']],
    [{ integration: 'Hue' }, ['light.desk', 'light.shelf']],
    [{ label: 'off at night' }, ['light.desk', 'light.shelf']],
    [{ label: 'night', area: 'none' }, ['light.desk']],
  ])('finds %j', async (filter, found) => expect(ids(await read.list(filter))).toEqual(found));

  it('answers a slip in such a filter with what there is', async () => {
    await expect(read.list({ integration: 'heu' })).rejects.toMatchObject({
      candidates: expect.arrayContaining(['hue']),
    });
  });

  it('tells where an entity comes from', async () => {
    expect(await read.details('light.desk')).toMatchObject([
      { device: 'Desk Lamp', model: 'Signify', integration: 'hue', labels: ['Off at Night'] },
    ]);
  });

  it.each(['sensor.signal', 'Desk Lamp Signal'])('says that %s is disabled', async (name) => {
    const disabled = /sensor\.signal is disabled, by its integration/;
    await expect(read.details(name)).rejects.toThrow(disabled);
    await expect(read.history(name)).rejects.toThrow(disabled);
    expect(() => read.resolveEntity(name)).toThrow(disabled);
    expect((await read.list({ query: name })).note).toMatch(disabled);
  });

  it('says how many of a kind are hidden', async () => {
    expect(await read.describe('update')).toMatchObject({ entities: [{ entity_id: 'update.hub' }], hidden: 2 });
    expect((await read.describe('Hub')).hidden).toBeUndefined();
  });
});

describe('the overview', () => {
  it('rolls up each room, in one unit and without appliances', () => {
    expect(smallHouse().read.overview()).toMatchObject({
      secure: true,
      rooms: [
        { floor: 'Ground', lighting: { total: 1, on: 1 }, climate: { temperature: 21 }, security: { secure: true } },
      ],
      attention: { low_battery: ['sensor.battery 9%'] },
    });
  });

  it('is not secure while a window is open or a lock cannot be seen', () => {
    const { read, set } = smallHouse();
    read.overview();
    set('binary_sensor.window', 'on', { device_class: 'window' });
    set('lock.hidden', 'unavailable');
    expect(read.overview()).toMatchObject({
      secure: false,
      not_secure: { open: ['binary_sensor.window'], unavailable: ['lock.hidden'] },
      rooms: [{ security: { secure: false } }],
    });
  });

  it('stays under 2,000 tokens with 5,000 entities in 47 rooms', () => {
    const overview = largePaperHouse(5000, 47).read.overview();
    expect(overview.rooms).toHaveLength(47);
    expect(countTokens(JSON.stringify(overview))).toBeLessThan(2000);
  });

  it('says less of each room, rather than pass that, when all of them have much to tell', () => {
    const { read, set, copy } = largePaperHouse(5000, 47);
    for (let room = 0; room < 47; room++) {
      set(`light.lamp_${room * 5}`, '45', { device_class: 'humidity' });
      set(`binary_sensor.motion_${room * 5 + 1}`, room === 3 ? 'on' : 'off', { device_class: 'window' });
    }
    const withHumidity = (area) => [area.area_id, { ...area, humidity_entity_id: 'light.lamp_0' }];
    copy.update({ areas: new Map([...copy.areas.values()].map(withHumidity)) });
    const overview = read.overview();
    expect(overview.rooms).toHaveLength(47);
    expect(overview.rooms.filter(({ security }) => security?.secure === false)).toHaveLength(11);
    expect(countTokens(JSON.stringify(overview))).toBeLessThan(2000);
  });

  it.each([
    ['Boiler Room Door', {}, false],
    ['Eindhoven Flat Door', {}, false],
    ['Patio Door', { options: unexposed }, false],
    ['Patio Door', { hidden_by: 'user' }, false],
    ['Kühlschrank', {}, true],
  ])('with "%s" open (%j), says that secure is %s', (friendly_name, record, secure) => {
    const entity_id = 'binary_sensor.freezer_contact';
    const states = { [entity_id]: ['on', { device_class: 'door', friendly_name }] };
    expect(paperHouse({ states, entities: [{ entity_id, ...record }] }).read.overview().secure).toBe(secure);
  });

  it('stays bounded in any house', () => {
    const overview = largePaperHouse(5000, 2000).read.overview();
    expect(JSON.stringify(overview).length).toBeLessThanOrEqual(6600);
    expect(overview.more_rooms.at(-1)).toBe(`+${2000 - overview.rooms.length - 60} more: list by floor`);
    expect(overview.not_secure.unlocked.at(-1)).toBe('+380 more: list state=unlocked');
  });
});

it('answers after any run of changes as a reader that starts afresh does', async () => {
  const change = fc.record({
    id: fc.constantFrom('light.bench', 'light.new', 'sensor.wall', 'sensor.battery', 'lock.hidden', 'cover.blind'),
    state: fc.constantFrom('on', 'off', 'open', 'locked', '19.37', '3', 'unavailable', undefined),
    friendly_name: fc.constantFrom('Bench', 'Front Gate', undefined),
    device_class: fc.constantFrom('temperature', 'battery', 'garage', undefined),
    edit: fc.constantFrom(
      undefined,
      undefined,
      { area_id: 'garage' },
      { aliases: ['gate'] },
      { hidden_by: 'user' },
      {},
    ),
    deviceMovesTo: fc.constantFrom(undefined, undefined, undefined, 'garage', null),
    isAsked: fc.boolean(),
  });
  const answers = async (read) => ({
    graph: read.graph(),
    notSecure: read.notSecure().sort(),
    unavailable: read.overview().attention.unavailable?.toSorted(),
    found: ids(await read.list({ query: 'gate' })).sort(),
  });
  const property = fc.asyncProperty(fc.array(change, { maxLength: 200, size: 'max' }), async (changes) => {
    const { read, copy, set, remove } = smallHouse();
    await answers(read);
    for (const { id, state, edit, deviceMovesTo: area_id, isAsked, ...attributes } of changes) {
      if (edit)
        copy.update({ entities: new Map(copy.entities).set(id, { id, entity_id: id, device_id: 'child', ...edit }) });
      if (area_id !== undefined)
        copy.update({ devices: new Map(copy.devices).set('parent', { id: 'parent', area_id }) });
      state ? set(id, state, attributes) : remove(id);
      if (isAsked) read.overview();
    }
    expect(await answers(read)).toEqual(await answers(new HouseReader(copy)));
  });
  await fc.assert(property, { seed: 1, numRuns: 50 });
});

it('bounds the details of an entity with huge attributes', async () => {
  const rows = Array.from({ length: 5000 }, (_, n) => ({ n, text: 'x'.repeat(500) }));
  const { read } = paperHouse({ states: { 'sensor.feed': ['2027-07-01T10:00:00+00:00', { rows }] } });
  const [details] = await read.details('sensor.feed');
  expect(details.state).toBe('2027-07-01T12:00:00+02:00');
  expect(details.attributes.rows.at(-1)).toMatch(/^\[cut\]… \d+ more$/);
  expect(JSON.stringify(details).length).toBeLessThan(5000);
});
