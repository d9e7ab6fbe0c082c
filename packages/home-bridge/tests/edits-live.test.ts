import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isLive, runConfigFlow } from '@three-ws/home-test-instance';
import { describe, expect, it, onTestFinished } from 'vitest';
import { withIds } from '../src/writes/automation-names';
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
      for (let round = 0; round < 4; round++) {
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

  describe('saving an automation', () => {
    const harmless = { alias: 'Bridge Saved', triggers: on('input_boolean.quiet_hours'), actions: [LAMP_ON] };
    const acting = (step) => ({ ...harmless, actions: [step] });
    const stored = (id) => rig.house.rest('GET', `config/automation/config/${id}`);

    it('adds one, reads it back, and replaces it by its entity id', async () => {
      const saved = await rig.home.saveAutomation(harmless);
      onTestFinished(() => rig.house.delete('automation', saved.id));
      expect(saved).toMatchObject({
        entity_id: 'automation.bridge_saved',
        replaced: false,
        state: 'on',
        config: harmless,
      });
      const again = await rig.home.saveAutomation(
        { ...harmless, id: 'guest_entry', mode: 'restart' },
        { id: saved.entity_id },
      );
      expect(again).toMatchObject({ id: saved.id, replaced: true, config: { mode: 'restart' } });
      expect((await stored('guest_entry')).alias).toBe('Guest Entry');
    });

    it('replaces one by its name, and saves ids in place of names', async () => {
      const { id } = await rig.home.saveAutomation(harmless);
      onTestFinished(() => rig.house.delete('automation', id));
      const byName = {
        ...harmless,
        triggers: on('Quiet Hours'),
        actions: [
          { action: 'light.turn_on', target: { area_id: 'Living Room', entity_id: ['bed light'] } },
          { action: 'light.turn_off', target: { entity_id: 'Kitchen' }, data: { transition: 2 } },
          {
            action: 'light.turn_off',
            target: { entity_id: '{{ trigger.entity_id | default("none") }}' },
            enabled: false,
          },
        ],
      };
      expect(await rig.home.saveAutomation(byName, { id: 'bridge saved' })).toMatchObject({ id, replaced: true });
      expect(await stored(id)).toMatchObject({
        triggers: on('input_boolean.quiet_hours'),
        actions: [
          { target: { area_id: 'living_room', entity_id: ['light.bed_light'] } },
          { target: { area_id: 'kitchen' }, data: { transition: 2 } },
          byName.actions[2],
        ],
      });
    });

    it('looks a name up among what a trigger can watch, and lets an automation name itself', async () => {
      const actions = [
        { scene: 'bedtime' },
        { action: 'light.turn_on', data_template: { entity_id: 'Bed Light' } },
        { action: 'automation.turn_off', target: { entity_id: 'automation.bridge_saved' } },
        { ...LAMP_ON, target: { entity_id: 'light.removed' }, enabled: false },
      ];
      const triggers = [{ trigger: 'light.turned_on', target: { entity_id: 'Kitchen' } }];
      const config = withIds(rig.home.view, rig.home.read, { ...harmless, triggers, actions });
      expect(config).toMatchObject({
        triggers: [{ target: { area_id: 'kitchen' } }],
        actions: [{ scene: 'scene.bedtime' }, { data_template: { entity_id: 'light.bed_light' } }, ...actions.slice(2)],
      });
    });

    it('judges a blueprint by what it expands to', async () => {
      const using = (run, path = 'house/press_to_run.yaml') => ({
        alias: 'Bridge Blueprint',
        use_blueprint: { path, input: { button: 'input_boolean.quiet_hours', run } },
      });
      const save = (config) => rig.home.saveAutomation(config, { id: 'bridge_blueprint' });
      expect((await failure(save(using([UNLOCK])))).pending.targets).toEqual(['lock.back_door']);
      expect((await failure(save({ ...using([LAMP_ON]), actions: [UNLOCK] }))).code).toBe('needs_confirmation');
      expect((await failure(save(using([LAMP_ON], 'house/none.yaml')))).message).toContain('cannot be used');
      expect((await failure(save(using([LAMP_ON], '../../scenes.yaml')))).message).toContain('looks like');
      await expect(stored('bridge_blueprint')).rejects.toThrow('404');

      onTestFinished(() => rig.house.delete('automation', 'bridge_blueprint'));
      expect(await save(using([LAMP_ON]))).toMatchObject({ state: 'on' });
      expect(await stored('bridge_blueprint')).toMatchObject(using([LAMP_ON]));
    });

    it('reads back each of several that are saved at once', async () => {
      const ids = ['bridge_one', 'bridge_two', 'bridge_three'];
      for (const id of ids) onTestFinished(() => rig.house.delete('automation', id));
      const saved = await Promise.all(ids.map((id) => rig.home.saveAutomation({ ...harmless, alias: id }, { id })));
      expect(saved.map(({ config }) => config.alias)).toEqual(ids);
    });

    it.each([
      ['opens the house', { ...harmless, actions: [UNLOCK] }, 'needs_confirmation'],
      ['is not valid', { ...harmless, triggers: [{ trigger: 'sometimes' }] }, 'call_failed'],
      ['has no actions', { triggers: harmless.triggers }, 'call_failed'],
      ['has a stray key', { ...harmless, colour: 'red' }, 'call_failed'],
      ['names no real entity', { ...harmless, triggers: on('light.bed_lihgt') }, 'call_failed'],
      ['names no real service', { ...harmless, actions: [{ action: 'light.switch_on' }] }, 'call_failed'],
      ['names no real room', acting({ ...LAMP_ON, target: { area_id: 'atrium' } }), 'call_failed'],
      [
        'hides a wrong id in its data',
        acting({ action: 'light.turn_on', data: { entity_id: 'light.no' } }),
        'call_failed',
      ],
      ['aims at the wrong kind', acting({ ...LAMP_ON, target: { entity_id: 'switch.ac' } }), 'call_failed'],
      ['misspells a field', acting({ ...LAMP_ON, data: { brightnes: 4 } }), 'call_failed'],
      ['opens a door by its name', acting({ ...UNLOCK, target: { entity_id: 'Back Door' } }), 'needs_confirmation'],
      ['holds a redacted secret', { ...harmless, variables: { code: '[redacted]' } }, 'call_failed'],
    ])('saves nothing that %s', async (_why, config, code) => {
      expect((await failure(rig.home.saveAutomation(config, { id: 'bridge_refused' }))).code).toBe(code);
      await expect(stored('bridge_refused')).rejects.toThrow('404');
    });

    it('takes the id of one that its owner has removed from the file', async () => {
      const { home, house } = rig;
      const file = join(await house.configFolder(), 'automations.yaml');
      const without = await readFile(file);
      await saveForTest(house, 'automation', 'bridge_gone', { ...harmless, alias: 'Bridge Gone' });
      await writeFile(file, without);
      await house.run('automation.reload');
      expect(await home.saveAutomation(harmless, { id: 'bridge_gone' })).toMatchObject({
        replaced: false,
        state: 'on',
      });
    });

    it('does not replace one that opens the house', async () => {
      expect((await failure(rig.home.saveAutomation({ ...harmless, id: 'guest_entry' }))).code).toBe(
        'needs_confirmation',
      );
      expect((await stored('guest_entry')).alias).toBe('Guest Entry');
    });
  });
});
