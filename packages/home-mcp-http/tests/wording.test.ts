import { judge, plainFinding } from '@three-ws/gate';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { call, houseOf, LAMP, LOCK, UNLOCK } from '../../gate/tests/small-house';
import { mayApprove, tellStory } from '../src/confirmations/story';
import { allowedInAdvance } from '../src/houses/allowances';
import { stateInWords } from '../src/words/names';

const nightly = (at, step) => `{triggers: [{trigger: time, at: '${at}'}], actions: [${step}]}`;

const house = houseOf(
  `
  lock.front: {state: locked, attributes: {friendly_name: Front Door}}
  lock.keypad: {state: locked, source: zwave_js, attributes: {friendly_name: Keypad}}
  cover.gate: {state: closed, attributes: {friendly_name: Gate, device_class: gate, assumed_state: true}}
  cover.garage: {state: unknown, source: gogogate2, attributes: {friendly_name: Garage, device_class: garage}}
  camera.porch: {state: idle, attributes: {friendly_name: Porch}}
  switch.autolock: {state: 'on', source: keymaster, entry: {translation_key: autolock_enabled}}
  switch.privacy: {source: reolink, entry: {translation_key: privacy_mode}}
  button.relay: {source: fluss}
  switch.marked: {}
  script.lock_up: {config: {sequence: [${LOCK}]}}
  script.close_up: {config: {sequence: [{action: cover.close_cover, entity_id: cover.garage}]}}
  script.patient: {config: {sequence: [{wait_template: "{{ is_state('switch.plug', 'on') }}"}, ${UNLOCK}]}}
  automation.night: {config: ${nightly('23:00:00', LOCK)}}
  automation.hall:
    config: {triggers: [{trigger: switch.turned_on, target: {area_id: hall}}], actions: [${LOCK}]}
  `,
  {
    guarded: ['switch.marked'],
    services: {
      zwave_js: { set_lock_usercode: {} },
      alarmo: { arm: {} },
      shell_command: { tidy: {} },
      acme: { go: {} },
    },
  },
);
const view = { states: house.facts.states, config: { time_zone: 'UTC' } };

const change = (kind, id, after, before = house.facts.definitions.routines.get(id) ?? null) => ({
  kind,
  id,
  before,
  after: after && parse(after),
});

/** The gate's verdict on an edit, with what the bridge adds to it. */
function edited(changes, reveals = []) {
  const summaries = changes.map(({ kind, id, before, after }) => ({
    ...{ kind, id, entity_id: id, name: id.split('.').at(-1), before, after },
    op: after ? (before ? 'update' : 'create') : 'delete',
  }));
  return { ...judge(house, { kind: 'edit', changes, taps: [], reveals }), edit: { changes: summaries } };
}

const told = (pending) => tellStory(view, pending).effects.map(({ text }) => text);
const card = (config) => change('dashboard', 'hall', `{views: [{cards: [${config}]}]}`);
const RELIED_ON = '(opening or securing the house relies on it)';
const UNREAD = '(what that does cannot be checked)';
const SET_CODE = 'zwave_js.set_lock_usercode lock.keypad {code_slot: 1}';

describe('the words of an approval', () => {
  it.each([
    ['lock.unlock lock.front', 'Unlock Front Door', 'lock.front'],
    ['lock.open lock.front', 'Unlatch Front Door', 'lock.front'],
    ['alarm_control_panel.alarm_disarm alarm_control_panel.alarm', 'Disarm alarm', 'alarm_control_panel.alarm'],
    ['cover.open_cover cover.gate', 'Open Gate', 'cover.gate'],
    ['homeassistant.toggle cover.gate', 'Open or close Gate', 'cover.gate'],
    ['cover.stop_cover cover.gate', 'Stop Gate (that may open it, or leave it open)', 'cover.gate'],
    [
      'script.turn_on script.patient',
      'Let the script “patient” unlock Front Door now or later if its conditions hold',
      'lock.front',
    ],
    [
      'script.turn_on script.close_up',
      'Let the script “close up” tell Garage to close (that may open it instead)',
      'cover.garage',
    ],
    [
      SET_CODE,
      'Use “set lock usercode” on Keypad (that may unlock a door, or change how it locks or who can open it)',
      'lock.keypad',
    ],
    ['camera.turn_off camera.porch', 'Stop Porch from keeping watch'],
    ['switch.turn_on switch.privacy', 'Switch on privacy (that may stop a camera from keeping watch)'],
    [
      'switch.turn_off switch.autolock',
      'Switch off autolock (that may unlock a door, or change how it locks or who can open it)',
    ],
    ['button.press button.relay', 'Press relay (that may open a door or gate)'],
    ['switch.toggle switch.marked', 'Switch marked (that may open the house)'],
    ['alarmo.arm alarm_control_panel.alarm {force: true}', 'Use “arm” of alarmo (that may disarm or weaken an alarm)'],
    ['automation.turn_off automation.night', 'Keep the automation “night” from securing Front Door'],
    ['shell_command.tidy', `Run the command “tidy” ${UNREAD}`],
    ['acme.go', `Use “go” of acme ${UNREAD}`],
    ['mqtt.publish {topic: door/set}', `Send an MQTT message to “door/set” ${UNREAD}`],
  ])('for %s', (line, text, door?) => {
    const { effects } = tellStory(view, judge(house, call(line)));
    expect(effects.map((effect) => [effect.text, effect.door])).toEqual([[text, door]]);
  });

  it.each([
    [
      [change('script', 'script.fresh', `{sequence: [${UNLOCK}]}`)],
      'Let the script “fresh” unlock Front Door whenever it is used',
    ],
    [
      [change('scene', 'scene.fresh', '{entities: {lock.front: unlocked}}')],
      'Let the scene “fresh” unlock Front Door whenever it is used',
    ],
    [
      [change('automation', 'automation.fresh', nightly('22:00:00', UNLOCK))],
      'Let the automation “fresh” unlock Front Door every time the clock reaches 22:00',
    ],
    [
      [
        change('automation', 'automation.lamp', nightly('21:00:00', LAMP)),
        change('automation', 'automation.door', nightly('22:00:00', UNLOCK)),
      ],
      'Let a saved automation unlock Front Door every time the clock reaches 22:00',
    ],
    [[change('script', 'script.lock_up', `{sequence: [${LAMP}]}`)], `Rewrite the script “lock_up” ${RELIED_ON}`],
    [[change('script', 'script.lock_up', null)], `Delete the script “lock_up” ${RELIED_ON}`],
    [
      [change('entity', 'switch.plug', '{entity_id: switch.plug, area_id: hall}', { entity_id: 'switch.plug' })],
      'Change plug (the automation “hall” relies on that to open or secure the house)',
    ],
    [
      [card('{tap_action: {action: perform-action, perform_action: lock.unlock, target: {entity_id: lock.front}}}')],
      'Let a card on a dashboard unlock Front Door whenever it is tapped',
    ],
    [[card('{type: "custom:magic"}')], `Let a card on a dashboard use “custom:magic” ${UNREAD}`],
  ])('for edit %#: $1', (changes, text) => {
    expect(told(edited(changes))[0]).toBe(text);
  });

  it.each([
    [{ effect: 'undecided' }, 'Do something that could not be checked'],
    [{ unread: { kind: 'entity', name: 'button.relay' } }, `Press relay ${UNREAD}`],
    [{ unread: { kind: 'routine', name: 'script.hidden' } }, `Run the script “hidden” ${UNREAD}`],
    [{ unread: { kind: 'template', name: 'x' } }, `Take a step that is only chosen as it runs ${UNREAD}`],
    [{ unread: { kind: 'other', name: 'x' } }, `Take a step of an unknown kind ${UNREAD}`],
  ])('for %j', (found, text) => {
    expect(told({ findings: [plainFinding({ effect: 'unread', risk: 'unknown', ...found }, ['a step'])] })).toEqual([
      text,
    ]);
  });
});

it.each([
  ['door', 'on', 'open'],
  ['window', 'off', 'closed'],
  ['lock', 'on', 'unlocked'],
  ['motion', 'on', 'on'],
])('a %s sensor that is %s is said to be %s', (device_class, state, said) => {
  const states = new Map([['binary_sensor.it', { attributes: { device_class } }]]);
  expect(stateInWords({ states, secrets: { shown: () => state } }, 'binary_sensor.it', state)).toBe(said);
});

describe('who may approve', () => {
  const renaming = change('entity', 'switch.marked', '{entity_id: switch.plain}', { entity_id: 'switch.marked' });
  const opening = change('automation', 'automation.fresh', nightly('22:00:00', UNLOCK));

  it.each([
    ['Change whether marked needs approval', edited([renaming]), ['owner']],
    ['Read a password or code', edited([], ['alarm_code']), ['owner']],
    ['Let the automation “fresh” unlock', edited([opening]), ['owner', 'member']],
  ])('%s', (headline, pending, approvers) => {
    const story = tellStory(view, pending);
    expect(story.headline).toContain(headline);
    expect(['owner', 'member', 'supervised'].filter((role) => mayApprove({ role }, story))).toEqual(approvers);
  });
});

describe("an hour's allowance for a lock", () => {
  it.each([
    ['lock.unlock lock.keypad', true],
    [SET_CODE, false],
  ])('lets %s through: %s', (line, passes) => {
    const hour = { subject: 'lock.keypad', starts_at: null, expires_at: 3_600_000 };
    expect(allowedInAdvance([hour], judge(house, call(line)).findings, 0)).toBe(passes);
  });
});
