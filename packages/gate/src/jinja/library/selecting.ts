import { item } from '../evaluate/access';
import { asBoolean, truth } from '../evaluate/comparisons';
import { kept, overItems } from '../evaluate/iterate';
import { type Args, type Builtin, States } from '../evaluate/objects';
import type { Run } from '../evaluate/run';
import { each, oneOf } from '../values/choices';
import { type Extent, NOTHING, options, Sequence } from '../values/kinds';
import { int, intOf } from '../values/numbers';
import { limited, type Value } from '../values/value';
import type { Table } from './signature';

export type Apply = (run: Run, name: string, args: Args) => Value;

const EMPTY = new Sequence('generator', []);

/** What `attribute='a.b.0'` takes from an item. */
export function getter(run: Run, path: Value, fallback: Value = null): (value: Value) => Value {
  if (path === null) return (value) => value;
  if (typeof path === 'string' ? /[^ -~]/.test(path) : intOf(path) === undefined) {
    return (value) => run.unfollowed([value, path, fallback]);
  }
  const keys =
    typeof path === 'string' ? path.split('.').map((key) => (/^\d+$/.test(key) ? int(Number(key)) : key)) : [path];
  const missing = each(fallback, (option) => option ?? undefined);
  const step = (value: Value, key: Value) => {
    const found = item(run, value, key);
    return missing === undefined ? found : each(found, (option) => (option === undefined ? missing : option));
  };
  return (value) => {
    run.spend(keys.length >> 2);
    return keys.reduce(step, value);
  };
}

/** A filter that gives a generator. It raises only when it is consumed, and takes None or 0 for an empty list. */
function generating(run: Run, value: Value, generate: (items: Sequence) => Value): Value {
  return run.lazily(() =>
    each(value, (option) => {
      const isEmpty = !(option instanceof States) && truth(run, option) === false;
      const result = isEmpty ? EMPTY : overItems(run, option, generate);
      return result === NOTHING ? EMPTY : result;
    }),
  );
}

/** Applies the filter or test that a value names. */
function named(run: Run, apply: Apply, names: Value, args: Args): (value: Value) => Value {
  const one = (name: Value, value: Value) => {
    run.spend(args.positional.length >> 3);
    const all = { named: args.named, positional: [value, ...args.positional] };
    return typeof name === 'string' ? run.nested(() => apply(run, name, all)) : run.unknownCall(all);
  };
  return (value) => (value === NOTHING ? NOTHING : each(names, (name) => one(name, value)));
}

const selecting =
  (applyTest: Apply, wanted: boolean, byAttribute: boolean): Builtin =>
  (run, args) => {
    const [value, ...rest] = args.positional;
    if (args.open || (byAttribute && rest.length === 0)) return run.unknownCall(args);
    const get = getter(run, byAttribute ? rest.shift() : null);
    const test = rest.length > 0 ? named(run, applyTest, rest[0], { ...args, positional: rest.slice(1) }) : undefined;
    return generating(run, value, (items) => {
      let extent: Extent = items.extent;
      run.spend(items.parts.length);
      const chosen = items.parts.filter((one) => {
        const answer = asBoolean(run, test ? test(get(one)) : get(one));
        if (typeof answer !== 'boolean') extent = 'some';
        return answer !== !wanted && answer !== NOTHING;
      });
      return new Sequence('generator', test ? narrowed(chosen) : chosen, extent);
    });

    /** `reject('none')` takes the None out of an item that may be one. */
    function narrowed(chosen: readonly Value[]): readonly Value[] {
      const stays = (option: Value) => asBoolean(run, test?.(get(option))) !== !wanted;
      return chosen.map((one) => (options(one).length > 1 ? oneOf(options(one).filter(stays)) : one));
    }
  };

const mapping =
  (applyFilter: Apply): Builtin =>
  (run, args) => {
    const [value, name, ...positional] = args.positional;
    const byAttribute = args.positional.length === 1;
    const fits =
      !byAttribute || (args.named.has('attribute') && args.named.size === (args.named.has('default') ? 2 : 1));
    if (args.open || !fits) return run.unknownCall(args);
    const change = byAttribute
      ? getter(run, args.named.get('attribute'), args.named.get('default'))
      : named(run, applyFilter, name, { ...args, positional });
    return generating(run, value, ({ parts, exact, extent }) => {
      run.spend(parts.length);
      const results = parts.map((one) => kept(change(one))).filter((one) => one !== NOTHING);
      if (exact) return limited(new Sequence('generator', results));
      // Each of an item's alternatives may or may not be among the results.
      const flat = results.flatMap(options);
      return limited(new Sequence('generator', [...new Set(flat)], flat.length > results.length ? 'some' : extent));
    });
  };

export const selectingFilters = (applyFilter: Apply, applyTest: Apply): Table => ({
  select: selecting(applyTest, true, false),
  reject: selecting(applyTest, false, false),
  selectattr: selecting(applyTest, true, true),
  rejectattr: selecting(applyTest, false, true),
  map: mapping(applyFilter),
});
