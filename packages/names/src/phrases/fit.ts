import type { Term } from './lexicon';
import { NEIGHBOURS } from './words/moments';
import { TRIMMINGS } from './words/things';

/** One name or alias of a macro, read into terms. */
export interface Title {
  readonly terms: readonly Term[];
  /** The ids of terms that a phrase need not say, such as those of a prefix. */
  readonly optional: ReadonlySet<string>;
  /** The ids of whoever it belongs to, as in "Find Sam's Phone", which a phrase must say. */
  readonly owners: ReadonlySet<string>;
  /** The ids of the room and floor that the macro is filed under, which a phrase may add. */
  readonly places: ReadonlySet<string>;
  /** Whether it is only a part of the name, which any whole name outranks. */
  readonly isShort: boolean;
}

/** From the closest fit to the loosest. Macros on the same step are tied. */
export const FIT = { same: 0, neighbour: 1, narrower: 2, partial: 3 } as const;

/** Whether a term says what a macro is about, rather than where, how far or which way it acts. */
const isTopic = ({ kind }: Term): boolean => kind === 'moment' || kind === 'word';

/**
 * How closely a title fits a phrase, or undefined if it must not run. Everything that the phrase says has to be
 * accounted for, since a word that is not understood may be the one that changes its meaning.
 */
export function fit(phrase: readonly Term[], title: Title): number | undefined {
  const step = fitOfTerms(phrase, title);
  if (!title.isShort || step === undefined) return step;
  return step === FIT.partial ? undefined : FIT.partial;
}

function fitOfTerms(phrase: readonly Term[], title: Title): number | undefined {
  const unsaid = new Map(title.terms.map((term) => [term.id, term]));
  const said: Term[] = [];
  const spare: Term[] = [];
  let neighbourly = false;

  for (const term of phrase) {
    if (unsaid.delete(term.id)) said.push(term);
    else if (!title.places.has(term.id)) spare.push(term);
  }
  const extra = spare.filter((term) => {
    const neighbour = NEIGHBOURS[term.id]?.find((id) => unsaid.has(id));
    if (neighbour === undefined || (term.id === 'home' && phrase.length > 1)) return true;
    unsaid.delete(neighbour);
    said.push({ id: neighbour, kind: 'moment' });
    neighbourly = true;
    return false;
  });

  // In "turn on all off" the first word is the verb. Anywhere else, on and off contradict each other.
  if (said.some(({ id }) => id === 'off') && extra.some((term) => term.id === 'on' && term !== phrase[0]))
    return undefined;

  const topics = said.filter(isTopic);
  if (said.length === 0 || !extra.every((term) => mayAdd(term, said))) return undefined;
  const missing = [...unsaid.values()];
  if (missing.length === 0) return neighbourly ? FIT.neighbour : FIT.same;
  if (neighbourly) return missing.every(({ id }) => id === 'on' || title.optional.has(id)) ? FIT.narrower : undefined;

  const needed = missing.filter((term) => !mayOmit(term, said, title));
  if (needed.length === 0) return FIT.narrower;
  const isDetail = ({ id, kind }: Term) => kind === 'word' && !title.owners.has(id);
  return needed.length === 1 && needed.every(isDetail) && topics.length >= 2 ? FIT.partial : undefined;
}

/** Whether these are two sides of one switch, such as Guest Mode On and Guest Mode Off. */
export function areOpposites(on: Title, off: Title): boolean {
  const offIds = new Set(off.terms.map(({ id }) => id));
  return offIds.size === on.terms.length && on.terms.every(({ id }) => offIds.has(id === 'on' ? 'off' : id));
}

/** "Turn on the movie lights" asks for Movie, but "turn on the lights" asks for no macro in particular. */
function mayAdd(term: Term, said: readonly Term[]): boolean {
  if (term.kind === 'on') return true;
  if (term.kind !== 'scope') return false;
  if (term.id === 'lights') return said.some(isTopic) && !said.some(({ id }) => id === 'leave' || id === 'off');
  const widens = term.id === 'all' && said.some(({ kind }) => kind === 'place');
  return !widens && said.some((other) => other.kind === 'moment' || other.kind === 'direction' || other.id === 'on');
}

/** "Reading" asks for Bedroom Reading Lights if there is no other, but "lights off" never asks for one room's. */
function mayOmit(term: Term, said: readonly Term[], title: Title): boolean {
  if (term.kind === 'direction' && !title.optional.has(term.id)) return false;
  const adorns = term.id === 'cosy' || Object.hasOwn(TRIMMINGS, term.id);
  if (adorns && said.some(({ kind }) => kind === 'moment')) return true;
  if (said.some(isTopic)) return title.optional.has(term.id) || ['on', 'scope', 'place'].includes(term.kind);
  const directed = said.some(({ kind }) => kind === 'direction' || kind === 'on');
  return (
    directed && said.length > 1 && (term.kind === 'scope' || (title.optional.has(term.id) && term.kind !== 'place'))
  );
}
