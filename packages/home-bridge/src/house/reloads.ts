import type { Outstanding } from './backlog';

/**
 * Reloads that have begun and not ended. Home Assistant's editors answer first and reload afterwards, so a write in
 * between would be judged by the old definition and could run the new one.
 */
export class Reloads implements Outstanding {
  pending: Promise<void> | undefined;
  readonly #running = new Set<{ readonly subject: string; readonly timer: NodeJS.Timeout }>();
  #allEnded = () => {};

  /** `patience` is how long to count it as running if no end is announced. */
  begin(subject: string, patience: number): void {
    this.#running.add({ subject, timer: setTimeout(() => this.end(subject), patience).unref() });
    this.pending ??= new Promise((resolve) => {
      this.#allEnded = resolve;
    });
  }

  /** Ends the oldest reload of `subject`, if there is one. */
  end(subject: string): void {
    const oldest = [...this.#running].find((reload) => reload.subject === subject);
    if (!oldest) return;
    clearTimeout(oldest.timer);
    this.#running.delete(oldest);
    if (this.#running.size > 0) return;
    this.pending = undefined;
    this.#allEnded();
  }
}
