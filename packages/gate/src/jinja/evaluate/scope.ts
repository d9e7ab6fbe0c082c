import { GLOBALS } from '../library/catalogue';
import type { Expression, Statement } from '../syntax/tree';
import { each, oneOf } from '../values/choices';
import { isPresent } from '../values/compare';
import { options } from '../values/kinds';
import { limited, Vague, type Value } from '../values/value';
import type { Cell, Changes, Owner } from './memory';
import { Callable, FOREIGN, Imported, States } from './objects';
import type { Run } from './run';

const UNSET = new Vague('unset', [], { live: true });

/** Where `break` and `continue` leave what they have changed since their marks. */
export type Jumps = Record<'break' | 'continue', { readonly mark: number; readonly outcomes: Changes[] }>;

/** Expressions hold macros, and so statements. They reach each other through this. */
export interface Interpreter {
  evaluate(scope: Scope, node: Expression): Value;
  execute(scope: Scope, statements: readonly Statement[]): boolean;
}

export interface Surroundings {
  readonly interpreter: Interpreter;
  /** The text printed so far. */
  readonly output: Cell;
  /** It is the template's own output, which is stripped and parsed, and not a macro's. */
  readonly isResult: boolean;
  /** Those of the nearest loop. The parser lets no jump through outside one. */
  readonly jumps: Jumps;
}

/** The variables of a template, a loop's round or a macro's call. The outermost scope holds the script's. */
export class Scope {
  readonly owner: Owner;
  private readonly cells = new Map<string, Cell>();

  constructor(
    readonly run: Run,
    readonly around: Surroundings,
    private readonly parent?: Scope,
    private readonly assigned?: ReadonlySet<string>,
  ) {
    this.owner = run.memory.owner();
  }

  evaluate(node: Expression): Value {
    return this.around.interpreter.evaluate(this, node);
  }

  execute(statements: readonly Statement[]): boolean {
    return this.around.interpreter.execute(this, statements);
  }

  within<T>(assigned: ReadonlySet<string> | undefined, work: (scope: Scope) => T, around = this.around): T {
    const scope = new Scope(this.run, around, this, assigned);
    const result = work(scope);
    scope.owner.open = false;
    return result;
  }

  set(name: string, value: Value): void {
    const cell = this.cells.get(name) ?? { owner: this.owner, value: UNSET };
    this.cells.set(name, cell);
    this.run.memory.write(cell, value);
  }

  /** The script's variable is asked for once, so that a test on it can narrow it. */
  private cell(name: string): Cell | undefined {
    if (!this.parent && !this.cells.has(name)) {
      this.cells.set(name, { owner: this.owner, value: limited(this.run.world.variable(name)) });
    }
    return this.cells.get(name);
  }

  /** The one cell that a name surely stands for. */
  cellOf(name: string, inner = false): Cell | undefined {
    const cell = this.cell(name);
    if (!this.parent) return GLOBALS.has(name) ? undefined : cell;
    if (cell && cell.value !== UNSET) return options(cell.value).includes(UNSET) ? undefined : cell;
    return inner && this.assigned?.has(name) ? undefined : this.parent.cellOf(name, true);
  }

  get(name: string, called = false, inner = false): Value {
    const cell = this.cell(name);
    if (!this.parent) return this.variable(name, cell?.value, called);
    const parent = this.parent;
    return each(cell ? cell.value : UNSET, (option) => {
      if (option instanceof Imported) this.run.release(option);
      if (option !== UNSET) return option instanceof Imported ? FOREIGN : option;
      const outer = parent.get(name, called, true);
      // Seen from a loop or a macro, a name that is set further down may already hide the script's variable.
      return inner && this.assigned?.has(name) ? oneOf([outer, undefined]) : outer;
    });
  }

  private variable(name: string, value: Value, called: boolean): Value {
    if (!GLOBALS.has(name) || isPresent(value)) return value;
    const global = GLOBALS.get(name);
    if (called && (global instanceof Callable || global instanceof States)) return global;
    return oneOf([...options(value).filter((option) => option !== undefined), global]);
  }
}
