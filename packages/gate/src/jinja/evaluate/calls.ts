import { callMethod } from '../library/methods';
import { statesFunction } from '../library/states';
import { sortOf } from '../values/compare';
import { Choice, Method } from '../values/kinds';
import type { Value } from '../values/value';
import { type Args, Callable, FOREIGN, States, valuesOf } from './objects';
import type { Run } from './run';

/** `ofData`: it is written as a method that data has, as in `anything.split(',')`. */
export function call(run: Run, callee: Value, args: Args, ofData = false): Value {
  if (callee instanceof Choice) return run.memory.either(callee.parts.map((one) => () => call(run, one, args, ofData)));
  if (callee instanceof Callable) return run.nested(() => callee.call(run, args));
  if (callee instanceof Method) return callMethod(run, callee, args);
  if (callee instanceof States && callee.domain === undefined) return statesFunction(run, args);
  if (callee === FOREIGN) return run.unfollowed(valuesOf(args), FOREIGN);
  if (sortOf(callee) !== undefined) return run.raise(callee);
  run.release(callee);
  run.loose.method = true;
  return ofData ? run.unfollowed(valuesOf(args)) : run.unknownCall(args);
}
