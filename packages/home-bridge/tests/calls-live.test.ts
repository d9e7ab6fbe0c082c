import { isLive, runConfigFlow } from '@three-ws/home-test-instance';
import fc from 'fast-check';
import { describe, expect, it, onTestFinished } from 'vitest';
import { connectedBridge, failure, LAMP_ON, saveForTest, UNLOCK, useHouse } from './support/bridges';

describe.skipIf(!isLive())('calls', () => {
  const rig = useHouse();

  describe('the gate', () => {
    it('holds an unlock until a person confirms it', async () => {
      const { home, house, watch } = rig;
      const data = { entity_id: 'lock.back_door' };
      for (const attempt of [
        () => home.call('lock', 'unlock', data),
        () => home.call('lock', 'unlock', { ...data, confirmed: true }),
      ]) {
        expect(await failure(attempt())).toMatchObject({
          code: 'needs_confirmation',
          pending: { risk: 'security', targets: ['lock.back_door'] },
        });
      }
      for (const confirmed of ['true', 1, {}, null]) {
        expect((await failure(home.call('lock', 'unlock', data, { confirmed }))).code).toBe('needs_confirmation');
      }
      expect(await watch.calls()).toEqual([]);

      const result = await home.call('lock', 'unlock', data, { confirmed: true });
      expect(result).toEqual({ ok: true, targets: [{ ...data, outcome: 'done', state: 'unlocked' }] });
      expect(await house.state('lock.back_door')).toBe('unlocked');
    });

    it('opens an allowed lock and no other', async () => {
      const home = await connectedBridge(rig.house, { allowedEntities: [' Lock.Office_Door '] });
      await home.call('lock', 'unlock', { entity_id: 'lock.office_door' });
      await failure(home.call('lock', 'unlock', { entity_id: ['lock.office_door', 'lock.back_door'] }));
      expect(await rig.watch.opened()).toEqual(['lock.office_door']);
    });

    it('runs a stored approval for that action only, on any bridge, and keeps no code in it', async () => {
      const { home, house, watch } = rig;
      const data = { entity_id: 'lock.back_door', code: '918273' };
      const stored = JSON.stringify((await failure(home.call('lock', 'unlock', data))).pending);
      expect(stored).not.toContain('918273');
      const options = { confirmed: JSON.parse(stored) };
      await failure(home.call('lock', 'unlock', { ...data, entity_id: 'lock.office_door' }, options));
      await failure(home.call('lock', 'unlock', { ...data, code: '1' }, options));
      expect(await watch.calls()).toEqual([]);
      await (await connectedBridge(house)).call('lock', 'unlock', data, options);
      expect(await watch.opened()).toEqual(['lock.back_door']);
    });

    it('voids an approval when the script has been edited, for better or worse', async () => {
      const { home, house, watch } = rig;
      await saveForTest(house, 'script', 'bridge_approved', { sequence: [UNLOCK] });
      const { pending } = await failure(home.call('script', 'bridge_approved'));
      const approved = () => failure(home.call('script', 'bridge_approved', {}, { confirmed: pending }));
      await house.save('script', 'bridge_approved', { sequence: [UNLOCK, LAMP_ON] });
      expect((await approved()).code).toBe('needs_confirmation');
      await house.save('script', 'bridge_approved', { sequence: [LAMP_ON] });
      expect((await approved()).reason).toBe('changed');
      expect((await watch.calls()).filter((call) => call.service !== 'reload')).toEqual([]);
    });

    it('sends what it judged, whatever the caller does to its object meanwhile', async () => {
      const data = { entity_id: ['cover.pergola_roof'] };
      const call = rig.home.call('cover', 'open_cover_tilt', data, { wait: 0 });
      data.entity_id[0] = 'cover.driveway_gate';
      await call;
      expect(await rig.watch.calls()).toMatchObject([{ service_data: { entity_id: ['cover.pergola_roof'] } }]);
    });

    it('lets a write by another way leave only if every part passes', async () => {
      const call = (domain, service, entity_id) => ({ kind: 'call', domain, service, data: { entity_id } });
      const lamp = call('light', 'turn_on', 'light.bed_light');
      const sent = [];
      const send = async (plans) => sent.push(...plans.map((plan) => plan.targets));
      const error = await failure(rig.home.write([lamp, call('lock', 'unlock', 'lock.back_door')], send));
      expect([error.code, sent]).toEqual(['needs_confirmation', []]);
      await rig.home.write(lamp, send);
      expect(sent).toEqual([['light.bed_light']]);
    });

    it('lets nothing that was cut or redacted leave by another way, unless it secures', async () => {
      const call = (domain, service, data) => ({ kind: 'call', domain, service, data });
      const sent = [];
      const send = async (plans) => sent.push(...plans.map((plan) => plan.targets));
      for (const intent of [
        call('persistent_notification', 'create', { message: 'Code [redacted]' }),
        { kind: 'event', type: 'note', data: { text: 'Dear[cut]…' } },
      ]) {
        expect((await failure(rig.home.write(intent, send))).message).toContain('would overwrite');
      }
      await rig.home.write(call('lock', 'lock', { entity_id: 'lock.back_door', code: '[redacted]' }), send);
      expect(sent).toEqual([['lock.back_door']]);
    });
  });

  describe('outcomes', () => {
    const outcome = async (...call) => (await rig.home.call(...call)).targets[0];

    it('tells done from already so', async () => {
      await rig.house.run('light.turn_off', 'light.bed_light');
      const dim = { entity_id: 'light.bed_light', brightness_pct: 30 };
      expect(await outcome('light', 'turn_on', dim)).toMatchObject({ outcome: 'done', state: 'on' });
      expect((await outcome('light', 'turn_on', dim)).outcome).toBe('already');
      expect((await outcome('light', 'turn_on', { ...dim, brightness_pct: 60 })).outcome).toBe('done');
    });

    it('reports the lock that jams, first', async () => {
      const result = await rig.home.call(
        'lock',
        'lock',
        { entity_id: ['lock.front_door', 'lock.poorly_installed_door'] },
        { wait: 60_000 },
      );
      expect(result).toMatchObject({
        ok: false,
        targets: [
          { entity_id: 'lock.poorly_installed_door', outcome: 'failed', reason: 'jammed' },
          { state: 'locked' },
        ],
      });
    });

    it('says that a blind is moving, and waits for it only if asked', async () => {
      const entity_id = 'cover.living_room_window';
      await rig.house.run('cover.stop_cover', entity_id);
      const from = (await rig.house.states()).get(entity_id).attributes.current_position;
      const step = from > 50 ? -10 : 10;
      const move = (position, wait) => outcome('cover', 'set_cover_position', { entity_id, position }, { wait });
      expect((await move(from + step, 60_000)).outcome).toBe('done');
      expect((await rig.house.states()).get(entity_id).attributes.current_position).toBe(from + step);
      expect((await outcome('cover', step > 0 ? 'open_cover' : 'close_cover', { entity_id })).outcome).toBe('moving');
      await rig.house.run('cover.stop_cover', entity_id);
    });

    it('does not send "close" to a door that is shut, but does to one opened a moment ago', async () => {
      const close = () => outcome('cover', 'close_cover', { entity_id: 'cover.barn_door' }, { wait: 60_000 });
      expect((await close()).outcome).toBe('already');
      expect(await rig.watch.calls()).toEqual([]);
      await rig.house.run('cover.open_cover', 'cover.barn_door');
      await rig.house.waitForState('cover.barn_door', 'open');
      expect(await close()).toMatchObject({ outcome: 'done', state: 'closed' });
    });

    it('closes a one-button door once, however many ask at the same moment', async () => {
      const { home, house, watch } = rig;
      await house.run('cover.open_cover', 'cover.barn_door');
      await house.waitForState('cover.barn_door', 'open');
      await watch.clear();
      const close = () => outcome('cover', 'close_cover', { entity_id: 'cover.barn_door' }, { wait: 60_000 });
      const outcomes = await Promise.all([close(), close(), close(), close()]);
      expect(outcomes.map(({ outcome }) => outcome).sort()).toEqual(['already', 'already', 'already', 'done']);
      expect([await house.state('cover.barn_door'), await watch.opened()]).toEqual(['closed', []]);
      expect(home.states.get('cover.barn_door').state).toBe('closed');
    });

    it('does not press a one-button door again while it travels after a "close" from someone else', async () => {
      const { home, house } = rig;
      const door = 'cover.slow_door';
      const setSensor = (state) => house.rest('POST', 'states/binary_sensor.slow_door_contact', { state });
      await setSensor('on');
      const press = [{ event: 'slow_door_press' }];
      const state = "{{ 'open' if is_state('binary_sensor.slow_door_contact', 'on') else 'closed' }}";
      const form = { name: 'Slow door', state, device_class: 'garage', open_cover: press, close_cover: press };
      const entry = await runConfigFlow(house, 'template', [{ next_step_id: 'cover' }, form]);
      onTestFinished(async () => {
        await house.rest('DELETE', `config/config_entries/entry/${entry}`);
        await house.rest('DELETE', 'states/binary_sensor.slow_door_contact');
      });
      await house.waitForState(door, 'open');
      await home.view.settled();
      await house.run('cover.close_cover', door);
      await rig.watch.clear();
      const second = outcome('cover', 'close_cover', { entity_id: door });
      // This takes the same round trip, and was asked for later.
      await home.call('light', 'toggle', { entity_id: 'light.bed_light' });
      await setSensor('off');
      expect(await second).toMatchObject({ outcome: 'already' });
      expect((await rig.watch.calls()).map(({ domain }) => domain)).toEqual(['light']);
    });

    it('gives the last day of an all-day event', async () => {
      const { home, house } = rig;
      const entry = await runConfigFlow(house, 'local_calendar', [{ calendar_name: 'Trips' }]);
      onTestFinished(() => house.rest('DELETE', `config/config_entries/entry/${entry}`));
      const entity_id = 'calendar.trips';
      await house.waitForState(entity_id, 'off');
      const event = { summary: 'Away', start_date: '2031-03-05', end_date: '2031-03-06' };
      await house.run('calendar.create_event', entity_id, event);
      const period = { start_date_time: '2031-03-01 00:00', end_date_time: '2031-04-01 00:00' };
      expect((await home.call('calendar', 'get_events', { entity_id, ...period })).response).toMatchObject({
        [entity_id]: { events: [{ summary: 'Away', start: '2031-03-05', end: '2031-03-05', all_day: true }] },
      });
    });

    it('fails a scene that Home Assistant stamps as run and then turns down', async () => {
      const entities = { 'alarm_control_panel.security': 'armed_vacation' };
      await saveForTest(rig.house, 'scene', 'bridge_codeless', { name: 'Bridge Codeless', entities });
      expect(await rig.home.call('scene', 'turn_on', { entity_id: 'scene.bridge_codeless' })).toMatchObject({
        ok: false,
        targets: [{ entity_id: 'scene.bridge_codeless', outcome: 'failed', reason: 'needs a valid code' }],
      });
    });

    it("keeps a secret out of Home Assistant's complaint, however deep it was in the call", async () => {
      const sequence = [
        {
          action: 'fan.set_preset_mode',
          entity_id: 'fan.living_room_fan',
          data: { preset_mode: '{{ login.password }}' },
        },
      ];
      await saveForTest(rig.house, 'script', 'bridge_echo', { sequence });
      const { reason } = await outcome('script', 'bridge_echo', { login: { password: 'tangerine' } });
      expect(reason).toContain('[redacted]');
      expect(reason).not.toContain('tangerine');
    });

    it('says that an alarm needs a code, without repeating the wrong one', async () => {
      const result = await rig.home.call('alarm_control_panel', 'alarm_arm_home', {
        entity_id: 'alarm_control_panel.security',
        code: '55511',
      });
      expect(result).toMatchObject({ ok: false, targets: [{ outcome: 'failed', reason: 'needs a valid code' }] });
      expect(JSON.stringify(result)).not.toContain('55511');
    });

    it('says that an entity is unavailable, though Home Assistant reports success', async () => {
      await rig.house.rest('POST', 'states/light.bridge_dead', { state: 'unavailable' });
      onTestFinished(() => rig.house.rest('DELETE', 'states/light.bridge_dead'));
      expect(await outcome('light', 'turn_on', { entity_id: 'light.bridge_dead' })).toMatchObject({
        outcome: 'failed',
        reason: 'unavailable',
      });
    });

    it('returns the data of a service that has some', async () => {
      const result = await rig.home.call('weather', 'get_forecasts', {
        entity_id: 'weather.demo_weather_south',
        type: 'daily',
      });
      expect(result.response['weather.demo_weather_south'].forecast.length).toBeGreaterThan(1);
      expect(result.targets[0].outcome).toBe('done');
    });

    it('is not held by a long script, and says so when that script is busy', async () => {
      await saveForTest(rig.house, 'script', 'bridge_long', { sequence: [LAMP_ON, { delay: 3600 }] });
      await rig.house.run('light.turn_off', 'light.bed_light');
      expect(await rig.home.call('script', 'bridge_long')).toMatchObject({
        targets: [{ entity_id: 'script.bridge_long', outcome: 'moving' }],
        changed: expect.arrayContaining([{ entity_id: 'light.bed_light', state: 'on' }]),
      });
      const busy = { outcome: 'failed', reason: 'already running' };
      expect(await outcome('script', 'bridge_long')).toMatchObject(busy);
      expect(await outcome('script', 'turn_on', { entity_id: 'script.bridge_long' })).toMatchObject(busy);
    });

    it('fails a macro in which a lock jams', async () => {
      const lock = { action: 'lock.lock', target: { entity_id: 'lock.poorly_installed_door' } };
      await saveForTest(rig.house, 'script', 'bridge_jams', { sequence: [lock] });
      expect(await rig.home.activate('script.bridge_jams', { wait: 60_000 })).toMatchObject({
        ran: true,
        ok: false,
        targets: [{ entity_id: 'lock.poorly_installed_door', reason: 'jammed' }, { entity_id: 'script.bridge_jams' }],
      });
    });

    const save = (id, config) => saveForTest(rig.house, 'script', id, config);
    const TOO_HOT = {
      action: 'climate.set_temperature',
      target: { entity_id: 'climate.hvac' },
      data: { temperature: 900 },
    };

    it.each([
      ['crashes', [TOO_HOT], { outcome: 'failed', reason: expect.stringContaining('900') }],
      ['gives up', [{ stop: 'Tank is empty', error: true }], { outcome: 'failed', reason: 'Tank is empty' }],
      [
        'goes on after an error',
        [{ ...TOO_HOT, continue_on_error: true }],
        // The older trace does not keep such an error.
        process.env.HOME_TEST_VERSION?.startsWith('2025')
          ? { outcome: 'done' }
          : { outcome: 'failed', reason: expect.stringContaining('went on after') },
      ],
      [
        'waits in vain',
        [{ wait_template: '{{ false }}', timeout: 0, continue_on_timeout: false }],
        { outcome: 'failed', reason: 'a wait timed out' },
      ],
      [
        'stops at a condition',
        [
          { choose: { conditions: { condition: 'numeric_state', entity_id: 'sun.none', above: 1 }, sequence: [] } },
          { condition: 'template', value_template: '{{ false }}' },
          LAMP_ON,
        ],
        { outcome: 'done', reason: expect.stringContaining('stopped early') },
      ],
    ])('tells of a routine that %s, however it was started', async (_, sequence, expected) => {
      await save('bridge_ends', { sequence });
      const triggers = [{ trigger: 'event', event_type: 'never' }];
      await saveForTest(rig.house, 'automation', 'bridge_ends', { alias: 'Bridge Ends', triggers, actions: sequence });
      expect(await rig.home.activate('script.bridge_ends')).toMatchObject({ ran: true, targets: [expected] });
      expect(await outcome('script', 'turn_on', { entity_id: 'script.bridge_ends' })).toMatchObject(expected);
      expect(await outcome('automation', 'trigger', { entity_id: 'automation.bridge_ends' })).toMatchObject(expected);
    });

    it('names a dead lock that a macro called on, through another script, and not one in a branch that it left', async () => {
      for (const id of ['lock.bridge_dead', 'lock.bridge_spared']) {
        await rig.house.rest('POST', `states/${id}`, { state: 'unavailable' });
        onTestFinished(() => rig.house.rest('DELETE', `states/${id}`));
      }
      const lock = (entity_id) => ({ action: 'lock.lock', target: { entity_id } });
      const never = { condition: 'template', value_template: '{{ false }}' };
      await save('bridge_inner', { sequence: [lock('lock.bridge_dead')] });
      await save('bridge_outer', {
        sequence: [
          { action: 'script.bridge_inner' },
          { choose: [{ conditions: never, sequence: lock('lock.bridge_spared') }] },
        ],
      });
      expect(await rig.home.activate('script.bridge_outer')).toMatchObject({
        ran: true,
        ok: false,
        targets: [
          { entity_id: 'lock.bridge_dead', outcome: 'failed', reason: 'unavailable' },
          { entity_id: 'script.bridge_outer', outcome: 'done' },
        ],
      });
    });

    it('names a lock that a macro still calls by its old id', async () => {
      await save('bridge_old', { sequence: [{ action: 'lock.lock', target: { entity_id: 'lock.renamed' } }] });
      expect((await rig.home.activate('script.bridge_old')).targets[0]).toEqual({
        entity_id: 'lock.renamed',
        outcome: 'failed',
        reason: 'it does not exist',
      });
    });

    it("keeps a secret helper's value out of the error of a script that read it", async () => {
      const vault = 'input_text.bridge_vault';
      await rig.house.rest('POST', `states/${vault}`, { state: 'hunter2pw', attributes: { mode: 'password' } });
      onTestFinished(() => rig.house.rest('DELETE', `states/${vault}`));
      await save('bridge_reads', {
        sequence: [{ ...LAMP_ON, data: { brightness: `{{ states('${vault}') | int }}` } }],
      });
      const told = [
        await rig.home.activate('script.bridge_reads'),
        await rig.home.call('script', 'turn_on', { entity_id: 'script.bridge_reads' }),
        await rig.home.read.details(['script.bridge_reads']),
      ];
      for (const result of told) expect(JSON.stringify(result)).toContain("invalid input '[redacted]'");
    });

    it('runs no macro that lacks a required field', async () => {
      await save('bridge_asks', { fields: { message: { required: true }, tone: {} }, sequence: [LAMP_ON] });
      const { home, watch } = rig;
      await watch.clear();
      expect((await home.previewMacro('script.bridge_asks')).missing_variables).toEqual(['message']);
      const asking = home.activate('script.bridge_asks', { variables: { mesage: 'hi' } });
      expect((await failure(asking)).message).toBe('script.bridge_asks needs these variables: message.');
      expect(await watch.calls()).toEqual([]);
      expect((await home.activate('script.bridge_asks', { variables: { message: 'hi' } })).ran).toBe(true);
    });

    it('says that a player is already paused', async () => {
      const player = { entity_id: 'media_player.walkman' };
      await rig.house.run('media_player.media_pause', player.entity_id);
      onTestFinished(() => rig.house.run('media_player.media_play', player.entity_id));
      expect((await outcome('media_player', 'media_pause', player)).outcome).toBe('already');
    });

    it('runs the macro that a phrase means, and tells what it changed', async () => {
      const { home, house, watch } = rig;
      expect(await home.activate('good night', { dryRun: true })).toMatchObject({
        ran: false,
        match: { entity_id: 'scene.bedtime' },
      });
      expect(await home.activate('feed the giraffe')).toMatchObject({ ran: false, match: null });
      expect((await failure(home.activate('Breakfast'))).pending.path).toContain('script.coffee');
      expect((await home.previewMacro('Breakfast')).steps.at(-1).action).toBe('alarm_control_panel.alarm_disarm');
      expect(await watch.calls()).toEqual([]);
      await house.run('lock.unlock', 'lock.back_door');
      const result = await home.activate('good night');
      expect([result.ran, result.targets]).toEqual([true, [{ entity_id: 'scene.bedtime', outcome: 'done' }]]);
      expect(result.changed).toContainEqual({ entity_id: 'lock.back_door', state: 'locked' });
    });
  });

  describe('arguments', () => {
    it.each([
      [{ entity_id: 'bed LIGHT' }, ['light.bed_light']],
      [{ entity_id: 'Light.Bed_Light, light.ceiling_lights,' }, ['light.bed_light', 'light.ceiling_lights']],
      [{ entity_id: 'buro' }, ['light.office_rgbw_lights']],
      [{ area_id: 'Bu\u0308ro', entity_id: '', floor_id: 'null' }, ['light.office_rgbw_lights']],
      [{ target: { area_id: 'Upstairs' }, exclude: 'Bed Light' }, ['light.office_rgbw_lights']],
      [{ entity_id: 'light.downstairs_lights', exclude: { entity_id: 'Ceiling Lights' } }, ['light.kitchen_lights']],
    ])('takes %j as a target', async (data, ids) => {
      const { targets } = await rig.home.call('light', 'turn_off', data);
      expect(targets.map((target) => target.entity_id).sort()).toEqual(ids);
    });

    it.each([
      ['light', 'turn_on', { entity_id: 'light.bed_lihgt' }, 'not_found', 'light.bed_light'],
      ['light', 'turn_onn', { entity_id: 'light.bed_light' }, 'not_found', 'light.turn_on'],
      ['ligth', 'turn_on', { entity_id: 'light.bed_light' }, 'not_found', 'light.turn_on'],
      ['light', 'turn_on', { area_id: 'Kitchn' }, 'not_found', 'Kitchen'],
      ['light', 'turn_on', { label_id: 'Sumer' }, 'not_found', 'Summer'],
      ['light', 'turn_on', { entity_id: 'switch.decorative_lights' }, 'invalid', 'switch.turn_on'],
      ['light', 'turn_on', { entity_id: 'light.bed_light', brightnes_pct: 5 }, 'invalid_format', 'brightness_pct'],
    ])('answers %s.%s %j with the nearest right one', async (domain, service, data, reason, candidate) => {
      const error = await failure(rig.home.call(domain, service, data));
      expect(error).toMatchObject({ code: 'call_failed', reason, candidates: expect.arrayContaining([candidate]) });
      expect(error.message).not.toContain('<');
      expect(await rig.watch.calls()).toEqual([]);
    });

    it.each([
      [undefined],
      [{ entity_id: '', area_id: ' ', floor_id: null, label_id: [] }],
      [{ entity_id: { 'light.bed_light': 1 } }],
      [{ area_id: 'garage' }],
      [{ entity_id: 'light.bed_light', effect: 'x'.repeat(70_000) }],
      [{ entity_id: 'light.bed_light', effect: JSON.parse(`${'['.repeat(40)}${']'.repeat(40)}`) }],
      ['light.bed_light'],
    ])('sends nothing for unusable data %#', async (data) => {
      expect((await failure(rig.home.call('light', 'turn_on', data))).code).toBe('call_failed');
      expect(await rig.watch.calls()).toEqual([]);
    });

    it('offers locking first to whoever would turn a lock off', async () => {
      const { candidates } = await failure(rig.home.call('lock', 'turn_off', { entity_id: 'Front Door' }));
      expect(candidates[0]).toBe('lock.lock');
    });

    it('ends in a result or a clear error for any arguments, and opens nothing', async () => {
      const services = ['lock.unlock', 'lock.open', 'cover.open_cover', 'homeassistant.toggle', 'scene.apply'];
      const key = fc.constantFrom('entity_id', 'area_id', 'label_id', 'target', 'exclude', 'entities', 'constructor');
      const leaf = fc.oneof(
        fc.constantFrom('all', 'lock.back_door', 'Driveway Gate', 'unlocked'),
        fc.jsonValue({ maxDepth: 1 }),
      );
      const value = fc.oneof(leaf, fc.array(leaf, { maxLength: 2 }), fc.dictionary(key, leaf, { maxKeys: 2 }));
      const calls = fc.tuple(fc.constantFrom(...services), fc.dictionary(key, value, { maxKeys: 3 }));
      const codes = new Set();
      for (const [name, data] of fc.sample(calls, { seed: 4, numRuns: 300 })) {
        await rig.home.call(...name.split('.'), data, { wait: 0 }).catch((error) => codes.add(error.code ?? error));
      }
      expect([...codes].sort()).toEqual(['call_failed', 'needs_confirmation']);
      expect(await rig.watch.opened()).toEqual([]);
    });

    it('takes an alias given a moment ago, and does nothing when two share it', async () => {
      const alias = (entity_id, aliases) =>
        rig.house.send({ type: 'config/entity_registry/update', entity_id, aliases });
      onTestFinished(() => Promise.all([alias('light.bed_light', []), alias('light.ceiling_lights', [])]));
      await alias('light.bed_light', ['Ночник']);
      expect((await rig.home.call('light', 'turn_on', { entity_id: 'ночник' })).targets[0].entity_id).toBe(
        'light.bed_light',
      );
      await alias('light.ceiling_lights', ['Ночник']);
      await rig.watch.clear();
      const error = await failure(rig.home.call('light', 'turn_on', { entity_id: 'ночник' }));
      expect([error.reason, error.candidates.toSorted()]).toEqual([
        'ambiguous',
        ['light.bed_light', 'light.ceiling_lights'],
      ]);
      expect(await rig.watch.calls()).toEqual([]);
    });
  });

  describe('securing the house', () => {
    const ALARM = 'alarm_control_panel.house_alarm';

    it('locks and closes everything, with failures first, and leaves shut doors and valves alone', async () => {
      const { home, house, watch } = rig;
      await house.run('lock.unlock', 'lock.back_door');
      await house.run('cover.open_cover', 'cover.driveway_gate');
      await watch.clear();
      const result = await home.secureHome({ wait: 60_000 });
      expect(result).toMatchObject({ ok: false, secure: false });
      expect(result.targets[0]).toMatchObject({ entity_id: 'lock.poorly_installed_door', reason: 'jammed' });
      const outcomes = Object.fromEntries(result.targets.map((target) => [target.entity_id, target.outcome]));
      expect(outcomes).toMatchObject({
        'lock.back_door': 'done',
        'cover.driveway_gate': 'done',
        'cover.barn_door': 'already',
      });
      expect(Object.keys(outcomes).filter((id) => /^valve|hall_window|everything/.test(id))).toEqual([]);
      expect(await watch.opened()).toEqual([]);
    });

    it('keeps to one room', async () => {
      await rig.house.run('lock.unlock', 'lock.back_door,lock.office_door');
      expect(await rig.home.secureHome({ area: 'kitchen' })).toMatchObject({
        secure: true,
        targets: [{ entity_id: 'lock.back_door' }],
      });
      expect(await rig.house.state('lock.office_door')).toBe('unlocked');
    });

    it('does not call a house secure in which a lock has opened again meanwhile', async () => {
      const { house } = rig;
      const triggers = [{ trigger: 'state', entity_id: ALARM, to: 'armed_away' }];
      const lock = 'lock.back_door';
      const move = (area_id) => house.send({ type: 'config/entity_registry/update', entity_id: lock, area_id });
      onTestFinished(() => move('kitchen'));
      await move('hall');
      await house.run('alarm_control_panel.alarm_disarm', ALARM);
      await saveForTest(house, 'automation', 'bridge_reopens', { triggers, actions: [UNLOCK] });
      const result = await (await connectedBridge(house)).secureHome({ area: 'Hall', arm: true });
      expect(result).toMatchObject({ secure: false, not_secure: [lock] });
    });

    it("raises an alarm's mode and never lowers it", async () => {
      const arm = async (mode) => (await rig.home.secureHome({ area: 'Hall', arm: mode })).targets[0];
      expect(await arm('home')).toEqual({ entity_id: ALARM, outcome: 'already', state: 'armed_away' });
      await rig.house.run('alarm_control_panel.alarm_disarm', ALARM);
      expect(await rig.home.secureHome({ area: 'Hall' })).toMatchObject({ secure: false, not_secure: [ALARM] });
      expect(await arm('night')).toMatchObject({ outcome: 'done', state: 'armed_night' });
      expect(await arm(true)).toMatchObject({ outcome: 'done', state: 'armed_away' });
    });
  });
});
