import { buildLexicon, type Term } from './lexicon';
import { slips } from './typos';
import { FOR_BLINDS, LAST_WORDS } from './words/directions';
import { ENGLISH_FILLERS } from './words/fillers';
import { IMPLIED, JUST_GOING } from './words/moments';

const LONGEST_ENTRY = 4;
const SHORTEST_PART = 4;
const IN_ENGLISH = / (?:lights?|lamps|fans?|blinds|shades)\b/;
const ENGLISH = new Set(ENGLISH_FILLERS.split(/[\s,]+/));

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
  /** The compounds in the household's names, such as "Filmavond". */
  readonly #compounds = new Map<string, readonly Term[]>();

  constructor() {
    for (const entry of this.#known.keys()) if (!entry.includes(' ')) this.#file(entry);
  }

  /** Adds the name of one of the household's rooms or floors. */
  learnPlace(name: string): void {
    const entry = name.replaceAll(' ', '');
    if (entry !== '' && this.#isFree(entry)) this.#learn(entry, { id: `@${entry}`, kind: 'place' });
  }

  /** In "Den Lights Off" the first word says whose lights, though it is only an article in German. */
  learnSubject(name: string): void {
    const [first = ''] = name.split(' ');
    const isForeignFiller = this.#known.get(first)?.kind === 'filler' && !ENGLISH.has(first);
    if (isForeignFiller && IN_ENGLISH.test(name)) this.#learn(first, plainTerm(first));
  }

  /** Reads a name, and remembers its words as spelled right. */
  readName(name: string): readonly Term[] {
    return this.#read(name, (word) => {
      const parts = this.#splitKnown(word);
      if (parts) this.#compounds.set(word, parts);
      return { terms: parts ?? this.#splitLoosely(word, true), length: 1 };
    }).terms;
  }

  readPhrase(phrase: string): Reading {
    // Two fillers mean "stop" by their place: "of" at the end is a slip for "off", and "para" at the start is a verb.
    const meant = phrase.replace(/ of$/, ' off').replace(/^(?:(?:oye|por favor|ya) )*para /, 'parar ');
    return this.#read(meant.replace(JUST_GOING, 'leave'), (word) => this.#guess(word), true);
  }

  /** Whether a word on its own tells one name from another. */
  isTelling(word: string): boolean {
    const kind = this.#known.get(word)?.kind;
    return kind !== undefined && kind !== 'filler' && kind !== 'on';
  }

  #read(text: string, readUnknown: (word: string) => Found, forgiving = false): Reading {
    const words = text.split(' ').filter(Boolean);
    const terms = new Map<string, Term>();
    let corrected = false;
    for (let at = 0; at < words.length; ) {
      const found = this.#asLastWord(words, at) ?? this.#longest(words, at, forgiving) ?? readUnknown(words[at] ?? '');
      for (const term of found.terms) if (term.kind !== 'filler') terms.set(term.id, term);
      corrected ||= found.corrected === true;
      at += found.length;
    }
    for (const { id } of [...terms.values()]) for (const implied of IMPLIED[id] ?? []) terms.delete(implied);
    const forBlinds = (term: Term) => ({ ...term, id: FOR_BLINDS[term.id] ?? term.id });
    return { terms: terms.has('blinds') ? [...terms.values()].map(forBlinds) : [...terms.values()], corrected };
  }

  #asLastWord(words: readonly string[], at: number): Found | undefined {
    const meaning = at > 0 && at === words.length - 1 ? LAST_WORDS.get(words[at] ?? '') : undefined;
    const term = meaning && this.#known.get(meaning);
    return term ? { terms: [term], length: 1 } : undefined;
  }

  #longest(words: readonly string[], at: number, forgiving: boolean): Found | undefined {
    for (let length = Math.min(LONGEST_ENTRY, words.length - at); length > 0; length--) {
      const run = words.slice(at, at + length);
      // Small words run together by accident: "for a" is not the Portuguese "fora".
      const small = run.every((word) => this.#known.get(word)?.kind === 'filler');
      const term = this.#known.get(run.join(small ? ' ' : ''));
      if (term) return { terms: [term], length };
      const meant = forgiving && length > 1 ? this.#correctRun(run) : undefined;
      if (meant) return { terms: [meant], length, corrected: true };
    }
    return undefined;
  }

  /** Corrects "god night", where the words around a slip vouch for what was meant. */
  #correctRun(run: readonly string[]): Term | undefined {
    for (const [at, word] of run.entries()) {
      if (this.#known.has(word) || /\d/.test(word)) continue;
      const [before, after] = [run.slice(0, at).join(''), run.slice(at + 1).join('')];
      // The slip has to lie in this word: "go back" is no slip for "got back".
      const fits = (entry: string) =>
        entry.startsWith(before + word.charAt(0)) &&
        entry.endsWith(after) &&
        entry.length > before.length + after.length + 2;
      const meant = this.#correct(run.join(''), fits);
      if (meant) return meant;
    }
    return undefined;
  }

  #guess(word: string): Found {
    const plain = plainTerm(word);
    const inflected = plain.kind === 'number' ? plain : this.#known.get(plain.id.slice(1));
    const terms = inflected && inflected.kind !== 'filler' ? [inflected] : this.#splitKnown(word);
    if (terms) return { terms, length: 1 };
    const meant = this.#correct(word, () => true);
    if (meant) return { terms: [meant], length: 1, corrected: true };
    const [compound, rival] = [...this.#compounds].filter(([spelt]) => slips(word, spelt) === 1);
    if (compound && !rival) return { terms: compound[1], length: 1, corrected: true };
    return { terms: this.#splitLoosely(word, false), length: 1 };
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

  /** Splits a compound of two known words, such as "Kinoabend" or "Leselicht". */
  #splitKnown(word: string): Term[] | undefined {
    for (const [start, tail] of this.#endings(word)) {
      const head = [start, start.replace(/[sn]$/, ''), `${start}n`].map((form) => this.#known.get(form)).find(Boolean);
      if (head && mayBePart(head)) return [head, tail];
    }
    return undefined;
  }

  /** Reads an unknown word as itself, less a known ending such as that of "Poolmodus". */
  #splitLoosely(word: string, learn: boolean): Term[] {
    const [start, ...tail] = this.#endings(word)[0] ?? [word];
    const plain = plainTerm(start);
    // "Dimming" is the "dim" of the word lists. "Opening" is not "open": it may be a notice.
    const listed = start.endsWith('ing') ? this.#known.get(plain.id.slice(1)) : undefined;
    const term = listed?.kind === 'word' ? listed : plain;
    if (learn) this.#learn(start, term);
    // "Ben's Bedtime" makes Ben a word of this household, whatever it means in Dutch.
    if (learn && term.kind === 'word' && this.#isFree(term.id.slice(1))) this.#learn(term.id.slice(1), term);
    return [term, ...tail];
  }

  #endings(word: string): [start: string, tail: Term][] {
    const endings: [string, Term][] = [];
    for (let at = SHORTEST_PART; at <= word.length - SHORTEST_PART; at++) {
      const tail = this.#known.get(word.slice(at));
      const start = word.slice(0, at);
      if (tail && mayBePart(tail) && mayBePart(this.#known.get(start))) endings.push([start, tail]);
    }
    return endings;
  }

  /** A household's own words outrank fillers, and nothing else. */
  #isFree(entry: string): boolean {
    return (this.#known.get(entry)?.kind ?? 'filler') === 'filler';
  }

  #learn(entry: string, term: Term): void {
    this.#known.set(entry, term);
    if (term.kind !== 'number') this.#file(entry);
  }

  #file(entry: string): void {
    const entries = this.#byInitial.get(entry.charAt(0));
    if (entries) entries.push(entry);
    else this.#byInitial.set(entry.charAt(0), [entry]);
  }
}

/** "Overhead" and "Sleepover" end nothing, and a downlight is not lowered. */
const mayBePart = (term: Term | undefined): boolean => term?.kind !== 'direction';

/** A word that no list holds stands for itself, less a plural or verb ending. */
function plainTerm(word: string): Term {
  if (/\d/.test(word)) return { id: word.replace(/^0+(?=\d)|(?<=^\d+)h(?:rs?)?$/g, ''), kind: 'number' };
  const stem = word
    .replace(/(?<=.{3})s$/, '')
    // "Mopping" is "mop", "fading" is "fade", and "mowing" is "mow".
    .replace(/(?<=.[aeiou]([bgmnpt]))\1ing$/, '')
    .replace(/(?<=^[^aeiou][aeiou][^aeiouwxy])ing$/, 'e')
    .replace(/(?<=^(?=.*[aeiouy].*ing).{3})ing$|(?<=.{4})(?:ing|en|e)$/, '');
  return { id: `~${stem}`, kind: 'word' };
}
