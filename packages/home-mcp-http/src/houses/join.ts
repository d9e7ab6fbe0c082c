import { voidRequests } from '../confirmations/store';
import { Rejection } from '../errors';
import type { Services } from '../services';
import type { Account } from '../storage/tables';
import { inTurn, putBehindGateway, revise } from './houses';
import { addMember, choosePhone, listMembers } from './members';
import { removeHouse } from './removal';
import { type MyHouse, may } from './rights';
import { guard, guardsOf } from './rules';

/**
 * Makes one entry of two for the same Home Assistant. The guards, assistants and history of `given` move to `kept`. Its
 * people and allowances move only for an owner of both, since they widen who can open `kept`.
 */
export async function joinHouses(services: Services, account: Account, given: MyHouse, kept: MyHouse): Promise<void> {
  const ownsBoth = may(kept, 'manage');
  await services.activity.flush();
  await inTurn(services.db, kept.id, (db) =>
    inTurn(db, given.id, async (_, latest) => {
      const insiders = new Map((await listMembers(db, kept.id)).map((member) => [member.account_id, member]));
      for (const { account_id, role, name, notify_service } of await listMembers(db, given.id)) {
        if (ownsBoth) await addMember(db, kept.id, account_id, role);
        else if (!insiders.has(account_id)) {
          throw new Rejection(`${name} would lose the house. Have them invited to the other entry first.`, 409);
        }
        await choosePhone(db, kept.id, account_id, insiders.get(account_id)?.notify_service ?? notify_service);
      }
      await guard(db, kept.id, guardsOf(latest));
      await voidRequests(db, db.selectFrom('grants').select('id').where('house_id', '=', given.id), 'access');
      const moving = [
        'grants',
        'confirmations',
        'activity',
        'changes',
        ...(ownsBoth ? ['allowances' as const] : []),
      ] as const;
      for (const table of moving) {
        await db.updateTable(table).set({ house_id: kept.id }).where('house_id', '=', given.id).execute();
      }
      if (latest.behind_gateway) await putBehindGateway(db, kept.id);
      await revise(db, kept.id).execute();
    }),
  );
  await removeHouse(services, account, given);
}
