import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { backUp } from '../storage/backup';
import { replaceContents } from '../storage/restore';
import { keyFile, readKeyFile } from '../storage/secret-key';
import { withDatabase, withServersDatabase } from '../storage/with-database';
import { SECOND } from '../time';
import { freePort, waitUntilReady } from './readiness';
import type { Service } from './service';

const LOOPBACK = '127.0.0.1';
const LOG_TAIL = 2000;

/** Stops the server when its stdin closes, so that it does not outlive an update that is killed. */
const STOP_WITH_PARENT = 'data:text/javascript,process.stdin.on("end",()=>process.kill(process.pid)).resume().unref()';

/** Starts a release on a port that nobody uses, waits until it is ready, and stops it. Throws if it is not. */
export async function trialStart(entry: string, { env, user }: Pick<Service, 'env' | 'user'>): Promise<void> {
  const address = { host: LOOPBACK, port: (await freePort({ host: LOOPBACK, port: 0 })) ?? 0 };
  const server = spawn(process.execPath, ['--import', STOP_WITH_PARENT, entry], {
    ...user,
    cwd: user && '/',
    env: { ...env, HOST: address.host, PORT: String(address.port) },
    stdio: ['pipe', 'ignore', 'pipe'],
  });
  let log = '';
  let hasEnded = false;
  server.stderr.setEncoding('utf8').on('data', (text) => {
    log = (log + text).slice(-LOG_TAIL);
  });
  const ended = once(server, 'close')
    .catch((error) => {
      log += error.message;
    })
    .then(() => {
      hasEnded = true;
    });
  try {
    await waitUntilReady(address, async () => (hasEnded ? `It ended while starting.\n${log.trim()}` : undefined));
  } finally {
    server.kill();
    const impatience = setTimeout(() => server.kill('SIGKILL'), 10 * SECOND);
    await ended;
    clearTimeout(impatience);
  }
}

/** Has a release migrate and serve a copy of the data in `dataDir`, while the real server goes on running. */
export async function rehearse(entry: string, { env, settings, user }: Service, dataDir: string): Promise<void> {
  try {
    const backup = join(dataDir, 'backup');
    await withServersDatabase(settings, (db) => backUp(db, settings, backup));
    await withDatabase({ dataDir, databaseUrl: undefined }, (db) =>
      db.transaction().execute((transaction) => replaceContents(transaction, backup)),
    );
    if (user) for (const name of ['', ...readdirSync(dataDir)]) chownSync(join(dataDir, name), user.uid, user.gid);
    const HOME_SECRET_KEY = settings.secretKey ?? readKeyFile(keyFile(settings));
    const onCopy = { HOME_DATA_DIR: dataDir, HOME_SECRET_KEY, DATABASE_URL: undefined, HOME_AUDIT_FILE: undefined };
    await trialStart(entry, { env: { ...env, ...onCopy }, user });
  } finally {
    rmSync(dataDir, { recursive: true, force: true });
  }
}
