// Prepares a checkout that has only Node and npm. Everything here prints on stderr, so stdout stays the caller's.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

const read = (path) => (existsSync(join(root, path)) ? readFileSync(join(root, path), 'utf8') : undefined);

/** Runs the pinned pnpm in the checkout, and ends this process if it fails. */
export function pnpm(args, { env, stdout = 2 } = {}) {
  const { packageManager } = JSON.parse(read('package.json'));
  const { status, error } = spawnSync('npx', ['--yes', '--prefer-offline', packageManager, ...args], {
    cwd: root,
    env: { ...process.env, TURBO_TELEMETRY_DISABLED: '1', TURBO_NO_UPDATE_NOTIFIER: '1', ...env },
    stdio: ['ignore', stdout, 2],
  });
  if (error) console.error(`Could not run npx, which comes with npm: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/** Installs the dependencies, unless the installed ones already match the lockfile. */
export function install() {
  // `npm install` leaves this file, and prunes what pnpm has installed.
  if (read('node_modules/.package-lock.json')) rmSync(join(root, 'node_modules'), { recursive: true });
  if (read('node_modules/.pnpm/lock.yaml') === read('pnpm-lock.yaml')) return;
  pnpm(['install', '--frozen-lockfile', '--prod=false']);
}

function turbo(...args) {
  install();
  pnpm(['exec', 'turbo', 'run', '--output-logs=errors-only', ...args]);
}

/** Installs, then builds the named packages. What has not changed comes from turbo's cache. */
export function build(...packages) {
  turbo('build', ...packages.map((name) => `--filter=@three-ws/${name}`));
}

/** Installs, then builds every package, with the libraries' type declarations. */
export function buildAll() {
  turbo('build', 'build:types');
}

/** Builds `home-test-instance` and the named packages, and returns the former's exports. */
export function loadTestInstance(...packages) {
  build('home-test-instance', ...packages);
  return import(pathToFileURL(join(root, 'packages/home-test-instance/dist/index.js')).href);
}

/** The folder named by the only argument of `npm run <script>`, or dist/. Anything else prints `usage` and ends. */
export function outputFolder(usage) {
  const [folder, ...extra] = process.argv.slice(2);
  if (folder?.startsWith('-') || extra.length > 0) {
    console.error(usage);
    process.exit(2);
  }
  // npm runs a script in the checkout, and INIT_CWD is where the command was typed.
  return folder ? resolve(process.env.INIT_CWD ?? '', folder) : join(root, 'dist');
}
