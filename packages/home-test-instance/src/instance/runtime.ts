import { readFile } from 'node:fs/promises';
import ky from 'ky';
import { waitFor } from '../wait-for';
import { containerById, createContainer } from './container';
import { isProcessRunning, outputFileOf, startProcess, stopProcess } from './local-process';
import { baseUrlOf, type InstanceRecord, saveRecord } from './record';

export const BOOT = { timeoutMs: 300_000, everyMs: 200 };

export async function isRunning(record: InstanceRecord): Promise<boolean> {
  if (!record.process) return false;
  if ('pid' in record.process) return isProcessRunning(record, record.process.pid);
  return containerById(record.process.container)
    .then(async (container) => (await container.inspect()).State.Running)
    .catch(() => false);
}

async function launch(record: InstanceRecord, inDocker: boolean): Promise<InstanceRecord['process']> {
  if (record.process && 'container' in record.process) {
    await (await containerById(record.process.container)).start();
    return record.process;
  }
  return inDocker ? { container: await createContainer(record) } : { pid: await startProcess(record) };
}

/** Starts a house from its files, and waits until it serves pages. */
export async function boot(stopped: InstanceRecord, inDocker = false): Promise<InstanceRecord> {
  const record = await saveRecord({ ...stopped, process: await launch(stopped, inDocker) });
  const serves = async () => {
    if (!(await isRunning(record))) {
      const output = await readFile(outputFileOf(record), 'utf8').catch(() => '');
      throw new Error(`Home Assistant ended while it was starting.\n${output.slice(-3000)}`);
    }
    // A house that has an owner no longer serves onboarding.
    const path = record.token ? 'manifest.json' : 'api/onboarding';
    return ky.get(path, { prefixUrl: baseUrlOf(record), retry: 0 }).then(Boolean, () => false);
  };
  await waitFor('Home Assistant to answer', serves, BOOT);
  return record;
}

/** Stops a house and keeps its files. */
export async function halt(record: InstanceRecord): Promise<void> {
  if (!record.process) return;
  if ('pid' in record.process) await stopProcess(record, record.process.pid, 'SIGTERM');
  else await (await containerById(record.process.container)).stop();
}

export async function discard(record: InstanceRecord): Promise<void> {
  if (!record.process) return;
  if ('pid' in record.process) return stopProcess(record, record.process.pid, 'SIGKILL');
  await containerById(record.process.container)
    .then((container) => container.remove({ force: true }))
    .catch(() => undefined); // Already removed, or its engine is gone.
}
