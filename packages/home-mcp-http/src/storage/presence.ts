import { hostname } from 'node:os';
import { version } from '../../package.json';
import type { Core } from '../core';
import { messageOf } from '../errors';
import { publicUrlOf, type Settings } from '../settings';
import { MINUTE, SECOND } from '../time';
import { storageFault } from './faults';
import { tableNames } from './migrate';
import type { Database, Replica } from './tables';

/** Outlasts one missed renewal. */
const PRESENT_MS = 2.5 * MINUTE;

/** This server's row among the replicas. Renewing it is a real write, so it is also the test of readiness. */
export class Presence {
  readonly #row: Omit<Replica, 'expires_at'>;
  #last: { at: number; fault: Promise<string | undefined> } | undefined;

  constructor(
    private readonly core: Core,
    port: number,
  ) {
    this.#row = { address: `${hostname()}:${port}`, public_url: core.publicUrl, version, started_at: Date.now() };
  }

  /** Why the server cannot store anything, if it cannot. Anyone may ask, so it writes at most once a second. */
  renew(): Promise<string | undefined> {
    if (!this.#last || Math.abs(Date.now() - this.#last.at) > SECOND) {
      this.#last = { at: Date.now(), fault: this.#write(Date.now() + PRESENT_MS) };
    }
    return this.#last.fault;
  }

  async leave(): Promise<void> {
    await this.#write(Date.now());
  }

  async #write(expires_at: number): Promise<string | undefined> {
    const row = { ...this.#row, expires_at };
    try {
      await this.core.db
        .insertInto('replicas')
        .values(row)
        .onConflict((conflict) => conflict.column('address').doUpdateSet(row))
        .execute();
      return undefined;
    } catch (error) {
      this.core.log.error({ reason: messageOf(error) }, 'storage failed');
      return storageFault(error) ?? 'The database is not answering.';
    }
  }
}

/** The last seen comes first. It may have stopped. A database that is not yet migrated lists none. */
export async function listReplicas(db: Database): Promise<Replica[]> {
  if (!(await tableNames(db)).includes('replicas')) return [];
  return db.selectFrom('replicas').selectAll().orderBy('expires_at', 'desc').execute();
}

export const isRunning = ({ expires_at }: Replica) => expires_at > Date.now();

export function portOnThisMachine({ address }: Replica): number | undefined {
  const [machine, port] = address.split(':');
  return machine === hostname() ? Number(port) : undefined;
}

/** For a command. PORT is often set for the server alone, so the default is the address that the server last had. */
export async function lastPublicUrl(db: Database, settings: Settings): Promise<string> {
  return settings.publicUrl ?? (await listReplicas(db))[0]?.public_url ?? publicUrlOf(settings, settings.port);
}
