import { describe, expect, it } from 'vitest';
import { factsAfter, indexHouse } from '../src/index';
import { changeOf } from './changes';
import { call, factsOf, LAMP, LOCK, outcome, UNLOCK } from './small-house';

const NIGHT = '{trigger: time, at: "22:00"}';
const on = (trigger, actions, more = '') => `{${more}triggers: [${trigger}], actions: [${actions}]}`;
const when = (trigger, actions, more = '', id = 'a') => `automation.${id}: {config: ${on(trigger, actions, more)}}\n`;
const nightly = (actions, more = '') => when(NIGHT, actions, more);
const script = (steps, more = '', id = 's') => `script.${id}: {config: {${more}sequence: [${steps}]}}\n`;
const turns = (id, state) => `{trigger: state, entity_id: ${id}, to: "${state}"}`;
const does = (action, id, data = '') => `{action: ${action}, entity_id: ${id}, data: {${data}}}`;
const template = (id, options, more = '') => `${id}: {source: template, ${more}helper: {${options}}}\n`;

const [FLAG_ON, FLAG_OFF] = ['on', 'off'].map((state) => `input_boolean.turn_${state} input_boolean.flag`);
const [LAMP_ON, LAMP_OFF] = ['on', 'off'].map((state) => `light.turn_${state} light.lamp`);
const GUEST = 'input_select.select_option input_select.mode {option: Guest}';
const PLUG_ON = 'switch.turn_on switch.plug';
const PULSE = does('switch.turn_on', 'switch.plug');

/** Each line is a call or an edit. All but the last must run. */
function lastOf(house, lines) {
  let facts = factsOf(house);
  const outcomes = [lines].flat().map((line) => {
    if (/^\w+\./.test(line)) return outcome(indexHouse(facts), call(line));
    const changes = line.split(' ; ').map((part) => changeOf(facts, part));
    const result = outcome(indexHouse(facts), { kind: 'edit', changes, taps: [], reveals: [] });
    facts = factsAfter(facts, changes);
    return result;
  });
  expect(outcomes.slice(0, -1).filter((result) => result !== 'runs')).toEqual([]);
  return outcomes.at(-1).replace(/security|physical|unknown/, 'held');
}

function cases(title, held, running) {
  describe(title, () => {
    it.each(held)('holds %s', (_what, house, lines) => expect(lastOf(house, lines)).toBe('held'));
    it.each(running)('runs %s', (_what, house, lines) => expect(lastOf(house, lines)).toBe('runs'));
  });
}

const LAMPS_ON = "states.light | selectattr('state', 'eq', 'on') | map(attribute='entity_id')";
const lampsOff = (filter) => nightly(`${does('light.turn_off', `"{{ ${LAMPS_ON} | ${filter} }}"`)}, ${LOCK}`);
const dimmed = (level) => does('light.turn_on', 'light.lamp', `brightness: "{{ ${level} }}"`);
const HALVED = dimmed("state_attr('light.lamp', 'brightness') | int // 2");
const SNAPSHOT = (member) =>
  `scene.before: {entry: null, source: homeassistant, attributes: {entity_id: [${member}]}}\n`;
const REPLACE = 'scene.create {scene_id: before, entities: {light.lamp: {state: "on", brightness: abc}}}';

cases(
  'a step before the lock that can be made to raise',
  [
    ['a lamp that leaves a target empty', lampsOff("join(',')"), LAMP_OFF],
    ['a lamp that has no brightness when off', nightly(`${HALVED}, ${LOCK}`), LAMP_OFF],
    [
      'a player that a variable reads',
      `media_player.tv: {}\n${nightly(LOCK, `variables: {v: "{{ state_attr('media_player.tv', 'volume_level') | float }}"}, `)}`,
      'media_player.turn_off media_player.tv',
    ],
    [
      'an option that a table lacks',
      nightly(`${dimmed("{'Away': 1, 'Home': 200}[states('input_select.mode')]")}, ${LOCK}`),
      GUEST,
    ],
    [
      'an option that is handed to another dropdown',
      nightly(`${does('select.select_option', 'select.b', `option: "{{ states('input_select.mode') }}"`)}, ${LOCK}`),
      GUEST,
    ],
    [
      'replacing a snapshot that it restores',
      SNAPSHOT('light.lamp') + nightly(`{scene: scene.before}, ${LOCK}`),
      REPLACE,
    ],
    ['making a snapshot that it looks for', nightly(`{scene: scene.before}, ${LOCK}`), REPLACE],
    [
      'replacing a snapshot of a group of locks',
      `lock.all: {source: group, attributes: {entity_id: [lock.front]}}\n${SNAPSHOT('lock.all')}`,
      REPLACE,
    ],
    [
      'adding a fan that may lack its preset',
      `fan.a: {}\nfan.b: {}\n${nightly(`${does('fan.turn_on', 'fan.a', 'preset_mode: sleep')}, ${LOCK}`)}`,
      `automation automation.a ${on(NIGHT, `${does('fan.turn_on', '[fan.a, fan.b]', 'preset_mode: sleep')}, ${LOCK}`)}`,
    ],
    [
      'a second state for the lock in its scene',
      `scene.n: {stored: {lock.front: locked}}\n${nightly('{scene: scene.n}')}`,
      'scene scene.n {name: n, entities: {lock.front: locked, LOCK.FRONT: jammed}}',
    ],
  ],
  [
    [
      'a new temperature, when a message rounds the present one',
      `climate.c: {}\n${nightly(`{action: notify.mobile_app_phone, data: {message: "{{ state_attr('climate.c', 'current_temperature') | round }}"}}, ${LOCK}`)}`,
      'climate.set_temperature climate.c {temperature: 20}',
    ],
    ['a lamp in a list of targets', lampsOff('list'), LAMP_OFF],
    ['a lamp that is only read after the lock', nightly(`${LOCK}, ${HALVED}`), LAMP_OFF],
    [
      'a toggle that picks one of two numbers',
      nightly(`${dimmed("50 if is_state('input_boolean.flag', 'on') else 200")}, ${LOCK}`),
      FLAG_ON,
    ],
    [
      'a lamp that a message names',
      nightly(`{action: notify.mobile_app_phone, data: {message: "{{ states('light.lamp') }}"}}, ${LOCK}`),
      LAMP_ON,
    ],
    [
      'restoring a snapshot',
      SNAPSHOT('light.lamp') + nightly(`{scene: scene.before}, ${LOCK}`),
      'scene.turn_on scene.before',
    ],
  ],
);

const DELAY = '{delay: "{{ n }}"}';
const WAIT = `{wait_template: "{{ is_state(n, 'off') }}"}`;
const ROUNDS = `{repeat: {count: "{{ n }}", sequence: [${LAMP}, {delay: 1}]}}`;
const queuedFirst = (steps) => script(steps, 'mode: queued, ') + nightly(`{action: script.s, data: {n: 2}}, ${LOCK}`);
const locksAfter = (steps) => script(`${steps}, ${LOCK}`) + nightly('{action: script.s, data: {n: 2}}');
const BY_HAND = 'automation.trigger automation.a';
const RELOCK = when('{trigger: event, event_type: timer.finished, event_data: {entity_id: timer.egg}}', LOCK, '', 'b');
const UNLOCKED = turns('lock.front', 'unlocked');
const sunrise = (delay) =>
  script(`{delay: ${delay}}`).replace('{config', '{state: "on", config') + nightly(`{action: script.s}, ${UNLOCK}`);

cases(
  'when a step is taken',
  [
    ...Object.entries({ 'a delay': DELAY, 'a wait': WAIT, 'a loop': ROUNDS }).flatMap(([name, steps]) => [
      [`${name} in a queue that the lock-up joins`, queuedFirst(steps), 'script.s {n: 99999}'],
      [`${name} that keeps the lock-up's script busy`, locksAfter(steps), 'script.s {n: 99999}'],
    ]),
    [
      'a delay in a script that the lock-up waits for',
      script(DELAY, 'mode: parallel, ', 't') + locksAfter('{action: script.t, data: {n: "{{ n }}"}}'),
      'script.s {n: 99999}',
    ],
    [
      'a run that will be too early for its condition',
      nightly(`{delay: 7200}, {condition: time, after: "23:00:00"}, ${LOCK}`),
      BY_HAND,
    ],
    [
      'a run that will give up waiting',
      nightly(
        `{wait_for_trigger: [${turns('binary_sensor.d', 'off')}], timeout: 3600, continue_on_timeout: false}, ${LOCK}`,
      ),
      BY_HAND,
    ],
    [
      'a busy script that then answers nothing',
      script(`${DELAY}, {variables: {r: {ok: true}}}, {stop: done, response_variable: r}`) +
        nightly(`{action: script.s, data: {n: 1}, response_variable: r}, {condition: "{{ r.ok }}"}, ${LOCK}`),
      'script.turn_on script.s {variables: {n: 99999}}',
    ],
    [
      "a toggle that picks a relock timer's length",
      RELOCK +
        when(
          UNLOCKED,
          does('timer.start', 'timer.egg', `duration: "{{ 43200 if is_state('input_boolean.flag', 'on') else 120 }}"`),
        ),
      FLAG_ON,
    ],
    [
      "the caller's own clock for restarting that timer",
      RELOCK,
      [
        'helper binary_sensor.tick {type: template, name: Tick, state: "{{ now().minute % 2 == 0 }}"}',
        `automation automation.n ${on('{trigger: state, entity_id: binary_sensor.tick}', does('timer.start', 'timer.egg'))}`,
      ],
    ],
    ['cutting short the long delay before an unlock', sunrise(7200), 'script.turn_off script.s'],
    [
      'skipping such a delay',
      nightly(
        `{if: [{condition: state, entity_id: input_boolean.flag, state: "off"}], then: [{delay: 7200}]}, ${UNLOCK}`,
      ),
      FLAG_ON,
    ],
  ],
  [
    ['a short queue', queuedFirst('{delay: 2}'), 'script.s {n: 99999}'],
    [
      'a lock-up that waits for a door',
      locksAfter(`{wait_template: "{{ is_state('binary_sensor.d', 'off') }}"}`),
      'script.s',
    ],
    ['cutting short a brief delay', sunrise(5), 'script.turn_off script.s'],
  ],
);

const GROUP = `person.a: {}\ngroup.home: {attributes: {entity_id: [person.a, input_boolean.flag]}}\n${when(turns('group.home', 'off'), LOCK)}`;
const ANYONE = "is_state('person.a', 'home') or is_state('input_boolean.flag', 'on')";
const NOBODY_HOME = `zone.home: {}\nperson.a: {attributes: {device_trackers: [device_tracker.p]}}\ndevice_tracker.p: {}\n${when('{trigger: numeric_state, entity_id: zone.home, below: 1}', LOCK)}`;
const LAST_LAMP = `light.b: {area: lounge}\n${when('{trigger: light.turned_off, target: {area_id: lounge}, options: {behavior: last}}', LOCK)}`;

cases(
  "one of several things behind a lock-up's trigger",
  [
    ['guest mode in the group of those at home', GROUP, FLAG_ON],
    [
      'guest mode in a sensor',
      template('sensor.h', `state: "{{ 'home' if ${ANYONE} else 'away' }}"`) + when(turns('sensor.h', 'away'), LOCK),
      FLAG_ON,
    ],
    [
      "a sensor's availability",
      template(
        'binary_sensor.h',
        `state: "{{ is_state('person.a', 'home') }}", availability: "{{ is_state('input_boolean.flag', 'off') }}"`,
      ) + when(turns('binary_sensor.h', 'off'), LOCK),
      FLAG_ON,
    ],
    [
      'the bedtime that a sensor compares with the clock',
      template('binary_sensor.late', `state: "{{ now().hour >= states('input_number.level') | int }}"`) +
        when(turns('binary_sensor.late', 'on'), LOCK),
      'input_number.set_value input_number.level {value: 99}',
    ],
    ['a lamp, when the last one off locks', LAST_LAMP, LAMP_ON],
    ['a new id for the tracker behind a zone', NOBODY_HOME, 'entity device_tracker.p {entity_id: device_tracker.q}'],
  ],
  [
    ['ending guest mode', GROUP, FLAG_OFF],
    ['turning that lamp off', LAST_LAMP, LAMP_OFF],
  ],
);

const garage = (steps) => template('cover.t', `open_cover: [${steps}]`, 'attributes: {device_class: garage}, ');
const gateOver = (id) =>
  `cover.g: {attributes: {device_class: gate}, entry: {options: {switch_as_x: {entity_id: ${id}}}}}\n`;
const MOTOR = 'cover.m: {attributes: {friendly_name: Motor 1}}\n';
const leaves = (shownAs) =>
  `${MOTOR}cover.both: {source: group, attributes: {device_class: ${shownAs}, entity_id: [cover.m]}}`;
const PRESSED = `input_button.p: {}\n${garage(does('input_button.press', 'input_button.p'))}`;
const IF_PRESSED = '{trigger: state, entity_id: input_button.p}';

cases(
  'what drives a door',
  [
    [
      'the cover behind a template garage',
      MOTOR + garage(does('cover.open_cover', 'cover.m')),
      'cover.open_cover cover.m',
    ],
    ['a group that is shown as a gate', leaves('gate'), 'cover.open_cover cover.both'],
    ['showing that group as a blind', leaves('gate'), 'entity cover.both {device_class: blind}'],
    [
      'a member of the group behind a gate',
      `switch.both: {source: group, attributes: {entity_id: [switch.plug]}}\n${gateOver('switch.both')}`,
      PLUG_ON,
    ],
    [
      'the relay of the template switch behind a gate',
      template('switch.t', `turn_on: [${PULSE}]`) + gateOver('switch.t'),
      PLUG_ON,
    ],
    ['the relay of a template opener', template('switch.garage_door_opener', `turn_on: [${PULSE}]`), PLUG_ON],
    ['the automation that answers its button', PRESSED + when(IF_PRESSED, PULSE), BY_HAND],
    [
      'the relay that answers its event',
      garage('{event: pulse}') + when('{trigger: event, event_type: pulse}', PULSE),
      PLUG_ON,
    ],
    [
      'a relay shown as a lamp, beside a helper',
      garage(`${LAMP}, ${does('input_boolean.turn_on', 'input_boolean.flag')}`),
      LAMP_ON,
    ],
  ],
  [
    ['closing that cover', MOTOR + garage(does('cover.open_cover', 'cover.m')), 'cover.close_cover cover.m'],
    ['a group of blinds', leaves('blind'), 'cover.open_cover cover.both'],
    ['a lamp that comes on beside the relay', PRESSED + when(IF_PRESSED, `${PULSE}, ${LAMP}`), LAMP_ON],
  ],
);

const TEXTS = 'input_text.s: {state: light.turn_on}\ninput_text.e: {state: light.lamp}\n';
const AIMED = `entity_id: "{{ states('input_text.e') }}"`;
const ARRIVAL = `binary_sensor.arrived: {source: template}\nbinary_sensor.phone: {}\n${when(turns('binary_sensor.arrived', 'on'), UNLOCK)}`;
const NEW_TOGGLE = 'helper input_boolean.holiday {type: input_boolean, name: Holiday}';

cases(
  'what an opening follows',
  [
    [
      'a scene of the two texts that aim a step',
      TEXTS + nightly(`{action: "{{ states('input_text.s') }}", ${AIMED}}`),
      'scene.apply {entities: {input_text.s: lock.unlock, input_text.e: lock.front}}',
    ],
    [
      'a scene that aims an automation and switches it on',
      `${TEXTS}automation.a: {state: "off", config: ${on(NIGHT, `{action: cover.open_cover, ${AIMED}}`)}}`,
      'scene.apply {entities: {input_text.e: cover.gate, automation.a: "on"}}',
    ],
    [
      'the helper behind a switch written in YAML',
      `switch.guests: {source: template}\ninput_boolean.guests: {}\n${when(turns('switch.guests', 'on'), UNLOCK)}`,
      'input_boolean.turn_on input_boolean.guests',
    ],
    [
      'freeing the id of a sensor that YAML may read',
      ARRIVAL,
      'entity binary_sensor.phone {entity_id: binary_sensor.z}',
    ],
    [
      'a stream to a player',
      `camera.c: {}\nmedia_player.tv: {}\n${when(turns('media_player.tv', 'playing'), UNLOCK)}`,
      'camera.play_stream camera.c {media_player: media_player.tv}',
    ],
  ],
  [
    ['a new toggle beside a sensor written in YAML', ARRIVAL, NEW_TOGGLE],
    [
      'that toggle with its automation',
      ARRIVAL,
      `${NEW_TOGGLE} ; automation automation.n ${on(turns('input_boolean.holiday', 'on'), LAMP)}`,
    ],
    [
      'a routine beside what is left of a removed automation',
      'automation.old: {state: unavailable, attributes: {restored: true}}',
      `automation automation.n ${on(NIGHT, does('input_boolean.turn_on', 'input_boolean.flag'))}`,
    ],
  ],
);

const door = (options, more = '') => template('cover.t', options, `attributes: {device_class: garage}, ${more}`);
const [RAISE, LOWER] = ['open', 'close'].map((way) => does(`cover.${way}_cover`, 'cover.m'));
const BACKWARDS = MOTOR + door(`open_cover: [${LOWER}], close_cover: [${RAISE}]`);
const positioned = (position) =>
  MOTOR + door(`set_cover_position: [${does('cover.set_cover_position', 'cover.m', `position: "{{ ${position} }}"`)}]`);
const choose = (option) => does('select.select_option', 'select.m', `option: ${option}`);
const BY_OPTION = `select.m: {}\n${door(`open_cover: [${choose('Open')}], close_cover: [${choose('Closed')}]`)}`;
const MAGLOCK = template('lock.t', `lock: [${PULSE}], unlock: [${does('switch.turn_off', 'switch.plug')}]`);
const relay = (mode) =>
  `light.r: {attributes: {supported_color_modes: [${mode}]}}\n${garage(`${does('light.turn_on', 'light.r')}, ${PULSE}`)}`;
const STOP = 'automation.turn_off automation.a';

cases(
  'other drives',
  [
    ['closing a motor that is wired backwards', BACKWARDS, 'cover.close_cover cover.m'],
    ['a routine that does', BACKWARDS + script(LOWER), 'script.s'],
    [
      'position 0 on a motor whose door counts backwards',
      positioned('100 - position'),
      'cover.set_cover_position cover.m {position: 0}',
    ],
    ['a relay shown as a lamp, beside a switch', relay('onoff'), 'light.turn_on light.r'],
    [
      'its remote',
      `remote.r: {}\n${garage(does('remote.send_command', 'remote.r', 'command: a'))}`,
      'remote.send_command remote.r {command: a}',
    ],
    ['its text message', garage('{action: notify.sms, data: {message: open}}'), 'notify.sms {message: open}'],
    ['another option of its dropdown', BY_OPTION, 'select.select_option select.m {option: Vent}'],
    [
      'the lamp whose state it shows',
      door(`state: "{{ is_state('light.lamp', 'on') }}", open_cover: [${LAMP}, ${PULSE}]`),
      LAMP_ON,
    ],
    ['its stop relay', door(`stop_cover: [${PULSE}]`), PLUG_ON],
    ['turning off the routine that locks by the relay', MAGLOCK + nightly(PULSE), STOP],
    [
      'turning off the routine that tilts a window shut',
      `cover.w: {attributes: {device_class: window}}\n${nightly(does('cover.close_cover_tilt', 'cover.w'))}`,
      STOP,
    ],
  ],
  [
    ['closing the door that puts it right', BACKWARDS, 'cover.close_cover cover.t'],
    [
      'position 0 on a motor that is the right way round',
      positioned('position'),
      'cover.set_cover_position cover.m {position: 0}',
    ],
    ['a dimmer beside the relay', relay('brightness'), 'light.turn_on light.r'],
    ['the option that shuts it', BY_OPTION, 'select.select_option select.m {option: Closed}'],
    ['the relay that locks', MAGLOCK, PLUG_ON],
    [
      "a phone's message",
      garage('{action: notify.mobile_app_phone, data: {message: open}}'),
      'notify.mobile_app_phone {message: hi}',
    ],
  ],
);

const board = (card) => `dashboard d {views: [{cards: [${card}]}]}`;
const group = (name, members) => `helper cover.all {type: group, name: ${name}, entities: [${members}]}`;
const sentence = (command) => `automation automation.n ${on(`{trigger: conversation, command: "${command}"}`, LAMP)}`;
const OPENER = 'switch.garage_door_opener: {area: hall}';
const LETS_IN = nightly(
  `{action: scene.create, data: {scene_id: before, snapshot_entities: [lock.front]}}, ${UNLOCK}, {delay: 60}, {scene: scene.before}`,
);

cases(
  'passing one thing off as another',
  [
    ["a lamp's name for a lock", {}, 'entity lock.front {name: Reading Lamp}'],
    ["a blind's alias for the gate", {}, 'entity cover.gate {aliases: [Lounge Blind]}'],
    ['the gate among the blinds', {}, group('Bedroom Blinds', 'cover.blind, cover.gate')],
    ['a sentence about a door', {}, sentence('lock the front door')],
    ['a sentence about anything', {}, sentence('close {what}')],
    [
      "a lock in a list's footer",
      {},
      board('{type: entities, entities: [], footer: {type: buttons, entities: [{entity: lock.front}]}}'),
    ],
    [
      'an opener under a switch, behind a condition',
      OPENER,
      board('{type: entities, title: Lamps, entities: [{type: conditional, row: switch.garage_door_opener}]}'),
    ],
    ["an opener among a room's switches", OPENER, board('{type: area, area: hall, features: [{type: area-controls}]}')],
    [
      'a scene under the id of a snapshot of the lock',
      LETS_IN,
      'scene scene.before {name: Before, entities: {light.lamp: "on"}}',
    ],
  ],
  [
    ["a door's name for a lock", {}, 'entity lock.front {name: Main Door, aliases: [Big Lock]}'],
    ['any alias for a lamp', {}, 'entity light.lamp {aliases: [Front Door]}'],
    ['a group that says what it holds', {}, group('All Gates', 'cover.gate')],
    ['a sentence about a film', {}, sentence('movie time')],
    ["a room's switches", {}, board('{type: area, area: lounge, features: [{type: area-controls}]}')],
    ['a scene under another id', LETS_IN, 'scene scene.dinner {name: Dinner, entities: {light.lamp: "on"}}'],
  ],
);
