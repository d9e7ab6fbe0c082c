import { mkdir, rm } from 'node:fs/promises';
import { HomeBridgeError } from '@three-ws/home-bridge';
import { exclusively } from '../exclusively';
import { freePort } from '../free-port';
import { type HouseAddress, withClient } from '../house-client';
import { checkoutHouseFolder, referenceHouse } from '../locations';
import { progress } from '../progress';
import { installHomeAssistant } from '../python/home-assistant';
import { waitFor } from '../wait-for';
import { onboard } from './accounts';
import { digestOf, writeConfigFolder } from './config-folder';
import { dockerAnswers } from './container';
import { readLayout } from './layout';
import { baseUrlOf, configFolderOf, type InstanceRecord, readRecord, saveRecord } from './record';
import { BOOT, boot, discard, isRunning } from './runtime';
import { applyLayout, deleteAreas } from './seed';
import { populate } from './stand-ins';

const DEFAULT_VERSION = '2026.12.2';

export const usualVersion = () => process.env.HOME_TEST_VERSION || DEFAULT_VERSION;

export interface UpOptions {
  /** Where the running house keeps its files. By default, the one folder that this checkout reuses. */
  folder?: string;
  /** A folder with `config/` and, optionally, `layout.yaml`. By default, the reference house. */
  definition?: string;
  version?: string;
  /** Whether to apply `layout.yaml`. By default, yes. */
  seed?: boolean;
}

export interface Instance extends HouseAddress {
  seeded: boolean;
  version: string;
}

export async function waitUntilStarted(address: HouseAddress): Promise<void> {
  const hasStarted = () =>
    withClient(address, (client) => client.send<{ state: string }>({ type: 'get_config' })).then(
      ({ state }) => state === 'RUNNING',
      () => false,
    );
  await waitFor('Home Assistant to finish starting', hasStarted, BOOT);
}

async function create(folder: string, definition: string, version: string): Promise<InstanceRecord> {
  const inDocker = await dockerAnswers();
  if (!inDocker) {
    await installHomeAssistant(version).catch((cause: Error) => {
      throw new Error(`No Docker engine answers, so Home Assistant has to come from PyPI. ${cause.message}`, { cause });
    });
  }
  progress(`Starting Home Assistant ${version}${inDocker ? ' in Docker' : ''}.`);
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const record = { folder, version, port: await freePort(), definition: await digestOf(definition), seeded: false };
  // A container listens on its own network, which is published on loopback only.
  await writeConfigFolder(record, definition, inDocker ? '0.0.0.0' : '127.0.0.1');
  return boot(record, inDocker);
}

async function addOwner(record: InstanceRecord): Promise<string> {
  const address = { baseUrl: baseUrlOf(record), token: await onboard(baseUrlOf(record)) };
  await waitUntilStarted(address);
  await withClient(address, async (client) => {
    // Until it is promoted the `http:` block is on trial: five minutes later, the house would listen on every interface.
    await client.send({ type: 'http/config/promote' }).catch((error: unknown) => {
      if (!(error instanceof HomeBridgeError && error.reason === 'unknown_command')) throw error;
    });
  });
  return address.token;
}

async function remove(folder: string): Promise<boolean> {
  const record = await readRecord(folder).catch(() => undefined);
  if (record) await discard(record);
  await rm(folder, { recursive: true, force: true, maxRetries: 3 });
  return record !== undefined;
}

async function bringUp({ folder, definition, version, seed }: Required<UpOptions>): Promise<Instance> {
  const earlier = await readRecord(folder).catch(() => undefined);
  const isCurrent = earlier?.version === version && earlier.definition === (await digestOf(definition));
  const reusable = isCurrent && earlier.token !== undefined && (await isRunning(earlier));
  if (!reusable) await remove(folder);
  const record = reusable ? earlier : await create(folder, definition, version);
  const address = { baseUrl: baseUrlOf(record), token: record.token ?? (await addOwner(record)) };

  if (seed && !record.seeded) {
    progress('Laying out the house.');
    const layout = await readLayout(definition);
    await withClient(address, async (client) => {
      await deleteAreas(client);
      await populate(client, configFolderOf(record));
      await applyLayout(client, layout);
    });
  }
  const { seeded } = await saveRecord({ ...record, token: address.token, seeded: record.seeded || seed });
  return { ...address, seeded, version };
}

/** Starts a house and leaves it running. One that already runs from the same files and version is reused. */
export async function up(options: UpOptions = {}): Promise<Instance> {
  const { folder = checkoutHouseFolder(), definition = referenceHouse, seed = true } = options;
  const version = options.version || usualVersion();
  if (!/^\d{4}\.\d{1,2}\.\d+(b\d+)?$/.test(version)) {
    throw new Error(`"${version}" is not a Home Assistant version such as ${DEFAULT_VERSION}.`);
  }
  return exclusively(folder, () =>
    bringUp({ folder, definition, version, seed }).catch(async (error: unknown) => {
      await remove(folder);
      throw error;
    }),
  );
}

/** Ends a house and removes its files. Says whether there was one. */
export function down(folder = checkoutHouseFolder()): Promise<boolean> {
  return exclusively(folder, () => remove(folder));
}
