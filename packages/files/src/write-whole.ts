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
import { writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { systemCode } from './system-code';

const DRAFT = /^\.three-ws-[\da-f-]{36}\.draft$/;
const DRAFT_OPTIONS = { mode: 0o600, flag: 'wx', flush: true };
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
  return throughDraft(path, content, (draft) => publishNew(draft, path));
}

/** Like `createWhole`, for content that is too large to hold. */
export async function createWholeFrom(path: string, chunks: AsyncIterable<Uint8Array>): Promise<boolean> {
  const draft = draftBeside(path);
  try {
    await writeFile(draft, chunks, DRAFT_OPTIONS);
    return publishNew(draft, path);
  } finally {
    tidy(draft);
  }
}

function publishNew(draft: string, path: string): boolean {
  try {
    linkSync(draft, path);
  } catch (error) {
    if (existsSync(path)) return false;
    if (!NO_HARD_LINKS.includes(systemCode(error))) throw error;
    renameSync(draft, path);
  }
  return true;
}

/** Throws what `writeWhole` would, and writes nothing. */
export function checkWritable(path: string): void {
  throughDraft(path, '\n', () => {});
}

function throughDraft<Result>(path: string, content: string | Uint8Array, publish: (draft: string) => Result): Result {
  const draft = draftBeside(path);
  try {
    writeFileSync(draft, content, DRAFT_OPTIONS);
    return publish(draft);
  } finally {
    tidy(draft);
  }
}

function draftBeside(path: string): string {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  return join(dirname(path), `.three-ws-${randomUUID()}.draft`);
}

/** Removes this draft and abandoned ones, and flushes the folder, without which a power cut can undo a rename. */
function tidy(ownDraft: string): void {
  rmSync(ownDraft, { force: true });
  const folder = dirname(ownDraft);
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
