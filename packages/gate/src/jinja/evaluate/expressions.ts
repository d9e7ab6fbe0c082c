import { applyFilter, applyTest, GLOBALS } from '../library/catalogue';
import { type Arguments, CAPTURED, type Expression } from '../syntax/tree';
import { each, oneOf } from '../values/choices';
import { isScalar, sortOf, truthy } from '../values/compare';
import { ANY_MOMENT, Choice, Method, NOTHING, options, Partly, Sequence, sequenceOf } from '../values/kinds';
import { dictOf, entriesOf } from '../values/records';
import { ANYTHING, limited, Unbounded, type Value, weightOf } from '../values/value';
import { attribute, item, slice } from './access';
import { arithmetic, signed } from './arithmetic';
import { branch } from './branches';
import { call } from './calls';
import { compare, negated } from './comparisons';
import { kept } from './iterate';
import { macro } from './macros';
import { isMethodOfData } from './members';
import { type Args, type Builtin, Callable, Imported } from './objects';
import { capturing, printedBy } from './output';
import type { Scope } from './scope';

type Node<Kind> = Expression & { kind: Kind };

/** The bounds of an expression's value in the runs that do not raise. */
export const evaluate = (scope: Scope, node: Expression): Value =>
  node.kind === 'filter' || node.kind === 'call' ? kept(flowing(scope, node)) : flowing(scope, node);

/** For a value that is used at once, and only once. */
export function flowing(scope: Scope, node: Expression): Value {
  const { run } = scope;
  const value = run.nested(() => valueOfNode(scope, node));
  const alternatives = value instanceof Choice ? value.parts.length : 0;
  const isNew = node.kind !== 'name' && node.kind !== 'attribute';
  const size = typeof value === 'string' ? value.length >> 7 : weightOf(value) >> (isNew ? 4 : 6);
  run.spend(1 + size + alternatives + (alternatives >> 3) ** 2);
  return value;
}

/** Goes on with the values of these expressions, unless one of them always raises. */
function withAll(scope: Scope, nodes: readonly Expression[], next: (values: Value[]) => Value): Value {
  const values: Value[] = [];
  for (const node of nodes) {
    const value = evaluate(scope, node);
    if (value === NOTHING) return NOTHING;
    values.push(value);
  }
  return next(values);
}

function valueOfNode(scope: Scope, node: Expression): Value {
  const { run } = scope;
  switch (node.kind) {
    case 'literal':
      return node.value;
    case 'name':
      return scope.get(node.name);
    case 'list':
    case 'tuple':
      return withAll(scope, node.items, (items) => limited(new Sequence(node.kind, items)));
    case 'dict':
      return withAll(scope, node.pairs.flat(), (values) => dict(scope, values));
    case 'attribute':
      return attribute(run, evaluate(scope, node.of), node.name);
    case 'item':
      return withAll(scope, [node.of, node.key], ([value, key]) => item(run, value, key));
    case 'slice':
      return withAll(scope, [node.of, ...node.bounds], ([value, ...bounds]) => slice(run, value, bounds));
    case 'call':
      return callOf(scope, node);
    case 'filter':
    case 'test': {
      const apply = node.kind === 'filter' ? applyFilter : applyTest;
      return withArguments(scope, node.args, [flowing(scope, node.of)], (args) => apply(run, node.name, args));
    }
    case 'not':
      return negated(run, evaluate(scope, node.of));
    case 'negative':
    case 'positive':
      return signed(run, evaluate(scope, node.of), node.kind === 'negative' ? -1 : 1);
    case 'arithmetic':
      return withAll(scope, [node.left, node.right], ([left, right]) => arithmetic(run, node.operator, left, right));
    case 'concat':
      return withAll(scope, node.items, (items) => items.reduce((text, next) => run.concat(text, next), ''));
    case 'and':
    case 'or':
      return shortCircuit(scope, node);
    case 'compare':
      return chain(scope, evaluate(scope, node.of), node.rest);
    case 'if':
      return branch(scope, node.test, (holds) => evaluate(scope, holds ? node.then : node.otherwise));
    case 'capture':
      return capturing(scope, node.body, (inner) => {
        const text = printedBy(inner, node.body);
        inner.set(CAPTURED, text);
        return text === NOTHING ? NOTHING : evaluate(inner, node.result);
      });
    case 'import':
      return importOf(scope, node);
    case 'macro':
      return macro(scope, node);
  }
}

function dict({ run }: Scope, values: readonly Value[]): Value {
  const keys = values.filter((_, at) => at % 2 === 0);
  const others = keys.filter((key) => typeof key !== 'string').length;
  run.spend((others * keys.length) >> 3);
  for (const key of keys.flatMap(options)) if (!isScalar(key)) run.unfollowed([key]);
  return dictOf(keys.map((key, at) => [key, values[2 * at + 1]]));
}

function shortCircuit(scope: Scope, node: Node<'and' | 'or'>): Value {
  const decisive = node.kind === 'or';
  return branch(scope, node.left, (holds, left) => {
    if (holds !== decisive) return evaluate(scope, node.right);
    return oneOf(options(left).filter((option) => truthy(option) !== !decisive));
  });
}

/** `a < b < c` stops at the first comparison that is false. */
function chain(scope: Scope, first: Value, rest: Node<'compare'>['rest']): Value {
  const [link, ...later] = rest;
  if (!link || first === NOTHING) return first;
  const second = evaluate(scope, link[1]);
  const result = compare(scope.run, link[0], first, second);
  if (later.length === 0 || result === false || result === NOTHING) return result;
  const next = () => scope.run.nested(() => chain(scope, second, later));
  return result === true ? next() : scope.run.memory.either([next, () => false]);
}

function withArguments(scope: Scope, node: Arguments, before: Value[], next: (args: Args) => Value): Value {
  if (before.includes(NOTHING)) return NOTHING;
  const spreads = [node.spread, node.namedSpread].map((spread) => (spread ? [spread] : []));
  const nodes = [...node.positional, ...(spreads[0] ?? []), ...node.named.map(([, one]) => one), ...(spreads[1] ?? [])];
  return withAll(scope, nodes, (values) => {
    let positional = [...before, ...values.splice(0, node.positional.length)];
    const spread = node.spread ? values.shift() : [];
    const named = new Map(node.named.map(([name]) => [name, values.shift()]));
    if (!node.spread && !node.namedSpread) return next({ positional, named });
    const namedSpread = node.namedSpread ? values.shift() : {};
    const [items, entries] = [sequenceOf(spread), entriesOf(namedSpread)];
    const fits = entries?.every(
      ({ key, sure }) => sure && typeof key === 'string' && /^[a-z]/i.test(key) && !named.has(key),
    );
    if (!items?.exact || !entries || !fits) {
      return scope.run.mayFail(next({ positional: [...positional, spread, namedSpread], named, open: true }));
    }
    positional = [...positional, ...items.parts];
    for (const { key, value } of entries) named.set(String(key), value);
    return next({ positional, named });
  });
}

function calleeOf(scope: Scope, node: Expression): Value {
  if (node.kind === 'name') return scope.get(node.name, true);
  if (node.kind !== 'attribute') return evaluate(scope, node);
  return each(evaluate(scope, node.of), (value) => {
    if (value === GLOBALS.get('dict')) return methodOfDictClass(value, node.name);
    const isObject = value === ANY_MOMENT || value instanceof Partly;
    return isObject ? new Method(value, node.name) : attribute(scope.run, value, node.name);
  });
}

/** `dict.values(d)` is `d.values()`. `dict.from_keys` is no method, so Jinja takes `dict['from_keys']`, which is `dict`. */
function methodOfDictClass(dictClass: Value, name: string): Value {
  if (name === 'from_keys') return dictClass;
  const unbound: Builtin = (run, { positional: [dicts, ...positional], ...args }) =>
    each(dicts, (dict) =>
      sortOf(dict) === 'dict' && name !== 'fromkeys' && !args.open
        ? call(run, new Method(dict, name), { ...args, positional })
        : run.unfollowed([dict, ...positional, ...args.named.values()]),
    );
  return new Callable(`dict.${name}`, unbound, 'pure');
}

function callOf(scope: Scope, { of, args }: Node<'call'>): Value {
  const { run } = scope;
  const callee = calleeOf(scope, of);
  if (callee === NOTHING) return NOTHING;
  return withArguments(scope, args, [], (values) => {
    // A custom integration, or a later Home Assistant, may have a global of this name.
    const isUnknown = of.kind === 'name' && options(callee).includes(undefined);
    const known = () => call(run, callee, values, of.kind === 'attribute' && isMethodOfData(of.name));
    if (!isUnknown) return known();
    run.unknownCall(values);
    if (options(callee).some((one) => one instanceof Callable && one.nature === 'stateful')) throw new Unbounded();
    return ANYTHING;
  });
}

function importOf(scope: Scope, { file, withContext }: Node<'import'>): Value {
  const names = options(scope.run.text(evaluate(scope, file)));
  const imported = new Imported(names.map((name) => (typeof name === 'string' ? name : '*')));
  if (!withContext) return scope.run.mayFail(imported);
  // It sees this template's namespaces and macros.
  scope.run.release(imported);
  throw new Unbounded();
}
