import { expect, it } from 'vitest';
import { analyse, judge } from '../src/index';
import { ON } from './automated-house';
import { call, houseOf, outcome } from './small-house';

const UNLOCK = { action: 'lock.unlock', entity_id: 'lock.front' };
const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const onFlag = (actions) => ({
  'automation.test': { config: { triggers: { trigger: 'state', entity_id: 'input_boolean.flag' }, actions } },
});

it('pauses within one long routine, and within a script that it waits for', () => {
  const sequence = times(400, (at) => ({ action: 'light.turn_on', entity_id: `{{ 'light.l' ~ ${at} }}` }));
  const pausesIn = (extra) => [...analyse(houseOf(extra))].length;
  const least = pausesIn(onFlag([])) + 5;
  expect(pausesIn(onFlag(sequence))).toBeGreaterThan(least);
  expect(pausesIn({ ...onFlag({ action: 'script.long' }), 'script.long': { config: { sequence } } })).toBeGreaterThan(
    least,
  );
});

it('tells apart many triggers of one id, and never fires one that watches nothing', () => {
  const buttons = times(20, (at) => `input_boolean.button_${at}`);
  const panel = {
    triggers: [
      ...buttons.map((entity_id) => ({ trigger: 'state', entity_id, id: 'button' })),
      { trigger: 'state', entity_id: [], id: 'unused' },
    ],
    actions: [
      { if: "{{ trigger.entity_id == 'input_boolean.button_7' }}", then: UNLOCK },
      { if: [{ condition: 'trigger', id: 'unused' }, "{{ is_state('input_boolean.flag', 'on') }}"], then: UNLOCK },
    ],
  };
  const house = houseOf({
    ...Object.fromEntries(buttons.map((id) => [id, {}])),
    'automation.panel': { config: panel },
  });
  const held = buttons.filter((id) => outcome(house, `input_boolean.turn_on ${id}`) !== 'runs');
  expect(held).toEqual(['input_boolean.button_7']);
  expect(outcome(house, ON)).toBe('runs');
});

it('reports each of more commands than the slice has bits for, but those that are vouched for', () => {
  const commands = times(40, (at) => `rest_command.c${at}`);
  const extra = {
    ...onFlag(times(40, (at) => ({ action: `script.s${at}` }))),
    ...Object.fromEntries(commands.map((action, at) => [`script.s${at}`, { config: { sequence: { action } } }])),
  };
  const named = (allowed) => judge(houseOf(extra, { allowed }), call(ON)).findings?.flatMap(({ allow }) => allow) ?? [];
  expect(named([]).sort()).toEqual(commands.toSorted());
  expect(named(commands.slice(1))).toEqual([commands[0]]);
  expect(named(commands.slice(0, -1))).toEqual([commands[39]]);
  expect(named(commands)).toEqual([]);
});
