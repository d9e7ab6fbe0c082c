import type { CallResult } from '@three-ws/home-bridge';

const MOST_LISTED = 40;

export const WRITE_OUTPUT = { targets: 'array', changed: 'array', tripwire: 'array' } as const;

/** Caps the lists in a write's result. Failures come first, and whatever is left out is still counted. */
export function capped<Result extends Partial<CallResult>>(result: Result): Result {
  const { targets = [], changed = [] } = result;
  if (targets.length <= MOST_LISTED && changed.length <= MOST_LISTED) return result;

  const outcomes: Record<string, number> = {};
  for (const { outcome } of targets) outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
  return {
    ...result,
    targets: targets.slice(0, MOST_LISTED),
    ...(result.changed && { changed: changed.slice(0, MOST_LISTED) }),
    totals: { ...outcomes, ...(result.changed && { changed: changed.length }) },
    more: `Lists stop at ${MOST_LISTED}. list_entities shows the rest.`,
  };
}
