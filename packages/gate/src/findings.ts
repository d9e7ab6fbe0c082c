import { LimitReached } from './limits';
import type { Finding } from './verdict';

const GRAVITY = { security: 0, physical: 1, unknown: 2 } as const;

/** Gravest first, then the shortest path, so that the order of steps and targets changes nothing. */
export function ranked(findings: Iterable<Finding>): Finding[] {
  const order = (a: string, b: string) => Number(a > b) - Number(a < b);
  return [...findings].sort(
    (a, b) => GRAVITY[a.risk] - GRAVITY[b.risk] || a.path.length - b.path.length || order(a.reason, b.reason),
  );
}

/** No setting lets an intent past a failure of the gate itself. */
export function failure(subject: string, error: unknown): Finding {
  const reason = error instanceof LimitReached ? 'leads to more than the gate will follow' : 'could not be judged';
  return { risk: 'unknown', targets: [], path: [subject], reason, allow: [] };
}
