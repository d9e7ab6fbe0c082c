import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import type { Environment } from '@three-ws/settings';
import { findAccount, listAccounts } from './accounts/accounts';
import { invite } from './accounts/invitations';
import { MCP_PATH, PAGES } from './core';
import { SetupError } from './errors';
import { publicUrlOf, readSettings, type Settings } from './settings';
import { backUp, isInUse, restore } from './storage/backup';
import { embeddedFile, openDatabase } from './storage/database';
import { migrate } from './storage/migrate';
import type { Database } from './storage/tables';

export const say = (...lines: string[]) => void process.stdout.write(`${lines.join('\n')}\n`);

export async function serveCommand(env: Environment): Promise<void> {
  // Loading houses teaches V8 that what it allocates lasts, so it would keep each request's garbage too, until the
  // heap was four times what the houses need.
  setFlagsFromString('--no-allocation-site-pretenuring --heap-growing-percent=200');
  const stopped = Promise.race([once(process, 'SIGTERM'), once(process, 'SIGINT')]);
  // The other commands start faster without the web stack.
  const { startServer } = await import('./server');
  const { services, setupLink, close } = await startServer(env);
  // One write, so that a script which waits for the addresses has the link too.
  say(
    `Pages:       ${services.publicUrl}${PAGES}`,
    `Assistants:  ${services.publicUrl}${MCP_PATH}`,
    ...(setupLink ? ['', "Open this link to create the operator's account. It works once, for a day:", setupLink] : []),
  );
  await stopped;
  services.log.info('stopping');
  await close();
}

async function withDatabase(settings: Settings, work: (db: Database) => Promise<void>): Promise<void> {
  const db = await openDatabase(settings);
  try {
    await work(db);
  } finally {
    await db.destroy();
  }
}

/** Under another user or without the server's settings, a command would otherwise work on a new, empty database. */
function withServersDatabase(settings: Settings, work: (db: Database) => Promise<void>): Promise<void> {
  const place = settings.databaseUrl ? 'at DATABASE_URL' : `in ${settings.dataDir}`;
  const unused = new SetupError(`No server has used a database ${place}. Run this with the server's own settings.`);
  if (!settings.databaseUrl && !existsSync(embeddedFile(settings.dataDir))) throw unused;
  return withDatabase(settings, async (db) => {
    if (!(await isInUse(db))) throw unused;
    await migrate(db);
    await work(db);
  });
}

export function backupCommand(env: Environment, path: string): Promise<void> {
  const settings = readSettings(env);
  return withServersDatabase(settings, async (db) => {
    const [, keyPath] = await backUp(db, settings, path);
    const key = keyPath ? `its key, which is in ${keyPath}. Keep the two apart` : 'the same HOME_SECRET_KEY';
    say(`Wrote ${path}. Restoring it takes ${key}.`);
  });
}

export function restoreCommand(env: Environment, path: string): Promise<void> {
  const settings = readSettings(env);
  return withDatabase(settings, async (db) => {
    await restore(db, settings, path);
    say(`Restored ${path}.`);
  });
}

export function resetPasswordCommand(env: Environment, name: string): Promise<void> {
  const settings = readSettings(env);
  return withServersDatabase(settings, async (db) => {
    const account = await findAccount(db, name);
    if (!account) {
      const names = (await listAccounts(db)).map((known) => known.name);
      throw new SetupError(`There is no such account. The accounts are: ${names.join(', ') || 'none'}.`);
    }
    const publicUrl = publicUrlOf(settings, settings.port);
    const link = await invite({ db, publicUrl }, { kind: 'reset', account_id: account.id, label: '' });
    say(
      `This link sets a new password for ${account.name} and removes their passkeys. It works once, for an hour:`,
      link,
    );
  });
}
