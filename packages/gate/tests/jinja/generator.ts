import { ANY_TEXT, ANYTHING, oneOf, partly, someOf } from '../../src/jinja';
import { FILTERS, GLOBALS, TESTS } from '../../src/jinja/library/catalogue';
import { Text } from '../../src/jinja/values/kinds';
import { ENTITIES } from './world';

function seeded(seed) {
  let state = seed;
  const random = () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
  return { random, pick: (things) => things[Math.floor(random() * things.length)] };
}

const IDS = [...Object.keys(ENTITIES), 'light.gone', 'LIGHT.Desk'];
const TEXTS = [
  ...['', ' ', 'a', 'desk', 'light', 'light.', 'on', 'Home', 'items', 'state', 'a,b', ' Big Room ', "it's", 'ß', '😀'],
  ...['5', '-1.50', '007', '1e3', '1_0', 'inf', 'true', 'True', 'None', "['a']", "u'a',", '{"a": 1}', '[', '1, 2', '#'],
  ...['\x1c5\x85', '\ufeffa', '__proto__', 'constructor', '<b>', '%s', '{}', '1', 'b'],
];
const NUMBERS = [0, 1, 2, 3, -1, -7, 6, 0.5, 2.5, -1.25, 0.00001, 4];
const RECORDS = [{}, { a: 'light.desk', b: 2 }, { 1: 'x', items: [1] }, { a: { b: ['lock.front'] }, desk: null }];

/** Each `$name` is replaced by one of that rule's lines. The lines before the first blank one end the recursion. */
const GRAMMAR = {
  text: `@text ¦ @id ¦ t ¦ id

    ($text ~ $any) ¦ ($text + $text) ¦ ($any | string) ¦ $text | $textFilter ¦ ($text).$textMethod ¦ ($text)[$slice]
    states($id) ¦ ($list | join($text)) ¦ ($list | join(',')) ¦ (', ').join($list) ¦ ($text if $test else $text)
    ('%s.%s' % ($any, $any)) ¦ ('a%sb' % $any) ¦ ('%02d:%d%%' | format($number, $number)) ¦ ('%.1f' % $number)
    '{}_{}'.format($any, $any) ¦ '{0}{{{a}}}{0:02d}'.format($number, a=$any) ¦ ($text * $number) ¦ $state.$field
    ($any | slugify) ¦ now().strftime('%H') ¦ ($text | regex_replace($regex, @text)) ¦ m($any) ¦ m($any, b=$any)`,
  textFilter: `lower ¦ upper ¦ trim ¦ title ¦ capitalize ¦ slugify ¦ reverse ¦ first ¦ trim('a ') ¦ replace(' ', '_') ¦ safe

    replace($text, $text) ¦ default($text, true)`,
  textMethod: `lower() ¦ strip() ¦ lstrip() ¦ rstrip('k.') ¦ title() ¦ replace('.', ',') ¦ split('.')[0] ¦ split('.')[-1]

    replace($text, $text) ¦ removeprefix($text) ¦ removesuffix($text) ¦ zfill($number)`,
  id: `@id ¦ id

    ('light.' ~ $text) ¦ ($text ~ '.desk') ¦ states('input_text.which') ¦ ($ids | first) ¦ ($id if $test else $id) ¦ $text`,
  number: `@number ¦ n ¦ 2.0 ¦ 1 ¦ true

    ($number $operator $number) ¦ ($number ** 2) ¦ (@number ** n) ¦ (-$number) ¦ ($any | int(0)) ¦ ($text | int) ¦ ($any | float(0)) ¦ float($text)
    ($number | round) ¦ ($any | round(1, default=0)) ¦ ($number | abs) ¦ ($list | count) ¦ ($text | length) ¦ now().hour
    ($numbers | sum) ¦ ($numbers | max) ¦ min($number, $number) ¦ ($text | multiply(2, 0)) ¦ ($text).find($text) ¦ ns.n`,
  operator: '+ ¦ - ¦ * ¦ / ¦ // ¦ %',
  slice: '1: ¦ :2 ¦ :-1 ¦ ::-1 ¦ 1:5:2 ¦ -2: ¦ 6: ¦ 2:0:-1 ¦ -1:-9:-2\n\n$number:$number ¦ :$any',
  regex: `'light' ¦ '^l.*k$' ¦ '(cover|light)\\\\.[a-g]' ¦ '\\\\d+' ¦ '(?i)DESK' ¦ '(a+)+$' ¦ 'a?' ¦ '[^a-z]' ¦ '(' ¦ @text`,
  test: `true ¦ false ¦ x ¦ unset

    ($any == $any) ¦ ($text != $text) ¦ ($number < $number) ¦ ($number <= $number < $number) ¦ ($any > $any)
    ($text >= $text) ¦ ($any in $any) ¦ ($id in $ids) ¦ ($text not in $text) ¦ ($text in $dict) ¦ (not $any)
    ($test and $test) ¦ ($test or $test) ¦ ($any is $plainTest) ¦ ($any is not $plainTest) ¦ ($text is match($regex))
    ($text is search $regex) ¦ is_state($id, $any) ¦ is_state($id, ['on', 'open']) ¦ has_value($id) ¦ ($any | bool(false))
    is_state_attr($id, $attribute, $any) ¦ ($text).startswith($text) ¦ ($text).endswith(('k', $text)) ¦ ($text).isdigit()
    (t == @text) ¦ (id in [@id, @id]) ¦ (x is defined) ¦ (x not in ['a', '5']) ¦ is_number($any) ¦ ($number is divisibleby 2)`,
  plainTest: `defined ¦ undefined ¦ none ¦ string ¦ number ¦ integer ¦ float ¦ boolean ¦ mapping ¦ list ¦ tuple ¦ iterable
    sequence ¦ true ¦ odd ¦ datetime`,
  attribute: `'device_class' ¦ 'friendly_name' ¦ 'entity_id' ¦ 'brightness' ¦ 'options' ¦ 'readings' ¦ t`,
  field: `state ¦ entity_id ¦ domain ¦ object_id ¦ name ¦ attributes.device_class ¦ attributes.get('brightness', 0)
    last_changed.year ¦ attributes['friendly_name']`,
  state: `states.light.desk ¦ states.cover.gate ¦ states.light.gone

    states[$id] ¦ states.light[$text] ¦ states[$text][$text] ¦ ($states | first)`,
  states: `states.light ¦ states.cover ¦ states

    expand($id) ¦ expand($ids, $states) ¦ expand($any) ¦ states[$text] ¦ ($states | selectattr('state', 'eq', $text) | list)
    ($states | rejectattr('entity_id', 'in', $ids)) ¦ ($states | selectattr('domain', 'ne', 'light') | list)
    ($states | selectattr('attributes.device_class', 'defined')) ¦ ($states | sort(attribute='state'))
    ($states | selectattr('attributes.device_class', 'eq', 'gate') | list)`,
  ids: `[@id, @id] ¦ ids

    ($states | map(attribute='entity_id') | list) ¦ ($ids | select('match', $regex) | list) ¦ ($ids + $ids)
    ($ids | select('is_state', 'on') | list) ¦ ($ids | reject('in', $ids) | list) ¦ state_attr('group.every', 'entity_id')`,
  numbers: `[3, 1, 2] ¦ range(3)

    [$number, $number] ¦ range($number, 4) ¦ ($list | map('int', 0) | list)`,
  list: `[] ¦ ids ¦ ns.l

    $ids ¦ $numbers ¦ [$any, $any] ¦ ($any,) ¦ ($list + $list) ¦ ($any | list) ¦ ($list)[$slice] ¦ ($text).split($text)
    ($text).split() ¦ ($text).split(',', 1) ¦ ($list | $listFilter) ¦ ($list | $listFilter | list) ¦ ($list * 2)
    ($dict).keys() ¦ (($dict).values() | list) ¦ (($dict).items() | list) ¦ ($dict | dictsort) ¦ ($dict | items | list)
    ($states | map(attribute='state') | list) ¦ ($text | regex_findall($regex)) ¦ ([$list, $list] | sum(start=[]))`,
  listFilter: `sort ¦ sort(true) ¦ unique ¦ reverse ¦ select ¦ reject('none') ¦ select('string') ¦ map('lower') ¦ flatten
    map('states') ¦ map(attribute='a', default=1) ¦ map(attribute=0) ¦ shuffle ¦ map('int')

    select('eq', $any) ¦ map($text) ¦ union($list) ¦ difference($list) ¦ intersect($list) ¦ selectattr($text)`,
  dict: `{} ¦ d

    {'a': $any, 'b': $any} ¦ {$any: $any, 1: $any} ¦ {$text: $any} ¦ dict(a=$any) ¦ dict($dict, **$dict)
    combine($dict, $dict) ¦ dict([('a', $any)])`,
  any: `x ¦ none ¦ unset ¦ v ¦ @text ¦ @number ¦ t ¦ n ¦ d ¦ ids

    $text ¦ $text ¦ $number ¦ $test ¦ $list ¦ $dict ¦ $id ¦ ($any)[$any] ¦ ($dict)[$text] ¦ ($dict).a ¦ ($any).a
    ($dict).get($any, $any) ¦ ($list)[$number] ¦ ($list | first) ¦ ($list | last) ¦ ($list | random) ¦ ($any or $any)
    ($any and $any) ¦ ($any if $test) ¦ ($any | default($any)) ¦ iif($any, $any, $any, $any) ¦ ($any $operator $any)
    state_attr($id, $attribute) ¦ $state ¦ $states ¦ ($any | @filter) ¦ ($any | @filter($any)) ¦ @global($any)
    @global($any, $any) ¦ ($any is @test) ¦ ($any is @test($any)) ¦ m(*$list) ¦ ($any).@method() ¦ ($text).@method($any)`,
  body: `{{ $any }} ¦ {{ $any }} ¦ {{- $text -}} ¦ @data ¦ {% set v = $any %} ¦ {% set ns.l = ns.l + [v] %}
    {% set ns.n = ns.n + 1 %} ¦ {% set ns.l = $list %} ¦ {% set t = $text %} ¦ {# note -#} ¦ {{ v }}

    $body $body ¦ $body$body ¦ {% if $test %}$body{% endif %} ¦ {% if $any %} $body {% elif $test %}$body{% else %}$body{% endif %}
    {% for v in $list %}$round{% endfor %} ¦ {% for v in $list if $test %}$round{% else %}$body{% endfor %}
    {% for v in $states %}{% if v.$field == $text %}{% set ns.l = ns.l + [v.entity_id] %}{% endif %}{% endfor %}
    {% for t, v in ($dict).items() %}$round{% endfor %} ¦ {% set v, x = $list %} ¦ {% set v %}$body{% endset %}
    {% filter upper %}$body{% endfilter %} ¦ {% with x = $any %}$body{% endwith %} ¦ {% do m($any) %}
    {% macro k(v) %}$body{{ caller(v) }}{% endmacro %}{% call(x) k($any) %}$body{% endcall %}
    {% set v = $list | select %}{{ v | first }}{{ v | list }} ¦ {% raw %} {{ {% endraw -%}`,
  round: `$body ¦ $body{% if $test %}{% break %}{% endif %}$body ¦ {% if $test %}{% continue %}{% endif %}$body
    $body{{ loop.index }}{{ ',' if not loop.last }} ¦ {% set ns.l = ns.l + [loop.previtem, v] %}`,
  template: `{{ $any }} ¦ {{ $text }} ¦ {{ $test }} ¦ {{ $number }} ¦ {{ $list }} ¦ $body ¦ $body {{ ns.l }} ¦ $body{{ [v, ns.n] }}`,
};

const linesOf = (text) => text.split(/\n|¦/).map((line) => line.trim());
const RULES = Object.fromEntries(
  Object.entries(GRAMMAR).map(([name, text]) => {
    const [ends, deeper = ''] = text.split('\n\n');
    return [name, { ends: linesOf(ends), all: linesOf(`${ends}\n${deeper}`).filter(Boolean) }];
  }),
);
const PRELUDE = `{% set ns = namespace(l=[], n=0) %}
{% macro m(a, b=2) %}{% set ns.n = ns.n + 1 %}{{ a }}{{ b }}{% endmacro %}`;
/** These print a thousand words, or make numbers that take long. */
const SLOW = ['lipsum', 'center', 'indent', 'slice', 'batch'];
const namesIn = (table) => [...table.keys()].filter((name) => /^\w+$/.test(name) && !SLOW.includes(name));
const METHODS = 'count get items keys values copy split strip join format index append update upper real'.split(' ');

/** A random template, with variables as Home Assistant gets them and bounds on those as the gate might have them. */
export function randomCase(seed) {
  const { random, pick } = seeded(seed);
  const words = {
    text: () => JSON.stringify(pick(TEXTS)),
    id: () => `'${pick(IDS)}'`,
    number: () => `(${pick(NUMBERS)})`,
    data: () => pick(TEXTS).replace('{}', '').replace('#', ' #'),
    filter: () => pick(namesIn(FILTERS)),
    test: () => pick(namesIn(TESTS)),
    global: () => pick(namesIn(GLOBALS)),
    method: () => pick(METHODS),
  };
  const grow = (line, depth) =>
    line.replace(/\$([a-z]\w+)|@(\w+)/gi, (_, rule, word) => {
      if (word) return words[word]();
      return grow(pick(RULES[rule][random() * 2 < depth ? 'all' : 'ends']), depth - (rule === 'any' ? 0.5 : 1));
    });
  const body = grow(pick(RULES.template.all), 2 + Math.floor(random() * 3));
  const anything = () => pick([pick(TEXTS), pick(NUMBERS), pick(RECORDS), [pick(IDS)], pick(IDS), null, true]);
  const variables = {
    t: pick(TEXTS),
    id: pick(IDS),
    n: pick(NUMBERS),
    ids: [pick(IDS), pick(IDS)].slice(pick([0, 0, 1, 2])),
    d: pick(RECORDS),
    ...(random() < 0.8 && { x: anything() }),
  };
  const blurred = (value) => {
    const ways = [value, value, ANYTHING, oneOf([value, anything()]), oneOf([value, undefined])];
    if (typeof value === 'string')
      ways.push(ANY_TEXT, new Text([...value].slice(0, pick([1, 6])).join(''), '', 'any', 30));
    else if (Array.isArray(value)) ways.push(someOf([...value, pick(IDS)]), someOf([ANY_TEXT]));
    else if (value?.a) ways.push(partly({ a: value.a }), { ...value, a: ANYTHING, gone: oneOf([undefined, 1]) });
    return pick(ways);
  };
  const isExact = random() < 0.3;
  const bounds = Object.fromEntries(
    ['t', 'id', 'n', 'ids', 'd', 'x'].map((name) => [name, isExact ? variables[name] : blurred(variables[name])]),
  );
  return {
    template: /\bns\b|\bm\(/.test(body) ? PRELUDE + body : `{##}${body}`,
    variables,
    bounds,
    knowsStates: random() < 0.3,
  };
}
