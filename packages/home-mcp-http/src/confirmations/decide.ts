import type { ConfirmationOutcome } from '@three-ws/gate';
import { callTool, type HeldCall, type Outcome } from '@three-ws/home-tools';
import type { Visitor } from '../accounts/sessions';
import { Rejection } from '../errors';
import { namingFaults } from '../houses/reach';
import { houseFor } from '../houses/rights';
import { sessionFor } from '../mcp/session';
import { findCaller } from '../oauth/grants';
import type { Services } from '../services';
import type { Confirmation } from '../storage/tables';
import { moveConfirmation, stateOf } from './store';

export async function deny({ db, log }: Services, { account }: Visitor, confirmation: Confirmation): Promise<void> {
  if (await moveConfirmation(db, confirmation, 'denied')) {
    log.info({ confirmation: confirmation.id, account: account.id }, 'denied');
  }
}

/** Call only with fresh proof. Runs the action if this call wins the claim, and otherwise does nothing. */
export async function approve(services: Services, visitor: Visitor, confirmation: Confirmation): Promise<void> {
  const { db, log, secrets } = services;
  const { id } = confirmation;
  if (stateOf(confirmation) !== 'pending') return;
  const held: HeldCall = JSON.parse(secrets.open(confirmation.sealed_action, id));
  await awaitHouse(services, visitor, confirmation.house_id);

  const claimed = await moveConfirmation(db, confirmation, 'claimed');
  if (!claimed) return;
  const proof = visitor.hasPasskey ? 'passkey' : 'password';
  log.info({ confirmation: id, account: visitor.account.id, proof }, 'approved');

  // Rights are read again, and the bridge judges the call again, as late as can be.
  const caller = await findCaller(db, claimed.grant_id);
  const session = caller && {
    ...sessionFor(services, caller),
    requestConfirmation: undefined,
    confirmed: held.pending,
  };
  const outcome = session && (await callTool(session, held.tool, held.args));
  const state = outcome ? stateAfter(outcome) : 'voided';
  await moveConfirmation(db, claimed, state, state === 'voided' ? undefined : outcome?.body);
  log.info({ confirmation: id, state }, 'approval settled');
}

/** A house that is out of reach leaves the request open, so that the person can try again. */
async function awaitHouse(services: Services, { account }: Visitor, houseId: string): Promise<void> {
  const bridge = await services.houses.bridge(await houseFor(services.db, account.id, houseId, 'manage'));
  const view = await namingFaults(account.role, bridge.ready());
  await view.settled();
  if (view.stale) throw new Rejection('The house cannot be reached, so nothing was sent. Try again shortly.', 503);
}

function stateAfter({ decision, body }: Outcome): ConfirmationOutcome {
  const macroIsGone = body.ok && body.ran === false;
  if (decision === 'refused' || decision === 'denied' || body.reason === 'changed' || macroIsGone) return 'voided';
  if (body.error === 'outcome_unknown' || body.error === 'internal_error') return 'unknown';
  return body.ok ? 'done' : 'failed';
}
