import { execFile } from 'node:child_process';
import { createServer, request } from 'node:http';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { listenOnLoopback } from '@three-ws/home-test-instance';
import { findOnPath, fromCondaForge } from './programs';

const TOOL = createRequire(import.meta.url).resolve('@modelcontextprotocol/conformance/dist/index.js');
const RUNS_HERE = Number.parseInt(process.versions.node, 10) >= 22;

/** The conformance tool needs Node 22 or newer: this one, or else conda-forge's. */
export const canRunConformance = RUNS_HERE || findOnPath('micromamba') !== undefined;

/** Starts the tool. `result` is its exit code and all that it printed. */
export async function startConformance(args: string[]) {
  const node = RUNS_HERE ? process.execPath : join(await fromCondaForge('nodejs=24', 'node'), 'node');
  let output = '';
  const result = new Promise((resolve) => {
    const { stdout, stderr } = execFile(node, [TOOL, ...args], (error) => resolve({ code: error?.code ?? 0, output }));
    for (const stream of [stdout, stderr]) {
      stream.on('data', (chunk) => {
        output += chunk;
      });
    }
  });
  return { result, output: () => output };
}

/** The tool sends no token. This adds one and changes nothing else, so the endpoint under test is the real one. */
export async function withBearer(port: number, token: string) {
  const proxy = createServer((asked, answer) => {
    const headers = [...asked.rawHeaders, 'authorization', `Bearer ${token}`];
    const options = { host: '127.0.0.1', port, path: asked.url, method: asked.method, headers, agent: false };
    const onward = request(options, (got) => {
      answer.writeHead(got.statusCode, got.rawHeaders).flushHeaders();
      got.pipe(answer);
    });
    answer.on('close', () => onward.destroy());
    asked.pipe(onward.on('error', () => answer.destroy()));
  });
  const url = `http://127.0.0.1:${await listenOnLoopback(proxy)}/api/mcp`;
  return { url, close: () => proxy.close().closeAllConnections() };
}
