import { type HomeBridge, redact } from '@three-ws/home-bridge';
import { type Confirmation, type HeldCall, ToolError } from '@three-ws/home-tools';
import { messageOf } from '../errors';
import { listMembers } from '../houses/members';
import { may } from '../houses/rights';
import type { Caller } from '../oauth/grants';
import { randomId } from '../secrets';
import type { Services } from '../services';
import { SECOND } from '../time';
import { namesIn } from '../words/names';
import { refusalIn } from './refusal';
import { confirmationLink, reportConfirmation } from './report';
import { openConfirmation, type Summary } from './store';
import { mayApprove, type Story, tellStory } from './story';

type Asker = Caller & { house_id: string };

const REASONS_TO_WAIT = {
  denied: 'A person has just denied a request, so nobody is being asked again yet.',
  too_many: 'This house already has as many requests waiting as are allowed.',
};

/** Puts a held call before a person, or finds that it is there already. */
export async function askPerson(
  services: Services,
  caller: Asker,
  bridge: HomeBridge,
  held: HeldCall,
): Promise<Confirmation> {
  const { db, log, secrets, activity } = services;
  const id = randomId();
  const story = tellStory(bridge.view, held.pending);
  const admission = await openConfirmation(db, {
    id,
    account_id: caller.account_id,
    house_id: caller.house_id,
    grant_id: caller.id,
    assistant: caller.name,
    fingerprint: secrets.sign('confirmation', `${caller.id} ${held.tool} ${held.pending.basis}`),
    sealed_action: secrets.seal(JSON.stringify(held), id),
    summary: JSON.stringify(summarise(held, bridge, story)),
  });

  if (admission.kind === 'merge') {
    const { into } = admission;
    if (into.state === 'pending') return confirmationLink(services, into.id, into.expiresAt);
    // It has been approved, and the replica that sent it is still waiting or has died. Nobody can approve it again.
    const { report } = await reportConfirmation(services, caller, { id: into.id, waitMs: 0 }, async () => bridge);
    throw new ToolError('outcome_unknown', report.message, report);
  }
  const { risk, targets } = held.pending;
  const line = { house: caller.house_id, assistant: caller.id, risk, targets };
  const entry = { text: story.headline, person: caller.account_name, assistant: caller.name };
  if (admission.kind === 'wait') {
    const why = REASONS_TO_WAIT[admission.reason];
    log.info({ ...line, reason: admission.reason }, 'approval not requested');
    activity.add(caller.house_id, { ...entry, result: 'refused', detail: why });
    const refused = refusalIn(services, caller.house_id, held.pending, why);
    const retry_after_s = Math.ceil((admission.until - Date.now()) / SECOND);
    const retry = 'No argument will change this answer. Ask again after retry_after_s only if the person wants that.';
    throw new ToolError(refused.error, 'Nobody was asked, and nothing was done.', { ...refused, retry, retry_after_s });
  }

  const link = confirmationLink(services, id, admission.expiresAt);
  log.info({ ...line, confirmation: id }, 'approval requested');
  activity.add(caller.house_id, { ...entry, result: 'asked', request: id });
  notifyPhones(services, caller, bridge, story, link).catch((error) =>
    log.warn({ confirmation: id, reason: messageOf(error) }, 'phone not notified'),
  );
  return link;
}

function summarise({ tool, args, pending }: HeldCall, bridge: HomeBridge, story: Story): Summary {
  const { risk, targets, path, findings } = pending;
  const nameOf = namesIn(bridge.view);
  const mentioned = findings.flatMap((finding) => [...finding.targets, ...finding.path]);
  const names = Object.fromEntries(mentioned.map((id) => [id, nameOf(id)]));
  // Models send `data` as JSON text too, which `redact` looks into.
  return { tool, grounds: { risk, targets, path, findings }, request: redact(args, bridge.secrets()), names, story };
}

/**
 * Tells the member who asked, or the owners if that member cannot approve. The notice has a link and no buttons: a script
 * can fire a button's event. It passes the gate like any call.
 */
async function notifyPhones({ db }: Services, caller: Asker, bridge: HomeBridge, story: Story, { url }: Confirmation) {
  const members = await listMembers(db, caller.house_id);
  const asker = members.find((member) => member.account_id === caller.account_id && mayApprove(member, story));
  const deciders = asker ? [asker] : members.filter((member) => may(member, 'manage'));
  const from = asker ? caller.name : `${caller.account_name}'s ${caller.name}`;
  const notice = {
    title: 'Approval needed',
    message: `Request from ${from}: ${story.headline}. Tap to review.`,
    data: { url, clickAction: url, ttl: 0, priority: 'high' },
  };
  const phones = new Set(deciders.flatMap(({ notify_service }) => notify_service ?? []));
  await Promise.all([...phones].map((phone) => bridge.call('notify', phone, notice)));
}
