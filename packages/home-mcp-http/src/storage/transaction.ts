import type { Database } from './tables';

/** Runs `work` all or nothing: in the caller's transaction if there is one, since they do not nest. */
export function inTransaction<Result>(db: Database, work: (db: Database) => Promise<Result>): Promise<Result> {
  return db.isTransaction ? work(db) : db.transaction().execute(work);
}
