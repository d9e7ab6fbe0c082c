import { createServer } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import { text } from 'node:stream/consumers';
import { listenOnLoopback } from '@three-ws/home-test-instance';
import { generate } from 'selfsigned';
import { onTestFinished } from 'vitest';

/** A certificate for 127.0.0.1 that is its own authority. */
export async function certificate() {
  const { cert, private: key } = await generate([{ name: 'commonName', value: 'Test authority' }], {
    keyType: 'ec',
    algorithm: 'sha256',
    extensions: [{ name: 'subjectAltName', altNames: [{ type: 7, ip: '127.0.0.1' }] }],
  });
  return { cert, key };
}

/** A server on loopback for one test. Whatever `handle` returns is sent as JSON. */
export async function localServer(handle, tls = undefined) {
  const requests = [];
  const listener = async (request, response) => {
    const body = await text(request);
    const seen = { method: request.method, url: request.url, headers: request.headers, body: body && JSON.parse(body) };
    requests.push(seen);
    const json = handle(seen, response);
    if (json !== undefined) response.setHeader('content-type', 'application/json').end(JSON.stringify(json));
  };
  const server = tls ? createSecureServer(tls, listener) : createServer(listener);
  const port = await listenOnLoopback(server);
  onTestFinished(() => void server.close().closeAllConnections());
  return { url: `${tls ? 'https' : 'http'}://127.0.0.1:${port}`, requests };
}

/** An MCP server of the 2025 revisions, for what the real ha-mcp cannot be made to do, such as echoing its URL. */
export async function misbehavingUpstream(onCall, tls = undefined) {
  const server = await localServer(({ body: { id, method, params } }, response) => {
    if (id === undefined) return void response.writeHead(202).end();
    const reply = (fields) => fields && { jsonrpc: '2.0', id, ...fields };
    if (method === 'tools/call') return reply(onCall(params, response));
    if (method === 'tools/list') return reply({ result: { tools: [] } });
    if (method !== 'initialize') return reply({ error: { code: -32601, message: 'Method not found' } });
    const serverInfo = { name: 'stand-in', version: '0' };
    return reply({ result: { protocolVersion: params.protocolVersion, capabilities: { tools: {} }, serverInfo } });
  }, tls);
  const calls = () => server.requests.filter(({ body }) => body.method === 'tools/call').map(({ body }) => body.params);
  return { ...server, calls };
}

export const textResult = (value) => ({ result: { content: [{ type: 'text', text: JSON.stringify(value) }] } });
