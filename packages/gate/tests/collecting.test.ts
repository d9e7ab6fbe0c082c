import { expect, it } from 'vitest';
import { houseOf, outcome, rows } from './small-house';

const crowd = Object.fromEntries(Array.from({ length: 1001 }, (_, n) => [`sensor.s${n}`, {}]));
const START = '{% set ns = namespace(l=[], n=0) %}';
const add = (item) => `{% set ns.l = ns.l + [${item}] %}`;
const loop = (header, body) => `${START} {% for c in ${header} %} ${body} {% endfor %} {{ ns.l }}`;

it.each(
  rows(`
    runs: ${loop("expand('group.shades') if c.state == 'closed'", add('c.entity_id'))}
    physical: ${loop("states.cover if c.state == 'closed'", add('c.entity_id'))}
    runs: ${loop('states.cover', `{% if c.attributes.device_class == 'blind' %}{% if c.state %}${add('c.entity_id')}{% endif %}{% endif %}`)}
    runs: ${loop("area_entities('lounge')", add('c'))}
    runs: ${loop("['lounge']", '{% set ns.l = ns.l + area_entities(c) %}')}
    physical: ${loop("['lounge', 'garden']", '{% set ns.l = ns.l + area_entities(c) %}')}
    runs: ${loop("['blind', 'gate'] if 'gate' not in c", add("'cover.' ~ c"))}
    runs: ${loop("['blind', 'gate'] if loop.last or ns.l", add("'cover.' ~ c"))}
    unknown: ${loop("['blind']", add('unknown()'))}
    unknown: ${loop('unknown()', add('c'))}
    runs: ${loop('unset', add('c'))}
    runs: ${loop('states.sensor', add('c.entity_id'))}
    physical: ${loop("['cover.blind']", `${add('c')} cover.gate`)}
    runs: ${loop("['cover.blind']", `{% if c %}${add('c')}{% else %}${add("'cover.gate'")}{% endif %}`)}
    unknown: ${START}{% for c in ['cover.blind'] %}${add('c')}
    runs: {% for c in ['cover.blind'] %}${add('c')}{% endfor %}{{ ns.l }}
    physical: ${START}{% set alias = ns %}{% for c in ['cover.gate'] %}${add('c')}{% endfor %}{{ alias.l }}`),
)('%s: %s', (expected, entity_id) => {
  const house = houseOf({
    ...crowd,
    'group.shades': { attributes: { entity_id: ['cover.blind'] } },
    'script.test': { config: { sequence: { action: 'cover.open_cover', entity_id } } },
  });
  expect(outcome(house, 'script.test')).toBe(expected);
});
