import { DIRECTIONS, ON } from './words/directions';
import { FILLERS } from './words/fillers';
import { MOMENTS } from './words/moments';
import { PLACES, SCOPES, THINGS, TRIMMINGS } from './words/things';

export type Kind = 'moment' | 'word' | 'number' | 'place' | 'scope' | 'direction' | 'on' | 'filler';

/** What a word, or a run of words, means. Equal ids mean the same in any language. */
export interface Term {
  readonly id: string;
  readonly kind: Kind;
}

/** From text to its meaning, with its spaces and without, so that "good night" and "goodnight" are one entry. */
export type Lexicon = Map<string, Term>;

const NUMBERS = {
  1: 'one, eins',
  2: 'two, zwei, deux, twee, due, dois',
  3: 'three, drei, trois, tres, drie, tre',
};

const WORD_LISTS: readonly (readonly [Kind, Readonly<Record<string, string>>])[] = [
  ['filler', { filler: FILLERS }],
  ['on', { on: ON }],
  ['number', NUMBERS],
  ['scope', SCOPES],
  ['place', PLACES],
  ['word', THINGS],
  ['word', TRIMMINGS],
  ['moment', MOMENTS],
  // Last, so that a word which negates in any language always negates.
  ['direction', DIRECTIONS],
];

export function buildLexicon(): Lexicon {
  const lexicon: Lexicon = new Map();
  for (const [kind, lists] of WORD_LISTS) {
    for (const [id, list] of Object.entries(lists)) {
      const term = { id, kind };
      for (const entry of list.split(',')) {
        const words = entry.trim().split(/\s+/);
        lexicon.set(words.join(''), term).set(words.join(' '), term);
      }
    }
  }
  return lexicon;
}
