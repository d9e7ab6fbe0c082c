import type { Branch, Statement } from '../syntax/tree';
import { isText, NOTHING, options } from '../values/kinds';
import type { Value } from '../values/value';
import { assign } from './assignment';
import { branch } from './branches';
import { evaluate } from './expressions';
import { loop } from './loops';
import { asPath } from './memory';
import { print } from './output';
import type { Scope } from './scope';

/** Whether some path reaches the end of the statements, rather than raising or jumping. */
export function execute(scope: Scope, statements: readonly Statement[]): boolean {
  return scope.run.nested(() => statements.every((statement) => step(scope, statement)));
}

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
