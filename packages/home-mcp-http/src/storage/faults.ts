import { systemCode } from '@three-ws/files';

/** By the codes of SQLite, PostgreSQL and the system. */
const CAUSES: readonly (readonly [code: RegExp, cause: string])[] = [
  [/^(SQLITE_FULL|53100|ENOSPC|EDQUOT)/, 'its disk is full'],
  [/^(SQLITE_READONLY|25006|EROFS)/, 'its storage is read-only'],
  [/^(SQLITE_IOERR|SQLITE_CANTOPEN|58030|EIO|EFBIG)/, 'its disk is full or failing'],
  [/^(SQLITE_CORRUPT|SQLITE_NOTADB|XX00[12])/, 'its database is damaged'],
  [/^SQLITE_BUSY/, 'another program has locked its database'],
  [/^(08[0-9P]{3}|57P0[1-3]|53300)$/, 'its database is not answering'],
];

/** Names the cause, in words that anyone may see, if `error` is the storage's fault and not the request's. */
export function storageFault(error: unknown): string | undefined {
  const code = systemCode(error);
  const cause = CAUSES.find(([pattern]) => pattern.test(code))?.[1];
  return cause && `The server cannot store anything, because ${cause} (${code}).`;
}
