import { existsSync } from 'node:fs';
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { cacheFolder } from '../locations';

const instanceRecord = z.object({
  folder: z.string(),
  version: z.string(),
  port: z.number(),
  /** A digest of the house's files, which tells a house that is out of date. */
  definition: z.string(),
  process: z.union([z.object({ pid: z.number() }), z.object({ container: z.string() })]).optional(),
  token: z.string().optional(),
  seeded: z.boolean(),
});

/** What one command leaves in a house's folder for the next. */
export type InstanceRecord = z.infer<typeof instanceRecord>;

export const baseUrlOf = ({ port }: InstanceRecord) => `http://127.0.0.1:${port}`;
export const configFolderOf = ({ folder }: InstanceRecord) => join(folder, 'config');

export async function readRecord(folder: string): Promise<InstanceRecord | undefined> {
  const file = join(folder, 'instance.json');
  return existsSync(file) ? instanceRecord.parse(JSON.parse(await readFile(file, 'utf8'))) : undefined;
}

export async function saveRecord(record: InstanceRecord): Promise<InstanceRecord> {
  await writeFile(join(record.folder, 'instance.json'), JSON.stringify(record), { mode: 0o600 });
  return record;
}

/** Finds the house that a token was minted for, among those made on this machine. */
export async function findRecord(token: string): Promise<InstanceRecord | undefined> {
  for (const name of await readdir(cacheFolder('houses')).catch(() => [])) {
    const record = await readRecord(cacheFolder('houses', name)).catch(() => undefined);
    if (record?.token === token) return record;
  }
}
