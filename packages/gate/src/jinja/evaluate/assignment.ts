import type { Target } from '../syntax/tree';
import { oneOf } from '../values/choices';
import { sortOf } from '../values/compare';
import { NOTHING, options, type Sequence } from '../values/kinds';
import { Unbounded, type Value } from '../values/value';
import { overItems } from './iterate';
import { Namespace } from './objects';
import type { Scope } from './scope';

/** Sets a name, a namespace's field or several of those. False if that always raises. */
export function assign(scope: Scope, target: Target, value: Value): boolean {
  if (value === NOTHING) return false;
  if (target.kind === 'field') return assignField(scope, target.name, target.field, value);
  if (target.kind === 'name') {
    scope.set(target.name, value);
    return true;
  }
  const { run } = scope;
  const rows: (readonly Value[])[] = [];
  overItems(run, value, ({ parts, exact }: Sequence) => {
    if (exact && parts.length !== target.items.length) return run.raise();
    const anyItem = exact ? undefined : run.mayFail(oneOf(parts));
    return rows.push(exact ? parts : target.items.map(() => anyItem));
  });
  return target.items.every((item, at) => assign(scope, item, oneOf(rows.map((row) => row[at]))));
}

function assignField(scope: Scope, name: string, field: string, value: Value): boolean {
  const { run } = scope;
  const holders = options(scope.get(name));
  const namespaces = holders.filter((holder) => holder instanceof Namespace);
  for (const holder of holders.filter((holder) => !(holder instanceof Namespace))) {
    if (sortOf(holder) === undefined) throw new Unbounded();
    run.raise(holder);
  }
  run.memory.uses++;
  for (const cell of namespaces.map((namespace) => namespace.cell(field))) {
    run.memory.write(cell, namespaces.length > 1 ? oneOf([cell.value, value]) : value);
  }
  return namespaces.length > 0;
}
