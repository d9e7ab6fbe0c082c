import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ANY_TEXT, ANYTHING, isTemplate, oneOf, optionsOf, parseTemplate, render, skeletonOf } from '../../src/jinja';
import { show } from './bounds';
import { randomCase } from './generator';
import { ENTITIES, rendered, worldOf } from './world';

const nested = (depth) => Array.from({ length: depth }).reduce((inner) => [inner], []);
const doubling = (start, step) => `{% set a = ${start} %}${`{% set a = ${step} %}`.repeat(80)}{{ a }}`;

describe('a template that is made to be costly', () => {
  it.each(
    Object.entries({
      brackets: `{{ ${'('.repeat(5000)}1${')'.repeat(5000)} }}`,
      blocks: `${'{% if x %}'.repeat(5000)}${'{% endif %}'.repeat(5000)}`,
      loops: `${'{% for a in x %}'.repeat(17)}${'{% endfor %}'.repeat(17)}`,
      signs: `{{ ${'not '.repeat(5000)}${'-'.repeat(5000)}1 }}`,
      sums: `{{ ${'1 + '.repeat(20_000)}1 }}`,
      comparisons: `{{ ${'x < '.repeat(20_000)}1 }}`,
      branches: `{% if x %}${'{% elif x %}'.repeat(9000)}{% endif %}`,
      maps: `{{ 'a' | map(${"'map', ".repeat(9000)}'list') | list }}`,
      applications: `{{ apply(1, ${'apply, '.repeat(9000)}int) }}`,
      recursion: '{% macro m(a) %}{{ m(a) }}{{ m(a) }}{% endmacro %}{{ m(1) }}',
      rounds: `${"{% for a in 'a' * 500 %}".repeat(4)}{% endfor %}{% endfor %}{% endfor %}{% endfor %}`,
      length: `{{ 1 }}${' '.repeat(300_000)}.`,
      states: doubling('[states.light]', '[a, a]'),
    }),
  )('%s: gives up and reads everything', (_, template) => {
    const { value, fails, reads, work } = rendered(template, { x: ANYTHING });
    expect({ value, fails, reads }).toEqual({ value: ANYTHING, fails: 'possibly', reads: ['* details'] });
    expect(work).toBeLessThanOrEqual(500_000);
    expect(skeletonOf(parseTemplate(template))?.kind ?? 'leaf').toBe('leaf');
  });

  it.each(
    Object.entries({
      texts: doubling("'ab'", 'a ~ a'),
      lists: doubling('[1]', 'a + a'),
      trees: doubling('[1]', '[a, a]'),
      dicts: doubling('{}', "{'a': a, 'b': a}"),
      choices: doubling("'a'", "a ~ ('b' if x else 'c')"),
      numbers: doubling('3', 'a * a'),
      replacements: doubling("'aa'", "a.replace('a', a)"),
      repeats: "{{ 'a' * 10 ** 12 }}{{ [1] * 10 ** 12 }}{{ range(10 ** 12) | list }}{{ 9 ** (9 ** 9) }}",
      backtracking: `{{ '${'a'.repeat(200)}!' is search('a*a*a*a*a*a*b') }}{{ 'a' is match('${'(a|a)'.repeat(50)}') }}{{ x }}`,
      variables: '{{ deep }}{{ long | trim(long) | float(0) }}',
    }),
  )('%s: loses precision, and nothing else', (_, template) => {
    const { fails, reads, work } = rendered(template, { x: ANYTHING, deep: nested(50_000), long: ' '.repeat(1e6) });
    expect({ fails, reads }).toEqual({ fails: 'possibly', reads: [] });
    expect(work).toBeLessThan(250_000);
  });

  it('lets the error of a limit through', () => {
    const spend = () => {
      throw new RangeError('limit');
    };
    expect(() => render(parseTemplate('{{ 1 }}'), { ...worldOf(), spend })).toThrow('limit');
  });

  it('may fail by printing more than Home Assistant allows', () => {
    expect(rendered('{{ a }}', { a: 'a'.repeat(300_000) }).fails).toBe('possibly');
    expect(rendered('{{ a }}', { a: 'a'.repeat(200_000) }).fails).toBe('never');
  });

  it('expands a group that holds itself', () => {
    const entities = { ...ENTITIES, 'group.ring': { attributes: { entity_id: ['group.ring', 'lock.front'] } } };
    const { value } = rendered("{{ expand('group.ring') | map(attribute='entity_id') | list }}", {}, { entities });
    expect(show(value)).toBe("all['lock.front']");
  });
});

describe('variables that hide globals', () => {
  it('takes the variable where it is surely set', () => {
    expect(rendered('{{ states.light.desk.state }}', { states: { light: { desk: { state: 'a' } } } })).toMatchObject({
      value: 'a',
      reads: [],
    });
    expect(rendered("{{ is_state('light.desk', 'on') }}", { is_state: 1 })).toMatchObject({ fails: 'seen', reads: [] });
  });

  it.each([ANYTHING, oneOf([undefined, {}])])('takes both where it may be unset', (states) => {
    expect(rendered("{{ states('light.desk') }}", { states }).reads).toEqual(['light.desk state']);
    expect(rendered('{{ states.light.hall.state }}', { states }).reads).toContain('light.hall state');
  });

  it('reads nothing by printing a field that is named like a function', () => {
    expect(
      rendered('{{ distance | round }} {{ entity_name }}', { distance: ANYTHING, entity_name: ANYTHING }).reads,
    ).toEqual([]);
  });
});

it.each([
  ['{{ dict.update(a, b=1) }}', true],
  ['{% set kind = dict %}', true],
  ["{{ dict | attr('update') }}", true],
  ['{% set a.b %}{% endset %}', true],
  ['{% block a %}{{ dict.clear(a) }}{% endblock %}', true],
  ['{{ dict(a=1) }}{{ dict.values(a) }}{% set a.b = 1 %}{% set c %}{% endset %}', false],
  ['{% block a %}{% endblock %}', false],
])('says whether %s may change a dict in place', (template, tampers) => {
  expect(parseTemplate(template).tampers).toBe(tampers);
});

describe('a house of five thousand', () => {
  const many = (domain, count) => Array.from({ length: count }, (_, at) => [`${domain}.n${at}`, { attributes: {} }]);
  const entities = {
    ...ENTITIES,
    ...Object.fromEntries([...many('sensor', 4500), ...many('switch', 500), ...many('fan', 40)]),
  };
  const inHouse = (template) => rendered(template, { t: ANY_TEXT }, { entities });

  it('reports whole domains as globs', () => {
    expect(inHouse("{{ states | selectattr('state', 'eq', 'on') | list | count }}").reads).toEqual([
      '* presence',
      '* state',
    ]);
    expect(inHouse("{{ expand(states.fan, 'lock.front') | map(attribute='state') | list }}").reads).toEqual([
      'fan.* presence',
      'fan.* state',
      'lock.front presence',
      'lock.front state',
    ]);
  });

  it('keeps the few locks apart from the many sensors', () => {
    const { value, reads } = inHouse(`{% set ns = namespace(l=[]) %}{% for s in states %}
      {% if s.domain in ['lock', 'sensor'] and s.state == t %}{% set ns.l = ns.l + [s.entity_id] %}{% endif %}
      {% endfor %}{{ ns.l }}`);
    expect(show(value)).toBe("some['lock.front', 'sensor.<slug>']");
    expect(reads).toEqual(['* presence', 'lock.front state', 'sensor.* state']);
  });

  it('counts on through a long and costly range', () => {
    const { value, work } = inHouse(
      '{% set ns = namespace(n=0) %}{% for a in range(500) %}{% set ns.n = ns.n + a %}{% endfor %}{{ ns.n }}',
    );
    expect(show(value)).toBe('count');
    expect(work).toBeLessThan(3000);
  });
});

describe('random text', () => {
  const pieces =
    `{{ }} {% %} {# #} - + ( ) [ ] { } , : . | ~ * ** = == ' " \\ 1 1.5 a x if else endif for in endfor set is not raw
    endraw macro endmacro call endcall filter with import from as break states namespace`.split(/\s+/);
  const soup = fc
    .array(fc.constantFrom(...pieces, ' ', ' ', '\n', '\r\n'), { maxLength: 30 })
    .map((all) => all.join(''));
  const damaged = fc
    .tuple(fc.nat(), fc.nat(), fc.nat(3), fc.constantFrom('', ...pieces))
    .map(([seed, place, cut, piece]) => {
      const { template } = randomCase(seed);
      const at = place % template.length;
      return template.slice(0, at) + piece + template.slice(at + cut);
    });

  it('never throws, and gives a value unless it may fail', () => {
    const check = (text) => {
      const { value, fails } = rendered(text, { x: ANYTHING });
      skeletonOf(parseTemplate(text));
      return optionsOf(value).length > 0 || fails !== 'never';
    };
    fc.assert(fc.property(fc.oneof(soup, damaged, fc.string({ unit: 'binary' })), check), { seed: 1, numRuns: 3000 });
  });

  it('is a template only if it opens a tag', () => {
    expect(['{{', 'a {%', '{#', '{ {', '}}', 5].map(isTemplate)).toEqual([true, true, true, false, false, false]);
  });
});
