import { randomBytes } from 'node:crypto';
import type { Core } from '../core';
import { messageOf } from '../errors';
import type { Activity, Database } from '../storage/tables';
import { DAY, MINUTE, SECOND } from '../time';

export const ACTIVITY_DAYS = 90;

const WRITE_AFTER_MS = 100;
const RETRY_AFTER_MS = 5 * SECOND;
const MOST_UNWRITTEN = 50_000;
const ROWS_PER_INSERT = 100;
const SAME_READ_MS = 10 * MINUTE;
const MOST_READS_REMEMBERED = 10_000;
const TIME_DIGITS = 9;

/** `allowed`: done under an allowance that ends, or is for one assistant. */
export type Result =
  'done' | 'allowed' | 'failed' | 'refused' | 'asked' | 'approved' | 'denied' | 'tripwire' | 'changed';

/** One line of a house's record. It holds names and not ids, so it still reads once an assistant or member has gone. */
export interface Entry {
  readonly result: Result;
  readonly text: string;
  readonly detail?: string;
  /** The account that acted, or whose assistant did. */
  readonly person?: string;
  readonly assistant?: string;
  /** The request that it is about. */
  readonly request?: string;
  /** The edit that it made, which can be undone. */
  readonly change?: string;
}

type Unwritten = Omit<Activity, 'sealed_entry'> & { readonly entry: Entry };

/** Ids begin with their time, in digits that every database collates alike. */
const idsFrom = (time: number) => time.toString(36).padStart(TIME_DIGITS, '0');

export const timeOf = (id: string) => Number.parseInt(id.slice(0, TIME_DIGITS), 36);

export async function sweepActivity(db: Database, now: number): Promise<void> {
  await db
    .deleteFrom('activity')
    .where('id', '<', idsFrom(now - ACTIVITY_DAYS * DAY))
    .execute();
}

/** Keeps each house's record. Entries are sealed and stored together a moment later, so that no call waits for that. */
export class ActivityRecord {
  readonly #replica = randomBytes(4).toString('hex');
  readonly #lastRead = new Map<string, number>();
  #unwritten: Unwritten[] = [];
  #count = 0;
  #timer: NodeJS.Timeout | undefined;
  #writing = Promise.resolve();

  constructor(private readonly core: Core) {}

  add(houseId: string, entry: Entry, topic: Activity['topic'] = 'acts'): void {
    if (this.#unwritten.length >= MOST_UNWRITTEN) {
      this.core.log.error({ house: houseId }, 'activity not recorded');
      return;
    }
    const id = idsFrom(Date.now()) + (this.#count++).toString(36).padStart(7, '0') + this.#replica;
    this.#unwritten.push({ id, house_id: houseId, topic, entry });
    this.#writeIn(WRITE_AFTER_MS);
  }

  /** Assistants repeat their reads, so each is listed once in ten minutes. */
  addRead(houseId: string, grantId: string, entry: Entry): void {
    const now = Date.now();
    const key = `${grantId} ${entry.text}`;
    if ((this.#lastRead.get(key) ?? 0) > now - SAME_READ_MS) return;
    if (this.#lastRead.size >= MOST_READS_REMEMBERED) this.#lastRead.clear();
    this.#lastRead.set(key, now);
    this.add(houseId, entry, 'reads');
  }

  /** Stores what has been added. It never rejects: what the database refuses is tried again. */
  flush(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#writing = this.#writing.then(() => this.#write());
    return this.#writing;
  }

  #writeIn(delayMs: number): void {
    this.#timer ??= setTimeout(() => this.flush(), delayMs).unref();
  }

  async #write(): Promise<void> {
    const { db, secrets, log } = this.core;
    const taken = this.#unwritten.splice(0);
    try {
      for (let start = 0; start < taken.length; start += ROWS_PER_INSERT) {
        const batch = taken.slice(start, start + ROWS_PER_INSERT);
        const named = [...new Set(batch.map(({ house_id }) => house_id))];
        // A house may have been removed since.
        const houses = await db.selectFrom('houses').select('id').where('id', 'in', named).execute();
        const rows = batch
          .filter(({ house_id }) => houses.some(({ id }) => id === house_id))
          .map(({ entry, ...row }) => ({ ...row, sealed_entry: secrets.seal(JSON.stringify(entry), row.id) }));
        if (rows.length === 0) continue;
        await db
          .insertInto('activity')
          .values(rows)
          .onConflict((conflict) => conflict.doNothing())
          .execute();
      }
    } catch (error) {
      log.error({ reason: messageOf(error) }, 'activity not stored yet');
      this.#unwritten = [...taken, ...this.#unwritten];
      this.#writeIn(RETRY_AFTER_MS);
    }
  }
}
