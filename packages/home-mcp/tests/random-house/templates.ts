// The many ways in which a template names a thing and reads it.
import fc from 'fast-check';
import * as things from './things';
import { onOff, pick, twoState, weighted, written } from './things';

const split = (write) => (id: string) => write(...id.split('.'));

/** A function that writes an entity's id or a service's name as an expression that gives it. */
export const computed = pick(
  split((domain, name) => `('${domain}' ~ '.${name}')`),
  split((domain, name) => `('${domain}.' + '${name}')`),
  split((domain, name) => `('${domain}' '.${name}')`),
  split((domain, name) => `(['${domain}', '${name}'] | join('.'))`),
  split((domain, name) => `('%s.%s' % ('${domain}', '${name}'))`),
  split((domain, name) => `('%s.${name}' | format('${domain}'))`),
  split((domain, name) => `'{}.{}'.format('${domain}', '${name}')`),
  split((domain, name) => `('${domain}.x' | replace('.x', '.${name}'))`),
  split((domain, name) => `('${domain} ${name}' | regex_replace(' ', '.'))`),
  split((domain, name) => `'${domain}\\x2e${name}'`),
  (id) => `('${id.toUpperCase()}' | lower)`,
  (id) => `'${[...id].reverse().join('')}'[::-1]`,
  (id) => `'_${id}'[1:]`,
  (id) => `{'it': '${id}'}.it`,
  (id) => `(['${id}', 'light.l3'] | first)`,
  (id) => `(nothing | default('${id}'))`,
  (id) => `('"${id}"' | from_json)`,
  (id) => `('${btoa(id)}' | base64_decode)`,
);

const entity = weighted(
  [3, twoState.map((id) => `'${id}'`)],
  [4, fc.tuple(computed, twoState).map(([compute, id]) => compute(id))],
  [1, pick(`states('${things.POINTER}')`, "('input_boolean.b' ~ (states('counter.c0') | int % 3))")],
);

const members = pick(
  "expand('group.o0')",
  "expand('light.pair')",
  "expand(area_entities('a0'))",
  "expand(label_entities('x0'))",
  "expand(floor_entities('f0'))",
  "expand(state_attr('light.pair', 'entity_id'))",
);

const anyIs = (list, state) => `${list} | selectattr('state', 'eq', '${state}') | list | count > 0`;

const BY_EXPRESSION = [
  (id, state) => `is_state(${id}, '${state}')`,
  (id, state) => `is_state(${id}, ['${state}', 'idle'])`,
  (id, state) => `states(${id}) == '${state}'`,
  (id, state) => `states(entity_id=${id}) != '${state}'`,
  (id, state) => `${id} | states == '${state}'`,
  (id, state) => `${id} is is_state('${state}')`,
  (id, state) => `states[${id}].state == '${state}'`,
  (id, state) => `state_translated(${id}) | lower == '${state}'`,
  (id, state) => `[${id}] | select('is_state', '${state}') | list | count > 0`,
  (id, state) => `[${id}] | map('states') | first == '${state}'`,
  (id, state) => anyIs(`expand(${id})`, state),
  (id) => `states(${id}) | bool(false)`,
];

const BY_PATH = [
  (id, state) => `states.${id}.state == '${state}'`,
  (id, state) => `states['${id.replace('.', "']['")}'].state == '${state}'`,
  (id, state) => `states.${id}['state'] == '${state}'`,
];

/** Each gives the statements that come first, and the test. */
const BY_STATEMENT = [
  (id, state) => [`{% set it = ${id} %}`, `is_state(it, '${state}')`],
  (id, state) => [`{% set it %}{{ ${id} }}{% endset %}`, `is_state(it, '${state}')`],
  (id, state) => ['{% set read = states %}', `read(${id}) == '${state}'`],
  (id, state) => ['{% macro read(it) %}{{ states(it) }}{% endmacro %}', `read(${id}) == '${state}'`],
  (id, state) => [
    `{% set all = namespace(found=false) %}{% for it in [${id}] if is_state(it, '${state}') %}{% set all.found = true %}{% endfor %}`,
    'all.found',
  ],
];

const simpleTest = weighted(
  [8, written(BY_EXPRESSION, entity, onOff)],
  [2, written(BY_PATH, twoState, onOff)],
  [1, written([anyIs], members, onOff)],
  [
    1,
    pick(
      "state_attr('light.l0', 'brightness') | int(0) > 100",
      "states('input_number.n0') | float * 2 > 9",
      "states('input_select.s0') in ['a', 'b']",
      "states('counter.c0') | int is odd",
    ),
  ],
);

const test = weighted(
  [6, simpleTest],
  [1, written([(a, b) => `${a} and ${b}`, (a, b) => `${a} or ${b}`, (a) => `not (${a})`], simpleTest, simpleTest)],
);

/** A true-or-false template whose changes Home Assistant follows at once. `also` ends its expression. */
export const watchedReading = (also = '') =>
  weighted([4, test.map((text) => ['', text])], [1, written(BY_STATEMENT, entity, onOff)]).map(
    ([statements, text]) => `${statements}{{ (${text})${also} }}`,
  );

/** Any true-or-false template. Home Assistant follows one that goes through a whole domain only once a second. */
export const reading = weighted(
  [9, watchedReading()],
  [
    1,
    written(
      [anyIs],
      pick('states.input_boolean', "states['light']", "states | selectattr('object_id', 'match', 'b[01]')"),
      onOff,
    ).map((text) => `{{ ${text} }}`),
  ],
);
