import { Connection } from '@three-ws/home-bridge';
import { houseClient, isLive, runConfigFlow, sharedHouse, tcpProxy } from '@three-ws/home-test-instance';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { Person, pairLink, spawnLink, startHosted } from './support';

const FLOW = '/api/config/config_entries/options/flow';

/** The test takes the server's place at its end of a real link, with no bridge in between. */
describe.skipIf(!isLive())('a server that asks for more than the bridge does', () => {
  let house;
  let proxy;
  let server;
  let owner;
  let link;
  let transport;
  let socket;

  beforeAll(async () => {
    [house, server] = await Promise.all([sharedHouse(), startHosted()]);
    [proxy, owner] = await Promise.all([tcpProxy(house.baseUrl), Person.join(server)]);
    link = await pairLink(owner, { baseUrl: proxy.url, token: house.token });
    transport = server.services.links.transport(link.houseId);
    socket = await Connection.open(transport);
  });

  afterAll(async () => {
    socket?.close();
    await link?.close();
    await Promise.all([server.close(), proxy.close(), house.close()]);
  });

  const request = (method, path, body?) => transport.request({ method, path, body }, AbortSignal.timeout(30_000));
  const entryOf = async (domain) => (await house.send({ type: 'config_entries/get', domain }))[0].entry_id;

  it.each([
    { type: 'auth/long_lived_access_token', client_name: 'link test', lifespan: 1 },
    { type: 'auth/sign_path', path: '/api/states' },
    { type: 'auth', access_token: 'another' },
    { type: 'config/auth/list' },
    { type: 'supervisor/api', endpoint: '/info', method: 'get' },
    { type: 'call_service', domain: 'HassIO', service: 'addon_stdin' },
    { type: 'execute_script', sequence: [] },
    { type: 'subscribe_events' },
    { type: 'subscribe_events', event_type: 'call_service' },
    { type: 'subscribe_trigger', trigger: { platform: 'event', event_type: 'call_service' } },
    { type: 'config/entity_registry/update', entity_id: 'lock.back_door', options_domain: 'lock', options: {} },
    { type: ['ping'] },
  ])('is refused %j', async (command) => {
    await expect(socket.send(command)).rejects.toMatchObject({ reason: 'not_forwarded' });
  });

  it("is sent no part of an answer over its socket's limit, and keeps its other sockets", async () => {
    const heard = [];
    const listener = { maxBytes: 4096, message: (data) => heard.push(data.length), closed: (why) => heard.push(why) };
    const raw = await transport.open(listener, AbortSignal.timeout(30_000));
    raw.send('{"id":1,"type":"get_services"}');
    await expect.poll(() => heard).toMatchObject([{ reason: 'too_large' }]);
    expect(await socket.send({ type: 'get_services' })).toHaveProperty('lock');
  });

  it('cannot slip a command in beside an allowed one', async () => {
    const answers = [];
    const listener = { message: (data) => answers.push(JSON.parse(data)), closed() {} };
    const raw = await transport.open(listener, AbortSignal.timeout(30_000));
    onTestFinished(() => raw.close());
    raw.send('[{"id":1,"type":"ping"},{"id":2,"type":"config/auth/list"}]');
    raw.send('{"id":3,"type":"ping","type":"config/auth/list"}');
    raw.send('{"id":4,"type":"config/auth/list","type":"ping"}');
    await expect.poll(() => answers.length).toBe(3);
    expect(answers.map(({ error, type }) => error?.code ?? type)).toEqual(['not_forwarded', 'not_forwarded', 'pong']);
  });

  it('learns whether the token is an administrator, and nothing else of its user', async () => {
    expect(await socket.send({ type: 'auth/current_user' })).toEqual({ is_admin: true });
  });

  it('reaches no path of its own choosing', async () => {
    const before = proxy.connections();
    const camera = '/api/camera_proxy';
    const attempts = [
      ...['/api/states', '/auth/providers', '/api/hassio/info', `/${camera}/a`, `${proxy.url}${camera}/a`],
      ...['..', '../states', '%2e%2e', '%2E%2E%2Fstates', 'a%2f..', '%252e%252e', 'a\\..', '%5c..', '%09..', 'a/'].map(
        (segment) => `${camera}/${segment}`,
      ),
      ...['?authSig=a', '?width=1&token=a', '?width=/../states', '#', ';a', '\n', ' HTTP/1.1\r\n\r\nGET /api/'].map(
        (ending) => `${camera}/a${ending}`,
      ),
    ].map((path) => ['GET', path]);
    attempts.push(
      ['GET', `${camera}/a`, 'GET /api/states HTTP/1.1\r\n\r\n'],
      ['POST', '/api/services/lock/unlock', '{}'],
      ['POST', '/api/config/config_entries/flow', '{"handler":"demo"}'],
      ['POST', `${FLOW}/abc`, '{}'],
      ['POST', `${FLOW}?a=b`, '{}'],
      ['DELETE', '/api/config/config_entries/flow/abc'],
    );
    for (const [method, path, body] of attempts) {
      await expect(request(method, path, body), `${method} ${path}`).rejects.toMatchObject({ reason: 'not_forwarded' });
    }
    expect(proxy.connections()).toBe(before);
  });

  it("may use a helper's form and delete the helper, and may touch no other integration", async () => {
    const entry = await runConfigFlow(house, 'template', [{ next_step_id: 'switch' }, { name: 'Link helper' }]);
    const open = (handler) => request('POST', FLOW, JSON.stringify({ handler }));
    const { flow_id } = JSON.parse((await open(entry)).body);
    expect(JSON.parse((await request('POST', `${FLOW}/${flow_id}`, '{}')).body).type).toBe('create_entry');
    expect(await request('DELETE', `/api/config/config_entries/entry/${entry}`)).toMatchObject({ status: 200 });

    const other = await entryOf('switch_as_x');
    for (const attempt of [
      () => open(other),
      () => request('DELETE', `/api/config/config_entries/entry/${other}`),
      () => request('GET', `/api/diagnostics/config_entry/${other}`),
    ]) {
      await expect(attempt()).rejects.toMatchObject({ reason: 'not_forwarded' });
    }
  });

  it('is not shown a token that the owner pasted into the house', async () => {
    await house.save('script', 'link_note', { description: `é ${house.token} é`, sequence: [] });
    onTestFinished(() => house.delete('script', 'link_note'));
    const { config } = await socket.send({ type: 'script/config', entity_id: 'script.link_note' });
    const { body } = await request('GET', '/api/config/script/config/link_note');
    expect([config.description, JSON.parse(body).description]).toEqual(['é [redacted] é', 'é [redacted] é']);
  });

  it('cannot get the house to ban the link by insisting on a revoked token', async () => {
    const account = await house.createAccount('users');
    const other = await pairLink(owner, { baseUrl: proxy.url, token: account.token });
    onTestFinished(() => other.close());
    const open = () => Connection.open(server.services.links.transport(other.houseId));
    const connection = await open();
    expect(await connection.send({ type: 'auth/current_user' })).toEqual({ is_admin: false });
    const user = houseClient({ baseUrl: house.baseUrl, token: account.token });
    onTestFinished(() => user.close());
    // Home Assistant may close this socket too before it answers.
    await user.send({ type: 'auth/delete_all_refresh_tokens' }).catch(() => {});
    await connection.closed;

    const before = proxy.connections();
    for (let n = 0; n < 3; n++) await expect(open()).rejects.toThrow("rejected the link's token");
    expect(proxy.connections()).toBe(before + 1);

    const restarted = spawnLink(other.env);
    expect(await restarted.exit).toBe(1);
    expect(restarted.log()).toContain("rejected the link's token");
    await house.run('persistent_notification.dismiss', undefined, { notification_id: 'http-login' });
  });
});
