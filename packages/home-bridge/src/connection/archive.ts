import { HomeBridgeError } from '../errors';
import { Connection, type Deadlines } from './connection';
import type { CommandType } from './surface';
import type { Transport } from './transport';

/** About 400,000 changes of a sensor. Parsing more would hold everything else up for over a fifth of a second. */
const MAX_ANSWER_MIB = 16;
const IDLE_MS = 60_000;

/** Whether the answer comes from Home Assistant's database, and so has no bound but the period asked for. */
export const asksArchive = (type: string): boolean => /^(?:history|logbook|recorder)\//.test(type);

/** A second socket, for the house's past. On the first, a call to lock up would queue behind a week of history. */
export class Archive {
  readonly #transport: Transport;
  readonly #deadlines: Deadlines;
  readonly #closing = new AbortController();
  #opening?: Promise<Connection<CommandType>>;
  #users = 0;
  #idle?: NodeJS.Timeout;

  constructor(transport: Transport, deadlines: Deadlines) {
    this.#transport = transport;
    this.#deadlines = deadlines;
  }

  /** Opens the socket on first use, and closes it a minute after the last. */
  async use<Result>(ask: (socket: Connection<CommandType>) => Promise<Result>): Promise<Result> {
    clearTimeout(this.#idle);
    this.#users += 1;
    try {
      this.#opening ??= this.#open();
      return await ask(await this.#opening);
    } catch (error) {
      throw isTooLarge(error) ? tooMuchHistory() : error;
    } finally {
      this.#users -= 1;
      if (this.#users === 0) this.#idle = setTimeout(() => this.#hangUp(), IDLE_MS).unref();
    }
  }

  close(): void {
    this.#closing.abort();
    this.#hangUp();
  }

  #hangUp(): void {
    clearTimeout(this.#idle);
    this.#opening?.then((socket) => socket.close()).catch(() => {});
  }

  #open(): Promise<Connection<CommandType>> {
    const options = { ...this.#deadlines, signal: this.#closing.signal, maxBytes: MAX_ANSWER_MIB * 2 ** 20 };
    const opening = Connection.open<CommandType>(this.#transport, options);
    const forget = () => {
      this.#opening = undefined;
    };
    opening.then((socket) => socket.closed.then(forget), forget);
    return opening;
  }
}

function isTooLarge(error: unknown): boolean {
  return error instanceof HomeBridgeError && (error.reason === 'too_large' || isTooLarge(error.cause));
}

function tooMuchHistory(): HomeBridgeError {
  const message = `The record of that period is over the limit of ${MAX_ANSWER_MIB} MiB. Ask about a shorter one.`;
  return new HomeBridgeError('call_failed', message, { reason: 'too_large' });
}
