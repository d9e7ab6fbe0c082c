import { HomeBridgeError } from '../errors';
import { houseAddress } from './address';
import type { NetworkOptions } from './dial';
import { badToken } from './faults';
import type { RestResponse, Transport } from './transport';

export interface DirectOptions extends NetworkOptions {
  readonly baseUrl: string;
  /** A function is asked before each socket and each request, so it can refresh an OAuth token. */
  readonly token: string | (() => string | Promise<string>);
}

/**
 * Reaches a house by its URL. The socket and REST dial in the same way, so one certificate and one address guard
 * cover both. A bad URL or token is reported on first use, which is also when the network code is loaded: a
 * server lists its tools sooner without it.
 */
export function directTransport(options: DirectOptions): Transport {
  return {
    async open(listener, signal) {
      const address = houseAddress(options.baseUrl);
      const { openSocket } = await import('./handshake');
      return openSocket(
        { address, network: options, token: await currentToken(options.token, signal) },
        listener,
        signal,
      );
    },
    async request(request, signal) {
      const address = houseAddress(options.baseUrl);
      const token = await currentToken(options.token, signal);
      const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
      const { exchange } = await import('./exchange');
      return exchange(address, options, { ...request, headers }, signal);
    },
  };
}

/** A GET, or a form POST, to Home Assistant's sign-in endpoints, behind the same address guard. */
export async function requestWithoutToken(
  options: Omit<DirectOptions, 'token'>,
  { path, form }: { readonly path: string; readonly form?: Record<string, string> },
  signal: AbortSignal,
): Promise<RestResponse> {
  const request = form
    ? {
        method: 'POST' as const,
        body: String(new URLSearchParams(form)),
        headers: { 'content-type': 'application/x-www-form-urlencoded' },
      }
    : { method: 'GET' as const };
  const { exchange } = await import('./exchange');
  return exchange(houseAddress(options.baseUrl), options, { path, ...request }, signal);
}

async function currentToken(source: DirectOptions['token'], signal: AbortSignal): Promise<string> {
  const token = typeof source === 'function' ? await askForToken(source, signal) : source;
  if (typeof token !== 'string' || token.trim() === '') throw badToken('No access token was given.');
  if (/[^!-~]/.test(token.trim())) throw badToken('The access token holds a space or a character that no token has.');
  return token.trim();
}

function askForToken(source: () => string | Promise<string>, signal: AbortSignal): Promise<string> {
  return new Promise((resolve, reject) => {
    const late = () => reject(new HomeBridgeError('unreachable', 'No access token could be had in time.'));
    signal.addEventListener('abort', late, { once: true });
    Promise.resolve(source()).then(resolve, reject);
  });
}
