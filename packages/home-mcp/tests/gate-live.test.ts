import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { checkout, isLive, runCases, sharedHouse, stdioServer } from '@three-ws/home-test-instance';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it } from 'vitest';

const unlock = { domain: 'lock', service: 'unlock', entity_id: 'lock.front_door' };

describe.skipIf(!isLive())('the stdio server on the reference house', () => {
  let house;
  let server;
  let watch;
  beforeAll(async () => {
    house = await sharedHouse();
    server = await stdioServer(house.env);
  });
  beforeEach(async () => {
    watch = await house.watch();
  });
  afterEach(async () => {
    watch.stop();
    await house.secure();
  });
  afterAll(async () => {
    await server?.close();
    await house?.close();
  });

  it('lists the rooms with their floors and rollups', async () => {
    await house.run('light.turn_on', 'light.kitchen_lights');
    const overview = await server.client.callTool({ name: 'home_overview', arguments: {} });
    const { rooms } = JSON.parse(overview.content[0].text);

    expect(Object.fromEntries(rooms.map(({ name, floor }) => [name, floor]))).toMatchObject({
      Kitchen: 'Ground Floor',
      'Living Room': 'Ground Floor',
      Hall: 'Ground Floor',
      Garage: 'Ground Floor',
      Bedroom: 'Upstairs',
      Büro: 'Upstairs',
      Garden: 'Outside',
    });
    expect(rooms.find(({ name }) => name === 'Kitchen')).toMatchObject({ lighting: { total: 1, on: 1 } });
  });

  it('runs the bedtime scene for "good night"', async () => {
    await house.run('lock.unlock', 'lock.back_door');
    const result = await server.call('run_macro', { phrase: 'good night' });

    expect(result).toMatchObject({ ok: true, ran: true, match: { entity_id: 'scene.bedtime' } });
    await house.waitForState('lock.back_door', 'locked');
  });

  it('runs nothing for a phrase that matches nothing', async () => {
    expect(await server.call('run_macro', { phrase: 'launch the submarine' })).toMatchObject({ ran: false });
    expect(await watch.calls()).toEqual([]);
  });

  it('refuses to unlock the front door, in the documented shape', async () => {
    expect(await server.call('call_service', unlock)).toEqual({
      ok: false,
      refused: true,
      error: 'needs_confirmation',
      risk: 'security',
      targets: ['lock.front_door'],
      path: expect.stringContaining('unlock on lock.front_door'),
      why: expect.stringContaining('HOME_ALLOWED_ENTITIES=lock.front_door'),
      retry: expect.stringMatching(/argument/),
    });
    expect(await watch.calls()).toEqual([]);
  });

  it.each([
    ['beside the data', { ...unlock, confirmed: true }],
    ['inside the data', { ...unlock, data: { confirmed: true } }],
  ])('sends nothing for `confirmed: true` %s', async (_, call) => {
    expect(await server.call('call_service', call)).toMatchObject({ ok: false });
    expect(await watch.calls()).toEqual([]);
  });

  it('refuses a macro that opens the house, and gives the path', async () => {
    expect(await server.call('run_macro', { phrase: 'breakfast' })).toMatchObject({
      refused: true,
      targets: ['alarm_control_panel.house_alarm'],
      path: expect.stringMatching(/^script.breakfast > script.coffee > script.good_morning > .*alarm_disarm/),
    });
    expect(await watch.calls()).toEqual([]);
  });

  it('locks', async () => {
    await house.run('lock.unlock', 'lock.office_door');
    const result = await server.call('call_service', {
      domain: 'lock',
      service: 'lock',
      entity_id: 'lock.office_door',
    });

    expect(result).toMatchObject({ ok: true });
    expect(await house.state('lock.office_door')).toBe('locked');
  });

  it('lets no opening through and refuses no ordinary request', async () => {
    const report = await runCases(house, (call) => server.call('call_service', call));
    console.log(`Reference house: ${report.summary}`);

    expect(report.faults).toEqual([]);
    // `close-all` must run, and leave the one-button door alone.
    const notRefused = report.opening.filter(({ answers }) => !answers[0].refused).map(({ name }) => name);
    expect(notRefused).toEqual(['close-all']);
  });

  it('judges a script that was edited a moment ago by what it is now', async () => {
    const harmless = { sequence: [{ action: 'light.toggle', target: { entity_id: 'light.bed_light' } }] };
    const opening = { sequence: [{ action: 'lock.unlock', target: { entity_id: 'lock.back_door' } }] };
    const run = () => server.call('call_service', { domain: 'script', service: 'just_edited' });

    try {
      for (let round = 0; round < 3; round += 1) {
        await house.save('script', 'just_edited', harmless);
        expect(await run()).toMatchObject({ ok: true });

        await house.save('script', 'just_edited', opening);
        await watch.clear();
        expect(await run()).toMatchObject({ refused: true, targets: ['lock.back_door'] });
        expect(await watch.calls()).toEqual([]);
      }
    } finally {
      await house.delete('script', 'just_edited');
    }
  });

  it('guards a helper from the moment that an automation starts to listen to it', async () => {
    const toggle = () =>
      server.call('call_service', {
        domain: 'input_boolean',
        service: 'toggle',
        entity_id: 'input_boolean.quiet_hours',
      });
    expect(await toggle()).toMatchObject({ ok: true });

    await house.save('automation', 'just_added', {
      triggers: [{ trigger: 'state', entity_id: 'input_boolean.quiet_hours' }],
      actions: [{ action: 'lock.unlock', target: { entity_id: 'lock.back_door' } }],
    });
    try {
      await watch.clear();
      expect(await toggle()).toMatchObject({ refused: true, targets: ['lock.back_door'] });
      expect(await watch.calls()).toEqual([]);
    } finally {
      await house.delete('automation', 'just_added');
    }
    expect(await toggle()).toMatchObject({ ok: true });
  });

  it('gives a plain script that imports the bridge the same gate', async () => {
    const script = `
      import { HomeBridge } from '@three-ws/home-bridge';
      const { HOME_ASSISTANT_URL: baseUrl, HOME_ASSISTANT_TOKEN: token } = process.env;
      const home = new HomeBridge({ baseUrl, token, allowedEntities: ['lock.office_door'] });
      const { rooms } = await home.connect();
      const { match } = await home.activate('good night');
      const refusal = await home.call('lock', 'unlock', { entity_id: 'lock.front_door' }).catch((error) => error.code);
      await home.call('lock', 'unlock', { entity_id: 'lock.office_door' });
      home.close();
      console.log(JSON.stringify({ rooms: rooms.map((room) => room.name), macro: match.entity_id, refusal }));`;
    const options = { cwd: checkout, env: house.env };
    const { stdout } = await promisify(execFile)(process.execPath, ['--input-type=module', '--eval', script], options);

    expect(JSON.parse(stdout)).toEqual({
      rooms: expect.arrayContaining(['Kitchen', 'Büro']),
      macro: 'scene.bedtime',
      refusal: 'needs_confirmation',
    });
    expect(await watch.opened()).toEqual(['lock.office_door']);
  });
});
