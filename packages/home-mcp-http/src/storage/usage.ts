import { statfs } from 'node:fs/promises';
import { sql } from 'kysely';
import type { Core } from '../core';
import { isPostgres } from './database';

/** In bytes. PostgreSQL does not say how much of its disk is free. */
export async function storageUsage({ db, settings }: Core): Promise<{ used: number; free?: number }> {
  const size = isPostgres(db)
    ? sql<{ used: number }>`select pg_database_size(current_database()) as used`
    : sql<{ used: number }>`select page_count * page_size as used from pragma_page_count(), pragma_page_size()`;
  const used = (await size.execute(db)).rows[0]?.used ?? 0;
  if (isPostgres(db)) return { used };
  const { bavail, bsize } = await statfs(settings.dataDir);
  return { used, free: bavail * bsize };
}
