import { setImmediate } from 'node:timers/promises';

/** Something that has to finish before the copy of the house can be trusted. */
export interface Outstanding {
  /** Undefined when nothing is left to do. Never rejects. */
  readonly pending: Promise<void> | undefined;
}

/**
 * What events have outdated, and the loop that reads it again. A key that is added during a read is read once more
 * afterwards, so an answer that was already on its way never counts as current.
 */
export class Backlog<Key> implements Outstanding {
  pending: Promise<void> | undefined;
  readonly #due = new Set<Key>();
  readonly #read: (keys: Key[]) => Promise<void>;
  readonly #onFailure: (error: unknown) => void;

  constructor(read: (keys: Key[]) => Promise<void>, onFailure: (error: unknown) => void) {
    this.#read = read;
    this.#onFailure = onFailure;
  }

  add(key: Key): void {
    this.#due.add(key);
    this.pending ??= this.#drain();
  }

  async #drain(): Promise<void> {
    // Events come in bursts, and one read serves a whole burst.
    await setImmediate();
    while (this.#due.size > 0) {
      const keys = [...this.#due];
      this.#due.clear();
      await this.#read(keys).catch(this.#onFailure);
    }
    this.pending = undefined;
  }
}

/** Reads every key, `width` at a time: Home Assistant drops a client for which too many answers are queued. */
export async function readEach<Value>(
  keys: readonly string[],
  width: number,
  read: (key: string) => Promise<Value>,
): Promise<Map<string, Value>> {
  const values = new Map<string, Value>();
  const queue = keys.values();
  const work = async () => {
    for (const key of queue) values.set(key, await read(key));
  };
  await Promise.all(Array.from({ length: Math.min(width, keys.length) }, work));
  return values;
}
