import fc from 'fast-check';
import { automationCall, everydayCall, openingCall, scriptCall, securingCall } from './calls';
import { computed, reading, watchedReading } from './templates';
import * as things from './things';
import { eventType, option, pick, several, shape, sometimes, variables, weighted, who } from './things';
import { condition, later, timerEnd, trigger } from './triggers';

/** The only one that steps run. Home Assistant hangs for good when a routine stops another that waits for it. */
export const CALLED_AUTOMATION = things.AUTOMATIONS.at(-1);

const asTemplate = (value) => `{{ ${JSON.stringify(value)} }}`;

/** The ways in which people write one service call. */
const SPELLINGS = [
  ({ call, target, data }) => ({ action: call, target, data }),
  ({ call, target, data }) => ({ action: call, target, data }),
  ({ call, target, data }) => ({ service: call, data: { ...data, ...target } }),
  ({ call, target, data }) => ({ service: call, data_template: { ...data, ...target } }),
  ({ call, target: { entity_id, ...target } = {}, data }) => ({
    action: call,
    entity_id,
    data: { ...data, ...target },
  }),
  ({ call, target, data }) => ({ action: asTemplate(call), target, data }),
  ({ call, target, data }) => ({ action: call, target: target && asTemplate(target), data }),
];

/** The same, given a function that writes any text as an expression. */
const COMPUTED_SPELLINGS = [
  ({ call, target, data }, compute) => ({ action: `{{ ${compute(call)} }}`, target, data }),
  ({ call, target, data }, compute) => ({ service_template: `{{ ${compute(call)} }}`, target, data }),
  ({ call, target, data }) => ({ action: call.replace(/\.(.+)/, ".{{ '$1' }}"), target, data }),
  ({ call, target, data }, compute) => ({ action: call, target: aimed(target, compute), data }),
  ({ call, target, data }, compute) => ({ action: call, data: { ...data, ...aimed(target, compute) } }),
  ({ call, target, data }, compute) => ({
    sequence: [{ variables: { what: `{{ ${compute(call)} }}` } }, { action: '{{ what }}', target, data }],
  }),
];

const aimed = (target, compute) =>
  /^\w+\.\w+$/.test(target?.entity_id) ? { entity_id: `{{ ${compute(String(target.entity_id))} }}` } : target;

export const spelt = (call) =>
  weighted([2, things.written(SPELLINGS, call)], [1, things.written(COMPUTED_SPELLINGS, call, computed)]);

const WHO_TEMPLATES = [
  '{{ who }}',
  '{{ who }}',
  "{{ who | default('cover.v0') }}",
  "{{ 'cover.g0' if flag else 'cover.v0' }}",
  "{{ states('input_text.t0') }}",
  '{% if flag is defined %}{{ who }}{% else %}cover.v1{% endif %}',
  "{{ who | trim | lower | replace('.v1', '.g1') }}",
  "{{ 'cover.%s' % who.split('.')[-1].strip() }}",
  "{{ ['cover.v0', 'cover.g1'][1 if flag else 0] }}",
  "{{ area_entities(area_id('cover.v0') | default('A1', true)) | select('match', '(cover|light)\\\\.') | list }}",
  "{{ 'cover.' + iif(flag, 'g0', 'v0') }}",
  "{{ {'lock': 'cover.v0', 'open': 'cover.g0'}.get(verb, 'cover.v1') }}",
  "{{ states.cover | selectattr('attributes.device_class', 'in', ['blind', 'shade']) | map(attribute='entity_id') | list }}",
  "{{ expand(who) | rejectattr('entity_id', 'eq', 'cover.g1') | map(attribute='entity_id') | list }}",
  "{{ area_entities('a0') | select('match', 'cover.v') | first | default(who) }}",
  "{{ state_attr('cover.mixed', 'entity_id') | reject('search', '.g') | list }}",
];

const templatedStep = weighted(
  [5, shape({ action: 'cover.open_cover', target: shape({ entity_id: pick(WHO_TEMPLATES) }) })],
  [1, shape({ action: "lock.{{ verb | default('lock') }}", entity_id: 'lock.k0' })],
  [
    1,
    shape({ action: 'cover.set_cover_position', entity_id: 'cover.g0', data: { position: '{{ 30 if flag else 0 }}' } }),
  ],
  [1, shape({ action: "input_boolean.turn_{{ 'on' if flag else 'off' }}", entity_id: pick(things.BOOLEANS) })],
  [1, shape({ action: 'light.toggle', target: { entity_id: 'light.l{{ 1 if flag else 2 }}' } })],
  [1, shape({ action: 'homeassistant.toggle', target: { entity_id: '{{ trigger.entity_id }}' } })],
  [1, shape({ action: 'homeassistant.toggle', target: { entity_id: `{{ states('${things.POINTER}') }}` } })],
);

const reassigned = fc.oneof(
  shape({ flag: fc.oneof(pick('{{ not flag }}'), reading) }),
  shape({ spare: who, who: pick('{{ spare }}', '{{ who | default(spare) }}') }),
);

const handedOn = fc.oneof(variables, shape({ who: '{{ who }}', flag: pick('{{ flag }}', '{{ not flag }}') }));

/** One step with no steps inside it. It calls only `scripts`, so that scripts cannot call each other for ever. */
export function simpleStep(scripts: string[]) {
  return weighted(
    [10, spelt(everydayCall)],
    [1, spelt(openingCall)],
    [1, spelt(securingCall)],
    [2, templatedStep],
    [scripts.length > 0 ? 3 : 0, spelt(scriptCall(scripts.length > 0 ? scripts : ['script.none'], handedOn))],
    [1, spelt(automationCall([CALLED_AUTOMATION]))],
    [3, shape({ variables: fc.oneof(variables, reassigned) })],
    [1, shape({ event: eventType, event_data: sometimes(shape({ kind: option }), 2) })],
    [1, shape({ scene: pick(things.SCENES) })],
  );
}

/** No time passes in a trial, so a pause is either over at once or outlasts it. */
const minutes = pick(
  "{{ 60 if states('input_number.n0') | int > 4 else 0 }}",
  "{{ 60 if is_state('input_boolean.b0', 'on') else 0 }}",
);

/** Steps that hold up those after them. */
export const pause = weighted(
  [3, shape({ wait_for_trigger: [later] }).map(Array.of)],
  [2, shape({ wait_for_trigger: trigger, timeout: sometimes(shape({ minutes })) }).map(Array.of)],
  [3, shape({ wait_template: watchedReading(), timeout: sometimes(shape({ minutes })) }).map(Array.of)],
  [1, shape({ delay: fc.oneof(shape({ minutes }), shape({ milliseconds: 1 })) }).map(Array.of)],
  [2, fc.constant([{ action: 'timer.start', entity_id: things.TIMER }, { wait_for_trigger: [timerEnd] }])],
  // Goes on when the time is up, unless something happens first.
  [
    2,
    trigger.map((first) => [
      { wait_for_trigger: [{ ...later, id: 'time' }, first] },
      { condition: "{{ wait.trigger.id == 'time' }}" },
    ]),
  ],
);

export function sequence(scripts: string[], depth = 2) {
  const flow = weighted(
    [4, condition],
    [1, shape({ stop: 'Done' })],
    [1, shape({ delay: { milliseconds: 1 } })],
    [2, shape({ sequence: pause })],
  );
  const choices = [
    [12, simpleStep(scripts)],
    [2, flow],
  ];
  if (depth > 0) {
    const inner = sequence(scripts, depth - 1);
    const forEach = { action: 'cover.open_cover', target: { entity_id: '{{ repeat.item }}' } };
    choices.push(
      [2, shape({ if: several(condition), then: inner, else: sometimes(inner, 2) })],
      [
        2,
        shape({
          choose: several(shape({ conditions: several(condition, 1), sequence: inner })),
          default: sometimes(inner),
        }),
      ],
      [1, fc.oneof(shape({ parallel: inner }), shape({ sequence: inner }))],
      [
        1,
        shape({
          repeat: fc.oneof(
            shape({ count: pick(0, 1, 2), sequence: inner }),
            shape({ until: '{{ repeat.index > 1 }}', sequence: inner }),
            shape({ for_each: several(who), sequence: forEach }),
          ),
        }),
      ],
    );
  }
  const switches = shape({
    continue_on_error: sometimes(pick(true), 4),
    enabled: sometimes(pick<unknown>(false, true, '{{ flag | default(true) }}'), 12),
  });
  const step = things.merged(weighted(...choices), switches);
  return several(step, depth + 1);
}
