import { isLive, runConfigFlow } from '@three-ws/home-test-instance';
import { describe, expect, it, onTestFinished } from 'vitest';
import { connectedBridge, failure, LAMP_ON, saveForTest, UNLOCK, useHouse } from './support/bridges';

const verdictOf = (call) =>
  call.then(
    () => 'ran',
    (error) => error.code,
  );
const on = (entity_id) => [{ trigger: 'state', entity_id, to: 'on' }];

describe.skipIf(!isLive())('a house that is being edited', () => {
  const rig = useHouse();

  describe('is judged as it is now, though the editor answers before it reloads', () => {
    async function alternate(kind, id, [harmless, opening], call) {
      await saveForTest(rig.house, kind, id, harmless);
      for (let round = 0; round < 4; round++) {
        await rig.house.rest('POST', `config/${kind}/config/${id}`, opening);
        expect(await verdictOf(call())).toBe('needs_confirmation');
        await rig.house.rest('POST', `config/${kind}/config/${id}`, harmless);
        expect(await verdictOf(call())).toBe('ran');
      }
      expect(await rig.watch.opened()).toEqual([]);
    }

    it('a script', () =>
      alternate('script', 'bridge_edit', [{ sequence: [LAMP_ON] }, { sequence: [UNLOCK] }], () =>
        rig.home.call('script', 'bridge_edit'),
      ));

    it('a scene whose members stay the same', () =>
      alternate(
        'scene',
        'bridge_edit',
        ['locked', 'unlocked'].map((state) => ({ name: 'Bridge Edit', entities: { 'lock.back_door': state } })),
        () => rig.home.call('scene', 'turn_on', { entity_id: 'scene.bridge_edit' }),
      ));

    it('an automation', () =>
      alternate(
        'automation',
        'bridge_edit',
        [LAMP_ON, UNLOCK].map((step) => ({
          triggers: [{ trigger: 'state', entity_id: 'input_boolean.quiet_hours' }],
          actions: [step],
        })),
        () => rig.home.call('input_boolean', 'toggle', { entity_id: 'input_boolean.quiet_hours' }),
      ));

    it("a helper's options", async () => {
      const { house, home } = rig;
      const entry = await runConfigFlow(house, 'template', [
        { next_step_id: 'button' },
        { name: 'Bridge Helper', press: [LAMP_ON] },
      ]);
      onTestFinished(() => house.rest('DELETE', `config/config_entries/entry/${entry}`));
      const press = () => verdictOf(home.call('button', 'press', { entity_id: 'button.bridge_helper' }));
      const edit = async (step) => {
        const { flow_id } = await house.rest('POST', 'config/config_entries/options/flow', { handler: entry });
        await house.rest('POST', `config/config_entries/options/flow/${flow_id}`, { press: [step] });
      };
      for (let round = 0; round < 3; round++) {
        expect(await press()).toBe('ran');
        await edit(UNLOCK);
        expect(await press()).toBe('needs_confirmation');
        await edit(LAMP_ON);
      }
      expect(await rig.watch.opened()).toEqual([]);
    });
  });

  it('follows a script through a rename', async () => {
    const { house, home } = rig;
    // Home Assistant remembers a deleted entity's name, so each run needs a script of its own.
    const id = `bridge_${Date.now()}`;
    const renamed = `script.${id}_renamed`;
    await saveForTest(house, 'script', id, { alias: 'Bridge Renamed', sequence: [LAMP_ON] });
    await house.send({ type: 'config/entity_registry/update', entity_id: `script.${id}`, new_entity_id: renamed });
    await house.waitForState(renamed, 'off');
    expect(await home.activate('Bridge Renamed')).toMatchObject({
      ran: true,
      targets: [{ entity_id: renamed, outcome: 'done' }],
    });
  });

  it('opens nothing, and ends up right, when rooms and routines come and go during calls', async () => {
    const { house, home, watch } = rig;
    const move = (area_id) =>
      house.send({ type: 'config/entity_registry/update', entity_id: 'cover.roof_window', area_id });
    onTestFinished(() => move('bedroom'));
    let editing = true;
    const codes = new Set();
    const keepCalling = async (call) => {
      while (editing) codes.add(await verdictOf(call()));
    };
    const callers = [
      keepCalling(() => home.call('cover', 'open_cover', { area_id: 'Bridge Loft' }, { wait: 0 })),
      keepCalling(() => home.call('script', 'bridge_churn')),
    ];
    try {
      for (let round = 0; round < 25; round++) {
        const { area_id } = await house.send({ type: 'config/area_registry/create', name: 'Bridge Attic' });
        await move(area_id);
        await house.send({ type: 'config/area_registry/update', area_id, name: 'Bridge Loft' });
        await house.save('script', 'bridge_churn', { sequence: [UNLOCK] });
        expect(await verdictOf(home.call('light', 'toggle', { entity_id: 'light.bed_light' }))).toBe('ran');
        await house.delete('script', 'bridge_churn');
        await house.send({ type: 'config/area_registry/delete', area_id });
      }
    } finally {
      editing = false;
      await Promise.all(callers);
    }
    expect([...codes].sort()).toEqual(['call_failed', 'needs_confirmation']);
    expect(await watch.opened()).toEqual([]);
    await expect.poll(() => home.graph.rooms.map((room) => room.name)).not.toContain('Bridge Loft');
    await expect.poll(() => [...home.states.keys()].sort()).toEqual([...(await house.states()).keys()].sort());
  });

  it('opens nothing, and ends up right, when entities and automations come, go and are renamed during calls', async () => {
    const { house, home, watch } = rig;
    // Home Assistant remembers a deleted entity's name, so each run needs ids of its own.
    const id = `bridge_${Date.now()}`;
    const rename = (entity_id, new_entity_id) =>
      house.send({ type: 'config/entity_registry/update', entity_id, new_entity_id });
    let editing = true;
    const codes = new Set();
    const keepCalling = async (...call) => {
      while (editing) codes.add(await verdictOf(home.call(...call)));
    };
    const callers = [
      keepCalling('input_boolean', 'toggle', { entity_id: `input_boolean.${id}_live` }),
      keepCalling('automation', 'trigger', { entity_id: `automation.${id}_live` }),
    ];
    try {
      for (let round = 0; round < 3; round++) {
        const own = `${id}_${round}`;
        const triggers = [{ trigger: 'state', entity_id: `input_boolean.${id}_live`, from: 'off', to: 'on' }];
        await house.save('automation', own, { alias: own, triggers, actions: [UNLOCK] });
        await house.send({ type: 'input_boolean/create', name: own });
        for (const domain of ['automation', 'input_boolean']) {
          await rename(`${domain}.${own}`, `${domain}.${id}_live`);
          await expect.poll(() => house.state(`${domain}.${id}_live`)).toMatch(/^(?:on|off)$/);
        }
        const turnOn = home.call('input_boolean', 'turn_on', { entity_id: `input_boolean.${id}_live` });
        expect(await verdictOf(turnOn)).toBe('needs_confirmation');
        await house.send({ type: 'input_boolean/delete', input_boolean_id: own });
        await house.delete('automation', own);
      }
    } finally {
      editing = false;
      await Promise.all(callers);
    }
    expect([...codes].sort()).toEqual(['call_failed', 'needs_confirmation']);
    expect(await watch.opened()).toEqual([]);
    await expect.poll(() => [...home.states.keys(), ...home.view.entities.keys()].join()).not.toContain(id);
  });

  it('keeps a guard on an entity that is renamed', async () => {
    const home = await connectedBridge(rig.house, { guardedEntities: ['switch.decorative_lights'] });
    const rename = (entity_id, new_entity_id) =>
      rig.house.send({ type: 'config/entity_registry/update', entity_id, new_entity_id });
    await rename('switch.decorative_lights', 'switch.bridge_renamed');
    onTestFinished(() => rename('switch.bridge_renamed', 'switch.decorative_lights'));
    await rig.house.waitForState('switch.decorative_lights', undefined);
    expect((await failure(home.call('switch', 'toggle', { entity_id: 'switch.bridge_renamed' }))).code).toBe(
      'needs_confirmation',
    );
  });

  it('announces a new graph', async () => {
    const home = await connectedBridge(rig.house);
    await rig.house.run('light.turn_off', 'light.bed_light');
    const lit = [];
    home.on('graph', (graph) => lit.push(graph.rooms.find((room) => room.name === 'Bedroom').lighting.on));
    for (const [service, count] of [
      ['turn_on', 1],
      ['turn_off', 0],
    ]) {
      await rig.house.run(`light.${service}`, 'light.bed_light');
      await expect.poll(() => lit.at(-1)).toBe(count);
    }
  });

  it("stays safe with an ordinary user's token, and provokes no failed login", async () => {
    const { house, watch } = rig;
    const notifications = () => house.send({ type: 'persistent_notification/get' });
    await house.run('persistent_notification.dismiss_all');
    const home = await connectedBridge({ baseUrl: house.baseUrl, token: (await house.createAccount('users')).token });
    expect(await verdictOf(home.call('light', 'toggle', { entity_id: 'light.office_rgbw_lights' }))).toBe('ran');
    expect(await verdictOf(home.call('script', 'breakfast'))).toBe('needs_confirmation');
    expect(await verdictOf(home.call('input_boolean', 'turn_on', { entity_id: 'input_boolean.guest_mode' }))).toBe(
      'needs_confirmation',
    );
    expect((await failure(home.saveAutomation({ triggers: on('light.bed_light'), actions: [LAMP_ON] }))).reason).toBe(
      'unauthorized',
    );
    expect(home.view.definitions.mentions.get('automation.guest_entry').entity).toContain('lock.back_door');
    expect(await watch.opened()).toEqual([]);
    expect(await notifications()).toEqual([]);
  });

  it('trips on an opening that follows a call, tells everyone, and guards the target from then on', async () => {
    const { house } = rig;
    // The owner vouches for steps that cannot be read, and they unlock the back door.
    await saveForTest(house, 'script', 'bridge_relay', {
      sequence: [{ action: 'switch.turn_on', target: { entity_id: 'switch.party_mode' } }],
    });
    const home = await connectedBridge(house, { allowedEntities: ['switch.party_mode'] });
    const heard = [];
    home.on('tripwire', (trip) => heard.push(trip));
    const { tripwire } = await home.call('script', 'bridge_relay');
    expect(tripwire).toMatchObject([{ opened: 'lock.back_door', targets: ['script.bridge_relay'] }]);
    expect(heard).toEqual(tripwire);
    await expect
      .poll(async () => JSON.stringify(await house.send({ type: 'persistent_notification/get' })))
      .toContain('HOME_GUARDED_ENTITIES=script.bridge_relay');
    expect(await verdictOf(home.call('script', 'bridge_relay'))).toBe('needs_confirmation');
    await house.run('persistent_notification.dismiss_all');
  });

  it('trips through a chain of automations that reacts badly to locking, and the next result says so', async () => {
    const { house } = rig;
    const relay = {
      triggers: [{ trigger: 'state', entity_id: 'lock.office_door', to: 'locked' }],
      actions: [{ event: 'bridge_chain' }],
    };
    const waits = { wait_template: "{{ is_state('input_boolean.garage_freezer_alerts', 'on') }}" };
    await house.run('input_boolean.turn_off', 'input_boolean.garage_freezer_alerts');
    await saveForTest(house, 'automation', 'bridge_first', relay);
    await saveForTest(house, 'automation', 'bridge_second', {
      triggers: [{ trigger: 'event', event_type: 'bridge_chain' }],
      actions: [waits, UNLOCK],
    });
    const home = await connectedBridge(house);
    await house.run('lock.unlock', 'lock.office_door');
    expect(await home.call('lock', 'lock', { entity_id: 'lock.office_door' })).not.toHaveProperty('tripwire');
    await house.run('input_boolean.turn_on', 'input_boolean.garage_freezer_alerts');
    await house.waitForState('lock.back_door', 'unlocked');
    const next = await home.call('cover', 'close_cover', { entity_id: 'cover.driveway_gate' });
    expect(next.tripwire).toMatchObject([{ action: 'lock.lock', opened: 'lock.back_door' }]);
  });

  it("does not trip on a confirmed opening, or on someone else's", async () => {
    const home = await connectedBridge(rig.house);
    await home.call('lock', 'unlock', { entity_id: 'lock.back_door' }, { confirmed: true });
    await home.call('lock', 'lock', { entity_id: 'lock.back_door' });
    await rig.house.run('lock.unlock', 'lock.back_door');
    expect(await home.call('cover', 'close_cover', { entity_id: 'cover.driveway_gate' })).not.toHaveProperty(
      'tripwire',
    );
  });
});
