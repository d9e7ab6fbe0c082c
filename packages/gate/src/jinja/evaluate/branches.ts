import type { Expression } from '../syntax/tree';
import { oneOf } from '../values/choices';
import { equal, truthy } from '../values/compare';
import { Choice, NOTHING, options, sequenceOf, Text } from '../values/kinds';
import { ANYTHING, type Value } from '../values/value';
import { truth } from './comparisons';
import type { Scope } from './scope';

const MOST_TRIED = 24;

/** Goes on as the test holds or not. If it could go either way, both are followed, each knowing what the test showed. */
export function branch(scope: Scope, test: Expression, next: (holds: boolean, value: Value) => Value): Value {
  const { run } = scope;
  const { uses } = run.memory;
  const value = scope.evaluate(test);
  if (value === NOTHING) return NOTHING;
  const holds = truth(run, value);
  if (holds !== undefined) return next(holds, value);
  const repeatable = run.memory.uses === uses && !run.narrowing;
  return run.memory.either(
    [true, false].map((outcome) => () => {
      if (repeatable) assume(scope, test, outcome);
      return next(outcome, value);
    }),
  );
}

/** The variable that a simple test is about: `x`, `x is defined`, `x.startswith('a')`, `x | lower in allowed`. */
function subjectOf(test: Expression): string | undefined {
  let node = test;
  while ('of' in node) node = node.of;
  return node.kind === 'name' ? node.name : undefined;
}

function assume(scope: Scope, test: Expression, holds: boolean, depth = 0): void {
  if (depth > 8) return;
  if (test.kind === 'not') assume(scope, test.of, !holds, depth + 1);
  else if (test.kind === 'and' || test.kind === 'or') {
    if (holds === (test.kind === 'and'))
      for (const side of [test.left, test.right]) assume(scope, side, holds, depth + 1);
  } else narrow(scope, test, holds);
}

function narrow(scope: Scope, test: Expression, holds: boolean): void {
  const { run } = scope;
  const name = subjectOf(test);
  const cell = name === undefined ? undefined : scope.cellOf(name);
  if (!cell) return;
  run.narrowing = true;
  const mayFit = (option: Value) => {
    const { value } = run.memory.attempt(() => {
      run.memory.write(cell, option);
      return scope.evaluate(test);
    });
    return value !== NOTHING && truthy(value) !== !holds;
  };
  const worthTrying = cell.value instanceof Choice && cell.value.parts.length <= MOST_TRIED;
  const fitting = worthTrying ? options(cell.value).filter(mayFit) : options(cell.value);
  const texts = fitting.some(isOpen) ? allowedTexts(scope, test, holds) : undefined;
  const left = fitting.flatMap((option) =>
    texts && isOpen(option) ? texts.filter((text) => equal(option, text) !== false) : [option],
  );
  run.narrowing = false;
  if ((worthTrying || texts) && left.length > 0) run.memory.write(cell, oneOf(left));
}

const isOpen = (value: Value) => value === ANYTHING || value instanceof Text;

/** The texts that `x == 'a'` or `x in ['a', 'b']` leaves for x. */
function allowedTexts(scope: Scope, test: Expression, holds: boolean): readonly Value[] | undefined {
  if (test.kind !== 'compare' || test.of.kind !== 'name' || test.rest.length > 1) return undefined;
  for (const [operator, right] of test.rest) {
    const isEqual = operator === (holds ? '==' : '!=');
    if (!isEqual && operator !== (holds ? 'in' : 'not in')) break;
    const value = scope.evaluate(right);
    const texts = isEqual ? options(value) : sequenceOf(value)?.parts;
    if (texts?.every((text) => typeof text === 'string')) return texts;
  }
  return undefined;
}
