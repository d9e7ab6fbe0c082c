// Runs the hosted server (SERVER_BIN) in a network namespace of its own, which has only its own loopback. Connections
// come in through a socket file, as through a front door's letter box, and none can go out.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

const { HOME_DATA_DIR, PORT, SERVER_BIN, INSIDE } = process.env;
const port = { host: '127.0.0.1', port: Number(PORT), noDelay: true };
const letterBox = { path: join(HOME_DATA_DIR, 'in.sock') };

function forward(from, to) {
  const server = createServer({ noDelay: true }, (client) => {
    const upstream = connect(to);
    client.on('error', () => upstream.destroy()).pipe(upstream);
    upstream.on('error', () => client.destroy()).pipe(client);
  });
  return once(server.listen(from).unref(), 'listening');
}

if (INSIDE) {
  await forward(letterBox, port);
  await import(pathToFileURL(SERVER_BIN).href);
} else {
  await forward(port, letterBox);
  const inside = ['sh', '-c', 'ip link set lo up && exec "$@"', 'sh', process.execPath, import.meta.filename];
  const env = { ...process.env, INSIDE: '1' };
  const server = spawn('unshare', ['--map-root-user', '--net', ...inside], { env, stdio: 'inherit' });
  process.on('SIGTERM', () => server.kill());
  server.on('exit', (code) => process.exit(code ?? 1));
}
