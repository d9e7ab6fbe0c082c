import type { Term } from './model';

const MOST_RECENT = 16;

type Terms = ReadonlyMap<string, Term>;

/** The variables of a run at one step. A blueprint sets hundreds, so each step copies only the last few. */
export class Variables {
  constructor(
    private readonly older: Terms = new Map(),
    private readonly recent: Terms = new Map(),
  ) {}

  get(name: string): Term | undefined {
    return this.recent.get(name) ?? this.older.get(name);
  }

  has(name: string): boolean {
    return this.get(name) !== undefined;
  }

  with(terms: Iterable<readonly [string, Term]>): Variables {
    const isFull = this.recent.size >= MOST_RECENT;
    const recent = new Map(isFull ? [] : this.recent);
    for (const [name, term] of terms) recent.set(name, term);
    if (!isFull) return new Variables(this.older, recent);
    const older = new Map(this.older);
    for (const [name, term] of this.recent) older.set(name, term);
    return new Variables(older, recent);
  }

  /** The names that do not hold the same in all of these. */
  static differingIn(all: readonly Variables[]): string[] {
    const [first] = all;
    const olders = new Set(all.map(({ older }) => older));
    const names = new Set<string>();
    for (const terms of [...all.map(({ recent }) => recent), ...(olders.size > 1 ? olders : [])])
      for (const name of terms.keys()) names.add(name);
    return [...names].filter((name) => all.some((one) => one.get(name) !== first?.get(name)));
  }
}
