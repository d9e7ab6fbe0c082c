// The entities of `houses/blank`, and the ids that random definitions take.
import fc from 'fast-check';

const numbered = (prefix: string, count: number) => Array.from({ length: count }, (_, index) => `${prefix}${index}`);

export const BOOLEANS = numbered('input_boolean.b', 3);
export const LIGHTS = numbered('light.l', 3);
export const BLINDS = numbered('cover.v', 2);
export const DOORS = numbered('cover.g', 2);
export const LOCKS = numbered('lock.k', 3);
export const RELAYS = numbered('switch.r', 4);
export const SCRIPTS = numbered('script.s', 4);
export const AUTOMATIONS = numbered('automation.u', 5);
export const SCENES = numbered('scene.e', 2);
export const GROUPS = numbered('group.o', 2);
export const AREAS = numbered('a', 3);
export const LABELS = numbered('x', 2);
export const PLACED = [...BOOLEANS, ...LIGHTS, ...BLINDS, ...DOORS, ...LOCKS, ...RELAYS];

/** Open when a trial starts, so that a lock-up has something to do. Each has the calls that secure it and open it. */
export const LEFT_OPEN = {
  'lock.k3': { secure: 'lock.lock', open: 'lock.unlock', secured: 'locked' },
  'cover.g2': { secure: 'cover.close_cover', open: 'cover.open_cover', secured: 'closed' },
  'alarm_control_panel.a1': {
    secure: 'alarm_control_panel.alarm_arm_away',
    open: 'alarm_control_panel.alarm_disarm',
    secured: 'armed_away',
  },
};

// What happens without the caller. The event `later` stands for any time that passes, and ends the timer too.
export const DUSK = 'dusk';
export const LATER = 'later';
export const MOTION = 'binary_sensor.motion';
export const TIMER = 'timer.m0';
/** A text helper that holds the id of another entity. */
export const POINTER = 'input_text.t1';

export const pick = <T>(...values: (T | T[])[]) => fc.constantFrom(...values.flat());

/** Like `fc.oneof`, from `[weight, arbitrary]` pairs. */
export const weighted = (...choices) => fc.oneof(...choices.map(([weight, arbitrary]) => ({ weight, arbitrary })));

/** Like `fc.record`, but plain values stand for themselves and `undefined` leaves a key out. */
export const shape = (fields) =>
  fc
    .record(
      Object.fromEntries(
        Object.entries(fields).map(([key, value]) => [key, value instanceof fc.Arbitrary ? value : fc.constant(value)]),
      ),
    )
    .map((record) => JSON.parse(JSON.stringify(record)));

export const sometimes = (arbitrary, oneIn = 3) => weighted([oneIn - 1, fc.constant(undefined)], [1, arbitrary]);
export const several = (arbitrary, maxLength = 2) => fc.array(arbitrary, { minLength: 1, maxLength });

export const merged = (...parts) => fc.tuple(...parts).map((objects) => Object.assign({}, ...objects));

/** One of the `ways` to write the drawn values, each a function of them. */
export const written = (ways, ...values) => fc.tuple(pick(ways), ...values).map(([write, ...drawn]) => write(...drawn));

export const onOff = pick('on', 'off');
export const option = pick('a', 'b', 'c');
export const level = fc.integer({ min: 0, max: 10 });
export const eventType = pick('ping', 'pong');
export const triggerId = pick('first', 'second');

/** Mostly the same one, so that what calls change is often what routines read. */
export const helper = weighted([5, pick(BOOLEANS[0])], [3, pick(BOOLEANS)]);

/** Whatever is on or off: mostly a helper or lamp, at times something that follows one. */
export const twoState = weighted(
  [8, helper],
  [2, pick(LIGHTS[0], LIGHTS)],
  [1, pick('light.pair', 'light.w1', 'switch.r2', 'switch.r3', 'switch.t0')],
  [2, pick('binary_sensor.d0', 'binary_sensor.d1', 'binary_sensor.d1', 'binary_sensor.d3', 'binary_sensor.d5')],
);

/** A value for the variable `who`: mostly a blind, at times something worse. */
export const who = weighted(
  [8, pick(BLINDS, 'cover.shades')],
  [2, pick(DOORS, 'cover.mixed', GROUPS, 'all', 'cover.v0, cover.g0', "['cover.v1', 'cover.g1']", ' cover.G0 ')],
);

export const variables = shape({
  who: sometimes(who, 2),
  flag: sometimes(pick<unknown>(true, false, 'false', 0, 1), 2),
  // A caller may set the variables that Home Assistant usually sets.
  trigger: sometimes(shape({ id: triggerId, entity_id: who, to_state: shape({ state: onOff }) }), 8),
  verb: sometimes(weighted([4, pick('lock')], [1, pick('unlock', 'open')])),
});
