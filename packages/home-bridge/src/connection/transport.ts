import { HomeBridgeError } from '../errors';

/** The largest socket message or REST body that is accepted from a house. */
export const MAX_MESSAGE_BYTES = 64 * 1024 * 1024;

export function tooLarge(maxBytes: number): HomeBridgeError {
  const message = `Home Assistant sent a message over ${maxBytes / 2 ** 20} MiB. Ask for less at once, or remove unused entities.`;
  return new HomeBridgeError('unreachable', message, { reason: 'too_large' });
}

/** A socket to Home Assistant on which authentication is already done. */
export interface HouseSocket {
  send(text: string): void;
  /** Stops reading, so that a slow reader holds Home Assistant back. */
  pause(): void;
  resume(): void;
  /** Drops the socket at once. Whatever has not left yet must never leave. */
  close(): void;
}

export interface SocketListener {
  /** A transport that can tell a message's size in advance need not take in a larger one. */
  readonly maxBytes?: number;
  /** One frame from Home Assistant, as it came. */
  message(data: Buffer): void;
  /** Called at most once, and only after `open` has resolved. */
  closed(reason: HomeBridgeError): void;
}

export interface RestRequest {
  readonly method: 'GET' | 'POST' | 'DELETE';
  /** From `/api/` on, with its query. */
  readonly path: string;
  /** JSON text. */
  readonly body?: string;
}

export interface RestResponse {
  readonly status: number;
  readonly contentType: string;
  readonly body: Buffer;
}

/**
 * A way to reach one house. Both methods give up when `signal` aborts, never retry, and reject with a
 * `HomeBridgeError`. The code `auth` is final: the bridge does not try again.
 */
export interface Transport {
  open(listener: SocketListener, signal: AbortSignal): Promise<HouseSocket>;
  /** Resolves for any HTTP status. Rejects with `outcome_unknown` if the request may have arrived. */
  request(request: RestRequest, signal: AbortSignal): Promise<RestResponse>;
}
