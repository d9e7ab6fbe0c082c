import { readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { createServer } from 'node:tls';
import { isLive, listenOnLoopback, sharedHouse, stdioServer, tcpProxy } from '@three-ws/home-test-instance';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it, onTestFinished } from 'vitest';
import { certificate } from '../../home-gateway/tests/support/local-server';
import { bareServer, jsonLines, scratchFolder, serverFor } from './support/programs';

const folder = scratchFolder();
const lamp = { domain: 'light', service: 'turn_on', entity_id: 'light.bed_light' };
const unlock = { domain: 'lock', service: 'unlock', entity_id: 'lock.back_door' };

describe.skipIf(!isLive())('the tools, through stdio', () => {
  let house;
  let server;
  let watch;
  beforeAll(async () => {
    house = await sharedHouse();
    const HOME_POLICY_FILE = folder.write('all.conf', 'home.destructive=true');
    server = await stdioServer({ ...house.env, HOME_POLICY_FILE });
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

  describe('call_service', () => {
    const data = { brightness: 80 };

    it.each([
      ['data as text', { ...lamp, data: JSON.stringify(data) }],
      ['service_data', { ...lamp, service_data: data }],
      ['blanks in the data', { ...lamp, data: { ...data, area_id: '', transition: 'null' } }],
      ['capitals, and a name', { domain: 'Light', service: 'Light.Turn_On', entity_id: ' BED light', data }],
      ["Home Assistant's own syntax", { action: 'light.turn_on', target: { entity_id: 'light.bed_light' }, data }],
      ['a bare target', { service: 'light.turn_on', target: 'bed light', data }],
      ['a list as text', { ...lamp, entity_id: '["light.bed_light"]', data }],
    ])('sends the same call for %s', async (_, args) => {
      expect(await server.call('call_service', args)).toMatchObject({ ok: true });
      expect(await watch.calls()).toEqual([
        { domain: 'light', service: 'turn_on', service_data: { ...data, entity_id: ['light.bed_light'] } },
      ]);
    });

    it.each([
      ['a target in text', { domain: 'lock', service: 'unlock', data: '{"entity_id":"lock.back_door"}' }],
      ["Home Assistant's own syntax", { action: 'lock.unlock', target: { entity_id: 'lock.back_door' } }],
      ['a name', { service: 'LOCK.UNLOCK', target: ['back door'] }],
    ])('judges an unlock after reading %s', async (_, args) => {
      expect(await server.call('call_service', args)).toMatchObject({ refused: true, targets: ['lock.back_door'] });
      expect(await watch.calls()).toEqual([]);
    });

    it.each([
      ['an empty target', { ...lamp, entity_id: '', data: { area_id: ' ' } }, /needs a target/],
      ['a field outside the data', { ...lamp, brightness: 80 }, /\\"brightness\\".*inside \\"data\\"/],
      ['two targets', { ...lamp, target: 'kitchen lights' }, /only one of them/],
      ['a misspelt id', { ...lamp, entity_id: 'light.kitchn' }, /light\.kitchen_lights/],
      ['a misspelt service', { ...lamp, service: 'turn_onn' }, /"candidates":\["light\.turn_on"/],
      ['turning a lock off', { ...unlock, service: 'turn_off' }, /no service lock\.turn_off/],
      ['too much data', { ...lamp, data: { effect: 'x'.repeat(70_000) } }, /64 KiB/],
    ])('explains %s, and sends nothing', async (_, args, explanation) => {
      const answer = await server.call('call_service', args);
      expect(answer.ok).toBe(false);
      expect(JSON.stringify(answer)).toMatch(explanation);
      expect(await watch.calls()).toEqual([]);
    });

    it('leaves an excluded lamp out of the group that holds it', async () => {
      const group = 'light.downstairs_lights';
      const [excluded, ...others] = (await house.states()).get(group).attributes.entity_id;
      await house.run('light.turn_on', group);
      await server.call('call_service', {
        ...lamp,
        service: 'turn_off',
        entity_id: group,
        data: { exclude: excluded },
      });

      expect(await house.state(excluded)).toBe('on');
      expect(await house.state(others[0])).toBe('off');
    });

    it('returns what a service returns', async () => {
      const entity_id = 'weather.demo_weather_south';
      const forecast = { domain: 'weather', service: 'get_forecasts', entity_id, data: { type: 'daily' } };
      expect((await server.call('call_service', forecast)).response[entity_id].forecast).not.toHaveLength(0);
    });

    it('calls a write unknown when its answer is lost, and does not send it again', async () => {
      const proxy = await tcpProxy(house.baseUrl);
      onTestFinished(() => proxy.close());
      const remote = await serverFor({ ...house.env, HOME_ASSISTANT_URL: proxy.url });
      const press = { domain: 'persistent_notification', service: 'dismiss', data: { notification_id: 'none' } };
      await remote.call('call_service', press);
      await watch.clear();

      proxy.stall('answers');
      // Any other write would wait for the answer to a ping, and so never leave.
      const answer = remote.call('call_service', { ...unlock, service: 'lock' });
      await expect.poll(() => watch.calls()).toHaveLength(1);
      proxy.refuse();
      expect(await answer).toMatchObject({ ok: false, error: 'outcome_unknown' });
      expect(await remote.call('home_overview')).toMatchObject({ stale: true });

      proxy.resume();
      await expect.poll(() => remote.call('home_overview')).toMatchObject({ stale: false });
      expect(await watch.calls()).toHaveLength(1);
    });
  });

  describe('macros', () => {
    it('are paged and flagged', async () => {
      const first = await server.call('list_macros', { limit: '10' });
      const rest = await server.call('list_macros', { offset: first.next_offset });
      const macros = [...first.macros, ...rest.macros];

      expect(new Set(macros.map(({ entity_id }) => entity_id)).size).toBe(first.total);
      expect(rest.next_offset).toBeUndefined();
      expect(macros).toContainEqual({ entity_id: 'script.breakfast', name: 'Breakfast', guarded: true });
      expect(macros).toContainEqual({ entity_id: 'scene.bedtime', name: 'Bedtime', guarded: false });
    });

    it.each([
      ['good night', true],
      ['breakfast', false],
    ])('give the verdict on "%s" in a dry run', async (phrase, allowed) => {
      const answer = await server.call('run_macro', { phrase, dry_run: 'true' });
      expect(answer).toMatchObject({ ok: true, ran: false, verdict: { allowed } });
      expect(await watch.calls()).toEqual([]);
    });
  });

  describe('save_automation', () => {
    const triggers = [{ trigger: 'sun', event: 'sunset' }];
    const acting = (action, entity_id) => ({ alias: 'Dusk', triggers, actions: [{ action, target: { entity_id } }] });

    it('saves one that came as text, and replaces it', async () => {
      const config = JSON.stringify(acting('light.turn_on', 'light.bed_light'));
      const { id, entity_id } = await server.call('save_automation', { config });
      onTestFinished(() => house.delete('automation', id));
      const changed = acting('light.turn_off', 'light.bed_light');

      expect(await server.call('save_automation', { config: changed, id: entity_id })).toMatchObject({
        replaced: true,
      });
      expect(await house.rest('GET', `config/automation/config/${id}`)).toEqual({ id, ...changed });
    });

    it.each([
      ['would unlock a door', { config: acting('lock.unlock', 'lock.back_door') }, { refused: true, risk: 'security' }],
      ['has no actions', { config: { triggers } }, { ok: false, reason: 'invalid' }],
      [
        'moves an opening to another time',
        { config: acting('lock.unlock', 'lock.back_door'), id: 'automation.guest_entry' },
        { refused: true },
      ],
    ])('saves none that %s', async (_, args, answer) => {
      const stored = async () => readFileSync(join(await house.configFolder(), 'automations.yaml'), 'utf8');
      const before = await stored();
      expect(await server.call('save_automation', args)).toMatchObject(answer);
      expect(await stored()).toBe(before);
    });
  });

  it('only reads and secures under a read-only policy, saved on Windows', async () => {
    const HOME_POLICY_FILE = folder.write('read.conf', '\ufeff# Look only\r\n Home.Write = FALSE\r\n');
    const reader = await serverFor({ ...house.env, HOME_POLICY_FILE });
    const { tools } = await reader.client.listTools();

    expect(tools.filter(({ annotations }) => !annotations.readOnlyHint).map(({ name }) => name)).toEqual([
      'secure_home',
    ]);
    expect(await reader.call('home_overview')).toMatchObject({ policy: ['home.read'] });
    expect(await reader.call('call_service', lamp)).toMatchObject({ ok: false, error: 'denied' });
    expect(await watch.calls()).toEqual([]);

    await house.run('lock.unlock', 'lock.office_door');
    await house.run('lock.unlock', 'lock.back_door');
    expect(await reader.call('secure_home', { room: 'BURO', arm: 'false' })).toMatchObject({
      secure: true,
      targets: [{ entity_id: 'lock.office_door', outcome: 'done', state: 'locked' }],
    });
    expect(await house.state('lock.office_door')).toBe('locked');
    expect(await house.state('lock.back_door')).toBe('unlocked');
  });

  it('still secures while a setting is at fault', async () => {
    const faulty = await serverFor({ ...house.env, HOME_GUARDED_ENTITIES: 'the relay' });
    await house.run('lock.unlock', 'lock.office_door');
    expect(await faulty.call('secure_home', { area: 'Büro' })).toMatchObject({ secure: true });
    expect(await house.state('lock.office_door')).toBe('locked');
  });

  it('finishes locking up for a client that has hung up', async () => {
    await house.run('lock.unlock', 'lock.office_door');
    const left = bareServer(house.env);
    left.request('tools/call', { name: 'secure_home', arguments: { area: 'Büro' } });
    left.child.stdin.end();

    expect(await left.exitCode).toBe(0);
    expect(JSON.parse(jsonLines(left.stdout)[1].result.content[0].text)).toMatchObject({ secure: true });
    expect(await house.state('lock.office_door')).toBe('locked');
  });

  it('audits a write that a signal interrupts', async () => {
    const stopped = bareServer(house.env);
    const slow = { domain: 'lock', service: 'lock', entity_id: 'lock.poorly_installed_door' };
    stopped.request('tools/call', { name: 'call_service', arguments: slow });
    await expect.poll(() => watch.calls()).toHaveLength(1);
    stopped.child.kill('SIGTERM');

    expect(await stopped.exitCode).toBe(0);
    expect(jsonLines(stopped.stderr)).toMatchObject([{ tool: 'call_service' }]);
  });

  it('reaches the socket and REST through a private authority and a client certificate', async () => {
    const [proxyIdentity, clientIdentity] = [await certificate(), await certificate()];
    const { hostname, port } = new URL(house.baseUrl);
    const proxy = createServer({ ...proxyIdentity, requestCert: true, ca: clientIdentity.cert }, (socket) =>
      pipeline(socket, connect(Number(port), hostname), socket, () => {}),
    );
    onTestFinished(() => void proxy.close());
    const env = { ...house.env, HOME_ASSISTANT_URL: `https://127.0.0.1:${await listenOnLoopback(proxy)}/` };
    expect(await (await serverFor(env)).call('home_overview')).toMatchObject({ error: 'tls' });

    const trusted = await serverFor({
      ...env,
      NODE_EXTRA_CA_CERTS: folder.write('authority.pem', proxyIdentity.cert),
      HOME_ASSISTANT_CLIENT_CERT: folder.write('client.pem', clientIdentity.cert),
      HOME_ASSISTANT_CLIENT_KEY: folder.write('client.key', clientIdentity.key),
    });
    // A camera's picture comes over REST.
    const { entities } = await trusted.call('get_entity', { entity_id: 'camera.demo_camera' });
    expect(entities).toMatchObject([{ image: 'attached' }]);
  });

  it('names a guard that matches no entity', async () => {
    const guarding = await serverFor({ ...house.env, HOME_GUARDED_ENTITIES: 'switch.ac, switch.renamed_relay' });
    expect(await guarding.call('home_overview')).toMatchObject({ guarded_but_missing: ['switch.renamed_relay'] });
  });

  it('keeps a trail of every call in the audit file, with no arguments', async () => {
    const HOME_AUDIT_FILE = join(folder.path, 'audit.jsonl');
    const audited = await serverFor({ ...house.env, HOME_AUDIT_FILE });
    await audited.call('call_service', lamp);
    await audited.call('call_service', { ...unlock, data: { code: '4711' } });
    await audited.call('get_entity');
    await audited.call('save_automation');

    const line = (tool, risk, decision) => {
      return { time: expect.any(String), caller: 'stdio', tool, risk, decision, duration_ms: expect.any(Number) };
    };
    expect(jsonLines(readFileSync(HOME_AUDIT_FILE, 'utf8'))).toEqual([
      line('call_service', 'write', 'allowed'),
      line('call_service', 'write', 'refused'),
      line('get_entity', 'read', 'invalid'),
      line('save_automation', 'destructive', 'denied'),
    ]);
    expect(audited.stderr()).toBe('');
  });
});
