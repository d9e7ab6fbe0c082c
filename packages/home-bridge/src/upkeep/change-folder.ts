import { readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { systemCode, writeWhole } from '@three-ws/files';
import { CHANGE_ID, isExpired } from './edits/records';
import { CHANGES_KEPT, type ChangeStore } from './types';

function unlessMissing<Result>(reading: Promise<Result>): Promise<Result | undefined> {
  return reading.catch((error: unknown) => {
    if (systemCode(error) === 'ENOENT') return undefined;
    throw error;
  });
}

/** Keeps one house's undo records as files that only their owner can read. The folder is made at the first change. */
export function changesInFolder(folder: string): ChangeStore {
  const pathOf = (id: string) => join(folder, `${id}.json`);
  const get = async (id: string) => (CHANGE_ID.test(id) ? unlessMissing(readFile(pathOf(id), 'utf8')) : undefined);

  async function newestFirst(): Promise<string[]> {
    const names = (await unlessMissing(readdir(folder))) ?? [];
    return names
      .map((name) => name.replace(/\.json$/, ''))
      .filter((id) => CHANGE_ID.test(id))
      .sort()
      .reverse();
  }

  return {
    get,
    async put(id, text) {
      writeWhole(pathOf(id), text);
      const stale = (await newestFirst()).filter((other, index) => index >= CHANGES_KEPT.count || isExpired(other));
      await Promise.all(stale.map((other) => rm(pathOf(other), { force: true })));
    },
    async recent(limit) {
      const texts = await Promise.all((await newestFirst()).slice(0, limit).map(get));
      return texts.filter((text) => text !== undefined);
    },
  };
}
