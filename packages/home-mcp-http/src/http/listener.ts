import { once } from 'node:events';
import { createServer, IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { messageOf, SetupError } from '../errors';
import type { Settings } from '../settings';
import { SECOND } from '../time';
import { BackPressure } from './back-pressure';

/** Under the 30 seconds after which orchestrators kill a process. */
const DRAIN_MS = 25 * SECOND;

type Handle = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

/**
 * Node hands every request with an `Upgrade` header to the WebSocket listener. Java's client offers HTTP/2 in that way
 * on each plain request, and expects an ordinary answer.
 */
class Incoming extends IncomingMessage {
  get upgrade(): boolean {
    return this.headers.upgrade?.toLowerCase() === 'websocket' && /upgrade/i.test(this.headers.connection ?? '');
  }

  set upgrade(_offered: boolean) {}
}

/** The port. It is bound before the app is built, because the public URL can depend on it. */
export class Listener {
  readonly server: Server;
  readonly #working = new Set<Promise<void>>();
  readonly #backPressure = new BackPressure();
  #handle: Handle | undefined;

  constructor() {
    // Keep-alive outlasts the 60 seconds that proxies keep a connection, so that none is closed under a request.
    const timeouts = { headersTimeout: 15 * SECOND, requestTimeout: 30 * SECOND, keepAliveTimeout: 65 * SECOND };
    this.server = createServer({ ...timeouts, IncomingMessage: Incoming }, (request, response) => {
      if (response.socket) this.#answer(request, response);
      else this.#backPressure.turnOf(response).then((isOpen) => isOpen && this.#answer(request, response));
    });
  }

  #answer(request: IncomingMessage, response: ServerResponse): void {
    if (!this.#handle) {
      response.writeHead(503, { 'retry-after': '1', connection: 'close' }).end('The server is starting or stopping.');
      return;
    }
    this.#backPressure.watch(response);
    const work = this.#handle(request, response).finally(() => this.#working.delete(work));
    this.#working.add(work);
  }

  async bind({ host, port }: Settings): Promise<AddressInfo> {
    await once(this.server.listen(port, host), 'listening').catch((error) => {
      throw new SetupError(`Cannot listen on ${host} port ${port} (HOST and PORT): ${messageOf(error)}`);
    });
    return this.server.address() as AddressInfo;
  }

  serve(handle: Handle): void {
    this.#handle = handle;
  }

  /** Takes no more requests, and waits for those in hand, even if their client has gone: one may be an approval. */
  async drain(): Promise<void> {
    this.#handle = undefined;
    this.server.close();
    await Promise.race([Promise.allSettled(this.#working), once(AbortSignal.timeout(DRAIN_MS), 'abort')]);
    this.server.closeAllConnections();
  }
}
