import { setTimeout as sleep } from 'node:timers/promises';
import { isConfirmationSettled } from '@three-ws/gate';
import type { Confirmation, Database } from '../storage/tables';
import { findConfirmation, stateOf } from './store';

const POLL_MS = 200;

/** Waits for decisions, which any replica may make. However many calls wait on a request, one of them reads it. */
export class DecisionWatcher {
  readonly #nextRead = new Map<string, Promise<Confirmation | undefined>>();
  #closed = false;

  constructor(private readonly db: Database) {}

  /** The request once it has settled, or as it stands after `waitMs`. */
  async settled(confirmation: Confirmation, waitMs: number): Promise<Confirmation | undefined> {
    const deadline = Date.now() + waitMs;
    let latest: Confirmation | undefined = confirmation;
    while (latest && !isConfirmationSettled(stateOf(latest)) && Date.now() < deadline && !this.#closed) {
      latest = await this.#readSoon(confirmation.id);
    }
    return latest;
  }

  /** Ends every wait, so that shutting down does not sit them out. */
  close(): void {
    this.#closed = true;
  }

  #readSoon(id: string): Promise<Confirmation | undefined> {
    const read =
      this.#nextRead.get(id) ??
      sleep(POLL_MS)
        .then(() => findConfirmation(this.db, id))
        .finally(() => this.#nextRead.delete(id));
    this.#nextRead.set(id, read);
    return read;
  }
}
