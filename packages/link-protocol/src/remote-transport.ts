import type { HouseSocket, RestResponse, SocketListener, Transport } from '@three-ws/home-bridge';
import { HomeBridgeError } from '@three-ws/home-bridge';
import type { Channel } from './channel';
import { decodeHead, encodeJson, type Head } from './messages';

/** Commands that wait for a link which has stopped reading. */
const MAX_BACKLOG_BYTES = 16 * 1024 * 1024;

/** Opens a channel to whatever serves the house, or rejects with `not_connected`. */
export type ChannelSource = (signal: AbortSignal) => Promise<Channel>;

/** A transport that is carried out at the other end of a wire, by `serveTransport`. */
export function remoteTransport(source: ChannelSource): Transport {
  async function exchange<Result>(signal: AbortSignal, talk: (channel: Channel) => Promise<Result>): Promise<Result> {
    const channel = await source(signal);
    const giveUp = (code: 'not_connected' | 'outcome_unknown') => {
      channel.abort();
      return new HomeBridgeError(code, "The house's link did not answer in time.", { reason: 'timeout' });
    };
    if (signal.aborted || !channel.isOpen) throw giveUp('not_connected');
    let onAbort = () => {};
    return new Promise<Result>((resolve, reject) => {
      onAbort = () => reject(giveUp('outcome_unknown'));
      signal.addEventListener('abort', onAbort);
      talk(channel).then(resolve, reject);
    }).finally(() => signal.removeEventListener('abort', onAbort));
  }

  return {
    open: (listener, signal) =>
      exchange(signal, (channel) => openSocket(channel, listener)).catch((fault: HomeBridgeError) => {
        throw asOutage(fault);
      }),
    request: ({ method, path, body }, signal) =>
      exchange(signal, (channel) => {
        const response = readResponse(channel);
        channel.send(encodeJson({ type: 'request', method, path, body }));
        return response;
      }),
  };
}

function openSocket(channel: Channel, listener: SocketListener): Promise<HouseSocket> {
  const socket: HouseSocket = {
    send(text) {
      channel.send(Buffer.from(text));
      if (channel.backlog <= MAX_BACKLOG_BYTES) return;
      channel.abort();
      listener.closed(
        new HomeBridgeError('unreachable', "The house's link has stopped reading.", { reason: 'silent' }),
      );
    },
    close: () => channel.abort(),
    pause: () => channel.pause(),
    resume: () => channel.resume(),
  };
  return new Promise((resolve, reject) => {
    channel.listener = {
      message() {
        channel.listener = {
          message: (data) => listener.message(data),
          ended: (fault) => listener.closed(asOutage(fault)),
        };
        resolve(socket);
      },
      ended: reject,
    };
    channel.send(encodeJson({ type: 'socket', maxBytes: listener.maxBytes }));
  });
}

function readResponse(channel: Channel): Promise<RestResponse> {
  return new Promise((resolve, reject) => {
    let head: Head | undefined;
    channel.listener = {
      message(data) {
        if (head) {
          resolve({ ...head, body: data });
          channel.abort();
        } else head = decodeHead(data);
      },
      ended: reject,
    };
  });
}

/** A socket has no outcome of its own: the bridge knows which commands were in flight on it. */
function asOutage(fault: HomeBridgeError): HomeBridgeError {
  return fault.code === 'outcome_unknown'
    ? new HomeBridgeError('unreachable', fault.message, { reason: fault.reason })
    : fault;
}
