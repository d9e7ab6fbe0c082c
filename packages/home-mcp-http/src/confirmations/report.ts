import type { ConfirmationState } from '@three-ws/gate';
import { type HouseView, holdsSecret, redactText } from '@three-ws/home-bridge';
import { type ToolContext, ToolError } from '@three-ws/home-tools';
import { shorten } from '@three-ws/names';
import type { Caller } from '../oauth/grants';
import type { Services } from '../services';
import { confirmationLink } from './ask';
import { findConfirmation, stateOf, summaryOf } from './store';
import { refusalIn } from './wording';

const MEANINGS: Record<ConfirmationState, string> = {
  pending: 'The owner has not decided. Give them the link, then call check_confirmation with wait_s.',
  claimed: 'The owner approved, and it is running. Call check_confirmation again.',
  denied: 'The owner said no. Nothing ran. Do not ask again unless they tell you to.',
  expired: 'Nobody approved in time. Nothing ran.',
  voided: 'The action, or something that it calls, changed after the request. Nothing ran.',
  done: 'The owner approved, and it ran. Do not send it again.',
  failed: 'The owner approved, but it failed, perhaps only in part.',
  unknown: 'The owner approved, but no answer came back, so it may have run. Do not send it again: see `states`.',
};

/** Tells an assistant what became of one of its own requests. It only ever reads. */
export async function reportConfirmation(
  services: Services,
  caller: Caller,
  { id, waitMs }: { id: string; waitMs: number },
  context: ToolContext,
) {
  const found = await findConfirmation(services.db, id);
  const confirmation = found?.grant_id === caller.id ? await services.decisions.settled(found, waitMs) : undefined;
  if (confirmation?.grant_id !== caller.id) {
    throw new ToolError('not_found', 'This assistant has no such request. Use confirmation.id from its refusal.');
  }
  const state = stateOf(confirmation);
  const { grounds } = summaryOf(confirmation);
  const view = state === 'unknown' ? await (await context.home()).ready().catch(() => undefined) : undefined;
  return {
    refusal: refusalIn(services, confirmation.house_id, grounds),
    report: {
      state,
      message: MEANINGS[state],
      confirmation: confirmationLink(services, id, confirmation.expires_at),
      outcome: confirmation.outcome ? JSON.parse(confirmation.outcome) : undefined,
      states: view && readBack(view, grounds.targets),
    },
  };
}

/** The present state of each entity, as far as the house is answering. */
export function readBack(view: HouseView, entityIds: readonly string[]): Record<string, string> {
  const known = entityIds.flatMap((id) => {
    const live = view.stale ? undefined : view.states.get(id);
    return live && !holdsSecret(id, live.attributes) ? [[id, shorten(redactText(live.state), 40)]] : [];
  });
  return Object.fromEntries(known);
}
