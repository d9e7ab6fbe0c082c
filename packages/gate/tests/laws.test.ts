import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { indexHouse, judge } from '../src/index';
import { call, factsOf, houseOf, outcome } from './small-house';

const law = (name, ...property) => it(name, () => fc.assert(fc.property(...property), { seed: 7, numRuns: 200 }));

const ENTITIES = [...factsOf().states.keys(), 'script.a', 'script.b', 'automation.a', 'automation.b'];
const SERVICES =
  'turn_on turn_off toggle unlock lock open_cover close_cover alarm_disarm trigger start select_next'.split(' ');
const entity = fc.constantFrom(...ENTITIES);
const aimed = fc
  .tuple(entity, fc.constantFrom(...SERVICES))
  .map(([entity_id, service]) => ({ action: `${entity_id.split('.')[0]}.${service}`, entity_id }));
const known = aimed.filter(
  ({ action, entity_id }) => judge(houseOf(), call(`${action} ${entity_id}`)).risk !== 'unknown',
);
const condition = fc.record({
  condition: fc.constant('state'),
  entity_id: entity,
  state: fc.constantFrom('on', 'off'),
});
const { steps } = fc.letrec((tie) => ({
  steps: fc.array(tie('step'), { maxLength: 3 }),
  step: fc.oneof(
    { maxDepth: 3 },
    known,
    known,
    condition,
    fc.record({ event: fc.constant('ding') }),
    fc.record({ if: condition, else: tie('steps') }),
    fc.record({ parallel: tie('steps') }),
    fc.record({ repeat: fc.record({ sequence: tie('steps') }) }),
  ),
}));
const trigger = fc.oneof(
  fc.record({ trigger: fc.constant('state'), entity_id: entity, to: fc.constantFrom('on', 'off', null) }),
  fc.constant({ trigger: 'event', event_type: 'ding' }),
);
const script = fc.record({ config: fc.record({ sequence: steps }) });
const automation = fc.record({ config: fc.record({ triggers: fc.array(trigger, { maxLength: 2 }), actions: steps }) });
const routines = fc.record({
  'script.a': script,
  'script.b': script,
  'automation.a': automation,
  'automation.b': automation,
});

const KEYS =
  `sequence actions triggers conditions action target data entity_id if then else choose default parallel repeat
  for_each variables event condition and not trigger enabled wait_for_trigger device_id scene state to __proto__`.split(
    /\s+/,
  );
const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 6, depthSize: 'large' },
    fc.constantFrom(
      null,
      true,
      0,
      'state',
      'all',
      'lock.unlock',
      'scene.apply',
      'script.a',
      '{{ x }}',
      '{% if',
      ...ENTITIES,
    ),
    fc
      .array(fc.constantFrom(...`{{ }} {% %} if else endif set ' " ( ) [ ] | ~ , x not states default`.split(' ')))
      .map((parts) => parts.join(' ')),
    fc.array(tie('json'), { maxLength: 3 }),
    fc.dictionary(fc.constantFrom(...KEYS), tie('json'), { maxKeys: 4, noNullPrototype: true }),
  ),
}));

const passes = (entities, line, owner) => judge(houseOf(entities, owner), call(line)).allowed;
const lineOf = ({ action, entity_id }) => `${action} ${entity_id}`;

describe('the laws of the gate', () => {
  const securing = fc.constantFrom(
    'lock.lock',
    'cover.close_cover',
    'valve.close_valve',
    'alarm_control_panel.alarm_arm_away',
  );
  law(
    'securing always runs',
    routines,
    securing,
    json,
    fc.subarray(ENTITIES),
    (entities, action, entity_id, guarded) => {
      const intent = { ...call(action), data: { entity_id } };
      for (const house of [houseOf(entities, { guarded }), undefined]) expect(judge(house, intent).allowed).toBe(true);
    },
  );

  law('adding a step never turns a refusal into a pass', routines, aimed, fc.nat(), (entities, step, place) => {
    const { sequence } = entities['script.a'].config;
    const longer = {
      ...entities,
      'script.a': { config: { sequence: sequence.toSpliced(place % (sequence.length + 1), 0, step) } },
    };
    expect(passes(longer, 'script.a') && !passes(entities, 'script.a')).toBe(false);
  });

  law('adding a target never turns a refusal into a pass', routines, aimed, entity, (entities, step, extra) => {
    expect(passes(entities, `${lineOf(step)},${extra}`) && !passes(entities, lineOf(step))).toBe(false);
  });

  law('order changes nothing', routines, fc.uniqueArray(entity, { minLength: 1 }), (entities, ids) => {
    const reversed = Object.fromEntries(Object.entries(entities).reverse());
    const riskOf = (house, list) => outcome(houseOf(house), `homeassistant.toggle ${list}`);
    expect(riskOf(reversed, ids.toReversed())).toBe(riskOf(entities, ids));
  });

  const name = fc.oneof(fc.string(), fc.constantFrom('Fairy Lights', 'Blind', 'Safe to open'));
  law('a name never lowers the guard', routines, aimed, name, (entities, step, friendly_name) => {
    const facts = factsOf({ ...entities, 'cover.garage_door': {}, 'switch.gate': {} });
    const states = new Map(
      [...facts.states].map(([id, state]) => [id, { ...state, attributes: { ...state.attributes, friendly_name } }]),
    );
    for (const line of [lineOf(step), 'cover.open_cover cover.garage_door', 'switch.turn_on switch.gate']) {
      const [before, after] = [facts, { ...facts, states }].map((each) => judge(indexHouse(each), call(line)).allowed);
      expect(after && !before).toBe(false);
    }
  });

  law('any JSON as a definition ends in a verdict of its own', json, json, aimed, (first, second, step) => {
    const house = houseOf({
      'script.a': { config: { sequence: first, variables: second } },
      'automation.a': { config: { triggers: second, conditions: first, actions: first } },
      'automation.b': { config: first },
    });
    const intents = [
      'script.a',
      'automation.trigger automation.a',
      lineOf(step),
      ...['automation', 'scene'].map((kind) => ({ kind, config: first })),
    ];
    expect(intents.map((intent) => outcome(house, intent))).not.toContain('error');
  });

  it('refuses on an error, and still secures', () => {
    const facts = factsOf();
    facts.states.get = () => parse('{');
    expect(outcome(indexHouse(facts), 'light.turn_on light.lamp')).toBe('error');
    expect(judge(indexHouse(facts), call('lock.lock lock.front'))).toMatchObject({
      allowed: true,
      plan: { targets: ['lock.front'] },
    });
  });
});
