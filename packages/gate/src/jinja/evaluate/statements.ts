import type { Block, Branch, Statement, Target } from '../syntax/tree';
import { oneOf } from '../values/choices';
import { sortOf } from '../values/compare';
import { isText, NOTHING, options, type Sequence } from '../values/kinds';
import { textOf } from '../values/texts';
import { Unbounded, type Value } from '../values/value';
import { branch } from './branches';
import { evaluate } from './expressions';
import { overItems } from './iterate';
import { loop } from './loops';
import { Namespace } from './objects';
import { print } from './output';
import type { Scope } from './scope';

/** Whether some path reaches the end of the statements, rather than raising or jumping. */
export function execute(scope: Scope, statements: readonly Statement[]): boolean {
  return scope.run.nested(() => statements.every((statement) => step(scope, statement)));
}

/** The value of a path through statements. */
export const asPath = (goesOn: boolean): Value => goesOn || NOTHING;

function step(scope: Scope, statement: Statement): boolean {
  const { run } = scope;
  run.spend(1);
  switch (statement.kind) {
    case 'text':
      print(scope, statement.text);
      return true;
    case 'output': {
      const value = evaluate(scope, statement.value);
      if (statement.textOnly && !options(value).every(isText)) run.mayFail();
      print(scope, value);
      return value !== NOTHING;
    }
    case 'set':
      return assign(scope, statement.target, evaluate(scope, statement.value));
    case 'do':
      return evaluate(scope, statement.value) !== NOTHING;
    case 'if':
      return choose(scope, statement.branches, 0, statement.otherwise) !== NOTHING;
    case 'for':
      return loop(scope, statement);
    case 'with':
      return scope.within(
        statement.body.assigned,
        (inner) =>
          statement.bindings.every(([target, value]) => assign(inner, target, evaluate(scope, value))) &&
          execute(inner, statement.body.statements),
      );
    case 'break':
    case 'continue': {
      const jump = scope.around.jumps[statement.kind];
      run.spend((run.memory.mark - jump.mark) >> 2);
      jump.outcomes.push(run.memory.changesSince(jump.mark));
      return false;
    }
  }
}

function choose(scope: Scope, branches: readonly Branch[], at: number, otherwise: readonly Statement[]): Value {
  const current = branches[at];
  if (!current) return asPath(execute(scope, otherwise));

  return branch(scope, current.test, (holds) =>
    holds ? asPath(execute(scope, current.body)) : scope.run.nested(() => choose(scope, branches, at + 1, otherwise)),
  );
}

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

/** Does some work in a scope with an output of its own. */
export function capturing(scope: Scope, block: Block, work: (inner: Scope) => Value): Value {
  const output = { owner: scope.run.memory.owner(), value: '' };
  const value = scope.within(block.assigned, work, { ...scope.around, output, isResult: false });
  output.owner.open = false;
  return value;
}

export const printedBy = (scope: Scope, block: Block): Value =>
  execute(scope, block.statements) ? textOf(scope.around.output.value) : NOTHING;
