import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { builtBin, checkout, stdioServer } from '@three-ws/home-test-instance';
import { afterAll, onTestFinished } from 'vitest';

/** Keeps what the command stores out of the developer's own data folder. */
const XDG_DATA_HOME = scratchFolder().path;

/** Runs a program to its end, whatever its exit code. */
export function run(program, args, options = {}) {
  return new Promise((resolve) => {
    const child = execFile(program, args, { maxBuffer: 2 ** 26, ...options }, (error, stdout, stderr) =>
      resolve({ code: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
    );
    child.stdin.end();
  });
}

/** Resolves to the stdout of a program that must succeed. */
export async function output(program, args, options = {}) {
  const { code, stdout, stderr } = await run(program, args, options);
  if (code !== 0) throw new Error(`${program} ${args.join(' ')} ended with ${code}.\n${stdout}\n${stderr}`);
  return stdout;
}

/** The built command, which sees only `env`. */
export const homeMcp = (args, env = {}) =>
  run(process.execPath, [builtBin('home-mcp'), ...args], { env: { XDG_DATA_HOME, ...env } });

/** A stdio server that ends with the current test. */
export async function serverFor(env, bin) {
  const server = await stdioServer(env, bin);
  onTestFinished(() => server.close());
  return server;
}

/** The built server with no client library between, already sent `initialize` as request 0. */
export function bareServer(env) {
  const child = spawn(process.execPath, [builtBin('home-mcp')], { env: { XDG_DATA_HOME, ...env } });
  onTestFinished(() => child.kill('SIGKILL'));
  let id = 0;
  const server = {
    child,
    stdout: '',
    stderr: '',
    exitCode: once(child, 'close').then(([code]) => code),
    request: (method, params) =>
      child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', id: id++, method, params })}\r\n`),
  };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].on('data', (chunk) => {
      server[stream] += chunk;
    });
  }
  // A server that hangs up first breaks the pipe.
  child.stdin.on('error', () => {});
  const clientInfo = { name: 'test', version: '1' };
  server.request('initialize', { protocolVersion: '2025-06-18', capabilities: {}, clientInfo });
  return server;
}

/** A folder outside the checkout that lasts as long as the test file. */
export function scratchFolder() {
  const path = realpathSync(mkdtempSync(join(tmpdir(), 'home-mcp-')));
  afterAll(() => rmSync(path, { recursive: true, force: true }));
  return {
    path,
    write(name, content, options = {}) {
      writeFileSync(join(path, name), content, options);
      return join(path, name);
    },
  };
}

/** What a commit of the working tree would hold, relative to the checkout. */
export async function sourceFiles() {
  const list = async (...flags) => (await output('git', ['ls-files', '-z', ...flags], { cwd: checkout })).split('\0');
  const deleted = await list('--deleted');
  return (await list('--cached', '--others', '--exclude-standard')).filter((file) => file && !deleted.includes(file));
}

export const jsonLines = (text) =>
  text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
