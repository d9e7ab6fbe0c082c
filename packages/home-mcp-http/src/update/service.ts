import type { Environment } from '@three-ws/settings';
import { sql } from 'kysely';
import { SetupError } from '../errors';
import { readSettings, type Settings } from '../settings';
import { isPostgres } from '../storage/database';
import { isRunning, lastPublicUrl, listReplicas, portOnThisMachine } from '../storage/presence';
import type { Database } from '../storage/tables';
import { withServersDatabase } from '../storage/with-database';
import type { Installation } from './installation';
import { freePort } from './readiness';
import { systemdService } from './systemd';
import { trialStart } from './trial';

/** The server that an update stops and starts. */
export interface Service {
  readonly env: Environment;
  readonly settings: Settings;
  /** Whom it runs as, where that is not whoever runs the update. */
  readonly user: { uid: number; gid: number } | undefined;
  /** If not, `start` only tries the release, and the operator starts it. */
  readonly isSupervised: boolean;
  stop(): Promise<void>;
  /** Resolves once it is ready, and throws if it does not get there. */
  start(): Promise<void>;
}

const IN_A_CONTAINER = `A container is updated by replacing its image. Run "home-mcp-http backup FILE" and copy the file out, stop every
replica, then start the new image. To go back, restore that backup into an empty database, and start the old image.`;

const WITH_REPLICAS = `Stop every replica but this one, and run this again. Then, on each of the others, install the same release
and start it. Two releases must not run on one database, and going back would lose what the others had stored.`;

export function refuseInContainer(env: Environment): void {
  if (env.container || env.KUBERNETES_SERVICE_HOST) throw new SetupError(IN_A_CONTAINER);
}

/** Throws, with what to do instead, unless this command can be sure that nothing else uses the data meanwhile. */
export async function findService(installation: Installation, env: Environment): Promise<Service> {
  const service = (await systemdService(installation.folder)) ?? (await startedByHand(installation, env));
  const { settings, isSupervised } = service;
  if (!isSupervised) await service.stop();
  for (const replica of (await withServersDatabase(settings, listReplicas)).filter(isRunning)) {
    const port = portOnThisMachine(replica);
    if (port && (port === settings.port || (await freePort({ host: settings.host, port })))) continue;
    const advice = settings.databaseUrl ? WITH_REPLICAS : 'Stop it, and run this again with its settings.';
    throw new SetupError(`A server at ${replica.address} is using this database.\n${advice}`);
  }
  return service;
}

/** For once the server has stopped. It also finds a replica of a release that did not list itself. */
export async function refuseIfOthersAreConnected(db: Database): Promise<void> {
  if (!isPostgres(db)) return;
  const { rows } = await sql`select pid from pg_stat_activity
    where datname = current_database() and backend_type = 'client backend' and pid <> pg_backend_pid()`.execute(db);
  if (rows.length > 0) throw new SetupError(`Something else is connected to this database.\n${WITH_REPLICAS}`);
}

async function startedByHand(installation: Installation, env: Environment): Promise<Service> {
  const settings = readSettings(env);
  const HOME_PUBLIC_URL = await withServersDatabase(settings, (db) => lastPublicUrl(db, settings));
  return {
    env,
    settings,
    user: undefined,
    isSupervised: false,
    async stop() {
      if ((await freePort(settings)) !== undefined) return;
      throw new SetupError(
        `The server is running on port ${settings.port}, and systemd did not start it. Stop it, and run this again.`,
      );
    },
    start: () => trialStart(installation.current(), { env: { ...env, HOME_PUBLIC_URL }, user: undefined }),
  };
}
