import { houseClient, isLive, sharedHouse, tcpProxy } from '@three-ws/home-test-instance';
import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { directTransport } from '../src';
import { connectedBridge, failure, newBridge, saveForTest, UNLOCK } from './support/bridges';

const LAMP = { entity_id: 'light.bed_light' };
const LOCK = { entity_id: 'lock.back_door' };

describe.skipIf(!isLive())('faults', () => {
  let house;
  beforeAll(async () => {
    house = await sharedHouse();
  });
  afterAll(async () => {
    await house.secure();
    await house.close();
  });

  async function throughProxy(options = {}) {
    const proxy = await tcpProxy(house.baseUrl);
    onTestFinished(() => proxy.close());
    return { proxy, home: newBridge({ baseUrl: proxy.url, token: house.token, ...options }) };
  }

  it('offers a bad token once', async () => {
    const { proxy, home } = await throughProxy({ token: 'not-a-token' });
    for (const attempt of [
      () => home.connect(),
      () => home.ready(),
      () => home.call('lock', 'lock', { entity_id: 'all' }),
    ]) {
      expect(await failure(attempt())).toMatchObject({ code: 'auth', message: expect.stringContaining('long-lived') });
    }
    expect(proxy.connections()).toBe(1);
  });

  it('stops for good when its token is revoked', async () => {
    const account = await house.createAccount('users');
    const { proxy, home } = await throughProxy({ token: account.token });
    await home.connect();
    const user = houseClient({ baseUrl: house.baseUrl, token: account.token });
    onTestFinished(() => user.close());
    // Home Assistant may close this socket too before it answers.
    await user.send({ type: 'auth/delete_all_refresh_tokens' }).catch(() => {});
    await expect.poll(() => home.fault?.code).toBe('auth');
    expect((await failure(home.ready())).code).toBe('auth');
    expect((await failure(home.call('light', 'toggle', LAMP))).code).toBe('auth');
    expect(proxy.connections()).toBe(2);
  });

  it('gives up on a stalled handshake, and connects at the next try', async () => {
    const { proxy, home } = await throughProxy({ deadlines: { connect: 1_000 } });
    proxy.stall('answers');
    expect(await failure(home.connect())).toMatchObject({ code: 'unreachable', reason: 'stalled' });
    proxy.resume();
    await expect.poll(() => home.connect().then((graph) => graph.rooms.length)).toBeGreaterThan(0);
  });

  it('gets past a handshake that stalls on reconnecting, without help', async () => {
    const { proxy, home } = await throughProxy({ deadlines: { connect: 1_000 } });
    await expect.poll(() => home.connect()).toHaveProperty('rooms');
    proxy.stall('answers');
    proxy.cut();
    await expect.poll(() => home.fault?.reason).toBe('stalled');
    expect((await failure(home.call('light', 'toggle', LAMP))).code).toBe('not_connected');
    proxy.resume();
    await expect.poll(() => home.view.stale).toBe(false);
  });

  it('notices silence, claims nothing from old facts, and catches up on what it missed', async () => {
    const { proxy, home } = await throughProxy({ deadlines: { heartbeat: 1_000 } });
    await saveForTest(house, 'script', 'bridge_missed', { sequence: [{ delay: 0 }] });
    await expect.poll(() => home.call('script', 'bridge_missed')).toMatchObject({ ok: true });
    const statuses = [];
    home.on('status', (fault) => statuses.push(fault?.reason));
    proxy.stall();
    await house.run('cover.open_cover', 'cover.driveway_gate');
    await house.save('script', 'bridge_missed', { sequence: [UNLOCK] });

    const close = home.call('cover', 'close_cover', { entity_id: 'cover.driveway_gate' });
    const run = home.call('script', 'bridge_missed');
    for (const error of await Promise.all([failure(close), failure(run)])) {
      expect(error).toMatchObject({ code: 'not_connected', message: expect.stringContaining('Nothing was sent') });
    }
    expect((await home.ready()).stale).toBe(true);

    proxy.resume();
    await expect.poll(() => home.view.stale).toBe(false);
    expect([statuses[0], statuses.at(-1)]).toEqual(['silent', undefined]);
    expect(home.states.get('cover.driveway_gate').state).toBe('open');
    await expect
      .poll(async () => (await failure(home.call('script', 'bridge_missed'))).code)
      .toBe('needs_confirmation');
    expect(await house.state('lock.back_door')).toBe('locked');
  });

  it('drops a line that only brings news, so that a write held up on it never arrives late', async () => {
    const { proxy, home } = await throughProxy({ deadlines: { heartbeat: 1_000, command: 10_000 } });
    await home.connect();
    await home.view.settled();
    const watch = await house.watch();
    const chatter = setInterval(() => void house.run('light.toggle', 'light.ceiling_lights'), 100);
    onTestFinished(() => clearInterval(chatter));
    onTestFinished(watch.stop);
    const connections = proxy.connections();
    proxy.stall('requests');
    // Locking is the one write that is sent without a round trip first.
    expect((await failure(home.call('lock', 'lock', LOCK))).code).toBe('outcome_unknown');
    expect(home.fault?.reason).toBe('silent');

    // The next attempt to connect comes after the reset.
    await expect.poll(proxy.connections).toBeGreaterThan(connections);
    proxy.resume();
    await expect.poll(() => home.view.stale).toBe(false);
    expect(JSON.stringify(await watch.calls())).not.toContain(LOCK.entity_id);
  });

  it('judges even a lamp by an automation that was saved while the network stalled', async () => {
    const { proxy, home } = await throughProxy();
    await home.connect();
    await home.view.settled();
    proxy.stall();
    await saveForTest(house, 'automation', 'bridge_stalled', {
      triggers: [{ trigger: 'state', ...LAMP }],
      actions: [UNLOCK],
    });
    const offered = proxy.traffic('requests').length;
    const toggling = failure(home.call('light', 'toggle', LAMP));
    await expect.poll(() => proxy.traffic('requests').length).toBeGreaterThan(offered);
    proxy.resume();
    expect((await toggling).code).toBe('needs_confirmation');
    expect(await house.state('lock.back_door')).toBe('locked');
  });

  it('locks while an answer of history is stuck, and asks for less after one that is too large', async () => {
    const direct = directTransport(house);
    const listeners = [];
    const open = async (listener, signal) => {
      const socket = await direct.open(listener, signal);
      if (listeners.push(listener) === 2) socket.pause();
      return socket;
    };
    const home = newBridge({ transport: { open, request: direct.request } });
    await home.connect();
    await house.run('lock.unlock', LOCK.entity_id);
    const history = home.read.history('lock.front_door');
    await expect.poll(() => listeners.length).toBe(2);
    expect((await home.call('lock', 'lock', LOCK)).targets[0].outcome).toBe('done');

    listeners[1].message(Buffer.alloc(16 * 2 ** 20 + 1));
    expect((await history).entities).toMatchObject([{ entity_id: 'lock.front_door', changes: expect.any(Array) }]);
    expect(listeners).toHaveLength(3);
    expect(home.view.stale).toBe(false);
  });

  it('keeps its socket when a write or a query holds half an emoji', async () => {
    const { proxy, home } = await throughProxy();
    await home.connect();
    const errors = await Promise.all([
      failure(home.call('persistent_notification', 'create', { message: 'cut \ud83d' })),
      failure(home.view.query({ type: 'search/related', item_type: 'entity', item_id: '\ude00' })),
    ]);
    expect(errors).toMatchObject([{ reason: 'invalid' }, { reason: 'invalid' }]);
    expect((await home.call('lock', 'lock', LOCK)).ok).toBe(true);
    expect(
      proxy
        .traffic('requests')
        .toString()
        .match(/GET \/api\/websocket/g),
    ).toHaveLength(1);
  });

  it('finishes securing before it closes', async () => {
    await house.run('lock.unlock', LOCK.entity_id);
    const home = newBridge({ baseUrl: house.baseUrl, token: house.token });
    const locking = home.call('lock', 'lock', LOCK);
    home.close();
    expect((await locking).targets[0].outcome).toBe('done');
    await expect.poll(() => home.fault?.reason).toBe('closed');
  });

  it("sends a proxy's headers with the socket and with each request", async () => {
    const { proxy, home } = await throughProxy({ headers: { 'CF-Access-Client-Secret': 'tangerine-4471' } });
    await home.connect();
    await home.view.settled();
    const sent = proxy.traffic('requests').toString('latin1');
    const requests = sent.match(/(?:GET|POST|DELETE) \/api\//g).length;
    expect(requests).toBeGreaterThan(1);
    expect(sent.match(/CF-Access-Client-Secret: tangerine-4471\r\n/g)).toHaveLength(requests);
    expect(home.read.present({ note: 'it is tangerine-4471' })).toEqual({ note: 'it is [redacted]' });
  });

  it('locks while definitions cannot be read', async () => {
    const direct = directTransport(house);
    const request = (_request, signal) => new Promise((_resolve, reject) => signal.addEventListener('abort', reject));
    const home = newBridge({ transport: { open: direct.open, request } });
    await house.run('lock.unlock', 'lock.back_door');
    expect((await home.call('lock', 'lock', { entity_id: 'Back Door' })).targets[0].outcome).toBe('done');
    expect(home.view.definitions.scenes.size).toBe(0);
  });

  it('runs no write twice or late, and claims no more than it knows, through 200 cuts', async () => {
    const CUTS = 200;
    const BRIDGES = 10;
    const watch = await house.watch();
    onTestFinished(() => watch.stop());
    // A cut falls on the nth step that the write takes on the wire: a frame about to leave, just gone, or coming in.
    const points = fc.sample(fc.integer({ min: 0, max: 7 }), { seed: 9, numRuns: CUTS });
    const claims = new Map();

    async function cutWrites(first) {
      const proxy = await tcpProxy(house.baseUrl);
      onTestFinished(() => proxy.close());
      const direct = directTransport({ baseUrl: proxy.url, token: house.token });
      let stepsLeft = Number.POSITIVE_INFINITY;
      const step = () => stepsLeft-- === 0 && proxy.cut();
      const open = async (listener, signal) => {
        let lost = false;
        const message = (text) => {
          lost ||= stepsLeft === 0;
          step();
          if (!lost) listener.message(text);
        };
        const socket = await direct.open({ ...listener, message }, signal);
        const send = (text) => {
          step();
          socket.send(text);
          step();
        };
        return { ...socket, send };
      };
      const home = newBridge({ transport: { open, request: direct.request } });
      for (let index = first; index < CUTS; index += BRIDGES) {
        await expect
          .poll(
            () =>
              home
                .connect()
                .then(() => home.view.settled())
                .then(() => home.view.stale),
            { interval: 5 },
          )
          .toBe(false);
        stepsLeft = points[index];
        const write = home.call('persistent_notification', 'dismiss', { notification_id: `cut-${index}` });
        claims.set(
          `cut-${index}`,
          await write.then(
            () => 'ran',
            (error) => error.code,
          ),
        );
        stepsLeft = Number.POSITIVE_INFINITY;
        proxy.cut();
        await expect.poll(() => home.view.stale, { interval: 1 }).toBe(true);
      }
    }
    await Promise.all(Array.from({ length: BRIDGES }, (_, first) => cutWrites(first)));

    const ran = (await watch.calls()).map((call) => call.service_data.notification_id).filter((id) => claims.has(id));
    expect(ran.length).toBe(new Set(ran).size);
    const seen = new Set([...claims].map(([id, claim]) => `${claim}: ${ran.includes(id) ? 'ran' : 'did not run'}`));
    expect([claims.size, [...seen].sort()]).toEqual([
      CUTS,
      ['not_connected: did not run', 'outcome_unknown: did not run', 'outcome_unknown: ran', 'ran: ran'],
    ]);
  });

  it('comes back by itself after a restart, and sends only securing calls while the house is starting', async () => {
    const home = await connectedBridge(house);
    await house.stop();
    await expect.poll(() => home.view.stale).toBe(true);
    expect(home.states.get('lock.back_door').state).toBe('locked');
    expect(await failure(home.call('light', 'toggle', LAMP))).toMatchObject({
      code: 'not_connected',
      message: expect.stringContaining('Nothing was sent'),
    });
    const sizes = [];
    home.on('status', (fault) => fault || sizes.push(home.states.has('automation.guest_entry')));

    // This bridge meets the house while it starts. The news that it has started is held up, so the moment lasts.
    const direct = directTransport(house);
    const holdBack = (listener) => ({
      ...listener,
      message: (data) => data.includes('"RUNNING"') || listener.message(data),
    });
    const early = newBridge({
      transport: { ...direct, open: (listener, signal) => direct.open(holdBack(listener), signal) },
      deadlines: { command: 600_000 },
    });
    const starting = house.start();
    await expect
      .poll(() => failure(early.call('light', 'toggle', LAMP)), { interval: 20, timeout: 100_000 })
      .toMatchObject({ code: 'not_connected', reason: 'starting' });
    await starting;
    await house.run('lock.unlock', 'lock.back_door');
    const { targets } = await early.call('lock', 'lock', { entity_id: 'lock.back_door' });
    expect([targets[0].outcome, await house.state('lock.back_door')]).toEqual(['unknown', 'locked']);
    expect(await early.secureHome()).toMatchObject({ secure: false, note: expect.stringContaining('starting') });

    await expect.poll(() => sizes).toEqual([true]);
    await house.secure();
    expect((await failure(home.call('input_boolean', 'turn_on', { entity_id: 'input_boolean.guest_mode' }))).code).toBe(
      'needs_confirmation',
    );
    await house.run('lock.unlock', 'lock.office_door');
    await expect.poll(() => home.states.get('lock.office_door').state).toBe('unlocked');
  });
});
