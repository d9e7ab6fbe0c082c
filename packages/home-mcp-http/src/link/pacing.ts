import type { RawData, WebSocket } from 'ws';
import { SECOND } from '../time';

const MIB = 1024 * 1024;
/** Enough to load the largest house without a pause. */
const BURST_BYTES = 64 * MIB;
const BYTES_PER_SECOND = 8 * MIB;
/** Handling a frame takes time however short it is. */
const LEAST_FRAME_BYTES = 1024;

/** Reads a link no faster than a house has reason to send, so that one link cannot take the time of all the others. */
export function pace(socket: WebSocket): void {
  let allowance = BURST_BYTES;
  let countedAt = performance.now();
  function charge(data: RawData): void {
    const now = performance.now();
    allowance = Math.min(BURST_BYTES, allowance + ((now - countedAt) / SECOND) * BYTES_PER_SECOND);
    allowance -= Math.max(Buffer.isBuffer(data) ? data.length : 0, LEAST_FRAME_BYTES);
    countedAt = now;
    if (allowance >= 0 || socket.isPaused) return;
    socket.pause();
    setTimeout(() => socket.resume(), (-allowance / BYTES_PER_SECOND) * SECOND).unref();
  }
  socket.on('message', charge).on('ping', charge).on('pong', charge);
}
