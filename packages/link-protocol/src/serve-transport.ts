import type { HouseSocket, RestRequest, Transport } from '@three-ws/home-bridge';
import { HomeBridgeError } from '@three-ws/home-bridge';
import type { Channel } from './channel';
import { ProtocolError } from './frame';
import { decodeAsk, encodeJson } from './messages';
import { type Upgraded, Wire } from './wire';

/**
 * Offers a transport to the other end of a WebSocket. The link offers Home Assistant in this way, and the replica that
 * holds a link offers that link to the other replicas.
 */
export function serveTransport(upgraded: Upgraded, transport: Transport): Wire {
  return new Wire(upgraded, (channel) => serveChannel(channel, transport));
}

function serveChannel(channel: Channel, transport: Transport): void {
  const asker = new AbortController();
  const ended = () => asker.abort();
  const tooEarly = () => {
    throw new ProtocolError('a message out of turn');
  };
  channel.listener = {
    message(data) {
      const ask = decodeAsk(data);
      channel.listener = { message: tooEarly, ended };
      const served =
        ask.type === 'socket'
          ? serveSocket(channel, transport, ask.maxBytes, asker.signal)
          : serveRequest(channel, transport, ask, asker.signal);
      served.catch((error: unknown) => channel.finish(faultOf(error)));
    },
    ended,
  };
}

async function serveSocket(
  channel: Channel,
  transport: Transport,
  maxBytes: number | undefined,
  signal: AbortSignal,
): Promise<void> {
  let socket: HouseSocket | undefined;
  socket = await transport.open(
    {
      message(data) {
        channel.send(data);
        if (channel.backlog === 0) return;
        // The house keeps what the reader is not ready for, and a reader that is behind may ask for little more.
        socket?.pause();
        channel.pause();
      },
      closed: (fault) => channel.finish(fault),
      maxBytes,
    },
    signal,
  );
  if (!channel.isOpen) return socket.close();
  channel.listener = {
    message: (data) => socket.send(data.toString()),
    ended: () => socket.close(),
    drained() {
      socket.resume();
      channel.resume();
    },
  };
  channel.send(Buffer.alloc(0));
}

async function serveRequest(channel: Channel, transport: Transport, request: RestRequest, signal: AbortSignal) {
  const { body, ...head } = await transport.request(request, signal);
  channel.send(encodeJson(head));
  channel.send(body);
  channel.finish();
}

function faultOf(error: unknown): HomeBridgeError {
  return error instanceof HomeBridgeError ? error : new HomeBridgeError('outcome_unknown', 'The link failed.');
}
