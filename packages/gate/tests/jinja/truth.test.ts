import { expect, it } from 'vitest';
import { ANY_TEXT, ANYTHING, parseTemplate, render, skeletonOf } from '../../src/jinja';
import { holds, worldOf } from './world';

it.each([
  ['{{ true }}', true, true, true],
  [' {{ "TRUE" }} ', true, true, true],
  ['{{ "on" }}', false, true, true],
  ['{{ "off" }}', false, false, true],
  ['{{ 5 }}', false, true, true],
  ['{{ "0.0" }}', false, false, false],
  ['{{ [1] }}', false, false, true],
  ['{{ none }}', false, false, false],
  ['{{ 1 / 0 }}', false, false, false],
  ['a{{ t }}', false, false, true],
  ['light.{{ t }}', false, false, true],
  ['{{ t }}', undefined, undefined, undefined],
  ['{{ x }}', undefined, undefined, undefined],
  ['{{ t | count }}', false, undefined, undefined],
  ['{% block a %}{% endblock %}', undefined, undefined, undefined],
])('%s holds as a condition: %s, as a trigger: %s, as `enabled`: %s', (template, ...expected) => {
  const variables = { t: ANY_TEXT, x: ANYTHING };
  expect(['condition', 'trigger', 'enabled'].map((use) => holds(template, use, variables))).toEqual(expected);
});

/** Each leaf is shown as the letters of the entities that it reads. */
function shape(skeleton) {
  if (skeleton.kind === 'not') return `not ${shape(skeleton.part)}`;
  if (skeleton.kind !== 'leaf') return `${skeleton.kind}[${skeleton.parts.map(shape).join(', ')}]`;
  const world = worldOf();
  render(skeleton.template, world);
  return world.reads
    .map((read) => read.charAt(2))
    .sort()
    .join('');
}

it.each([
  ['{% set a = A %} {% set b = B %} {{ a and not (b or C) }}', 'all[a, not any[b, c]]'],
  ["{% set a = states('x.a') %}{% set b = states('x.b') %}{{ a == 'on' or b is match('on') }}", 'any[a, b]'],
  ['{% set a = A %}{% set b = a %}{% set a = C %}{{ b and a }}', 'all[a, c]'],
  ["{{ states('x.a') and 'x.b' | has_value }}", 'all[a, b]'],
  ['{% if A %} true {% else %} False {% endif %}', 'a'],
  ['{% if A %}false{% else %}true{% endif %}', 'not a'],
  ['{% if A %}true{% elif B %}{{ C }}{% endif %}', 'any[a, all[b, c]]'],
  ['{{ B if A else C }}', 'any[all[a, b], all[not a, c]]'],
  ["{{ iif(A) or B | iif('false', 'true') }}", 'any[a, not b]'],
  ['{% set a = true %}{% if B %}{% set a = A %}{% endif %}{{ a and C }}', 'all[ab, abc]'],
  ['{{ true }}', 'all[]'],
  ['{{ 5 or A }}', undefined],
  ["{{ 'false' or A }}", undefined],
  ["{{ states('x.a') }}", undefined],
  ['{{ A }}{{ B }}', undefined],
  ['{% if A %}on{% endif %}', undefined],
  ['{% for a in [1] %}{{ A }}{% endfor %}', undefined],
  ['{% set is_state = int %}{{ A }}', undefined],
  ['{% macro m() %}{% endmacro %}{{ A }}', undefined],
  [`{% set a = A %}${'{% set a = a and a %}'.repeat(40)}{{ a }}`, undefined],
  ['{{ A', undefined],
])('%s has the skeleton %s', (template, expected) => {
  const text = template.replace(/\b[ABC]\b/g, (letter) => `is_state('x.${letter.toLowerCase()}', 'on')`);
  const skeleton = skeletonOf(parseTemplate(text));
  expect(skeleton && shape(skeleton)).toBe(expected);
});
