const NONE: readonly never[] = [];

/** Lists of values by key. */
export class Multimap<Value> {
  private readonly lists = new Map<string, Value[]>();

  add(key: string, value: Value): void {
    const list = this.lists.get(key);
    if (list) list.push(value);
    else this.lists.set(key, [value]);
  }

  get(key: string): readonly Value[] {
    return this.lists.get(key) ?? NONE;
  }

  has(key: string): boolean {
    return this.lists.has(key);
  }

  /** Each value that is under any of the keys, once. */
  any(keys: readonly string[]): readonly Value[] {
    let found: readonly Value[] = NONE;
    for (const key of keys) {
      const list = this.lists.get(key);
      if (list) found = found === NONE ? list : [...new Set([...found, ...list])];
    }
    return found;
  }

  keys(): string[] {
    return [...this.lists.keys()];
  }
}
