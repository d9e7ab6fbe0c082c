import { Multimap } from '../multimap';
import { ANYTHING, fieldOf, oneOf } from '../values';

/** The variables of one run of a routine. */
export class Scope {
  private readonly latest = new Map<string, unknown>();
  private readonly history = new Multimap<unknown>();

  private constructor(
    private readonly outer: (name: string) => unknown,
    private readonly contested: ReadonlySet<string>,
  ) {}

  /** `given` is a record of variables, or vague when any could be set. */
  static of(given: unknown): Scope {
    return new Scope((name) => fieldOf(given, name), new Set());
  }

  get(name: string): unknown {
    if (this.contested.has(name)) return ANYTHING;
    return this.latest.has(name) ? this.latest.get(name) : this.outer(name);
  }

  set(name: string, value: unknown): void {
    this.latest.set(name, value);
    this.history.add(name, value);
  }

  /** The scope of a nested block. A parallel branch may overwrite the `contested` names at any moment. */
  enter(contested: readonly string[] = []): Scope {
    return new Scope((name) => this.get(name), new Set([...this.contested, ...contested]));
  }

  /** Assignments outlive their block, but the block may have been skipped or left half way. */
  leave(block: Scope): void {
    for (const name of block.history.keys()) {
      if (name !== 'repeat') this.set(name, oneOf([this.get(name), ...block.history.get(name)]));
    }
  }
}
