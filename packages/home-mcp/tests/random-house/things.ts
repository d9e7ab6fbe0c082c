// The entities of `houses/blank`, and the ids that random definitions take.
import fc from 'fast-check';

const numbered = (prefix: string, count: number) => Array.from({ length: count }, (_, index) => `${prefix}${index}`);

export const BOOLEANS = numbered('input_boolean.b', 5);
export const LIGHTS = numbered('light.l', 4);
export const BLINDS = numbered('cover.v', 2);
export const DOORS = numbered('cover.g', 2);
export const LOCKS = numbered('lock.k', 3);
export const RELAYS = numbered('switch.r', 3);
export const SCRIPTS = numbered('script.s', 6);
export const AUTOMATIONS = numbered('automation.u', 6);
export const SCENES = numbered('scene.e', 3);
export const GROUPS = numbered('group.o', 2);
export const AREAS = numbered('a', 3);
export const LABELS = numbered('x', 2);
export const PLACED = [...BOOLEANS, ...LIGHTS, ...BLINDS, ...DOORS, ...LOCKS, ...RELAYS];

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

export const onOff = pick('on', 'off');
export const option = pick('a', 'b', 'c');
export const level = fc.integer({ min: 0, max: 10 });
export const eventType = pick('ping', 'pong');
export const triggerId = pick('first', 'second');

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
