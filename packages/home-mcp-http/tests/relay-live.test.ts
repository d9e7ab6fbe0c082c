import { isLive, sharedHouse, stdioServer, tcpProxy } from '@three-ws/home-test-instance';
import { afterAll, beforeAll, beforeEach, describe, expect, it, onTestFinished } from 'vitest';
import { Person, service, startHosted } from './support';

const UNLOCK = service('lock.unlock', 'lock.back_door');

describe.skipIf(!isLive())('home-mcp as a relay', () => {
  let house;
  let watch;
  let server;
  let owner;
  /** The entry that the page gives for a client that starts a command. */
  let entry;

  beforeAll(async () => {
    house = await sharedHouse();
    [server, watch] = await Promise.all([startHosted(house.env), house.watch()]);
    owner = await Person.join(server);
    const id = (await owner.prove('/houses/new/offered')).location.split('/').at(-1);
    const { text } = await owner.prove('/assistants/key', { name: 'Desktop', house: id, level: 'control' });
    entry = JSON.parse(/restart Claude\. (\{.*?\}) Copy/.exec(text)[1]).mcpServers.home;
  });
  beforeEach(async () => {
    await house.secure();
    await watch.clear();
  });
  afterAll(async () => {
    await server.close();
    await house.secure();
    await house.close();
  });

  async function relay(env = {}) {
    const started = await stdioServer({ ...entry.env, ...env }, entry.args[0]);
    onTestFinished(() => started.close());
    return started;
  }

  it("takes a stdio client to an approved unlock, without the house's token", async () => {
    expect(JSON.stringify(entry)).not.toContain(house.token);
    const model = await relay({
      HOME_SERVER_URL: ` "${server.url}/api/mcp" `,
      HOME_SERVER_KEY: `Bearer ${entry.env.HOME_SERVER_KEY}\n`,
    });
    expect((await model.client.listTools()).tools.map(({ name }) => name)).toContain('check_confirmation');
    const { confirmation } = await model.call('call_service', UNLOCK);
    expect(await watch.calls()).toEqual([]);
    const waiting = model.call('check_confirmation', { id: confirmation.id, wait_s: 45 });
    await owner.prove(confirmation.url);
    expect(await waiting).toMatchObject({ state: 'done' });
    expect(await house.state('lock.back_door')).toBe('unlocked');
  });

  it('names a wrong key, and a list that it would ignore, and still locks up', async () => {
    const unknown = await relay({ HOME_SERVER_KEY: 'home_unknown' });
    expect(await unknown.call('home_overview')).toMatchObject({ error: 'auth' });
    const mistaken = await relay({ HOME_SERVER_KEY: house.token });
    await expect(mistaken.client.listTools()).rejects.toThrow('is not a personal key');
    expect(mistaken.stderr()).not.toContain(house.token);

    const guarding = await relay({ HOME_GUARDED_ENTITIES: 'light.bed_light' });
    expect(await guarding.call('call_service', service('light.toggle', 'light.bed_light'))).toMatchObject({
      error: 'bad_settings',
    });
    expect(await watch.calls()).toEqual([]);
    await house.run('lock.unlock', 'lock.back_door');
    await guarding.call('secure_home');
    expect(await house.state('lock.back_door')).toBe('locked');
  });

  it('sends a write once when the answer is lost, and says when the server is down', async () => {
    const proxy = await tcpProxy(`http://127.0.0.1:${server.port}`);
    const model = await relay({ HOME_SERVER_URL: proxy.url });
    await model.call('home_overview');
    proxy.stall('answers');
    const toggling = model.call('call_service', service('light.toggle', 'light.bed_light'));
    await expect.poll(() => watch.calls()).toHaveLength(1);
    proxy.cut();
    expect(await toggling).toMatchObject({ error: 'outcome_unknown' });
    await proxy.close();
    expect(await model.call('home_overview')).toMatchObject({
      error: 'not_connected',
      message: expect.stringContaining('Is it running?'),
    });
    expect(await watch.calls()).toHaveLength(1);
  });
});
