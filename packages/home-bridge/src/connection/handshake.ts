import { systemCode } from '@three-ws/files';
import WebSocket from 'ws';
import { HomeBridgeError } from '../errors';
import { isFields, parseJson } from '../json';
import type { HouseAddress } from './address';
import { dial, type NetworkOptions, proxyHeaders } from './dial';
import { badToken, networkFault, noAnswer, refusedUpgrade, stalledHandshake } from './faults';
import { type HouseSocket, MAX_MESSAGE_BYTES, type SocketListener, tooLarge } from './transport';

interface Endpoint {
  readonly address: HouseAddress;
  readonly network: NetworkOptions;
  readonly token: string;
}

/** Opens Home Assistant's WebSocket and signs in. `signal` covers everything up to `auth_ok`. */
export function openSocket(
  { address, network, token }: Endpoint,
  listener: SocketListener,
  signal: AbortSignal,
): Promise<HouseSocket> {
  return new Promise<HouseSocket>((resolve, reject) => {
    if (signal.aborted) throw noAnswer(address);
    const headers = proxyHeaders(network);
    const line = dial(address, network);
    const { maxBytes = MAX_MESSAGE_BYTES } = listener;
    let signedIn = false;
    let fault: HomeBridgeError | undefined;
    const socket = new WebSocket(address.socket, {
      createConnection: () => line.stream,
      headers,
      maxPayload: maxBytes,
      perMessageDeflate: false,
    });
    const fail = (error: HomeBridgeError) => {
      fault ??= error;
      socket.terminate();
    };
    const giveUp = () => fail(line.reached() ? stalledHandshake(address) : noAnswer(address));
    signal.addEventListener('abort', giveUp);

    socket.on('unexpected-response', (_request, response) => fail(refusedUpgrade(response.statusCode ?? 0, address)));
    socket.on('error', (error) =>
      fail(error instanceof RangeError ? badFrame(error, maxBytes) : networkFault(error, address)),
    );
    socket.on('close', () => {
      signal.removeEventListener('abort', giveUp);
      fault ??= new HomeBridgeError('unreachable', `${address.host} closed the connection.`, { reason: 'dropped' });
      if (signedIn) listener.closed(fault);
      else reject(fault);
    });
    socket.on('message', (data: Buffer) => {
      if (signedIn) return listener.message(data);
      const message = parseJson(data.toString());
      const type = isFields(message) && message.type;
      if (type === 'auth_required') return socket.send(JSON.stringify({ type: 'auth', access_token: token }));
      if (type === 'auth_invalid') return fail(badToken('Home Assistant rejected the access token.'));
      if (type !== 'auth_ok') return fail(new HomeBridgeError('bad_url', `${address.host} is not Home Assistant.`));
      signedIn = true;
      signal.removeEventListener('abort', giveUp);
      resolve({
        send: (text) => socket.send(text),
        pause: () => socket.pause(),
        resume: () => socket.resume(),
        close: line.drop,
      });
    });
  }).catch((error: unknown) => {
    throw networkFault(error, address);
  });
}

function badFrame(cause: Error, maxBytes: number): HomeBridgeError {
  if (systemCode(cause) === 'WS_ERR_UNSUPPORTED_MESSAGE_LENGTH') return tooLarge(maxBytes);
  const message = 'The connection to Home Assistant carried a broken WebSocket frame. Check any proxy on the way.';
  return new HomeBridgeError('unreachable', message, { reason: 'dropped', cause });
}
