import { cleanName, type HomeBridge, type HouseView, redact } from '@three-ws/home-bridge';
import { type Confirmation, type HeldCall, ToolError } from '@three-ws/home-tools';
import { type Core, PAGES } from '../core';
import { messageOf } from '../errors';
import type { Caller } from '../oauth/grants';
import { randomId } from '../secrets';
import { SECOND } from '../time';
import { openConfirmation, type Summary } from './store';
import { headline } from './wording';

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
  const summary = summarise(held, bridge.view);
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
  if (admission.kind === 'wait') throw notAsking(held, admission.reason, admission.until);

  const link = confirmationLink(core, id, admission.expiresAt);
  const { risk, targets } = held.pending;
  core.log.info(
    { confirmation: id, house: caller.house_id, assistant: caller.id, risk, targets },
    'approval requested',
  );
  notifyPhone(core, caller, bridge, summary, link).catch((error) =>
    core.log.warn({ confirmation: id, reason: messageOf(error) }, 'phone not notified'),
  );
  return link;
}

function summarise({ tool, args, pending }: HeldCall, { states }: HouseView): Summary {
  const mentioned = pending.findings.flatMap(({ targets, path }) => [...targets, ...path]);
  const names = mentioned.flatMap((id) => {
    const name = states.get(id)?.attributes.friendly_name;
    return typeof name === 'string' ? [[id, cleanName(name)]] : [];
  });
  // Models send `data` as JSON text too, which `redact` looks into.
  return { tool, pending, request: redact(args), names: Object.fromEntries(names) };
}

function notAsking({ pending }: HeldCall, reason: keyof typeof REASONS_TO_WAIT, until: number): ToolError {
  const seconds = Math.ceil((until - Date.now()) / SECOND);
  const message = `This needs a person. ${REASONS_TO_WAIT[reason]} Nothing was done. Ask again only if they tell you to.`;
  const { risk, targets, path } = pending;
  return new ToolError('slow_down', message, { refused: true, risk, targets, path, retry_after_s: seconds });
}

/** The notice has a link and no buttons: a script can fire a button's event. It passes the gate like any call. */
async function notifyPhone({ db }: Core, caller: Caller, bridge: HomeBridge, summary: Summary, { url }: Confirmation) {
  const house = await db
    .selectFrom('houses')
    .select('notify_service')
    .where('id', '=', caller.house_id)
    .executeTakeFirst();
  if (!house?.notify_service) return;
  await bridge.call('notify', house.notify_service, {
    title: 'Approval needed',
    message: `Request from ${caller.name}: ${headline(summary)}. Tap to review.`,
    data: { url, clickAction: url, ttl: 0, priority: 'high' },
  });
}
