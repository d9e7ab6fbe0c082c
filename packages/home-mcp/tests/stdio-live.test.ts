import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isLive, sharedHouse } from '@three-ws/home-test-instance';
import { afterAll, beforeAll, beforeEach, describe, expect, it, onTestFinished } from 'vitest';
import { bareServer, homeMcp, jsonLines, scratchFolder, serverFor } from './support/programs';

const ALARM = 'alarm_control_panel.house_alarm';
const folder = scratchFolder();

describe.skipIf(!isLive())('the stdio server', () => {
  let house;
  beforeAll(async () => {
    house = await sharedHouse();
  });
  beforeEach(() => house.secure());
  afterAll(async () => {
    await house.secure();
    await house.close();
  });

  it.each(['closes every pipe', 'cancels, hangs up and sends a signal'])(
    'locks and arms though its client %s',
    async (how) => {
      await house.run('alarm_control_panel.alarm_disarm', ALARM);
      await house.run('lock.unlock', 'lock.front_door');
      const server = bareServer(house.env);
      server.request('tools/call', { name: 'home_overview' });
      server.request('tools/call', { name: 'secure_home', arguments: { arm: 'away' } });
      const { child } = server;
      if (how.includes('signal')) {
        await expect.poll(() => house.state('lock.front_door')).not.toBe('unlocked');
        child.stdin.end(
          `${JSON.stringify({ jsonrpc: '2.0', method: 'notifications/cancelled', params: { requestId: 2 } })}\n`,
        );
        child.kill('SIGTERM');
      } else child.stdin.end();
      child.stdout.destroy();
      child.stderr.destroy();
      expect(await server.exitCode).toBe(0);
      expect(await house.state('lock.front_door')).toBe('locked');
      expect(await house.state(ALARM)).toBe('armed_away');
    },
  );

  it('holds reads back from a client that has stopped reading, locks meanwhile, and answers all in the end', async () => {
    const READS = 600;
    await house.run('lock.unlock', 'lock.back_door');
    const server = bareServer(house.env);
    server.child.stdout.pause();
    for (let n = 0; n < READS; n++) server.request('tools/call', { name: 'list_entities', arguments: { limit: 200 } });
    server.request('tools/call', {
      name: 'call_service',
      arguments: { domain: 'lock', service: 'lock', entity_id: 'lock.back_door' },
    });
    await expect.poll(() => server.stderr).toContain('call_service');
    expect(await house.state('lock.back_door')).toBe('locked');
    expect(jsonLines(server.stderr).length).toBeLessThan(100);

    server.child.stdout.resume();
    server.child.stdin.end();
    expect(await server.exitCode).toBe(0);
    expect(jsonLines(server.stdout).filter(({ result }) => !result.isError)).toHaveLength(READS + 2);
  });

  it('gives answers, refusals and errors that fit the output schemas, which the client checks', async () => {
    const { client } = await serverFor(house.env);
    const { tools } = await client.listTools();
    const unlock = { domain: 'lock', service: 'unlock', entity_id: 'lock.back_door' };
    for (const [name, args] of [
      ['home_overview', {}],
      ['list_entities', { limit: 2 }],
      ['list_entities', { area: 'Atlantis' }],
      ['history', { entity_id: 'lock.back_door' }],
      ['list_macros', {}],
      ['preview_macro', { phrase: 'good night' }],
      ['run_macro', { phrase: 'no such thing' }],
      ['call_service', unlock],
      ['call_service', { ...unlock, service: 'lock' }],
      ['call_service', {}],
      ['secure_home', { area: 'Hall' }],
    ]) {
      const { content, structuredContent } = await client.callTool({ name, arguments: args });
      expect(tools.find((tool) => tool.name === name).outputSchema.required).toEqual(['ok']);
      expect(structuredContent).toEqual(JSON.parse(content[0].text));
    }
    expect(await client.callTool({ name: 'get_entity', arguments: { entity_id: 'sun.sun' } })).not.toHaveProperty(
      'structuredContent',
    );
  });

  it("keeps the tripwire's guard for other servers and later ones, until its file is deleted", async () => {
    // The owner vouches for a switch, and it unlocks the back door.
    onTestFinished(() => house.delete('script', 'stdio_relay'));
    onTestFinished(() => house.run('persistent_notification.dismiss_all'));
    await house.save('script', 'stdio_relay', {
      sequence: [{ action: 'switch.turn_on', target: { entity_id: 'switch.party_mode' } }],
    });
    const guards = join(folder.path, 'tripped', 'guards');
    const env = { ...house.env, HOME_DATA_DIR: join(guards, '..'), HOME_ALLOWED_ENTITIES: 'switch.party_mode' };
    const relay = { domain: 'script', service: 'stdio_relay' };
    const [first, second] = await Promise.all([serverFor(env), serverFor(env)]);
    await second.call('list_macros');
    expect((await first.call('call_service', relay)).tripwire).toHaveLength(1);
    await house.secure();

    const elsewhere = await serverFor({ ...env, HOME_ASSISTANT_URL: house.baseUrl.replace('127.0.0.1', 'localhost') });
    for (const server of [second, await serverFor(env), elsewhere]) {
      expect(await server.call('call_service', relay)).toMatchObject({ refused: true });
    }
    expect(await house.state('lock.back_door')).toBe('locked');
    const [path] = readdirSync(guards).map((name) => join(guards, name));
    expect(statSync(path).mode & 0o777).toBe(0o600);
    expect((await homeMcp(['doctor'], env)).stdout).toMatch(
      new RegExp(`script.stdio_relay is guarded.*delete ${path}`),
    );

    writeFileSync(path, readFileSync(path, 'utf8').replace('"format": 1', '"format": 2'));
    const later = await serverFor(env);
    expect((await later.call('call_service', relay)).message).toContain('newer release');
    rmSync(path);
    expect((await later.call('preview_macro', { phrase: 'script.stdio_relay' })).verdict).toEqual({ allowed: true });
  });

  it('follows a guarded entity that is renamed while no server runs', async () => {
    const rename = (entity_id, new_entity_id) =>
      house.send({ type: 'config/entity_registry/update', entity_id, new_entity_id });
    const env = {
      ...house.env,
      HOME_DATA_DIR: join(folder.path, 'renamed'),
      HOME_GUARDED_ENTITIES: 'light.ceiling_lights',
    };
    const before = await serverFor(env);
    await before.call('home_overview');
    await before.close();
    await rename('light.ceiling_lights', 'light.lamp_7');
    onTestFinished(() => rename('light.lamp_7', 'light.ceiling_lights'));
    await expect.poll(() => house.state('light.lamp_7')).toMatch(/^(?:on|off)$/);

    const after = await serverFor(env);
    const toggle = { domain: 'light', service: 'toggle', entity_id: 'light.lamp_7' };
    expect(await after.call('call_service', toggle)).toMatchObject({ refused: true });
    expect(await after.call('home_overview')).not.toHaveProperty('guarded_but_missing');
    expect(await homeMcp(['doctor'], env)).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('now guarded as light.lamp_7'),
    });
    const unlisted = await serverFor({ ...env, HOME_GUARDED_ENTITIES: '' });
    expect(await unlisted.call('call_service', toggle)).toMatchObject({ ok: true });
  });
});
