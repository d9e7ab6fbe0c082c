import { nearestWords } from './nearest';
import { wordsOf } from './words';

/** The texts by which an item is found. A word of a name ranks above a word of its context. */
export interface Wording {
  readonly names: readonly string[];
  readonly context: readonly string[];
  /** Context that many items share, such as a room's name. It is split into words only once. */
  readonly shared: readonly string[];
}

export interface Found<Item> {
  /** Best first, in an order that is the same each time. */
  readonly items: Item[];
  /** False when the items match only some of the words, or only after a word was corrected. */
  readonly exact: boolean;
}

const MAX_TERMS = 12;
const WHOLE_WORD = 2;
const PART_OF_WORD = 1;
const IN_A_NAME = 2;
const NUMBER = /^\d+$/;
/** "ac" is not the start of "accent", and 1 is not part of 12. Two Chinese characters are a word, though. */
const ONLY_WHOLE = /^(?:\d+|[a-z\d]{1,2})$/;
/** "all" is no part of "hall", though "licht" is of "deckenlicht". */
const ONLY_AT_START = /^[a-z\d]{3}$/;

/**
 * Finds items by the words that describe them, or by parts of those, as German compounds and Chinese need. Adding or
 * removing one costs the same however many there are.
 */
export class WordIndex<Item> {
  readonly #items: (Item | undefined)[] = [];
  /** By slot, how many words the item's shortest name has. */
  readonly #nameLengths: number[] = [];
  readonly #slots = new Map<Item, number>();
  /** For each word, the slots of the items that have it in a name, and of those that have it in their context. */
  readonly #inNames = new Map<string, number[]>();
  readonly #inContext = new Map<string, number[]>();
  /** The words that may match in part. */
  readonly #vocabulary: string[] = [];
  readonly #sharedWords = new Map<string, string[]>();

  /** True once removed items take more room than live ones, so that building afresh pays. */
  get isMostlyRemoved(): boolean {
    return this.#items.length > 2 * this.#slots.size + 100;
  }

  add(item: Item, { names, context, shared }: Wording): void {
    const slot = this.#items.push(item) - 1;
    this.#slots.set(item, slot);
    const nameWords = names.map(wordsOf);
    this.#nameLengths.push(Math.min(...nameWords.map((words) => words.length)));
    for (const words of nameWords) this.#post(this.#inNames, words, slot);
    for (const text of context) this.#post(this.#inContext, wordsOf(text), slot);
    for (const text of shared) {
      const words = this.#sharedWords.get(text) ?? wordsOf(text);
      this.#sharedWords.set(text, words);
      this.#post(this.#inContext, words, slot);
    }
  }

  remove(item: Item): void {
    const slot = this.#slots.get(item);
    if (slot !== undefined) this.#items[slot] = undefined;
    this.#slots.delete(item);
  }

  /** The accepted items that have every word of the query, or failing that the nearest ones. */
  search(query: string, accept: (item: Item) => boolean): Found<Item> {
    const terms = [...new Set(wordsOf(query))].slice(0, MAX_TERMS);
    const spellings = terms.map((term) => this.#spellings(term));
    const items = this.#rank(spellings, terms.length, accept);
    if (items.length > 0) return { items, exact: true };

    const corrected = terms.map((term, at) => (spellings[at]?.size ? spellings[at] : this.#corrections(term)));
    for (let needed = terms.length; needed >= terms.length / 2 && needed > 0; needed--) {
      const near = this.#rank(corrected, needed, accept);
      if (near.length > 0) return { items: near, exact: false };
    }
    return { items: [], exact: true };
  }

  #post(slotsByWord: Map<string, number[]>, words: readonly string[], slot: number): void {
    for (const word of words) {
      if (!this.#has(word) && !NUMBER.test(word)) this.#vocabulary.push(word);
      const slots = slotsByWord.get(word);
      if (!slots) slotsByWord.set(word, [slot]);
      else if (slots.at(-1) !== slot) slots.push(slot);
    }
  }

  #has(word: string): boolean {
    return this.#inNames.has(word) || this.#inContext.has(word);
  }

  /** The slots that have any of these words, the highest score first. */
  #hits(words: ReadonlyMap<string, number>): { readonly slots: readonly number[]; readonly score: number }[] {
    const hits = [...words].flatMap(([word, weight]) => [
      { slots: this.#inNames.get(word) ?? [], score: weight + IN_A_NAME },
      { slots: this.#inContext.get(word) ?? [], score: weight },
    ]);
    return hits.sort((a, b) => b.score - a.score);
  }

  /** The indexed words that a term matches, each with its weight. */
  #spellings(term: string): Map<string, number> {
    const words = new Map<string, number>();
    if (!ONLY_WHOLE.test(term)) {
      const onlyAtStart = ONLY_AT_START.test(term);
      for (const word of this.#vocabulary) {
        if (onlyAtStart ? word.startsWith(term) : word.includes(term)) words.set(word, PART_OF_WORD);
      }
    }
    return this.#has(term) ? words.set(term, WHOLE_WORD) : words;
  }

  #corrections(term: string): Map<string, number> {
    const words = term.length > 3 && !NUMBER.test(term) ? nearestWords(term, this.#vocabulary, 2) : [];
    return new Map(words.map((word, rank) => [word, rank === 0 ? WHOLE_WORD : PART_OF_WORD]));
  }

  #rank(terms: readonly Map<string, number>[], needed: number, accept: (item: Item) => boolean): Item[] {
    const size = this.#items.length;
    const lastTerm = new Uint8Array(size);
    const matched = new Uint8Array(size);
    const scores = new Uint8Array(size);
    const slots: number[] = [];
    for (const [at, words] of terms.entries()) {
      for (const hit of this.#hits(words)) {
        for (const slot of hit.slots) {
          if (lastTerm[slot] === at + 1) continue;
          lastTerm[slot] = at + 1;
          scores[slot] = (scores[slot] ?? 0) + hit.score;
          matched[slot] = (matched[slot] ?? 0) + 1;
          if (matched[slot] === needed) slots.push(slot);
        }
      }
    }
    const byScore: Item[][] = [];
    for (const slot of slots) {
      const item = this.#items[slot];
      if (item === undefined || !accept(item)) continue;
      // Of two equal matches, the one whose name says no more than the query comes first.
      const score = (scores[slot] ?? 0) * 2 + ((this.#nameLengths[slot] ?? 0) <= terms.length ? 1 : 0);
      byScore[score] ??= [];
      byScore[score].push(item);
    }
    // `flat` is many times slower than `concat`.
    return byScore.reduce<Item[]>((lower, higher) => higher.concat(lower), []);
  }
}
