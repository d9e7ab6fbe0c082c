import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { freePort, isLive, sharedHouse, tcpProxy } from '@three-ws/home-test-instance';
import { CONNECT_PATH, dialUpgrade, PAIR_PATH, serveTransport } from '@three-ws/link-protocol';
import { afterAll, beforeAll, beforeEach, describe, expect, it, onTestFinished } from 'vitest';
import { assistant, newFolder, Person, pairLink, removeFolder, service, spawnHosted } from './support';

const TOGGLE = service('light.toggle', 'light.bed_light');

describe.skipIf(!isLive())('a link on a bad day', () => {
  let house;
  let watch;
  let env;
  let server;
  let owner;
  let internet;
  let lan;
  let link;
  let model;

  beforeAll(async () => {
    env = { HOME_DATA_DIR: newFolder(), PORT: String(await freePort()) };
    [house, server] = await Promise.all([sharedHouse(), spawnHosted(env)]);
    [watch, owner] = await Promise.all([house.watch(), Person.join(server)]);
    [internet, lan] = await Promise.all([tcpProxy(`http://127.0.0.1:${env.PORT}`), tcpProxy(house.baseUrl)]);
    link = await pairLink(owner, { baseUrl: lan.url, token: house.token }, internet.url);
    model = assistant(server, await owner.personalKey(link.houseId));
  });

  beforeEach(async () => {
    await untilStale(false);
    await watch.clear();
  });

  afterAll(async () => {
    await link?.close();
    await Promise.all([server.close(), internet.close(), lan.close(), house.close()]);
    removeFolder(env.HOME_DATA_DIR);
  });

  const untilStale = (stale) => expect.poll(async () => (await model.call('home_overview')).stale).toBe(stale);

  it('marks reads stale and sends no write while it is down, then or later', async () => {
    await link.process.stop('SIGKILL');
    await untilStale(true);
    expect(await model.call('list_entities', { domain: 'lock' })).toMatchObject({ ok: true, stale: true });
    for (const write of [TOGGLE, service('lock.lock', 'lock.back_door')]) {
      const { error, message } = await model.call('call_service', write);
      expect([error, message.match(/Nothing was sent/g)]).toEqual(['not_connected', ['Nothing was sent']]);
    }
    await link.restart();
    await untilStale(false);
    expect(await watch.calls()).toEqual([]);
  });

  it.each([
    ['the internet', () => internet, 'requests'],
    ["the house's network", () => lan, 'answers'],
  ])('ends a write in flight as unknown when %s drops, and never replays it', async (_name, network, fromHouse) => {
    await house.run('lock.unlock', 'lock.back_door');
    await watch.clear();
    network().stall(fromHouse);
    // Locking is the one write that is sent without a round trip first.
    const answer = model.call('call_service', service('lock.lock', 'lock.back_door'));
    await house.waitForState('lock.back_door', 'locked');
    network().cut();
    network().resume();
    expect(await answer).toMatchObject({ ok: false, error: 'outcome_unknown' });
    await untilStale(false);
    expect(await watch.calls()).toHaveLength(1);
  });

  it('comes back by itself after the server restarts', async () => {
    await server.close('SIGKILL');
    server = await spawnHosted(env);
    await untilStale(false);
    expect(await model.call('call_service', TOGGLE)).toMatchObject({ ok: true });
  });

  it('loses none of 6 MB that arrive while the server is not reading', async () => {
    const ids = Array.from({ length: 6 }, (_, n) => `sensor.link_bulk_${n}`);
    onTestFinished(() => Promise.all(ids.map((id) => house.rest('DELETE', `states/${id}`))));
    const connections = internet.connections() + lan.connections();
    const attributes = { filler: randomBytes(500_000).toString('hex') };
    internet.stall('requests');
    for (const id of ids) await house.rest('POST', `states/${id}`, { state: 'arrived', attributes });
    internet.resume();
    await expect.poll(async () => (await model.call('list_entities', { state: 'arrived' })).total).toBe(ids.length);
    expect(internet.connections() + lan.connections()).toBe(connections);
  });

  it("is not harmed by other houses' links that send rubbish", async () => {
    const dial = (path, secret, use) =>
      dialUpgrade(new URL(path, `http://127.0.0.1:${env.PORT}`), secret, AbortSignal.timeout(30_000), use);

    let rogues = 0;
    /** Pairs a house of its own, and takes its link's place. */
    async function pose(use) {
      const { houseId, code } = await owner.pairingCode(undefined, `Rogue ${rogues++}`);
      const credential = await dial(PAIR_PATH, code, ({ socket }) => once(socket, 'message'));
      const victim = assistant(server, await owner.personalKey(houseId));
      return { victim, wire: await dial(CONNECT_PATH, String(credential[0]), use) };
    }

    async function answerEverythingWith(result) {
      const open = async (listener) => ({
        send(text) {
          const { id } = JSON.parse(text);
          const answers = [
            { id, type: 'result', success: true, result },
            { id, type: 'event', event: result },
          ];
          listener.message(Buffer.from(JSON.stringify(answers)));
        },
        close() {},
      });
      const { victim, wire } = await pose((upgraded) => serveTransport(upgraded, { open }));
      expect(await victim.call('home_overview')).toMatchObject({ ok: false });
      wire.close('done');
    }

    await pose(({ socket, stream }) => {
      stream.write(Buffer.alloc(4096, 0xff));
      return new Promise((resolve) => socket.on('close', resolve));
    });
    await Promise.all([null, 7, 'text', [null], [[]], { state: 'RUNNING', a: { x: null } }].map(answerEverythingWith));
    expect(await model.call('call_service', TOGGLE)).toMatchObject({ ok: true });
  });
});
