import { getRequestListener } from '@hono/node-server';
import { openGateway } from '@three-ws/home-gateway';
import { type AuditSink, loadPolicy, openAudit } from '@three-ws/home-tools';
import { type Environment, SettingsReader } from '@three-ws/settings';
import { type DestinationStream, destination, pino, stdTimeFunctions } from 'pino';
import { version } from '../package.json';
import { inviteOperator } from './accounts/invitations';
import { ActivityRecord } from './activity/record';
import { createApp } from './app';
import { DecisionWatcher } from './confirmations/watcher';
import type { Core } from './core';
import { messageOf, SetupError } from './errors';
import { HousePool } from './houses/pool';
import { switchToLink } from './houses/removal';
import { Listener } from './http/listener';
import { Links } from './link/links';
import { endLapsedGrants } from './oauth/endings';
import { createProvider } from './oauth/provider';
import type { Services } from './services';
import { publicUrlOf, readSettings } from './settings';
import { openDatabase } from './storage/database';
import { migrate } from './storage/migrate';
import { Presence } from './storage/presence';
import { loadSecrets } from './storage/secret-key';
import { sweep } from './storage/sweep';
import { MINUTE } from './time';

const MOST_UNWRITTEN_LOG = 1024 * 1024;

export interface RunningServer {
  readonly services: Services;
  readonly port: number;
  /** Present while the server has no operator. */
  readonly setupLink: string | undefined;
  close(): Promise<void>;
}

/** What a process that embeds the server can put in place of stderr and the network. */
export interface Surroundings {
  readonly logTo?: DestinationStream;
  readonly audit?: AuditSink;
  /** Fetches OAuth client metadata documents. */
  readonly fetch?: typeof fetch;
}

export async function startServer(env: Environment, surroundings: Surroundings = {}): Promise<RunningServer> {
  const settings = readSettings(env);
  const policy = loadPolicy(settings.policyFile);
  const audit = surroundings.audit ?? auditTo(settings.auditFile);
  const log = pino(
    { level: settings.logLevel, timestamp: stdTimeFunctions.isoTime, formatters: { level: (level) => ({ level }) } },
    // A log on a full disk must not end a server that can still lock up.
    surroundings.logTo ?? destination({ dest: 2, maxLength: MOST_UNWRITTEN_LOG }).on('error', () => {}),
  );

  const closers: (() => unknown)[] = [];
  async function close() {
    for (const closer of closers.splice(0).reverse()) await closer();
  }

  try {
    const reader = new SettingsReader(env);
    const gateway = await openGateway({ settings: reader, version, policy });
    reader.check();

    const db = await openDatabase(settings);
    closers.push(() => db.destroy());
    await migrate(db);
    const secrets = await loadSecrets(db, settings, (text) => log.warn(text));

    const listener = new Listener();
    const address = await listener.bind(settings);
    closers.push(() => listener.server.close());
    const core: Core = { settings, publicUrl: publicUrlOf(settings, address.port), db, secrets, log };

    const links: Links = new Links(core, address, {
      onPaired: (id) => switchToLink(services, id),
      onConnected: (id) => houses.wake(id),
    });
    const activity = new ActivityRecord(core);
    const houses = new HousePool(core, audit, activity, (id) => links.transport(id));
    const decisions = new DecisionWatcher(db);
    closers.push(
      () => activity.flush(),
      () => links.close(),
      () => houses.close(),
    );

    const presence = new Presence(core, address.port);
    closers.push(() => presence.leave());
    await presence.renew();

    const provider = await createProvider(core, surroundings.fetch);
    const services: Services = {
      ...core,
      houses,
      activity,
      links,
      decisions,
      presence,
      provider,
      policy,
      audit,
      gatewayTools: gateway.tools,
      upstreamReadiness: gateway.readiness,
    };
    listener.server.on('upgrade', (request, socket, head) => links.upgrade(request, socket, head));
    const app = createApp(services);
    // Hono's stand-ins for the global Request and Response would break the gateway, which fetches with the real ones.
    listener.serve(getRequestListener(app.fetch, { overrideGlobalObjects: false }));
    const sweeper = setInterval(() => tidy(services), MINUTE);
    closers.push(
      app.close,
      () => listener.drain(),
      () => decisions.close(),
      () => clearInterval(sweeper),
    );

    log.info({ url: core.publicUrl, host: address.address, port: address.port, version }, 'listening');
    return { services, port: address.port, setupLink: await inviteOperator(core), close };
  } catch (error) {
    await close();
    throw error;
  }
}

function auditTo(path: string | undefined): AuditSink {
  try {
    return openAudit(path);
  } catch (error) {
    throw new SetupError(`HOME_AUDIT_FILE cannot be written: ${messageOf(error)}`);
  }
}

function tidy({ db, houses, presence, log }: Services): void {
  Promise.all([presence.renew(), sweep(db).then(() => endLapsedGrants(db)), houses.sweep()]).catch((error) =>
    log.error({ reason: messageOf(error) }, 'tidying failed'),
  );
}
