import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fold } from '../../src';
import { Matcher } from '../../src/phrases/matcher';
import { DIRECTIONS, ON } from '../../src/phrases/words/directions';
import { FILLERS } from '../../src/phrases/words/fillers';
import { MOMENTS } from '../../src/phrases/words/moments';
import { PLACES, SCOPES, THINGS, TRIMMINGS } from '../../src/phrases/words/things';
import { matcherOf, tryHouseholds } from './household';

const entriesOf = (list) => list.split(',').map((entry) => entry.trim().replace(/\s+/g, ' '));

describe('matching a phrase', () => {
  it.each(['households.yaml', 'more-households.yaml', 'lived-in-households.yaml'])(
    'finds every macro in %s, and no wrong one',
    (file) => {
      const { wrong, missed } = tryHouseholds(file);
      expect({ wrong, missed }).toEqual({ wrong: [], missed: [] });
    },
  );

  it('finds 85% of loosely worded phrases, and no wrong macro', () => {
    const { found, missed, wrong, declined } = tryHouseholds('loose-households.yaml');
    console.log(
      `Found ${found.length} of ${found.length + missed.length}, rightly ran nothing for ${declined.length}.`,
    );
    expect(wrong).toEqual([]);
    expect(found.length / (found.length + missed.length), missed.join('\n')).toBeGreaterThanOrEqual(0.85);
  });

  it('lets an id, then an exact name or alias, win over any meaning', () => {
    const matcher = new Matcher(
      [
        { entity_id: 'scene.bedtime', name: 'Bedtime', aliases: [], places: [] },
        { entity_id: 'script.bell', name: 'Bell', aliases: ['Gute Nacht'], places: [] },
        { entity_id: 'script.odd', name: 'scene.bedtime', aliases: [], places: [] },
      ],
      [],
    );
    expect(matcher.match(' Scene.Bedtime ').match).toMatchObject({ entity_id: 'scene.bedtime', confidence: 1 });
    expect(matcher.match('gute nacht').match).toMatchObject({ entity_id: 'script.bell', reason: 'exact name' });
  });

  it('lists the rivals in a tie', () => {
    const { match, candidates } = matcherOf(['Relax @ Den', 'Relax @ Attic', 'Dinner']).match('relax');
    expect(match).toBeNull();
    expect(candidates.map(({ entity_id }) => entity_id)).toEqual(['scene.number_0', 'scene.number_1']);
  });

  it('offers what is related when nothing fits', () => {
    const { candidates } = matcherOf(['Dinner Bell', 'Bedtime']).match('dinner');
    expect(candidates.map(({ name }) => name)).toEqual(['Dinner Bell']);
  });

  it('searches by part of a name, by meaning and through a typo', () => {
    const matcher = matcherOf(['Bedtime', 'Movie Time', 'Sprinklers']);
    const names = (query) => matcher.search(query).map(({ name }) => name);
    expect([names('spr'), names('cinema'), names('sprinkelrs'), names('qqq')]).toEqual([
      ['Sprinklers'],
      ['Movie Time'],
      ['Sprinklers'],
      [],
    ]);
  });

  it('never runs a macro for a phrase that negates or stops it', () => {
    const matcher = matcherOf(['Bedtime', 'Movie Time', 'Dinner', 'Pool Party', 'Sprinklers']);
    for (const word of [...entriesOf(DIRECTIONS.not), ...entriesOf(DIRECTIONS.off)]) {
      for (const name of ['bedtime', 'movie', 'dinner', 'pool party', 'sprinklers']) {
        expect([matcher.match(`${word} ${name}`).match, matcher.match(`${name} ${word}`).match], word).toEqual([
          null,
          null,
        ]);
      }
    }
  });

  it('answers the same in any order, for any names and any phrase', () => {
    const word = fc.oneof(
      fc.constantFrom('movie', 'all', 'off', 'on', 'night', 'kitchen', 'constructor', '-'),
      fc.string({ unit: 'grapheme' }),
    );
    const text = fc.array(word, { maxLength: 4 }).map((words) => words.join(' '));
    fc.assert(
      fc.property(fc.array(text, { maxLength: 6 }), text, (names, phrase) => {
        const macros = names.map((name, index) => ({ entity_id: `scene.n${index}`, name, aliases: [], places: [] }));
        const [forwards, backwards] = [macros, macros.toReversed()].map((list) => new Matcher(list, []).match(phrase));
        expect(forwards.match).toEqual(backwards.match);
      }),
      { seed: 5, numRuns: 200 },
    );
  });
});

describe('the word lists', () => {
  const lists = { ...MOMENTS, ...THINGS, ...TRIMMINGS, ...PLACES, ...SCOPES, ...DIRECTIONS, on: ON, filler: FILLERS };
  const entries = Object.entries(lists).flatMap(([id, list]) => entriesOf(list).map((entry) => ({ id, entry })));

  it('are folded, and short enough to be looked up', () => {
    expect(entries.filter(({ entry }) => entry !== fold(entry) || entry.split(' ').length > 4)).toEqual([]);
  });

  it('give each entry one meaning', () => {
    const meanings = new Map(entries.map(({ id, entry }) => [entry.replaceAll(' ', ''), id]));
    expect(entries.filter(({ id, entry }) => meanings.get(entry.replaceAll(' ', '')) !== id)).toEqual([]);
  });
});
