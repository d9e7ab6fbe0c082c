import { createServer, request } from 'node:http';
import { listenOnLoopback } from '@three-ws/home-test-instance';
import WebSocket, { WebSocketServer } from 'ws';

/** A proxy with the Supervisor's URL layout, which takes the add-on's token and uses its own toward the house. */
export async function supervisorProxy(house: { baseUrl: string; token: string }, addonToken: string) {
  const paths: string[] = [];
  const server = createServer((asked, answer) => {
    paths.push(asked.url);
    if (!asked.url.startsWith('/core/api/')) return answer.writeHead(404).end();
    if (asked.headers.authorization !== `Bearer ${addonToken}`) return answer.writeHead(401).end();
    const options = { method: asked.method, headers: { authorization: `Bearer ${house.token}` } };
    const url = house.baseUrl + asked.url.slice('/core'.length);
    asked.pipe(request(url, options, (got) => got.pipe(answer.writeHead(got.statusCode, got.headers))));
  });

  new WebSocketServer({ server, path: '/core/websocket' }).on('connection', (addon, { url }) => {
    paths.push(url);
    const core = new WebSocket(`${house.baseUrl}/api/websocket`);
    addon.on('message', (data) => core.send(String(data).replace(`"${addonToken}"`, `"${house.token}"`)));
    core.on('message', (data) => addon.send(String(data)));
    addon.on('error', () => {}).on('close', () => core.terminate());
    core.on('error', () => {}).on('close', () => addon.terminate());
  });

  return { url: `http://supervisor:${await listenOnLoopback(server)}/core`, paths, close: () => server.close() };
}
