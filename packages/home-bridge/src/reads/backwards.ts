import { HomeBridgeError } from '../errors';
import { HOUR } from './house-clock';
import type { Period } from './period';

/** The latest rows of a period, oldest first. */
export interface Rows<Row> {
  readonly rows: readonly Row[];
  /** Where reading stopped, if that is after the start of the period. */
  readonly cutAt?: number;
}

const FIRST_WINDOW = HOUR;
const NARROWEST_WINDOW = 1000;
const MOST_GROWTH = 24;
/** What one window aims at, so that no answer is large or keeps Home Assistant's database for long. */
const WINDOW_ROWS = 10_000;

const isTooLarge = (error: unknown): boolean => error instanceof HomeBridgeError && error.reason === 'too_large';

/** The `most` latest rows, and any others of the same millisecond, which a period that ends there would miss. */
export function latestOf<Row extends { readonly at: number }>({ rows, cutAt }: Rows<Row>, most: number): Rows<Row> {
  const edge = Math.floor(rows.at(-most)?.at ?? 0);
  const latest = rows.filter(({ at }) => at >= edge);
  return { rows: latest, cutAt: latest.length < rows.length ? latest[0]?.at : cutAt };
}

/**
 * Reads a period from its end until it has `most` rows, or enough. Home Assistant has no limit or paging of its own, and would send
 * a million rows in one message, so each window of time is sized by how full the last one was.
 */
export async function readBackwards<Row extends { readonly at: number }>(
  period: Period,
  most: number,
  read: (window: Period) => Promise<readonly Row[]>,
  isEnough: (rows: readonly Row[]) => boolean = () => false,
): Promise<Rows<Row>> {
  let rows: readonly Row[] = [];
  let length = FIRST_WINDOW;
  let end = period.end;
  while (end > period.start && rows.length <= most && !isEnough(rows)) {
    const start = Math.max(end - Math.ceil(length), period.start);
    // Home Assistant leaves out both ends of a window, so each reaches a millisecond into the one after it.
    const found = await read({ start, end: Math.min(end + 1, period.end) }).catch((error: unknown) => {
      if (!isTooLarge(error) || length <= NARROWEST_WINDOW) throw error;
    });
    if (found) {
      const seam = end;
      rows = [...found.filter(({ at }) => at <= seam || seam === period.end), ...rows.filter(({ at }) => at > seam)];
      length = Math.max((end - start) * Math.min(WINDOW_ROWS / found.length, MOST_GROWTH), NARROWEST_WINDOW);
      end = start;
    } else {
      length = (end - start) / MOST_GROWTH;
    }
  }
  return latestOf({ rows, cutAt: end > period.start ? end : undefined }, most);
}
