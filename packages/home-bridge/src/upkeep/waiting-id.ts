import { randomBytes } from 'node:crypto';
import type { LiveState } from '../house/view';

/* A waiting call's automation has its time in its id, by which any later process knows it and when it is spent. */

export const waitingId = (due: number): string => `call_once_${due / 1000}_${randomBytes(4).toString('hex')}`;

/** Undefined for any other automation. */
export function dueTime(id: unknown): number | undefined {
  const [, seconds] = (typeof id === 'string' && /^call_once_(\d{10})_[\da-f]{8}$/.exec(id)) || [];
  return seconds ? Number(seconds) * 1000 : undefined;
}

/** How late a waiting call may still run, as when Home Assistant was busy. */
export const GRACE_MS = 60_000;

/** Whether this is a waiting call that has run, was cancelled or has missed its time. */
export function isSpent({ entity_id, state, attributes }: LiveState): boolean {
  const due = entity_id.startsWith('automation.') ? dueTime(attributes.id) : undefined;
  if (due === undefined || attributes.restored || Number(attributes.current) > 0) return false;
  // The hour allows for a clock here that is ahead of the house's.
  const isMissed = Date.now() > due + 60 * GRACE_MS;
  return state === 'off' || isMissed || Date.parse(String(attributes.last_triggered)) >= due - 1000;
}
