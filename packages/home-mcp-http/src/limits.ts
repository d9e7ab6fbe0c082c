import { Rejection } from './errors';
import { hashToken } from './secrets';
import type { Database } from './storage/tables';
import { SECOND } from './time';

export interface Rate {
  /** Names what is counted, in the plural: it is part of the refusal. */
  readonly what: string;
  readonly most: number;
  readonly windowMs: number;
}

export function tooMany({ what, most, windowMs }: Rate, waitMs: number): Rejection {
  const wait = Math.max(1, Math.ceil(waitMs / SECOND));
  const limit = `${most} in ${inWords(windowMs / SECOND)}`;
  return new Rejection(`Too many ${what}: the limit is ${limit}. Try again in ${inWords(wait)}.`, 429, wait);
}

const inWords = (seconds: number) => (seconds > 120 ? `${Math.ceil(seconds / 60)} minutes` : `${seconds} seconds`);

/** Counts one attempt by `who`, on all replicas together, and throws a `Rejection` past the limit. */
export async function spend(db: Database, rate: Rate, who: string): Promise<void> {
  const now = Date.now();
  const name = counterName(rate, who);
  await db.deleteFrom('counters').where('name', '=', name).where('expires_at', '<=', now).execute();
  const counter = await db
    .insertInto('counters')
    .values({ name, hits: 1, expires_at: now + rate.windowMs })
    .onConflict((conflict) => conflict.column('name').doUpdateSet((row) => ({ hits: row('counters.hits', '+', 1) })))
    .returningAll()
    .executeTakeFirstOrThrow();
  if (counter.hits > rate.most) throw tooMany(rate, counter.expires_at - now);
}

/** Takes back an attempt that turned out to be honest. Counting first keeps a burst of guesses under the limit. */
export async function refund(db: Database, rate: Rate, who: string): Promise<void> {
  await db
    .updateTable('counters')
    .set((row) => ({ hits: row('hits', '-', 1) }))
    .where('name', '=', counterName(rate, who))
    .execute();
}

export async function forgive(db: Database, rate: Rate, who: string): Promise<void> {
  await db.deleteFrom('counters').where('name', '=', counterName(rate, who)).execute();
}

/** Hashed, because people type their password into the name field. */
function counterName(rate: Rate, who: string): string {
  return hashToken(`${rate.what}\n${who}`);
}
