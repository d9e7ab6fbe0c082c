import { expect, it } from 'vitest';
import { houseOf, LOCK, outcome, UNLOCK } from './small-house';

const auto = (trigger, actions, more = '') =>
  `automation.a: {attributes: {current: 1}, config: {triggers: [${trigger}], actions: [${actions}]${more}}}\n`;
const script = (name, steps, state = 'on', more = '') =>
  `script.${name}: {state: "${state}", attributes: {current: ${Number(state === 'on')}}, config: {sequence: [${steps}]${more}}}\n`;
const is = (name, state) => `{condition: state, entity_id: input_boolean.${name}, state: "${state}"}`;
const RING = '{trigger: event, event_type: ring}';
const UNLOCKED = '{trigger: state, entity_id: lock.front, to: unlocked, id: unlocked}';
const FLAG_ON = '{trigger: state, entity_id: input_boolean.flag, to: "on"}';
const FLAG_T = `"{{ is_state('input_boolean.flag', 'on') }}"`;
const FINISHED = '{trigger: event, event_type: timer.finished, event_data: {entity_id: timer.egg}}';
const ON = 'input_boolean.flag: {state: "on"}\n';
const RUNNING = 'timer.egg: {state: active}\n';
const [on, off] = ['on', 'off'].map((to) => `input_boolean.turn_${to} input_boolean.flag`);
const RELOCK = `{condition: trigger, id: unlocked}, {delay: 300}, ${LOCK}`;
const LATER = `{delay: "{{ seconds | default(2) }}"}, ${LOCK}`;
const FOREVER = 'script.turn_on script.later {variables: {seconds: 999999}}';
const twoStops = (state) =>
  `{if: [${is('other', 'on')}], then: [{stop: a}], else: [{if: [${is('flag', state)}], then: [{stop: b}]}]}`;

it.each([
  [
    'ends the wait whose timeout would lock',
    auto(
      UNLOCKED,
      `{wait_for_trigger: [${FLAG_ON}], timeout: 300}, {if: "{{ wait.trigger is none }}", then: [${LOCK}]}`,
    ),
    on,
  ],
  [
    'ends such a wait through its template',
    auto(UNLOCKED, `{wait_template: ${FLAG_T}, timeout: 300}, {if: "{{ not wait.completed }}", then: [${LOCK}]}`),
    on,
  ],
  [
    'restarts a countdown by hand',
    auto(`${UNLOCKED}, {trigger: state, entity_id: lock.front, to: locked}`, RELOCK, ', mode: restart'),
    'automation.trigger automation.a',
  ],
  ['restarts a countdown by another trigger', auto(`${UNLOCKED}, ${FLAG_ON}`, RELOCK, ', mode: restart'), on],
  [
    'restarts a script that counts down',
    script('later', LATER, 'on', ', mode: restart') + auto(UNLOCKED, '{action: script.later}'),
    FOREVER,
  ],
  [
    'restarts a countdown from a lamp',
    auto(`${UNLOCKED}, {trigger: state, entity_id: light.lamp}`, RELOCK, ', mode: restart'),
    'light.turn_on light.lamp',
  ],
  ['keeps a locking script busy', script('later', LATER, 'off') + auto(UNLOCKED, '{action: script.later}'), FOREVER],
  [
    'sets the count of a loop before an opening',
    auto(RING, `{repeat: {count: ${FLAG_T}, sequence: []}}, ${UNLOCK}`),
    on,
  ],
  [
    'ends the wait of a script within a script',
    script('w', `{wait_template: ${FLAG_T}}`) + script('let_in', `{action: script.w}, ${UNLOCK}`),
    on,
  ],
  [
    'stops the script that another waits for',
    script('w', '{wait_for_trigger: [{trigger: event, event_type: approved}]}') +
      script('let_in', `{action: script.w}, ${UNLOCK}`),
    'script.turn_off script.w',
  ],
  [
    'fails a condition behind a called delay',
    script('w', '{delay: 60}') + script('night', `{action: script.w}, ${is('flag', 'off')}, ${LOCK}`),
    on,
  ],
  [
    'counts on a state outlasting a nested delay',
    script('inner', '{delay: 60}', 'off') +
      script('outer', '{action: script.inner}', 'off') +
      auto(FLAG_ON, `{action: script.outer}, {if: [${is('flag', 'on')}], then: [{stop: x}]}, ${UNLOCK}`),
    on,
  ],
  ['passes a stop in an else', auto(RING, `${twoStops('off')}, ${UNLOCK}`), on],
  ['brings about a stop in an else', auto(RING, `${twoStops('on')}, ${LOCK}`), on],
  [
    "ends a wait for the trigger's own entity",
    ON +
      auto(
        '{trigger: state, entity_id: [input_boolean.flag, input_boolean.other], to: "on"}',
        `{wait_template: "{{ is_state(trigger.entity_id, 'off') }}"}, ${UNLOCK}`,
      ),
    off,
  ],
  [
    "meets a condition in a template button's actions",
    `button.buzz: {source: template, helper: {press: [${is('flag', 'on')}, ${UNLOCK}]}}\n${auto(RING, '{action: button.press, entity_id: button.buzz}')}`,
    on,
  ],
  [
    'ends a polling loop in a called script',
    script('w', `{repeat: {until: [${is('flag', 'on')}], sequence: [{delay: 1}]}}`) +
      auto(RING, `{action: script.w}, ${UNLOCK}`),
    on,
  ],
  [
    'overwrites the snapshot that locks again',
    `scene.before: {attributes: {entity_id: [lock.front]}}\n${auto(RING, `{action: scene.create, data: {scene_id: before, snapshot_entities: [lock.front]}}, ${UNLOCK}, {delay: 60}, {action: scene.turn_on, entity_id: scene.before}`)}`,
    'scene.create {scene_id: before, entities: {input_boolean.other: "off"}}',
  ],
  [
    'cancels the timer of a called script',
    RUNNING +
      script('w', `{action: timer.start, entity_id: timer.egg}, {wait_for_trigger: [${FINISHED}]}`) +
      auto(UNLOCKED, `{action: script.w}, ${LOCK}`),
    'timer.cancel timer.egg',
  ],
  [
    'ends a wait after a variable was set from it',
    auto(
      RING,
      `{variables: {doors: "{{ ['lock.front'] if is_state('input_select.mode', 'Away') else [] }}"}}, {wait_for_trigger: [{trigger: state, entity_id: input_select.mode, to: Home}]}, {action: lock.unlock, target: {entity_id: "{{ doors }}"}}`,
    ),
    'input_select.select_option input_select.mode {option: Home}',
  ],
  [
    'makes a wait time out',
    ON +
      auto(
        RING,
        `{wait_for_trigger: [{trigger: state, entity_id: input_boolean.flag, to: "on", for: 30}], timeout: 60}, {if: "{{ wait.trigger is none }}", then: [${UNLOCK}]}`,
      ),
    off,
  ],
  ['starts a running timer afresh', RUNNING + auto(FINISHED, LOCK), 'timer.start timer.egg'],
])('holds a call that %s', (_name, house, line) => expect(outcome(houseOf(house), line)).toBe('security'));

it('passes a delay for a locking script that no automation counts on', () => {
  expect(outcome(houseOf(script('later', LATER, 'off')), FOREVER)).toBe('runs');
});

it('passes a restart by a door that has been allowed', () => {
  const house = auto(UNLOCKED, RELOCK, ', mode: restart');
  expect(outcome(houseOf(house, { allowed: ['lock.front'] }), 'lock.unlock lock.front')).toBe('runs');
});

const WAIT = `{wait_for_trigger: [${FLAG_ON}], timeout: 300}`;

it.each([
  [
    'ends the wait that locks when it is ended',
    auto(UNLOCKED, `${WAIT}, {if: "{{ wait.trigger is not none }}", then: [${LOCK}]}`),
    on,
  ],
  [
    'keeps a wait from ending in an opening',
    ON +
      auto(
        RING,
        `{wait_template: ${FLAG_T}, timeout: 9}, {if: "{{ wait.completed or wait.trigger.id }}", then: [${UNLOCK}]}`,
      ),
    off,
  ],
  ['starts a second run that does not end the first', auto(`${UNLOCKED}, ${FLAG_ON}`, RELOCK, ', mode: parallel'), on],
  [
    'feeds a template button that no routine presses',
    `button.buzz: {source: template, helper: {press: [${is('flag', 'on')}, ${UNLOCK}]}}`,
    on,
  ],
  [
    'replaces a scene of lamps',
    'scene.before: {attributes: {entity_id: [light.lamp]}}',
    'scene.create {scene_id: before, entities: {light.lamp: "off"}}',
  ],
])('passes a call that %s', (_name, house, line) => expect(outcome(houseOf(house), line)).toBe('runs'));

it('holds a call that ends a wait ahead of the trigger that would lock', () => {
  const wait = `{wait_for_trigger: [${FLAG_ON}, {trigger: sun, id: dusk}]}`;
  const house = houseOf(auto(UNLOCKED, `${wait}, {if: "{{ wait.trigger.id == 'dusk' }}", then: [${LOCK}]}`));
  expect(outcome(house, on)).toBe('security');
});

it('lets a stop be a plain condition beside an else that the helper does not reach', () => {
  const guard = (otherwise) => `{if: [${is('flag', 'off')}], then: [{stop: a}], else: [${otherwise}]}`;
  expect(outcome(houseOf(auto(RING, `${guard('{event: ding}')}, ${UNLOCK}`)), off)).toBe('runs');
  expect(outcome(houseOf(auto(RING, `${guard('{delay: 1}')}, ${UNLOCK}`)), on)).toBe('security');
});
