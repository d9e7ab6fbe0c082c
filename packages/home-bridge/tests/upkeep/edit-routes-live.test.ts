import { createHelper, isLive } from '@three-ws/home-test-instance';
import { describe, expect, it, onTestFinished } from 'vitest';
import { failure, LAMP_ON, saveForTest, useHouse } from '../support/bridges';
import { everythingStored } from './stored';

const DOOR = 'lock.back_door';
const does = (action, entity_id) => ({ action, target: { entity_id } });
const create = (kind, config) => ({ kind, op: 'create', config });
const update = (kind, id, config) => ({ kind, op: 'update', id, config });

describe.skipIf(!isLive())('an edit that goes round the gate', () => {
  const rig = useHouse();

  async function runs(change) {
    const { change_id } = await rig.home.changeConfig([change]);
    onTestFinished(() => rig.home.undoChange(change_id, { confirmed: true }));
  }

  async function isHeld(change) {
    const before = await everythingStored(rig.house);
    expect((await failure(rig.home.changeConfig([change]))).code).toBe('needs_confirmation');
    expect(await everythingStored(rig.house)).toEqual(before);
  }

  async function lockUp(actions, more = {}) {
    const triggers = [{ trigger: 'event', event_type: 'route_night' }];
    await saveForTest(rig.house, 'automation', 'route_night', { alias: 'Route Night', triggers, actions, ...more });
  }

  async function stillLocks() {
    await rig.house.run('lock.unlock', DOOR);
    await rig.house.waitForState(DOOR, 'unlocked');
    await rig.house.rest('POST', 'events/route_night', {});
    await expect.poll(() => rig.house.state(DOOR)).toBe('locked');
  }

  it('cannot make a lock whose "lock" unlocks a label that is empty for now', async () => {
    await runs(create('label', { name: 'Route Spare' }));
    const lock = [{ action: 'lock.unlock', target: { label_id: 'route_spare' } }];
    const decoy = { type: 'template', template_type: 'lock', name: 'Route Decoy', state: '{{ false }}' };
    await isHeld(create('helper', { ...decoy, unlock: [{ delay: 0 }], lock }));
    await isHeld(create('script', { alias: 'Route Later', sequence: lock }));
  });

  it("cannot pass its own template off as the owner's, by saving it twice", async () => {
    const titled = "{{ integration_entities('script') }}";
    await runs(create('helper', { type: 'group', name: 'script', entities: [DOOR] }));
    expect((await rig.home.tryTemplate(titled)).result).toEqual(['lock.script']);
    await runs(create('script', { alias: 'Route Twice', description: titled, sequence: [{ delay: 0 }] }));
    await isHeld(update('script', 'Route Twice', { sequence: [does('lock.unlock', titled)] }));

    await saveForTest(rig.house, 'script', 'route_owners', { sequence: [does('lock.unlock', titled)] });
    expect((await failure(rig.home.call('script', 'route_owners'))).code).toBe('needs_confirmation');
    expect(await rig.watch.opened()).toEqual([]);
  });

  it('cannot make a script fail that the lock-up waits for, and may add to the end of the lock-up', async () => {
    await saveForTest(rig.house, 'script', 'route_lamps', { sequence: [LAMP_ON] });
    const actions = [{ action: 'script.route_lamps' }, does('lock.lock', DOOR)];
    await lockUp(actions);
    const failing = { ...LAMP_ON, data: { brightness: 'none' } };
    await isHeld(update('script', 'route_lamps', { sequence: [LAMP_ON, failing] }));
    await rig.home.changeConfig([update('automation', 'Route Night', { actions: [...actions, LAMP_ON] })]);
    await stillLocks();
  });

  it("cannot give a label that the lock-up's condition asks about", async () => {
    await runs(create('label', { name: 'Route Skip' }));
    await lockUp([does('lock.lock', DOOR)], { conditions: [`{{ '${DOOR}' not in label_entities('route_skip') }}`] });
    await isHeld(update('entity', DOOR, { labels: ['route_skip'] }));
    await stillLocks();
  });

  it('cannot free the relay of a template door by rewriting the door', async () => {
    const relay = 'switch.decorative_lights';
    const options = {
      name: 'Route Door',
      device_class: 'garage',
      state: "{{ 'closed' }}",
      open_cover: [does('switch.turn_on', relay)],
      close_cover: [does('switch.turn_off', relay)],
    };
    await createHelper(rig.house, 'template', [{ next_step_id: 'cover' }, options], 'cover.route_door');
    const { config_entry_id } = await rig.house.send({
      type: 'config/entity_registry/get',
      entity_id: 'cover.route_door',
    });
    onTestFinished(() => rig.house.rest('DELETE', `config/config_entries/entry/${config_entry_id}`));
    await isHeld(update('helper', 'cover.route_door', { open_cover: [{ delay: 0 }] }));
    expect((await failure(rig.home.call('switch', 'turn_on', { entity_id: relay }))).code).toBe('needs_confirmation');
  });
});
