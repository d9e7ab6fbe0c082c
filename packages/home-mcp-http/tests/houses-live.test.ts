import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { freePort, isLive, listenOnLoopback, sharedHouse, tcpProxy } from '@three-ws/home-test-instance';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { assistant, Person, service, startHosted } from './support';

describe.skipIf(!isLive())('houses', () => {
  let house;
  let server;
  let owner;

  beforeAll(async () => {
    [house, server] = await Promise.all([sharedHouse(), startHosted()]);
    owner = await Person.join(server);
  });

  afterAll(async () => {
    await server.close();
    await house.secure();
    await house.close();
  });

  async function behindProxy() {
    const proxy = await tcpProxy(house.baseUrl);
    onTestFinished(() => proxy.close());
    return proxy;
  }

  async function connected(address = house) {
    const id = await owner.connectHouse(address);
    return { id, model: assistant(server, await owner.personalKey(id)) };
  }

  it('are checked before they are stored, and a fault is named', async () => {
    const paste = (url, token) => owner.prove('/houses/new/token', { url, token });
    expect((await paste(`127.0.0.1:${await freePort()}`, house.token)).text).toContain('refused the connection');
    expect((await paste('ftp://house', house.token)).text).toContain('Address:');
    const wrong = await paste(house.baseUrl, 'not.the.token');
    expect(wrong.text).toMatch(/token/i);
    expect([wrong.status, wrong.html.includes(house.baseUrl), wrong.html.includes('not.the.token')]).toEqual([
      422,
      true,
      false,
    ]);
    expect(await server.db.selectFrom('houses').select('id').execute()).toEqual([]);
  });

  it('are never reached through a redirect', async () => {
    const target = await behindProxy();
    const redirecting = createServer((request, response) =>
      response.writeHead(307, { location: target.url + request.url }).end(),
    );
    const url = `http://127.0.0.1:${await listenOnLoopback(redirecting)}`;
    onTestFinished(() => redirecting.close());
    for (const way of ['token', 'sign-in']) {
      expect((await owner.prove(`/houses/new/${way}`, { url, token: house.token })).text).toContain(
        'Redirects are not followed',
      );
    }
    expect(target.connections()).toBe(0);
  });

  it('at a private address get one answer for a member, and no connection, whatever is there', async () => {
    const member = await owner.invite('member');
    const target = await behindProxy();
    const { port } = new URL(target.url);
    const hosts = [
      `127.0.0.1:${port}`,
      `localhost:${port}`,
      `[::ffff:127.0.0.1]:${port}`,
      `2130706433:${port}`,
      `127.0.0.1:${await freePort()}`,
    ];
    const answers = new Set();
    for (const way of ['token', 'sign-in']) {
      for (const host of hosts) {
        const { html } = await member.prove(`/houses/new/${way}`, { url: `http://${host}`, token: house.token });
        answers.add(/role="alert">([^<]+)/.exec(html)[1]);
      }
    }
    expect([...answers]).toEqual([expect.stringContaining('cannot reach that address')]);
    expect(target.connections()).toBe(0);
  });

  it("in a range that the operator lists are a member's to connect, while it is listed", async () => {
    const listing = await startHosted({ HOME_DATA_DIR: server.dataDir, HOME_PRIVATE_RANGES: '127.0.0.0/8' });
    onTestFinished(() => listing.close());
    const member = await owner.invite('listed', { passkey: false });
    member.site = listing;
    const key = await member.personalKey(await member.connectHouse(house));
    expect(await assistant(listing, key).call('home_overview')).toMatchObject({ ok: true });
    expect(await assistant(server, key).call('home_overview')).toMatchObject({ ok: false, error: 'bad_url' });
    await member.prove('/account/remove');
  });

  it('keep their token out of pages, logs and the database, and it is no key to this server', async () => {
    const { id } = await connected({
      baseUrl: `${house.baseUrl}/config/dashboard `,
      token: ` Bearer ${house.token}\n`,
    });
    const paths = ['', `/houses/${id}`, `/houses/${id}/settings`, `/houses/new/token?house=${id}`];
    const pages = await Promise.all(paths.map(async (path) => (await owner.get(path)).html));
    const files = ['home.db', 'home.db-wal'].map((name) => readFileSync(join(server.dataDir, name), 'latin1'));
    expect([...pages, ...files, server.log()].filter((text) => text.includes(house.token))).toEqual([]);
    await expect(assistant(server, house.token).tools()).rejects.toThrow('401');
  });

  it("send a proxy's headers, and keep them out of pages and the database", async () => {
    const proxy = await behindProxy();
    const own = await startHosted();
    onTestFinished(() => own.close());
    const person = await Person.join(own);
    const secret = 'tangerine-4471';
    const typed = { url: proxy.url, token: house.token, headers: `CF-Access-Client-Secret: ${secret}\r\n` };
    const refused = await person.prove('/houses/new/token', { ...typed, headers: `Host: ${secret}` });
    expect(refused.text).toContain('Proxy: header 1');
    const page = await person.get((await person.prove('/houses/new/token', typed)).location);
    const sockets = proxy
      .traffic('requests')
      .toString()
      .match(/GET \/api\/websocket.*?\r\n\r\n/gs);
    expect(sockets.map((request) => request.includes(secret))).toEqual([true, true]);
    const stored = JSON.stringify(await own.db.selectFrom('houses').selectAll().execute());
    expect([refused.html, page.html, stored, own.log()].filter((text) => text.includes(secret))).toEqual([]);
  });

  it('show what is not secure', async () => {
    const { id } = await connected();
    await house.run('lock.unlock', 'lock.back_door');
    await expect
      .poll(async () => (await owner.get(`/houses/${id}`)).text)
      .toMatch(/Not secure.*lock\.back_door unlocked/);
    await house.secure();
  });

  it("follow the owner's lists, and refuse a typo, a pattern or an old form", async () => {
    const { id, model } = await connected();
    const lamp = service('light.turn_on', 'light.bed_light');
    expect(await model.call('call_service', lamp)).toMatchObject({ ok: true });
    expect((await owner.setRules(id, { guarded: 'light.bed_lihgt' })).text).toContain('Did you mean light.bed_light?');
    expect((await owner.setRules(id, { allowed: 'lock.*' })).text).toContain('is a pattern');

    await owner.setRules(id, { allowed: ' Lock.Back_Door,\r\n', guarded: 'light.bed_light' });
    expect(await model.call('call_service', lamp)).toMatchObject({
      refused: true,
      why: expect.stringContaining(`${id}/rules`),
    });
    expect(await model.call('call_service', service('lock.unlock', 'lock.back_door'))).toMatchObject({ ok: true });
    expect((await owner.prove(`/houses/${id}/lists`, { allowed: '', guarded: '', revision: '0' })).status).toBe(409);
    await house.secure();
  });

  it('keep a guard on an entity that is renamed, while connected or not', async () => {
    const { id, model } = await connected();
    const rename = (entity_id, new_entity_id) =>
      house.send({ type: 'config/entity_registry/update', entity_id, new_entity_id });
    const toggle = (entity_id) => model.call('call_service', service('switch.toggle', entity_id));
    expect((await owner.setRules(id, { guarded: 'light.turn_on' })).text).toContain('no entity or named command');
    await owner.setRules(id, { guarded: 'switch.decorative_lights' });

    await rename('switch.decorative_lights', 'switch.hosted_one');
    try {
      await house.waitForState('switch.decorative_lights', undefined);
      expect(await toggle('switch.hosted_one')).toMatchObject({ refused: true });
      server.services.houses.release(id);
      expect(await toggle('switch.hosted_one')).toMatchObject({ refused: true });
      expect((await owner.get(`/houses/${id}`)).text).not.toContain('Guarded, but not in this house');
    } finally {
      await rename('switch.hosted_one', 'switch.decorative_lights');
    }
  });

  it('name a guard whose entity has gone', async () => {
    const { id } = await connected();
    await house.rest('POST', 'states/switch.hosted_gone', { state: 'off' });
    await expect.poll(async () => (await owner.setRules(id, { guarded: 'switch.hosted_gone' })).status).toBe(303);
    await house.rest('DELETE', 'states/switch.hosted_gone');
    await expect
      .poll(async () => (await owner.get(`/houses/${id}`)).text)
      .toContain('not in this house: switch.hosted_gone');
  });

  it('keep their token while a link is only asked for', async () => {
    const { id, model } = await connected();
    await owner.pairingCode(id);
    expect(await model.call('home_overview')).toMatchObject({ ok: true, stale: false });
  });

  it('keep what the tripwire guards, on every replica, until the owner takes it off the list', async () => {
    const { id, model } = await connected();
    // The owner vouches for steps that cannot be read, and they unlock the back door.
    const allowed = 'switch.party_mode';
    await owner.setRules(id, { allowed });
    await house.save('script', 'hosted_relay', { sequence: [{ action: 'switch.turn_on', entity_id: allowed }] });
    const replica = await startHosted({ HOME_DATA_DIR: server.dataDir });
    onTestFinished(() => Promise.all([replica.close(), house.delete('script', 'hosted_relay')]));
    const run = service('script.hosted_relay');

    const [trip] = (await model.call('call_service', run)).tripwire;
    expect(trip).toMatchObject({ opened: 'lock.back_door', message: expect.stringContaining(`/houses/${id}/rules`) });
    expect(trip.message).not.toContain('HOME_GUARDED_ENTITIES');
    await expect.poll(async () => (await owner.get(`/houses/${id}/rules`)).text).toContain('script.hosted_relay');
    expect(await assistant(replica, model.token).call('call_service', run)).toMatchObject({ refused: true });

    await owner.setRules(id, { allowed });
    expect(await model.call('call_service', run)).toMatchObject({ ok: true });
    await house.run('persistent_notification.dismiss_all');
    await house.secure();
  });

  it('share one socket, let go of it when idle, and come back', async () => {
    const proxy = await behindProxy();
    const { id, model } = await connected({ baseUrl: proxy.url, token: house.token });
    const sockets = () => proxy.traffic('requests').toString().split('GET /api/websocket').length - 1;
    await Promise.all(Array.from({ length: 5 }, () => model.call('home_overview')));
    expect(sockets()).toBe(2);

    const bridge = await server.services.houses.bridge({ id, revision: 0 });
    await server.services.houses.sweep();
    expect(bridge.view.stale).toBe(false);
    await server.services.houses.sweep(Date.now() + 10 * 60_000);
    expect(bridge.view.stale).toBe(true);
    expect(await model.call('home_overview')).toMatchObject({ ok: true, stale: false });
    expect(sockets()).toBe(3);
  });

  it('keep their assistants when reconnected, and lose them when removed', async () => {
    const proxy = await behindProxy();
    const { id, model } = await connected({ baseUrl: proxy.url, token: house.token });
    await model.call('home_overview');
    proxy.refuse();
    await expect.poll(async () => (await owner.get(`/houses/${id}`)).text).toContain('cannot be reached');
    await owner.prove(`/houses/new/token?house=${id}`, { url: house.baseUrl, token: house.token });
    expect(await model.call('home_overview')).toMatchObject({ stale: false });
    await owner.prove(`/houses/${id}/remove`);
    await expect(model.tools()).rejects.toThrow('401');
  });
});
