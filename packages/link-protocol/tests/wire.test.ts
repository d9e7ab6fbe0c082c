import { once } from 'node:events';
import { createServer } from 'node:http';
import { HomeBridgeError, MAX_MESSAGE_BYTES } from '@three-ws/home-bridge';
import fc from 'fast-check';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { WebSocketServer } from 'ws';
import { seeded } from '../../../scripts/seeded.mjs';
import { dialUpgrade, remoteTransport, SOCKET_OPTIONS, serveTransport, Wire } from '../src';
import { WINDOW_BYTES } from '../src/channel';
import { encodeFrame, PART_BYTES, ProtocolError, parseFrame } from '../src/frame';

const SEEDED = seeded(8, 2000);
const never = new AbortController().signal;
const frame = (kind, channel, payload = '') => encodeFrame({ kind, channel, payload: Buffer.from(payload) });
const anyBytes = fc.uint8Array({ maxLength: 40 }).map((bytes) => Buffer.from(bytes));

/** Both ends of a real WebSocket. Each is handed to its function as it opens. */
async function connect(asking, serving) {
  const sockets = new WebSocketServer({ ...SOCKET_OPTIONS, noServer: true });
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const asker = new Promise((resolve) => {
    server.on('upgrade', (request, stream, head) =>
      sockets.handleUpgrade(request, stream, head, (socket) => resolve(asking({ socket, stream }))),
    );
  });
  const served = await dialUpgrade(new URL(`http://127.0.0.1:${server.address().port}`), 'secret', never, serving);
  server.close();
  onTestFinished(() => {
    for (const socket of sockets.clients) socket.terminate();
  });
  return [await asker, served];
}

async function carry(transport) {
  const [wire, farWire] = await connect(
    (upgraded) => new Wire(upgraded),
    (upgraded) => serveTransport(upgraded, transport),
  );
  return { wire, farWire, transport: remoteTransport(async () => wire.openChannel()) };
}

/** The far end of a transport, worked by the test. */
function farEnd(request = () => new Promise(() => {})) {
  const far = { received: [], paused: false, isClosed: false, listener: undefined, onResume() {}, request };
  far.open = async (listener) => {
    far.listener = listener;
    return {
      send: (text) => far.received.push(text),
      close: () => Object.assign(far, { isClosed: true }),
      pause: () => Object.assign(far, { paused: true }),
      resume: () => Object.assign(far, { paused: false }).onResume(),
    };
  };
  return far;
}

async function openSocket(transport) {
  const heard = { messages: [], fault: undefined };
  const listener = { message: (data) => heard.messages.push(data), closed: (fault) => Object.assign(heard, { fault }) };
  return Object.assign(heard, { socket: await transport.open(listener, never) });
}

describe('the frame parser', () => {
  it('gives back any frame that it accepts byte for byte, and otherwise throws a ProtocolError', () => {
    const framelike = fc.tuple(fc.nat(6), anyBytes).map(([kind, rest]) => Buffer.concat([Buffer.of(kind), rest]));
    const outcomes = new Set();
    fc.assert(
      fc.property(fc.oneof(anyBytes, framelike), (bytes) => {
        let parsed;
        try {
          parsed = parseFrame(bytes);
        } catch (error) {
          outcomes.add('refused');
          return error instanceof ProtocolError;
        }
        outcomes.add(parsed.kind);
        return encodeFrame(parsed).equals(bytes);
      }),
      SEEDED,
    );
    expect([...outcomes].sort()).toEqual(['ack', 'end', 'last', 'open', 'refused']);
  });
});

describe('a transport over a wire', () => {
  it('carries messages of any size whole and in order, both ways', async () => {
    const far = farEnd();
    const heard = await openSocket((await carry(far)).transport);
    const sizes = [0, 1, PART_BYTES - 1, PART_BYTES, PART_BYTES + 1, 2 * PART_BYTES, WINDOW_BYTES, 1_500_000, 7];
    const texts = sizes.map((size) => `${'é'.repeat(size >> 1)}${'x'.repeat(size & 1)}`);
    for (const text of texts) {
      heard.socket.send(text);
      far.listener.message(Buffer.from(text));
    }
    await expect.poll(() => heard.messages.length + far.received.length).toBe(2 * texts.length);
    expect(texts.every((text, n) => text === far.received[n] && text === String(heard.messages[n]))).toBe(true);
  });

  it('holds the house back for a slow reader behind a relay, loses nothing, and keeps other channels going', async () => {
    const registry = Buffer.alloc(6_000_000, 'a registry');
    const far = farEnd(async () => ({ status: 200, contentType: 'image/png', body: registry }));
    const { transport } = await carry((await carry(far)).transport);
    const heard = await openSocket(transport);
    const events = 20_000;
    let sent = 0;
    far.onResume = () => {
      while (!far.paused && sent < events) far.listener.message(Buffer.from(String(sent++).padEnd(1000)));
      if (sent === events) far.listener.closed(new HomeBridgeError('unreachable', 'It has stopped.'));
    };

    heard.socket.pause();
    far.listener.message(registry);
    const answer = await transport.request({ method: 'GET', path: '/api/image_proxy/image.a' }, never);
    expect(answer.body.equals(registry)).toBe(true);
    await transport.request({ method: 'GET', path: '/api/image_proxy/image.a' }, never);
    expect(heard.messages).toEqual([]);
    expect(sent * 1000).toBeLessThan(3 * WINDOW_BYTES);

    heard.socket.resume();
    await expect.poll(() => heard.fault?.message).toBe('It has stopped.');
    const [first, ...rest] = heard.messages;
    expect(first.equals(registry)).toBe(true);
    expect(rest.map((data) => Number(data))).toEqual(Array.from({ length: events }, (_, n) => n));
  });

  it('passes a fault on as one clean line, and never as final', async () => {
    const open = () => Promise.reject(new HomeBridgeError('auth', 'Bad\n\u202etoken.', { reason: 'link_token' }));
    const { transport } = await carry({ open });
    const fault = { code: 'unreachable', reason: 'link_token', message: 'Bad token.' };
    await expect(openSocket(transport)).rejects.toMatchObject(fault);
  });

  it('tells a request that may have arrived from one that was never sent', async () => {
    const signals = [];
    const far = farEnd((_request, signal) => new Promise(() => signals.push(signal)));
    const { transport, farWire } = await carry(far);
    const post = (signal = never) => transport.request({ method: 'POST', path: '/api/a', body: '{}' }, signal);
    await expect(post(AbortSignal.abort())).rejects.toMatchObject({ code: 'not_connected' });

    const impatient = new AbortController();
    const outcomes = [post(impatient.signal), post()].map((sent) => sent.catch(({ code }) => code));
    await expect.poll(() => signals.length).toBe(2);
    impatient.abort();
    await expect.poll(() => signals.map(({ aborted }) => aborted)).toEqual([true, false]);
    farWire.close('cut');
    expect(await Promise.all(outcomes)).toEqual(['outcome_unknown', 'outcome_unknown']);
    await expect(post()).rejects.toMatchObject({
      code: 'not_connected',
      message: expect.stringContaining('Nothing was sent'),
    });
    expect(signals).toHaveLength(2);
  });

  it('refuses a 65th channel at once', async () => {
    const { wire } = await carry(farEnd());
    const channels = Array.from({ length: 64 }, () => wire.openChannel());
    expect(() => wire.openChannel()).toThrow('busy');
    channels[0].abort();
    expect(wire.openChannel().isOpen).toBe(true);
  });

  it('does not run a command that arrives after a long silence', async () => {
    const far = farEnd();
    const { transport, farWire } = await carry(far);
    const heard = await openSocket(transport);
    heard.socket.send('unlock');
    const now = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 13_000);
    onTestFinished(() => now.mockRestore());
    expect(await farWire.closed).toBe('it has gone silent');
    expect(far).toMatchObject({ received: [], isClosed: true });
  });
});

describe('an end that sends rubbish', () => {
  const part = frame('part', 1, Buffer.alloc(PART_BYTES));

  async function hostileLink() {
    const [wire, { socket }] = await connect(
      (upgraded) => new Wire(upgraded),
      (upgraded) => upgraded,
    );
    const transport = remoteTransport(async () => wire.openChannel());
    const asked = transport.request({ method: 'GET', path: '/api/a' }, never).catch((error) => error);
    await once(socket, 'message');
    return { wire, socket, asked };
  }

  it.each([
    ['text', ['hello'], 'text in place of a frame'],
    ['a short frame', [Buffer.of(1)], 'no known kind'],
    ['an oversized frame', [Buffer.alloc(PART_BYTES + 6)], 'payload size'],
    ['a channel of its own', [frame('open', 9)], 'may not open'],
    ['credit from nowhere', [frame('ack', 1, Buffer.of(0, 1, 0, 0))], 'more than was sent'],
    ['a head that is not JSON', [frame('last', 1, '<html>')], 'not a JSON object'],
    ['a fault that would stop the bridge', [frame('end', 1, '{"code":"auth","message":"no"}')], 'no known kind'],
    ['a message without end', Array(MAX_MESSAGE_BYTES / PART_BYTES).fill(part), 'too long a message'],
  ])('is cut off for %s', async (_name, messages, cause) => {
    const { wire, socket, asked } = await hostileLink();
    for (const message of messages) socket.send(message, { compress: false });
    expect(await wire.closed).toContain(cause);
    expect(await asked).toMatchObject({ code: 'outcome_unknown' });
  });

  it('is cut off for sending past its window', async () => {
    const [wire, { socket }] = await connect(
      (upgraded) => new Wire(upgraded),
      (upgraded) => upgraded,
    );
    wire.openChannel().pause();
    for (let n = 0; n < 9; n++) socket.send(part);
    expect(await wire.closed).toContain('window');
  });

  it('costs either end nothing but that wire, whatever the frames', async () => {
    const payload = fc.oneof(
      anyBytes,
      fc.json(),
      fc.constantFrom('', '{"type":"socket"}', '{"type":"request","method":"GET","path":"/"}'),
      fc.constantFrom('{"status":200,"contentType":""}', '{"code":"call_failed","message":"no"}'),
    );
    const kind = fc.constantFrom('open', 'last', 'last', 'ack', 'end');
    const frames = fc.array(fc.tuple(kind, fc.nat(2), payload), { maxLength: 8 });
    const sendAll = (socket, sent) => {
      for (const parts of [...sent, ['part', 0, '']]) socket.send(frame(...parts));
    };
    const property = fc.asyncProperty(frames, async (sent) => {
      const { wire, socket, asked } = await hostileLink();
      sendAll(socket, sent);
      expect(await wire.closed).toMatch(/^it sent (?!something)/);
      const answer = await asked;
      expect(answer instanceof HomeBridgeError || Buffer.isBuffer(answer.body)).toBe(true);

      const [server, served] = await connect(
        (upgraded) => upgraded,
        (upgraded) => serveTransport(upgraded, farEnd()),
      );
      sendAll(server.socket, [['open', 1, ''], ...sent]);
      expect(await served.closed).toMatch(/^it sent (?!something)/);
    });
    await fc.assert(property, seeded(8, 100));
  });
});

it("passes on a socket's limit, so that the link need not take in a message which the server would refuse", async () => {
  const limits = [];
  const open = async ({ maxBytes }) => {
    limits.push(maxBytes);
    return { send() {}, pause() {}, resume() {}, close() {} };
  };
  const { transport } = await carry({ open });
  for (const maxBytes of [1024, 0, MAX_MESSAGE_BYTES + 1])
    await transport.open({ message() {}, closed() {}, maxBytes }, never);
  expect(limits).toEqual([1024, undefined, undefined]);
});
