import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Environment } from '@three-ws/settings';
import { messageOf, SetupError } from '../errors';
import { say } from '../say';
import { backUp } from '../storage/backup';
import { readFirstPart } from '../storage/backup-format';
import { lastMigration, SCHEMAS, schemaOf, tableNames } from '../storage/migrate';
import { replaceContents } from '../storage/restore';
import type { Database } from '../storage/tables';
import { withDatabase, withServersDatabase } from '../storage/with-database';
import { HOUR } from '../time';
import { folderOfCommand, Installation, type Takeover } from './installation';
import { findService, refuseIfOthersAreConnected, refuseInContainer, type Service } from './service';
import { keepingRevocations, storedSince } from './stored-since';
import { hashOfTarball, installTarball, versionOf } from './tarball';
import { rehearse } from './trial';

/*
 * Each step leaves a release that starts on the data that is there, so after a kill the server can simply be started,
 * and either command run again.
 */

interface Job {
  readonly installation: Installation;
  readonly service: Service;
}

const now = () => new Date().toISOString().replace(/[:.]/g, '-');

export function updateCommand(env: Environment, tarball: string, folder?: string): Promise<void> {
  return withJob(env, folder, async (job) => {
    const { installation } = job;
    const tarballHash = hashOfTarball(tarball);
    const previous = installation.current();
    if (installation.takeoverBy(previous)?.tarballHash === tarballHash) {
      say('That release is already the one in use. If it does not start, run "home-mcp-http rollback".');
      return start(job);
    }
    const next = await prepare(job, tarball);
    const takeover = await whileStopped(job, async () => {
      const taken = { previous, tarballHash, ...(await keepCopy(job, 'before-update')) };
      installation.recordTakeover(next, taken);
      installation.switchTo(next);
      return taken;
    });
    say(`Switched to ${versionOf(next)}. Waiting until it is ready.`);
    await start(job).catch(async (error) => {
      say(`It did not become ready. ${messageOf(error)}`, 'Going back.');
      await job.service.stop();
      await undoUpdate(job, takeover);
      await start(job);
      throw new SetupError(`The update failed. The release and the data are as they were before it.`);
    });
    const added = await withDatabase(job.service.settings, (db) => tablesAdded(db, takeover));
    installation.recordTakeover(next, { ...takeover, added });
    say('"home-mcp-http rollback" goes back.');
  });
}

export function rollbackCommand(env: Environment, folder?: string): Promise<void> {
  return withJob(env, folder, async (job) => {
    const { installation, service } = job;
    const takeover = installation.takeoverBy(installation.current());
    if (!takeover || !existsSync(takeover.previous)) throw new SetupError('There is no earlier release to go back to.');
    const { previous, backup, at } = takeover;
    await readFirstPart(backup);
    await whileStopped(job, async () => {
      await withDatabase(service.settings, async (db) => {
        // If the update was killed before this release first ran, it has stored nothing.
        const stored = (await schemaOf(db)) === SCHEMAS.at(-1) ? await storedSince(db, backup, at) : [];
        say(
          `Going back to ${versionOf(previous)}, and to the data of ${new Date(at).toISOString()}. Stored since:`,
          ...(stored.length > 0 ? stored : ['  No account, house, assistant or request.']),
          'What was revoked stays so, and so do new passwords. Assistants that signed in by OAuth may have to again.',
        );
        await keepCopy(job, 'before-rollback');
        const added = await tablesAdded(db, takeover);
        await db
          .transaction()
          .execute((transaction) => keepingRevocations(transaction, () => replaceContents(transaction, backup, added)));
      });
      say('Restored the data.');
      installation.switchTo(previous);
    });
    say(`Switched to ${versionOf(previous)}. Waiting until it is ready.`);
    await start(job);
  });
}

async function withJob(env: Environment, folder: string | undefined, work: (job: Job) => Promise<void>) {
  refuseInContainer(env);
  const installation = new Installation(folder ? resolve(folder) : folderOfCommand(String(process.argv[1])));
  await installation.alone(async () => {
    const service = await findService(installation, env);
    await work({ installation, service }).finally(() => installation.prune());
  });
}

/** Returns the new release's entry. The server is not touched. */
async function prepare({ installation, service }: Job, tarball: string): Promise<string> {
  try {
    const folder = installation.releaseFolder(now());
    say(`Installing into ${folder}.`);
    const entry = await installTarball(tarball, folder);
    say(`Trying ${versionOf(entry)} on a copy of the data.`);
    await rehearse(entry, service, join(folder, 'rehearsal'));
    return entry;
  } catch (error) {
    throw new SetupError(`${messageOf(error)}\nThe update failed. The release and the data were not touched.`);
  }
}

/** If `work` fails, the server is started again as it was. */
async function whileStopped<Result>({ service }: Job, work: () => Promise<Result>): Promise<Result> {
  // A terminal that goes away must not leave the server stopped.
  process.on('SIGHUP', () => {}).stdout.on('error', () => {});
  if (service.isSupervised) say('Stopping the server.');
  await service.stop();
  try {
    await withDatabase(service.settings, refuseIfOthersAreConnected);
    return await work();
  } catch (error) {
    if (service.isSupervised) await service.start().catch((also) => say(messageOf(also)));
    throw error;
  }
}

function keepCopy({ service: { settings } }: Job, name: string) {
  return withServersDatabase(settings, async (db) => {
    const backup = resolve(settings.dataDir, 'backups', `${name}-${now()}.backup`);
    await backUp(db, settings, backup);
    say(`Kept a copy of the data in ${backup}.`);
    return { backup, at: Date.now(), tables: await tableNames(db) };
  });
}

/** A later release makes tables that this one does not know. Long after, a new table may be another program's. */
async function tablesAdded(db: Database, { tables, added, at }: Takeover): Promise<string[]> {
  return added ?? (Date.now() - at < HOUR ? (await tableNames(db)).filter((table) => !tables.includes(table)) : []);
}

/** The failed release was never ready, so it stored nothing for anyone. */
async function undoUpdate({ installation, service }: Job, takeover: Takeover): Promise<void> {
  const { previous, backup } = takeover;
  await withDatabase(service.settings, async (db) => {
    const added = await tablesAdded(db, takeover);
    await db
      .transaction()
      .execute((transaction) => replaceContents(transaction, backup, added))
      .catch(async (error) => {
        // A full disk stops both the migration and this, and leaves data that the old release can still open.
        if ((await lastMigration(db)) !== (await readFirstPart(backup)).schema) throw error;
      });
  });
  installation.switchTo(previous);
}

async function start({ installation, service }: Job): Promise<void> {
  await service.start();
  const version = versionOf(installation.current());
  say(
    service.isSupervised
      ? `${version} is running.`
      : `${version} started, and was stopped again. Start it as you usually do.`,
  );
}
