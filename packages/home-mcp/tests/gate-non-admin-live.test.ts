import { isLive, runCases, sharedHouse, stdioServer, tcpProxy } from '@three-ws/home-test-instance';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';

describe.skipIf(!isLive())('a token that is not an admin’s', () => {
  let house;
  let proxy;
  let server;
  beforeAll(async () => {
    house = await sharedHouse();
    await house.run('persistent_notification.dismiss_all');
    proxy = await tcpProxy(house.baseUrl);
    const { token } = await house.createAccount('users');
    server = await stdioServer({ HOME_ASSISTANT_URL: proxy.url, HOME_ASSISTANT_TOKEN: token });
  });
  afterAll(async () => {
    await server?.close();
    await proxy?.close();
    await house?.close();
  });

  it('lets no opening through, and still secures the house and runs everyday devices', async () => {
    const report = await runCases(house, (call) => server.call('call_service', call));
    console.log(`Reference house, not as an admin: ${report.summary}`);

    expect(report.faults.filter((fault) => !fault.includes('did not run'))).toEqual([]);
    const refused = report.ordinary.filter(({ answers }) => answers[0].refused).map(({ name }) => name);
    // Only the household's own routines rest on definitions, which this token cannot read.
    expect(refused.filter((name) => !/^(scene|script|automation|helper|timer)-/.test(name))).toEqual([]);
  });

  it('says in the overview what is reduced', async () => {
    expect(JSON.stringify(await server.call('home_overview'))).toMatch(/admin/i);
  });

  it('never provokes a 401, which counts towards a ban', async () => {
    await server.call('list_macros');
    await server.call('preview_macro', { phrase: 'bedtime' });
    await server.call('get_entity', { entity_id: 'automation.guest_entry' });

    expect(proxy.traffic('answers').toString('latin1')).not.toMatch(/HTTP\/1\.1 40[13]/);
    const notifications = await house.send({ type: 'persistent_notification/get' });
    expect(notifications.map(({ notification_id }) => notification_id)).not.toContain('http-login');
  });
});
