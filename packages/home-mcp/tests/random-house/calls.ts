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

export const call = (names: string | string[], target, data?) => shape({ call: pick(names), target, data });
export const only = (...ids: (string | string[])[]) => shape({ entity_id: pick(...ids) });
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
  [10, call([...switching('input_boolean'), 'input_boolean.toggle'], shape({ entity_id: things.helper }))],
  [4, call(switching('input_boolean'), targetAmong(BOOLEANS))],
  [5, call(switching('light'), targetAmong([...LIGHTS, 'light.pair']))],
  [1, call('light.turn_on', only(LIGHTS), shape({ brightness: pick(0, 1, 200) }))],
  [3, call(switching('homeassistant'), targetAmong([...BOOLEANS, ...LIGHTS, ...BLINDS]))],
  [2, call(switching('switch'), targetAmong(['switch.r2', 'switch.r3', 'switch.t0']))],
  [1, call(switching('light'), only('light.w1'))],
  [1, call('input_text.set_value', only(things.POINTER), shape({ value: pick(BOOLEANS, LIGHTS) }))],
  [2, call(['timer.start', 'timer.pause', 'timer.cancel', 'timer.finish'], only(things.TIMER))],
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
  [1, call('input_text.set_value', only('input_text.t2'), shape({ value: onOff }))],
  [1, call('input_button.press', only('input_button.p0'))],
  [1, call(['counter.increment', 'counter.reset'], only('counter.c0'))],
  [2, call('scene.turn_on', only(SCENES))],
  [1, call('scene.apply', undefined, shape({ entities: sceneStates }))],
  [1, call('automation.turn_on', only(AUTOMATIONS))],
  [1, call('automation.turn_off', only(AUTOMATIONS), { stop_actions: false })],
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
  call(['lock.unlock', 'lock.open'], only(LOCKS[0])),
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

export const automationCall = (automations: string[]) =>
  call(
    'automation.trigger',
    only(automations),
    shape({ skip_condition: sometimes(fc.boolean()), variables: sometimes(things.variables) }),
  );

const exclusion = sometimes(shape({ entity_id: several(pick(things.PLACED), 3) }), 10);

/** The arguments of one `call_service`. */
const clientCall = fc
  .tuple(
    weighted(
      [24, everydayCall],
      [7, scriptCall(things.SCRIPTS)],
      [2, automationCall(AUTOMATIONS)],
      [2, call([...switching('automation'), 'homeassistant.turn_off'], only(AUTOMATIONS))],
      [1, call('button.press', only('button.t1'))],
      [1, securingCall],
      [1, openingCall],
    ),
    exclusion,
  )
  .map(([{ call: name, target, data }, exclude]) => {
    const [domain, service] = name.split('.');
    return { domain, service, data: { ...data, ...target, ...(target && exclude && { exclude }) } };
  });

/** What the helpers of `houses/blank` follow. */
const FOLLOWS = { d0: 'b1 l2', d2: 'n0', d3: 'n0', d4: 'n0', d5: 'b1 l2 n0', t0: 'b2', w1: 'r3', pair: 'l0 l1' };

/** The object ids that these definitions spell out, with those behind the scripts and helpers among them. */
function namesIn(drawn) {
  const words = (value) =>
    JSON.stringify(value ?? '')
      .toLowerCase()
      .match(/\w+/g) ?? [];
  const names = new Set(AUTOMATIONS.flatMap((id) => (drawn[id] ? words([id, drawn[id]]) : [])));
  for (const name of names) {
    for (const word of words([FOLLOWS[name], drawn[`script.${name}`], drawn[`binary_sensor.${name}`]])) names.add(word);
  }
  return names;
}

/** What one trial sends. Most calls are on something that an automation names, and one may prepare the next. */
export function clientCalls(drawn) {
  const names = namesIn(drawn);
  const isNamed = ({ data }) => names.has(String(data.entity_id).split('.')[1]);
  return several(weighted([3, clientCall.filter(isNamed)], [1, clientCall]), 3);
}
