import { isLive } from '@three-ws/home-test-instance';
import { describe, expect, it } from 'vitest';
import { LAMP_ON, useHouse } from '../support/bridges';
import { differences, everythingStored } from './stored';

const triggers = [{ trigger: 'state', entity_id: 'input_boolean.quiet_hours', to: 'on' }];
const helper = (type, config, change) => ['helper', { type, name: `Trip ${type}`, ...config }, change];
const icon = { icon: 'mdi:star' };

/** A kind, a config to create, and one field to change. */
const THINGS = [
  [
    'automation',
    { alias: 'Trip', description: 'é'.repeat(3000), triggers, actions: [LAMP_ON], mode: 'queued' },
    { mode: 'restart' },
  ],
  [
    'automation',
    {
      alias: '客厅 Kid’s',
      use_blueprint: {
        path: 'house/press_to_run.yaml',
        input: { button: 'input_boolean.quiet_hours', run: [LAMP_ON] },
      },
    },
    { description: 'New' },
  ],
  ['script', { alias: 'Trip', fields: { level: { default: 'on' } }, sequence: [LAMP_ON] }, icon],
  ['scene', { name: 'Trip', entities: { 'light.bed_light': { state: 'on', brightness: 9 } } }, icon],
  helper('input_boolean', { name: 'Über, Trip', initial: false }, icon),
  helper('input_button', {}, icon),
  helper('input_datetime', { has_time: true }, icon),
  helper('input_number', { min: 1, max: 9, unit_of_measurement: 'm' }, { max: 20 }),
  helper('input_select', { options: ['A', 'B'] }, icon),
  helper('input_text', { max: 20, pattern: '[a-z]*' }, { max: 30 }),
  helper('counter', { maximum: 9 }, { step: 2 }),
  helper('timer', { duration: '0:05:00', restore: true }, icon),
  helper('schedule', { monday: [{ from: '07:00:00', to: '08:00:00' }] }, icon),
  helper('group', { entities: ['light.bed_light', 'light.ceiling_lights'] }, { all: true }),
  helper('group', { entities: ['sensor.outside_temperature'], statistic: 'max' }, { statistic: 'min' }),
  helper(
    'template',
    {
      template_type: 'binary_sensor',
      state: '{{ 1 }}',
      device_class: 'motion',
      additional_options: { availability: '{{ true }}' },
    },
    { state: '{{ 0 }}' },
  ),
  helper('template', { template_type: 'switch', turn_on: [LAMP_ON] }, { value_template: '{{ 1 }}' }),
  helper('threshold', { entity_id: 'sensor.outside_temperature', upper: 20, hysteresis: 1 }, { upper: 25 }),
  helper(
    'utility_meter',
    { source: 'sensor.total_energy_kwh', cycle: 'weekly', offset: 2 },
    { always_available: true },
  ),
  helper(
    'utility_meter',
    { source: 'sensor.total_energy_kwh', cycle: 'daily', tariffs: ['day', 'night'] },
    { always_available: true },
  ),
  ['area', { name: 'Küche 2', floor_id: 'upstairs', aliases: ['Galley'], labels: ['summer'] }, { name: 'Pantry' }],
  ['floor', { name: 'Cellar', level: -1 }, icon],
  ['label', { name: 'Winter', color: 'blue', description: 'Cold' }, icon],
  [
    'dashboard',
    { title: 'Trip', icon: 'mdi:home', views: [{ title: 'A', cards: [{ type: 'tile', entity: 'light.bed_light' }] }] },
    { title: 'Tour' },
  ],
];

describe.skipIf(!isLive())('editing, as Home Assistant stores it', () => {
  const rig = useHouse();
  const stored = () => everythingStored(rig.house);
  const change = (...changes) => rig.home.changeConfig(changes);

  it.each(THINGS)('creates, reads, changes, deletes and undoes: %s %#', async (kind, config, field) => {
    const { home } = rig;
    const start = await stored();
    const created = await change({ kind, op: 'create', config });
    const [{ id, entity_id }] = created.changes;
    if (entity_id) expect(await rig.house.state(entity_id)).toBeDefined();
    const placed =
      entity_id &&
      (await change({ kind: 'entity', op: 'update', id: entity_id, config: { area_id: 'Hall', labels: ['Summer'] } }));
    const made = await stored();
    const read = await home.getConfig({ kind, id });
    expect(read.config).toMatchObject(config);

    const updated = await change({ kind, op: 'update', id, config: field, version: read.version });
    expect((await home.getConfig({ kind, id })).config).toEqual({ ...read.config, ...field });
    const changed = await stored();
    expect(differences(made, changed).filter((path) => !path.endsWith('/ignore_non_numeric'))).toHaveLength(1);

    const deleted = await change({ kind, op: 'delete', id });
    expect(await stored()).toEqual(start);

    await home.undoChange(deleted.change_id);
    // A meter's other entities are named by Home Assistant alone.
    expect(await stored()).toEqual(config.tariffs ? expect.objectContaining({ areas: changed.areas }) : changed);
    expect((await home.getConfig({ kind, id })).config).toEqual({ ...read.config, ...field });
    await home.undoChange(updated.change_id);
    expect((await home.getConfig({ kind, id })).config).toEqual(read.config);
    if (placed) await home.undoChange(placed.change_id);
    await home.undoChange(created.change_id);
    expect(await stored()).toEqual(start);
  });

  it.each([
    ['entity', 'Bed Light', { name: 'Reading lamp' }, '/entities/light.bed_light/name'],
    ['entity', 'light.bed_light', { aliases: ['Lampe'] }, '/entities/light.bed_light/aliases/0'],
    ['entity', 'fan.ceiling_fan', { hidden_by: 'user' }, '/entities/fan.ceiling_fan/hidden_by'],
    ['device', 'light.bed_light', { name: 'Bedside' }, '/name_by_user'],
    ['dashboard', 'lovelace', { views: [{ title: 'Home' }] }, '/dashboards/null/pages'],
  ])('changes one field of the %s %s, and undoes that', async (kind, id, config, place) => {
    const start = await stored();
    const { change_id } = await change({ kind, op: 'update', id, config });
    expect(differences(start, await stored())[0]).toContain(place);
    await rig.home.undoChange(change_id);
    expect(await stored()).toEqual(start);
  });

  it('gives a deleted room, floor and label their members back', async () => {
    const start = await stored();
    const { change_id, changes } = await change(
      { kind: 'area', op: 'update', id: 'Bedroom', config: { name: 'Sleeping' } },
      { kind: 'area', op: 'delete', id: 'Sleeping' },
      { kind: 'floor', op: 'delete', id: 'Upstairs' },
      { kind: 'label', op: 'delete', id: 'Shade' },
    );
    expect(changes.map(({ id }) => id)).toEqual(['bedroom', 'bedroom', 'upstairs', 'shade']);
    expect(JSON.stringify(await stored())).not.toMatch(/"(bedroom|upstairs|shade)"/);
    await rig.home.undoChange(change_id);
    expect(await stored()).toEqual(start);
  });

  it('lets later changes name earlier ones, and undoes them all', async () => {
    const start = await stored();
    const { change_id } = await change(
      { kind: 'floor', op: 'create', config: { name: 'Attic' } },
      { kind: 'area', op: 'create', config: { name: 'Loft', floor_id: 'Attic' } },
      { kind: 'helper', op: 'create', config: { type: 'timer', name: 'Tea', duration: '00:03:00' } },
      { kind: 'entity', op: 'update', id: 'Tea', config: { area_id: 'Loft', entity_id: 'timer.brew' } },
      { kind: 'helper', op: 'update', id: 'timer.brew', config: icon },
      {
        kind: 'script',
        op: 'create',
        config: { alias: 'Brew', sequence: [{ action: 'timer.start', target: { entity_id: 'timer.brew' } }] },
      },
      {
        kind: 'automation',
        op: 'create',
        config: {
          alias: 'Brew',
          triggers,
          actions: [{ action: 'script.brew' }, { action: 'light.turn_on', target: { area_id: 'Loft' } }],
        },
      },
      {
        kind: 'dashboard',
        op: 'create',
        config: { title: 'Loft', views: [{ cards: [{ type: 'entities', entities: ['Tea', 'Bed Light'] }] }] },
      },
    );
    const made = await stored();
    expect(made.areas.loft.floor_id).toBe('attic');
    expect(made.entities['timer.brew'].area_id).toBe('loft');
    expect(made.dashboards['dashboard-loft'].pages.views[0].cards[0].entities).toEqual([
      'timer.brew',
      'light.bed_light',
    ]);
    await rig.home.undoChange(change_id);
    expect(await stored()).toEqual(start);
  });

  it('puts a batch back when Home Assistant turns down its last change', async () => {
    const start = await stored();
    const batch = change(
      { kind: 'label', op: 'delete', id: 'Shade' },
      { kind: 'entity', op: 'update', id: 'fan.ceiling_fan', config: { entity_id: 'fan.top' } },
      { kind: 'script', op: 'create', config: { alias: 'Brief', sequence: [LAMP_ON] } },
      { kind: 'helper', op: 'create', config: { type: 'input_number', name: 'Bad', min: 1, mx: 2 } },
    );
    await expect(batch).rejects.toThrow(/did you mean 'max'|extra keys.*[\s\S]*put back/);
    expect(await stored()).toEqual(start);
  });
});
