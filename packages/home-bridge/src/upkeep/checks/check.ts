import type { Workshop } from '../workshop';

export interface Item {
  /** What has the problem, and why. */
  readonly text: string;
  /** The entities that it concerns, by which it belongs to a room. */
  readonly about?: readonly string[];
}

export interface Found {
  /** 0: something has stopped working. 1: something needs a look. 2: housekeeping. */
  readonly rank: 0 | 1 | 2;
  readonly problem: string;
  readonly items: readonly Item[];
  readonly remedy: string;
}

export type Check = (shop: Workshop) => Promise<Found[]> | Found[];

/** Such as "a, b and 3 more". */
export const few = (names: readonly string[], most: number): string =>
  names.slice(0, most).join(', ') + (names.length > most ? ` and ${names.length - most} more` : '');

/** Such as "3 h" or "12 days". */
export function age(since: number): string {
  const minutes = Math.max(Math.round((Date.now() - since) / 60_000), 0);
  if (minutes < 120) return `${minutes} min`;
  return minutes < 48 * 60 ? `${Math.round(minutes / 60)} h` : `${Math.round(minutes / (24 * 60))} days`;
}
