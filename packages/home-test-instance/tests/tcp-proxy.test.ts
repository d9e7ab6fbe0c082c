import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { listenOnLoopback, tcpProxy } from '../src';

let echo;
let proxy;
beforeEach(async () => {
  echo = createServer((socket) => socket.on('error', () => {}).pipe(socket));
  proxy = await tcpProxy(`http://127.0.0.1:${await listenOnLoopback(echo)}`);
});
afterEach(async () => {
  await proxy.close();
  echo.close();
});

function dial() {
  const socket = connect(Number(new URL(proxy.url).port), '127.0.0.1').on('error', () => {});
  const client = { socket, heard: '', closed: new Promise((resolve) => socket.on('close', resolve)) };
  socket.on('data', (chunk) => {
    client.heard += chunk;
  });
  return client;
}

it('holds back answers while stalled, and delivers them in order afterwards', async () => {
  const client = dial();
  proxy.stall('answers');
  client.socket.write('one');
  await expect.poll(() => proxy.traffic('answers').toString()).toBe('one');
  expect(client.heard).toBe('');

  proxy.resume();
  client.socket.write('two');
  await expect.poll(() => client.heard).toBe('onetwo');
});

it('drops open and new connections while it refuses, and serves again afterwards', async () => {
  const open = dial();
  open.socket.write('one');
  await once(open.socket, 'data');

  proxy.refuse();
  await Promise.all([open.closed, dial().closed]);

  proxy.resume();
  const later = dial();
  later.socket.write('two');
  await expect.poll(() => later.heard).toBe('two');
  expect(proxy.connections()).toBe(2);
});
