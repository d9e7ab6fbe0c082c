import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isLive, sharedHouse } from '@three-ws/home-test-instance';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { everythingStored } from '../../home-bridge/tests/upkeep/stored';
import {
  assistant,
  firstRelease,
  newFolder,
  Person,
  pairLink,
  removeFolder,
  service,
  spawnLink,
  startHosted,
  whyNoFirstRelease,
} from './support';

const triggers = [{ trigger: 'event', event_type: 'linked' }];
const acting = (action, entity_id) => ({ alias: 'Linked', triggers, actions: [{ action, target: { entity_id } }] });

describe.skipIf(!isLive())('upkeep through a link', () => {
  const folder = newFolder();
  let house;
  let server;
  let owner;
  let link;
  let model;

  beforeAll(async () => {
    const HOME_POLICY_FILE = join(folder, 'policy');
    writeFileSync(HOME_POLICY_FILE, 'home.destructive=true');
    [house, server] = await Promise.all([sharedHouse(), startHosted({ HOME_POLICY_FILE })]);
    owner = await Person.join(server);
    link = await pairLink(owner, house);
    model = assistant(server, await owner.personalKey(link.houseId, { level: 'edit' }));
  });

  afterAll(async () => {
    await link?.close();
    await Promise.all([server.close(), house.close()]);
    removeFolder(folder);
  });

  async function approved(tool, args) {
    const before = await everythingStored(house);
    const { confirmation } = await model.call(tool, args);
    expect(await everythingStored(house)).toEqual(before);
    await owner.prove(confirmation.url);
    const { state, outcome } = await model.call('check_confirmation', { id: confirmation.id, wait_s: 45 });
    expect(state).toBe('done');
    return outcome;
  }

  it('checks the house, renders a template, and makes and undoes a change of each sort', async () => {
    expect(await model.call('check_house')).not.toHaveProperty('unchecked');
    expect(await model.call('try_template', { template: '{{ 1 + 1 }}' })).toMatchObject({ result: 2 });
    const before = await everythingStored(house);
    const made = await model.call('change_config', {
      changes: [
        ['label', { name: 'Linked' }],
        ['script', { alias: 'Linked', sequence: [{ delay: 1 }] }],
        ['helper', { type: 'counter', name: 'Linked' }],
        ['helper', { type: 'group', name: 'Linked', entities: ['light.bed_light'] }],
        ['helper', { type: 'utility_meter', name: 'Linked', source: 'sensor.total_energy_kwh', cycle: 'daily' }],
        ['dashboard', { title: 'Linked', views: [] }],
      ].map(([kind, config]) => ({ kind, op: 'create', config })),
    });
    expect(made).toMatchObject({ ok: true });
    expect(await model.call('undo_change', { change_id: made.change_id })).toMatchObject({ ok: true });
    expect(await everythingStored(house)).toEqual(before);
  });

  it('names what was edited in the activity record', async () => {
    const { change_id } = await model.call('change_config', {
      changes: [
        { kind: 'helper', op: 'create', config: { type: 'counter', name: 'Cups' } },
        { kind: 'entity', op: 'update', id: 'light.bed_light,fan.ceiling_fan', config: { icon: 'mdi:star' } },
      ],
    });
    await model.call('undo_change');
    await model.call('undo_change', { change_id });
    const activity = async () => (await owner.get('/activity')).text;
    await expect.poll(activity).toMatch(/Edited 2 things; Deleted Cups.*Created Cups; Edited 2 things/);
    expect(await activity()).not.toContain('undefined');
  });

  it('makes a held edit once a person approves it', async () => {
    const changes = [{ kind: 'automation', op: 'create', config: acting('lock.unlock', 'lock.back_door') }];
    const [{ id }] = (await approved('change_config', { changes })).changes;
    onTestFinished(() => house.delete('automation', id));
    expect(await house.state('automation.linked')).toBe('on');
  });

  it('keeps the time that a person approved for a waiting call', async () => {
    const asked = Date.now();
    const { at, entity_id } = await approved('call_service', {
      ...service('lock.unlock', 'lock.back_door'),
      at: 'in 1h',
    });
    expect(Date.parse(at) - asked).toBeGreaterThanOrEqual(3_600_000);
    await house.run('automation.turn_off', entity_id);
    await house.waitForState(entity_id, undefined);
  });

  it.skipIf(whyNoFirstRelease)(
    `saves an automation through a link of release 0.1.0, and asks for an upgrade for the rest${whyNoFirstRelease}`,
    async () => {
      const [release, { houseId, code }] = await Promise.all([firstRelease(), owner.pairingCode()]);
      const env = { HOME_LINK_SERVER: server.url, HOME_LINK_CODE: code, HOME_DATA_DIR: join(folder, 'old') };
      const old = spawnLink({ ...house.env, ...env }, [release.link]);
      onTestFinished(() => old.stop());
      await old.connected();
      const { call } = assistant(server, await owner.personalKey(houseId, { level: 'edit' }));

      const config = { ...acting('light.turn_on', 'light.bed_light'), alias: 'Älter' };
      const { id, state } = await call('save_automation', { config });
      onTestFinished(() => house.delete('automation', id));
      expect(state).toBe('on');
      const again = { id, config: acting('light.turn_off', 'light.bed_light') };
      expect(await call('save_automation', again)).toMatchObject({ replaced: true });

      const before = await everythingStored(house);
      const changing = (change) => ['change_config', { changes: [change] }];
      for (const [tool, args] of [
        changing({ kind: 'automation', op: 'delete', id }),
        changing({ kind: 'entity', op: 'update', id: 'light.bed_light', config: { name: 'Lamp' } }),
        changing({ kind: 'helper', op: 'create', config: { type: 'counter', name: 'Older' } }),
        changing({ kind: 'script', op: 'create', config: { alias: 'Older', sequence: [{ delay: 1 }] } }),
        ['try_template', { template: '{{ 1 }}' }],
        ['call_service', { ...service('light.turn_on', 'light.bed_light'), at: 'in 1h' }],
      ]) {
        expect(await call(tool, args), JSON.stringify(args)).toMatchObject({
          reason: 'upgrade_link',
          message: expect.stringContaining('upgrade the link'),
        });
      }
      expect((await call('check_house')).unchecked.log).toContain('upgrade the link');
      expect(await everythingStored(house)).toEqual(before);
    },
    600_000,
  );
});
