import { Rejection } from '../errors';
import { forgive, type Rate, refund, spend } from '../limits';
import type { Account, Database } from '../storage/tables';
import { MINUTE } from '../time';
import { hashNewPassword, passwordMatches } from './passwords';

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

export const forgiveGuesses = (db: Database, { name }: Account): Promise<void> => forgive(db, GUESSES, name);

/** Signs the account out everywhere. */
export async function changePassword(db: Database, accountId: string, password: string): Promise<void> {
  const hash = await hashNewPassword(password);
  await db.transaction().execute(async (transaction) => {
    await transaction.updateTable('accounts').set({ password_hash: hash }).where('id', '=', accountId).execute();
    await transaction.deleteFrom('sessions').where('account_id', '=', accountId).execute();
  });
}
