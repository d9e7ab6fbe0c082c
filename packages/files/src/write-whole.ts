import { randomUUID } from 'node:crypto';
import {
  closeSync,
  existsSync,
  fsyncSync,
  linkSync,
  mkdirSync,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { systemCode } from './system-code';

const DRAFT = /^\.three-ws-[\da-f-]{36}\.draft$/;
/** No write takes this long, so an older draft was left by a process that was killed. */
const ABANDONED_AFTER_MS = 60 * 60 * 1000;
/** What FAT drives and some network shares answer when asked for a hard link. */
const NO_HARD_LINKS = ['EPERM', 'ENOTSUP', 'ENOSYS'];

/**
 * Writes a file that only its owner can read, making its folder if need be. Whenever the process or the power fails,
 * the path holds either all of the old content or all of the new. Throws Node's own error.
 */
export function writeWhole(path: string, content: string | Uint8Array): void {
  throughDraft(path, content, (draft) => renameSync(draft, path));
}

/** Like `writeWhole`, but leaves an existing file alone and returns false. Of several processes at once, one wins. */
export function createWhole(path: string, content: string | Uint8Array): boolean {
  return throughDraft(path, content, (draft) => {
    try {
      linkSync(draft, path);
    } catch (error) {
      if (existsSync(path)) return false;
      if (!NO_HARD_LINKS.includes(systemCode(error))) throw error;
      renameSync(draft, path);
    }
    return true;
  });
}

/** Throws what `writeWhole` would, and writes nothing. */
export function checkWritable(path: string): void {
  throughDraft(path, '\n', () => {});
}

function throughDraft<Result>(path: string, content: string | Uint8Array, publish: (draft: string) => Result): Result {
  const folder = dirname(path);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const draft = join(folder, `.three-ws-${randomUUID()}.draft`);
  try {
    writeFileSync(draft, content, { mode: 0o600, flag: 'wx', flush: true });
    return publish(draft);
  } finally {
    rmSync(draft, { force: true });
    tidy(folder);
  }
}

/** Flushes the folder, without which a power cut can undo a rename, and removes abandoned drafts. */
function tidy(folder: string): void {
  try {
    const handle = openSync(folder, 'r');
    try {
      fsyncSync(handle);
    } finally {
      closeSync(handle);
    }
    const drafts = readdirSync(folder).flatMap((name) => (DRAFT.test(name) ? join(folder, name) : []));
    for (const draft of drafts) if (Date.now() - statSync(draft).mtimeMs > ABANDONED_AFTER_MS) rmSync(draft);
  } catch {
    // Windows cannot flush a folder, and another process may have got to a draft first. The file is whole either way.
  }
}
