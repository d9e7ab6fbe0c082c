import type { BenchHouse, Size } from './house/sizes';
import type { Report } from './measure/report';
import type { Effort } from './measure/timing';

export interface Bench extends Omit<BenchHouse, 'close'> {
  report: Report;
  quick: boolean;
  effort: Effort;
  seed: string;
  /** Has something closed when the section ends, and hands it back. */
  own<Resource extends { close(): unknown }>(resource: Resource): Resource;
}

export interface Section {
  about: string;
  sizes: readonly Size[];
  /** How many states change each second while it runs. None if absent. */
  changes?: number;
  run(bench: Bench): Promise<void>;
}

export const EVERY_SIZE: readonly Size[] = ['reference', 'large', 'huge'];

/** A target for each size that has one. */
export type Targets = Partial<Record<Size, number>>;
