import { pipeline } from 'node:stream/promises';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { type Core, PAGES } from '../core';
import { messageOf } from '../errors';
import { backupStream } from '../storage/backup';
import { keyFile } from '../storage/secret-key';
import { withDatabase } from '../storage/with-database';
import { MINUTE } from '../time';
import { provenForm } from './forms';
import { button, card, hero, mark, notice } from './parts';
import { forOperator } from './people';
import type { Site } from './site';

export function addBackupPage(site: Site, { settings, log }: Core): void {
  const key = settings.secretKey ? 'HOME_SECRET_KEY' : `the file ${keyFile(settings)}`;

  site.provenForm('/server/backup', {
    show: forOperator((visit) => ({
      title: 'Back up',
      tab: 'Account',
      body: card(
        hero(
          mark('locked'),
          'Download a backup',
          "It holds every account, house and assistant, and the houses' records.",
        ),
        notice(
          `Restoring it takes the server's key, which is not in it. Keep a copy of ${key}, in another place.`,
          'warn',
        ),
        provenForm(visit, { submit: 'Download backup' }),
        button(`${PAGES}/server`, 'Back to the server', 'wide'),
      ),
    })),
    submit: forOperator(async ({ c, visitor }) => {
      const { outgoing } = c.env;
      // On a connection of its own, since the embedded database has only one and the download may be slow.
      await withDatabase(settings, async (db) => {
        outgoing.setTimeout(MINUTE).writeHead(200, {
          'content-type': 'application/octet-stream',
          'content-disposition': `attachment; filename="home-${new Date().toISOString().slice(0, 10)}.backup"`,
          'cache-control': 'no-store',
        });
        // A failure breaks the connection, so the browser does not take a part for the whole.
        await pipeline(backupStream(db), outgoing).then(
          () => log.info({ account: visitor.account.id }, 'backup downloaded'),
          (error) => log.warn({ account: visitor.account.id, reason: messageOf(error) }, 'backup not downloaded'),
        );
      });
      return RESPONSE_ALREADY_SENT;
    }),
  });
}
