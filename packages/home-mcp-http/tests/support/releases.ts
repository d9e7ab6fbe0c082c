import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { delimiter, join } from 'node:path';
import { checkout, freePort, waitFor } from '@three-ws/home-test-instance';
import { onTestFinished } from 'vitest';
import { folder } from './databases';
import { run } from './programs';

type Env = Record<string, string>;
type Change = (code: string) => string;

const PACKAGE = join(checkout, 'packages/home-mcp-http');

/** Adds a migration to the built code, as a later release would. */
export const withMigration =
  (up: string): Change =>
  (code) =>
    code.replace(/(?<="0001-first-schema":\{up:[\w$]+\}(?:,"[\w-]+":\{up:[\w$]+\})*)\}/, `,"9000-later":{up:${up}}}`);

/** Runs `statement` as the server starts listening, which is after it has migrated. */
export const atListening =
  (statement: string): Change =>
  (code) =>
    code.replace('this.server.listen(', `(()=>{${statement};return this.server})().listen(`);

/** Today's build under another version. Without dependencies, npm fetches nothing and the installation's are found. */
function unpacked(into: string, version: string, hasDependencies: boolean, changes: Change[]) {
  for (const part of ['dist', 'assets']) cpSync(join(PACKAGE, part), join(into, part), { recursive: true });
  const { name, type, bin, dependencies } = JSON.parse(readFileSync(join(PACKAGE, 'package.json'), 'utf8'));
  writeFileSync(
    join(into, 'package.json'),
    JSON.stringify({ name, version, type, bin, ...(hasDependencies && { dependencies }) }),
  );
  const files = readdirSync(join(into, 'dist')).flatMap((file) =>
    file.endsWith('.js') ? join(into, 'dist', file) : [],
  );
  for (const change of changes) {
    // A build that came from turbo's cache lies beside the files of earlier ones.
    const found = files.filter((path) => change(readFileSync(path, 'utf8')) !== readFileSync(path, 'utf8'));
    if (found.length === 0) throw new Error('The built code has no place for this change.');
    for (const file of found) writeFileSync(file, change(readFileSync(file, 'utf8')));
  }
}

export async function tarballOf(version: string, changes: Change[] = [], { hasDependencies = false } = {}) {
  const where = folder();
  unpacked(join(where, 'package'), version, hasDependencies, changes);
  await run('tar', ['-czf', 'release.tgz', 'package'], { cwd: where });
  return join(where, 'release.tgz');
}

export function installedToday() {
  const into = folder();
  unpacked(into, '1.0.0', false, []);
  symlinkSync(join(PACKAGE, 'node_modules'), join(into, 'node_modules'));
  return into;
}

/** Runs a command to its end, or kills it and all that it started when it prints `killAt`. */
export async function command(entry: string, args: string[], env: object, killAt?: RegExp) {
  const { container, KUBERNETES_SERVICE_HOST, DATABASE_URL, ...inherited } = process.env;
  const child = spawn(process.execPath, [entry, ...args], { env: { ...inherited, ...env }, detached: true });
  let output = '';
  let killed = false;
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (chunk) => {
      output += chunk;
      if (!killed && killAt?.test(output)) killed = process.kill(-Number(child.pid), 'SIGKILL');
    });
  }
  const [code] = await once(child, 'close');
  return { code, output };
}

/** Starts the server in `installed` from the unit in deploy/, with only its paths and user changed. */
export async function underUnit(installed: string, { HOME_DATA_DIR = '', ...settings }: Env) {
  const UNIT_FOLDER = folder();
  const PORT = String(await freePort());
  const unit = readFileSync(join(checkout, 'deploy/hosted/home-mcp-http.service'), 'utf8')
    .replace('/opt/home-mcp-http', installed)
    .replace('/var/lib/home-mcp-http', HOME_DATA_DIR)
    .replace('/etc/home-mcp-http.env', join(UNIT_FOLDER, 'env'))
    .replace('User=home-mcp-http', `User=${userInfo().username}`);
  writeFileSync(join(UNIT_FOLDER, 'home-mcp-http.service'), unit);
  const lines = Object.entries({ ...settings, PORT }).map(([name, value]) => `${name}="${value}"\n`);
  writeFileSync(join(UNIT_FOLDER, 'env'), lines.join(''));
  const program = join(UNIT_FOLDER, 'bin/systemctl');
  mkdirSync(join(UNIT_FOLDER, 'bin'));
  const script = join(import.meta.dirname, 'systemctl.mjs');
  writeFileSync(program, `#!/bin/sh\nexec "${process.execPath}" "${script}" "$@"\n`, { mode: 0o755 });

  const env = { UNIT_FOLDER, PATH: [join(UNIT_FOLDER, 'bin'), process.env.PATH].join(delimiter) };
  const url = `http://localhost:${PORT}`;
  const entry = join(installed, 'dist/index.js');
  const isReady = () =>
    fetch(`${url}/readyz`).then(
      ({ ok }) => ok,
      () => false,
    );
  async function start() {
    await run(program, ['start'], { env });
    await waitFor('the server to be ready', isReady);
  }
  onTestFinished(async () => void (await run(program, ['stop'], { env })));
  await start();
  const log = () => readFileSync(join(UNIT_FOLDER, 'log'), 'utf8');
  const setupLink = await waitFor('the first link', () => /\S+\/join\/\S+/.exec(log())?.[0]);
  return {
    url,
    publicUrl: url,
    setupLink,
    start,
    pid: () => readFileSync(join(UNIT_FOLDER, 'pid'), 'utf8'),
    /** With none of the server's settings, as under sudo. */
    run: (args: string[], killAt?: RegExp, by = entry) => command(by, args, env, killAt),
  };
}
