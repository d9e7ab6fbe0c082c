/** Work that can pause, so that its caller can let other things run. */
export type Task<Result> = Generator<void, Result>;

export function finished<Result>(task: Task<Result>): Result {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
  }
}
