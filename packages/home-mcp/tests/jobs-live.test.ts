import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isLive, runConfigFlow, sharedHouse, stdioServer } from '@three-ws/home-test-instance';
import { countTokens } from 'gpt-tokenizer';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { isFrom2025 } from './support/release';

const DAY = 86_400_000;
const parisDate = (instant) => new Date(instant).toLocaleDateString('sv', { timeZone: 'Europe/Paris' });

describe.skipIf(!isLive())("a household's fifteen everyday jobs", () => {
  let house;
  let server;
  let folder;
  let listEntry;
  let savedId;
  const spent = [];
  // A house remembers an entity's past, so each run takes a new one.
  const meter = `sensor.meter_${Date.now()}`;

  /** Calls a tool as a model would, and counts what the answer costs it. */
  async function ask(name, args = {}) {
    const { content } = await server.client.callTool({ name, arguments: args });
    spent.push({ name, tokens: countTokens(content[0].text) });
    return { ...JSON.parse(content[0].text), parts: content };
  }

  beforeAll(async () => {
    house = await sharedHouse();
    listEntry = await runConfigFlow(house, 'local_todo', [{ todo_list_name: 'Groceries' }]);
    await house.run('light.turn_on', 'light.bed_light');
    await house.run('light.turn_off', 'light.office_rgbw_lights');
    await house.rest('POST', 'states/sensor.cellar_damp', { state: 'unavailable' });
    const battery = { device_class: 'battery', unit_of_measurement: '%' };
    await house.rest('POST', 'states/sensor.cellar_battery', { state: '9', attributes: battery });
    for (const state of ['100', '104.5', '0.5', '2']) {
      const attributes = {
        friendly_name: 'Heat Pump Energy',
        state_class: 'total_increasing',
        unit_of_measurement: 'kWh',
      };
      await house.rest('POST', `states/${meter}`, { state, attributes });
    }
    await house.run('input_boolean.turn_on', 'input_boolean.guest_mode');
    await house.waitForState('lock.back_door', 'unlocked');
    folder = await mkdtemp(join(tmpdir(), 'home-jobs-'));
    await writeFile(join(folder, 'policy'), 'home.destructive=true\n');
    server = await stdioServer({ ...house.env, HOME_POLICY_FILE: join(folder, 'policy') });
  });

  afterAll(async () => {
    await server?.close();
    if (savedId) await house.delete('automation', savedId);
    await house.rest('DELETE', `config/config_entries/entry/${listEntry}`);
    await house.rest('DELETE', 'states/sensor.cellar_damp');
    await house.rest('DELETE', 'states/sensor.cellar_battery');
    await house.rest('DELETE', `states/${meter}`);
    await house.secure();
    await house.close();
    await rm(folder, { recursive: true });
  });

  let overview;

  it('Is the house secure?', async () => {
    overview = await ask('home_overview');
    expect(overview.secure).toBe(false);
    expect(overview.not_secure.unlocked).toContain('lock.back_door');
    expect(Object.values(overview.not_secure).flat()).not.toContain('lock.office_door');
    expect(spent[0].tokens).toBeLessThan(950);
  });

  it('What is unavailable or low on battery?', () => {
    expect(overview.attention.unavailable).toContain('sensor.cellar_damp');
    expect(overview.attention.low_battery).toContain('sensor.cellar_battery 9%');
  });

  it('Which lights are on upstairs?', async () => {
    const { entities } = await ask('list_entities', { domain: 'light', area: 'upstairs', state: 'on' });
    expect(entities).toMatchObject([{ entity_id: 'light.bed_light', area: 'Bedroom' }]);
  });

  it('Living room to 30%, warm.', async () => {
    const data = { area_id: 'Living Room', brightness_pct: 30, color_temp_kelvin: 2700 };
    expect(await ask('call_service', { domain: 'light', service: 'turn_on', data })).toMatchObject({ ok: true });
    const states = await house.states();
    expect(states.get('light.ceiling_lights').attributes.color_temp_kelvin).toBe(2700);
    for (const id of ['light.ceiling_lights', 'light.living_room_rgbww_lights']) {
      expect(Math.round(states.get(id).attributes.brightness / 2.55)).toBe(30);
    }
  });

  it("Temperature and tomorrow's forecast.", async () => {
    const [weather] = (await ask('get_entity', { entity_id: 'demo weather south' })).entities;
    expect(weather.attributes).toMatchObject({ temperature: 21.6, temperature_unit: '°C' });
    expect(weather.forecast).toContainEqual(
      expect.objectContaining({
        datetime: expect.stringMatching(new RegExp(`^${parisDate(Date.now() + DAY)}T.*\\+0[12]:00$`)),
        condition: expect.any(String),
      }),
    );
  });

  it('Add milk to the list and read it back.', async () => {
    await ask('call_service', { domain: 'todo', service: 'add_item', entity_id: 'Groceries', data: { item: 'Milk' } });
    expect((await ask('get_entity', { entity_id: 'groceries' })).entities[0].items).toEqual(['Milk']);
  });

  it('What is on the calendar?', async () => {
    const { entities } = await ask('get_entity', { entity_id: 'calendar' });
    const events = entities.flatMap((calendar) => calendar.events);
    expect(events.map(({ summary }) => summary).sort()).toEqual(['Current Event', 'Future Event']);
    expect(events[0].start).toMatch(/\+0[12]:00$/);
  });

  it('Who last unlocked the back door?', async () => {
    const [{ changes }] = (await ask('history', { entity_id: 'back door' })).entities;
    expect(changes.find(({ state }) => state === 'unlocked')).toMatchObject({
      // The older logbook does not name the person behind an automation.
      ...(!(await isFrom2025(house)) && { by: 'Test Instance Owner' }),
      cause: 'automation.guest_entry, on state of input_boolean.guest_mode',
    });
  });

  it('Why did Parcel Gate not run?', async () => {
    expect((await ask('get_entity', { entity_id: 'Parcel Gate' })).entities[0].last_run).toMatchObject({
      outcome: 'did not run: a condition was false',
      stopped_at: { entity_id: 'input_boolean.parcel_due', state: 'on', actual_state: 'off' },
    });
  });

  it('What does Breakfast do?', async () => {
    const { steps, verdict } = await ask('preview_macro', { phrase: 'breakfast' });
    expect(JSON.stringify(steps)).toMatch(/light\.kitchen_lights.*alarm_disarm/);
    expect(verdict.allowed).toBe(false);
  });

  it('How much energy was used?', async () => {
    const { entities } = await ask('history', { entity_id: 'heat pump energy' });
    expect(entities).toMatchObject([{ used: 6.5, unit: 'kWh' }]);
  });

  it('Show a camera.', async () => {
    const { parts } = await ask('get_entity', { entity_id: 'Demo camera' });
    expect(parts[1].mimeType).toBe('image/jpeg');
    expect(Buffer.from(parts[1].data, 'base64').subarray(0, 2).toString('hex')).toBe('ffd8');
  });

  it('Run bedtime.', async () => {
    expect(await ask('run_macro', { phrase: 'bedtime' })).toMatchObject({
      ran: true,
      match: { entity_id: 'scene.bedtime' },
    });
    expect(await house.state('lock.back_door')).toBe('locked');
  });

  it('Lock everything up.', async () => {
    await house.run('lock.unlock', 'lock.office_door');
    const { secure, targets } = await ask('secure_home');
    expect(secure).toBe(false);
    expect(targets[0]).toMatchObject({ entity_id: 'lock.poorly_installed_door', outcome: 'failed', state: 'jammed' });
    expect(await house.state('lock.office_door')).toBe('locked');
  });

  it('Create an automation.', async () => {
    const config = {
      alias: 'Porch at sunset',
      triggers: [{ trigger: 'sun', event: 'sunset' }],
      actions: [{ action: 'light.turn_on', target: { entity_id: 'light.entrance_color_white_lights' } }],
    };
    const saved = await ask('save_automation', { config });
    savedId = saved.id;
    expect(await house.state(saved.entity_id)).toBe('on');
  });

  it('takes at most 20 calls and 3,000 result tokens in all', () => {
    const tokens = spent.reduce((sum, call) => sum + call.tokens, 0);
    console.log(`${spent.length} calls, ${tokens} tokens: ${spent.map((call) => call.tokens).join(' ')}`);
    expect(spent.length).toBeLessThanOrEqual(20);
    expect(tokens).toBeLessThanOrEqual(3000);
  });
});
