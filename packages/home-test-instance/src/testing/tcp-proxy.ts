import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import { listenOnLoopback } from '../free-port';

type Direction = 'requests' | 'answers';

/** A faulty network between a client and a local server. */
export interface TcpProxy {
  /** Use this in place of the server's own URL. */
  url: string;
  /** How many connections it has accepted. */
  connections(): number;
  /** How many of them are still open. */
  open(): number;
  /** Every byte that was offered in one direction, on any connection. */
  traffic(direction: Direction): Buffer;
  /** Drops every open connection. New ones are still accepted. */
  cut(): void;
  /** Drops every open connection, and each new one, until `resume`. */
  refuse(): void;
  /** Keeps connections open but holds back their bytes, both ways unless one is named, until `resume`. */
  stall(direction?: Direction): void;
  resume(): void;
  close(): Promise<void>;
}

export async function tcpProxy(targetUrl: string): Promise<TcpProxy> {
  const target = new URL(targetUrl);
  const sockets = new Set<Socket>();
  const traffic: Record<Direction, Buffer[]> = { requests: [], answers: [] };
  let held: (() => void)[] = [];
  let stalled: Direction[] = [];
  let refusing = false;
  let connections = 0;

  function forward(from: Socket, to: Socket, direction: Direction): void {
    const pass = (step: () => void) => (stalled.includes(direction) ? held.push(step) : step());
    sockets.add(from.setNoDelay());
    from.on('data', (chunk) => {
      traffic[direction].push(chunk);
      // As on a real network, what has not been delivered dies with a reset.
      pass(() => to.writable && !from.errored && to.write(chunk));
    });
    from.on('error', () => from.destroy());
    from.on('close', () => {
      sockets.delete(from);
      pass(() => to.end());
    });
  }

  function cut(): void {
    held = [];
    for (const socket of sockets) socket.destroy();
  }

  const server = createServer((client) => {
    if (refusing) return void client.destroy();
    connections += 1;
    const upstream = connect(Number(target.port), target.hostname);
    forward(client, upstream, 'requests');
    forward(upstream, client, 'answers');
  });
  const url = new URL(targetUrl);
  url.host = `127.0.0.1:${await listenOnLoopback(server)}`;

  return {
    url: url.href.replace(/\/$/, ''),
    connections: () => connections,
    open: () => Math.ceil(sockets.size / 2),
    traffic: (direction) => Buffer.concat(traffic[direction]),
    cut,
    refuse() {
      refusing = true;
      cut();
    },
    stall(direction) {
      stalled = direction ? [direction] : ['requests', 'answers'];
    },
    resume() {
      refusing = false;
      stalled = [];
      for (const step of held.splice(0)) step();
    },
    async close() {
      cut();
      await once(server.close(), 'close');
    },
  };
}
