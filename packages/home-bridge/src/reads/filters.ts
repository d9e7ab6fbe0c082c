import type { Found } from '@three-ws/names';
import { fold, nearest } from '@three-ws/names';
import { contactState, isContact } from './contacts';
import type { Entry } from './entry';
import { type OriginFilters, originTest } from './origins';
import { label, type Presenter } from './presenter';

/** One value, several separated by commas, or a list. */
type Choices = string | readonly string[];

export interface Filters extends OriginFilters {
  readonly domain?: Choices;
  /** Words of a name, alias, id, room or floor. */
  readonly query?: string;
  /** Also brings in diagnostic entities, which is where batteries are. */
  readonly device_class?: Choices;
  readonly state?: Choices;
}

const EVERYTHING = /^(?:\*|all|any|)$/;
const MAX_HINTS = 40;

function typedIn(choices: Choices | undefined): string[] | undefined {
  const typed = [choices ?? []].flat().flatMap((text) => (text.includes(',') ? [text, ...text.split(',')] : text));
  const values = typed.map((text) => text.trim().toLowerCase()).filter((text) => !EVERYTHING.test(text));
  return values.length > 0 ? values : undefined;
}

/** Each value as typed and in the singular, spelled as Home Assistant spells a domain or a class. */
function kindsIn(choices: Choices | undefined): string[] | undefined {
  const forms = typedIn(choices)
    ?.map((text) => fold(text).replaceAll(' ', '_'))
    .flatMap((kind) => [kind, kind.replace(/s$/, ''), kind.replace(/es$/, ''), kind.replace(/ies$/, 'y')]);
  return forms && [...new Set(forms)].filter(Boolean);
}

function stateTest(show: Presenter, choices: Choices | undefined): (entry: Entry) => boolean {
  const typed = typedIn(choices);
  if (!typed) return () => true;
  const states = new Set(typed.flatMap((state) => [state, state.replaceAll(' ', '_')]));
  return (entry) => {
    const { state } = entry.live;
    // Matching on a secret state would let a caller guess it.
    if (states.has(state.toLowerCase())) return show.view.secrets.shown(entry.id, state) === state;
    return (state === 'on' || state === 'off') && isContact(entry) && states.has(contactState(entry));
  };
}

/** The entities that pass every filter, listed or not. */
export function select(show: Presenter, filters: Filters): Found<Entry> {
  const { directory } = show;
  const domains = kindsIn(filters.domain);
  const classes = kindsIn(filters.device_class);
  const hasState = stateTest(show, filters.state);
  const hasOrigin = originTest(directory, filters);
  const fits = (entry: Entry) => (!classes || classes.includes(entry.deviceClass ?? '')) && hasOrigin(entry);
  const query = filters.query?.trim();
  if (query && query !== '*') {
    const found = directory.search(query, (entry) => (!domains || domains.includes(entry.domain)) && fits(entry));
    // Afterwards, or "kitchen lights" that are on would widen to other rooms' when none is.
    return { ...found, items: found.items.filter(hasState) };
  }
  const items: Entry[] = [];
  for (const group of domains?.map((domain) => directory.byDomain.get(domain)) ?? [directory.entries]) {
    for (const entry of group?.values() ?? []) if (fits(entry) && hasState(entry)) items.push(entry);
  }
  return { items, exact: true };
}

function hint(what: string, choices: Choices | undefined, known: ReadonlySet<string>): string | undefined {
  const [typed] = typedIn(choices) ?? [];
  if (!typed || known.size === 0 || kindsIn(choices)?.some((kind) => known.has(kind))) return undefined;
  const values = [...new Set([...nearest(typed, known), ...known])]
    .slice(0, MAX_HINTS)
    .map((value) => label(value, 40));
  return `None has the ${what} "${label(typed)}". There is: ${values.join(', ')}.`;
}

/** Why nothing passed, if a filter names what no entity has. A slip must not read as "there are none". */
export function explainNone(show: Presenter, { domain, device_class, state }: Filters): string | undefined {
  const valuesIn = (filters: Filters, read: (entry: Entry) => string | undefined) => {
    const values = new Set<string>();
    for (const entry of select(show, filters).items) {
      const value = entry.unlisted === 'hidden' ? undefined : read(entry);
      if (value) values.add(value);
    }
    return values;
  };
  const stateOf = (entry: Entry) => (entry.domain === 'sensor' ? undefined : show.state(entry));
  return (
    (domain && hint('domain', domain, new Set(show.directory.byDomain.keys()))) ||
    (device_class &&
      hint(
        'device class',
        device_class,
        valuesIn({ domain }, (entry) => entry.deviceClass),
      )) ||
    (state && (domain ?? device_class) && hint('state', state, valuesIn({ domain, device_class }, stateOf))) ||
    undefined
  );
}
