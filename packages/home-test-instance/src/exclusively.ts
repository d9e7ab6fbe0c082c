import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import lockfile from 'proper-lockfile';

const HOUR_OF_RETRIES = { retries: 7200, factor: 1, minTimeout: 500 };

/** Runs `work` while no other process works on `folder`. The lock of a process that died expires. */
export async function exclusively<T>(folder: string, work: () => Promise<T>): Promise<T> {
  await mkdir(dirname(folder), { recursive: true });
  const release = await lockfile.lock(folder, { realpath: false, stale: 60_000, retries: HOUR_OF_RETRIES });
  try {
    return await work();
  } finally {
    await release();
  }
}
