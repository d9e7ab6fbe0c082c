import { call } from '../evaluate/calls';
import { truth } from '../evaluate/comparisons';
import { kept } from '../evaluate/iterate';
import { type Builtin, Callable, Namespace, valuesOf } from '../evaluate/objects';
import { each, oneOf } from '../values/choices';
import { sortOf } from '../values/compare';
import { ANY_MOMENT, NOTHING, type Pair, sequenceOf } from '../values/kinds';
import { dictOf, entriesOf } from '../values/records';
import { Unbounded, type Value } from '../values/value';
import { ABSENT, given, type Table, taking } from './signature';
import { isDefined } from './tests';

/** The pairs that dict() would take from a value, if they are exactly known. */
function pairsIn(value: Value): readonly Pair[] | undefined {
  const entries = entriesOf(value);
  if (entries) return entries.every(({ sure }) => sure) ? entries.map(({ key, value }) => [key, value]) : undefined;
  const items = sequenceOf(value);
  const pairs = items?.parts.map(sequenceOf);
  if (
    !items?.exact ||
    !pairs?.every((pair) => pair?.exact && pair.parts.length === 2 && typeof pair.parts[0] === 'string')
  ) {
    return undefined;
  }
  return pairs.map((pair) => [pair?.parts[0], pair?.parts[1]]);
}

const dict: Builtin = (run, args) => {
  if (args.open || args.positional.length > 1) return run.unfollowed(valuesOf(args));
  return each(args.positional.length === 0 ? {} : args.positional[0], (start) => {
    const pairs = pairsIn(start);
    run.spend(((pairs?.length ?? 0) ** 2) >> 6);
    return pairs ? dictOf([...pairs, ...args.named]) : run.unfollowed(valuesOf(args));
  });
};

const combine: Builtin = (run, args) => {
  const dicts = args.positional.map((value) => (sortOf(value) === 'dict' ? pairsIn(value) : undefined));
  const pairs = dicts.flatMap((one) => one ?? []);
  run.spend((pairs.length ** 2) >> 6);
  const isKnown = !args.open && args.named.size === 0 && dicts.length > 0 && !dicts.includes(undefined);
  return isKnown ? dictOf(pairs) : run.unfollowed(valuesOf(args));
};

const namespace: Builtin = (run, { positional, named, open }) => {
  const start = positional.length === 0 ? [] : pairsIn(positional[0]);
  if (open || positional.length > 1 || !start) throw new Unbounded();
  const made = new Namespace(run.memory.owner());
  for (const [name, value] of [...start, ...named]) {
    if (typeof name !== 'string') throw new Unbounded();
    made.cell(name).value = value;
  }
  return made;
};

const iif = taking('value if_true? if_false? if_none?', (run, value, ifTrue, ifFalse, ifNone) =>
  each(value, (option) => {
    if (option === null && ifNone !== ABSENT) return ifNone;
    const holds = truth(run, option);
    return oneOf([
      holds === false ? NOTHING : given(ifTrue, true),
      holds === true ? NOTHING : given(ifFalse, false),
      sortOf(option) === undefined ? given(ifNone, NOTHING) : NOTHING,
    ]);
  }),
);

const byDefault = taking('value default_value? boolean?', (run, value, fallback, ifFalse) => {
  const replacesFalse = truth(run, given(ifFalse, false));
  return each(value, (option) => {
    const holds = replacesFalse === false || truth(run, option);
    if (option === undefined || (replacesFalse && holds === false)) return given(fallback, '');
    return isDefined(option) && holds ? option : oneOf([option, given(fallback, '')]);
  });
});

export const apply: Builtin = (run, args) => {
  const [value, callee, ...rest] = args.positional;
  if (args.open || !(callee instanceof Callable)) return run.unknownCall(args);
  // A function that asks the house takes the first argument for Jinja's context, so the others move up.
  if (callee.nature !== 'stateful') return callee.live ? run.unknownCall(args) : run.unfollowed(valuesOf(args));
  return call(run, callee, { ...args, positional: [kept(value), ...rest] });
};

/** Makes a function of a macro, whose value is what the macro last passed to `returns`. */
const asFunction = taking('macro', (run, macro) => {
  if (!(macro instanceof Callable && macro.nature === 'stateful')) return run.unfollowed([macro]);
  const invoke: Builtin = (_, args) => {
    if (args.named.has('returns')) throw new Unbounded();
    const result = { owner: run.memory.owner(), value: null };
    const keep = taking('value', (_, value) => {
      run.memory.write(result, value);
      return value;
    });
    const returns = new Callable(`returns ${result.owner.born}`, keep, 'stateful');
    const printed = macro.call(run, { ...args, named: new Map([...args.named, ['returns', returns]]) });
    result.owner.open = false;
    return printed === NOTHING ? NOTHING : result.value;
  };
  return run.mayFail(new Callable(`function ${run.memory.owner().born}`, invoke, 'stateful'));
});

const todayAt = taking('time_str?', (run, time) =>
  time === ABSENT || (typeof time === 'string' && /^(?:[01]?\d|2[0-3])(?::[0-5]\d){1,2}$/.test(time))
    ? ANY_MOMENT
    : run.unfollowed([time], ANY_MOMENT),
);

const BOTH: Table = { combine, iif, as_function: asFunction, today_at: todayAt };

export const PLAIN_FILTERS: Table = {
  ...BOTH,
  d: byDefault,
  default: byDefault,
  is_defined: taking('value', (run, value) =>
    each(value, (option) => (option === undefined ? run.raise() : isDefined(option) ? option : run.mayFail(option))),
  ),
};

const moment = taking('', () => ANY_MOMENT);

export const PLAIN_FUNCTIONS: Table = {
  ...BOTH,
  dict,
  namespace,
  now: moment,
  utcnow: moment,
  joiner: taking('sep?', (run, separator) => {
    run.release(separator);
    const join = taking('', () => oneOf(['', given(separator, ', ')]));
    return new Callable(`joiner ${run.memory.owner().born}`, join, 'pure');
  }),
};
