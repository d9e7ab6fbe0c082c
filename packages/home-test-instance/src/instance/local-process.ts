import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { open, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { checkoutHouseFolder } from '../locations';
import { installHomeAssistant } from '../python/home-assistant';
import { run } from '../python/programs';
import { waitFor } from '../wait-for';
import { configFolderOf, type InstanceRecord } from './record';

export const outputFileOf = ({ folder }: InstanceRecord) => join(folder, 'output.log');

/** Starts Home Assistant so that it outlives this process, and returns its pid. */
export async function startProcess(record: InstanceRecord): Promise<number> {
  const { bin } = await installHomeAssistant(record.version);
  const output = await open(outputFileOf(record), 'a');
  const child = spawn(bin('python'), ['-m', 'homeassistant', '--config', configFolderOf(record), '--skip-pip'], {
    cwd: record.folder,
    // Any other house belongs to a test, and should end with it on Ctrl-C.
    detached: record.folder === checkoutHouseFolder(),
    stdio: ['ignore', output.fd, output.fd],
  });
  await once(child, 'spawn').finally(() => output.close());
  child.unref();
  const { pid } = child;
  if (pid === undefined) throw new Error('Home Assistant did not start.');
  // Linux shows no command line for a moment after `spawn`, which would read as a house that has ended.
  const hasEnded = () => child.exitCode !== null || child.signalCode !== null;
  await waitFor('Home Assistant to run', async () => hasEnded() || (await isProcessRunning(record, pid)));
  return pid;
}

/** A pid alone proves nothing, since a reboot hands it to another program. */
export async function isProcessRunning(record: InstanceRecord, pid: number): Promise<boolean> {
  const commandLine =
    process.platform === 'linux'
      ? readFile(`/proc/${pid}/cmdline`, 'utf8')
      : run('ps', ['-ww', '-o', 'command=', '-p', String(pid)]);
  return (await commandLine.catch(() => '')).includes(configFolderOf(record));
}

/** SIGTERM lets Home Assistant save its registries and tokens, which a house that is being thrown away can skip. */
export async function stopProcess(record: InstanceRecord, pid: number, signal: 'SIGTERM' | 'SIGKILL'): Promise<void> {
  if (!(await isProcessRunning(record, pid))) return;
  process.kill(pid, signal);
  await waitFor('Home Assistant to stop', async () => !(await isProcessRunning(record, pid)), { timeoutMs: 120_000 });
}
