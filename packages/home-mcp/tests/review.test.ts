import { describe, expect, it } from 'vitest';
import { summary } from '../src/commands/audit-summary';
import { interview } from '../src/commands/interview';

const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const named = (entity_id) => ({ entity_id, name: entity_id });
const question = (allow, guard = '', held = ['script.a']) => ({
  ask: 'Can it?',
  holds: held.length,
  held,
  allow,
  guard,
});

describe('the summary of an audit', () => {
  it.each([0, 1, 7, 20, 44, 45, 46, 300])('names each of %i doors within 80 lines', (count) => {
    const guards = times(count, (at) => ({ ...named(`lock.door_${at}_x`), kind: ['lock', 'door', 'alarm'][at % 3] }));
    const routes = times(40, (at) => ({ from: `script.s${at}`, path: times(at + 2, (hop) => `script.hop_${hop}`) }));
    const many = times(200, (at) => named(`switch.s${at}`));
    const text = summary({
      house: 'House',
      complete: true,
      guards,
      openings: [...guards, ...many].map((it) => ({ ...it, routes })),
      allowed: [...guards.slice(-1), ...many],
      blind_spots: many,
      hidden_drives: many,
      unguarded: many,
      questions: times(50, (at) => question(`rest_command.c${at}`)),
    });

    expect(text.split('\n').length).toBeLessThanOrEqual(80);
    expect(guards.filter(({ entity_id }) => !text.includes(entity_id))).toEqual([]);
    expect(text.match(/ALLOWED:/g)?.length ?? 0).toBe(Math.min(count, 1));
  });
});

describe('the review', () => {
  const held = times(9, (at) => `script.s${at}`);
  const questions = [
    question('rest_command.chat'),
    { ...question('switch.a,switch.b', '', held), parts: [question('switch.a'), question('switch.b', 'switch.b')] },
    question('', 'cover.hatch', []),
  ];

  it.each([
    [['n', 'no', 'n'], ['rest_command.chat', 'switch.a', 'switch.b'], []],
    [['y', ' YES ', 'Y', 'y', 'y'], [], ['switch.b', 'cover.hatch']],
    [['', 's', ''], [], []],
    [['not sure', 'l', 's', 'l', 'y', 'n', 'y', 'y'], ['switch.a'], ['switch.b', 'cover.hatch']],
    [['n', 'q', 'n'], ['rest_command.chat'], []],
    [['n', 'y', 'n', 'q', 'y'], ['rest_command.chat', 'switch.a'], []],
    [['n', 'y', 'n'], ['rest_command.chat', 'switch.a'], []],
  ])('given %j, allows %j and guards %j', async (typed, allow, guard) => {
    const left = [...typed];
    expect(await interview({ say() {}, ask: async () => left.shift() }, questions)).toEqual({ allow, guard });
  });
});
