import type { JSONRPCMessage } from '@modelcontextprotocol/server';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';

/**
 * Stdio that ends in good order. When stdin closes it first answers the calls in hand, so that locking up is not left half
 * done. A signal ends it at once, but still through `ended`, so that a write under way gets its audit line.
 */
export class OrderlyTransport extends StdioServerTransport {
  readonly #unanswered = new Set<unknown>();
  readonly #ended: (exitCode: number) => void;
  #closing = false;
  #exitCode = 0;

  constructor(ended: (exitCode: number) => void) {
    super();
    this.#ended = ended;
  }

  override start(): Promise<void> {
    // `serveStdio` has taken these hooks by now, and offers none of its own.
    const { onmessage, onerror } = this;
    this.onmessage = (message) => {
      if ('method' in message) {
        if (message.method === 'tools/call' && 'id' in message) this.#unanswered.add(message.id);
        if (message.method === 'notifications/cancelled') this.#settle(message.params?.requestId);
      }
      onmessage?.(message);
    };
    this.onerror = (error) => {
      // The SDK hangs up after this one. Its other errors quote the message, and so stay out of the log.
      if (error.message.includes('exceeded maximum size')) {
        process.stderr.write('home-mcp is stopping: the client sent a message over the limit of 10 MiB.\n');
        this.#exitCode = 1;
      }
      onerror?.(error);
    };
    for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => this.#end());
    return super.start();
  }

  override send(message: JSONRPCMessage): Promise<void> {
    const sent = super.send(message);
    if (!('method' in message)) this.#settle(message.id);
    return sent;
  }

  override async close(): Promise<void> {
    this.#closing = true;
    if (this.#unanswered.size === 0) await this.#end();
  }

  #settle(id: unknown): void {
    if (this.#unanswered.delete(id) && this.#closing) void this.close();
  }

  async #end(): Promise<void> {
    await super.close();
    this.#ended(this.#exitCode);
  }
}
