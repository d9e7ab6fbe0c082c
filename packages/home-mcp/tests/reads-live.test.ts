import { isLive, sharedHouse, stdioServer } from '@three-ws/home-test-instance';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { isFrom2025 } from './support/release';

const HOUR = 3_600_000;

describe.skipIf(!isLive())('reads', () => {
  let house;
  let server;
  const details = async (entity_id, rest = {}) => (await server.call('get_entity', { entity_id, ...rest })).entities[0];
  const history = async (entity_id, rest = {}) => (await server.call('history', { entity_id, ...rest })).entities[0];
  const listed = async (filter) =>
    (await server.call('list_entities', filter)).entities.map(({ entity_id }) => entity_id);
  const updateEntity = (entity_id, changes) =>
    house.send({ type: 'config/entity_registry/update', entity_id, ...changes });

  beforeAll(async () => {
    house = await sharedHouse();
    server = await stdioServer(house.env);
  });

  afterAll(async () => {
    await server.close();
    await house.close();
  });

  it('gives rooms with floors and rollups that follow the house', async () => {
    const bedroom = async () => (await server.call('home_overview')).rooms.find(({ name }) => name === 'Bedroom');
    await house.run('light.turn_on', 'light.bed_light');
    await expect
      .poll(bedroom)
      .toMatchObject({ floor: 'Upstairs', lighting: { total: 1, on: 1 }, security: { secure: true } });
    await house.run('light.turn_off', 'light.bed_light');
    await house.run('cover.open_cover', 'cover.roof_window');
    await expect.poll(bedroom).toMatchObject({ lighting: { on: 0 }, security: { secure: false } });
    await house.run('cover.close_cover', 'cover.roof_window');
    expect(await server.call('home_overview')).toMatchObject({
      time: expect.stringMatching(/\+0[12]:00$/),
      time_zone: 'Europe/Paris',
      policy: ['home.read', 'home.write'],
    });
  });

  it('follows aliases, hiding and exposure as the owner changes them', async ({ onTestFinished }) => {
    const expose = (should_expose) =>
      house.send({
        type: 'homeassistant/expose_entity',
        assistants: ['conversation'],
        entity_ids: ['light.ceiling_lights'],
        should_expose,
      });
    onTestFinished(async () => {
      await updateEntity('light.bed_light', { aliases: [null], hidden_by: null });
      await updateEntity('lock.office_door', { hidden_by: null });
      await expose(true);
    });
    await updateEntity('light.bed_light', { aliases: [null, 'Mesilla pequeña'] });
    await expect.poll(() => listed({ query: 'PEQUENA' })).toEqual(['light.bed_light']);

    await updateEntity('lock.office_door', { hidden_by: 'user' });
    await updateEntity('light.bed_light', { hidden_by: 'user' });
    await expose(false);
    await expect.poll(() => listed({ domain: 'light' })).not.toContain('light.ceiling_lights');
    expect(await listed({ domain: 'light' })).not.toContain('light.bed_light');
    expect(await listed({ area: 'buro', domain: 'lock' })).toEqual(['lock.office_door']);
  });

  it('flags what can lead to an opening, and says how', async () => {
    const { entities } = await server.call('list_entities', { domain: 'input_boolean' });
    const guarded = Object.fromEntries(entities.map((entity) => [entity.entity_id, entity.guarded]));
    expect(guarded).toMatchObject({ 'input_boolean.guest_mode': true, 'input_boolean.quiet_hours': false });
    const guestMode = await details('guest mode');
    expect(guestMode.opens[0]).toMatch(/automation\.guest_entry.*lock\.back_door/);
    expect(guestMode.used_by).toEqual(expect.arrayContaining(['automation.guest_entry', 'scene.guests']));
  });

  it('offers only the services and fields that an entity supports', async () => {
    expect(Object.keys((await details('lock.openable_lock')).services)).toContain('open');
    expect(Object.keys((await details('lock.front_door')).services)).not.toContain('open');
    expect((await details('light.bed_light')).services.turn_on).toContain('brightness_pct 0..100');
    expect((await details('cover.hall_window')).services.set_cover_position).toContain('position* 0..100');
  });

  it('tells what a script does through other scripts, and why an automation is idle', async () => {
    expect((await details('script.breakfast')).steps).toContainEqual({
      via: 'script.coffee > script.good_morning',
      action: 'alarm_control_panel.alarm_disarm',
      entity_id: 'alarm_control_panel.house_alarm',
    });
    expect((await details('Open Day')).note).toMatch(/turned off/);
    expect(JSON.stringify(await details('Parcel Gate'))).not.toContain('automation.turn_on');
  });

  it('does not take a notice about a thing for the command', async ({ onTestFinished }) => {
    const matched = async () => (await server.call('preview_macro', { phrase: 'Allume le four' })).match?.entity_id;
    onTestFinished(() => house.delete('script', 'oven'));
    const saveAs = (step) => house.save('script', 'oven', { alias: 'Four allumé', sequence: [step] });
    await saveAs({ action: 'switch.turn_on', target: { entity_id: 'switch.ac' } });
    await expect.poll(matched).toBe('script.oven');
    await saveAs({ action: 'persistent_notification.create', data: { message: 'Le four est allumé' } });
    await expect.poll(matched).toBeUndefined();
  });

  it("cleans an event's name on the way to an opening", async ({ onTestFinished }) => {
    const event = 'ring\u001b[2J\n\u202ebell';
    onTestFinished(async () => {
      await house.delete('script', 'odd_event');
      await house.delete('automation', 'odd_event');
    });
    await house.save('script', 'odd_event', { sequence: [{ event }] });
    await house.save('automation', 'odd_event', {
      triggers: [{ trigger: 'event', event_type: event }],
      actions: [{ action: 'lock.unlock', target: { entity_id: 'lock.back_door' } }],
    });
    await expect
      .poll(async () => (await server.call('get_entity', { entity_id: 'script.odd_event' })).entities?.[0].opens)
      .toBeDefined();
    const { path, why } = await server.call('call_service', { domain: 'script', service: 'odd_event' });
    for (const text of [path, why, ...(await details('script.odd_event')).opens]) {
      expect(text).not.toMatch(/[\p{Cc}\p{Cf}]/u);
    }
  });

  it('calls no service to read a forecast, a calendar or a camera', async () => {
    const watch = await house.watch();
    const { entities } = await server.call('get_entity', { entity_id: ['weather', 'calendar', 'camera.demo_camera'] });
    expect(entities.filter((entity) => entity.forecast ?? entity.events ?? entity.image)).toHaveLength(5);
    expect(await watch.calls()).toEqual([]);
    await watch.stop();
  });

  it('has changes of a moment ago, and pages back through them all', async () => {
    const entity = `sensor.step_${Date.now()}`;
    const states = Array.from({ length: 40 }, (_, n) => `step ${n}`);
    for (const state of states) await house.rest('POST', `states/${entity}`, { state });
    await expect
      .poll(async () => (await server.call('get_entity', { entity_id: entity })).entities?.[0].state)
      .toBe('step 39');
    const seen = [];
    for (let page = await history(entity); ; page = await history(entity, { until: page.next_until })) {
      seen.push(...page.changes.map(({ state }) => state));
      if (!page.next_until) break;
    }
    await house.rest('DELETE', `states/${entity}`);
    expect(seen).toEqual(states.toReversed());
  });

  it('does not credit a change to whoever last set an attribute', async ({ onTestFinished }) => {
    const lamp = { domain: 'light', service: 'turn_on', entity_id: 'light.bed_light' };
    await house.run('light.turn_off', lamp.entity_id);
    onTestFinished(() => house.delete('automation', 'reads_lamp'));
    await house.save('automation', 'reads_lamp', {
      triggers: [{ trigger: 'time_pattern', seconds: '/1' }],
      actions: [{ action: 'light.turn_on', target: { entity_id: lamp.entity_id } }],
    });
    await house.waitForState(lamp.entity_id, 'on');
    await house.call({ ...lamp, data: { brightness: 17 } });
    await expect.poll(async () => (await details(lamp.entity_id)).attributes.brightness).toBe(17);
    const [latest] = (await history(lamp.entity_id)).changes;
    expect([latest.state, latest.by]).toEqual(['on', undefined]);
  });

  it("lists a thermostat's setpoints", async () => {
    for (const temperature of [19, 23]) {
      await house.call({
        domain: 'climate',
        service: 'set_temperature',
        entity_id: 'climate.hvac',
        data: { temperature },
      });
    }
    await expect
      .poll(async () => (await history('climate.hvac')).changes.slice(0, 2).map(({ set_to }) => set_to))
      .toEqual(['23 °C', '19 °C']);
  });

  it('sums a meter over days from long-term statistics', async ({ onTestFinished }) => {
    const statistic_id = `sensor.meter_${Date.now()}`;
    onTestFinished(() => house.rest('DELETE', `states/${statistic_id}`));
    const attributes = { state_class: 'total_increasing', unit_of_measurement: 'kWh' };
    await house.rest('POST', `states/${statistic_id}`, { state: '500', attributes });
    const first = Date.parse('2026-06-01T00:00:00+02:00');
    await house.send({
      type: 'recorder/import_statistics',
      metadata: {
        statistic_id,
        source: 'recorder',
        name: null,
        has_sum: true,
        ...((await isFrom2025(house)) ? { has_mean: false } : { mean_type: 0, unit_class: 'energy' }),
        unit_of_measurement: 'kWh',
      },
      stats: Array.from({ length: 120 }, (_, n) => ({ start: new Date(first + n * HOUR).toISOString(), sum: n / 2 })),
    });
    await expect
      .poll(
        async () =>
          (await server.call('history', { entity_id: statistic_id, since: '2026-06-02', until: '2026-06-04' }))
            .entities,
      )
      .toMatchObject([{ used: 36, unit: 'kWh', by_day: { '2026-06-02': 12, '2026-06-03': 12, '2026-06-04': 12 } }]);
  });

  it("says what a token that is not an administrator's cannot do, and still reads", async () => {
    const { token } = await house.createAccount();
    const limited = await stdioServer({ ...house.env, HOME_ASSISTANT_TOKEN: token });
    const overview = await limited.call('home_overview');
    const { entities } = await limited.call('get_entity', { entity_id: 'Parcel Gate' });
    const past = await limited.call('history', { entity_id: 'back door' });
    await limited.close();
    expect(overview.reduced).toMatch(/administrator/);
    expect(entities[0].note).toMatch(/administrator/);
    expect(past.entities[0].total).toBeGreaterThan(0);
    expect((await server.call('home_overview')).reduced).toBeUndefined();
  });

  it('lets no secret out through any read, error or log', async ({ onTestFinished }) => {
    onTestFinished(async () => {
      await house.delete('script', 'coded');
      await house.run('text.set_value', 'text.password', { value: 'Hello world' });
      await house.rest('DELETE', 'states/sensor.feed');
    });
    await house.run('text.set_value', 'text.password', { value: 'first-S3CRET' });
    await house.run('text.set_value', 'text.password', { value: 'second-S3CRET' });
    const attributes = { source: 'rtsp://admin:S3CRET@cam/1', api_key: 'S3CRET' };
    await house.rest('POST', 'states/sensor.feed', { state: 'https://feed/?token=S3CRET', attributes });
    await house.save('script', 'coded', {
      variables: { digits: 'variable-S3CRET' },
      sequence: [
        { action: 'text.set_value', target: { entity_id: 'text.password' }, data: { value: 'third-S3CRET' } },
        { action: 'lock.lock', target: { entity_id: 'lock.office_door' }, data: { code: '{{ digits }}' } },
        {
          action: 'alarm_control_panel.alarm_arm_home',
          entity_id: 'alarm_control_panel.security',
          data: { code: 908172 },
        },
      ],
    });
    await house.run('script.coded').catch(() => {});
    await expect
      .poll(async () => (await server.call('get_entity', { entity_id: 'script.coded' })).entities?.[0].last_run.outcome)
      .toBe('failed');

    const entity_id = [
      'text.password',
      'sensor.feed',
      'script.coded',
      'automation.side_entrance',
      'camera.demo_camera',
    ];
    const answers = await Promise.all([
      server.call('get_entity', { entity_id }),
      server.call('history', { entity_id }),
      server.call('list_entities', { domain: 'text,sensor,camera', limit: 200 }),
      server.call('preview_macro', { phrase: 'script.coded' }),
    ]);
    expect(answers.filter(({ ok }) => !ok)).toEqual([]);
    const cameraToken = (await house.states()).get('camera.demo_camera').attributes.access_token;
    const everything = JSON.stringify(answers) + server.stderr();
    for (const secret of ['S3CRET', '908172', 'side-entrance', cameraToken, house.token]) {
      expect(everything).not.toContain(secret);
    }
  });
});
