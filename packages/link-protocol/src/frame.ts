/*
 * A frame is one binary WebSocket message: a byte for its kind, four for its channel, then its payload.
 * A channel carries one socket to Home Assistant, or one REST request.
 */

/** A kind's place in this list is its byte on the wire. */
const KINDS = ['open', 'part', 'last', 'ack', 'end'] as const;

export const HEADER_BYTES = 5;
/** A longer message travels in parts, so that it holds up neither the other channels nor the heartbeat. */
export const PART_BYTES = 64 * 1024;
export const MAX_FRAME_BYTES = HEADER_BYTES + PART_BYTES;

export interface Frame {
  readonly kind: (typeof KINDS)[number];
  readonly channel: number;
  readonly payload: Buffer;
}

/** The other end has broken the protocol. It costs that end its connection, and nothing else. */
export class ProtocolError extends Error {}

const FITS: Readonly<Record<Frame['kind'], (payloadBytes: number) => boolean>> = {
  open: (bytes) => bytes === 0,
  part: (bytes) => bytes === PART_BYTES,
  last: (bytes) => bytes <= PART_BYTES,
  ack: (bytes) => bytes === 4,
  end: (bytes) => bytes <= PART_BYTES,
};

export function encodeFrame({ kind, channel, payload }: Frame): Buffer {
  const bytes = Buffer.allocUnsafe(HEADER_BYTES + payload.length);
  bytes.writeUInt8(KINDS.indexOf(kind));
  bytes.writeUInt32BE(channel, 1);
  payload.copy(bytes, HEADER_BYTES);
  return bytes;
}

/** Throws a `ProtocolError` for anything that is not a frame. */
export function parseFrame(bytes: Buffer): Frame {
  const kind = bytes.length >= HEADER_BYTES ? KINDS[bytes.readUInt8()] : undefined;
  if (!kind) throw new ProtocolError('a frame of no known kind');
  const payload = bytes.subarray(HEADER_BYTES);
  if (!FITS[kind](payload.length)) throw new ProtocolError(`a frame of the wrong size (${kind})`);
  return { kind, channel: bytes.readUInt32BE(1), payload };
}
