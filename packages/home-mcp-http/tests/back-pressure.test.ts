import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, it, onTestFinished } from 'vitest';
import { MOST_UNREAD_BYTES } from '../src/http/back-pressure';
import { Listener } from '../src/http/listener';

// More than the system buffers for one connection.
const ANSWER = Buffer.alloc(16 * 1024 * 1024);

async function listening() {
  const listener = new Listener();
  const { port } = await listener.bind({ host: '127.0.0.1', port: 0 });
  onTestFinished(() => listener.drain());
  const answers = [];
  listener.serve(async ({ url }, response) => {
    if (url === '/large') answers.push(response);
    response.end(url === '/large' ? ANSWER : 'small');
  });
  return {
    answers,
    small: async () => (await fetch(`http://127.0.0.1:${port}/small`)).text(),
    send(requests) {
      const socket = connect(port, '127.0.0.1').on('error', () => {});
      onTestFinished(() => void socket.destroy());
      socket.write('GET /large HTTP/1.1\r\nhost: localhost\r\n\r\n'.repeat(requests));
      return socket;
    },
  };
}

it('starts on a request that was sent ahead only when the answer before it has been read', async () => {
  const { answers, small, send } = await listening();
  const socket = send(5);
  await expect.poll(() => answers.length).toBe(1);
  expect([await small(), answers.length]).toEqual(['small', 1]);
  socket.resume();
  await expect.poll(() => socket.bytesRead).toBeGreaterThan(5 * ANSWER.length);
});

it('closes a connection that sends ahead without end', async () => {
  const { answers, send } = await listening();
  await once(send(500).resume(), 'close').catch(() => {});
  expect(answers.length).toBe(1);
});

it('holds a bounded amount for clients that stop reading, and goes on answering the others', async () => {
  const { answers, small, send } = await listening();
  for (let clients = 0; clients < 8; clients++) send(1);
  await expect.poll(() => answers.length).toBe(8);
  const held = async () => (await small()) && answers.filter(({ destroyed }) => !destroyed).length * ANSWER.length;
  await expect.poll(held).toBeLessThanOrEqual(MOST_UNREAD_BYTES);
  expect(answers.filter(({ destroyed }) => !destroyed)).not.toEqual([]);
});
