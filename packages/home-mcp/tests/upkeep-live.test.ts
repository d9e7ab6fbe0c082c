import { mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isLive, sharedHouse, stdioServer } from '@three-ws/home-test-instance';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { everythingStored } from '../../home-bridge/tests/upkeep/stored';
import { homeMcp } from './support/programs';

const LAMP = { action: 'light.turn_on', target: { entity_id: 'light.bed_light' } };
const BATCH = [
  { kind: 'area', op: 'create', config: { name: 'Grenier d’été' }, id: 'loft' },
  { kind: 'entity', op: 'update', id: 'fan.ceiling_fan', config: { area_id: 'loft', entity_id: 'fan.loft' } },
  { kind: 'entity', op: 'update', id: 'fan.loft', config: { name: 'Loft Fan' } },
  { kind: 'helper', op: 'create', config: { type: 'timer', name: 'Tea', duration: '00:03:00' } },
  {
    kind: 'automation',
    op: 'update',
    id: 'Quiet Lights',
    config: { action: [{ service: 'light.turn_off', entity_id: 'light.bed_light' }] },
  },
  { kind: 'label', op: 'delete', id: 'Shade' },
  { kind: 'automation', op: 'delete', id: 'Dinner Lights' },
  { kind: 'dashboard', op: 'create', config: { title: 'Loft', views: [{ title: 'All' }] } },
  { kind: 'script', op: 'create', config: { alias: 'Loft', sequence: [LAMP] } },
];

describe.skipIf(!isLive())('editing over stdio', () => {
  let house;
  const HOME_DATA_DIR = mkdtempSync(join(tmpdir(), 'upkeep-'));
  beforeAll(async () => {
    house = await sharedHouse();
  });
  afterAll(async () => {
    rmSync(HOME_DATA_DIR, { recursive: true });
    await house.close();
  });

  async function start(env = { HOME_EDITING: 'true' }) {
    const server = await stdioServer({ ...house.env, HOME_DATA_DIR, ...env });
    onTestFinished(() => server.close());
    return server;
  }

  it('is off until the owner turns it on, and the assistant can say how', async () => {
    const server = await start({});
    expect(await server.call('change_config', { changes: BATCH })).toMatchObject({ error: 'denied' });
    expect((await server.call('get_config', { kind: 'rooms' })).editing).toContain('--edit');
    expect(server.client.getInstructions()).toContain('HOME_EDITING=true');
  });

  it.each([
    [[], false],
    [['--edit'], true],
  ])('is what the entry from `config cursor %s` gives: %s', async (flags, isOn) => {
    const { stdout } = await homeMcp(['config', 'cursor', ...flags], house.env);
    const server = await start(JSON.parse(stdout).mcpServers.home.env);
    const { ok } = await server.call('change_config', { changes: BATCH, dry_run: true });
    expect(ok).toBe(isOn);
  });

  it('takes the kind from an entity id', async () => {
    const server = await start({});
    expect(await server.call('get_config', { id: 'automation.quiet_lights' })).toHaveProperty('id', 'quiet_lights');
  });

  it('reads a change as models send it', async () => {
    const server = await start();
    const change = { kind: 'input_boolean', op: 'create', id: '', config: '{"name":"Loose"}', patch: null };
    for (const args of [change, { changes: JSON.stringify([change]) }, { changes: change }]) {
      expect(await server.call('change_config', { ...args, dry_run: 'true' })).toMatchObject({
        verdict: { allowed: true },
        changes: [{ entity_id: 'input_boolean.loose' }],
      });
    }
  });

  it('lists devices before routines among what has no room', async () => {
    const { entities } = await (await start()).call('list_entities', { area: 'none', domain: ['script', 'sensor'] });
    expect(entities[0].entity_id).toMatch(/^sensor\./);
  });

  it('tells in one row of all that an undo puts back alike', async () => {
    const server = await start();
    const ids = ['light.bed_light', 'light.ceiling_lights', 'fan.ceiling_fan'];
    const changes = [{ kind: 'entity', op: 'update', id: ids.join(), config: { icon: 'mdi:star' } }];
    const { change_id } = await server.call('change_config', { changes });
    expect((await server.call('undo_change', { change_id })).changes).toEqual([
      { kind: 'entity', op: 'update', ids: ids.toReversed(), diff: ['/icon: "mdi:star" -> null'] },
    ]);
  });

  it.each([1, 2, 4, 6, 9, 12])('loses nothing when it is killed at event %i of a batch', async (count) => {
    const before = await everythingStored(house);
    const doomed = await start();
    const socket = await house.socket();
    let seen = 0;
    const stop = await socket.subscribe({ type: 'subscribe_events' }, ({ event_type }) => {
      if (/_(?:updated|reloaded)$/.test(event_type) && ++seen === count) process.kill(doomed.pid, 'SIGKILL');
    });
    await expect(doomed.call('change_config', { changes: BATCH })).rejects.toThrow('closed');
    stop();
    expect(await everythingStored(house)).not.toEqual(before);

    const server = await start();
    const [{ change_id, state }] = (await server.call('undo_change')).changes;
    expect(state).toBe('interrupted');
    expect(await server.call('undo_change', { change_id })).toMatchObject({ ok: true });
    expect(await everythingStored(house)).toEqual(before);
  });

  it('keeps its records from other users', () => {
    const files = readdirSync(join(HOME_DATA_DIR, 'changes'), { recursive: true }).filter((name) =>
      name.endsWith('.json'),
    );
    expect(new Set(files.map((name) => statSync(join(HOME_DATA_DIR, 'changes', name)).mode & 0o777))).toEqual(
      new Set([0o600]),
    );
  });
});
