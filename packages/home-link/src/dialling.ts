import { setTimeout as sleep } from 'node:timers/promises';
import { type Refusal, UpgradeRefused } from '@three-ws/link-protocol';
import { cleanName } from '@three-ws/names';

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 15_000;

export type Log = (line: string) => void;

/** Waits longer after each failure, and tells of each cause once. */
export class Backoff {
  readonly #log: Log;
  #failures = 0;
  #lastCause = '';

  constructor(log: Log) {
    this.#log = log;
  }

  async wait(cause: string, signal: AbortSignal): Promise<void> {
    signal.throwIfAborted();
    if (cause !== this.#lastCause) this.#log(`${cause} Trying again.`);
    this.#lastCause = cause;
    await sleep(retryDelay(this.#failures++, Math.random()), undefined, { signal });
  }

  reset(): void {
    this.#failures = 0;
    this.#lastCause = '';
  }
}

/** The jitter keeps all the links of a restarted server from reconnecting at once. */
export function retryDelay(failures: number, random: number): number {
  return (Math.min(FIRST_RETRY_MS * 2 ** failures, LONGEST_RETRY_MS) * (1 + random)) / 2;
}

export function isRefusal(error: unknown, refusal: Refusal): boolean {
  return error instanceof UpgradeRefused && error.refusal === refusal;
}

/** Why the server could not be dialled, and what to do about it. */
export function explainFailure(error: unknown, server: string): string {
  if (isRefusal(error, 'version')) return `${server} speaks another version of the link. Upgrade the older of the two.`;
  if (isRefusal(error, 'too_many')) return `${server} has had too many attempts from here.`;
  if (error instanceof UpgradeRefused) {
    const advice = error.status >= 500 ? '' : ' Check the address, and that any proxy passes WebSockets on /api/link.';
    return `${server} answered HTTP ${error.status}.${advice}`;
  }
  const cause = error instanceof AggregateError ? error.errors[0] : error;
  const said = cleanName(cause instanceof Error ? cause.message : String(cause), 200);
  const advice = /self.signed|unable to (?:verify|get)/.test(said)
    ? ' For a private authority, set NODE_EXTRA_CA_CERTS.'
    : '';
  return `Cannot reach ${server}: ${said}.${advice}`;
}
