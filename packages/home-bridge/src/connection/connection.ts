import type { Fields } from '@three-ws/gate';
import { badRequest, HomeBridgeError } from '../errors';
import { checkWholeCharacters, isFields, parseJson } from '../json';
import { happensWithin } from '../waiting';
import type { Command } from './surface';
import { type HouseSocket, MAX_MESSAGE_BYTES, type Transport, tooLarge } from './transport';

/** In milliseconds. */
export interface Deadlines {
  /** From the first packet until the token is accepted. */
  readonly connect: number;
  /** For the answer to any one command. */
  readonly command: number;
  /** The time without an answer after which a ping goes out, and the further time after which the socket is dead. */
  readonly heartbeat: number;
}

export const DEFAULT_DEADLINES: Deadlines = { connect: 7_000, command: 30_000, heartbeat: 10_000 };

/** Home Assistant closes the socket on a larger message. */
const MAX_COMMAND_BYTES = 4 * 1024 * 1024;

interface BusEvent {
  readonly data: Fields;
  readonly context: Fields;
}

/** An event of `subscribe_trigger`. */
export interface Triggered {
  readonly variables: { readonly trigger: { readonly event: BusEvent } };
}

interface Opening extends Partial<Deadlines> {
  readonly signal?: AbortSignal;
  /** A larger message ends the socket unread, with the reason `too_large`. */
  readonly maxBytes?: number;
}

interface Unanswered {
  resolve(result: unknown): void;
  reject(error: HomeBridgeError): void;
  readonly timer: NodeJS.Timeout;
}

/**
 * One socket's life: commands with deadlines, subscriptions and a heartbeat. It has no gate and never reconnects,
 * queues or resends. A command rejects with `not_connected` if it was not sent, `outcome_unknown` if it was sent and
 * not answered, and `call_failed` if Home Assistant said no.
 */
export class Connection<Type extends string = string> {
  /** Resolves, with the reason, when the socket has ended. */
  readonly closed: Promise<HomeBridgeError>;
  readonly #deadlines: Deadlines;
  readonly #unanswered = new Map<number, Unanswered>();
  readonly #subscribers = new Map<number, (event: unknown) => void>();
  readonly #waiters = new Set<() => void>();
  #announceClose: (reason: HomeBridgeError) => void = () => {};
  #socket?: HouseSocket;
  #heartbeat?: NodeJS.Timeout;
  #silentBeats = 0;
  #lastId = 0;
  #ended = false;

  private constructor(deadlines: Deadlines) {
    this.#deadlines = deadlines;
    this.closed = new Promise((resolve) => {
      this.#announceClose = resolve;
    });
  }

  static async open<Type extends string = string>(
    transport: Transport,
    { signal, maxBytes = MAX_MESSAGE_BYTES, ...deadlines }: Opening = {},
  ): Promise<Connection<Type>> {
    const connection = new Connection<Type>({ ...DEFAULT_DEADLINES, ...deadlines });
    await connection.#open(transport, maxBytes, signal);
    return connection;
  }

  get isOpen(): boolean {
    return this.#socket !== undefined;
  }

  /** The result is Home Assistant's own and is not checked against `Result`. */
  send<Result = unknown>(command: Command<Type>, deadline?: number): Promise<Result> {
    return this.#send(++this.#lastId, command, deadline) as Promise<Result>;
  }

  /** Resolves to a function that ends the subscription. An event that makes `onEvent` throw ends the connection. */
  async subscribe<Event>(command: Command<Type>, onEvent: (event: Event) => void): Promise<() => void> {
    const id = ++this.#lastId;
    this.#subscribers.set(id, onEvent as (event: unknown) => void);
    await this.#send(id, command).catch((error: unknown) => {
      this.#subscribers.delete(id);
      throw error;
    });
    return () => {
      if (this.#subscribers.delete(id)) this.#tell({ type: 'unsubscribe_events', subscription: id });
    };
  }

  /** The same as `subscribe`, but resolves only after the first event, which must come within the command deadline. */
  async subscribeAndWait<Event>(command: Command<Type>, onEvent: (event: Event) => void): Promise<() => void> {
    let heard = () => {};
    const first = new Promise<void>((resolve) => {
      heard = resolve;
    });
    const stop = await this.subscribe(command, (event: Event) => {
      onEvent(event);
      heard();
    });
    if ((await happensWithin(this.#deadlines.command, this.whileOpen(first))) && this.isOpen) return stop;
    stop();
    throw new HomeBridgeError('outcome_unknown', `Home Assistant sent nothing for ${command.type}.`);
  }

  /** Subscribes to one type of event on Home Assistant's bus. */
  onEvent(this: Connection, type: string, listener: (event: BusEvent) => void): Promise<() => void> {
    return this.subscribe({ type: 'subscribe_events', event_type: type }, listener);
  }

  /** Resolves when `event` settles or the socket ends. Racing `closed` instead would leak on a long-lived socket. */
  whileOpen(event: Promise<unknown>): Promise<void> {
    return new Promise((resolve) => {
      const wake = () => {
        this.#waiters.delete(wake);
        resolve();
      };
      if (this.#ended) return resolve();
      this.#waiters.add(wake);
      event.then(wake, wake);
    });
  }

  close(reason = new HomeBridgeError('not_connected', 'The connection was closed.')): void {
    if (this.#ended) return;
    this.#ended = true;
    const socket = this.#socket;
    this.#socket = undefined;
    socket?.close();
    clearInterval(this.#heartbeat);
    this.#subscribers.clear();
    this.#announceClose(reason);
    for (const wake of this.#waiters) wake();
    const lost = new HomeBridgeError('outcome_unknown', `Home Assistant did not answer. ${reason.message}`, {
      cause: reason,
    });
    for (const id of this.#unanswered.keys()) this.#take(id)?.reject(lost);
  }

  async #open(transport: Transport, maxBytes: number, signal?: AbortSignal): Promise<void> {
    const attempt = new AbortController();
    const abort = () => attempt.abort();
    const timer = setTimeout(abort, this.#deadlines.connect);
    signal?.addEventListener('abort', abort);
    try {
      const message = (data: Buffer) => (data.length > maxBytes ? this.close(tooLarge(maxBytes)) : this.#receive(data));
      const listener = { message, closed: this.close.bind(this), maxBytes };
      const socket = await transport.open(listener, attempt.signal);
      if (this.#ended) throw await this.closed;
      this.#socket = socket;
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener('abort', abort);
    }
    this.#heartbeat = setInterval(() => this.#beat(), this.#deadlines.heartbeat / 2);
    this.#tell({ type: 'supported_features', features: { coalesce_messages: 1 } });
  }

  #send(id: number, command: Command<string>, deadline = this.#deadlines.command): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (!this.#socket)
        throw new HomeBridgeError('not_connected', 'Not connected to Home Assistant. Nothing was sent.');
      const text = JSON.stringify({ ...command, id });
      if (Buffer.byteLength(text) >= MAX_COMMAND_BYTES) throw badRequest('invalid', 'A command must be under 4 MiB.');
      checkWholeCharacters(text);
      const timer = setTimeout(() => {
        const message = `Home Assistant did not answer ${command.type} within ${deadline / 1000} s.`;
        this.#take(id)?.reject(new HomeBridgeError('outcome_unknown', message, { reason: 'timeout' }));
      }, deadline);
      this.#unanswered.set(id, { resolve, reject, timer });
      this.#socket.send(text);
    });
  }

  /** Sends a command whose answer does not matter. */
  #tell(command: Command<string>): void {
    this.#socket?.send(JSON.stringify({ ...command, id: ++this.#lastId }));
  }

  #take(id: number): Unanswered | undefined {
    const command = this.#unanswered.get(id);
    this.#unanswered.delete(id);
    clearTimeout(command?.timer);
    return command;
  }

  #receive(data: Buffer): void {
    try {
      const frame = parseJson(data.toString());
      for (const message of Array.isArray(frame) ? frame : [frame]) this.#dispatch(message);
    } catch (cause) {
      // A missed event would leave the copy of the house wrong without a sign, so start afresh.
      this.close(new HomeBridgeError('unreachable', 'Home Assistant sent a message that cannot be read.', { cause }));
    }
  }

  #dispatch(message: unknown): void {
    if (!isFields(message)) throw new TypeError('A message must be a JSON object');
    const id = Number(message.id);
    // Only an answer shows that commands get through. On a line that carries events alone, a write could arrive late.
    if (message.type !== 'event') this.#silentBeats = 0;
    if (message.type === 'event') this.#subscribers.get(id)?.(message.event);
    else if (message.success === false) this.#take(id)?.reject(rejection(message.error));
    else this.#take(id)?.resolve(message.result);
  }

  #beat(): void {
    this.#silentBeats += 1;
    if (this.#silentBeats === 2) this.#tell({ type: 'ping' });
    if (this.#silentBeats < 4) return;
    this.close(new HomeBridgeError('unreachable', 'Home Assistant has gone silent.', { reason: 'silent' }));
  }
}

function rejection(error: unknown): HomeBridgeError {
  const { code, message } = isFields(error) ? error : { code: 'unknown_error', message: 'Home Assistant said no.' };
  return new HomeBridgeError('call_failed', String(message), { reason: String(code), cause: error });
}
