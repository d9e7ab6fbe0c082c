import { randomPairingCode } from '@three-ws/link-protocol';
import { type Rate, refund, spend } from '../limits';
import { hashToken, randomToken, type Secrets } from '../secrets';
import type { Database } from '../storage/tables';
import { MINUTE } from '../time';

const CODE_LIFE_MS = 10 * MINUTE;
const CODES: Rate = { what: 'pairing codes', most: 10, windowMs: 10 * MINUTE };
const GUESSES: Rate = { what: 'wrong pairing codes', most: 10, windowMs: 10 * MINUTE };

export interface PairingCode {
  readonly code: string;
  readonly expiresAt: number;
}

/** Codes, and the credentials that they are swapped for. Only hashes of either are stored. */
export class Pairings {
  readonly #db: Database;
  readonly #secrets: Secrets;

  constructor(db: Database, secrets: Secrets) {
    this.#db = db;
    this.#secrets = secrets;
  }

  /** Replaces the house's earlier code. A link that is paired stays so until the new code is used. */
  async createCode(houseId: string): Promise<PairingCode> {
    await spend(this.#db, CODES, houseId);
    const code = randomPairingCode();
    const row = { code_hash: this.#hashCode(code), expires_at: Date.now() + CODE_LIFE_MS };
    await this.#db
      .insertInto('link_codes')
      .values({ house_id: houseId, ...row })
      .onConflict((conflict) => conflict.column('house_id').doUpdateSet(row))
      .execute();
    return { code, expiresAt: row.expires_at };
  }

  async isOpen(code: string): Promise<boolean> {
    const query = this.#db.selectFrom('link_codes').select('expires_at').where('code_hash', '=', this.#hashCode(code));
    return ((await query.executeTakeFirst())?.expires_at ?? 0) > Date.now();
  }

  /** Spends a code. Undefined if it is not a live one. Throws a `Rejection` when `who` has guessed too often. */
  async redeem(code: string, who: string): Promise<{ houseId: string; credential: string } | undefined> {
    await spend(this.#db, GUESSES, who);
    const credential = randomToken();
    const houseId = await this.#db.transaction().execute(async (db) => {
      const spent = await db
        .deleteFrom('link_codes')
        .where('code_hash', '=', this.#hashCode(code))
        .where('expires_at', '>', Date.now())
        .returning('house_id')
        .executeTakeFirst();
      if (!spent) return undefined;
      const row = { credential_hash: hashToken(credential), created_at: Date.now() };
      await db
        .insertInto('links')
        .values({ house_id: spent.house_id, ...row })
        .onConflict((conflict) => conflict.column('house_id').doUpdateSet(row))
        .execute();
      return spent.house_id;
    });
    if (!houseId) return undefined;
    await refund(this.#db, GUESSES, who);
    return { houseId, credential };
  }

  async houseOf(credential: string): Promise<string | undefined> {
    const query = this.#db.selectFrom('links').select('house_id').where('credential_hash', '=', hashToken(credential));
    return (await query.executeTakeFirst())?.house_id;
  }

  async isPaired(houseId: string): Promise<boolean> {
    const query = this.#db.selectFrom('links').select('house_id').where('house_id', '=', houseId);
    return (await query.executeTakeFirst()) !== undefined;
  }

  async remove(houseId: string): Promise<void> {
    await this.#db.deleteFrom('link_codes').where('house_id', '=', houseId).execute();
    await this.#db.deleteFrom('links').where('house_id', '=', houseId).execute();
  }

  /** Keyed, since a code is short enough to be worth guessing from a stolen database. */
  #hashCode(code: string): string {
    return this.#secrets.sign('pairing code', code);
  }
}
