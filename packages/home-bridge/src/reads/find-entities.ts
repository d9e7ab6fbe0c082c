import { cleanName, fold, nearest, readAlike, wordsOf } from '@three-ws/names';
import { badRequest, type HomeBridgeError } from '../errors';
import { redactText } from '../redaction';
import type { Directory } from './directory';
import type { Entry } from './entry';
import { deviceName, deviceOf } from './origins';

export interface EntityScope {
  /** Names are looked up only in these domains. An entity id is taken as it is. */
  readonly domains?: readonly string[];
}

export const MAX_ENTITIES = 10;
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
  /** The hidden entities that have all its words. */
  readonly hidden: readonly Entry[];
}

function lookUp(directory: Directory, text: string, accept: (entry: Entry) => boolean = () => true): Lookup {
  const id = text.trim().toLowerCase();
  const entry = directory.entries.get(id);
  if (entry) return { named: [entry], similar: [], described: false, hidden: [] };
  if (text.length > MAX_NAME_LENGTH) throw badRequest('invalid', `A name has at most ${MAX_NAME_LENGTH} characters.`);

  const { items, exact } = directory.search(text, accept);
  const similar = items.filter((item) => item.unlisted !== 'hidden');
  if (!ENTITY_ID.test(id)) {
    const hidden = exact ? items.filter((item) => item.unlisted === 'hidden') : [];
    return { named: exact ? named(directory, text, items) : [], similar, described: exact, hidden };
  }

  // A wrong id is never taken for a description, though a name may look like an id.
  const ids = [...directory.entries.values()].filter((other) => other.unlisted !== 'hidden').map((other) => other.id);
  const near = nearest(id, ids).flatMap((nearId) => directory.entries.get(nearId) ?? []);
  const sameName = items.filter((item) => item.name.toLowerCase() === id);
  return { named: sameName, similar: [...new Set([...near, ...similar])], described: false, hidden: [] };
}

/** A disabled entity has no state, so only the registry knows of it. */
export function whyDisabled({ view }: Directory, text: string): string | undefined {
  const [id, folded] = [text.trim().toLowerCase(), fold(text)];
  for (const record of view.entities.values()) {
    if (!record.disabled_by) continue;
    const own = record.name ?? record.original_name ?? '';
    const names = [own, `${deviceName(deviceOf(view, { record })) ?? ''} ${own}`];
    if (record.entity_id !== id && !(folded && names.some((name) => fold(name) === folded))) continue;
    const by = cleanName(record.disabled_by).replace('config_entry', 'integration').replace('user', 'owner');
    return `${record.entity_id} is disabled, by its ${by}. It has no state until it is enabled in Home Assistant.`;
  }
  return undefined;
}

function notFound(directory: Directory, text: string, { similar }: Lookup, why?: string): HomeBridgeError {
  const candidates = similar.slice(0, 5).map((entry) => entry.id);
  const message = whyDisabled(directory, text) ?? why ?? `No entity has the id or name ${quoted(text)}.`;
  return badRequest('not_found', message, candidates);
}

function ambiguous(text: string, entries: readonly Entry[]): HomeBridgeError {
  const shown = entries.slice(0, MAX_CANDIDATES);
  const rooms = shown.flatMap(({ id, area }) => (area ? `${id} is in ${quoted(area.name)}` : []));
  const message = `${quoted(text)} fits ${entries.length} entities. Use an entity id${rooms.length > 0 ? ': ' : ''}${rooms.join(', ')}.`;
  const ids = shown.map((entry) => entry.id);
  return badRequest('ambiguous', message, ids);
}

/** The one entity that a write means. Throws with candidates otherwise. */
export function resolveEntity(directory: Directory, text: string, { domains }: EntityScope): Entry {
  const lookup = lookUp(directory, text, ({ domain }) => !domains?.length || domains.includes(domain));
  const [entry, another] = lookup.named;
  if (!entry) {
    const [elsewhere] = domains?.length ? lookUp(directory, text).named : [];
    const why = elsewhere && `${quoted(text)} is ${elsewhere.id}, which this service does not act on.`;
    throw notFound(directory, text, lookup, why);
  }
  if (another) throw ambiguous(text, lookup.named);
  return entry;
}

interface Found {
  readonly entries: readonly Entry[];
  /** Those that the words describe as well, but that their owner has hidden. */
  readonly hidden: readonly Entry[];
}

/** The entities that a read means: all that share the name, or else all that the words describe. */
export function findEntities(directory: Directory, text: string, accept?: (entry: Entry) => boolean): Found {
  const lookup = lookUp(directory, text, accept);
  // "weather" or "calendars" means that kind of entity, rather than everything with the word in its name.
  const isKind = (entry: Entry) => readAlike(entry.domain, text) || readAlike(entry.deviceClass ?? '', text);
  const similar = lookup.described ? lookup.similar : [];
  const described = similar.some(isKind) ? similar.filter(isKind) : similar;
  const entries = lookup.named.length > 0 ? lookup.named : preferListed(described);
  if (entries.length > MAX_ENTITIES) throw ambiguous(text, entries);
  if (lookup.named.length > 0) return { entries, hidden: [] };
  const hidden = [...described, ...lookup.hidden.filter((entry) => isKind(entry) || !similar.some(isKind))];
  if (entries.length > 0) return { entries, hidden };

  // A name may hold a comma, so a list is only the second reading.
  const parts = text.split(',').filter((part) => part.trim());
  if (parts.length < 2) {
    const why = `Only hidden entities fit ${quoted(text)}. List them with include_hidden.`;
    throw notFound(directory, text, lookup, hidden.length > 0 ? why : undefined);
  }
  const each = parts.map((part) => findEntities(directory, part, accept));
  return { entries: each.flatMap((found) => found.entries), hidden: each.flatMap((found) => found.hidden) };
}

/** What an answer says of the entities that fit the question and are left out. */
export interface Unshown {
  readonly hidden?: number;
  readonly note?: string;
}

export function unshown(hidden: readonly Entry[], shown: readonly Entry[]): Unshown {
  const { size } = new Set(hidden.filter((entry) => !shown.includes(entry)));
  return size > 0
    ? { hidden: size, note: `${size} more hidden: list_entities with include_hidden gives their ids.` }
    : {};
}
