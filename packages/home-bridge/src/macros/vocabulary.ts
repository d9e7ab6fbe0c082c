import { buildLexicon, type Term } from './lexicon';
import { slips } from './typos';
import { IMPLIED } from './words/moments';

const LONGEST_ENTRY = 4;
const SHORTEST_PART = 4;

export interface Reading {
  /** Without fillers or repeats. */
  readonly terms: readonly Term[];
  readonly corrected: boolean;
}

interface Found {
  readonly terms: readonly Term[];
  /** How many words it took. */
  readonly length: number;
  readonly corrected?: boolean;
}

/** Reads folded text into terms, with the words of seven languages and those of one household's names. */
export class Vocabulary {
  readonly #known = buildLexicon();
  /** The entries by their first letter, which a believable typo keeps. */
  readonly #byInitial = new Map<string, string[]>();

  constructor() {
    for (const entry of this.#known.keys()) this.#file(entry);
  }

  /** Adds the name of one of the household's rooms or floors. */
  learnPlace(name: string): void {
    const entry = name.replaceAll(' ', '');
    if (entry !== '' && !this.#known.has(entry)) this.#learn(entry, { id: `@${entry}`, kind: 'place' });
  }

  /** Reads a name, and remembers its words as spelled right. */
  readName(name: string): readonly Term[] {
    return this.#read(name, (words, at) => {
      const word = words[at] ?? '';
      const parts = this.#split(word, true);
      return { terms: parts ?? [this.#learn(word, plainTerm(word))], length: 1 };
    }).terms;
  }

  readPhrase(phrase: string): Reading {
    // "of" at the end of a phrase is a slip for "off", and must not be dropped as a filler.
    const words = phrase.replace(/ of$/, ' off');
    return this.#read(words, (all, at) => this.#guess(all[at] ?? ''), true);
  }

  #read(text: string, readUnknown: (words: readonly string[], at: number) => Found, forgiving = false): Reading {
    const words = text.split(' ').filter(Boolean);
    const terms = new Map<string, Term>();
    let corrected = false;
    for (let at = 0; at < words.length; ) {
      const found = this.#longest(words, at, forgiving) ?? readUnknown(words, at);
      for (const term of found.terms) if (term.kind !== 'filler') terms.set(term.id, term);
      corrected ||= found.corrected === true;
      at += found.length;
    }
    for (const { id } of [...terms.values()]) for (const implied of IMPLIED[id] ?? []) terms.delete(implied);
    return { terms: [...terms.values()], corrected };
  }

  #longest(words: readonly string[], at: number, forgiving: boolean): Found | undefined {
    for (let length = Math.min(LONGEST_ENTRY, words.length - at); length > 0; length--) {
      const run = words.slice(at, at + length);
      const term = this.#known.get(run.join(''));
      if (term) return { terms: [term], length };
      const meant = forgiving && length > 1 ? this.#correctRun(run) : undefined;
      if (meant) return { terms: [meant], length, corrected: true };
    }
    return undefined;
  }

  /** Corrects "god night", where the words around a slip vouch for what was meant. */
  #correctRun(run: readonly string[]): Term | undefined {
    const [unknown, ...others] = run.filter((word) => !this.#known.has(word));
    if (unknown === undefined || others.length > 0 || /\d/.test(unknown)) return undefined;
    const at = run.indexOf(unknown);
    const [before, after] = [run.slice(0, at).join(''), run.slice(at + 1).join('')];
    return this.#correct(
      run.join(''),
      (entry) => entry.startsWith(before) && entry.endsWith(after) && entry.length > before.length + after.length + 1,
    );
  }

  #guess(word: string): Found {
    const plain = plainTerm(word);
    const inflected = plain.kind === 'number' ? plain : this.#known.get(plain.id.slice(1));
    const terms = inflected && inflected.kind !== 'filler' ? [inflected] : this.#split(word, false);
    if (terms) return { terms, length: 1 };
    const meant = this.#correct(word, () => true);
    if (meant) return { terms: [meant], length: 1, corrected: true };
    return { terms: this.#split(word, true, false) ?? [plain], length: 1 };
  }

  /** The one meaning that is fewest slips away. */
  #correct(typed: string, fits: (entry: string) => boolean): Term | undefined {
    const byDistance: Map<string, Term>[] = [];
    for (const entry of this.#byInitial.get(typed.charAt(0)) ?? []) {
      const distance = fits(entry) ? slips(typed, entry) : undefined;
      const term = this.#known.get(entry);
      if (distance !== undefined && term) byDistance[distance] = (byDistance[distance] ?? new Map()).set(term.id, term);
    }
    const [only, ...rivals] = byDistance.find(Boolean)?.values() ?? [];
    return rivals.length === 0 ? only : undefined;
  }

  /** Splits a compound such as "Kinoabend" or "Poolmodus". With `loosely`, its first part may be unknown. */
  #split(word: string, loosely: boolean, learn = loosely): Term[] | undefined {
    for (let at = SHORTEST_PART; at <= word.length - SHORTEST_PART; at++) {
      const tail = this.#known.get(word.slice(at));
      if (!tail) continue;
      const start = word.slice(0, at);
      const head =
        this.#known.get(start) ?? this.#known.get(start.replace(/[sn]$/, '')) ?? this.#known.get(`${start}n`);
      if (head) return [head, tail];
      if (loosely) return [learn ? this.#learn(start, plainTerm(start)) : plainTerm(start), tail];
    }
    return undefined;
  }

  #learn(entry: string, term: Term): Term {
    this.#known.set(entry, term);
    if (term.kind !== 'number') this.#file(entry);
    return term;
  }

  #file(entry: string): void {
    const entries = this.#byInitial.get(entry.charAt(0));
    if (entries) entries.push(entry);
    else this.#byInitial.set(entry.charAt(0), [entry]);
  }
}

/** A word that no list holds stands for itself, less a plural or verb ending. */
function plainTerm(word: string): Term {
  if (/\d/.test(word)) return { id: word.replace(/^0+(?=\d)/, ''), kind: 'number' };
  return { id: `~${word.replace(/(?<=.{3})s$/, '').replace(/(?<=.{4})(?:ing|en|e)$/, '')}`, kind: 'word' };
}
