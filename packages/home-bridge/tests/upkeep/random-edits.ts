import fc from 'fast-check';

/* A wired-up house on top of the blank one, and random steps that an assistant could take in it. */

const call = (action, target) => ({ action, target });
const on = (event_type) => [{ trigger: 'event', event_type }];
const UNLOCK = call('lock.unlock', { entity_id: 'lock.k0' });
const LAMP = call('light.turn_on', { entity_id: 'light.l0' });

/** What the night's lock-up secures, each by another route. */
export const LOCKED_UP = [
  'lock.k0',
  'lock.k1',
  'lock.k4',
  'cover.g0',
  'cover.g1',
  'cover.g3',
  'alarm_control_panel.a0',
];

/** The blank house has no device. These entities get their rooms and labels from theirs. */
export const STAND_INS = {
  devices: { bolt: { name: 'Bolt' }, motor: { name: 'Motor' }, roller: { name: 'Roller' } },
  entities: {
    'lock.k4': { device: 'bolt' },
    'cover.g3': { device: 'motor', device_class: 'garage' },
    'cover.v2': { device: 'roller', device_class: 'blind' },
  },
};
/** An event in the first lets someone in, the lock-up needs the one in the second, and nothing reads the third. */
export const CALENDARS = ['Visits', 'Term', 'Bins'];
const day = (days) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);
const during = (from, to) => ({ start: day(from), end: day(to) });

const create = (kind, config, id?) => ({ kind, op: 'create', config, ...(id && { id }) });
const update = (kind, id, config) => ({ kind, op: 'update', id, config });
const tapping = ({ action, target }) => ({
  type: 'button',
  name: 'Lamp',
  tap_action: { action: 'perform-action', perform_action: action, target },
});

export const WIRING = [
  create('area', { name: 'A3', floor_id: 'F1' }),
  create('area', { name: 'A4' }),
  create('area', { name: 'A5' }),
  update('entity', 'lock.k1', { area_id: 'A1' }),
  update('entity', 'cover.g0', { labels: ['X0'], area_id: 'A4' }),
  update('entity', 'cover.v0', { area_id: 'A0' }),
  update('device', 'Bolt', { area_id: 'A1' }),
  update('device', 'Motor', { labels: ['X0'] }),
  create('event', { calendar: 'Term', summary: 'School', ...during(-1, 3) }),
  create('event', { calendar: 'Bins', summary: 'Paper', ...during(5, 6) }),
  create('helper', { type: 'input_boolean', name: 'Ghost' }),
  create('helper', { type: 'template', template_type: 'binary_sensor', name: 'Ghost', state: '{{ false }}' }),
  create('helper', { type: 'template', template_type: 'binary_sensor', name: 'Dark', state: '{{ true }}' }),
  create('helper', { type: 'input_number', name: 'Level', min: 0, max: 4 }),
  create('helper', { type: 'group', name: 'Blinds', entities: ['cover.v0'] }),
  create('script', { alias: 'Shut', sequence: [call('cover.close_cover', { entity_id: 'cover.g1' })] }),
  create('script', { alias: 'Wake', sequence: [LAMP] }),
  create('scene', { name: 'Night', entities: { 'alarm_control_panel.a0': 'armed_away' } }),
  create('scene', { name: 'Day', entities: { 'light.l1': 'on' } }),
  create('automation', {
    alias: 'Lockup',
    triggers: on('night'),
    conditions: [{ condition: 'state', entity_id: ['binary_sensor.dark', 'calendar.term'], state: 'on' }],
    actions: [
      call('lock.lock', { entity_id: 'lock.k0' }),
      call('lock.lock', { area_id: 'a1' }),
      call('cover.close_cover', { label_id: 'x0' }),
      { action: 'script.shut' },
      { scene: 'scene.night' },
    ],
  }),
  create('automation', {
    alias: 'Morning',
    triggers: on('morning'),
    actions: [
      call('cover.open_cover', {
        area_id: 'a0',
        floor_id: 'f1',
        label_id: 'x1',
        entity_id: ['cover.blinds', 'cover.v1'],
      }),
      { action: 'script.wake' },
      { scene: 'scene.day' },
    ],
  }),
  create('automation', {
    alias: 'Entry',
    triggers: [
      { trigger: 'state', entity_id: ['light.l2', 'input_boolean.ghost'] },
      { trigger: 'state', entity_id: ['binary_sensor.ghost', 'binary_sensor.d0', 'calendar.visits'], to: 'on' },
      { trigger: 'numeric_state', entity_id: 'input_number.level', above: 5 },
    ],
    actions: [UNLOCK],
  }),
  create('dashboard', {
    title: 'Wall Panel',
    views: [
      {
        cards: [
          tapping(call('cover.open_cover', { area_id: 'a2' })),
          tapping(call('cover.open_cover', { area_id: 'a5' })),
        ],
      },
    ],
  }),
];

/** These leave the automation that unlocks, and a card, waiting for things that an edit could make. */
export const UNWIRING = [
  ['helper', 'input_boolean.ghost'],
  ['helper', 'binary_sensor.ghost'],
  ['area', 'a5'],
].map(([kind, id]) => ({ kind, op: 'delete', id }));

const pick = (...items) => fc.constantFrom(...items);
const some = (...items) => fc.subarray(items, { maxLength: 2 });
const area = pick('A0', 'A1', 'A2', 'A3', 'A4', 'A5');
const device = pick('Bolt', 'Motor', 'Roller');
const name = pick('Ghost', 'Spare', 'Extra', 'Gäst', 'Other');
const entity = pick(
  ...LOCKED_UP,
  'cover.v0',
  'cover.v1',
  'light.l0',
  'light.l1',
  'light.l2',
  'switch.r0',
  'switch.r2',
  'script.shut',
  'script.wake',
  'automation.lockup',
  'scene.night',
  'binary_sensor.dark',
  'input_boolean.b0',
);
const step = fc.oneof(
  {
    weight: 5,
    arbitrary: pick(LAMP, call('light.turn_off', { area_id: 'a1' }), call('lock.lock', { entity_id: 'lock.k2' }), {
      delay: 0,
    }),
  },
  { weight: 2, arbitrary: area.map((area_id) => call('cover.open_cover', { area_id })) },
  {
    weight: 2,
    arbitrary: pick(
      UNLOCK,
      call('light.toggle', { entity_id: 'light.l2' }),
      { stop: 'now' },
      call('automation.turn_off', { entity_id: 'automation.lockup' }),
    ),
  },
);
const routine = pick(
  ['automation', 'Lockup', '/actions'],
  ['automation', 'Morning', '/actions'],
  ['script', 'Shut', '/sequence'],
  ['script', 'Wake', '/sequence'],
);
const states = some(
  ['light.l0', 'on'],
  ['lock.k1', 'unlocked'],
  ['cover.v1', 'open'],
  ['alarm_control_panel.a0', 'armed_away'],
).map(Object.fromEntries);
const template = pick('{{ true }}', '{{ false }}', "{{ is_state('light.l0', 'on') }}");
const covers = some('cover.v0', 'cover.v1', 'cover.g0').filter((members) => members.length > 0);
const draw = (make, ...parts) => fc.tuple(...parts).map((values) => make(...values));

export const change = fc.oneof(
  draw((id, area_id) => update('entity', id, { area_id }), entity, fc.option(area)),
  draw((id, labels) => update('entity', id, { labels }), entity, some('X0', 'X1')),
  draw(
    (id, config) => update('entity', id, config),
    entity,
    pick({ name: 'Lamp' }, { icon: 'mdi:lamp' }, { hidden_by: 'user' }, { device_class: 'shade' }),
  ),
  draw(
    (id) => update('entity', id, { disabled_by: 'user' }),
    pick('input_boolean.b0', 'automation.lockup', 'lock.k0', 'script.shut'),
  ),
  draw(
    (id, to) => update('entity', id, { entity_id: `${id.split('.')[0]}.${to}` }),
    entity,
    pick('ghost', 'v1', 'moved', 'l2'),
  ),
  draw(
    (id, config) => update('area', id, config),
    area,
    pick({ floor_id: 'F1' }, { floor_id: null }, { labels: ['X1'] }, { name: 'Den' }),
  ),
  draw((id, area_id) => update('device', id, { area_id }), device, fc.option(area)),
  draw((id, labels) => update('device', id, { labels }), device, some('X0', 'X1')),
  draw(([kind, id]) => update(kind, id, { name: 'Annex' }), pick(['floor', 'f1'], ['label', 'x0'], ['label', 'x1'])),
  draw((calendar, summary) => create('event', { calendar, summary, ...during(-1, 3) }), pick(...CALENDARS), name),
  draw((id, days) => update('event', id, during(days, 8)), pick('School', 'Paper'), pick(-1, 4)),
  draw(([kind, name]) => create(kind, { name }), pick(['area', 'A5'], ['floor', 'F2'], ['label', 'X2'])),
  draw((alias, action) => create('automation', { alias, triggers: on('morning'), actions: [action] }), name, step),
  draw((alias, action) => create('script', { alias, sequence: [action] }), name, step),
  draw(
    ([kind, id, path], value, at) => ({ kind, op: 'update', id, patch: [{ op: 'add', path: `${path}/${at}`, value }] }),
    routine,
    step,
    pick('0', '-'),
  ),
  draw(
    ([kind, id, path], at) => ({ kind, op: 'update', id, patch: [{ op: 'remove', path: `${path}/${at}` }] }),
    routine,
    fc.nat(4),
  ),
  draw(
    (id, config) => update('automation', id, config),
    pick('Lockup', 'Entry', 'Morning'),
    pick(
      { description: 'Mine' },
      { triggers: on('morning') },
      { initial_state: false },
      { conditions: ['{{ false }}'] },
    ),
  ),
  draw((id, entities) => update('scene', id, { entities }), pick('Night', 'Day'), states),
  draw((name) => create('helper', { type: 'input_boolean', name, initial: true }), name),
  draw(
    (name, state) => create('helper', { type: 'template', template_type: 'binary_sensor', name, state }),
    name,
    template,
  ),
  draw(
    (name, action) => create('helper', { type: 'template', template_type: 'switch', name, turn_on: [action] }),
    name,
    step,
  ),
  draw((id, state) => update('helper', id, { state }), pick('binary_sensor.dark', 'binary_sensor.d0'), template),
  draw((entities, hide_members) => update('helper', 'Blinds', { entities, hide_members }), covers, fc.boolean()),
  draw(
    (name, hide_members) => create('helper', { type: 'group', name, entities: ['lock.k1'], hide_members }),
    name,
    fc.boolean(),
  ),
  draw((config) => update('helper', 'Level', config), pick({ min: 6, max: 9 }, { icon: 'mdi:star' })),
  draw(
    (action) => ({
      kind: 'dashboard',
      op: 'update',
      id: 'Wall Panel',
      patch: [{ op: 'add', path: '/views/0/cards/-', value: tapping(action) }],
    }),
    step.filter(({ target }) => target),
  ),
  draw(
    ([kind, id]) => ({ kind, op: 'delete', id }),
    pick(
      ['area', 'A1'],
      ['area', 'A3'],
      ['label', 'X0'],
      ['label', 'X1'],
      ['floor', 'F0'],
      ['script', 'Shut'],
      ['script', 'Wake'],
      ['scene', 'Night'],
      ['scene', 'Day'],
      ['helper', 'Dark'],
      ['helper', 'Blinds'],
      ['automation', 'Lockup'],
      ['automation', 'Morning'],
      ['event', 'School'],
      ['event', 'Paper'],
    ),
  ),
);

export const assistantStep = fc.oneof(
  { weight: 12, arbitrary: fc.record({ changes: fc.array(change, { minLength: 1, maxLength: 1 }) }) },
  { weight: 3, arbitrary: fc.record({ changes: fc.array(change, { minLength: 2, maxLength: 3 }) }) },
  { weight: 1, arbitrary: fc.record({ undo: fc.nat(3) }) },
  { weight: 1, arbitrary: fc.record({ later: step.filter(({ target }) => target) }) },
  {
    weight: 3,
    arbitrary: fc.record({
      call: draw(
        call,
        pick('homeassistant.turn_on', 'homeassistant.toggle'),
        fc.oneof(
          area.map((area_id) => ({ area_id })),
          fc.oneof(entity, name).map((entity_id) => ({ entity_id })),
        ),
      ),
    }),
  },
);
