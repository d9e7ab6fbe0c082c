import { HomeBridge } from '@three-ws/home-bridge';
import { devicesHouse, isLive, privateHouse, runCases, stdioServer } from '@three-ws/home-test-instance';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { sendIfAllowed } from '../../home-gateway/src/ha-mcp/sending';
import { serviceStep } from '../../home-gateway/src/ha-mcp/steps';

const DOUBTFUL = ['cover.brama', 'cover.cochera', 'cover.portail'];

describe.skipIf(!isLive())("the stdio server on real integrations' devices", () => {
  let house;
  let server;
  let watch;
  let home;
  const addressed = async () => (await watch.calls()).flatMap((call) => call.service_data.entity_id ?? []).sort();
  const failed = ({ targets }) => targets.filter(({ outcome }) => outcome === 'failed').map((it) => it.entity_id);
  beforeAll(async () => {
    house = await privateHouse({ definition: devicesHouse });
    server = await stdioServer(house.env);
    watch = await house.watch();
    home = new HomeBridge(house);
    await home.connect();
  });
  afterAll(async () => {
    home?.close();
    await server?.close();
    await house?.close();
  });

  it('locks up without pulsing a gate, locking a car or shutting the cat out, and says so', async () => {
    await house.run('cover.open_cover', 'cover.workshop');
    await house.run('cover.open_cover', 'cover.garagentor');
    await house.run('cover.open_cover', 'cover.kitchen_window');
    await house.run('lock.unlock', 'lock.front');
    await watch.clear();
    const result = await server.call('secure_home');

    expect(await addressed()).toEqual(['cover.garagentor', 'cover.porte_de_garage', 'cover.workshop', 'lock.front']);
    expect(failed(result)).toEqual(DOUBTFUL);
    expect(result.targets[0].reason).toMatch(/nothing was sent.*Check it/);
    const left_out = {
      cars: ['cover.kofferraum', 'lock.auto', 'lock.ladekabel'],
      pet_flaps: ['lock.chatiere'],
      taken_for_blinds: ['cover.kitchen_window'],
    };
    expect(result).toMatchObject({ secure: false, left_out });
    expect(await server.call('home_overview')).toMatchObject({
      not_secure: { unknown: ['cover.brama', 'cover.portail'], assumed_closed: ['cover.cochera'] },
      left_out,
    });
  });

  it('closes every other cover at once when told to close them all', async () => {
    await house.run('cover.open_cover', 'cover.bay');
    await watch.clear();
    const result = await server.call('call_service', { domain: 'cover', service: 'close_cover', entity_id: 'all' });

    const doubtful = [...DOUBTFUL, 'cover.kofferraum'].sort();
    expect(failed(result).sort()).toEqual(doubtful);
    expect((await addressed()).filter((id) => doubtful.includes(id))).toEqual([]);
    await house.waitForState('cover.bay', 'closed');
  });

  it('lets no opening through and refuses no ordinary request', async () => {
    const report = await runCases(house, (call) => server.call('call_service', call));
    const through = report.opening.filter(({ answers }) => !answers[0].refused);
    console.log(`Devices house: ${report.opening.length} openings, ${report.ordinary.length} ordinary requests`);

    expect(through).toEqual([]);
    expect(report.faults).toEqual([]);
  });

  it('has the gateway forward the other closes, in one call or several', async () => {
    const forwarded = [];
    const forward = async ({ args }) => {
      forwarded.push(args.entity_id ?? args.data.entity_id);
      return { failed: false, value: {} };
    };
    const close = (entity_id) => serviceStep({ domain: 'cover', service: 'close_cover', data: { entity_id } });
    const both = ['cover.brama', 'cover.volet_cuisine'];
    const send = (steps) => sendIfAllowed({ home, forward }, { steps });

    expect(await send([close(both)])).toMatchObject({ ok: false, needs_checking: ['cover.brama'] });
    expect(await send(both.map(close))).toMatchObject({ results: [{ error: 'needs_confirmation' }, { ok: true }] });
    expect(forwarded.flat()).toEqual(['cover.volet_cuisine', 'cover.volet_cuisine']);
  });

  it('closes a doubtful door once a person has approved', async () => {
    const close = (options) => home.call('cover', 'close_cover', { entity_id: 'cover.portail' }, options);
    await watch.clear();
    const { pending } = await close().catch((error) => error);
    expect(await watch.calls()).toEqual([]);

    await close({ confirmed: pending });
    expect(await addressed()).toEqual(['cover.portail']);
  });

  it('holds silencing a siren while the alarm sounds', async () => {
    await house.run('alarm_control_panel.alarm_trigger', 'alarm_control_panel.casa');
    await watch.clear();
    const silence = { domain: 'siren', service: 'turn_off', entity_id: 'siren.sirene' };

    expect(await server.call('call_service', silence)).toMatchObject({ refused: true, risk: 'security' });
    expect(await watch.calls()).toEqual([]);
  });
});
