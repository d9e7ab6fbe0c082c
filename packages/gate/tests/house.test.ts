import { describe, expect, it } from 'vitest';
import { analysisOf } from '../src/analysis';
import {
  areaOf,
  blindSpots,
  indexHouse,
  isOpening,
  reshapesHouse,
  resolveTargets,
  stateAfter,
  surveyHouse,
  usedBy,
  waysIn,
} from '../src/index';
import { call, factsOf, houseOf, LAMP, LOCK, outcome, UNLOCK } from './small-house';

const ENTITIES = `
  sensor.heat: {entry: {labels: [a]}}
  group.all: {attributes: {entity_id: [lock.front, light.lamp]}}
  scene.dim: {stored: {light.lamp: "on"}}
  script.lock_up: {config: {sequence: [${LOCK}, ${LAMP}]}}
  script.raise: {config: {sequence: {action: cover.open_cover, entity_id: "{{ which }}"}}}
  script.endless: {config: {sequence: {action: script.endless, data: {x: "{{ x }}a", y: ["{{ y }}"]}}}}
  automation.guests: {state: "off", config: {triggers: {trigger: state, entity_id: input_boolean.flag}, actions: ${UNLOCK}}}`;

describe('the survey', () => {
  const house = houseOf(ENTITIES, { allowed: ['lock.shed'], services: { shell_command: { backup: {}, reload: {} } } });

  it('lists every way in, with the setting that would allow it', () => {
    expect(
      Object.fromEntries(surveyHouse(house).map(({ entityId, findings }) => [entityId, findings[0].allow])),
    ).toEqual({
      'lock.front': ['lock.front'],
      'cover.gate': ['cover.gate'],
      'alarm_control_panel.alarm': ['alarm_control_panel.alarm'],
      'valve.water': ['valve.water'],
      'input_boolean.flag': ['lock.front'],
      'group.all': ['lock.front'],
      'script.raise': ['script.raise'],
      'automation.guests': ['lock.front'],
      'shell_command.backup': ['shell_command.backup'],
    });
  });

  it('names the sensors that lead to an opening from inputs that cannot be read', () => {
    const opensOn = 'entity_id: [binary_sensor.yaml, binary_sensor.made, binary_sensor.real, sensor.follows]';
    const sensors = houseOf(`
      binary_sensor.yaml: {source: template}
      binary_sensor.made: {source: template, helper: {state: "{{ true }}"}}
      binary_sensor.real: {}
      sensor.follows: {source: derivative, attributes: {source: sensor.idle}}
      sensor.idle: {source: history_stats}
      sensor.unused: {source: template}
      automation.a: {config: {triggers: {trigger: state, ${opensOn}}, actions: ${UNLOCK}}}`);
    expect(blindSpots(sensors).map(({ findings }) => findings[0].path.join(' > '))).toEqual([
      'binary_sensor.yaml > automation.a > unlock on lock.front',
      'sensor.idle > sensor.follows > automation.a > unlock on lock.front',
    ]);
  });

  it('works each answer out once', () => expect(waysIn(house, 'lock.front')).toBe(waysIn(house, 'lock.front')));
});

describe('the index', () => {
  const house = houseOf(ENTITIES);

  it('knows rooms, targets and users', () => {
    expect(['light.lamp', 'sensor.heat', 'lock.shed'].map((id) => areaOf(house, id))).toEqual([
      'lounge',
      undefined,
      undefined,
    ]);
    expect(resolveTargets(house, { area_id: 'lounge' })).toEqual(['cover.blind', 'light.lamp', 'switch.plug']);
    expect(resolveTargets(house, { entity_id: 'all' })).toHaveLength(house.facts.states.size);
    expect(usedBy(house, 'light.lamp')).toEqual(['script.lock_up', 'scene.dim', 'group.all']);
  });

  it('reads a definition again only when it has changed', () => {
    const facts = factsOf(ENTITIES);
    const first = indexHouse(facts);
    expect(outcome(first, 'script.lock_up')).toBe('runs');
    facts.definitions.routines.set('script.lock_up', { sequence: { action: 'lock.unlock', entity_id: 'lock.front' } });
    const third = indexHouse(facts, indexHouse(facts, first));
    expect(outcome(third, 'script.lock_up')).toBe('security');
    const runOf = (index) => analysisOf(index).graph.runs.get('script.raise')[0];
    expect(runOf(third)).toBe(runOf(first));
  });

  const state = (attributes) => ({ state: 'on', attributes });
  const same = state({});
  it.each([
    [undefined, same, true],
    [same, undefined, true],
    [same, same, false],
    [same, state({ brightness: 1 }), false],
    [same, state({ device_class: 'gate' }), true],
    [same, state({ friendly_name: 'Gate' }), true],
    [same, state({ entity_id: ['lock.front'] }), true],
    [same, state({ device_trackers: ['device_tracker.guest'] }), true],
    [same, state({ source: 'sensor.heat' }), true],
    [same, state({ source: 'HDMI 1' }), false],
  ])('going from %j to %j outdates it: %s', (before, after, expected) =>
    expect(reshapesHouse(before, after)).toBe(expected),
  );
});

describe('openings and outcomes', () => {
  const house = houseOf({}, { allowed: ['lock.shed'] });
  const at = (state) => state && { state, attributes: {} };
  it.each([
    ['lock.front', 'locked', 'unlocking', true],
    ['cover.gate', 'closing', 'opening', true],
    ['cover.gate', 'closing', 'open', false],
    ['lock.front', 'unlocking', 'unlocked', false],
    ['lock.front', 'unavailable', 'unlocked', false],
    ['lock.front', undefined, 'unlocked', false],
    ['lock.front', 'locked', 'jammed', false],
    ['lock.shed', 'locked', 'unlocked', false],
    ['cover.blind', 'closed', 'open', false],
  ])('%s from %s to %s is an opening: %s', (id, from, to, expected) =>
    expect(isOpening(house, id, at(from), at(to))).toBe(expected),
  );

  it.each([
    ['lock.lock lock.front', 'locked'],
    ['alarm_control_panel.alarm_arm_night alarm_control_panel.alarm', 'armed_night'],
    ['cover.set_cover_position cover.gate {position: 0}', 'closed'],
    ['homeassistant.turn_on light.lamp', 'on'],
    ['light.toggle light.lamp', undefined],
    ['input_select.select_option input_select.mode {option: Home}', 'Home'],
    ['counter.set_value counter.cups {value: 1}', undefined],
  ])('%s ends in %s', (line, expected) => expect(stateAfter(call(line), call(line).data.entity_id)).toBe(expected));
});
