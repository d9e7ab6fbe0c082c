import { randomBytes } from 'node:crypto';
import { systemCode } from '@three-ws/files';
import { HomeBridgeError } from '../../errors';
import { isFields, parseJson } from '../../json';
import type { Revision } from '../editor';
import { CHANGES_KEPT, type ChangeStore, type RecentChange } from '../types';

const FORMAT = 1;
const MAX_RECORD_BYTES = 4 * 1024 * 1024;
export const CHANGE_ID = /^[\da-z]{14}$/;

/** What is stored of one batch. A later release must go on reading every format that was ever written. */
export interface ChangeRecord {
  readonly format: typeof FORMAT;
  readonly id: string;
  /** Milliseconds since 1970. */
  readonly at: number;
  /** It is stored as `interrupted` before anything is sent, and stays so if the process dies. */
  readonly state: RecentChange['state'];
  readonly revisions: readonly Revision[];
}

export function newRecord(revisions: readonly Revision[]): ChangeRecord {
  const at = Date.now();
  const id = at.toString(36).padStart(9, '0') + randomBytes(3).toString('hex').slice(1);
  return { format: FORMAT, id, at, state: 'interrupted', revisions };
}

export const isExpired = (id: string): boolean =>
  Number.parseInt(id.slice(0, 9), 36) < Date.now() - CHANGES_KEPT.days * 24 * 60 * 60 * 1000;

/** Throws unless the record is safe. */
export async function keep(store: ChangeStore, record: ChangeRecord): Promise<void> {
  const text = JSON.stringify(record);
  if (Buffer.byteLength(text) > MAX_RECORD_BYTES) {
    throw new HomeBridgeError('call_failed', 'That is over 4 MiB to keep for undo. Send fewer changes at once.', {
      reason: 'invalid',
    });
  }
  await store.put(record.id, text).catch((cause: unknown) => {
    const message = `What it replaces could not be kept for undo (${systemCode(cause)}), so nothing was changed. The owner must check the server's data folder or database.`;
    throw new HomeBridgeError('call_failed', message, { reason: 'not_kept', cause });
  });
}

/** Undefined for one that has expired, is damaged or comes from a later release. */
export function parseRecord(text: string | undefined): ChangeRecord | undefined {
  const record = parseJson(text ?? '');
  const isKnown = isFields(record) && record.format === FORMAT && Array.isArray(record.revisions);
  return isKnown && !isExpired(String(record.id)) ? (record as unknown as ChangeRecord) : undefined;
}

/** For a program that names no store. */
export function changesInMemory(): ChangeStore {
  const texts = new Map<string, string>();
  return {
    async put(id, text) {
      texts.set(id, text);
      for (const oldest of texts.keys()) if (texts.size > CHANGES_KEPT.count) texts.delete(oldest);
    },
    get: async (id) => texts.get(id),
    recent: async (limit) => [...texts.values()].reverse().slice(0, limit),
  };
}
