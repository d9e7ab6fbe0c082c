import type { HomeBridgeError } from '@three-ws/home-bridge';
import { type Frame, HEADER_BYTES, PART_BYTES, ProtocolError } from './frame';
import { decodeFault, encodeFault } from './messages';

/** How far a sender may run ahead of its reader, in bytes. */
export const WINDOW_BYTES = 8 * PART_BYTES;
const ACK_AFTER_BYTES = WINDOW_BYTES / 4;

export interface ChannelListener {
  message(data: Buffer): void;
  /** The other end has ended the channel, or the wire is gone. */
  ended(fault: HomeBridgeError): void;
  /** Everything that `send` had to hold back has left. */
  drained?(): void;
}

/** What a channel needs of its wire. */
export interface Carrier {
  send(kind: Frame['kind'], payload: Buffer): void;
  /** Counts the bytes that are held of unfinished messages. */
  hold(bytes: number): void;
  release(): void;
}

/** Whole messages of any size, in order, and never sent faster than they are read. */
export class Channel {
  listener?: ChannelListener;
  readonly #carrier: Carrier;
  #outbox: Buffer[] = [];
  #backlog = 0;
  #credit = WINDOW_BYTES;
  #parts: Buffer[] = [];
  #unacknowledged = 0;
  #paused = false;
  #farewell?: Buffer;
  #isOpen = true;

  constructor(carrier: Carrier) {
    this.#carrier = carrier;
  }

  get isOpen(): boolean {
    return this.#isOpen && !this.#farewell;
  }

  /** The bytes that wait for the reader. */
  get backlog(): number {
    return this.#backlog;
  }

  send(message: Buffer): void {
    if (!this.isOpen) return;
    this.#outbox.push(message);
    this.#backlog += HEADER_BYTES + message.length;
    this.#flush();
  }

  /** Ends the channel once everything sent so far has left. */
  finish(fault?: HomeBridgeError): void {
    if (!this.isOpen) return;
    this.#farewell = encodeFault(fault);
    this.#flush();
  }

  /** Ends the channel now. What has not left never will. */
  abort(): void {
    this.#end(encodeFault());
  }

  pause(): void {
    this.#paused = true;
  }

  resume(): void {
    this.#paused = false;
    this.#acknowledge();
  }

  /** For the wire: a frame has come. */
  receive({ kind, payload }: Frame): void {
    if (kind === 'end') this.lose(decodeFault(payload));
    else if (kind === 'ack') this.#addCredit(payload.readUInt32BE());
    else this.#take(payload, kind === 'last');
  }

  /** For the wire: nothing more will come. */
  lose(fault: HomeBridgeError): void {
    if (this.#close()) this.listener?.ended(fault);
  }

  #flush(): void {
    for (let [message] = this.#outbox; message; [message] = this.#outbox) {
      const isLast = message.length <= PART_BYTES;
      const payload = message.subarray(0, PART_BYTES);
      if (HEADER_BYTES + payload.length > this.#credit) return;
      this.#credit -= HEADER_BYTES + payload.length;
      this.#backlog -= payload.length + (isLast ? HEADER_BYTES : 0);
      if (isLast) this.#outbox.shift();
      else this.#outbox[0] = message.subarray(PART_BYTES);
      this.#carrier.send(isLast ? 'last' : 'part', payload);
    }
    if (this.#farewell) this.#end(this.#farewell);
  }

  #addCredit(bytes: number): void {
    this.#credit += bytes;
    if (this.#credit > WINDOW_BYTES) throw new ProtocolError('an acknowledgement of more than was sent');
    if (this.#backlog === 0) return;
    this.#flush();
    if (this.isOpen && this.#backlog === 0) this.listener?.drained?.();
  }

  #take(payload: Buffer, isLast: boolean): void {
    this.#unacknowledged += HEADER_BYTES + payload.length;
    if (this.#unacknowledged > WINDOW_BYTES) throw new ProtocolError('more than its window allows');
    if (isLast) {
      const message = this.#parts.length === 0 ? payload : Buffer.concat([...this.#takeParts(), payload]);
      if (this.isOpen) this.listener?.message(message);
    } else {
      this.#parts.push(payload);
      this.#carrier.hold(PART_BYTES);
    }
    this.#acknowledge();
  }

  #takeParts(): Buffer[] {
    this.#carrier.hold(-PART_BYTES * this.#parts.length);
    return this.#parts.splice(0);
  }

  #acknowledge(): void {
    if (!this.#isOpen || this.#paused || this.#unacknowledged < ACK_AFTER_BYTES) return;
    const count = Buffer.allocUnsafe(4);
    count.writeUInt32BE(this.#unacknowledged);
    this.#unacknowledged = 0;
    this.#carrier.send('ack', count);
  }

  #end(farewell: Buffer): void {
    if (this.#close()) this.#carrier.send('end', farewell);
  }

  /** True the first time. */
  #close(): boolean {
    if (!this.#isOpen) return false;
    this.#isOpen = false;
    this.#outbox = [];
    this.#backlog = 0;
    this.#carrier.release();
    this.#takeParts();
    return true;
  }
}
