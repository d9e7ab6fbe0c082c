import { Rejection } from '../errors';
import { forgive, type Rate, refund, spend } from '../limits';
import type { Account, Database } from '../storage/tables';
import { inTransaction } from '../storage/transaction';
import { MINUTE } from '../time';
import { passwordMatches } from './passwords';

const GUESSES: Rate = { what: 'wrong passwords for this account', most: 10, windowMs: 15 * MINUTE };

/** Phones capitalise the first letter and add a space, and curl an apostrophe. */
function foldAccountName(typed: string): string {
  return typed.normalize('NFKC').trim().toLowerCase().replace(/[‘’]/g, "'");
}

export function newAccountName(typed: string): string {
  const name = foldAccountName(typed);
  if (/^[\p{L}\p{M}\p{N} .@_+'-]{1,64}$/u.test(name)) return name;
  throw new Rejection("A user name has up to 64 letters, digits, spaces or the signs . @ _ + ' -");
}

export function findAccount(db: Database, typedName: string): Promise<Account | undefined> {
  return db.selectFrom('accounts').selectAll().where('name', '=', foldAccountName(typedName)).executeTakeFirst();
}

export function listAccounts(db: Database): Promise<Account[]> {
  return db.selectFrom('accounts').selectAll().orderBy('name').execute();
}

export async function accountByPassword(db: Database, typedName: string, password: string): Promise<Account> {
  const name = foldAccountName(typedName);
  await spend(db, GUESSES, name);
  const account = await findAccount(db, name);
  if (!(await passwordMatches(password, account?.password_hash)) || !account) {
    throw new Rejection('That user name and password do not match.', 403);
  }
  await refund(db, GUESSES, name);
  return account;
}

/** Signs every browser out. A reset link that was printed before would undo the change, so it ends too. */
export async function setPasswordHash(db: Database, accountId: string, hash: string): Promise<Account> {
  return inTransaction(db, async (transaction) => {
    await transaction.deleteFrom('sessions').where('account_id', '=', accountId).execute();
    await transaction
      .deleteFrom('invitations')
      .where('account_id', '=', accountId)
      .where('kind', '=', 'reset')
      .execute();
    const account = await transaction
      .updateTable('accounts')
      .set({ password_hash: hash })
      .where('id', '=', accountId)
      .returningAll()
      .executeTakeFirstOrThrow();
    await forgive(transaction, GUESSES, account.name);
    return account;
  });
}
