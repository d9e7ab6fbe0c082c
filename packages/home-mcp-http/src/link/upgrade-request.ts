import { type IncomingMessage, STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import {
  PROTOCOL,
  REFUSAL_HEADER,
  REFUSALS,
  type Refusal,
  SOCKET_OPTIONS,
  type Upgraded,
} from '@three-ws/link-protocol';
import { WebSocketServer } from 'ws';

/** A request for a WebSocket, which has yet to be accepted or refused. */
export class UpgradeRequest {
  readonly #request: IncomingMessage;
  readonly #stream: Duplex;
  readonly #head: Buffer;

  constructor(request: IncomingMessage, stream: Duplex, head: Buffer) {
    this.#request = request;
    this.#stream = stream;
    this.#head = head;
    // Node stops listening to a connection that it hands over, and an unheard error ends the process.
    stream.on('error', () => stream.destroy());
  }

  get path(): string {
    return this.#request.url ?? '';
  }

  get bearer(): string {
    return this.#request.headers.authorization?.replace(/^Bearer /, '') ?? '';
  }

  get speaksProtocol(): boolean {
    const offered = this.#request.headers['sec-websocket-protocol']?.split(',') ?? [];
    return offered.some((protocol) => protocol.trim() === PROTOCOL);
  }

  /** Undefined if the handshake is faulty or the other end has left. Listen to the result before awaiting anything. */
  accept({ compress }: { readonly compress: boolean }): Upgraded | undefined {
    let upgraded: Upgraded | undefined;
    const server = new WebSocketServer({
      ...SOCKET_OPTIONS,
      ...(!compress && { perMessageDeflate: false }),
      noServer: true,
      clientTracking: false,
      handleProtocols: () => PROTOCOL,
    });
    // With no `verifyClient`, `ws` calls back at once or not at all.
    server.handleUpgrade(this.#request, this.#stream, this.#head, (socket) => {
      upgraded = { socket: socket.on('error', () => socket.terminate()), stream: this.#stream };
    });
    return upgraded;
  }

  refuse(refusal: Refusal): void {
    this.#answer(REFUSALS[refusal], `${REFUSAL_HEADER}: ${refusal}`);
  }

  notFound(): void {
    this.#answer(404);
  }

  #answer(status: number, ...headers: string[]): void {
    const lines = [`HTTP/1.1 ${status} ${STATUS_CODES[status]}`, 'connection: close', 'content-length: 0', ...headers];
    this.#stream.end(`${lines.join('\r\n')}\r\n\r\n`, () => this.#stream.destroy());
  }
}
