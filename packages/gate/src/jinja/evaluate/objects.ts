import type { AnyText } from '../values/patterns';
import { type Fields, Vague, type Value } from '../values/value';
import type { Cell, Owner } from './memory';
import type { Run } from './run';

export interface Args {
  readonly positional: readonly Value[];
  readonly named: ReadonlyMap<string, Value>;
  /** Some came from a `*list` or `**dict` that is not known, and stands among the positional ones. */
  readonly open?: boolean;
}

export type Builtin = (run: Run, args: Args) => Value;

export const valuesOf = (args: Args): Value[] => [...args.positional, ...args.named.values()];

/** A function. One that is `stateful` sees variables or namespaces, as a macro does. */
export class Callable extends Vague {
  constructor(
    name: string,
    readonly call: Builtin,
    readonly nature: 'pure' | 'reading' | 'stateful',
  ) {
    super(`function ${name}`, [], { live: nature !== 'pure' });
  }
}

/** `states`, or `states.light`. */
export class States extends Vague {
  constructor(readonly domain?: AnyText) {
    super('states', [domain], { live: true });
  }
}

export class Namespace extends Vague {
  private readonly cells = new Map<string, Cell>();

  constructor(private readonly owner: Owner) {
    super(`namespace ${owner.born}`, [], { live: true });
  }

  cell(name: string): Cell {
    const cell = this.cells.get(name) ?? { owner: this.owner, value: undefined };
    this.cells.set(name, cell);
    return cell;
  }
}

/** The `loop` variable of one round, which shows later rounds if it is kept. */
export class Loop extends Vague {
  constructor(
    readonly round: Owner,
    readonly fields: Fields,
  ) {
    super(`loop ${round.born}`, [], { live: true });
  }
}

/** An imported name that has not been used yet. */
export class Imported extends Vague {
  constructor(readonly files: readonly string[]) {
    super('imported', files, { live: true });
  }
}

/** A text that escapes whatever is put into it, as `tojson` gives. It is only followed into the output. */
export const MARKUP = new Vague('markup', [], { live: true });

/** Anything from a file whose use has been reported. */
export const FOREIGN = new Vague('foreign');
