import { lookUp } from '../evaluate/access';
import { viewOf } from '../evaluate/iterate';
import { isMethodOfData } from '../evaluate/members';
import { type Args, type Builtin, valuesOf } from '../evaluate/objects';
import type { Run } from '../evaluate/run';
import { each } from '../values/choices';
import { isScalar, sortOf } from '../values/compare';
import {
  ANY_COUNT,
  ANY_FLOAT,
  ANY_MOMENT,
  ANY_TEXT,
  isText,
  type Method,
  Partly,
  Sequence,
  Text,
} from '../values/kinds';
import { type Entry, entriesOf } from '../values/records';
import type { Value } from '../values/value';
import { allOf, given, type Table, taking, unfollowed } from './signature';
import { TEXT_CALLS } from './texts';

export const pairOf = ({ key, value }: Entry): Value => new Sequence('tuple', [key, value]);

const view = (part: (entry: Entry) => Value): Builtin =>
  taking('-', (run, dict) => {
    const entries = entriesOf(dict);
    return entries ? viewOf(entries, part) : run.unfollowed([dict]);
  });

const DICT_CALLS: Table = {
  get: taking('- - -?', (run, dict, keys, fallback) =>
    each(keys, (key) => {
      if (!isScalar(key) || dict instanceof Partly) run.unfollowed([key]);
      return lookUp(run, dict, key, given(fallback, null));
    }),
  ),
  keys: view(({ key }) => key),
  values: view(({ value }) => value),
  items: view(pairOf),
  copy: taking('-', (run, dict) => (sortOf(dict) === 'dict' ? dict : run.unfollowed([dict]))),
};

const SEQUENCE_CALLS: Table = {
  ...allOf('count index', () => unfollowed(ANY_COUNT)),
  copy: taking('-', (_, list) => list),
};

const MOMENT_CALLS: Table = {
  ...allOf('weekday isoweekday toordinal', () => taking('-', () => ANY_COUNT)),
  timestamp: taking('-', () => ANY_FLOAT),
  isoformat: taking('-', () => new Text('', '', 'word', 40)),
  strftime: taking('- format', (run, _, format) =>
    typeof format === 'string' && /^(?:[ -$&-~]|%-?[a-zA-Z%])*$/.test(format.slice(0, 200)) && format.length <= 200
      ? new Text('', '', 'any', 50 * format.length)
      : run.unfollowed([format], ANY_TEXT),
  ),
};

function callsOf(value: Value): Table {
  if (isText(value)) return TEXT_CALLS;
  if (value === ANY_MOMENT) return MOMENT_CALLS;
  return sortOf(value) === 'sequence' ? SEQUENCE_CALLS : DICT_CALLS;
}

export function callMethod(run: Run, { of, name }: Method, args: Args): Value {
  const calls = callsOf(of);
  const withReceiver = { ...args, positional: [of, ...args.positional] };
  const known = name !== undefined && Object.hasOwn(calls, name) ? calls[name] : undefined;
  if (known) return known(run, withReceiver);
  return name === undefined || isMethodOfData(name)
    ? run.unfollowed(valuesOf(withReceiver))
    : run.unknownCall(withReceiver);
}
