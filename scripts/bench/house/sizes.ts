import { createHash } from 'node:crypto';
import { cacheFolder, checkout, down, TestHouse, up } from '@three-ws/home-test-instance';
import { type Census, takeCensus } from './census';
import { writeDefinition } from './definition';

/** How many rooms of 125 entities each size adds to the reference house. */
export const SIZES = { reference: 0, large: 40, huge: 160 };

export type Size = keyof typeof SIZES;

export interface BenchHouse {
  size: Size;
  house: TestHouse;
  census: Census;
  close(): Promise<void>;
}

/** A house that was kept by an earlier run is used again. */
export async function startHouse(size: Size, { keep }: { keep: boolean }): Promise<BenchHouse> {
  const name = `bench-${createHash('sha256').update(checkout).digest('hex').slice(0, 12)}-${size}`;
  const [definition, folder] = [cacheFolder('definitions', name), cacheFolder('houses', name)];
  await writeDefinition(definition, SIZES[size]);
  const house = new TestHouse(await up({ folder, definition }), definition);
  async function close() {
    await house.close();
    if (!keep) await down(folder);
  }
  try {
    await house.secure();
    return { size, house, census: await takeCensus(house), close };
  } catch (error) {
    await close();
    throw error;
  }
}
