import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { explain, judge } from '../src/index';
import { call, houseOf, LAMP, LOCK, outcome, registryId, rows, UNLOCK } from './small-house';

const FURNITURE = parse(`
  group.shades: {attributes: {entity_id: [cover.blind]}}
  input_select.shade: {attributes: {options: [cover.blind]}}
  input_text.anything: {}
  cover.every: {source: group, attributes: {entity_id: [cover.blind, cover.gate]}}
  sensor.ajar: {attributes: {entity_id: [cover.blind]}}
  scene.airy: {attributes: {id: airy}, stored: {cover.gate: open}}
  camera.porch: {}
  media_player.tv: {}
  media_player.echo: {source: alexa_media}
  weather.home: {}
  scene.welcome: {stored: {lock.front: unlocked}}
  script.opener: {entry: {unique_id: first_name}, config: {sequence: [${UNLOCK}]}}
  script.raise: {config: {sequence: [{action: cover.open_cover, entity_id: "{{ which }}"}]}}`);

function run(steps, { data = {}, variables, ...owner } = {}) {
  const config = { variables, sequence: typeof steps === 'string' ? parse(steps) : steps };
  const house = houseOf({ ...FURNITURE, 'script.test': { config } }, owner);
  return outcome(house, { kind: 'call', domain: 'script', service: 'test', data });
}

const RAISE = '{action: cover.open_cover, entity_id: "{{ x }}"}';
const MAYBE = '"{{ now().hour > 3 }}"';

describe('steps', () => {
  it.each(
    rows(`
    security: ${UNLOCK}
    security: [{service: lock.unlock, data_template: {entity_id: lock.front}}]
    security: [{service_template: lock.unlock, target: {entity_id: ${registryId('lock.front')}}}]
    security: [{scene: scene.welcome}]
    security: [{action: script.first_name}]
    security: [{action: homeassistant.turn_on, entity_id: script.opener}]
    runs: [{action: script.turn_on, entity_id: script.gone}, {scene: scene.gone}]
    runs: [{action: script.gone}]
    security: [{parallel: [[${LAMP}, ${UNLOCK}]]}]
    security: [{repeat: {count: 2, sequence: [{sequence: [${UNLOCK}]}]}}]
    security: [{choose: [{conditions: ${MAYBE}, sequence: []}], default: ${UNLOCK}}]
    security: [{if: ${MAYBE}, then: [], else: ${UNLOCK}}]
    runs: [{if: "{{ true }}", then: [], else: ${UNLOCK}}]
    runs: [{if: [{not: ["{{ false }}"]}], then: [], else: ${UNLOCK}}]
    security: [{if: "{{ 1 / 0 or true }}", then: [], else: ${UNLOCK}}]
    runs: [{condition: "{{ false }}"}, ${UNLOCK}]
    runs: [{or: ["{{ false }}", "{{ none }}"]}, ${UNLOCK}]
    runs: [{and: [{condition: template, value_template: "{{ false }}"}]}, ${UNLOCK}]
    security: [{not: ["{{ false }}"]}, ${UNLOCK}]
    security: [{condition: "{{ false }}", enabled: "{{ y }}"}, ${UNLOCK}]
    security: [{condition: [{condition: "{{ false }}", enabled: false}]}, ${UNLOCK}]
    security: [{sequence: [{condition: "{{ false }}"}]}, ${UNLOCK}]
    runs: [{action: lock.unlock, entity_id: lock.front, enabled: false}]
    security: [{action: lock.unlock, entity_id: lock.front, enabled: "{{ y }}"}]
    security: [{action: lock.unlock, entity_id: lock.front, enabled: true}]
    security: [{delay: 1, continue_on_error: true}, {wait_template: ${MAYBE}}, ${UNLOCK}]
    runs: [{stop: done}, ${UNLOCK}]
    security: [{stop: done, enabled: ${MAYBE}}, ${UNLOCK}]
    runs: [{delay: 1, action: lock.unlock, entity_id: lock.front}, {set_conversation_response: ok}]
    unknown: [{teleport: 1}]
    unknown: [7]
    security: [{device_id: d, domain: lock, type: unlock, entity_id: ${registryId('lock.front')}}]
    security: [{device_id: d, domain: alarm_control_panel, type: disarm, entity_id: alarm_control_panel.alarm}]
    physical: [{device_id: d, domain: cover, type: set_tilt_position, position: 5, entity_id: cover.gate}]
    runs: [{device_id: d, domain: cover, type: set_position, position: 0, entity_id: cover.gate}]
    runs: [{device_id: d, domain: mobile_app, type: notify, message: hello}]
    unknown: [{device_id: d, domain: zwave_js, type: set_value}]
    runs: [{action: cover.open_cover, data: {entity_id: cover.gate}, target: {entity_id: cover.blind}}]
    physical: [{action: cover.open_cover, data: {area_id: garden}, target: {entity_id: cover.blind}}]
    runs: [{action: cover.open_cover, entity_id: all, data: {exclude: {entity_id: [cover.gate, cover.every]}}}]
    physical: [{action: cover.open_cover, entity_id: all, data: {exclude: {entity_id: "{{ states.sensor.y.attributes.y }}"}}}]
    unknown: [{action: cover.open_cover, target: {device_id: ${'a'.repeat(32)}}}]
    runs: [{action: logbook.log, data: {message: hello}}]
    runs: [{action: scene.delete, entity_id: scene.before}]
    unknown: [{event: state_changed}]
    unknown: [{event: automation_reloaded}]
    runs: [{action: weather.get_forecasts, target: "{{ states.sensor.y.attributes.y }}", response_variable: forecast}]
    runs: [{action: "{{ nothing }}"}]`),
  )('%s: %s', (expected, steps) => expect(run(steps)).toBe(expected));
});

describe('variables', () => {
  const set = (value) => `{variables: {x: ${value}}}`;
  it.each(
    rows(`
    runs: [${RAISE}]
    runs: [${set('cover.gate')}, ${set('cover.blind')}, ${RAISE}]
    physical: [${set('cover.blind')}, {if: ${MAYBE}, then: [${set('cover.gate')}]}, ${RAISE}]
    physical: [${set('cover.gate')}, {if: ${MAYBE}, then: [${set('cover.blind')}]}, ${RAISE}]
    physical: [{sequence: [${set('cover.gate')}, {condition: ${MAYBE}}, ${set('cover.blind')}]}, ${RAISE}]
    unknown: [${set('cover.blind')}, {repeat: {count: 2, sequence: [${RAISE}, ${set('cover.gate')}]}}]
    unknown: [{parallel: [[${set('cover.blind')}, ${RAISE}], ${set('cover.gate')}]}]
    unknown: [${set('cover.blind')}, {action: weather.get_forecasts, response_variable: x}, ${RAISE}]
    unknown: [${set('cover.blind')}, {wait_for_trigger: [{trigger: sun, variables: {x: cover.gate}}]}, ${RAISE}]
    runs: [{repeat: {for_each: [{id: cover.blind}], sequence: [${set('"{{ repeat.item.id }}"')}, ${RAISE}]}}]
    runs: [{repeat: {for_each: "{{ area_entities('lounge') }}", sequence: [${set('"{{ repeat.item }}"')}, ${RAISE}]}}]
    physical: [{repeat: {for_each: [cover.blind, cover.gate], sequence: [${set('"{{ repeat.item }}"')}, ${RAISE}]}}]
    runs: [{action: script.raise, data: {which: cover.blind}}]
    physical: [{repeat: {for_each: [{which: cover.blind}, {which: cover.gate}], sequence: {action: script.raise, data: "{{ repeat.item }}"}}}]
    physical: [{action: script.turn_on, entity_id: script.raise, data: {variables: {which: cover.gate}}}]
    unknown: [{action: script.raise, data: "{{ states.sensor.y.attributes.y }}"}]
    runs: [{action: cover.set_cover_position, entity_id: cover.gate, data: "{{ {'position': 0} }}"}]
    unknown: [{action: cover.open_cover, entity_id: cover.blind, data: {"{{ y }}": garden}}]
    unknown: [{action: cover.open_cover, entity_id: cover.blind, data: "{{ {y: 1} }}"}]`),
  )('%s: %s', (expected, steps) => expect(run(steps)).toBe(expected));

  it("lets the caller's data override the script's own variables", () => {
    const variables = { x: 'cover.blind' };
    expect(run(RAISE, { variables })).toBe('runs');
    expect(run(RAISE, { variables, data: { x: 'cover.gate' } })).toBe('physical');
  });

  it.each(["['cover.gate']", "u'cover.gate',", "#\n['cover.gate']"])('knows that %j is parsed into a list', (x) => {
    expect(run(RAISE, { data: { x } })).toMatch(/physical|unknown/);
  });

  it('knows what Python strips from an id', () => {
    const entity_id = 'cover.gate\x1c';
    expect(run(RAISE, { data: { x: entity_id } })).toBe('physical');
    expect(run('{action: cover.open_cover, data: "{{ x }}"}', { data: { x: { entity_id } } })).toBe('physical');
    expect(run('{action: "{{ x }}", entity_id: lock.front}', { data: { x: 'lock.unlock\x85' } })).toBe('security');
  });

  it('knows that an item of a list is parsed too', () => {
    const step = { action: 'cover.open_cover', entity_id: '{{ x | first }}' };
    expect(run(step, { data: { x: ["['cover.gate']"] } })).toBe('physical');
  });

  it('knows that a variable hides a global', () => {
    const step = { action: 'cover.open_cover', entity_id: '{{ states.light }}' };
    expect(run(step, { data: { states: { light: 'cover.gate' } } })).toBe('physical');
  });
});

describe('templates', () => {
  const data = {
    room: 'blind',
    big: 'COVER.BLIND',
    yes: true,
    count: 2,
    spaced: ' Blind Two ',
    accented: 'é',
    rooms: { blind: 'cover.blind', drive: 'cover.gate' },
    empty: '',
    list: ['cover.blind'],
    sneaky: 'a, cover.gate',
  };
  it.each(
    rows(`
    runs: cover.{{ room }}
    physical: cover.{{ sneaky }}
    runs: {# note #}{{- 'cover.' ~ room ~ count ~ unset -}}
    runs: cover.{{ yes }}
    runs: cover.{{ room | title }}
    runs: {{ big | lower }}
    runs: {{ unset | default('cover.blind') }}
    runs: {{ big | d('cover.gate', true) }}
    physical: {{ empty | default('cover.gate', true) }}
    physical: {{ unset or 'cover.gate' }}
    runs: {{ list | list | join(',') }}
    runs: {{ (list) }}
    runs: {{ list | join('') }}
    unknown: {{ list | map('upper') }}
    runs: {{ [count] | first }}
    runs: {{ list | first + 1 }}
    runs: {{ list | first - 1 }}
    runs: {{ 'cover.' + room }}
    runs: {{ list + area_entities('lounge') }}
    physical: {{ list + ['cover.gate'] }}
    unknown: {{ 'cover.' ~ room and states.sensor.y.attributes.y }}
    physical: {{ area_entities('lounge') | first | default('cover.gate') }}
    runs: cover.{{ spaced | string | trim | replace(' ', '_') }}
    runs: cover.{{ spaced | trim | slugify }}
    unknown: cover.{{ accented | slugify }}
    unknown: cover.{{ room | replace('', 'a') }}
    runs: cover.{{ room | trim('b') }}
    runs: {{ iif(states.sensor.y.attributes.y, 'cover.blind', list) }}
    physical: {{ iif(states.sensor.y.attributes.y, 'cover.blind', 'cover.gate') }}
    runs: {{ rooms[room] }}
    runs: {{ {'a': 'cover.gate'}.get(room) }}
    physical: {{ rooms.get('hall', 'cover.gate') }}
    physical: {{ rooms[states.sensor.y.attributes.y] }}
    unknown: {{ rooms.get() }}
    runs: {{ list[0] }}
    runs: {{ 'cover.gate' if count > 2 or count >= 3 or '2.5' | float < 2 or '2.5' | int(0) <= 1 }}
    runs: {{ 'cover.gate' if room | int > 2 }}
    physical: {{ 'cover.gate' if '11' | int(0, 16) > 11 }}
    runs: {{ 'cover.gate' if not yes | bool(false) or room.startswith('g') }}
    unknown: {{ states.cover.gate.name }}
    runs: {{ list[states.sensor.y.attributes.y | int] }}
    physical: {{ ['cover.blind', 'cover.gate'][1:] }}
    runs: {{ room[0] }}
    runs: {{ 'cover.%s' % room }}
    runs: {{ 'cover.%s%%' % room }}
    runs: {{ count % 2 }}
    unknown: {{ 'cover.%s' % room % room }}
    runs: {{ '%s.%s' | format('cover', room) }}
    physical: {{ '{}.{}'.format(big.lower().split('.')[0], 'gate') }}
    runs: cover.{{ spaced.strip().replace(' ', '__') }}
    runs: cover.{{ room.split() }}
    unknown: cover.{{ count.hex() }}
    physical: {{ area_entities('frontdrive') }}
    physical: {{ area_entities('Hall') }}
    runs: {{ floor_entities('Downstairs') + label_entities('Snug') }}
    runs: {{ area_entities('lounge' if states.sensor.y.attributes.y else 'Lounge') }}
    runs: {{ state_attr('cover.every', 'entity_id') | select('match', '(cover|light)\\\\.b') | list }}
    physical: {{ {'\\x61': 'cover.gate'}.get('a') }}
    runs: {{ states.cover | selectattr('attributes.device_class', 'eq', 'blind') | map(attribute='entity_id') | list }}
    physical: {{ states.cover | selectattr('state', 'eq', 'closed') | map(attribute='entity_id') | list }}
    runs: {{ states | selectattr('domain', 'ne', 'cover') | map(attribute='entity_id') | list }}
    runs: {{ expand('cover.every') | rejectattr('entity_id', 'in', ['cover.gate']) | map(attribute='entity_id') | list }}
    runs: {{ state_attr('cover.every', 'entity_id') | reject('search', 'gate$') | list }}
    physical: {{ state_attr('cover.every', 'entity_id') | reject('match', 'gate') | list }}
    physical: {{ state_attr('cover.every', 'entity_id') | select('search', 'GATE', true) | list }}
    runs: {{ state_attr('cover.every', 'entity_id') | reject('search', '(?i)gate') | list }}
    physical: {{ state_attr('cover.every', 'entity_id') | rejectattr('entity_id', 'eq', 'cover.gate') | list }}
    physical: {{ state_attr('scene.airy', 'entity_id') }}
    unknown: {{ state_attr('sensor.ajar', 'entity_id') }}
    runs: {{ list.first }}
    runs: {{ unset.first }}
    runs: {{ 'cover.gate' if not yes else 'cover.blind' }}
    runs: {{ 'cover.gate' if room == 'hall' }}
    runs: {{ 'cover.gate' if room != 'blind' or (count | int) in [1, 3] }}
    runs: {{ 'cover.gate' if yes and room not in ['blind'] }}
    runs: {{ 'cover.gate' if unset is defined or room is not defined }}
    physical: {{ 'cover.gate' if area_id is defined }}
    runs: {{ 'cover.gate' if count == '2' }}
    runs: {{ 'cover.gate' if room in 'text' }}
    runs: {% set one = iif(now(), {'id': 'cover.blind'}, {'id': 'cover.gate'}) %}{{ one.id }}
    physical: {{ 'cover.gate' if room in 'blinds' }}
    runs: {{ 'cover.gate' if room in {'hall': 1} }}
    physical: {{ 'cover.gate' if room not in {'1': 1} }}
    runs: {{ 'cover.gate' if is_state('input_text.anything', room) }}
    runs: {{ 'cover.gate' if is_state('input_text.anything', {'a': 1}) }}
    runs: {{ 'cover.gate' if 2 - count | int > 0 }}
    runs: {{ 'cover.gate' if 2 - room > 0 }}
    runs: {{ {room: 'cover.blind'}['blind'] }}
    runs: {{ {count: 'cover.blind'}[2] }}
    runs: {{ 'cover.gate' if state_attr('cover.blind', 'device_class') == 'gate' }}
    runs: {{ 'cover.gate' if state_attr('light.lamp', 'device_class') }}
    physical: {{ 'cover.gate' if room }}
    physical: {{ 'cover.gate' if (yes if count else yes) }}
    runs: {% if room == 'a' %}cover.gate{% elif yes %} cover.blind {% else %}cover.gate{% endif %}
    physical: {% if now().hour %}cover.gate{% endif %}
    runs: {% set id = 'cover.' ~ room %}{% set other = 1 %} {{ id }}
    physical: {% if yes %}{% set id = 'cover.gate' %}{% endif %}{{ id }}
    runs: {% for id in list %}{{ id }}{% endfor %}
    unknown: {% if yes %}cover.blind
    unknown: {% if yes %}cover.blind{% else %}{% else %}
    unknown: cover.blind{% endif %}
    physical: {{ 'cover.\\x67ate' }}
    runs: {{ {'a': {'b': 1}} }}
    unknown: {{ 'cover.blind'
    runs: {{ area_entities('Lounge') | select('match', 'cover') | list }}
    physical: {{ area_entities('garden') }}
    runs: {{ area_entities('renamed') }}
    unknown: {{ area_entities(unset) }}
    runs: {{ expand('group.shades') | map(attribute='entity_id') | list }}
    runs: {{ state_attr('group.shades', 'entity_id') }}
    unknown: {{ state_attr('group.shades', 'other') }}
    runs: {{ expand(count) }}
    runs: {{ states.light | map(attribute='entity_id') | list }}
    physical: {{ states.cover | map(attribute='entity_id') | list }}
    runs: {{ states.input_text.anything.state }}
    runs: {{ states('input_text.anything') }}
    unknown: {{ lookup('x') }}
    runs: {{ states('input_select.shade') }}
    runs: {{ this.entity_id }}
    runs: {{ ${'('.repeat(20)}room${')'.repeat(20)} }}
    runs: ${'{% if yes %}'.repeat(20)}${'{% endif %}'.repeat(20)}
    runs: {{ room }}${'x'.repeat(5000)}`).map(([expected, template]) => [expected, template.slice(0, 90), template]),
  )('%s: %s', (expected, _shown, entity_id) => {
    expect(run({ action: 'cover.open_cover', entity_id }, { data })).toBe(expected);
  });

  it.each(
    rows(`
    runs: {action: light.turn_on, entity_id: "{{ states.sensor.y.attributes.y }}"}
    runs: {action: lock.lock, entity_id: "{{ states.sensor.y.attributes.y }}"}
    runs: {action: cover.open_cover, target: {area_id: "{{ area_id('light.lamp') }}"}}
    physical: {action: cover.open_cover, target: {area_id: "{{ area_id('Front Drive') }}"}}
    runs: {action: cover.open_cover, target: {area_id: "{{ area_id('a device') }}"}}
    security: {action: lock.unlock, entity_id: "{{ states.sensor.y.attributes.y }}"}
    unknown: {action: homeassistant.turn_on, entity_id: "{{ states.sensor.y.attributes.y }}"}
    unknown: {action: script.turn_on, entity_id: "{{ states.sensor.y.attributes.y }}"}
    runs: {action: "light.turn_{{ states.sensor.y.attributes.y }}", entity_id: light.lamp}
    runs: {action: "notify.{{ states.sensor.y.attributes.y }}", data: {message: hello}}
    security: {action: "lock.{{ states.sensor.y.attributes.y }}", entity_id: lock.front}
    unknown: {action: "{{ states.sensor.y.attributes.y }}.turn_on", entity_id: light.lamp}
    runs: {action: cover.set_cover_position, entity_id: cover.gate, data: {position: "{% if states.sensor.y.attributes.y %}0{% else %}{{ 0 }}{% endif %}"}}
    runs: [{variables: {on: "{% if true %}False{% endif %}"}}, {condition: "{{ on }}"}, ${UNLOCK}]
    runs: {action: notify.mobile_app_phone, data: {message: "{{ states.sensor.y.attributes.y }}", data: "{{ unset }}"}}
    runs: [{condition: "{{ 'a' ~ states('sensor.y') == 'b' }}"}, ${UNLOCK}]
    runs: {action: notify.mobile_app_phone, data: {message: "Hello {{ states.sensor.y.attributes.y }}", data: {command: a}}}
    unknown: {action: notify.mobile_app_phone, data: {message: "{{ states.sensor.y.attributes.y }}", data: {command: a}}}
    runs: {action: camera.snapshot, entity_id: camera.porch, data: {filename: "/media/{{ states.sensor.y.attributes.y }}.jpg"}}
    runs: {action: media_player.play_media, entity_id: media_player.tv, data: {media_content_type: "{{ states.sensor.y.attributes.y }}"}}
    unknown: {action: media_player.play_media, entity_id: media_player.echo, data: {media_content_type: "{{ states.sensor.y.attributes.y }}"}}
    unknown: {action: scene.apply, data: {entities: "{{ states.sensor.y.attributes.y }}"}}
    security: {action: scene.apply, data: {entities: {lock.front: "{{ states.sensor.y.attributes.y }}"}}}
    unknown: {action: scene.create, data: {snapshot_entities: "{{ states.sensor.y.attributes.y }}"}}`),
  )('%s: %s', (expected, steps) => expect(run(steps)).toBe(expected));
});

describe('an allowed script', () => {
  it.each(
    rows(`
    runs: {action: mqtt.publish}
    runs: {action: cover.open_cover, entity_id: "{{ states.sensor.y.attributes.y }}"}
    security: {action: lock.unlock, entity_id: "{{ states.sensor.y.attributes.y }}"}
    security: ${UNLOCK}`),
  )('%s: %s', (expected, steps) => expect(run(steps, { allowed: ['script.test'] })).toBe(expected));

  it.each(['cover.open_cover', 'homeassistant.toggle'])('does not vouch for %s on what the caller names', (action) => {
    const step = { action, entity_id: '{{ which ~ states.sensor.y.attributes.y }}' };
    expect(run(step, { data: { which: 'cover.gate' }, allowed: ['script.test'] })).toBe('unknown');
  });

  it('does not vouch for a service that the caller hands it', () => {
    const data = { what: 'conversation.process' };
    expect(run('{action: "{{ what }}"}', { data, allowed: ['script.test'] })).toBe('unknown');
  });
});

describe('a one-button door that is shut', () => {
  const CLOSE = '{action: cover.close_cover, entity_id: cover.barn}';
  const house = houseOf(`
    cover.barn: {state: closed, source: template, attributes: {device_class: garage}}
    cover.open: {state: open, source: template, attributes: {device_class: garage}}
    cover.bought: {state: closed, attributes: {device_class: garage}}
    script.lower: {config: {sequence: {action: cover.close_cover, entity_id: "{{ which }}"}}}
    script.night: {config: {sequence: ${CLOSE}}}
    scene.night: {stored: {cover.barn: {state: closed, current_position: 0}}}
    automation.nightly: {config: {triggers: {trigger: sun}, actions: ${CLOSE}}}
    automation.if_open: {config: {conditions: {condition: state, entity_id: cover.barn, state: open}, actions: ${CLOSE}}}`);
  it.each(
    rows(`
    physical: script.lower {which: cover.barn}
    runs: script.lower {which: cover.bought}
    runs: script.lower {which: cover.open}
    runs: script.night {unused: 1}
    runs: scene.turn_on scene.night
    runs: scene.apply {entities: {cover.barn: closed}}
    physical: scene.apply {entities: {cover.barn: {state: closed, current_position: 0}}}
    runs: automation.trigger automation.nightly
    physical: automation.trigger automation.if_open`),
  )('%s: %s', (expected, line) => expect(outcome(house, line)).toBe(expected));
});

describe('scenes', () => {
  const house = houseOf(`
    group.doors: {attributes: {entity_id: [lock.front]}}
    media_player.echo: {}
    climate.heating: {}
    light.hue: {source: hue}
    scene.edited: {stored: {lock.front: locked}, attributes: {entity_id: [lock.front, light.lamp]}}
    scene.lamps: {attributes: {entity_id: [light.lamp, input_select.mode, cover.blind]}}
    scene.hue: {source: hue}
    scene.knx: {source: knx}`);
  const apply = (entities) => `scene.apply {entities: {${entities}}}`;
  it.each(
    rows(`
    unknown: scene.turn_on scene.edited
    runs: scene.turn_on scene.lamps
    runs: scene.turn_on scene.hue
    unknown: scene.turn_on scene.knx
    security: ${apply('Lock.Front: opening')}
    security: ${apply('group.doors: {state: unlocked}')}
    security: ${apply('alarm_control_panel.alarm: disarmed')}
    runs: ${apply('lock.front: jammed, cover.gate: ajar, alarm_control_panel.alarm: armed_home, sensor.a: b')}
    runs: ${apply('light.lamp: true, climate.heating: heat, media_player.echo: playing, cover.gate: closed')}
    physical: ${apply('cover.gate: {state: closed, current_position: 60}')}
    physical: ${apply('cover.gate: {state: closed, current_tilt_position: 60}')}
    runs: ${apply('cover.blind: {state: open, area_id: garden}, light.lamp: {state: "on", entity_id: lock.front}')}
    runs: ${apply('input_select.mode: {state: Home, options: [Away, Home, Guest]}')}
    unknown: ${apply('input_select.mode: {state: Home, options: [Home]}')}
    unknown: ${apply('media_player.echo: {state: playing, media_content_type: custom}')}
    security: scene.create {scene_id: a, entities: {lock.front: unlocked}}
    unknown: scene.create {scene_id: a, snapshot_entities: [lock.front]}
    runs: scene.create {scene_id: a, snapshot_entities: [light.lamp]}`),
  )('%s: %s', (expected, line) => expect(outcome(house, line)).toBe(expected));
});

describe('limits', () => {
  const reasonOf = (entities) => judge(houseOf(entities), call('script.s0')).findings?.[0].reason;
  const chain = (length, sequence) =>
    Object.fromEntries(
      Array.from({ length }, (_, n) => [
        `script.s${n}`,
        { config: { sequence: n === length - 1 ? [] : sequence(n + 1) } },
      ]),
    );
  const nest = (depth, wrap, inner) => (depth === 0 ? inner : wrap(nest(depth - 1, wrap, inner)));
  const only = (sequence) => ({ 'script.s0': { config: { sequence } } });
  const TOO_MUCH = 'leads to more than the gate will follow';

  it('ends a cycle, and follows a script that is reached in many ways once', () => {
    expect(reasonOf(only({ action: 'script.s0', data: { n: '{{ n - 1 }}' } }))).toBeUndefined();
    expect(reasonOf(chain(40, (n) => [{ action: `script.s${n}` }, { action: `script.s${n}` }]))).toBeUndefined();
  });

  const growing = (n) => ['a', 'b'].map((x) => ({ action: `script.s${n}`, data: { x: `{{ x }}${x}` } }));
  it.each([
    ['a long chain', chain(100, (n) => ({ action: `script.s${n}` }))],
    ['a script that calls itself with ever more', only({ action: 'script.s0', data: { x: '{{ x }}a' } })],
    ['a tree of calls', chain(40, growing)],
    [
      'a value that deepens',
      only([...Array(200).fill({ variables: { x: ['{{ x }}'] } }), { action: 'script.s0', data: { x: '{{ x }}' } }]),
    ],
  ])('comes to the end of %s', (_name, entities) => expect(reasonOf(entities)).toBeUndefined());

  it('finds an opening at the end of a long chain', () => {
    const entities = { ...chain(100, growing), 'script.s99': { config: { sequence: parse(UNLOCK) } } };
    expect(reasonOf(entities)).toBe('would unlock lock.front');
  });

  it.each([
    ['deep blocks', nest(300, (sequence) => ({ sequence }), [])],
    ['deep data', { action: 'light.turn_on', data: { a: nest(300, (a) => [a], 1) } }],
    ['deep conditions', nest(300, (inner) => ({ and: [inner] }), '{{ false }}')],
    [
      'a loop within loops',
      nest(6, (sequence) => ({ repeat: { for_each: [...Array(30).keys()], sequence } }), parse(LAMP)),
    ],
  ])('refuses %s, and keeps what it found before', (_name, step) => {
    const reasons = (sequence) =>
      judge(houseOf(only(sequence)), call('script.s0')).findings.map(({ reason }) => reason);
    expect(reasons([step])).toEqual([TOO_MUCH]);
    expect(reasons([parse(UNLOCK), step])).toEqual(['would unlock lock.front', TOO_MUCH]);
  });

  it('stops bounding what is too long or too many', () => {
    const raise = parse(RAISE);
    expect(run([{ variables: { x: 'a' } }, ...Array(20).fill({ variables: { x: '{{ x }}{{ x }}' } }), raise])).toBe(
      'unknown',
    );
    expect(
      run([
        ...Array(10).fill({ variables: { x: "{{ x }}{{ 'a' if states.sensor.y.attributes.y else 'b' }}" } }),
        raise,
      ]),
    ).toBe('unknown');
  });
});

describe('a preview', () => {
  const definition = (last) => `
    script.breakfast: {config: {sequence: [${LAMP}, {event: ready, event_data: {a: 1}}, {action: script.coffee}]}}
    script.coffee: {config: {sequence: [{scene: scene.awake}, ${last}]}}
    scene.awake: {stored: {light.lamp: {state: "on", brightness: 9}}}
    automation.follows: {config: {triggers: {trigger: event, event_type: ready}, actions: [${LOCK}, {event: again}]}}`;

  it('flattens the steps and gives the path', () => {
    const { verdict, steps } = explain(houseOf(definition(UNLOCK)), call('script.breakfast'));
    expect(verdict.path).toBe('script.breakfast > script.coffee > unlock on lock.front');
    expect(steps).toEqual([
      { via: ['script.breakfast'], action: 'light.turn_on', targets: ['light.lamp'], data: {} },
      { via: ['script.breakfast'], action: 'event ready', targets: [], data: { a: 1 } },
      {
        via: ['script.breakfast', 'script.coffee', 'scene.awake'],
        action: 'light.turn_on',
        targets: ['light.lamp'],
        data: { state: 'on', brightness: 9 },
      },
      { via: ['script.breakfast', 'script.coffee'], action: 'lock.unlock', targets: ['lock.front'], data: {} },
    ]);
  });

  it('rests on every definition that it followed', () => {
    const basis = (last) => judge(houseOf(definition(last)), call('script.breakfast')).basis;
    expect(basis(UNLOCK)).toBe(basis(UNLOCK));
    expect(basis(UNLOCK)).not.toBe(basis(`${UNLOCK}, {delay: 600}`));
  });
});
