import { type Args, type Builtin, valuesOf } from '../evaluate/objects';
import type { Run } from '../evaluate/run';
import { Vague, type Value } from '../values/value';

/** Stands for an optional argument that was not given. */
export const ABSENT = new Vague('absent');
export const given = (value: Value, otherwise: Value): Value => (value === ABSENT ? otherwise : value);

export type Table = Readonly<Record<string, Builtin>>;
type Implementation = (run: Run, ...values: Value[]) => Value;

/** A function that is not followed, and depends on nothing but its arguments, the time and the registries. */
export const unfollowed =
  (result?: Value): Builtin =>
  (run, args) =>
    run.unfollowed(valuesOf(args), result);

export const unknown: Builtin = (run, args) => run.unknownCall(args);

export const allOf = (names: string, builtin: (name: string) => Builtin): Table =>
  Object.fromEntries(
    names
      .trim()
      .split(/\s+/)
      .map((name) => [name, builtin(name)]),
  );

/**
 * Binds arguments to Python's parameters: `value default?`. One called `-` can only be given by position. Arguments that
 * do not fit go to `otherwise`, since another release of Home Assistant may take them.
 */
export function taking(signature: string, implementation: Implementation, otherwise = unfollowed()): Builtin {
  const parameters = signature.split(' ').filter(Boolean);
  const names = parameters.map((parameter) => parameter.replace('?', ''));
  const bound = ({ positional, named, open }: Args) => {
    if (open || positional.length > names.length) return undefined;
    if (named.size > 0 && [...named.keys()].some((name) => names.indexOf(name) < positional.length)) return undefined;
    const values = names.map((name, at) =>
      at < positional.length ? positional[at] : named.has(name) ? named.get(name) : ABSENT,
    );
    return values.some((value, at) => value === ABSENT && parameters[at] === names[at]) ? undefined : values;
  };
  return (run, args) => {
    const values = bound(args);
    return values ? implementation(run, ...values) : otherwise(run, args);
  };
}

/** For a function that reads the house: arguments that do not fit could name anything. */
export const reading = (signature: string, implementation: Implementation): Builtin =>
  taking(signature, implementation, unknown);
