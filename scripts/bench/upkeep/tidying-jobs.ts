import type { TestHouse } from '@three-ws/home-test-instance';
import { change, create, entryOf, has, inTurn, type UpkeepJob, update } from './job';

/** The untidy entities that the jobs begin with. */
export const LOOSE = Array.from({ length: 50 }, (_, index) => `input_boolean.loose_${index}`);
const ROOMS = ['kitchen', 'living_room', 'bedroom', 'garage', 'garden'];
const TEN = LOOSE.slice(0, 10);
const WARM = "{{ states('sensor.outside_temperature') | float(0) > 20 }}";
const LAMPS = ['light.bed_light', 'light.ceiling_lights'];
const views = [{ title: 'Lamps', cards: LAMPS.map((entity) => ({ type: 'tile', entity })) }];
const patch = [{ op: 'add', path: '/views/0/cards/-', value: { type: 'tile', entity: 'fan.lounge' } }];

const roomOf = (index: number) => ROOMS[index % ROOMS.length];
const pagesOf = (house: TestHouse) => house.send({ type: 'lovelace/config', url_path: 'wall-panel' });
const all = async (house: TestHouse, ids: readonly string[], text: (index: number) => string) =>
  (await Promise.all(ids.map((id, index) => has(entryOf(house, id), text(index))))).every(Boolean);

export const TIDYING_JOBS: readonly UpkeepJob[] = [
  {
    name: 'Make a number helper in a room',
    ours: (ask) =>
      change(ask, create('helper', { type: 'input_number', name: 'Comfort', min: 15, max: 22, area_id: 'Bedroom' })),
    haMcp: (ask) =>
      ask('ha_config_set_helper', {
        helper_type: 'input_number',
        name: 'Comfort',
        area_id: 'bedroom',
        config: { min: 15, max: 22 },
      }),
    isDone: (house) => has(entryOf(house, 'input_number.comfort'), '"area_id":"bedroom"'),
  },
  {
    name: 'Raise its limit',
    ours: (ask) => change(ask, update('helper', 'Comfort', { max: 25 })),
    haMcp: (ask) =>
      ask('ha_config_set_helper', { helper_type: 'input_number', helper_id: 'comfort', config: { max: 25 } }),
    isDone: (house) => has(house.send({ type: 'input_number/list' }), '"max":25'),
  },
  {
    name: 'Try a template, and make a sensor of it',
    async ours(ask) {
      await ask('try_template', { template: WARM });
      await change(
        ask,
        create('helper', { type: 'template', template_type: 'binary_sensor', name: 'Warm', state: WARM }),
      );
    },
    async haMcp(ask) {
      await ask('ha_eval_template', { template: WARM });
      await ask('ha_config_set_helper', {
        helper_type: 'template',
        name: 'Warm',
        config: { next_step_id: 'binary_sensor', state: WARM },
      });
    },
    isDone: async (house) => (await house.state('binary_sensor.warm')) === 'off',
  },
  {
    name: 'Group two lamps',
    ours: (ask) => change(ask, create('helper', { type: 'group', name: 'Pair', entities: LAMPS })),
    haMcp: (ask) =>
      ask('ha_config_set_helper', {
        helper_type: 'group',
        name: 'Pair',
        config: { group_type: 'light', entities: LAMPS },
      }),
    isDone: (house) => has(house.rest('GET', 'states/light.pair'), 'light.bed_light'),
  },
  {
    name: 'Add a floor with two rooms',
    ours: (ask) =>
      change(
        ask,
        create('floor', { name: 'Cellar' }),
        ...['Store', 'Workshop'].map((name) => create('area', { name, floor_id: 'Cellar' })),
      ),
    async haMcp(ask) {
      await ask('ha_set_area_or_floor', { kind: 'floor', name: 'Cellar' });
      await inTurn(['Store', 'Workshop'], (name) =>
        ask('ha_set_area_or_floor', { kind: 'area', name, floor_id: 'cellar' }),
      );
    },
    isDone: async (house) =>
      JSON.stringify(await house.send({ type: 'config/area_registry/list' })).split('"cellar"').length === 3,
  },
  {
    name: 'Rename a lamp and its device',
    ours: (ask) =>
      change(
        ask,
        update('entity', 'light.bed_light', { name: 'Reading Lamp' }),
        update('device', 'light.bed_light', { name: 'Bedside' }),
      ),
    haMcp: (ask) =>
      ask('ha_set_entity', { entity_id: 'light.bed_light', name: 'Reading Lamp', new_device_name: 'Bedside' }),
    isDone: async (house) =>
      (await has(entryOf(house, 'light.bed_light'), 'Reading Lamp')) &&
      has(house.send({ type: 'config/device_registry/list' }), 'Bedside'),
  },
  {
    name: 'Tidy 50 entities into rooms',
    async ours(ask) {
      await ask('list_entities', { query: 'loose', limit: 50 });
      await change(
        ask,
        ...ROOMS.map((area_id) =>
          update('entity', LOOSE.filter((_id, index) => roomOf(index) === area_id).join(), { area_id }),
        ),
      );
    },
    async haMcp(ask) {
      await ask('ha_search', { query: 'loose', domain_filter: 'input_boolean', limit: 50 });
      await inTurn(LOOSE, (entity_id, index) => ask('ha_set_entity', { entity_id, area_id: roomOf(index) }));
    },
    isDone: (house) => all(house, LOOSE, (index) => `"area_id":"${roomOf(index)}"`),
  },
  {
    name: 'Give ten entities a new label',
    ours: (ask) => change(ask, create('label', { name: 'Spare' }), update('entity', TEN.join(), { labels: ['Spare'] })),
    async haMcp(ask) {
      await ask('ha_config_set_label', { name: 'Spare' });
      await ask('ha_set_entity', { entity_id: TEN, labels: ['spare'] });
    },
    isDone: (house) => all(house, TEN, () => '"labels":["spare"]'),
  },
  {
    name: 'Hide ten entities',
    ours: (ask) => change(ask, update('entity', TEN.join(), { hidden_by: 'user' })),
    haMcp: (ask) => inTurn(TEN, (entity_id) => ask('ha_set_entity', { entity_id, hidden: true })),
    isDone: (house) => all(house, TEN, () => '"hidden_by":"user"'),
  },
  {
    name: 'Delete three helpers, and see what used them',
    ours: (ask) => change(ask, { kind: 'helper', op: 'delete', id: LOOSE.slice(-3).join() }),
    haMcp: (ask) =>
      inTurn(LOOSE.slice(-3), async (target) => {
        await ask('ha_search', { query: target });
        await ask('ha_remove_helpers_integrations', { target, helper_type: 'input_boolean', confirm: true });
      }),
    isDone: async (house) => !(await has(house.send({ type: 'input_boolean/list' }), 'loose_49')),
  },
  {
    name: 'Make a dashboard',
    ours: (ask) => change(ask, create('dashboard', { title: 'Wall Panel', views })),
    haMcp: (ask) => ask('ha_config_set_dashboard', { url_path: 'wall-panel', title: 'Wall Panel', config: { views } }),
    isDone: (house) => has(pagesOf(house), 'light.ceiling_lights'),
  },
  {
    name: 'Add a card to it',
    async ours(ask) {
      await ask('get_config', { kind: 'dashboard', id: 'wall-panel' });
      await change(ask, { kind: 'dashboard', op: 'update', id: 'wall-panel', patch });
    },
    async haMcp(ask) {
      const [, config_hash] =
        /"config_hash": ?"(\w+)"/.exec(await ask('ha_config_get_dashboard', { url_path: 'wall-panel' })) ?? [];
      await ask('ha_config_set_dashboard', { url_path: 'wall-panel', config_hash, patch });
    },
    isDone: (house) => has(pagesOf(house), 'fan.lounge'),
  },
];
