import { cleanName, fold, nearest } from '@three-ws/names';
import { badRequest } from '../errors';
import type { Thing } from './editor';

const MOST_CANDIDATES = 8;

const addressOf = ({ id, entityId }: Thing) => entityId ?? id;

/** The one thing that has this id, or failing that this name. Throws if several have the name. */
export function among(things: readonly Thing[], text: string, kind: string): Thing | undefined {
  const folded = fold(text);
  const tests: ((thing: Thing) => boolean)[] = [
    ({ id }) => id === text,
    ({ entityId }) => entityId === text.toLowerCase(),
    ({ name }) => fold(name) === folded,
    (thing) => fold(addressOf(thing).replace(/^\w+\./, '')) === folded,
  ];
  for (const test of tests) {
    const [found, ...others] = things.filter(test);
    if (found && others.length === 0) return found;
    if (!found) continue;
    const ids = [found, ...others].slice(0, MOST_CANDIDATES).map(addressOf);
    throw badRequest('ambiguous', `More than one ${kind} is called "${cleanName(text)}". Use an id.`, ids);
  }
  return undefined;
}

export function noSuch(kind: string, text: string, things: readonly Thing[]) {
  const parts = text.split(',').map((part) => fold(part));
  const listed = things.filter((thing) => [addressOf(thing), thing.name].some((one) => parts.includes(fold(one))));
  if (parts.length > 1 && listed.length >= parts.length) {
    const ids = listed.slice(0, MOST_CANDIDATES).map((thing) => cleanName(addressOf(thing)));
    return badRequest('invalid', `That names more than one ${kind}. Give them one by one.`, ids);
  }
  const spellings = new Map(things.flatMap((thing) => [addressOf(thing), thing.name].map((one) => [one, thing])));
  const near = nearest(text, spellings.keys(), MOST_CANDIDATES).flatMap((one) => spellings.get(one) ?? []);
  const offered = near.length > 0 || things.length > MOST_CANDIDATES ? near : things;
  // A device's id says nothing, and its name does as well.
  const candidates = [...new Set(offered.map((thing) => cleanName(kind === 'device' ? thing.name : addressOf(thing))))];
  return badRequest('not_found', `No ${kind} has the id or name "${cleanName(text)}".`, candidates);
}
