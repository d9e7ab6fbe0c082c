import { type HomeBridge, redact } from '@three-ws/home-bridge';
import { type Confirmation, type HeldCall, ToolError } from '@three-ws/home-tools';
import { type Core, PAGES } from '../core';
import { messageOf } from '../errors';
import type { Caller } from '../oauth/grants';
import { randomId } from '../secrets';
import { SECOND } from '../time';
import { openConfirmation, type Summary } from './store';
import { headline, namesIn, refusalIn } from './wording';

const REASONS_TO_WAIT = {
  denied: 'The owner has just denied a request, so they are not being asked again yet.',
  too_many: 'The owner already has as many requests waiting as are allowed.',
};

/** The link holds only the id, and grants nothing: the model sees it. */
export function confirmationLink({ publicUrl }: Core, id: string, expiresAt: number): Confirmation {
  return { id, url: `${publicUrl}${PAGES}/requests/${id}`, expires_at: new Date(expiresAt).toISOString() };
}

/** Puts a held call before the owner, or finds that it is there already. */
export async function askOwner(
  core: Core,
  caller: Caller & { house_id: string },
  bridge: HomeBridge,
  held: HeldCall,
): Promise<Confirmation> {
  const id = randomId();
  const summary = summarise(held, bridge);
  const admission = await openConfirmation(core.db, {
    id,
    account_id: caller.account_id,
    house_id: caller.house_id,
    grant_id: caller.id,
    assistant: caller.name,
    fingerprint: core.secrets.sign('confirmation', `${caller.id} ${held.tool} ${held.pending.basis}`),
    sealed_action: core.secrets.seal(JSON.stringify(held), id),
    summary: JSON.stringify(summary),
  });

  if (admission.kind === 'merge') return confirmationLink(core, admission.into.id, admission.into.expiresAt);
  const { risk, targets } = held.pending;
  const entry = { house: caller.house_id, assistant: caller.id, risk, targets };
  if (admission.kind === 'wait') {
    core.log.info({ ...entry, reason: admission.reason }, 'approval not requested');
    const refused = refusalIn(core, caller.house_id, held.pending, REASONS_TO_WAIT[admission.reason]);
    const retry_after_s = Math.ceil((admission.until - Date.now()) / SECOND);
    const retry = 'No argument will change this answer. Ask again after retry_after_s only if the person wants that.';
    throw new ToolError(refused.error, 'Nobody was asked, and nothing was done.', { ...refused, retry, retry_after_s });
  }

  const link = confirmationLink(core, id, admission.expiresAt);
  core.log.info({ ...entry, confirmation: id }, 'approval requested');
  notifyPhone(core, caller, bridge, summary, link).catch((error) =>
    core.log.warn({ confirmation: id, reason: messageOf(error) }, 'phone not notified'),
  );
  return link;
}

function summarise({ tool, args, pending }: HeldCall, bridge: HomeBridge): Summary {
  const { risk, targets, path, findings } = pending;
  const nameOf = namesIn(bridge.view);
  const mentioned = findings.flatMap((finding) => [...finding.targets, ...finding.path]);
  const names = Object.fromEntries(mentioned.map((id) => [id, nameOf(id)]));
  // Models send `data` as JSON text too, which `redact` looks into.
  return { tool, grounds: { risk, targets, path, findings }, request: redact(args, bridge.secrets()), names };
}

/** The notice has a link and no buttons: a script can fire a button's event. It passes the gate like any call. */
async function notifyPhone({ db }: Core, caller: Caller, bridge: HomeBridge, summary: Summary, { url }: Confirmation) {
  const house = await db
    .selectFrom('members')
    .select('notify_service')
    .where('house_id', '=', caller.house_id)
    .where('account_id', '=', caller.account_id)
    .executeTakeFirst();
  if (!house?.notify_service) return;
  await bridge.call('notify', house.notify_service, {
    title: 'Approval needed',
    message: `Request from ${caller.name}: ${headline(summary)}. Tap to review.`,
    data: { url, clickAction: url, ttl: 0, priority: 'high' },
  });
}
