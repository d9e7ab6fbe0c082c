import { isLive, runConfigFlow, sharedHouse, stdioServer } from '@three-ws/home-test-instance';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { isFrom2025 } from './support/release';

const HOUR = 3_600_000;
const JUNE = Date.parse('2026-06-01T00:00:00+02:00');
const FIRST_WEEK = { since: '2026-06-01', until: '2026-06-07' };

describe.skipIf(!isLive())('history', () => {
  let house;
  let server;
  const history = (args = {}) => server.call('history', args);

  beforeAll(async () => {
    house = await sharedHouse();
    server = await stdioServer(house.env);
  });

  afterAll(async () => {
    await server.close();
    await house.close();
  });

  async function importStatistic(statistic_id, name, unit_of_measurement, valueAt) {
    const has_sum = 'sum' in valueAt(0);
    const kind = (await isFrom2025(house)) ? { has_mean: !has_sum } : { mean_type: Number(!has_sum), unit_class: null };
    await house.send({
      type: 'recorder/import_statistics',
      metadata: { statistic_id, source: 'utility', name, has_sum, unit_of_measurement, ...kind },
      stats: Array.from({ length: 240 }, (_, n) => ({
        start: new Date(JUNE + (n - 1) * HOUR).toISOString(),
        ...valueAt(n),
      })),
    });
  }

  it("reads the energy dashboard's meters, and any statistic, though they have no entity", async ({
    onTestFinished,
  }) => {
    await importStatistic('utility:consumption', 'Supplier Consumption', 'kWh', (n) => ({ sum: n / 2 }));
    await importStatistic('utility:gas', 'Supplier Gas', 'm³', (n) => ({ sum: n }));
    await importStatistic('utility:price', 'Spot Price', 'EUR', (n) => ({ mean: n % 2 }));
    const flow = { stat_energy_from: 'utility:consumption' };
    const grid = (await isFrom2025(house)) ? { flow_from: [flow], flow_to: [] } : flow;
    const save = (energy_sources) => house.send({ type: 'energy/save_prefs', energy_sources });
    onTestFinished(() => save([]));
    await save([
      { type: 'grid', cost_adjustment_day: 0, ...grid },
      { type: 'gas', stat_energy_from: 'utility:gas' },
    ]);

    const read = async (entity_id) => (await history({ entity_id, ...FIRST_WEEK })).entities;
    await expect.poll(() => read('spot price')).toMatchObject([{ entity_id: 'utility:price', mean: 0.5 }]);
    expect((await read('spot price'))[0]).not.toHaveProperty('min');
    const fromGrid = { entity_id: 'utility:consumption', name: 'Supplier Consumption', used: 84, unit: 'kWh' };
    expect(await read('energy')).toMatchObject([
      { ...fromGrid, role: 'from grid' },
      { role: 'gas', used: 168, unit: 'm³' },
    ]);
    expect(await read('electricity')).toMatchObject([fromGrid]);
    expect(await read('utility:consumption')).toMatchObject([fromGrid]);
    expect(await history({ entity_id: 'utility:nothing' })).toMatchObject({ reason: 'not_found' });
  });

  it.for([{ state_class: 'measurement_angle', device_class: 'wind_direction' }, {}])(
    'takes the mean of a direction round the circle: %j',
    async (classes, { onTestFinished }) => {
      const entity_id = `sensor.wind_bearing_${Date.now()}`;
      onTestFinished(() => house.rest('DELETE', `states/${entity_id}`));
      const attributes = { unit_of_measurement: '°', ...classes };
      for (const state of ['350', '10']) await house.rest('POST', `states/${entity_id}`, { state, attributes });
      await expect.poll(async () => (await history({ entity_id })).entities?.[0].last).toBe(10);
      const [summary] = (await history({ entity_id })).entities;
      expect(Math.cos((summary.mean * Math.PI) / 180)).toBeGreaterThan(0.98);
      expect([summary.min, summary.max]).toEqual([undefined, undefined]);
    },
  );

  it('tells what happened in the house or a room, with causes and without readings', async ({ onTestFinished }) => {
    onTestFinished(() => house.delete('automation', 'history_lamp'));
    onTestFinished(() => house.rest('DELETE', 'states/sensor.chatter'));
    await house.run('light.turn_off', 'light.bed_light');
    await house.run('input_boolean.turn_off', 'input_boolean.garage_freezer_alerts');
    await house.save('automation', 'history_lamp', {
      alias: 'History Lamp',
      triggers: [{ trigger: 'event', event_type: 'history_lamp' }],
      actions: [{ action: 'light.turn_on', target: { entity_id: 'light.bed_light' } }],
    });
    await house.send({ type: 'fire_event', event_type: 'history_lamp' });
    await house.waitForState('light.bed_light', 'on');
    for (const state of ['a', 'b']) await house.rest('POST', 'states/sensor.chatter', { state });
    await house.run('input_boolean.turn_on', 'input_boolean.garage_freezer_alerts');
    onTestFinished(() => house.run('input_boolean.turn_off', 'input_boolean.garage_freezer_alerts'));

    const lamp = {
      entity_id: 'light.bed_light',
      state: 'on',
      cause: expect.stringMatching(/^automation\.history_lamp/),
    };
    const helper = { entity_id: 'input_boolean.garage_freezer_alerts', state: 'on', by: expect.any(String) };
    const latest = async (args) => (await history(args)).changes.slice(0, 2);
    await expect.poll(latest).toMatchObject([helper, lamp]);
    expect(await latest({ entity_id: 'all' })).toMatchObject([helper, lamp]);
    for (const args of [{ area: 'bedroom' }, { area: 'Upstairs' }, { entity_id: 'upstairs' }]) {
      expect((await latest(args))[0]).toMatchObject(lamp);
    }
    const { entities } = await history({ entity_id: 'lights', area: 'bedroom' });
    expect(entities).toMatchObject([{ entity_id: 'light.bed_light' }]);
  });

  it('pages back through what happened in a room', async () => {
    const since = new Date(Date.now() + 1).toISOString();
    await expect.poll(() => Date.now()).toBeGreaterThan(Date.parse(since));
    for (let n = 0; n < 40; n++) await house.run('light.toggle', 'light.bed_light');
    const pages = async () => {
      const first = await history({ area: 'bedroom', since });
      const second = await history({ area: 'bedroom', since, until: first.next_until });
      return [first.changes.length + second.changes.length, second.next_until];
    };
    await expect.poll(pages).toEqual([40, undefined]);
  });

  it("gives a routine's runs, each with its branch and why it stopped", async ({ onTestFinished }) => {
    // Traces outlast their script.
    const name = `forks_${Date.now()}`;
    const script = `script.${name}`;
    const wants = (value) => ({ condition: 'template', value_template: `{{ want == '${value}' }}` });
    const absent = { condition: 'state', entity_id: 'input_select.radio_station', state: 'Opera' };
    onTestFinished(() => house.delete('script', name));
    await house.save('script', name, {
      sequence: [
        { if: wants('stop'), then: [{ stop: 'Asked to' }] },
        {
          alias: 'By wish',
          choose: [
            { conditions: [absent], sequence: [] },
            { alias: 'Ring', conditions: wants('ring'), sequence: [{ event: 'history_ring' }] },
            { conditions: "{{ want == 'cut' }}", sequence: [absent, { event: 'history_ring' }] },
          ],
        },
      ],
    });
    for (const want of ['ring', 'stop', 'cut']) await house.run(script, undefined, { want });
    const call = { domain: 'script', service: name, data: { want: 'nothing' } };
    await expect
      .poll(async () => (await server.call('call_service', call)).targets)
      .toMatchObject([{ outcome: 'done', reason: 'it did nothing: no branch matched' }]);

    const unmet = { ...absent, actual_state: await house.state(absent.entity_id) };
    const idle = {
      outcome: 'did nothing: no branch matched',
      branches: [
        { ran: 'none', not_met: [wants('stop')] },
        { step: 'By wish', ran: 'none', not_met: [unmet, wants('ring'), { step: "{{ want == 'cut' }}" }] },
      ],
    };
    expect((await history({ entity_id: script })).entities[0].runs).toMatchObject([
      idle,
      { outcome: 'finished, but a condition cut a branch short', stopped_at: unmet },
      { outcome: 'stopped itself', stopped_at: { stop: 'Asked to' }, branches: [{ ran: 'then' }] },
      { outcome: 'ran to the end', branches: [{ ran: 'none' }, { ran: 'option 2', alias: 'Ring' }] },
    ]);
    expect((await server.call('get_entity', { entity_id: script })).entities[0].last_run).toMatchObject(idle);
    expect((await history({ entity_id: script, ...FIRST_WEEK })).entities[0].runs).toEqual([]);
  });

  it('gives the last day of an all-day event', async ({ onTestFinished }) => {
    const entry = await runConfigFlow(house, 'local_calendar', [{ calendar_name: 'Days' }]);
    onTestFinished(() => house.rest('DELETE', `config/config_entries/entry/${entry}`));
    await house.waitForState('calendar.days', 'off');
    const day = (ahead) => new Date(Date.now() + ahead * 24 * HOUR).toISOString().slice(0, 10);
    for (const [first, after] of [
      [2, 3],
      [3, 6],
    ]) {
      await house.run('calendar.create_event', 'calendar.days', {
        summary: 'Away',
        start_date: day(first),
        end_date: day(after),
      });
    }
    await expect
      .poll(async () => (await server.call('get_entity', { entity_id: 'calendar.days' })).entities?.[0].events)
      .toMatchObject([
        { start: day(2), end: day(2), all_day: true },
        { start: day(3), end: day(5), all_day: true },
      ]);
  });
});
