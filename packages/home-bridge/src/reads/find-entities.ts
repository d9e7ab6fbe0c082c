import { cleanName, fold, nearest, readAlike, wordsOf } from '@three-ws/names';
import { badRequest, type HomeBridgeError } from '../errors';
import { redactText } from '../redaction';
import type { Directory } from './directory';
import type { Entry } from './entry';

export interface EntityScope {
  /** Names are looked up only in these domains. An entity id is taken as it is. */
  readonly domains?: readonly string[];
}

const MAX_NAME_LENGTH = 300;
const MAX_CANDIDATES = 8;
const ENTITY_ID = /^[a-z_]+\.[a-z\d_]+$/;

const quoted = (text: string): string => `"${cleanName(redactText(text))}"`;

/** What lists leave out is meant only when nothing else is. */
function preferListed(entries: readonly Entry[]): Entry[] {
  const listed = entries.filter((entry) => !entry.unlisted);
  return listed.length > 0 ? listed : [...entries];
}

/** Of the entities that have every word, those that the text names outright, by the surest rule that fits any. */
function named(directory: Directory, text: string, entries: readonly Entry[]): Entry[] {
  const folded = fold(text);
  const words = wordsOf(text);
  /** The text has all the words of `name`, and its others only say where or what the entity is. */
  const says = (entry: Entry, name: string): boolean => {
    const own = wordsOf(name);
    if (!own.every((word) => words.includes(word))) return false;
    const allowed = [...own, ...[entry.domain, ...directory.placesOf(entry)].flatMap(wordsOf)];
    return words.every((word) => allowed.includes(word));
  };
  const rules: ((entry: Entry) => boolean)[] = [
    (entry) => directory.namesOf(entry).some((name) => fold(name) === folded),
    (entry) => fold(entry.id.slice(entry.domain.length)) === folded,
    (entry) => directory.namesOf(entry).some((name) => says(entry, name)),
    (entry) => words.length > 1 && says(entry, entry.domain),
  ];
  for (const rule of rules) {
    const found = entries.filter(rule);
    if (found.length > 0) return preferListed(found);
  }
  return [];
}

interface Lookup {
  /** The entities that the text names. */
  readonly named: readonly Entry[];
  /** The listed entities that have all its words, or failing that the nearest. */
  readonly similar: readonly Entry[];
  /** Whether `similar` has all its words. */
  readonly described: boolean;
}

function lookUp(directory: Directory, text: string, { domains }: EntityScope): Lookup {
  const id = text.trim().toLowerCase();
  const entry = directory.entries.get(id);
  if (entry) return { named: [entry], similar: [], described: false };
  if (text.length > MAX_NAME_LENGTH) throw badRequest('invalid', `A name has at most ${MAX_NAME_LENGTH} characters.`);

  const { items, exact } = directory.search(text, ({ domain }) => !domains?.length || domains.includes(domain));
  const similar = items.filter((item) => item.unlisted !== 'hidden');
  if (!ENTITY_ID.test(id)) return { named: exact ? named(directory, text, items) : [], similar, described: exact };

  // A wrong id is never taken for a description, though a name may look like an id.
  const ids = [...directory.entries.values()].filter((other) => other.unlisted !== 'hidden').map((other) => other.id);
  const near = nearest(id, ids).flatMap((nearId) => directory.entries.get(nearId) ?? []);
  const sameName = items.filter((item) => item.name.toLowerCase() === id);
  return { named: sameName, similar: [...new Set([...near, ...similar])], described: false };
}

function notFound(text: string, { similar }: Lookup, why?: string): HomeBridgeError {
  const candidates = similar.slice(0, 5).map((entry) => entry.id);
  return badRequest('not_found', why ?? `No entity has the id or name ${quoted(text)}.`, candidates);
}

function ambiguous(text: string, entries: readonly Entry[]): HomeBridgeError {
  const shown = entries.slice(0, MAX_CANDIDATES);
  const rooms = shown.flatMap(({ id, area }) => (area ? `${id} is in ${quoted(area.name)}` : []));
  const message = `${quoted(text)} fits ${entries.length} entities. Use an entity id${rooms.length > 0 ? ': ' : ''}${rooms.join(', ')}.`;
  const ids = shown.map((entry) => entry.id);
  return badRequest('ambiguous', message, ids);
}

/** The one entity that a write means. Throws with candidates otherwise. */
export function resolveEntity(directory: Directory, text: string, scope: EntityScope): Entry {
  const lookup = lookUp(directory, text, scope);
  const [entry, another] = lookup.named;
  if (!entry) {
    const [elsewhere] = scope.domains?.length ? lookUp(directory, text, {}).named : [];
    const why = elsewhere && `${quoted(text)} is ${elsewhere.id}, which this service does not act on.`;
    throw notFound(text, lookup, why);
  }
  if (another) throw ambiguous(text, lookup.named);
  return entry;
}

/** The entities that a read means: all that share the name, or else all that the words describe, up to `limit`. */
export function findEntities(directory: Directory, text: string, limit: number): readonly Entry[] {
  const lookup = lookUp(directory, text, {});
  const described = lookup.described ? preferListed(lookup.similar) : [];
  // "weather" or "calendars" means that kind of entity, rather than everything with the word in its name.
  const ofKind = described.filter((entry) => readAlike(entry.domain, text) || readAlike(entry.deviceClass ?? '', text));
  const entries = [lookup.named, ofKind, described].find((found) => found.length > 0);
  // A name may hold a comma, so a list is only the second reading.
  const parts = entries ? [] : text.split(',').filter((part) => part.trim());
  if (parts.length > 1) return parts.flatMap((part) => findEntities(directory, part, limit));
  if (!entries) throw notFound(text, lookup);
  if (entries.length > limit) throw ambiguous(text, entries);
  return entries;
}
