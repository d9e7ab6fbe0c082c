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

  keys(): string[] {
    return [...this.lists.keys()];
  }
}
