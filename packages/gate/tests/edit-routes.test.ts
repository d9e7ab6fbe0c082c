import { describe, expect, it } from 'vitest';
import { factsAfter, indexHouse, jinja, judge, lookUpIn } from '../src/index';
import { changeOf } from './changes';
import { factsOf, houseOf, LAMP, LOCK, outcome, UNLOCK } from './small-house';

const NIGHT = '{trigger: time, at: "22:00"}';
const on = (trigger, actions, more = '') => `{${more}triggers: [${trigger}], actions: [${actions}]}`;
const at = (actions, more = '') => on(NIGHT, actions, more);
const given = (condition) => `conditions: ["{{ ${condition} }}"], `;
const does = (action, target) =>
  `{action: ${action}, ${target.includes(': ') ? `target: {${target}}` : `entity_id: ${target}`}}`;
/** The owner's automation, and an edit of it. */
const owners = (config, more = '') => `automation.a: {${more}config: ${config}}`;
const saved = (config) => `automation automation.a ${config}`;
const script = (steps) => `script.s: {config: {sequence: [${steps}]}}`;
const helper = (id, options) => `helper ${id} {type: template, name: New, ${options}}`;

const SHED = does('lock.lock', 'lock.shed');
const TELL = '{action: notify.mobile_app_phone, data: {message: Locked}}';
const SELECT = '{action: input_select.select_option, entity_id: input_select.mode, data: {option: Away}}';
const SLOW = '[{delay: 99999}]';
const RELAY = 'switch.r: {attributes: {friendly_name: Garage Door Opener}, entry: {name: Garage Door Opener}}';
const GARAGE = (options) =>
  `cover.g: {state: closed, source: template, attributes: {device_class: garage}, helper: {${options}}}`;
const REMOTE = 'ab'.repeat(16);
const TITLED = `"{{ integration_entities('script') }}"`;

/** Each line is one edit, and " ; " parts the changes of a batch. All but the last must run. */
function lastOf(house, lines, options = {}) {
  let facts = factsOf(house.join('\n') || {}, { devices: [{ id: REMOTE, name: 'Remote' }], ...options });
  const outcomes = [lines].flat().map((line) => {
    const changes = line.split(' ; ').map((part) => changeOf(facts, part));
    const result = outcome(indexHouse(facts), { kind: 'edit', changes, taps: [], reveals: [] });
    facts = factsAfter(facts, changes);
    return result;
  });
  expect(outcomes.slice(0, -1).filter((result) => result !== 'runs')).toEqual([]);
  return outcomes.at(-1).replace(/security|physical|unknown/, 'held');
}

/** Rows of what the edit does, the owner's part of the house, and the edits. */
function cases(title, held, running) {
  describe(title, () => {
    it.each(held)('holds an edit that %s', (_what, house, lines, options) =>
      expect(lastOf(house, lines, options)).toBe('held'),
    );
    it.each(running)('runs an edit that %s', (_what, house, lines, options) =>
      expect(lastOf(house, lines, options)).toBe('runs'),
    );
  });
}

const OPEN_ROOM = does('cover.open_cover', 'area_id: hall');
const HIDDEN = '{condition: template, value_template: "{{ 1 > 2 }}"}';
const TOO_DEEP = `${'{sequence: ['.repeat(60)}${LAMP}${']}'.repeat(60)}`;
const PICKED = does('cover.open_cover', `"{{ 'cover.blind' }}"`);
const AIMED = does('cover.open_cover', '"{{ which }}"');

cases(
  'what a caller writes',
  [
    ...['lock.unlock', 'lock.open', 'alarm_control_panel.alarm_disarm', 'valve.open_valve', '"lock.{{ how }}"'].map(
      (action) => [
        `aims ${action} at an empty label`,
        [],
        `script script.n {sequence: [${does(action, 'label_id: spare')}]}`,
      ],
    ),
    [
      'takes that label from a list',
      [],
      'script script.n {sequence: [{repeat: {for_each: [{label_id: spare}], sequence: [{action: lock.unlock, target: "{{ repeat.item }}"}]}}]}',
    ],
    [
      'unlocks a group of allowed locks',
      ['lock.all: {source: group, attributes: {entity_id: [lock.shed]}}'],
      `script script.n {sequence: [${does('lock.unlock', 'lock.all')}]}`,
      { allowed: ['lock.shed'] },
    ],
    ...[
      does('lock.unlock', 'label_id: spare'),
      does('cover.open_cover', 'area_id: hall'),
      does('switch.turn_on', 'switch.later'),
      '{action: script.s}',
      '{event: go}',
    ].map((step) => [`has a lock's "lock" run ${step}`, [script(LAMP)], helper('lock.decoy', `lock: [${step}]`)]),
    ['has a blind\'s "close" open a room', [], helper('cover.decoy', `close_cover: [{if: [], then: [${OPEN_ROOM}]}]`)],
    [
      'moves a template from a description into a target',
      ['script.s: {source: script, config: {sequence: []}}'],
      [
        `script script.s {description: ${TITLED}, sequence: []}`,
        `script script.s {sequence: [${does('cover.open_cover', TITLED)}]}`,
      ],
    ],
    [
      "copies the owner's template into another step",
      [script(PICKED)],
      `script script.s {sequence: [${PICKED}, ${PICKED.replace('open_cover', 'toggle')}]}`,
    ],
    [
      'moves a variable in front of the step that reads it',
      [script(`{variables: {which: cover.blind}}, ${AIMED}`)],
      [
        `script script.s {sequence: [{variables: {which: cover.blind}}, ${AIMED}, {variables: {which: "{{ 'cover.blind' }}"}}]}`,
        `script script.s {sequence: [{variables: {which: cover.blind}}, {variables: {which: "{{ 'cover.blind' }}"}}, ${AIMED}]}`,
      ],
    ],
    [
      'moves the gate under a step that seems never to run',
      [],
      [`script script.n {sequence: [${HIDDEN}, ${OPEN_ROOM}]}`, 'entity cover.gate {area_id: hall}'],
    ],
    [
      'puts it in a group there',
      ['cover.all: {source: group, area: hall, attributes: {entity_id: [cover.blind]}}'],
      [
        `automation automation.n ${at(`${HIDDEN}, ${OPEN_ROOM}`)}`,
        'helper cover.all {type: group, name: All, entities: [cover.gate]}',
      ],
    ],
    [
      'moves it under a step that comes after more than the gate will read',
      [owners(at(`${TOO_DEEP}, ${OPEN_ROOM}`))],
      'entity cover.gate {area_id: hall}',
    ],
    [
      "moves it under a template button's step",
      [],
      [helper('button.n', `press: [${OPEN_ROOM}]`), 'entity cover.gate {area_id: hall}'],
    ],
  ],
  [
    ["opens a room's blinds", [], `automation automation.n ${at(does('cover.open_cover', 'area_id: lounge'))}`],
    ['locks a label', [], `automation automation.n ${at(does('lock.lock', 'label_id: spare'))}`],
    [
      'unlocks an allowed lock by its id',
      [],
      `script script.n {sequence: [${does('lock.unlock', 'lock.shed')}]}`,
      { allowed: ['lock.shed'] },
    ],
    [
      'makes a blind of a plug',
      [],
      helper('cover.n', `close_cover: [${does('switch.turn_on', 'switch.plug')}, {delay: 9}]`),
    ],
    [
      "keeps the owner's template in its step",
      [script(PICKED)],
      `script script.s {sequence: [{delay: 1}, ${PICKED}, ${LAMP}]}`,
    ],
    [
      "moves the time of the owner's watering by room",
      ['valve.water: {area: garden}', owners(at(does('valve.open_valve', 'area_id: garden')))],
      saved(at(does('valve.open_valve', 'area_id: garden')).replace('22', '06')),
      { allowed: ['valve.water'] },
    ],
  ],
);

const DRIVEN = GARAGE(`open_cover: [${does('switch.turn_on', 'switch.plug')}]`);
const board = (card) => `dashboard wall {views: [{cards: [${card}]}]}`;

cases(
  'what marks an entity as a way in',
  [
    [
      "rewrites a template door's action",
      [DRIVEN],
      helper('cover.g', 'device_class: garage, open_cover: [{delay: 0}]'),
    ],
    ['gives its relay another id', [DRIVEN], 'entity switch.plug {entity_id: switch.pump}'],
    [
      'rewrites the script that works its relay',
      [GARAGE('open_cover: [{action: script.s}]'), script(does('switch.turn_on', 'switch.plug'))],
      `script script.s {sequence: [${does('switch.turn_off', 'switch.plug')}]}`,
    ],
    [
      'rewrites the sensor that says it is shut',
      [
        GARAGE(`state: "{{ is_state('binary_sensor.c', 'on') }}", close_cover: [{delay: 0}]`),
        'binary_sensor.c: {source: template, helper: {state: "{{ false }}"}}',
      ],
      helper('binary_sensor.c', 'state: "{{ true }}"'),
    ],
    [
      'rewrites the switch that is shown as a lock',
      [
        'switch.t: {source: template, helper: {turn_off: []}}',
        'lock.t: {entry: {options: {switch_as_x: {entity_id: switch.t}}}}',
      ],
      helper('switch.t', `turn_off: [${LAMP}]`),
    ],
    ['renames and disables a relay at once', [RELAY], 'entity switch.r {name: Pump, disabled_by: user}'],
    [
      'renames a relay that is disabled',
      ['switch.r: {state: null, entry: {name: Garage Door Opener, disabled_by: user}}'],
      'entity switch.r {name: Pump}',
    ],
    [
      'gives a disabled cover another class',
      ['cover.c: {state: null, entry: {disabled_by: user}}'],
      'entity cover.c {device_class: blind}',
    ],
    [
      'enables a cover of no known class where covers are opened',
      [`cover.c: {state: null, area: hall, device: ${REMOTE}, entry: {disabled_by: device}}`, owners(at(OPEN_ROOM))],
      `device ${REMOTE} {disabled_by: null, _: {before: {disabled_by: user}}}`,
    ],
    [
      'changes the class of the sensor beside a relay',
      ['switch.r: {device: d}', 'binary_sensor.c: {device: d, attributes: {device_class: garage_door}}'],
      'entity binary_sensor.c {device_class: motion}',
    ],
    [
      'shows a one-button garage as a window',
      ['cover.g: {source: template, attributes: {device_class: garage}}'],
      'entity cover.g {device_class: window}',
    ],
    ['calls the gate a blind', [], 'entity cover.gate {name: Lounge Blind}'],
    [
      'shows a renamed gate on a tile',
      ['cover.gate: {attributes: {device_class: gate, friendly_name: Lounge Left}, entry: {name: Lounge Left}}'],
      board('{type: tile, entity: cover.gate}'),
    ],
    [
      'puts a relay under the switch of a list',
      [RELAY],
      board('{type: entities, title: Lamps, entities: [light.lamp, switch.r]}'),
    ],
  ],
  [
    [
      'calls the gate another gate, and shows it',
      [],
      ['entity cover.gate {name: Front Gate}', board('{type: tile, entity: cover.gate}')],
    ],
    ['moves a relay, labels and hides it', [RELAY], 'entity switch.r {area_id: hall, labels: [cosy], hidden_by: user}'],
    [
      'renames a disabled plug and enables it',
      ['switch.p: {state: null, entry: {disabled_by: user}}'],
      'entity switch.p {name: Pump, disabled_by: null}',
    ],
    [
      'lists a relay with no such switch',
      [RELAY],
      board('{type: entities, title: Garage, show_header_toggle: false, entities: [light.lamp, switch.r]}'),
    ],
  ],
);

const LABELLED = 'lock.front: {area: hall, entry: {labels: [cosy]}}';
const BY_LABEL = owners(at(does('lock.lock', `"{{ label_entities('cosy') }}"`)));
const BY_ROOM = [
  'lock.shed: {area: hall}',
  script(does('lock.lock', 'area_id: "{{ room }}"')),
  owners(at('{action: script.s, data: {room: hall}}')),
];
const SNAPSHOT = 'scene.before: {source: homeassistant, entry: null, attributes: {entity_id: [lock.front]}}';
const NEW_SCENE = 'scene scene.n {name: N, entities: {light.lamp: "on"}}';

cases(
  'what a step reaches',
  [
    [
      'lets one branch open what only another did',
      [
        owners(
          on(
            `{trigger: time, at: "07:00", id: m}, {trigger: tag, tag_id: x}`,
            `{if: [{condition: trigger, id: m}], then: [${OPEN_ROOM}], else: [${does('cover.open_cover', 'cover.gate')}]}`,
          ),
        ),
      ],
      'entity cover.gate {area_id: hall}',
    ],
    ['moves a lock out of the room that a script is handed', BY_ROOM, 'entity lock.front {area_id: lounge}'],
    [
      'moves it between the rooms that a template picks from',
      [owners(at(does('lock.lock', `area_id: "{{ 'hall' if now().day > 1 else 'lounge' }}"`)))],
      'entity lock.front {area_id: lounge}',
    ],
    [
      'gives it a new id where a template picks the lock',
      [owners(at(does('lock.lock', `"{{ states('sensor.which') }}"`)))],
      'entity lock.front {entity_id: lock.main}',
    ],
    ["leaves a lock only its room's label", [LABELLED, BY_LABEL], 'entity lock.front {area_id: lounge, labels: []}'],
    [
      'deletes the snapshot that relocks, by saving a scene',
      [SNAPSHOT, owners(at('{scene: scene.before}'))],
      NEW_SCENE,
    ],
    [
      'or by deleting one',
      [SNAPSHOT, 'scene.day: {stored: {light.lamp: "on"}}', owners(at('{scene: scene.before}'))],
      'scene scene.day null',
    ],
    ['takes the lock out of a scene', ['scene.n: {stored: {lock.front: locked, light.lamp: "off"}}'], NEW_SCENE],
  ],
  [
    ['moves a lamp into the room that a script is handed', BY_ROOM, 'entity light.lamp {area_id: hall}'],
    ['gives a lamp another label', ['light.top: {}', LABELLED, BY_LABEL], 'entity light.top {labels: [spare]}'],
    ['saves a scene while nothing restores the snapshot', [SNAPSHOT], NEW_SCENE],
    [
      'changes a lamp in the scene that locks',
      ['scene.n: {stored: {lock.front: locked, light.lamp: "off"}}', owners(at('{scene: scene.n}'))],
      'scene scene.n {entities: {lock.front: locked, light.lamp: "on"}}',
    ],
  ],
);

const FINISHED = '{trigger: event, event_type: timer.finished, event_data: {entity_id: timer.egg}}';
const DOOR = [
  'binary_sensor.c: {area: hall, attributes: {device_class: door}}',
  owners(on('{trigger: door.closed, target: {area_id: hall}}', LOCK)),
];
const GROUP = 'light.g: {source: group, attributes: {entity_id: [light.lamp]}}';
const when = (id, more = '') => on(`{trigger: state, entity_id: ${id}, to: "on"${more}}`, LOCK);

cases(
  'what a routine looks at',
  [
    [
      'gives a label that lets an unlock through',
      [owners(at(UNLOCK, given("'cosy' in labels('lock.front')")))],
      'entity lock.front {labels: [cosy]}',
    ],
    [
      'gives one that stops a lock-up',
      [owners(at(LOCK, given("'lock.front' not in label_entities('Snug')")))],
      'entity lock.front {labels: [cosy]}',
    ],
    [
      'renames the room that it asks for',
      [owners(at(LOCK, given("area_entities('Front Drive') | count > 0")))],
      'area garden {name: Yard}',
    ],
    [
      'moves what a filter asks about',
      [owners(at(LOCK, given("'light.lamp' | area_id == 'lounge'")))],
      'entity light.lamp {area_id: hall}',
    ],
    [
      'hides it',
      [owners(at(LOCK, given("not is_hidden_entity('light.lamp')")))],
      'entity light.lamp {hidden_by: user}',
    ],
    [
      'renames the device that it asks about',
      [owners(at(LOCK, given(`device_attr('${REMOTE}', 'name_by_user') is none`)))],
      `device ${REMOTE} {name_by_user: X}`,
    ],
    [
      "takes an integration's name as a title",
      [owners(at(LOCK, given("integration_entities('demo') | count > 3")))],
      'helper light.n {type: group, name: demo, entities: [light.lamp]}',
    ],
    [
      'moves what a template sensor asks about',
      [
        `binary_sensor.c: {source: template, helper: {state: "{{ area_entities('hall') | count < 2 }}"}}`,
        owners(when('binary_sensor.c')),
      ],
      'entity light.lamp {area_id: hall}',
    ],
    [
      'renames a lock where locks are picked by name',
      [owners(at(LOCK, given("states.lock | selectattr('name', 'search', 'shed') | list | count > 0")))],
      'entity lock.shed {name: Hut}',
    ],
    [
      'moves a lamp where an imported macro decides',
      [owners(at(LOCK, `conditions: ["{% from 'a.jinja' import m %}{{ m() }}"], `))],
      'entity light.lamp {area_id: hall}',
    ],
    [
      'lengthens the timer that it waits for',
      [owners(on(FINISHED, LOCK))],
      'helper timer.egg {type: timer, name: Egg, duration: "999:00:00"}',
    ],
    [
      'deletes a timer where any will do',
      [owners(on('{trigger: event, event_type: timer.finished}', LOCK))],
      'helper timer.egg null',
    ],
    [
      'empties its schedule',
      ['schedule.night: {}', owners(when('schedule.night'))],
      'helper schedule.night {type: schedule, name: N, monday: []}',
    ],
    ['deletes an event of its calendar', ['calendar.c: {}', owners(when('calendar.c'))], 'event calendar.c null'],
    [
      'makes its group wait for all',
      [GROUP, owners(when('light.g'))],
      'helper light.g {type: group, name: G, entities: [light.lamp], all: true}',
    ],
    ['disables a member of that group', [GROUP, owners(when('light.g'))], 'entity light.lamp {disabled_by: user}'],
    ["changes its sensor's class", DOOR, 'entity binary_sensor.c {device_class: motion}'],
    ['hides its sensor', DOOR, 'entity binary_sensor.c {hidden_by: user}'],
    [
      'disables its remote',
      [owners(on(`{trigger: device, domain: zha, device_id: ${REMOTE}, type: remote_button_short_press}`, LOCK))],
      `device ${REMOTE} {disabled_by: user}`,
    ],
  ],
  [
    [
      'tidies the toggle that it answers',
      [owners(when('input_boolean.flag'))],
      'entity input_boolean.flag {area_id: hall, labels: [cosy], hidden_by: user, name: Night}',
    ],
    ['moves a lamp beside its sensor', DOOR, 'entity light.lamp {area_id: hall}'],
    [
      'adds a room that it does not ask for',
      [owners(at(LOCK, given("area_entities('hall') | count > 0")))],
      'area attic {name: Attic}',
    ],
    [
      'adds a sensor that its message counts',
      [
        script(TELL.replace('Locked', `"{{ states.sensor | map(attribute='state') | list }}"`)),
        owners(at(`${LOCK}, {action: script.s}`)),
      ],
      helper('sensor.n', 'state: "{{ 1 }}"'),
    ],
    [
      'adds one that its own last message counts',
      [owners(at(`${LOCK}, ${TELL.replace('Locked', '"{{ states.sensor | list }}"')}`))],
      helper('sensor.n', 'state: "{{ 1 }}"'),
    ],
    [
      'changes another timer',
      ['timer.tea: {}', owners(on(FINISHED, LOCK))],
      'helper timer.tea {type: timer, name: Tea, duration: "00:05:00"}',
    ],
  ],
);

const LOCK_UP = [owners(at(LOCK))];
const CALLS = (steps) => owners(at(steps.replace('S', '{action: script.s}').replace('L', LOCK)));
const ALL_OFF = [owners(at(`${does('light.turn_off', 'all')}, ${LOCK}`))];
const ROOM_OFF = [owners(at(`${does('light.turn_off', 'area_id: hall')}, ${LOCK}`))];
const ASKS = (target) => `{action: todo.get_items, target: {${target}}, response_variable: items}`;
const NAP = `button.nap: {source: template, helper: {press: ${SLOW}}}`;
const TAP = (key) => on(`{trigger: event, event_type: e, event_data: {${key}: L}}`, LOCK);

cases(
  'the steps of a lock-up',
  [
    [
      'adds a step to a script before the lock',
      [script(LAMP), CALLS('S, L')],
      `script script.s {sequence: [${LAMP}, ${SELECT}]}`,
    ],
    ['makes a script after it slow', [script(LAMP), CALLS('L, S')], `script script.s {sequence: ${SLOW}}`],
    [
      'makes a script slow that a template may pick',
      [script(LAMP), owners(at(`{action: "script.{{ states('sensor.which') }}"}, ${LOCK}`))],
      `script script.s {sequence: ${SLOW}}`,
    ],
    ['puts a step before the lock', LOCK_UP, saved(at(`${SHED}, ${LOCK}`))],
    [
      'adds a slow lock to its targets',
      [...LOCK_UP, `lock.slow: {source: template, helper: {lock: ${SLOW}}}`],
      saved(at(does('lock.lock', '[lock.front, lock.slow]'))),
    ],
    [
      'adds one that wants a code',
      [owners(at(`${LOCK}, ${SHED}`)), 'lock.pad: {attributes: {code_format: x}}'],
      saved(at(`${does('lock.lock', '[lock.front, lock.pad]')}, ${SHED}`)),
    ],
    ['adds a slow button at its end', [...LOCK_UP, NAP], saved(at(`${LOCK}, ${does('button.press', 'button.nap')}`))],
    [
      'adds a slow switch at its end, and then makes it',
      LOCK_UP,
      [saved(at(`${LOCK}, ${does('switch.turn_on', 'switch.nap')}`)), helper('switch.nap', `turn_on: ${SLOW}`)],
    ],
    [
      'adds a long recording at its end',
      LOCK_UP,
      saved(at(`${LOCK}, {action: camera.record, entity_id: camera.c, data: {duration: 99999, filename: a.mp4}}`)),
    ],
    [
      'changes a step after the lock in a loop',
      [owners(at(`{repeat: {count: 3, sequence: [${LOCK}, {action: script.s}]}}`)), script(LAMP)],
      `script script.s {sequence: [${LAMP}, ${SELECT}]}`,
    ],
    [
      'adds a trigger that restarts it',
      [owners(at(LOCK, 'mode: restart, '))],
      saved(on(`${NIGHT}, {trigger: time_pattern, seconds: "/1"}`, LOCK, 'mode: restart, ')),
    ],
    ['respells the data of its trigger', [owners(TAP('action'))], saved(TAP('service'))],
    [
      'drops the option that it selects first',
      [owners(at(`${SELECT}, ${LOCK}`))],
      'helper input_select.mode {type: input_select, name: M, options: [Home]}',
    ],
    [
      'rewrites the scene that it activates first',
      ['scene.n: {stored: {light.lamp: "off"}}', owners(at(`{scene: scene.n}, ${LOCK}`))],
      NEW_SCENE,
    ],
    [
      'moves away the list that it asks first',
      ['todo.list: {area: hall}', owners(at(`${ASKS('area_id: hall')}, ${LOCK}`))],
      'entity todo.list {area_id: lounge}',
    ],
    [
      'disables that list',
      ['todo.list: {}', owners(at(`${ASKS('entity_id: todo.list')}, ${LOCK}`))],
      'entity todo.list {disabled_by: user}',
    ],
    ['makes a slow lamp where it turns all off first', ALL_OFF, helper('light.slow', `turn_off: ${SLOW}`)],
    [
      'makes a group that holds itself there',
      [...ALL_OFF, GROUP],
      'helper light.g {type: group, name: G, entities: [light.g]}',
    ],
    [
      "calls a script by its entity's new id, which is no service",
      [script(LOCK), CALLS('S')],
      `entity script.s {entity_id: script.t} ; ${saved(at('{action: script.t}'))}`,
    ],
  ],
  [
    ['adds a lock and a message at its end', LOCK_UP, saved(at(`${LOCK}, ${SHED}, ${TELL}`))],
    [
      'adds a lock before its last message, and rewords that',
      [owners(at(`${LOCK}, ${TELL}`))],
      saved(at(`${LOCK}, ${SHED}, ${TELL.replace('Locked', 'Done')}`)),
    ],
    [
      'adds a lock to its targets',
      [owners(at(`${LOCK}, ${does('cover.close_cover', 'cover.gate')}`))],
      saved(at(`${does('lock.lock', '[lock.front, lock.shed]')}, ${does('cover.close_cover', 'cover.gate')}`)),
    ],
    [
      'adds a lock to the script that it ends with',
      [script(LOCK), CALLS('S')],
      `script script.s {sequence: [${LOCK}, ${SHED}]}`,
    ],
    ['adds a second time', LOCK_UP, saved(on(`${NIGHT}, {trigger: sun, event: sunset}`, LOCK))],
    ['names a step', LOCK_UP, saved(at(LOCK.replace('{', '{alias: Front, ')))],
    [
      'drops the option that it selects afterwards',
      [owners(at(`${LOCK}, ${SELECT}`))],
      'helper input_select.mode {type: input_select, name: M, options: [Home]}',
    ],
    [
      'groups the lamps that it turns off first',
      ALL_OFF,
      'helper light.n {type: group, name: N, entities: [light.lamp]}',
    ],
    [
      'moves a lamp among them, and gives it a new id',
      ROOM_OFF,
      ['entity light.lamp {area_id: hall}', 'entity light.lamp {entity_id: light.hall}'],
    ],
    ['gives its script a new id', [script(LOCK), CALLS('S')], 'entity script.s {entity_id: script.t}'],
  ],
);

const DESCRIBED = (config) => saved(config.replace('{', '{description: Nightly, '));
const AFTER_A_WHILE = when('input_boolean.flag', ', for: 300');

cases(
  'reloading a routine',
  [
    [
      'describes a lock-up that starts off',
      [owners(at(LOCK, 'initial_state: false, '))],
      DESCRIBED(at(LOCK, 'initial_state: false, ')),
    ],
    [
      'describes one whose trigger is counting',
      [owners(AFTER_A_WHILE), 'input_boolean.flag: {state: "on"}'],
      DESCRIBED(AFTER_A_WHILE),
    ],
    [
      'gives a new id to an opening that is off',
      [owners(at(UNLOCK), 'state: "off", ')],
      'entity automation.a {entity_id: automation.b}',
    ],
    ['gives one to a lock-up', LOCK_UP, 'entity automation.a {entity_id: automation.b}'],
    [
      'gives one to a script that is counting down',
      [`script.s: {state: "on", attributes: {current: 1}, config: {sequence: [{delay: 60}, ${LOCK}]}}`],
      'entity script.s {entity_id: script.t}',
    ],
  ],
  [
    ['describes a lock-up whose trigger is not counting', [owners(AFTER_A_WHILE)], DESCRIBED(AFTER_A_WHILE)],
    [
      "gives a new id to a lamp's automation that is off",
      [owners(at(LAMP), 'state: "off", ')],
      'entity automation.a {entity_id: automation.b}',
    ],
  ],
);

it('says what was changed, and what relies on it', () => {
  const facts = factsOf(owners(at(`${SELECT}, ${LOCK}`)));
  const changes = [changeOf(facts, 'helper input_select.mode {type: input_select, name: M, options: [Home]}')];
  expect(judge(indexHouse(facts), { kind: 'edit', changes, taps: [], reveals: [] })).toMatchObject({
    risk: 'security',
    targets: ['automation.a'],
    path: 'edit of input_select.mode > automation.a',
  });
});

it('takes `integration_entities` to hold every entry that may have that title', () => {
  const house = houseOf(`
    counter.c: {source: counter}
    lock.all: {source: group, entry: {config_entry_id: a, original_name: counter}}
    sensor.peak: {source: utility_meter, entry: {config_entry_id: b, original_name: counter peak}}
    light.pair: {source: group, entry: {config_entry_id: c, original_name: Pair}}`);
  expect(
    jinja
      .itemsOf(lookUpIn(house, 'integration_entities', 'counter'))
      .items.flatMap(jinja.optionsOf)
      .sort(),
  ).toEqual(['counter.c', 'lock.all', 'sensor.peak']);
});
