import { type Core, PAGES } from '../core';
import { Rejection } from '../errors';
import { acceptHouseInvitation } from '../houses/invitations';
import { revokeGrants } from '../oauth/grants';
import { hashToken, randomId, randomToken } from '../secrets';
import type { Account, Database, Invitation } from '../storage/tables';
import { DAY, HOUR } from '../time';
import { newAccountName, setPasswordHash } from './accounts';
import { hashNewPassword } from './passwords';
import { forgiveWrongProofs } from './proof';

const LIFETIME: Record<Invitation['kind'], number> = { setup: DAY, member: 7 * DAY, reset: HOUR };

/** Returns the one-time link. Only its hash is kept. */
export async function invite(
  { db, publicUrl }: Pick<Core, 'db' | 'publicUrl'>,
  invitation: Pick<Invitation, 'kind' | 'account_id' | 'label'>,
): Promise<string> {
  const token = randomToken();
  await db
    .insertInto('invitations')
    .values({ ...invitation, token_hash: hashToken(token), expires_at: Date.now() + LIFETIME[invitation.kind] })
    .execute();
  return `${publicUrl}${PAGES}/join/${token}`;
}

/** The link that creates the operator's account, unless there is one. */
export async function inviteOperator(core: Core): Promise<string | undefined> {
  const operator = await core.db.selectFrom('accounts').select('id').where('role', '=', 'operator').executeTakeFirst();
  return operator ? undefined : invite(core, { kind: 'setup', account_id: null, label: '' });
}

function openInvitations(db: Database) {
  return db.selectFrom('invitations').selectAll().where('expires_at', '>', Date.now());
}

export const spentLink = () =>
  new Rejection('This link has been used or has expired. If you used it, sign in. Otherwise ask for a new one.', 410);

export function findInvitation(db: Database, token: string): Promise<Invitation | undefined> {
  return openInvitations(db).where('token_hash', '=', hashToken(token)).executeTakeFirst();
}

export function listInvitations(db: Database): Promise<Invitation[]> {
  return openInvitations(db).where('kind', '=', 'member').orderBy('expires_at').execute();
}

export async function withdrawInvitation(db: Database, tokenHash: string): Promise<void> {
  await db.deleteFrom('invitations').where('token_hash', '=', tokenHash).execute();
}

/** Uses the link up. If the name or password is turned down, the link still works. */
export async function acceptInvitation(
  db: Database,
  invitation: Invitation,
  chosen: { name: string; password: string; keepAssistants: boolean },
) {
  const passwordHash = await hashNewPassword(chosen.password);
  return db.transaction().execute(async (transaction) => {
    await transaction
      .deleteFrom('invitations')
      .where('token_hash', '=', invitation.token_hash)
      .returning('kind')
      .executeTakeFirstOrThrow(spentLink);
    if (invitation.kind === 'reset') {
      const account = await resetAccount(transaction, invitation.account_id ?? '', passwordHash, chosen.keepAssistants);
      return { account, joined: undefined };
    }

    // Every start of every replica prints a link of its own.
    if (invitation.kind === 'setup') await transaction.deleteFrom('invitations').where('kind', '=', 'setup').execute();
    const account = await transaction
      .insertInto('accounts')
      .values({
        id: randomId(),
        name: newAccountName(chosen.name),
        role: invitation.kind === 'setup' ? 'operator' : 'member',
        password_hash: passwordHash,
        created_at: Date.now(),
      })
      .onConflict((conflict) => conflict.doNothing())
      .returningAll()
      .executeTakeFirstOrThrow(() => new Rejection('That user name is taken.', 409));
    return { account, joined: await acceptHouseInvitation(transaction, invitation.token_hash, account.id) };
  });
}

/** Passkeys go too: a lost one would still be asked for, and a stolen one would still work. */
async function resetAccount(db: Database, id: string, passwordHash: string, keepAssistants: boolean): Promise<Account> {
  await db.deleteFrom('passkeys').where('account_id', '=', id).execute();
  if (!keepAssistants) await revokeGrants(db, { account_id: id });
  const account = await setPasswordHash(db, id, passwordHash);
  await forgiveWrongProofs(db, account);
  return account;
}
