import { appendFileSync, cpSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { blankHouse, isLive, listenOnLoopback, privateHouse } from '@three-ws/home-test-instance';
import { expect, it, onTestFinished } from 'vitest';
import { assistant, newFolder, Person, removeFolder, service, startHosted } from './support';

async function houseWithApp() {
  const definition = newFolder();
  cpSync(blankHouse, definition, { recursive: true });
  appendFileSync(join(definition, 'config/configuration.yaml'), '\nmobile_app:\n');
  const house = await privateHouse({ definition });
  onTestFinished(() => house.close().then(() => removeFolder(definition)));
  return house;
}

/** Registers as Home Assistant's app does, with a push service on loopback. Returns the notices that it gets. */
async function registerPhone(house) {
  const notices = [];
  const pushService = createServer(async (request, response) => {
    notices.push(await json(request));
    response.writeHead(201, { 'content-type': 'application/json' }).end('{}');
  });
  const push_url = `http://127.0.0.1:${await listenOnLoopback(pushService)}/`;
  onTestFinished(() => void pushService.close().closeAllConnections());
  const unimportant = [
    'device_id',
    'app_id',
    'app_name',
    'app_version',
    'manufacturer',
    'model',
    'os_name',
    'os_version',
  ];
  await house.rest('POST', 'mobile_app/registrations', {
    ...Object.fromEntries(unimportant.map((field) => [field, 'test'])),
    device_name: 'Hall Phone',
    supports_encryption: false,
    app_data: { push_token: 'token', push_url },
  });
  return notices;
}

it.skipIf(!isLive())(
  'sends the chosen phone one link for each request, and no buttons',
  async () => {
    const [house, server] = await Promise.all([houseWithApp(), startHosted()]);
    onTestFinished(() => server.close());
    const [notices, owner] = await Promise.all([registerPhone(house), Person.join(server)]);
    const houseId = await owner.connectHouse(house);
    const model = assistant(server, await owner.personalKey(houseId, { name: '{{ 6 * 7 }}' }));
    const ask = async (lock) => (await model.call('call_service', service('lock.unlock', lock))).confirmation;
    const settings = `/houses/${houseId}/settings`;

    await ask('lock.k1');
    await expect.poll(async () => (await owner.get(settings)).text).toContain('hall phone');
    expect((await owner.post(settings, { phone: 'persistent_notification' })).text).toContain('one of the phones');
    await owner.post(settings, { phone: 'mobile_app_hall_phone' });
    const [{ url }] = [await ask('lock.k0'), await ask('lock.k0')];
    await ask('lock.k2');

    await expect.poll(() => notices.length).toBe(2);
    const notice = notices.find(({ data }) => data.url === url);
    expect(notice.message).toBe('Request from {{ 6 * 7 }}: Unlock K0. Tap to review.');
    expect(notice.data).toEqual({ url, clickAction: url, ttl: 0, priority: 'high' });
    expect(await house.state('lock.k0')).toBe('locked');
  },
  300_000,
);
