import { once } from 'node:events';
import type { ServerResponse } from 'node:http';

export const MOST_UNREAD_BYTES = 32 * 1024 * 1024;
const MOST_WAITING_ON_A_CONNECTION = 64;
const CHECK_MS = 100;

/** Keeps clients that stop reading from filling the server's memory, without making any other request wait. */
export class BackPressure {
  /** Oldest first. */
  readonly #open = new Set<ServerResponse>();
  readonly #waiting = new WeakMap<object, number>();
  #checkedAt = 0;

  /**
   * Node starts on every request that a client has sent ahead on one connection, and queues the answers. This resolves
   * when the answer before has gone out, or to false if the connection closes first.
   */
  async turnOf(response: ServerResponse): Promise<boolean> {
    const { socket } = response.req;
    const waiting = (change: number) => this.#waiting.set(socket, (this.#waiting.get(socket) ?? 0) + change);
    waiting(1);
    if (Number(this.#waiting.get(socket)) > MOST_WAITING_ON_A_CONNECTION) socket.destroy();
    await Promise.race([once(response, 'socket'), once(response.req, 'close')]).catch(() => {});
    waiting(-1);
    return !socket.destroyed;
  }

  /** Counts the answer until it has gone out. Past the limit, the connections that have held one longest are closed. */
  watch(response: ServerResponse): void {
    this.#open.add(response);
    response.on('close', () => this.#open.delete(response));
    if (performance.now() - this.#checkedAt < CHECK_MS) return;
    this.#checkedAt = performance.now();

    const unread = [...this.#open].filter(({ writableLength }) => writableLength > 0);
    let bytes = unread.reduce((sum, { writableLength }) => sum + writableLength, 0);
    for (const oldest of unread) {
      if (bytes <= MOST_UNREAD_BYTES) return;
      bytes -= oldest.writableLength;
      oldest.destroy();
    }
  }
}
