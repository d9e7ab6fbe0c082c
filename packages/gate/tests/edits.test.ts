import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { factsAfter, indexHouse, judge, tapsOf } from '../src/index';
import { changeOf } from './changes';
import { factsOf, LAMP, LOCK, registryId, rows, UNLOCK } from './small-house';

const at = (actions) => `{triggers: [{trigger: time, at: "22:00"}], actions: [${actions}]}`;
const WIRED = `
  automation.lockup: {config: ${at(`${LOCK}, {action: lock.lock, target: {area_id: garden}}`)}}
  automation.morning: {config: ${at('{action: cover.open_cover, target: {area_id: lounge}}, {action: script.wake}')}}
  automation.entry:
    config:
      triggers:
        - {trigger: state, entity_id: [switch.bell, input_boolean.gone, binary_sensor.hall_gone]}
        - {trigger: calendar, entity_id: calendar.guests, event: start}
      actions: [${UNLOCK}]
  automation.spare: {state: null, entry: {disabled_by: user}}
  automation.broken: {state: unavailable, config: ${at(LAMP)}}
  script.wake: {config: {sequence: [${LAMP}]}}
  script.relock: {state: "on", attributes: {current: 1}, config: {sequence: [{delay: 60}, ${LOCK}]}}
  scene.day: {source: homeassistant, stored: {light.lamp: "on"}}
  lock.shed: {state: locked, area: garden}
  switch.bell: {device: chime, attributes: {friendly_name: Chime Bell}, entry: {config_entry_id: hub}}
  sensor.signal: {state: null, entry: {disabled_by: user, config_entry_id: hub}}
  sensor.spare: {state: null, entry: {disabled_by: user}}
  cover.garage: {state: closed, attributes: {device_class: garage, friendly_name: Garage Door}}
  cover.side: {state: closed, attributes: {device_class: gate}}
  fan.top: {device: fan, attributes: {friendly_name: Top Fan}}
  calendar.guests: {}
  calendar.bins: {}
`;
const devices = [
  { id: 'chime', name: 'Chime' },
  { id: 'fan', name: 'Top' },
];

function effectOf(lines, { extra = WIRED, taps = [], reveals = [], ...options } = {}) {
  const facts = factsOf(extra, { devices, ...options });
  const changes = lines.split(' ; ').map((line) => changeOf(facts, line));
  const verdict = judge(indexHouse(facts), { kind: 'edit', changes, taps, reveals });
  if (verdict.allowed) return 'runs';
  return verdict.findings.some(({ effect }) => effect === 'undecided') ? 'error' : 'held';
}

describe('an edit', () => {
  it.each(
    rows(`
    runs: entity fan.top {name: Fan, icon: "mdi:fan", area_id: lounge, labels: [cosy], entity_id: fan.new}
    runs: entity cover.blind {area_id: hall} ; entity light.lamp {area_id: hall} ; area attic {name: Attic} ; device fan {name_by_user: Up}
    runs: entity sensor.spare {disabled_by: null} ; entity fan.top {disabled_by: user}
    runs: floor loft {name: Loft} ; label winter {name: Winter} ; floor loft null
    runs: automation automation.morning ${at(LAMP)}
    runs: automation automation.broken ${at(LAMP)}
    runs: automation automation.morning null
    runs: automation automation.lockup ${at(`${LOCK}, {action: lock.lock, target: {area_id: garden}}, {action: cover.close_cover, entity_id: cover.garage}`)}
    runs: script script.new {alias: New, sequence: [${LAMP}]} ; automation automation.new ${at('{action: script.new}')}
    runs: scene scene.day {name: Day, entities: {light.lamp: "off"}} ; scene scene.new {name: New, entities: {}}
    runs: helper input_select.new {type: input_select, name: New, options: [A]}
    runs: helper light.pair {type: group, name: Pair, entities: [light.lamp], hide_members: true}
    runs: helper binary_sensor.warm {type: threshold, name: Warm, entity_id: input_number.level, upper: 3}
    runs: event calendar.bins {summary: Bins}
    held: automation automation.new ${at(UNLOCK)}
    held: script script.wake {sequence: [${UNLOCK}]}
    held: scene scene.day {name: Day, entities: {lock.front: unlocked}}
    held: helper switch.new {type: template, name: New, turn_on: [${UNLOCK}]}
    held: automation automation.new ${at(UNLOCK)} ; automation automation.new null
    held: automation automation.lockup ${at(LOCK)}
    held: automation automation.lockup null
    held: automation automation.lockup {initial_state: false, ${at(`${LOCK}, {action: lock.lock, target: {area_id: garden}}`).slice(1)}
    held: script script.relock {alias: Other, sequence: [{delay: 60}, ${LOCK}]}
    held: entity automation.lockup {disabled_by: user}
    held: entity automation.spare {disabled_by: null}
    held: entity cover.garage {area_id: lounge}
    held: entity cover.garage {area_id: lounge} ; entity cover.garage {area_id: null, _: {before: {area_id: lounge}}}
    held: entity cover.side {device_class: blind}
    held: entity lock.shed {area_id: hall}
    held: entity lock.shed {hidden_by: user}
    held: helper lock.all {type: group, name: All, entities: [lock.shed], hide_members: true}
    held: entity lock.front {entity_id: lock.main}
    held: entity switch.bell {name: Other}
    held: device chime {name_by_user: Other}
    held: device chime {disabled_by: user}
    held: entity sensor.signal {disabled_by: null}
    held: entity input_boolean.flag {entity_id: input_boolean.gone}
    held: helper input_boolean.gone {type: input_boolean, name: Gone}
    held: helper binary_sensor.gone {type: threshold, name: Gone, entity_id: input_number.level, upper: 3, _: {firstSlug: gone}}
    held: event calendar.guests {summary: Party}
    error: entity light.unknown {name: Lamp}
  `),
  )('%s: %s', (expected, lines) => {
    expect(effectOf(lines)).toBe(expected);
  });

  it('may give a lock a new id if the lock-up follows in the same batch', () => {
    const extra = `automation.lockup: {config: ${at(LOCK)}}`;
    const mended = `automation automation.lockup ${at(LOCK.replace('front', 'main'))}`;
    expect(effectOf(`entity lock.front {entity_id: lock.main} ; ${mended}`, { extra })).toBe('runs');
  });

  it("may not move the owner's word, and may change when an allowed valve waters", () => {
    const watering = at('{action: valve.open_valve, entity_id: valve.water}');
    const options = {
      extra: `automation.water: {config: ${watering}}`,
      allowed: ['valve.water', 'lock.old'],
      guarded: ['switch.plug'],
    };
    expect(effectOf(`automation automation.water ${watering.replace('22', '06')}`, options)).toBe('runs');
    expect(effectOf('entity lock.front {entity_id: lock.old}', options)).toBe('held');
    expect(effectOf('entity valve.water {entity_id: valve.other}', options)).toBe('held');
  });

  it('may change a script that another could call by chance, and may name a routine that opens', () => {
    const extra = `${WIRED}  script.any: {config: {sequence: [{action: "{{ what }}"}]}}
  automation.door: {config: ${at(UNLOCK)}}`;
    expect(effectOf('script script.wake {sequence: [{delay: 1}]}', { extra })).toBe('runs');
    expect(effectOf(`automation automation.door {alias: Door, ${at(UNLOCK).slice(1)}`, { extra })).toBe('runs');
  });

  it("leaves a routine the owner's own in another spelling, but not with its data respelt or reordered", () => {
    const door = (top, unlock) =>
      `{${top}: [{${top === 'trigger' ? 'platform' : 'trigger'}: time, at: "22:00"}], actions: [${unlock}]}`;
    const verdict = (variables, later) => {
      const step = (key, given) => `{variables: {${given}}}, {${key}: lock.unlock, entity_id: lock.front}`;
      const extra = `automation.door: {config: ${door('triggers', step('action', variables))}}`;
      return effectOf(`automation automation.door ${door('trigger', step('service', later))}`, { extra });
    };
    expect(verdict('service: 1, b: 2', 'service: 1, b: 2')).toBe('runs');
    expect(verdict('service: 1, b: 2', 'action: 1, b: 2')).toBe('held');
    expect(verdict('service: 1, b: 2', 'b: 2, service: 1')).toBe('held');
  });

  it('may name a scene that opens, and may not add to it', () => {
    const extra = 'scene.welcome: {source: homeassistant, stored: {lock.front: unlocked}}';
    const edit = (more) =>
      `scene scene.welcome {name: Hello, entities: {lock.front: unlocked${more}}, _: {before: {entities: {lock.front: unlocked}}}}`;
    expect([effectOf(edit(''), { extra }), effectOf(edit(', light.lamp: "on"'), { extra })]).toEqual(['runs', 'held']);
  });

  it.each([
    ['runs', '{entity_id: [light.lamp]}'],
    ['held', '{entity_id: [light.lamp, lock.front]}'],
    ['held', '{}'],
  ])('%s when it disables a scene whose states cannot be read, and which shows %s', (expected, attributes) => {
    const extra = `scene.old: {attributes: ${attributes}}
  automation.dusk: {config: ${at('{scene: scene.old}, {action: rest_command.tell}')}}`;
    expect(effectOf('entity scene.old {disabled_by: user}', { extra: `${WIRED}  ${extra}` })).toBe(expected);
  });

  it.each([
    [
      'a script that a lock-up names',
      'script script.wake {sequence: [{delay: 9}]}',
      `automation.night: {config: ${at(`{action: script.wake}, ${LOCK}`)}}`,
    ],
    [
      'a script that an opening waits for',
      'script script.wake {sequence: []}',
      `automation.door: {config: ${at(`{action: script.wake}, ${UNLOCK}`)}}`,
    ],
    [
      'a scene that a lock-up activates',
      'scene scene.night null',
      `scene.night: {stored: {lock.front: locked}}\n  automation.night: {config: ${at('{scene: scene.night}')}}`,
    ],
    [
      'a sensor that an opening follows through a template',
      'helper binary_sensor.home {type: template, name: Home, state: "{{ true }}"}',
      `binary_sensor.home: {source: template, helper: {state: "{{ is_state('switch.plug', 'on') }}"}}
  automation.door: {config: {triggers: [{trigger: time, at: "07:00"}], conditions: ["{{ is_state('binary_sensor.home', 'on') and states.fan | list | count > 0 }}"], actions: [${UNLOCK}]}}`,
    ],
    [
      'what reloading sets off',
      `automation automation.new ${at(LAMP)}`,
      `automation.door: {config: {triggers: [{trigger: event, event_type: automation_reloaded}], actions: [${UNLOCK}]}}`,
    ],
  ])('is held for %s', (_what, line, more) => {
    expect(effectOf(line, { extra: `${WIRED}  ${more}` })).toBe('held');
  });

  it('may give several things new ids at once, a script that it has just written among them', () => {
    const lines =
      'script script.wake {sequence: []} ; entity script.wake {entity_id: script.up} ; entity fan.top {entity_id: fan.up}';
    expect(effectOf(lines)).toBe('runs');
  });

  it('is held for a secret that it could give away, and is nothing without changes', () => {
    expect(effectOf('area attic {name: Attic}', { reveals: ['input_text.code'] })).toBe('held');
    expect(judge(indexHouse(factsOf()), { kind: 'edit', changes: [], taps: [], reveals: [] }).allowed).toBe(true);
  });
});

describe('a card', () => {
  const tap = (action) => `{type: tile, entity: light.lamp, tap_action: ${action}}`;
  const board = (cards) => `{views: [{cards: [${cards}]}]}`;

  it.each(
    rows(`
    runs: {type: entities, entities: [light.lamp, lock.front, cover.garage, {entity: lock.front, name: Way In}]}
    runs: {type: tile, entity: cover.garage, name: Garage, icon: "mdi:car"}
    runs: {type: button, entity: light.lamp, name: Anything}
    runs: {type: button, entity: lock.front}
    runs: {type: "custom:mushroom-light-card", entity: light.lamp}
    runs: ${tap('{action: navigate, navigation_path: /lovelace/1}')}
    runs: ${tap('{action: perform-action, perform_action: lock.lock, target: {entity_id: lock.front}}')}
    runs: {type: button, tap_action: {action: toggle}}
    held: ${tap('{action: perform-action, perform_action: lock.unlock, target: {entity_id: lock.front}}')}
    held: ${tap('{action: call-service, service: Lock.Unlock, service_data: {entity_id: lock.front}, data: {entity_id: none}}')}
    held: ${tap('{action: perform-action, perform_action: lock.unlock.x}')}
    held: ${tap('{action: fire-dom-event}')}
    held: ${tap('{action: url, url_path: "javascript:x()"}')}
    held: {type: tile, entity: lock.front, hold_action: {action: toggle}}
    held: {type: button, entity: cover.garage}
    held: {type: tile, entity: switch.bell, name: Lamp}
    held: {type: tile, entity: switch.bell, name: []}
    held: {type: grid, cards: [{type: entities, entities: [{entity: cover.garage, name: "💡"}]}]}
    held: {type: picture-glance, entities: [switch.bell]}
    held: {type: iframe, url: "https://example.com"}
    held: {type: "custom:button-card", entity: light.lamp}
    held: {type: markdown, content: "![](/api/webhook/x)"}
  `),
  )('%s: %s', (expected, card) => {
    expect(effectOf(`dashboard wall ${board(card)}`)).toBe(expected);
  });

  it('is not judged again while it stays as the owner made it, but is under another name', () => {
    const card = '{type: button, name: Unlock, tap_action: {action: toggle}, entity: lock.front}';
    const from = (cards) => `dashboard wall {_: {before: ${board(card)}}, ${board(cards).slice(1)}`;
    expect(effectOf(from(`{type: tile, entity: light.lamp}, ${card}`))).toBe('runs');
    expect(effectOf(from(card.replace('Unlock', 'Lamp')))).toBe('held');
  });

  it('keeps a later edit from aiming it at a door', () => {
    const cards = [
      tap('{action: perform-action, perform_action: cover.open_cover, target: {area_id: hall}}'),
      '{type: button, entity: cover.gate}, {type: iframe}',
    ];
    const taps = tapsOf(factsOf(), 'wall', parse(board(cards)));
    expect(effectOf('entity cover.blind {area_id: hall}', { taps })).toBe('runs');
    expect(effectOf('entity cover.garage {area_id: hall}', { taps })).toBe('held');
  });
});

describe('the facts after an edit', () => {
  const facts = factsOf(
    `
    sensor.level: {device: tank, attributes: {friendly_name: Tank Level, device_class: volume}, entry: {original_name: Level, name: Own}}
    sensor.inner: {device: probe, state: null, entry: {disabled_by: device}}
    binary_sensor.full: {source: threshold, helper: {entity_id: sensor.level, upper: 3}}
    sensor.twice: {source: template, attributes: {device_class: volume}, helper: {entity_id: sensor.level}}
    switch.relay: {source: template, helper: {}}
    cover.shown: {entry: {options: {switch_as_x: {entity_id: switch.relay}}}}
    light.pair: {source: group, helper: {}}
    light.lamp: {entry: {hidden_by: integration}}
    script.broken: {state: unavailable}
    automation.off: {state: "off"}
  `,
    {
      devices: [
        { id: 'tank', name: 'Tank' },
        { id: 'probe', parent_device_id: 'tank' },
      ],
      guarded: ['switch.relay'],
    },
  );
  const after = (...lines) =>
    factsAfter(
      facts,
      lines.map((line) => changeOf(facts, line)),
    );
  const entry = ({ entities }, id) => entities.find(({ entity_id }) => entity_id === id);

  it('have wrappers, thresholds and guards follow a new id, and not templates', () => {
    const renamed = after(
      'entity sensor.level {entity_id: sensor.a}',
      'entity sensor.a {entity_id: sensor.b}',
      'entity switch.relay {entity_id: switch.b}',
    );
    expect([...renamed.definitions.helpers.values()].slice(0, 2).map(({ entity_id }) => entity_id)).toEqual([
      'sensor.b',
      'sensor.level',
    ]);
    expect(entry(renamed, 'cover.shown').options.switch_as_x.entity_id).toBe('switch.b');
    expect([renamed.guarded.has('switch.b'), facts.states.has('sensor.level')]).toEqual([true, true]);
  });

  it("fall back to the device's name and the integration's class", () => {
    const { states } = after(
      'entity sensor.level {name: null, device_class: null, icon: null, _: {before: {name: Own, device_class: volume, icon: x}, ownClass: water}}',
    );
    expect(states.get('sensor.level').attributes).toEqual({ friendly_name: 'Tank Level', device_class: 'water' });
  });

  it("bring back what a device had disabled, and keep an entity's own name", () => {
    const { states } = after('device tank {name_by_user: Vat, _: {before: {disabled_by: user}}}');
    expect([states.has('sensor.inner'), states.get('sensor.level').attributes.friendly_name]).toEqual([
      true,
      'Tank Level',
    ]);
  });

  it('lose a wrapper with its switch, and show the members of a group that is gone', () => {
    const gone = after('helper switch.relay null', `helper light.pair null`, 'script script.broken null');
    expect(['cover.shown', 'script.broken'].map((id) => gone.states.has(id))).toEqual([false, false]);
    const group = { type: 'group', entities: [registryId('light.lamp')], hide_members: true };
    const shown = factsAfter(facts, [{ kind: 'helper', id: 'light.pair', before: group, after: null }]);
    expect(entry(shown, 'light.lamp').hidden_by).toBeNull();
  });

  it('give a helper its new name and options, and a new one its room and device', () => {
    const { states, entities } = after(
      'helper sensor.twice {type: template, name: New, state: x, _: {before: {name: Old, device_class: volume}}}',
      'helper input_boolean.flag {type: input_boolean, name: Flag}',
      `helper light.pair {type: group, name: Pair, entities: ["${registryId('light.lamp')}"]}`,
      'helper sensor.used {type: utility_meter, name: Used, source: sensor.level, _: {firstSlug: used, entry: {area_id: hall}}}',
      'entity sensor.used {entity_id: sensor.spent, area_id: hall}',
    );
    expect(states.get('sensor.twice').attributes).toMatchObject({ friendly_name: 'New' });
    expect(states.get('sensor.twice').attributes).not.toHaveProperty('device_class');
    expect(states.get('light.pair').attributes.entity_id).toEqual(['light.lamp']);
    expect(entry({ entities }, 'sensor.spent')).toMatchObject({ area_id: 'hall', device_id: 'tank' });
  });

  it('load a repaired script, and leave an automation off', () => {
    const { states } = after('script script.broken {sequence: []}', `automation automation.off ${at(LAMP)}`);
    expect([states.get('script.broken').state, states.get('automation.off').state]).toEqual(['off', 'off']);
  });
});
