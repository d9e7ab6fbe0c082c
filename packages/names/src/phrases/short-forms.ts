import { fold } from '../fold';
import type { Term } from './lexicon';

type Read = (text: string) => readonly Term[];

const CLAUSE = /^(.+?)\s(?:if|when|unless|based on|wenn|falls|quand|cuando|quando|indien)\s/i;
const DETAIL = /^(.+?)(?:\s[-–—]\s|\s?\()(.+)$/;
const SWITCHING = new Set(['on', 'off', 'pause', 'resume']);
const ACTIVITIES = new Set(['clean', 'vacuum', 'water', 'music']);

const isSubject = ({ kind }: Term): boolean => kind === 'word' || kind === 'moment' || kind === 'place';

/** "Close Garage Door If Clear" is asked for without its condition. */
function withoutClause(name: string, read: Read): string | undefined {
  const [, head] = CLAUSE.exec(name) ?? [];
  return head && read(head).some(isSubject) ? head : undefined;
}

/** "Den Lights On - Overhead" turns on the den's lights. "Heating On - Pool" does not turn on the heating. */
function withoutDetail(name: string, read: Read): string | undefined {
  const [, head = '', detail = ''] = DETAIL.exec(name) ?? [];
  const terms = read(head);
  const isWhole = terms.some(({ id }) => id === 'lights') && terms.some(({ id }) => SWITCHING.has(id));
  const qualifies = read(detail).some(({ kind }) => kind === 'direction');
  return isWhole && terms.some(isSubject) && !qualifies ? head : undefined;
}

/** "Wallbox Stop Charging" is asked for without the device. "Car Lock Doors" and "Pool Stop Heating" are not. */
function withoutDevice(name: string, read: Read): string | undefined {
  const words = fold(name).split(' ');
  const verb = words.findIndex((word) => SWITCHING.has(read(word)[0]?.id ?? ''));
  if (verb < 1 || verb > 2 || !read(words.slice(0, verb).join(' ')).every(({ kind }) => kind === 'word'))
    return undefined;
  const isActivity = (word: string) =>
    read(word).some(({ id }) => ACTIVITIES.has(id) || (id.startsWith('~') && word.endsWith('ing')));
  return words.slice(verb + 1).some(isActivity) && !/['’]s\b/.test(name) ? words.slice(verb).join(' ') : undefined;
}

/** What is left of a name without the parts that nobody says in asking for it. */
export function shortForms(name: string, read: Read): string[] {
  return [withoutClause, withoutDetail, withoutDevice].flatMap((shorten) => shorten(name, read) ?? []);
}
