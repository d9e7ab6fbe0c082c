import { type Builtin, Callable, MARKUP, States } from '../evaluate/objects';
import { ANY_COUNT, ANY_TEXT } from '../values/kinds';
import type { Value } from '../values/value';
import { apply, PLAIN_FILTERS, PLAIN_FUNCTIONS } from './functions';
import { NUMBER_FILTERS, NUMBER_FUNCTIONS, NUMBER_TESTS } from './numbers';
import { REGEX_FILTERS, REGEX_TESTS } from './regex';
import { REGISTRY_FILTERS, REGISTRY_FUNCTIONS, REGISTRY_TESTS } from './registries';
import { type Apply, selectingFilters } from './selecting';
import { SEQUENCE_FILTERS, SEQUENCE_FUNCTIONS } from './sequences';
import { allOf, type Table, unfollowed, unknown } from './signature';
import { STATE_FILTERS, STATE_FUNCTIONS, STATE_TESTS } from './states';
import { contains, PLAIN_TESTS } from './tests';
import { TEXT_FILTERS, TEXT_FUNCTIONS } from './texts';

// Every global, filter and test of Home Assistant is here. One that is not reads everything.

export const applyFilter: Apply = (run, name, args) => (FILTERS.get(name) ?? unknown)(run, args);
export const applyTest: Apply = (run, name, args) => (TESTS.get(name) ?? unknown)(run, args);

const FUNCTIONS_AND_FILTERS: Table = {
  ...NUMBER_FUNCTIONS,
  ...TEXT_FUNCTIONS,
  ...allOf(
    `as_datetime as_local as_timedelta pack relative_time time_since time_until timedelta_string unpack version`,
    () => unfollowed(),
  ),
  typeof: unfollowed(ANY_TEXT),
};

export const FILTERS: ReadonlyMap<string, Builtin> = new Map(
  Object.entries({
    ...FUNCTIONS_AND_FILTERS,
    ...NUMBER_FILTERS,
    ...PLAIN_FILTERS,
    ...REGEX_FILTERS,
    ...REGISTRY_FILTERS,
    ...SEQUENCE_FILTERS,
    ...STATE_FILTERS,
    ...TEXT_FILTERS,
    ...selectingFilters(applyFilter, applyTest),
    ...allOf(
      'attr base64_decode batch from_hex from_json groupby slice timestamp_custom timestamp_local timestamp_utc truncate',
      () => unfollowed(),
    ),
    ...allOf('e escape forceescape safe tojson', () => unfollowed(MARKUP)),
    ...allOf('ord wordcount', () => unfollowed(ANY_COUNT)),
    apply,
    contains,
  }),
);

export const TESTS: ReadonlyMap<string, Builtin> = new Map(
  Object.entries({ ...NUMBER_TESTS, ...PLAIN_TESTS, ...REGEX_TESTS, ...REGISTRY_TESTS, ...STATE_TESTS, apply }),
);

const callables = (table: Table, nature: Callable['nature']) =>
  Object.entries(table).map(([name, builtin]) => [name, new Callable(name, builtin, nature)] as const);

export const GLOBALS: ReadonlyMap<string, Value> = new Map<string, Value>([
  ...callables(
    {
      ...FUNCTIONS_AND_FILTERS,
      ...PLAIN_FUNCTIONS,
      ...REGISTRY_FUNCTIONS,
      ...SEQUENCE_FUNCTIONS,
      ...allOf('cycler lipsum merge_response strptime timedelta urlencode zip', () => unfollowed()),
    },
    'pure',
  ),
  ...callables({ ...STATE_FUNCTIONS, apply }, 'reading'),
  ['states', new States()],
  ['e', Math.E],
  ['pi', Math.PI],
  ['tau', 2 * Math.PI],
]);
