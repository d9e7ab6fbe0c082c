import { lookup } from 'node:dns';
import type { IncomingMessage, RequestOptions } from 'node:http';
import { isIP, type LookupFunction } from 'node:net';
import { HomeBridgeError } from '../errors';
import { type HouseAddress, houseAddress } from './address';
import { badToken, networkFault } from './faults';
import { openSocket } from './handshake';
import { MAX_MESSAGE_BYTES, type RestRequest, type RestResponse, type Transport } from './transport';

export interface DirectOptions {
  readonly baseUrl: string;
  /** A function is asked before each socket and each request, so it can refresh an OAuth token. */
  readonly token: string | (() => string | Promise<string>);
  /** PEM text, for a proxy that asks for a client certificate. */
  readonly clientCertificate?: { readonly cert: string | Buffer; readonly key: string | Buffer };
  /** Asked about each IP address before it is connected to. */
  readonly allowAddress?: (ip: string) => boolean;
}

/**
 * Reaches a house by its URL. The socket and REST share Node's own HTTP client, so one certificate and one address
 * guard cover both, and neither follows a redirect. A bad URL or token is reported on first use.
 */
export function directTransport(options: DirectOptions): Transport {
  async function prepare() {
    const address = houseAddress(options.baseUrl);
    const network = { ...options.clientCertificate, ...addressGuard(address, options.allowAddress) };
    return { address, network, token: await currentToken(options.token) };
  }
  return {
    open: async (listener, signal) => openSocket(await prepare(), listener, signal),
    async request(request, signal) {
      const { address, network, token } = await prepare();
      const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
      // No shared agent: a pooled socket would skip the address guard, and could die under a write.
      return exchange(address, request, { ...network, method: request.method, headers, signal, agent: false });
    },
  };
}

async function currentToken(source: DirectOptions['token']): Promise<string> {
  const token = typeof source === 'function' ? await source() : source;
  if (typeof token !== 'string' || token.trim() === '') throw badToken('No access token was given.');
  if (/[^!-~]/.test(token.trim())) throw badToken('The access token holds a space or a character that no token has.');
  return token.trim();
}

function addressGuard(address: HouseAddress, allow: DirectOptions['allowAddress']): { lookup?: LookupFunction } {
  if (!allow) return {};
  const forbidden = () =>
    new HomeBridgeError('bad_url', `This server may not connect to ${address.host}.`, { reason: 'forbidden_address' });
  // Node looks up names only, so a literal address is checked here.
  if (isIP(address.hostname) && !allow(address.hostname)) throw forbidden();
  return {
    lookup: (hostname, options, done) =>
      lookup(hostname, { ...options, all: true }, (error, found) => {
        if (error) return done(error, []);
        const allowed = found.filter((entry) => allow(entry.address));
        const [first] = allowed;
        if (!first) done(forbidden(), []);
        else if (options.all) done(null, allowed);
        else done(null, first.address, first.family);
      }),
  };
}

async function exchange(address: HouseAddress, request: RestRequest, options: RequestOptions): Promise<RestResponse> {
  const client = address.secure ? await import('node:https') : await import('node:http');
  let connected = false;
  try {
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      client
        .request(`${address.base}${request.path}`, options, resolve)
        .on('error', reject)
        .on('socket', (socket) =>
          socket.once(address.secure ? 'secureConnect' : 'connect', () => {
            connected = true;
          }),
        )
        .end(request.body);
    });
    const body = await readBody(response);
    return { status: response.statusCode ?? 0, contentType: response.headers['content-type'] ?? '', body };
  } catch (cause) {
    if (!connected || cause instanceof HomeBridgeError) throw networkFault(cause, address);
    throw new HomeBridgeError('outcome_unknown', `${address.host} did not finish its answer.`, { cause });
  }
}

async function readBody(response: AsyncIterable<Buffer>): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of response) {
    size += chunk.length;
    if (size > MAX_MESSAGE_BYTES) throw new HomeBridgeError('call_failed', "Home Assistant's answer is over 64 MiB.");
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
