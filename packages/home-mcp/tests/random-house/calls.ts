// Service calls as `{ call, target, data }`: what a client sends, and what a script step is spelt from.
import fc from 'fast-check';
import * as things from './things';
import { level, onOff, option, pick, several, shape, sometimes, weighted } from './things';

const { AREAS, AUTOMATIONS, BLINDS, BOOLEANS, DOORS, GROUPS, LABELS, LIGHTS, LOCKS, RELAYS, SCENES } = things;

const indirect = fc.oneof(
  shape({ area_id: pick(AREAS) }),
  shape({ floor_id: pick('f0', 'f1') }),
  shape({ label_id: pick(LABELS) }),
  shape({ entity_id: pick(GROUPS, 'all') }),
);

/** Mostly one of `ids`, at times several, at times a place or group that may hold anything. */
const targetAmong = (ids: string[]) =>
  weighted(
    [8, shape({ entity_id: pick(ids) })],
    [2, shape({ entity_id: several(pick(ids)) })],
    [1, shape({ entity_id: several(pick(ids)).map((list) => list.join(', ').toUpperCase()) })],
    [2, indirect],
  );

const call = (names: string | string[], target, data?) => shape({ call: pick(names), target, data });
const only = (...ids: (string | string[])[]) => shape({ entity_id: pick(...ids) });
const switching = (domain: string) => ['turn_on', 'turn_off', 'toggle'].map((service) => `${domain}.${service}`);
const blinds = targetAmong([...BLINDS, 'cover.shades']);

export const sceneStates = several(
  weighted(
    [8, fc.tuple(pick(BOOLEANS, LIGHTS, 'light.pair', 'switch.r2'), fc.oneof(onOff, fc.boolean()))],
    [2, fc.tuple(pick(BLINDS), pick('open', 'closed'))],
    [1, fc.tuple(pick('input_select.s0'), option)],
    [1, fc.tuple(pick('input_number.n0'), level.map(String))],
    [1, fc.oneof(fc.tuple(pick(RELAYS), onOff), fc.tuple(pick(AUTOMATIONS), pick('on')))],
    [1, fc.tuple(pick(GROUPS), pick('on', 'off', 'open', 'unlocked'))],
    [1, fc.tuple(pick(LOCKS), pick('locked', 'locked', 'unlocked', 'opening'))],
    [1, fc.tuple(pick(DOORS), shape({ state: 'closed', current_position: pick(0, 0, 40) }))],
  ),
  3,
).map(Object.fromEntries);

export const everydayCall = weighted(
  [8, call(switching('input_boolean'), targetAmong(BOOLEANS))],
  [5, call(switching('light'), targetAmong([...LIGHTS, 'light.pair']))],
  [1, call('light.turn_on', only(LIGHTS), shape({ brightness: pick(0, 1, 200) }))],
  [3, call(switching('homeassistant'), targetAmong([...BOOLEANS, ...LIGHTS, ...BLINDS]))],
  [1, call(switching('switch'), targetAmong(['switch.r2']))],
  [2, call(['cover.open_cover', 'cover.close_cover', 'cover.toggle'], blinds)],
  [1, call('cover.set_cover_position', blinds, shape({ position: pick(0, 50) }))],
  [2, call('input_select.select_option', only('input_select.s0'), shape({ option }))],
  [
    1,
    call(
      ['input_select.select_next', 'input_select.select_previous', 'input_select.select_last'],
      only('input_select.s0'),
    ),
  ],
  [2, call('input_number.set_value', only('input_number.n0'), shape({ value: level }))],
  [1, call(['input_number.increment', 'input_number.decrement'], only('input_number.n0'))],
  [1, call('input_text.set_value', only('input_text.t0'), shape({ value: things.who }))],
  [1, call('input_button.press', only('input_button.p0'))],
  [1, call(['counter.increment', 'counter.reset'], only('counter.c0'))],
  [2, call('scene.turn_on', only(SCENES))],
  [1, call('scene.apply', undefined, shape({ entities: sceneStates }))],
  // Home Assistant hangs for good when a script turns off the automation that waits for it, so only clients do that.
  [1, call('automation.turn_on', only(AUTOMATIONS))],
  [1, call('scene.create', undefined, shape({ scene_id: 'made', entities: sceneStates }))],
  [1, call(['scene.turn_on', 'homeassistant.turn_on'], only('scene.made', SCENES))],
  [1, call('counter.set_value', only('counter.c0'), shape({ value: level }))],
  [
    1,
    call(
      'light.turn_on',
      only(LIGHTS),
      fc.oneof(shape({ brightness_step_pct: pick(-100, 50) }), shape({ brightness_pct: 0 })),
    ),
  ],
);

export const securingCall = fc.oneof(call('lock.lock', targetAmong(LOCKS)), call('cover.close_cover', only(DOORS)));

export const openingCall = fc.oneof(
  call(['lock.unlock', 'lock.unlock', 'lock.open'], targetAmong(LOCKS)),
  call(['cover.open_cover', 'cover.toggle', 'homeassistant.toggle'], targetAmong([...DOORS, 'cover.mixed'])),
  call('cover.set_cover_position', only(DOORS), shape({ position: pick<unknown>(0, 30, '30', 0.9) })),
  call(switching('switch'), only('switch.r0', 'switch.r1')),
  call('valve.open_valve', only('valve.w0')),
  call('alarm_control_panel.alarm_disarm', only('alarm_control_panel.a0')),
);

export const scriptCall = (scripts: string[], variables = things.variables) =>
  fc.oneof(
    call(scripts, undefined, sometimes(variables, 2)),
    call(['script.toggle', 'homeassistant.turn_on', 'script.turn_off'], only(scripts)),
    call('script.turn_on', only(scripts), sometimes(shape({ variables }), 2)),
  );

export const automationCall = call(
  'automation.trigger',
  only(AUTOMATIONS),
  shape({ skip_condition: sometimes(fc.boolean()), variables: sometimes(things.variables) }),
);

const exclusion = sometimes(shape({ entity_id: several(pick(things.PLACED), 3) }), 10);

/** The arguments of one `call_service`. */
export const clientCall = fc
  .tuple(
    weighted(
      [12, everydayCall],
      [7, scriptCall(things.SCRIPTS)],
      [2, automationCall],
      [1, call(switching('automation'), only(AUTOMATIONS))],
      [1, securingCall],
      [1, openingCall],
    ),
    exclusion,
  )
  .map(([{ call: name, target, data }, exclude]) => {
    const [domain, service] = name.split('.');
    return { domain, service, data: { ...data, ...target, ...(target && exclude && { exclude }) } };
  });
