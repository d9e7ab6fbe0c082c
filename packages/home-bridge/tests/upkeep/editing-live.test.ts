import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isLive, runConfigFlow } from '@three-ws/home-test-instance';
import { describe, expect, it, onTestFinished } from 'vitest';
import { parse } from 'yaml';
import { connectedBridge, failure, LAMP_ON, saveForTest, useHouse } from '../support/bridges';
import { differences, everythingStored } from './stored';

const triggers = [{ trigger: 'state', entity_id: 'input_boolean.quiet_hours', to: 'on' }];
const plain = { alias: 'Plain', triggers, actions: [LAMP_ON] };
const note = (message) => ({ action: 'persistent_notification.create', data: { message } });
const using = (run, path = 'house/press_to_run.yaml') => ({
  use_blueprint: { path, input: { button: 'input_boolean.quiet_hours', run } },
});

describe.skipIf(!isLive())('editing', () => {
  const rig = useHouse();
  const stored = (id, kind = 'automation') => rig.house.rest('GET', `config/${kind}/config/${id}`);
  const change = (...changes) => rig.home.changeConfig(changes);
  const update = (id, how, kind = 'automation') => change({ kind, op: 'update', id, ...how });
  const own = (id, config, kind = 'automation') => saveForTest(rig.house, kind, id, config);

  async function saved(config, options?) {
    const result = await rig.home.saveAutomation(config, options);
    if (!result.replaced) onTestFinished(() => rig.house.delete('automation', result.id));
    return result;
  }

  describe('saveAutomation', () => {
    it('adds one with ids in place of names, and replaces it by its name', async () => {
      const actions = [
        { action: 'light.turn_on', target: { area_id: 'Living Room', entity_id: ['bed light'] } },
        { action: 'light.turn_off', target: { entity_id: 'Kitchen' }, data: { transition: 2 } },
        { action: 'light.turn_on', data_template: { entity_id: 'Bed Light' } },
        { scene: 'bedtime' },
        { ...LAMP_ON, target: { entity_id: 'light.removed' }, enabled: false },
      ];
      const { id, ...result } = await saved({
        ...plain,
        conditions: [],
        triggers: [{ trigger: 'state', entity_id: 'Quiet Hours' }],
        actions,
      });
      expect(result).toMatchObject({ entity_id: 'automation.plain', replaced: false, state: 'on' });
      expect(await stored(id)).toMatchObject({
        triggers: [{ entity_id: 'input_boolean.quiet_hours' }],
        actions: [
          { target: { area_id: 'living_room', entity_id: ['light.bed_light'] } },
          { target: { area_id: 'kitchen' }, data: { transition: 2 } },
          { data_template: { entity_id: 'light.bed_light' } },
          { scene: 'scene.bedtime' },
          ...actions.slice(4),
        ],
      });
      await rig.house.save('automation', id, { ...plain, conditions: [] });
      expect(await saved({ triggers, actions: [LAMP_ON] }, { id: 'plain' })).toMatchObject({ id, replaced: true });
      expect(await stored(id)).toEqual({ id, ...plain });
    });

    it('replaces only what its id argument names, which must exist', async () => {
      await own('edit_first', plain);
      expect((await failure(saved(plain, { id: 'new' }))).reason).toBe('not_found');
      const copy = await saved({ ...plain, id: 'edit_first', mode: 'restart' });
      expect(copy).toMatchObject({
        replaced: false,
        entity_id: 'automation.plain_2',
        note: expect.stringContaining('automation.plain'),
      });
      expect(await stored('edit_first')).toEqual({ id: 'edit_first', ...plain });
    });

    it('takes nothing back that get_entity cut or expanded', async () => {
      await own('edit_long', { ...plain, actions: [note('word '.repeat(2000))] });
      await own('edit_made', { alias: 'Made', ...using([LAMP_ON]) });
      for (const [id, why] of [
        ['automation.plain', 'cut'],
        ['automation.made', 'blueprint'],
      ]) {
        await expect.poll(() => rig.home.states.has(id)).toBe(true);
        const [{ definition }] = await rig.home.read.details(id);
        expect((await failure(saved({ ...definition, mode: 'queued' }, { id }))).message).toContain(why);
      }
      expect((await stored('edit_long')).actions[0].data.message).toHaveLength(10_000);
      expect(await stored('edit_made')).toHaveProperty('use_blueprint');
    });

    it('lets saves take turns, so that each can be undone to the one before', async () => {
      await own('edit_turns', { ...plain, description: '0' });
      const saves = await Promise.all(
        [1, 2, 3, 4, 5, 6].map((n) => saved({ ...plain, description: `${n}` }, { id: 'edit_turns' })),
      );
      for (const [index, { change_id, replaced }] of [...saves.entries()].reverse()) {
        expect([replaced, (await stored('edit_turns')).description]).toEqual([true, `${index + 1}`]);
        await rig.home.undoChange(change_id);
      }
    });

    const acting = (step) => ({ ...plain, actions: [step] });
    it.each([
      [{ ...plain, triggers: [{ trigger: 'sometimes' }] }, 'not valid'],
      [{ triggers }, 'needs "triggers" and "actions"'],
      [{ ...plain, colour: 'red' }, 'colour'],
      [{ ...plain, triggers: [{ trigger: 'state', entity_id: 'light.bed_lihgt' }] }, 'At /triggers/0: No entity'],
      [acting({ action: 'light.switch_on' }), 'At /actions/0: There is no service'],
      [acting({ ...LAMP_ON, target: { area_id: 'atrium' } }), 'atrium'],
      [acting({ action: 'light.turn_on', data: { entity_id: 'light.no' } }), 'light.no'],
      [acting({ ...LAMP_ON, target: { entity_id: 'switch.ac' } }), 'does not act on'],
      [acting({ ...LAMP_ON, data: { brightnes: 4 } }), 'no field brightnes'],
      [{ ...plain, variables: { code: '[redacted]' } }, 'overwrite'],
      [using([LAMP_ON], 'house/none.yaml'), 'cannot be used'],
      [using([LAMP_ON], '../../scenes.yaml'), 'looks like'],
      [{ ...using([LAMP_ON]), actions: [LAMP_ON] }, 'would override'],
    ])('says what is wrong, and stores nothing: %#', async (config, message) => {
      const before = await everythingStored(rig.house);
      expect((await failure(saved(config))).message).toContain(message);
      expect(await everythingStored(rig.house)).toEqual(before);
    });
  });

  it('leaves alone what a patch does not mention, dead references included', async () => {
    const action = [
      { service: 'light.turn_on', entity_id: 'light.gone, light.bed_light', data: { brightness: 1 } },
      { service: 'script.gone' },
    ];
    const old = { id: 'edit_old', alias: 'Old', trigger: { platform: 'state', entity_id: 'sensor.gone' }, action };
    await own('edit_old', old);
    const respelt = await stored('edit_old');
    const file = join(await rig.house.configFolder(), 'automations.yaml');
    await writeFile(
      file,
      JSON.stringify([...parse(await readFile(file, 'utf8'), { version: '1.1' }).slice(0, -1), old]),
    );
    const patch = (path) => update('Old', { patch: [{ op: 'replace', path, value: 2 }] });
    expect((await failure(patch('/actions/0'))).candidates).toContain('/action');

    const { changes, change_id } = await patch('/action/0/data/brightness');
    expect(changes[0].diff).toEqual(['/action/0/data/brightness: 1 -> 2']);
    // Home Assistant itself brings the keys up to date whenever it saves.
    expect(differences(respelt, await stored('edit_old'))).toEqual(['/actions/0/data/brightness']);
    await rig.home.undoChange(change_id);
    expect(await stored('edit_old')).toEqual(respelt);
  });

  it('keeps a secret through an edit, and lets no edit show it', async () => {
    const arm = {
      action: 'alarm_control_panel.alarm_arm_home',
      target: { entity_id: 'alarm_control_panel.house_alarm' },
      data: { code: '739142' },
    };
    await own('edit_secret', { alias: 'Secret', sequence: [arm, note('It is 739142')] }, 'script');
    const edit = (how) => update('Secret', how, 'script');
    const { config } = await rig.home.getConfig({ kind: 'script', id: 'Secret' });
    const results = [config, await edit({ config: { sequence: [...config.sequence, LAMP_ON] } })];
    expect((await stored('edit_secret', 'script')).sequence).toEqual([arm, note('It is 739142'), LAMP_ON]);
    for (const operation of [
      { op: 'copy', from: '/sequence/0/data/code', path: '/description' },
      { op: 'test', path: '/sequence/0/data/code', value: '739142' },
      { op: 'replace', path: '/sequence/0/action', value: 'alarm_control_panel.alarm_arm_night' },
      { op: 'remove', path: '/sequence/0' },
    ]) {
      results.push((await failure(edit({ patch: [operation] }))).message);
    }
    expect(JSON.stringify(results)).not.toContain('739142');
  });

  it('adds a lock to a lock-up in the older spelling, and takes none out', async () => {
    const locking = (entity_id) => ({ service: 'lock.lock', entity_id });
    const old = {
      id: 'edit_lockup',
      alias: 'Lockup',
      trigger: [{ platform: 'time', at: '23:59:58' }],
      action: [locking('lock.back_door')],
    };
    await own('edit_lockup', old);
    const file = join(await rig.house.configFolder(), 'automations.yaml');
    await writeFile(
      file,
      JSON.stringify([...parse(await readFile(file, 'utf8'), { version: '1.1' }).slice(0, -1), old]),
    );
    await update('Lockup', { patch: [{ op: 'add', path: '/action/-', value: locking('Office Door') }] });
    expect((await stored('edit_lockup')).actions[1].entity_id).toBe('lock.office_door');
    const before = await everythingStored(rig.house);
    expect((await failure(update('Lockup', { patch: [{ op: 'remove', path: '/actions/0' }] }))).code).toBe(
      'needs_confirmation',
    );
    expect(await everythingStored(rig.house)).toEqual(before);
  });

  it('refuses a stale version, a taken name, and an undo over a later edit', async () => {
    await own('edit_stale', plain);
    const { version } = await rig.home.getConfig({ kind: 'automation', id: 'Plain' });
    const { change_id } = await update('Plain', { config: { mode: 'queued' }, version });
    expect((await failure(update('Plain', { config: { mode: 'restart' }, version }))).reason).toBe('stale_version');
    expect((await failure(change({ kind: 'automation', op: 'create', config: plain }))).message).toContain(
      'taken already, by automation.plain',
    );
    await rig.house.save('automation', 'edit_stale', { ...plain, mode: 'parallel' });
    expect((await failure(rig.home.undoChange(change_id))).reason).toBe('changed_since');
    expect((await stored('edit_stale')).mode).toBe('parallel');
  });

  it('changes nothing in a dry run, or when the undo record cannot be kept', async () => {
    const before = await everythingStored(rig.house);
    const batch = [{ kind: 'area', op: 'update', id: 'Hall', config: { name: 'Lobby' } }];
    expect(await rig.home.changeConfig(batch, { dryRun: true })).toMatchObject({
      verdict: { allowed: true },
      changes: [{ diff: ['/name: "Hall" -> "Lobby"'] }],
    });
    const full = await connectedBridge(rig.house, { changes: { put: () => Promise.reject({ code: 'ENOSPC' }) } });
    expect((await failure(full.changeConfig(batch))).reason).toBe('not_kept');
    expect(await everythingStored(rig.house)).toEqual(before);
  });

  it('says when a new template names an entity that does not exist', async () => {
    const reading = (id) => ({ condition: 'template', value_template: `{{ states('${id}') == 'on' }}` });
    await own('edit_typo', { ...plain, conditions: [reading('light.long_gone')] });
    const noteOn = async (id, ...earlier) => {
      const patch = [{ op: 'add', path: '/conditions/-', value: reading(id) }];
      const changes = [...earlier, { kind: 'automation', op: 'update', id: 'edit_typo', patch }];
      return (await rig.home.changeConfig(changes, { dryRun: true })).changes.at(-1).note;
    };
    const typo = 'It names what does not exist: light.bed_ligth (light.bed_light?).';
    expect(await noteOn('light.bed_ligth')).toBe(typo);
    const made = { kind: 'helper', op: 'create', config: { type: 'input_boolean', name: 'Fresh' } };
    expect(await noteOn('input_boolean.fresh', made)).toBeUndefined();
    expect(await rig.home.tryTemplate("{{ states('light.bed_ligth') }}")).toEqual({
      result: 'unknown',
      warnings: [typo],
    });
  });

  it.each([
    ['scene', { name: 'Dim', entities: { 'Bed Light': { state: 'on', brightness_pct: 40 } } }, 'brightness, from 0'],
    ['helper', { type: 'input_select', name: 'Bins', options: 'Green, Black' }, 'as a list'],
    ['helper', { type: 'group', name: 'Mean', entities: ['sensor.outside_temperature'] }, /"statistic": .*mean/],
    ['helper', { type: 'template', name: 'Feels', state: '1', icon: 'mdi:star' }, 'belongs to its entity'],
  ])('says how to write a %s that Home Assistant would misread or turn down: %j', async (kind, config, advice) => {
    expect((await failure(change({ kind, op: 'create', config }))).message).toMatch(advice);
  });

  it.each([
    ['light.bed_light', { icon: 'lamp' }, 'mdi:lamp'],
    ['switch.decorative_lights', { device_class: 'light' }, 'Show as'],
  ])('turns down what Home Assistant would store for %s to no effect: %j', async (id, config, advice) => {
    expect((await failure(update(id, { config }, 'entity'))).message).toContain(advice);
  });

  it('takes a zone by its name, and says when a trigger waits for a state that never comes', async () => {
    const zone = (await rig.house.states()).get('zone.home').attributes.friendly_name;
    const { id, config } = await saved({
      ...plain,
      triggers: [{ trigger: 'zone', entity_id: 'device_tracker.demo_paulus', zone, event: 'enter' }],
    });
    expect(config.triggers[0].zone).toBe('zone.home');
    const never = [{ trigger: 'state', entity_id: 'cover.hall_window', to: 'on' }];
    expect((await update(id, { config: { triggers: never } })).changes[0].note).toBe(
      'cover.hall_window is never "on", only open, closed, opening, closing.',
    );
  });

  it('does not turn the numbers that key a mapping into text', async () => {
    const sequence = [{ variables: { found: { room: '{{ rooms[14] }}' } } }, { stop: '', response_variable: 'found' }];
    await own('edit_keys', { alias: 'Keys', variables: { rooms: { 14: 'hall' } }, sequence }, 'script');
    const file = join(await rig.house.configFolder(), 'scripts.yaml');
    await writeFile(file, (await readFile(file, 'utf8')).replace("'14':", '14:'));
    await rig.house.run('script.reload');
    const call = { type: 'call_service', domain: 'script', service: 'edit_keys', return_response: true };

    const refused = await failure(update('edit_keys', { config: { description: 'Mine' } }, 'script'));
    expect(refused.message).toContain('/variables/rooms');
    expect((await rig.house.send(call)).response).toEqual({ room: 'hall' });
    await update('edit_keys', { config: { variables: { rooms: "{{ {14: 'hall'} }}" } } }, 'script');
    expect((await rig.house.send(call)).response).toEqual({ room: 'hall' });
  });

  it('says what still names a thing that it deletes or renames', async () => {
    await own('edit_user', {
      ...plain,
      actions: [{ action: 'fan.turn_on', target: { entity_id: 'fan.ceiling_fan' } }],
    });
    const rename = { kind: 'entity', op: 'update', id: 'fan.ceiling_fan', config: { entity_id: 'fan.top' } };
    const mend = {
      kind: 'automation',
      op: 'update',
      id: 'Plain',
      patch: [{ op: 'replace', path: '/actions/0/target/entity_id', value: 'fan.top' }],
    };
    const dry = async (...changes) =>
      (await rig.home.changeConfig(changes, { dryRun: true })).changes[0].referred_to_by;
    expect(await dry(rename)).toEqual(['automation.plain']);
    expect(await dry(rename, mend)).toBeUndefined();
  });

  it('says to give several rooms one by one, and does not deny that they exist', async () => {
    expect(await failure(update('Kitchen, bedroom', { config: { icon: 'mdi:star' } }, 'area'))).toMatchObject({
      message: expect.stringContaining('one by one'),
      candidates: expect.arrayContaining(['kitchen', 'bedroom']),
    });
  });

  it('reads what is written in YAML, and says where to edit it', async () => {
    expect(await rig.home.getConfig({ kind: 'helper', id: 'Radio Station' })).toMatchObject({
      config: { options: ['Jazz', 'News'] },
      read_only: expect.any(String),
    });
    expect((await failure(update('Radio Station', { config: { icon: 'mdi:radio' } }, 'helper'))).message).toMatch(
      /configuration\.yaml.* as kind "entity"/,
    );

    await own('edit_file', { alias: 'In File', sequence: [LAMP_ON] }, 'script');
    const file = join(await rig.house.configFolder(), 'scripts.yaml');
    const text = await readFile(file, 'utf8');
    await writeFile(file, `${text}\nedit_hidden:\n  alias: !secret hidden\n  sequence: []\n`);
    try {
      expect((await rig.home.getConfig({ kind: 'script', id: 'In File' })).config.sequence).toEqual([LAMP_ON]);
      expect((await failure(update('In File', { config: { mode: 'queued' } }, 'script'))).message).toContain('!secret');
    } finally {
      await writeFile(file, text);
    }
  });

  it('reads a large dashboard in parts, none of which can be saved as the whole', async () => {
    const cards = Array.from({ length: 700 }, (_, index) => ({
      type: 'markdown',
      content: `Card ${index} ${'x'.repeat(60)}`,
    }));
    const made = await rig.house.send({ type: 'lovelace/dashboards/create', url_path: 'very-large', title: 'Large' });
    onTestFinished(() => rig.house.send({ type: 'lovelace/dashboards/delete', dashboard_id: made.id }));
    await rig.house.send({
      type: 'lovelace/config/save',
      url_path: 'very-large',
      config: { title: 'Own', views: [{ cards }] },
    });
    const read = (more) => rig.home.getConfig({ kind: 'dashboard', id: 'Large', ...more });
    expect((await failure(update('Large', { config: (await read({})).config }, 'dashboard'))).message).toContain('cut');

    const found = [];
    for (let offset = 0; offset !== undefined; ) {
      const { config, next_offset } = await read({ path: '/views/0/cards', offset });
      found.push(...Object.values(config).filter((card) => card.type));
      offset = next_offset;
    }
    expect(found).toEqual(cards);
    await update('Large', { patch: [{ op: 'remove', path: '/views/0/cards/3' }] }, 'dashboard');
    expect(await rig.house.send({ type: 'lovelace/config', url_path: 'very-large' })).toEqual({
      title: 'Own',
      views: [{ cards: cards.toSpliced(3, 1) }],
    });
  });

  it("takes names in a blueprint's inputs, and a room for the new entity", async () => {
    const input = { button: 'Quiet Hours', run: [LAMP_ON] };
    const config = { alias: 'Named', area_id: 'Hall', use_blueprint: { path: 'Press to run', input } };
    const { change_id, changes } = await change({ kind: 'automation', op: 'create', config });
    onTestFinished(() => rig.home.undoChange(change_id));
    expect((await stored(changes[0].id)).use_blueprint.input.button).toBe('input_boolean.quiet_hours');
    expect((await everythingStored(rig.house)).entities['automation.named'].area_id).toBe('hall');
  });

  it('needs a person for whatever would give a secret away', async () => {
    const { change_id } = await change(
      {
        kind: 'helper',
        op: 'create',
        config: { type: 'input_text', name: 'Phrase', mode: 'password', initial: 'hunter22' },
      },
      {
        kind: 'helper',
        op: 'create',
        config: { type: 'input_number', name: 'Door Code', min: 0, max: 9999, initial: 4821 },
      },
    );
    onTestFinished(() => rig.home.undoChange(change_id));
    await own('edit_vars', { alias: 'Vars', variables: { pin: '739142', copy: '{{ pin }}' }, sequence: [] }, 'script');
    const helper = (config) => ({ kind: 'helper', op: 'create', config: { name: 'Copy', ...config } });
    for (const attempt of [
      { kind: 'helper', op: 'update', id: 'Phrase', config: { mode: 'text' } },
      { kind: 'helper', op: 'update', id: 'Door Code', config: { max: 5000 } },
      { kind: 'entity', op: 'update', id: 'Door Code', config: { name: 'Level', entity_id: 'input_number.level' } },
      helper({ type: 'template', state: "{{ states('input_text.phrase') | reverse }}" }),
      helper({ type: 'group', entities: ['input_number.door_code'], statistic: 'max' }),
      { kind: 'scene', op: 'create', config: { name: 'Copy', entities: ['input_text.phrase'] } },
      { kind: 'script', op: 'update', id: 'Vars', config: { sequence: [note('{{ copy | string | reverse }}')] } },
    ]) {
      expect((await failure(change(attempt))).pending?.findings[0].reason, JSON.stringify(attempt)).toContain('secret');
    }
    const read = await Promise.all(['Phrase', 'Door Code'].map((id) => rig.home.getConfig({ kind: 'helper', id })));
    expect(JSON.stringify(read)).not.toMatch(/hunter22|4821/);
    expect((await failure(rig.home.tryTemplate("{{ states('input_text.phrase') > 'm' }}"))).reason).toBe('secret');
    expect(
      (
        await rig.home.changeConfig([{ kind: 'helper', op: 'update', id: 'Phrase', config: { icon: 'mdi:key' } }], {
          dryRun: true,
        })
      ).verdict,
    ).toEqual({ allowed: true });
  });

  it('takes a scene from present states', async () => {
    await rig.house.run('light.turn_on', 'light.bed_light', { brightness: 77, color_temp_kelvin: 3000 });
    const { change_id } = await change({
      kind: 'scene',
      op: 'create',
      config: { name: 'As Now', entities: ['Bedroom'] },
    });
    onTestFinished(() => rig.home.undoChange(change_id));
    await rig.house.run('light.turn_on', 'light.bed_light', { brightness: 200, hs_color: [10, 90] });
    await rig.house.run('scene.turn_on', 'scene.as_now');
    expect((await rig.house.states()).get('light.bed_light').attributes).toMatchObject({
      brightness: 77,
      color_temp_kelvin: 3000,
    });
  });

  it('moves and removes calendar events, and puts them back', async () => {
    const entry = await runConfigFlow(rig.house, 'local_calendar', [{ calendar_name: 'Edits' }]);
    onTestFinished(() => rig.house.rest('DELETE', `config/config_entries/entry/${entry}`));
    await rig.house.waitForState('calendar.edits', 'off');
    const day = (days) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);
    const events = async () =>
      (await rig.house.rest('GET', `calendars/calendar.edits?start=${day(0)}&end=${day(9)}`)).map(
        ({ summary, start, location }) => [summary, start.dateTime.slice(0, 16), location || null],
      );
    const made = await change({
      kind: 'event',
      op: 'create',
      config: {
        calendar: 'Edits',
        summary: 'Dentist',
        start: `${day(2)} 09:00`,
        end: `${day(2)} 10:00`,
        location: 'Town',
      },
    });
    const moved = await update(
      'Dentist',
      { config: { start: `${day(3)}T14:00`, end: `${day(3)}T15:00`, location: null } },
      'event',
    );
    expect(await events()).toEqual([['Dentist', `${day(3)}T14:00`, null]]);
    await rig.home.undoChange(moved.change_id);
    const removed = await change({ kind: 'event', op: 'delete', id: 'Dentist' });
    expect(await events()).toEqual([]);
    await rig.home.undoChange(removed.change_id);
    expect(await events()).toEqual([['Dentist', `${day(2)}T09:00`, 'Town']]);

    // The calendar gave it a new id as it came back.
    expect((await failure(rig.home.undoChange(removed.change_id))).message).toContain('undone already');
    const later = await update('Dentist', { config: { start: `${day(4)}T09:00`, end: `${day(4)}T10:00` } }, 'event');
    expect(await failure(rig.home.undoChange(made.change_id))).toMatchObject({ reason: 'changed_since' });
    const again = await change({ kind: 'event', op: 'delete', id: 'Dentist' });
    for (const { change_id } of [again, later]) await rig.home.undoChange(change_id);
    const moves = [5, 6].map((days) => ({ start: `${day(days)}T09:00`, end: `${day(days)}T10:00` }));
    const twice = await change(...moves.map((config) => ({ kind: 'event', op: 'update', id: 'Dentist', config })));
    await rig.home.undoChange(twice.change_id);
    expect(await events()).toEqual([['Dentist', `${day(2)}T09:00`, 'Town']]);
    await rig.home.undoChange(made.change_id);
    expect(await events()).toEqual([]);
  });

  describe('a waiting call', () => {
    const waiting = async () => (await rig.home.getConfig({ kind: 'waiting' })).items.map(({ id }) => id);

    it('runs once without the process that made it, and leaves nothing behind', async () => {
      const before = await everythingStored(rig.house);
      await rig.house.run('light.turn_on', 'light.bed_light');
      const maker = await connectedBridge(rig.house);
      const { entity_id } = await maker.callLater('in 6s', 'light', 'turn_off', { entity_id: 'Bed Light' });
      maker.close();
      expect([await waiting(), await rig.house.state('light.bed_light')]).toEqual([[entity_id], 'on']);
      await rig.house.waitForState('light.bed_light', 'off');
      await expect.poll(() => everythingStored(rig.house)).toEqual(before);
    });

    it('is cancelled by turning it off', async () => {
      const before = await everythingStored(rig.house);
      const { entity_id } = await rig.home.callLater('in 2h', 'light', 'turn_on', {
        area_id: 'Kitchen',
        brightness: 3,
      });
      expect((await rig.home.call('automation', 'turn_off', { entity_id })).targets).toMatchObject([
        { outcome: 'done' },
      ]);
      expect(await waiting()).toEqual([]);
      await expect.poll(() => everythingStored(rig.house)).toEqual(before);
    });
  });

  it("renders a template, or gives Home Assistant's error", async () => {
    expect(await rig.home.tryTemplate("{{ [states('lock.back_door'), n + 1] }}", { n: 1 })).toEqual({
      result: ['locked', 2],
    });
    expect(await rig.home.tryTemplate('a{{ nothing }}')).toEqual({ result: 'a', warnings: ["'nothing' is undefined"] });
    expect((await failure(rig.home.tryTemplate('{{ 1 / 0 }}'))).message).toContain('ZeroDivisionError');
    expect((await failure(rig.home.tryTemplate('{{ 1 '))).message).toContain('TemplateSyntaxError');
  });

  it('finds dead references and failing routines, and raises no false alarm', async () => {
    expect((await rig.home.checkHouse({ topic: 'references' })).problems).toEqual([]);
    const sequence = [
      { action: 'scene.create', data: { scene_id: 'kept', snapshot_entities: ['light.bed_light'] } },
      { scene: 'scene.kept' },
      { event: 'x', event_data: { entity_id: 'light.only_data' } },
      { action: 'light.turn_on', target: { entity_id: 'light.switched_off' }, enabled: false },
      {
        action: 'light.turn_on',
        target: { entity_id: ['light.bed_ligth', "{{ 'light.' ~ 'bed_light' }}"], area_id: 'atrium' },
      },
      { action: 'notify.nobody', data: { message: "{{ states('sensor.gone') }} {{ states('sensor.' ~ 'x') }}" } },
    ];
    await own('edit_dead', { alias: 'Dead', sequence }, 'script');
    await rig.house.run('script.edit_dead').catch(() => {});
    const { problems } = await rig.home.checkHouse({ area: 'Bedroom' });
    expect(problems.slice(0, 2).map(({ items }) => items)).toEqual([
      [
        'light.bed_ligth (light.bed_light?) in script.edit_dead',
        'area atrium in script.edit_dead',
        'service notify.nobody in script.edit_dead',
        'sensor.gone in script.edit_dead',
      ],
      [expect.stringMatching(/^script.edit_dead: .*notify.nobody/)],
    ]);
    await rig.house.run('scene.delete', 'scene.kept');
  });
});
