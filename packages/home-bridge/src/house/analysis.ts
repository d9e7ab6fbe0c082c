import { setImmediate } from 'node:timers/promises';
import type { Task } from '@three-ws/gate';

/** Analysis holds the event loop for about this long at a time, so that securing and other houses' calls get through. */
const SLICE_MS = 8;

/** One slice to a turn of the event loop, however many houses are being analysed. */
let lastTurn: Promise<unknown> = Promise.resolve();

function advance<Result>(task: Task<Result>): IteratorResult<void, Result> {
  const until = performance.now() + SLICE_MS;
  let step = task.next();
  while (!step.done && performance.now() < until) step = task.next();
  return step;
}

async function finish<Result>(task: Task<Result>): Promise<Result> {
  for (;;) {
    lastTurn = lastTurn.then(() => setImmediate());
    await lastTurn;
    const step = advance(task);
    if (step.done) return step.value;
  }
}

/** Runs one of the gate's tasks: `now` if that takes one slice, so that no fact has changed meanwhile, and otherwise `later`. */
export function inSlices<Result>(task: Task<Result>): { now: Result } | { later: Promise<Result> } {
  const step = advance(task);
  return step.done ? { now: step.value } : { later: finish(task) };
}

export async function resultOf<Result>(task: Task<Result>): Promise<Result> {
  const run = inSlices(task);
  return 'now' in run ? run.now : run.later;
}
