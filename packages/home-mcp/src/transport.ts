import type { JSONRPCMessage, JSONRPCRequest } from '@modelcontextprotocol/server';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';

/** Further reads wait their turn, so a client that stops reading leaves at most this many answers in memory. */
const MAX_READS_IN_HAND = 32;
/** With this many requests waiting, or answers unsent, stdin is left unread until the client catches up. */
const MAX_BACKLOG = 10_000;
const MAX_BACKLOG_BYTES = 8 * 1024 * 1024;

interface TransportOptions {
  /** Whether a tool changes anything. Such a call never waits behind reads, since it may be locking the door. */
  readonly isWrite: (tool: unknown) => boolean;
  readonly ended: (exitCode: number) => void;
}

/**
 * Stdio that keeps pace with its client and ends in good order. When stdin closes it first answers the calls in hand. A
 * signal ends it at once, but still through `ended`, so that securing finishes and a write gets its audit line.
 */
export class OrderlyTransport extends StdioServerTransport {
  readonly #options: TransportOptions;
  readonly #unanswered = new Set<unknown>();
  readonly #waiting = new Map<unknown, { readonly request: JSONRPCRequest; readonly bytes: number }>();
  #deliver: (message: JSONRPCMessage) => void = () => {};
  #waitingBytes = 0;
  #closing = false;
  #exitCode = 0;

  constructor(options: TransportOptions) {
    super();
    this.#options = options;
  }

  override start(): Promise<void> {
    // `serveStdio` has taken these hooks by now, and offers none of its own.
    const { onmessage, onerror } = this;
    this.#deliver = (message) => onmessage?.(message);
    this.onmessage = (message) => this.#receive(message);
    this.onerror = (error) => {
      // The SDK hangs up after this one. Its other errors quote the message, and so stay out of the log.
      if (error.message.includes('exceeded maximum size')) {
        process.stderr.write('home-mcp is stopping: the client sent a message over the limit of 10 MiB.\n');
        this.#exitCode = 1;
      }
      onerror?.(error);
    };
    process.stdout.on('drain', () => this.#advance());
    // Nobody is left to read the answers of the requests that wait.
    process.stdout.on('error', () => {
      this.#waiting.clear();
      void this.close();
    });
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => this.#end());
    return super.start();
  }

  /** The SDK's own adds listeners to stdout for each message that has to wait. */
  override async send(message: JSONRPCMessage): Promise<void> {
    if (process.stdout.writable) process.stdout.write(`${JSON.stringify(message)}\n`);
    if (!('method' in message)) this.#unanswered.delete(message.id);
    this.#advance();
  }

  override async close(): Promise<void> {
    this.#closing = true;
    this.#advance();
  }

  #receive(message: JSONRPCMessage): void {
    if (!('method' in message)) this.#deliver(message);
    else if (!('id' in message)) {
      if (message.method === 'notifications/cancelled') this.#forget(message.params?.requestId);
      this.#deliver(message);
    } else if (this.#mayWait(message) && !this.#waiting.has(message.id)) {
      const bytes = this.#hasRoom() ? 0 : Buffer.byteLength(JSON.stringify(message));
      this.#waiting.set(message.id, { request: message, bytes });
      this.#waitingBytes += bytes;
    } else this.#begin(message);
    this.#advance();
  }

  #mayWait({ method, params }: JSONRPCRequest): boolean {
    return method === 'tools/list' || (method === 'tools/call' && !this.#options.isWrite(params?.name));
  }

  #begin(request: JSONRPCRequest): void {
    if (request.method.startsWith('tools/')) this.#unanswered.add(request.id);
    this.#deliver(request);
  }

  #forget(id: unknown): void {
    this.#waitingBytes -= this.#waiting.get(id)?.bytes ?? 0;
    this.#waiting.delete(id);
    this.#unanswered.delete(id);
  }

  #hasRoom(): boolean {
    return this.#unanswered.size < MAX_READS_IN_HAND && !process.stdout.writableNeedDrain;
  }

  #advance(): void {
    for (const [id, { request }] of this.#waiting) {
      if (!this.#hasRoom()) break;
      this.#forget(id);
      this.#begin(request);
    }
    if (this.#closing) {
      if (this.#unanswered.size === 0 && this.#waiting.size === 0) void this.#end();
      return;
    }
    const bytes = this.#waitingBytes + process.stdout.writableLength;
    if (this.#waiting.size > MAX_BACKLOG || bytes > MAX_BACKLOG_BYTES) process.stdin.pause();
    else process.stdin.resume();
  }

  async #end(): Promise<void> {
    this.#closing = true;
    this.#waiting.clear();
    await super.close();
    this.#options.ended(this.#exitCode);
  }
}
