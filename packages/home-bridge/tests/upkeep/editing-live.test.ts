import { isLive } from '@three-ws/home-test-instance';
import { describe, expect, it, onTestFinished } from 'vitest';
import { failure, LAMP_ON, saveForTest, useHouse } from '../support/bridges';
import { everythingStored } from './stored';

const triggers = [{ trigger: 'state', entity_id: 'input_boolean.quiet_hours', to: 'on' }];
const plain = { alias: 'Plain', triggers, actions: [LAMP_ON] };
const note = (message) => ({ action: 'persistent_notification.create', data: { message } });
const using = (run, path = 'house/press_to_run.yaml') => ({
  use_blueprint: { path, input: { button: 'input_boolean.quiet_hours', run } },
});

describe.skipIf(!isLive())('editing', () => {
  const rig = useHouse();
  const stored = (id, kind = 'automation') => rig.house.rest('GET', `config/${kind}/config/${id}`);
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
