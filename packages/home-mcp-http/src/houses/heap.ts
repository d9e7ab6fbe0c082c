import { constants, PerformanceObserver } from 'node:perf_hooks';
import { getHeapStatistics } from 'node:v8';
import { isFields } from '@three-ws/home-bridge';

/** V8 lets the heap grow to half way between what is alive and its limit before it collects again. */
const FULL_SHARE = 0.4;

/** Calls `relieve` after each full collection that leaves the heap too full. Returns the way to stop. */
export function whenHeapIsFull(relieve: () => void): () => void {
  const observer = new PerformanceObserver((list) => {
    const wasFull = list
      .getEntries()
      .some(
        (entry) =>
          'detail' in entry && isFields(entry.detail) && entry.detail.kind === constants.NODE_PERFORMANCE_GC_MAJOR,
      );
    if (!wasFull) return;
    const { used_heap_size, heap_size_limit } = getHeapStatistics();
    if (used_heap_size > FULL_SHARE * heap_size_limit) relieve();
  });
  observer.observe({ entryTypes: ['gc'] });
  return () => observer.disconnect();
}
