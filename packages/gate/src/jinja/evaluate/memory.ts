import { oneOf } from '../values/choices';
import { NOTHING } from '../values/kinds';
import type { Value } from '../values/value';

/** A scope or a namespace. Once it is closed, nothing can see its cells. */
export interface Owner {
  readonly born: number;
  open: boolean;
}

/** One thing that a template can change: a variable, a namespace's field, or the output so far. */
export interface Cell {
  readonly owner: Owner;
  value: Value;
}

export type Changes = ReadonlyMap<Cell, Value>;

export const NO_CHANGES: Changes = new Map();

/** The value of a path through statements. */
export const asPath = (goesOn: boolean): Value => goesOn || NOTHING;

/** Remembers each write, so that a branch can be tried, undone, and joined with the others. */
export class Memory {
  /** How often a namespace or a macro was used. While this stands still, the order of evaluation cannot matter. */
  uses = 0;
  private owners = 0;
  private readonly trail: (readonly [Cell, before: Value])[] = [];

  owner(): Owner {
    return { born: ++this.owners, open: true };
  }

  get mark(): number {
    return this.trail.length;
  }

  write(cell: Cell, value: Value): void {
    this.trail.push([cell, cell.value]);
    cell.value = value;
  }

  /** Forgets the writes to closed scopes, and to a cell after its first, so that long loops leave a short trail. */
  compact(mark: number): void {
    const seen = new Set<Cell>();
    for (const write of this.trail.splice(mark)) {
      if (write[0].owner.open && !seen.has(write[0])) this.trail.push(write);
      seen.add(write[0]);
    }
  }

  changesSince(mark: number): Changes {
    if (mark === this.trail.length) return NO_CHANGES;
    const open = this.trail.slice(mark).filter(([cell]) => cell.owner.open);
    return new Map(open.map(([cell]) => [cell, cell.value]));
  }

  undo(mark: number): void {
    if (mark === this.trail.length) return;
    for (const [cell, before] of this.trail.splice(mark).reverse()) cell.value = before;
  }

  /** Runs a path and undoes it. A path that gives NOTHING has ended, and leaves no changes. */
  attempt(path: () => Value): { value: Value; changes: Changes[] } {
    const { mark } = this;
    const value = path();
    const changes = value === NOTHING ? [] : [this.changesSince(mark)];
    this.undo(mark);
    return { value, changes };
  }

  /** What each cell may hold after any one of these. */
  joined(outcomes: readonly Changes[]): Changes {
    const written = new Map<Cell, Value[]>();
    for (const changes of outcomes) {
      for (const [cell, value] of changes) {
        if (cell.owner.open) (written.get(cell) ?? written.set(cell, []).get(cell))?.push(value);
      }
    }
    return new Map(
      [...written].map(([cell, values]) => [
        cell,
        oneOf(values.length < outcomes.length ? [...values, cell.value] : values),
      ]),
    );
  }

  join(outcomes: readonly Changes[]): void {
    if (outcomes.every((changes) => changes.size === 0)) return;
    for (const [cell, value] of this.joined(outcomes)) this.write(cell, value);
  }

  /** Takes any one of these paths. */
  either(paths: readonly (() => Value)[]): Value {
    const tried = paths.map((path) => this.attempt(path));
    this.join(tried.flatMap(({ changes }) => changes));
    return oneOf(tried.map(({ value }) => value));
  }
}
