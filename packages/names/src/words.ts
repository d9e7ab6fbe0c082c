import { fold } from './fold';

/** Articles and prepositions that people put around a name. */
const FILLER = new Set('the my our in of der die das im dem le la les du de dans el los las del het'.split(' '));
const PLURAL = /(?:(?<=ch|sh|ss|x)es|(?<!s)s)$/;
/** "Buero" is how "Büro" is typed without the key for it. */
const SPELLED_OUT_UMLAUT = /(?<=[aou])e(?=[a-z])/g;
const MAY_VARY = /s$|[aou]e/;

function stem(word: string): string {
  return word.length > 3 && MAY_VARY.test(word) ? word.replace(PLURAL, '').replace(SPELLED_OUT_UMLAUT, '') : word;
}

/** The words that carry a name's meaning, in a form that survives plurals and the usual other spellings. */
export function wordsOf(text: string): string[] {
  const folded = fold(text);
  const words = folded ? folded.split(' ') : [];
  // A last word always counts, as in "Pump In".
  return words.filter((word, at) => at === words.length - 1 || !FILLER.has(word)).map(stem);
}

/** Whether two names are the same but for case, accents, plurals and filler. */
export const readAlike = (a: string, b: string): boolean => wordsOf(a).join() === wordsOf(b).join();
