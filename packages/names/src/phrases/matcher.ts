import { fold } from '../fold';
import { nearest } from '../nearest';
import { areOpposites, FIT, fit, type Title } from './fit';
import type { Term } from './lexicon';
import { shortForms } from './short-forms';
import { Vocabulary } from './vocabulary';
import { NOTIFYING, QUESTION } from './words/directions';

/** A scene or a script. */
export interface Macro {
  readonly entity_id: string;
  readonly name: string;
}

export interface MacroFacts extends Macro {
  readonly aliases: readonly string[];
  /** The names of its room and floor. */
  readonly places: readonly string[];
  /** Whether all that it does is to tell someone. Asked only of a macro that fits. */
  readonly onlyNotifies?: () => boolean;
}

export type MacroMatch =
  | { readonly match: Macro & { readonly confidence: number; readonly reason: string } }
  | { readonly match: null; readonly why: string; readonly candidates: readonly Macro[] };

interface Entry {
  readonly macro: Macro;
  /** The folded name and aliases. */
  readonly names: readonly string[];
  /** The same, without the spaces that stand between letters. */
  readonly spellings: readonly string[];
  readonly titles: readonly Title[];
  readonly isNotice: () => boolean;
}

const LONGEST_PHRASE = 300;
const MOST_CANDIDATES = 5;
const STEM = 5;
/** What stands before " - ", ": " or "]" files a macro rather than names it. */
const PREFIX = /^.*(?:\s[-–—/]\s|[:|\]»>])(?=.*[\p{L}])/u;
/** How long a macro acts, which a phrase need not repeat. */
const DURATION = /\b\d+ ?(?:h|hrs?|hours?|min\w*|std|stunden?|heures?|horas?|uur|ore)\b/i;
const CAMEL_CASE = /(?<=\p{Ll})(?=\p{Lu})/gu;
const OWNER = /\p{L}+['’]s\b/u;

const FITS = {
  [FIT.same]: { confidence: 0.95, reason: 'same meaning' },
  [FIT.neighbour]: { confidence: 0.85, reason: 'closest moment of the day' },
  [FIT.narrower]: { confidence: 0.8, reason: 'the only one about this' },
  [FIT.partial]: { confidence: 0.7, reason: 'most of the name' },
};

/** Matches phrases to one household's macros. It would rather find nothing than the wrong one. */
export class Matcher {
  readonly #vocabulary = new Vocabulary();
  readonly #entries: readonly Entry[];

  constructor(macros: readonly MacroFacts[], places: readonly string[]) {
    for (const place of places) this.#vocabulary.learnPlace(fold(place));
    for (const { name } of macros) this.#vocabulary.learnSubject(fold(name));
    this.#entries = macros.map((macro) => this.#entry(macro));
  }

  match(phrase: string): MacroMatch {
    if (phrase.length > LONGEST_PHRASE) return noMatch(`A phrase has at most ${LONGEST_PHRASE} characters.`, []);
    const typed = phrase.trim().toLowerCase();
    const folded = fold(phrase);

    const byId = this.#entries.filter(({ macro }) => macro.entity_id === typed);
    if (byId.length > 0) return choose(byId, 1, 'entity id');
    const byName = this.#entries.filter(({ names }) => names.includes(folded));
    const toTheLetter = byName.filter(({ macro }) => macro.name.toLowerCase() === typed);
    if (byName.length > 0) return choose(toTheLetter.length > 0 ? toTheLetter : byName, 1, 'exact name');
    const unspaced = runTogether(folded);
    const bySpelling = this.#entries.filter(({ spellings }) => spellings.includes(unspaced));
    if (bySpelling.length > 0) return choose(bySpelling, 0.95, 'the name, spaces aside');

    if (/^[a-z_]+\.\w+$/.test(typed)) return noMatch('No scene or script has that id.', this.#related(folded));
    if (QUESTION.test(folded)) return noMatch('That is a question, not a request.', this.#related(folded));
    return this.#byMeaning(folded) ?? noMatch('No scene or script clearly fits.', this.#related(folded));
  }

  /** Every macro that has to do with the query, best first. */
  search(query: string): Macro[] {
    return this.#related(fold(query.slice(0, LONGEST_PHRASE))).map(({ macro }) => macro);
  }

  #byMeaning(folded: string): MacroMatch | undefined {
    const { terms, corrected } = this.#vocabulary.readPhrase(folded);
    const fits = this.#entries.map((entry) => {
      const best = Math.min(...entry.titles.map((title) => fit(terms, title) ?? Infinity));
      return best < Infinity && isCommand(terms, folded) && entry.isNotice() ? Infinity : best;
    });
    const step = Object.values(FIT).find((candidate) => fits.includes(candidate));
    if (step === undefined) return undefined;

    const fitting = this.#entries.filter((_, at) => fits[at] === step);
    // Words may settle a tie between synonyms, but not one between rooms.
    const closest = step === FIT.same ? this.#closestInWording(fitting, folded) : fitting;
    const best = terms.some(({ id }) => id === 'on') ? closest : [...closest, ...this.#oppositesOf(closest)];
    const { confidence, reason } = FITS[step];
    return corrected
      ? choose(best, confidence - 0.1, `${reason}, allowing for a typo`)
      : choose(best, confidence, reason);
  }

  /** A phrase that says neither on nor off asks for one as much as for the other. */
  #oppositesOf(entries: readonly Entry[]): Entry[] {
    const ons = entries.flatMap(({ titles }) => titles.filter(({ terms }) => terms.some(({ id }) => id === 'on')));
    const opposes = (entry: Entry) => entry.titles.some((off) => ons.some((on) => areOpposites(on, off)));
    return ons.length > 0 ? this.#entries.filter((entry) => opposes(entry) && !entries.includes(entry)) : [];
  }

  #closestInWording(entries: readonly Entry[], folded: string): Entry[] {
    const said = folded.split(' ').filter((word) => this.#vocabulary.isTelling(word));
    // A stem counts for less than the word: "relaxing" is nearer to Relax than to Wind Down.
    const weight = ({ names, spellings }: Entry, word: string) =>
      ` ${names.join(' ')} `.includes(` ${word} `)
        ? 2
        : Number(word.length > STEM && spellings.some((spelling) => spelling.includes(word.slice(0, STEM))));
    const shared = entries.map((entry) => said.reduce((sum, word) => sum + weight(entry, word), 0));
    const most = shared.reduce((a, b) => Math.max(a, b));
    return entries.filter((_, at) => shared[at] === most);
  }

  #related(folded: string): Entry[] {
    const { terms } = this.#vocabulary.readPhrase(folded);
    // Half the house's macros say "lights", so that counts for less than "Halloween".
    const wanted = new Map(terms.map(({ id, kind }) => [id, kind === 'on' ? 0 : kind === 'scope' ? 0.5 : 1]));
    const scored = this.#entries.map((entry) => {
      const spelled = [...entry.names, fold(entry.macro.entity_id)].some((name) => name.includes(folded));
      const shared = entry.titles.map((title) =>
        [...title.terms.map(({ id }) => id), ...title.places].reduce((sum, id) => sum + (wanted.get(id) ?? 0), 0),
      );
      const fits = entry.titles.some((title) => fit(terms, title) !== undefined);
      return { entry, score: Number(spelled) * 2 + Number(fits) * 2 + Math.max(...shared) };
    });
    const related = scored.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score);
    if (related.length > 0) return related.map(({ entry }) => entry);
    const near = nearest(
      folded,
      this.#entries.flatMap(({ names }) => names),
    );
    return this.#entries.filter(({ names }) => names.some((name) => near.includes(name)));
  }

  #entry({ entity_id, name, aliases, places, onlyNotifies }: MacroFacts): Entry {
    const read = (text: string) => this.#vocabulary.readName(fold(text));
    const placeIds = new Set(places.flatMap(read).map(({ id }) => id));
    const titleOf = (text: string, isShort: boolean): Title => {
      const prefix = read(PREFIX.exec(text)?.[0] ?? /^\d+[\s._)-]/.exec(text)?.[0] ?? '');
      const optional = prefix.filter(({ id, kind }) => kind === 'number' || id.startsWith('~')).map(({ id }) => id);
      // "Cena" is dinner in Spanish and Italian, but in Portuguese it is the word for a scene.
      if (/^cena\b/i.test(text)) optional.push('dinner');
      const idsOf = (part: RegExp) => read(part.exec(text)?.[0] ?? '').map(({ id }) => id);
      return {
        terms: read(text),
        optional: new Set([...optional, ...idsOf(DURATION)]),
        owners: new Set(idsOf(OWNER)),
        places: placeIds,
        isShort,
      };
    };
    const written = new Set([name, ...aliases].flatMap((text) => [text.replace(CAMEL_CASE, ' '), text]));
    const titles = [...written].flatMap((text) => [
      titleOf(text, false),
      ...shortForms(text, read).map((short) => titleOf(short, true)),
    ]);
    const names = [name, ...aliases].map(fold);
    const isNotice = () => NOTIFYING.test(fold(name)) || onlyNotifies?.() === true;
    return { macro: { entity_id, name }, names, spellings: names.map(runTogether), titles, isNotice };
  }
}

/** "Turn on the oven" never asks for the notice "Oven On". "Start the morning briefing" may ask for one. */
function isCommand(terms: readonly Term[], folded: string): boolean {
  const has = (wanted: Term['kind']) => terms.some(({ kind }) => kind === wanted);
  return !NOTIFYING.test(folded) && (has('direction') || (has('on') && !has('moment')));
}

/** Digits stay apart, since Scene 1 2 is not Scene 12. */
const runTogether = (folded: string): string => folded.replace(/(?<!\d) | (?!\d)/g, '');

function choose(entries: readonly Entry[], confidence: number, reason: string): MacroMatch {
  const [only, ...rivals] = entries;
  if (!only || rivals.length > 0) return noMatch('Several fit equally well. Ask which, then use its id.', entries);
  return { match: { ...only.macro, confidence: Math.round(confidence * 100) / 100, reason } };
}

function noMatch(why: string, entries: readonly Entry[]): MacroMatch {
  return { match: null, why, candidates: entries.slice(0, MOST_CANDIDATES).map(({ macro }) => macro) };
}
