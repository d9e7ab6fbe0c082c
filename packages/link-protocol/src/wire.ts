import { Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import { HomeBridgeError, MAX_MESSAGE_BYTES } from '@three-ws/home-bridge';
import type WebSocket from 'ws';
import { Channel, WINDOW_BYTES } from './channel';
import { encodeFrame, type Frame, MAX_FRAME_BYTES, ProtocolError, parseFrame } from './frame';

const BEAT_MS = 5_000;
const MAX_CHANNELS = 64;
/** Registries shrink twentyfold, which matters on a home's uplink. Below this size, compressing costs more than it saves. */
const COMPRESS_FROM_BYTES = 16 * 1024;

/**
 * The end that carries out commands gives up on a silent wire first. So a write that was stuck on the way cannot run
 * after the end that asked has reported it lost.
 */
const ROLES = {
  asking: { patienceMs: 18_000, mostHeldBytes: MAX_MESSAGE_BYTES },
  serving: { patienceMs: 12_000, mostHeldBytes: 8 * 1024 * 1024 },
};

/** What both ends give `ws`. */
export const SOCKET_OPTIONS = {
  maxPayload: MAX_FRAME_BYTES,
  perMessageDeflate: { clientNoContextTakeover: true, serverNoContextTakeover: true, zlibDeflateOptions: { level: 1 } },
};

/** An open WebSocket, and the connection under it. */
export interface Upgraded {
  readonly socket: WebSocket;
  readonly stream: Duplex;
}

/** Many channels over one WebSocket, with a heartbeat. It never reconnects or resends. */
export class Wire {
  /** Resolves when the wire has ended, with the cause in a few words. */
  readonly closed: Promise<string>;
  readonly #upgraded: Upgraded;
  readonly #accept?: (channel: Channel) => void;
  readonly #role: (typeof ROLES)[keyof typeof ROLES];
  readonly #channels = new Map<number, Channel>();
  readonly #heartbeat: NodeJS.Timeout;
  #announceClose: (cause: string) => void = () => {};
  /** By the wall clock, which goes on while a machine sleeps. */
  #heardAt = Date.now();
  #heldBytes = 0;
  #lastChannel = 0;
  #isOpen = true;

  /** The serving end passes `accept`. Only the other end opens channels. */
  constructor(upgraded: Upgraded, accept?: (channel: Channel) => void) {
    this.#upgraded = upgraded;
    this.#accept = accept;
    this.#role = accept ? ROLES.serving : ROLES.asking;
    this.closed = new Promise((resolve) => {
      this.#announceClose = resolve;
    });
    this.#heartbeat = setInterval(() => this.#isAlive() && upgraded.socket.ping(), BEAT_MS);
    upgraded.socket
      .on('message', (data, isBinary) => this.#hear() && this.#receive(isBinary ? data : undefined))
      .on('ping', () => this.#hear())
      .on('pong', () => this.#hear())
      .on('error', (error) => this.close(error.message))
      .on('close', () => this.close('the other end closed the connection'));
  }

  /** Throws `not_connected` if nothing can be sent. `onEnd` is called however the channel ends. */
  openChannel(onEnd?: () => void): Channel {
    if (!this.#isAlive()) throw linkOffline();
    if (this.#channels.size >= MAX_CHANNELS) {
      const message = `The link is busy with ${MAX_CHANNELS} requests, which is its limit. Nothing was sent.`;
      throw new HomeBridgeError('not_connected', message, { reason: 'busy' });
    }
    this.#lastChannel = (this.#lastChannel + 1) >>> 0;
    const channel = this.#addChannel(this.#lastChannel, onEnd);
    this.#send({ kind: 'open', channel: this.#lastChannel, payload: Buffer.alloc(0) });
    return channel;
  }

  close(cause: string): void {
    if (!this.#isOpen) return;
    this.#isOpen = false;
    clearInterval(this.#heartbeat);
    const { socket, stream } = this.#upgraded;
    // After a plain close the system would go on sending, and a write could arrive late.
    if (!this.#accept && isPlainTcp(stream)) stream.resetAndDestroy();
    socket.terminate();
    this.#announceClose(cause);
    const fault = new HomeBridgeError('outcome_unknown', "The house's link has dropped.", { reason: 'link_offline' });
    for (const channel of this.#channels.values()) channel.lose(fault);
  }

  #addChannel(id: number, onEnd?: () => void): Channel {
    const channel = new Channel({
      send: (kind, payload) => this.#send({ kind, channel: id, payload }),
      hold: (bytes) => {
        this.#heldBytes += bytes;
        if (bytes > 0 && this.#heldBytes >= this.#role.mostHeldBytes) throw new ProtocolError('too long a message');
      },
      release: () => {
        this.#channels.delete(id);
        onEnd?.();
      },
    });
    this.#channels.set(id, channel);
    return channel;
  }

  #send(frame: Frame): void {
    if (!this.#isOpen) return;
    // If the wire is stalled, an `end` frame would queue behind the very write that it is meant to stop.
    if (frame.kind === 'end' && Date.now() - this.#heardAt > 1.5 * BEAT_MS) this.close('it has gone silent');
    else this.#upgraded.socket.send(encodeFrame(frame), { compress: frame.payload.length >= COMPRESS_FROM_BYTES });
  }

  #isAlive(): boolean {
    if (Date.now() - this.#heardAt > this.#role.patienceMs) this.close('it has gone silent');
    // Only an end that acknowledges what it has not read can make this much pile up.
    if (this.#upgraded.socket.bufferedAmount > 2 * MAX_CHANNELS * WINDOW_BYTES) this.close('it does not read');
    return this.#isOpen;
  }

  #hear(): boolean {
    if (this.#isAlive()) this.#heardAt = Date.now();
    return this.#isOpen;
  }

  #receive(data: unknown): void {
    try {
      if (!Buffer.isBuffer(data)) throw new ProtocolError('text in place of a frame');
      const frame = parseFrame(data);
      // A frame for an unknown channel was sent before the other side learnt that the channel had ended.
      if (frame.kind !== 'open') this.#channels.get(frame.channel)?.receive(frame);
      else if (this.#accept && this.#hasRoomFor(frame.channel)) this.#accept(this.#addChannel(frame.channel));
      else throw new ProtocolError('a channel that it may not open');
    } catch (error) {
      this.close(`it sent ${error instanceof ProtocolError ? error.message : 'something that cannot be handled'}`);
    }
  }

  #hasRoomFor(id: number): boolean {
    return !this.#channels.has(id) && this.#channels.size < MAX_CHANNELS;
  }
}

export function linkOffline(): HomeBridgeError {
  const message = "The house's link is offline. Check that home-link is running there. Nothing was sent.";
  return new HomeBridgeError('not_connected', message, { reason: 'link_offline' });
}

/** Only a connected TCP socket without TLS can be reset. */
function isPlainTcp(stream: Duplex): stream is Socket {
  return stream instanceof Socket && !('encrypted' in stream) && !stream.destroyed && !stream.writableEnded;
}
