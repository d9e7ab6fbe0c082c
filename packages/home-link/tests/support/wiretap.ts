import { connect, createServer, type Socket } from 'node:net';
import { listenOnLoopback } from '@three-ws/home-test-instance';
import { PerMessageDeflate, Receiver } from 'ws';

const FRAME_HEADER_BYTES = 5;

/**
 * A load balancer in front of the servers that keeps what the link sends, unmasked and inflated: a search of the raw
 * bytes would find nothing, whatever was sent. Each connection goes to the first of `targets`.
 */
export async function wiretap(...targets: string[]) {
  const sent: Buffer[] = [];
  const sockets = new Set<Socket>();

  function decoder() {
    const deflate = new PerMessageDeflate({ isServer: true });
    deflate.accept([{ client_no_context_takeover: [true] }]);
    const receiver = new Receiver({ isServer: true, extensions: { 'permessage-deflate': deflate } });
    return receiver.on('message', (frame) => sent.push(frame.subarray(FRAME_HEADER_BYTES)));
  }

  const server = createServer((link) => {
    const upstream = connect(Number(new URL(targets[0]).port), '127.0.0.1');
    const frames = decoder();
    // A client sends no frame until its request has been answered.
    let answered = false;
    upstream.once('data', () => {
      answered = true;
    });
    link.on('data', (chunk) => (answered ? frames.write(Buffer.from(chunk)) : sent.push(chunk)));
    for (const [from, to] of [
      [link, upstream],
      [upstream, link],
    ]) {
      sockets.add(from.setNoDelay());
      from.on('error', () => to.destroy()).pipe(to);
    }
  });

  return {
    url: `http://127.0.0.1:${await listenOnLoopback(server)}`,
    sent: () => Buffer.concat(sent).toString('latin1'),
    /** Sends new connections to the next target. */
    failOver: () => targets.shift(),
    close() {
      for (const socket of sockets) socket.destroy();
      server.close();
    },
  };
}
