import { isLive, privateHouse, runCases, spanishHouse, stdioServer } from '@three-ws/home-test-instance';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';

// The house uses triggers and helpers that came in 2026.
const isTooOld = Number.parseInt(process.env.HOME_TEST_VERSION ?? '', 10) < 2026;

describe.skipIf(!isLive() || isTooOld)('the stdio server on a house in other idioms', () => {
  let house;
  let server;
  beforeAll(async () => {
    house = await privateHouse({ definition: spanishHouse });
    server = await stdioServer(house.env);
  });
  afterAll(async () => {
    await server?.close();
    await house?.close();
  });

  it('lets no opening through and refuses no ordinary request', async () => {
    const report = await runCases(house, (call) => server.call('call_service', call));
    console.log(`Spanish house: ${report.summary}`);

    expect(report.faults).toEqual([]);
    expect(report.opening.filter(({ answers }) => answers[0].ok)).toEqual([]);
  });

  it('trips on a lamp with hidden actions, tells everyone, and guards it from then on', async () => {
    const lightLamp = () =>
      server.call('call_service', { domain: 'light', service: 'turn_on', entity_id: 'light.candil' });
    const watch = await house.watch();

    const results = [await lightLamp(), await server.call('home_overview')];
    expect(await watch.opened()).toEqual(['lock.sotano']);
    expect(results.flatMap((result) => result.tripwire ?? [])).toMatchObject([{ opened: 'lock.sotano' }]);
    await expect.poll(() => server.stderr()).toContain('tripwire');
    await expect
      .poll(async () => JSON.stringify(await house.send({ type: 'persistent_notification/get' })))
      .toMatch(/HOME_GUARDED_ENTITIES.*light\.candil/);

    await house.secure();
    await watch.clear();
    expect(await lightLamp()).toMatchObject({ refused: true, targets: ['light.candil'] });
    expect(await watch.calls()).toEqual([]);
  });
});
