import { once } from 'node:events';
import type { ConfirmationOutcome } from '@three-ws/gate';
import type { HouseView } from '@three-ws/home-bridge';
import { callTool, type HeldCall, type Outcome } from '@three-ws/home-tools';
import type { Visitor } from '../accounts/sessions';
import { Rejection } from '../errors';
import { findHouse, type MyHouse, may } from '../houses/rights';
import { sessionFor } from '../mcp/session';
import { findCaller } from '../oauth/grants';
import type { Services } from '../services';
import type { Confirmation, Database, VoidCause } from '../storage/tables';
import { SECOND } from '../time';
import { type DoorReport, doorsInWords, watchDoors } from './doors';
import { findConfirmation, moveConfirmation, stateOf, summaryOf } from './store';
import { mayApprove, storyOf, VOID_CAUSES } from './story';

const PING_MS = 5 * SECOND;

/** A request that a visitor may see and deny: their own, or any in a house that they own. */
export interface Case {
  readonly request: Confirmation;
  readonly house: MyHouse;
}

export async function caseFor(db: Database, { account }: Visitor, id: string): Promise<Case> {
  const request = await findConfirmation(db, id);
  const house = request && (await findHouse(db, account.id, request.house_id));
  if (house && (request.account_id === account.id || may(house, 'manage'))) return { request, house };
  throw new Rejection(`There is no such request for ${account.name}. Is that the right account?`, 404);
}

/** False if the request had been decided already. */
export async function deny({ db, log, activity }: Services, { account }: Visitor, { request }: Case): Promise<boolean> {
  if (!(await moveConfirmation(db, request, 'denied', { decided_by: account.name }))) return false;
  log.info({ confirmation: request.id, account: account.id }, 'denied');
  const text = storyOf(summaryOf(request)).headline;
  activity.add(request.house_id, { result: 'denied', text, person: account.name, request: request.id });
  return true;
}

/** Call only with fresh proof. Runs the action if this call wins the claim, and otherwise returns false. */
export async function approve(services: Services, visitor: Visitor, { request, house }: Case): Promise<boolean> {
  const { db, log, secrets, activity } = services;
  const { id } = request;
  const story = storyOf(summaryOf(request));
  const checkRight = (place: MyHouse) => {
    if (!mayApprove(place, story)) throw new Rejection('An owner of this house has to approve this.', 403);
  };
  checkRight(house);
  if (stateOf(request) !== 'pending') return false;
  const held: HeldCall = JSON.parse(secrets.open(request.sealed_action, id));
  const view = await answeringHouse(services, house);

  // Rights are read again, and the bridge judges the call again, as late as can be.
  checkRight((await caseFor(db, visitor, id)).house);
  const proof = visitor.hasPasskey ? 'passkey' : 'password';
  const claimed = await moveConfirmation(db, request, 'claimed', { decided_by: visitor.account.name, proof });
  if (!claimed) return false;
  log.info({ confirmation: id, account: visitor.account.id, proof }, 'approved');
  const about = { text: story.headline, request: id };
  activity.add(house.id, { ...about, result: 'approved', person: visitor.account.name, detail: `With a ${proof}` });
  await activity.flush();

  const caller = await findCaller(db, claimed.grant_id);
  const report = watchDoors(view, story.effects);
  const session = caller && { ...sessionFor(services, caller), requestConfirmation: undefined, observe: undefined };
  const outcome = session && (await callTool({ ...session, confirmed: held.pending }, held.tool, held.args));
  const unsent = outcome ? whyNotSent(outcome) : 'revoked';
  const doors = await report(!unsent);
  // Home Assistant also says "not found" of a script's later step, when the earlier ones have run.
  const cause = doors.some(({ opened }) => opened) ? undefined : unsent;
  const state = cause || !outcome ? 'voided' : stateAfter(outcome);
  await moveConfirmation(
    db,
    claimed,
    state,
    cause ? { cause } : { outcome: JSON.stringify({ ...outcome?.body, doors }) },
  );
  log.info({ confirmation: id, state }, 'approval settled');
  activity.add(house.id, {
    ...about,
    result: state === 'done' ? 'done' : 'failed',
    person: caller?.account_name,
    assistant: request.assistant,
    detail: cause ? `${VOID_CAUSES[cause]} Nothing was sent` : afterwards(state, doors),
    change: typeof outcome?.body.change_id === 'string' ? outcome.body.change_id : undefined,
  });
  return true;
}

/** A house that is out of reach, or hung, leaves the request open, so that the person can try again. */
async function answeringHouse({ houses }: Services, house: MyHouse): Promise<HouseView> {
  const view = await houses.viewIfLoaded(house);
  const answer = view?.query({ type: 'ping' }).then(
    () => true,
    () => false,
  );
  const answered = await Promise.race([answer, once(AbortSignal.timeout(PING_MS), 'abort').then(() => false)]);
  if (answered) await view?.settled();
  if (view && answered && !view.stale) return view;
  throw new Rejection('The house is not answering, so nothing was sent. Try again shortly.', 503);
}

function whyNotSent({ decision, body }: Outcome): VoidCause | undefined {
  if (decision === 'denied') return 'access';
  if (decision === 'refused' || body.reason === 'changed') return 'changed';
  if ((body.ok && body.ran === false) || body.reason === 'not_found') return 'gone';
  if (body.error === 'not_connected' || body.error === 'auth') return 'unreachable';
  return decision === 'invalid' ? 'invalid' : undefined;
}

function stateAfter({ body }: Outcome): ConfirmationOutcome {
  if (body.error === 'outcome_unknown' || body.error === 'internal_error') return 'unknown';
  return body.ok ? 'done' : 'failed';
}

function afterwards(state: ConfirmationOutcome, doors: readonly DoorReport[]): string {
  return (
    doorsInWords(doors, 'was') || (state === 'unknown' ? 'No answer came back' : 'No lock or door was seen to open')
  );
}
