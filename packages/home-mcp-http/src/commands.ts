import { once } from 'node:events';
import type { Environment } from '@three-ws/settings';
import { findAccount, listAccounts } from './accounts/accounts';
import { invite } from './accounts/invitations';
import { MCP_PATH, PAGES } from './core';
import { SetupError } from './errors';
import { say } from './say';
import { readSettings } from './settings';
import { backUp } from './storage/backup';
import { lastPublicUrl } from './storage/presence';
import { restore } from './storage/restore';
import { withDatabase, withServersDatabase } from './storage/with-database';

export async function serveCommand(env: Environment): Promise<void> {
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

export function backupCommand(env: Environment, path: string): Promise<void> {
  const settings = readSettings(env);
  return withServersDatabase(settings, async (db) => {
    const keyPath = await backUp(db, settings, path);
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
    const publicUrl = await lastPublicUrl(db, settings);
    const link = await invite({ db, publicUrl }, { kind: 'reset', account_id: account.id, label: '' });
    say(
      `This link sets a new password for ${account.name}, removes their passkeys and, unless they choose otherwise, disconnects their assistants. It works once, for an hour:`,
      link,
    );
  });
}
