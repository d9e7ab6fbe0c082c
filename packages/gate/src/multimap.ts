const NONE: readonly never[] = [];

/** Lists of values by key. */
export class Multimap<Value, Key = string> {
  private readonly lists = new Map<Key, Value[]>();

  add(key: Key, value: Value): void {
    const list = this.lists.get(key);
    if (list) list.push(value);
    else this.lists.set(key, [value]);
  }

  get(key: Key): readonly Value[] {
    return this.lists.get(key) ?? NONE;
  }

  has(key: Key): boolean {
    return this.lists.has(key);
  }

  /** Each value that is under any of the keys, once. */
  any(keys: readonly Key[]): readonly Value[] {
    return [...new Set(keys.flatMap((key) => this.get(key)))];
  }

  keys(): Key[] {
    return [...this.lists.keys()];
  }
}
