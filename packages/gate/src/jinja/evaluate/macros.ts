import type { MacroNode } from '../syntax/tree';
import { Sequence } from '../values/kinds';
import { dictOf } from '../values/records';
import { limited, Unbounded, type Value } from '../values/value';
import { type Args, Callable } from './objects';
import { capturing, printedBy } from './output';
import type { Run } from './run';
import type { Scope } from './scope';

/** Gives the parameters their values, or says that the arguments do not fit. */
function bind(scope: Scope, { parameters, body }: MacroNode, { positional, named }: Args): boolean {
  const rest = new Map(named);
  const takes = (name: string) => body.used.has(name) && !parameters.some((parameter) => parameter.name === name);
  const unfilled = parameters.filter(({ name }, at) => {
    const given = at < positional.length || rest.has(name);
    scope.set(name, at < positional.length ? positional[at] : rest.get(name));
    if (at >= positional.length) rest.delete(name);
    return !given;
  });
  if (takes('caller')) {
    scope.set('caller', rest.get('caller') ?? undefined);
    rest.delete('caller');
  }
  if (takes('kwargs')) scope.set('kwargs', dictOf([...rest]));
  else if (rest.size > 0) return false;
  if (takes('varargs')) scope.set('varargs', limited(new Sequence('tuple', positional.slice(parameters.length))));
  else if (positional.length > parameters.length) return false;
  for (const { name, fallback } of unfilled) if (fallback) scope.set(name, scope.evaluate(fallback));
  return true;
}

/** A macro sees the variables around its definition, as they are when it is called. */
export function macro(home: Scope, node: MacroNode): Value {
  const { run } = home;
  const invoke = (_: Run, args: Args) => {
    if (args.open || !home.owner.open) throw new Unbounded();
    run.memory.uses++;
    run.spend(node.parameters.length);
    return capturing(home, node.body, (scope) => (bind(scope, node, args) ? printedBy(scope, node.body) : run.raise()));
  };
  return new Callable(`macro ${run.memory.owner().born}`, invoke, 'stateful');
}
