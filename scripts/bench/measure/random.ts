import { createHash } from 'node:crypto';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

export type Random = ReturnType<typeof seeded>;

/** The same seed gives the same draws, so that every subject is asked the same things. */
export function seeded(seed: string) {
  const generator = xoroshiro128plus(createHash('sha256').update(seed).digest().readInt32BE());
  const between = (least: number, most: number) => uniformInt(generator, least, most);
  return {
    between,
    pick<Item>(items: readonly Item[]): Item {
      const item = items[between(0, items.length - 1)];
      if (item === undefined) throw new Error('There is nothing to pick from.');
      return item;
    },
  };
}
