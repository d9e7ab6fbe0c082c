import type { ConfirmationState } from '@three-ws/gate';
import type { HouseView } from '@three-ws/home-bridge';
import { type Confirmation, type ToolContext, ToolError } from '@three-ws/home-tools';
import { shorten } from '@three-ws/names';
import { type Core, PAGES } from '../core';
import type { Caller } from '../oauth/grants';
import type { Services } from '../services';
import { refusalIn } from './refusal';
import { findConfirmation, stateOf, summaryOf } from './store';
import { VOID_CAUSES } from './story';

const MEANINGS: Record<ConfirmationState, string> = {
  pending: 'Nobody has decided. Give the person the link, then call check_confirmation with wait_s.',
  claimed:
    'A person approved, and no outcome is recorded yet, so it may have run. Do not send it again: see `states`, and call check_confirmation.',
  denied: 'A person said no. Nothing ran. Do not ask again unless they tell you to.',
  expired: 'Nobody approved in time. Nothing ran.',
  voided: 'The request is no longer valid. Nothing ran.',
  done: 'A person approved, and it ran. `outcome.doors` says what moved. Do not send it again.',
  failed: 'A person approved, but it failed, perhaps only in part. `outcome.doors` says what moved.',
  unknown: 'A person approved, but no answer came back, so it may have run. Do not send it again: see `states`.',
};

/** The link holds only the id, and grants nothing: the model sees it. */
export function confirmationLink({ publicUrl }: Core, id: string, expiresAt: number): Confirmation {
  return { id, url: `${publicUrl}${PAGES}/requests/${id}`, expires_at: new Date(expiresAt).toISOString() };
}

/** Tells an assistant what became of one of its own requests. It only ever reads. */
export async function reportConfirmation(
  services: Services,
  caller: Caller,
  { id, waitMs }: { id: string; waitMs: number },
  home: ToolContext['home'],
) {
  const found = await findConfirmation(services.db, id);
  const confirmation = found?.grant_id === caller.id ? await services.decisions.settled(found, waitMs) : undefined;
  if (confirmation?.grant_id !== caller.id) {
    throw new ToolError('not_found', 'This assistant has no such request. Use confirmation.id from its refusal.');
  }
  const state = stateOf(confirmation);
  const { grounds } = summaryOf(confirmation);
  const mayHaveRun = state === 'claimed' || state === 'unknown';
  const view = mayHaveRun
    ? await home()
        .then((bridge) => bridge.ready())
        .catch(() => undefined)
    : undefined;
  return {
    refusal: refusalIn(services, confirmation.house_id, grounds),
    report: {
      state,
      message: confirmation.cause ? `${VOID_CAUSES[confirmation.cause]} Nothing ran.` : MEANINGS[state],
      confirmation: confirmationLink(services, id, confirmation.expires_at),
      outcome: confirmation.outcome ? JSON.parse(confirmation.outcome) : undefined,
      states: view && readBack(view, grounds.targets),
    },
  };
}

/** The present state of each entity, as far as the house is answering. */
function readBack(view: HouseView, entityIds: readonly string[]): Record<string, string> {
  const known = entityIds.flatMap((id) => {
    const live = view.stale ? undefined : view.states.get(id);
    return live ? [[id, shorten(view.secrets.shown(id, live.state), 40)]] : [];
  });
  return Object.fromEntries(known);
}
