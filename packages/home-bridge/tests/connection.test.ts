import { once } from 'node:events';
import { createServer } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import { createServer as createTcpServer } from 'node:net';
import { freePort, listenOnLoopback } from '@three-ws/home-test-instance';
import { generate } from 'selfsigned';
import { describe, expect, it, onTestFinished } from 'vitest';
import { WebSocketServer } from 'ws';
import { Connection, directTransport, houseAddress, isBridgeRequest } from '../src';
import { networkFault } from '../src/connection/faults';
import { failure, newBridge } from './support/bridges';

// These servers play what stands at a wrong address. Home Assistant itself is in the live tests.
async function serve(server, scheme = 'http') {
  onTestFinished(() => {
    server.close();
  });
  return `${scheme}://127.0.0.1:${await listenOnLoopback(server)}`;
}

function socketServer(onConnection) {
  const server = createServer();
  new WebSocketServer({ server }).on('connection', onConnection);
  return serve(server);
}

const signsIn = (then) => (socket) => {
  socket.send('{"type":"auth_required"}');
  socket.once('message', () => {
    socket.send('{"type":"auth_ok"}');
    then(socket);
  });
};

const faultAt = (baseUrl, options = {}) => failure(newBridge({ baseUrl, token: 'token', ...options }).connect());

describe('addresses', () => {
  it.each([
    ['http://ha.example:8123/', 'ws://ha.example:8123/api/websocket'],
    ['https://ha.example/ha/', 'wss://ha.example/ha/api/websocket'],
    ['http://supervisor/core', 'ws://supervisor/core/websocket'],
    ['http://[::1]:8123?x=1#y', 'ws://[::1]:8123/api/websocket'],
  ])('finds the socket of %s', (baseUrl, socket) => {
    expect(houseAddress(baseUrl).socket).toBe(socket);
  });

  it.each(['', 'eyJhbGciOi.secret', 'ftp://127.0.0.1', 'http://me:secret@127.0.0.1', undefined])(
    'calls %j a bad URL without repeating it',
    async (baseUrl) => {
      const error = await faultAt(baseUrl);
      expect(error.code).toBe('bad_url');
      expect(error.message).not.toContain('secret');
    },
  );

  it.each([
    '/api/config/scene/config/../../states',
    '/api/config/scene/config/%2e%2e',
    '/api/config/scene/config/a%2Fb',
    '/api/calendars/a%252fb',
    '/api/hassio/addons',
    '/api/camera_proxy/a\r\nHost: b',
  ])('does not count %j among its requests', (path) => {
    expect(isBridgeRequest({ method: 'GET', path })).toBe(false);
  });
});

describe('a failed connection names its cause', () => {
  it.each([
    ['ENOTFOUND', 'http://ha.example', 'unreachable', /DNS.*spelling/],
    ['ENOTFOUND', 'http://homeassistant.local:8123', 'unreachable', /DNS.*own network/],
    ['EHOSTUNREACH', 'http://192.168.1.20:8123', 'unreachable', /own network.*home-link/],
    ['ERR_TLS_CERT_ALTNAME_INVALID', 'https://ha.example', 'tls', /another name/],
    ['CERT_HAS_EXPIRED', 'https://ha.example', 'tls', /out of date/],
  ])('%s at %s', (code, url, expected, remedy) => {
    const fault = networkFault(Object.assign(new Error('raw'), { code }), houseAddress(url));
    expect(fault).toMatchObject({ code: expected, message: expect.stringMatching(remedy) });
  });

  it('a closed port', async () => {
    expect(await faultAt(`http://127.0.0.1:${await freePort()}`)).toMatchObject({
      code: 'unreachable',
      reason: 'refused',
    });
  });

  it.each([
    [404, 'bad_url'],
    [200, 'bad_url'],
    [502, 'unreachable'],
    [403, 'unreachable'],
  ])('a web server that answers %i', async (status, code) => {
    const url = await serve(createServer((_request, response) => response.writeHead(status).end()));
    expect(await faultAt(url)).toMatchObject({ code, message: expect.stringContaining(`HTTP ${status}`) });
  });

  it('a redirect, which neither the socket nor REST follows', async () => {
    let followed = false;
    const elsewhere = await serve(
      createServer(() => {
        followed = true;
      }),
    );
    const baseUrl = await serve(
      createServer((_request, response) => response.writeHead(302, { location: elsewhere }).end()),
    );
    expect((await faultAt(baseUrl)).message).toMatch(/Redirects are not followed/);
    const transport = directTransport({ baseUrl, token: 'token' });
    const response = await transport.request({ method: 'GET', path: '/api/' }, AbortSignal.timeout(30_000));
    expect([response.status, followed]).toEqual([302, false]);
  });

  it('an untrusted certificate', async () => {
    const { private: key, cert } = await generate([{ name: 'commonName', value: 'localhost' }], {
      keyType: 'ec',
      algorithm: 'sha256',
    });
    const error = await faultAt(await serve(createTlsServer({ key, cert }), 'https'));
    expect(error).toMatchObject({ code: 'tls', message: expect.stringContaining('NODE_EXTRA_CA_CERTS') });
  });

  it('https on a plain port', async () => {
    const error = await faultAt(await serve(createServer(), 'https'));
    expect(error).toMatchObject({ code: 'tls', message: expect.stringContaining('http://') });
  });

  it('a client certificate that is not one', async () => {
    const error = await faultAt(await serve(createServer(), 'https'), { clientCertificate: { cert: 'no', key: 'no' } });
    expect(error).toMatchObject({ code: 'tls', message: expect.stringContaining('PEM') });
  });

  it.each([
    ['never upgrades', () => serve(createTcpServer((socket) => socket.on('error', () => {}).resume()))],
    ['never asks for the token', () => socketServer(() => {})],
    ['never accepts the token', () => socketServer((socket) => socket.send('{"type":"auth_required"}'))],
  ])('a server that %s', async (_what, start) => {
    expect(await faultAt(await start(), { deadlines: { connect: 500 } })).toMatchObject({ code: 'unreachable' });
  });

  it('a WebSocket server that is something else, and is not given the token', async () => {
    const heard = [];
    const url = await socketServer((socket) => socket.on('message', (data) => heard.push(data)).send('hello'));
    expect(await faultAt(url)).toMatchObject({ code: 'bad_url' });
    expect(heard).toEqual([]);
  });

  it.each(['', 'two words', undefined])('the token %j', async (token) => {
    expect(await faultAt(await serve(createServer()), { token })).toMatchObject({ code: 'auth' });
  });

  it('a token that never comes', async () => {
    const options = { token: () => new Promise(() => {}), deadlines: { connect: 50 } };
    expect(await faultAt(await serve(createServer()), options)).toMatchObject({ code: 'unreachable' });
  });
});

describe('the address guard', () => {
  it.each(['127.0.0.1', 'localhost'])('stops the socket and REST before they connect to %s', async (host) => {
    let connections = 0;
    const server = createServer().on('connection', () => connections++);
    const baseUrl = (await serve(server)).replace('127.0.0.1', host);
    const transport = directTransport({ baseUrl, token: 'token', allowAddress: () => false });
    const signal = AbortSignal.timeout(30_000);
    for (const attempt of [
      () => Connection.open(transport),
      () => transport.request({ method: 'GET', path: '/api/' }, signal),
    ]) {
      expect(await failure(attempt())).toMatchObject({ code: 'bad_url', reason: 'forbidden_address' });
    }
    expect(connections).toBe(0);
  });
});

describe('an open connection', () => {
  async function open(then, deadlines = {}) {
    const transport = directTransport({ baseUrl: await socketServer(signsIn(then)), token: 'token' });
    const connection = await Connection.open(transport, { connect: 30_000, ...deadlines });
    onTestFinished(() => connection.close());
    return connection;
  }

  it('takes a 6 MB answer', async () => {
    const result = 'x'.repeat(6_000_000);
    const connection = await open((socket) =>
      socket.on('message', (data) =>
        socket.send(JSON.stringify({ id: JSON.parse(data).id, type: 'result', success: true, result })),
      ),
    );
    expect(await connection.send({ type: 'large' })).toHaveLength(result.length);
  });

  it('tells a command that was lost from one that was never sent', async () => {
    const connection = await open(() => {}, { command: 50 });
    expect(await failure(connection.send({ type: 'ignored' }))).toMatchObject({ code: 'outcome_unknown' });
    connection.close();
    expect(await failure(connection.send({ type: 'late' }))).toMatchObject({ code: 'not_connected' });
  });

  it('ends on rubbish instead of throwing', async () => {
    const connection = await open((socket) => socket.on('message', () => socket.send('[{"id":1},7')));
    expect(await connection.closed).toMatchObject({ code: 'unreachable' });
  });

  it('resets the line when it closes, so that nothing unsent follows', async () => {
    let reset: Promise<unknown[]> | undefined;
    const server = createServer().on('connection', (tcp) => {
      reset = once(tcp, 'error');
    });
    new WebSocketServer({ server }).on(
      'connection',
      signsIn((socket) => socket.on('message', (data) => socket.send(data.toString()))),
    );
    const connection = await Connection.open(directTransport({ baseUrl: await serve(server), token: 'token' }), {
      connect: 30_000,
    });
    await connection.send({ type: 'echo' });
    connection.close();
    expect(await reset).toMatchObject([{ code: 'ECONNRESET' }]);
  });
});
