import { jinja } from '@three-ws/gate';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { seeded } from '../../../scripts/seeded.mjs';
import { randomCase } from '../../gate/tests/jinja/generator';
import { secretReadBy } from '../src/secrets';
import { paperHouse } from './support/paper-house';

const PASSWORD = 'input_text.wifi';
const READ = `{{ states('${PASSWORD}') }}`;
const note = (value, entity_id = 'input_text.note') => ({
  action: 'input_text.set_value',
  target: { entity_id },
  data: { value },
});
const respond = (value) => ({ sequence: [{ variables: { out: { value } } }, { stop: '', response_variable: 'out' }] });
const watching = (entity_id, value) => ({ triggers: [{ trigger: 'state', entity_id }], actions: [note(value)] });

const routines = {
  'script.tell': respond(READ),
  'script.relay': {
    sequence: [
      { action: 'script.tell', response_variable: 'r' },
      { stop: '', response_variable: 'r' },
    ],
  },
  'script.literal': { variables: { code: '9911' }, ...respond('{{ code }}') },
  'script.forecast': respond("{{ states('sensor.outside') }}"),
  'script.display': { sequence: [note(READ, 'input_text.display'), note('{{ greeting }}')] },
  'script.count': { sequence: [{ action: 'script.count', data: { n: '{{ n | default(0) + 1 }}' } }] },
  'script.announce': { sequence: [{ event: 'guest_details', event_data: { text: READ } }] },
  'script.spell': { sequence: [note("{{ states('input_text.' ~ name) | list }}")] },
};
const { copy } = paperHouse({
  states: {
    [PASSWORD]: ['tangerine', { mode: 'password' }],
    'input_text.note': ['milk'],
    'input_text.pasted': ['it is tangerine'],
    'input_text.display': [''],
    'group.texts': ['on', { entity_id: [PASSWORD] }],
    'sensor.outside': ['12', { unit_of_measurement: '°C' }],
    'light.desk': ['on', { brightness: 3 }],
    'camera.porch': ['idle', { access_token: 'abc123', brand: 'Acme' }],
    ...Object.fromEntries(Object.keys(routines).map((id) => [id, ['off']])),
  },
  entities: [
    { entity_id: PASSWORD, id: 'f'.repeat(32), area_id: 'hall' },
    { entity_id: 'light.desk', area_id: 'study' },
  ],
  areas: [
    { area_id: 'hall', name: 'Hall' },
    { area_id: 'study', name: 'Study' },
  ],
});
copy.define('routines', new Map(Object.entries(routines)));

describe('what a caller writes', () => {
  it.each([
    ['its state', READ],
    ['one bit of it', `{{ states.${PASSWORD}.state[0] > 'm' }}`],
    ['an id put together', "{{ states('INPUT_' ~ 'ifiw.txet' | reverse) }}"],
    ['its domain', "{{ states.input_text | map(attribute='state') | list }}"],
    ['every state', '{{ states | list }}'],
    ['its room', "{{ area_entities('Hall') | map('states') | list }}"],
    ['a group', "{{ expand('group.texts') | map(attribute='state') | join }}"],
    ['a key', { action: 'a.b', data: { [READ]: 1 } }],
    ['a variable', { variables: { a: 'input_text', b: '{{ a }}.wifi' }, x: '{{ states(b) }}' }],
    ["a script's field", { fields: { id: {} }, sequence: [note('{{ states(id) }}')] }],
    [
      'a variable that hides `states` on one path',
      { if: [], then: [{ variables: { states: {} } }], x: '{{ states.input_text.wifi }}' },
    ],
    ['a loop', { repeat: { for_each: ['input_text'], sequence: [note("{{ states(repeat.item ~ '.wifi') }}")] } }],
    ['an imported macro', "{% from 'a.jinja' import b %}{{ b() }}"],
    ['a copy', "{{ states('input_text.pasted') | reverse }}"],
    ['a helper that the owner copies it to', "{{ states('input_text.display') | reverse }}"],
    ['a trigger', watching(`light.desk, ${PASSWORD.toUpperCase()}`, 'x')],
    ['a device trigger', { trigger: 'device', entity_id: 'f'.repeat(32) }],
    ['a trigger aimed at a room', { trigger: 'text.changed', target: { area_id: 'hall' } }],
    ['a guess in a condition', { condition: 'state', entity_id: PASSWORD, state: 'a' }],
    ['a condition dressed as a step', { condition: 'state', action: 'a.b', entity_id: PASSWORD, state: 'a' }],
    ['every change', { trigger: 'event', event_type: ['a', 'state_changed'] }],
    ['calls to a lock', { trigger: 'event', event_type: 'call_service', event_data: { domain: 'lock' } }],
    ['an event that the owner copies it to', { trigger: 'event', event_type: 'guest_details' }],
    ["a keypad's event", note('{{ trigger.event.data.args.code | reverse }}')],
    ['a token', "{{ state_attr('camera.porch', 'access_token')[:3] }}"],
    ['all attributes', '{{ states.camera.porch.attributes.values() | list }}'],
    ["a trigger's token", watching('camera.porch', '{{ trigger.to_state.attributes.access_token }}')],
    ["a trigger's whole state", watching('camera.porch', "{{ trigger['to_state'] | string | reverse }}")],
    ['a snapshot', { action: 'scene.create', data: { snapshot_entities: "{{ ['input_text.' ~ 'wifi'] }}" } }],
    ["a script's response", { action: 'script.tell', response_variable: 'r' }],
    ['the same through another script', { action: "script.{{ 'relay' }}", response_variable: 'r' }],
    ['a response from a script that holds a code', { action: 'script.literal', response_variable: 'r' }],
    ["a lock's codes", { action: 'zwave_js.get_lock_usercode', response_variable: 'r' }],
    ["the owner's script, pointed at it", { action: 'script.spell', data: { name: 'wifi' } }],
    [
      'the same by turn_on',
      { action: 'script.turn_on', data: { entity_id: ['script.spell'], variables: { name: 'wifi' } } },
    ],
  ])('could read a secret through %s', (_, written) => {
    expect(secretReadBy(copy, written)).toBeTypeOf('string');
  });

  it.each([
    "{{ states('sensor.outside') | float + 1 }} {{ now().hour }} {{ states('input_text.note') }}",
    "{{ states.light | selectattr('state', 'eq', 'on') | map(attribute='name') | list }}",
    "{{ states | map(attribute='entity_id') | list }} {{ states | count }}",
    `{{ state_attr('camera.porch', 'brand') }} {{ states.${PASSWORD}.last_changed }}`,
    { variables: { lamp: 'light.desk' }, x: "{{ is_state(lamp, 'on') }}" },
    { fields: { id: {} }, sequence: [note("{{ state_attr(id, 'brightness') }}")] },
    { repeat: { for_each: ['light.desk'], sequence: [note('{{ states(repeat.item) }}')] } },
    watching('light.desk', '{{ states(trigger.entity_id) }} {{ trigger.to_state }}'),
    watching('camera.porch', '{{ trigger.to_state.state }} {{ trigger.to_state.attributes.brand }}'),
    { trigger: 'event', event_type: 'call_service', event_data: { domain: 'light' } },
    note('a new password', PASSWORD),
    { action: 'scene.create', data: { snapshot_entities: ['light.desk'] } },
    { trigger: 'event', event_type: 'zha_event', x: '{{ trigger.event.data.command }}' },
    "{{ area_entities('Study') | select('is_state', 'on') | list }}",
    { action: 'script.tell' },
    { action: 'script.count', data: { n: 1 } },
    { action: 'script.forecast', response_variable: 'r' },
    { action: 'script.display', data: { greeting: 'Hello' } },
    { action: 'script.spell', data: { name: 'note' } },
  ])('reads none in %j', (written) => {
    expect(secretReadBy(copy, written)).toBeUndefined();
  });

  it('is read beside the rest of its routine', () => {
    const step = note('{{ states(trigger.entity_id) }}');
    expect(secretReadBy(copy, step)).toBe(PASSWORD);
    expect(secretReadBy(copy, step, watching('light.desk', ''))).toBeUndefined();
  });
});

describe('a helper that a secret is copied to', () => {
  const SHOWN = 'input_text.display';
  const readOfCopy = `{{ states('${SHOWN}') | reverse }}`;
  const copying = new Map([['script.display', routines['script.display']]]);
  const houseWith = (attributes) => paperHouse({ states: { [PASSWORD]: ['tangerine', attributes], [SHOWN]: [''] } });

  it('counts from when a routine copies to it, until none does', () => {
    const house = houseWith({ mode: 'password' }).copy;
    expect(secretReadBy(house, readOfCopy)).toBeUndefined();
    house.define('routines', copying);
    expect(secretReadBy(house, readOfCopy)).toBe(SHOWN);
    house.define('routines', new Map([['script.display', undefined]]));
    expect(secretReadBy(house, readOfCopy)).toBeUndefined();
  });

  it('counts from when its source becomes a secret', () => {
    const { copy: house, set } = houseWith({ mode: 'text' });
    house.define('routines', copying);
    expect(secretReadBy(house, readOfCopy)).toBeUndefined();
    set(PASSWORD, 'tangerine', { mode: 'password' });
    expect(secretReadBy(house, readOfCopy)).toBe(SHOWN);
  });

  it('counts from when it is registered', () => {
    const house = houseWith({ mode: 'password' }).copy;
    house.define('helpers', new Map([['entry', { state: READ }]]));
    expect(secretReadBy(house, readOfCopy)).toBeUndefined();
    house.update({ entities: new Map([[SHOWN, { entity_id: SHOWN, config_entry_id: 'entry' }]]) });
    expect(secretReadBy(house, readOfCopy)).toBe(SHOWN);
  });
});

describe('a random template, whole or damaged', () => {
  const piece = fc.oneof(
    fc.constantFrom('', '{{', '}}', '{%', '%}', '{#', '(', ']', "'", '|'),
    fc.string({ unit: 'binary' }),
  );
  const templates = fc.tuple(fc.nat(), fc.nat(), fc.nat(3), piece).map(([seed, place, cut, inserted]) => {
    const { template } = randomCase(seed);
    const at = place % template.length;
    return template.slice(0, at) + inserted + template.slice(at + cut);
  });

  it('is parsed and read without an error, and hides no secret that is read beside it', () => {
    const property = fc.property(templates, (template) => {
      jinja.skeletonOf(jinja.parseTemplate(template));
      expect(secretReadBy(copy, [note(template), note(READ)])).toBeDefined();
    });
    fc.assert(property, seeded(5, 1000));
  });
});
