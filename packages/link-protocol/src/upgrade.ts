import WebSocket from 'ws';
import { SOCKET_OPTIONS, type Upgraded } from './wire';

/** The WebSocket subprotocol. A change that an older end could misread takes the next number. */
export const PROTOCOL = 'home-link.1';
export const CONNECT_PATH = '/api/link';
/** Takes a pairing code, and answers with one message: the link's credential. */
export const PAIR_PATH = '/api/link/pair';

/** Tells the server's own refusal from that of a proxy in front of it, which may be temporary. */
export const REFUSAL_HEADER = 'home-link-refusal';
export const REFUSALS = { unpaired: 401, bad_code: 401, too_many: 429, version: 426, offline: 503 } as const;
export type Refusal = keyof typeof REFUSALS;

const UPGRADE_MS = 10_000;

/** An HTTP answer where an upgrade was due. */
export class UpgradeRefused extends Error {
  constructor(
    readonly status: number,
    readonly refusal: string | undefined,
  ) {
    super(`HTTP ${status}`);
  }
}

/**
 * Dials a WebSocket with `secret` as its bearer token, and follows no redirect. `use` is called as the socket opens,
 * so that it misses no message.
 */
export function dialUpgrade<Result>(
  url: URL,
  secret: string,
  signal: AbortSignal,
  use: (upgraded: Upgraded) => Result | Promise<Result>,
): Promise<Result> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const headers = { authorization: `Bearer ${secret}` };
    const socket = new WebSocket(url, PROTOCOL, { ...SOCKET_OPTIONS, headers, handshakeTimeout: UPGRADE_MS });
    const giveUp = () => socket.terminate();
    signal.addEventListener('abort', giveUp);
    socket.on('error', reject);
    socket.once('close', () => signal.removeEventListener('abort', giveUp));
    socket.once('unexpected-response', (_request, response) => {
      reject(new UpgradeRefused(response.statusCode ?? 0, response.headers[REFUSAL_HEADER]?.toString()));
      giveUp();
    });
    socket.once('upgrade', ({ socket: stream }) => {
      socket.once('open', () => {
        signal.removeEventListener('abort', giveUp);
        resolve(use({ socket, stream }));
      });
    });
  });
}
