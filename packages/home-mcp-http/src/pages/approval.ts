import { HomeBridgeError } from '@three-ws/home-bridge';
import { html } from 'hono/html';
import { aftermathOf } from '../confirmations/aftermath';
import { approve, type Case, caseFor, deny } from '../confirmations/decide';
import { stateOf, summaryOf } from '../confirmations/store';
import { mayApprove, namesAtRequest, type Story, storyOf } from '../confirmations/story';
import { Rejection } from '../errors';
import type { Services } from '../services';
import { MINUTE, SECOND } from '../time';
import { nameIn, stateInWords } from '../words/names';
import { endingPage, requestDetails } from './approval-ending';
import { plainForm, provenForm } from './forms';
import type { Page } from './layout';
import { card, named, notice } from './parts';
import { goTo, type Site, type Visit } from './site';
import { storyParts } from './story';

export function addApprovalPages(site: Site, services: Services): void {
  const { db, houses, activity } = services;
  const caseOf = ({ id, visitor }: Visit) => caseFor(db, visitor, id);
  const back = ({ c, id }: Visit, inTime: boolean) => goTo(c, `/requests/${id}${inTime ? '' : '?late'}`);

  async function liveView({ house }: Case) {
    const view = (await houses.glance(house, SECOND))?.view;
    return view?.stale ? undefined : view;
  }

  async function askerOf({ request }: Case, { visitor }: Visit) {
    const asker = await db
      .selectFrom('accounts')
      .select('name')
      .where('id', '=', request.account_id)
      .executeTakeFirst();
    const whose = asker && request.account_id !== visitor.account.id && html`${named(asker.name)}'s `;
    return html`<strong>${whose}${named(request.assistant)}</strong>`;
  }

  async function askingPage(visit: Visit, found: Case): Promise<Page> {
    const { request, house } = found;
    const summary = summaryOf(request);
    const story = storyOf(summary);
    const view = await liveView(found);
    const doors = [...new Set(story.effects.flatMap(({ door }) => door ?? []))].slice(0, 3);
    const states = doors.flatMap((id) => {
      const state = view?.states.get(id)?.state;
      return view && state ? html` ${named(nameIn(view, id))} is ${stateInWords(view, id, state)} now.` : [];
    });
    const left = request.expires_at - Date.now();
    const canApprove = mayApprove(house, story);
    return {
      title: 'Approve this request?',
      tab: 'Requests',
      // A password that is half typed outlasts anything but a decision.
      live: `pending ${canApprove}`,
      body: [
        card(
          html`<div class="ask"><h1>${named(story.headline)}?</h1>
            <p class="quiet">${await askerOf(found, visit)} is asking, in <strong>${named(house.name)}</strong>.${states}</p></div>`,
          storyParts(story),
          notice(cautionFor(story), 'warn'),
          canApprove
            ? provenForm(visit, { submit: approvalLabel(story) })
            : notice('An owner of this house has to approve this. They can see it too.', 'plain'),
          requestDetails(
            summary,
            namesAtRequest(summary),
            story.effects.some(({ risk }) => risk === 'unknown'),
          ),
        ),
        html`<div class="bar"><span>Expires in <span data-countdown="${left}">${Math.ceil(left / MINUTE)} min</span></span>
          ${plainForm(visit.visitor, { action: `/requests/${request.id}/deny`, submit: 'Deny', style: 'wide' })}</div>`,
      ],
    };
  }

  async function show(visit: Visit): Promise<Page> {
    const found = await caseOf(visit);
    if (stateOf(found.request) === 'pending') return askingPage(visit, found);
    return endingPage(visit, found, aftermathOf(found.request, await liveView(found)), await askerOf(found, visit));
  }

  site.provenForm('/requests/:id', {
    show,
    submit: async (visit) => back(visit, await approve(services, visit.visitor, await caseOf(visit))),
  });

  site.action('/requests/:id/deny', async (visit) =>
    back(visit, await deny(services, visit.visitor, await caseOf(visit))),
  );

  // It takes no proof, so it passes the gate like an assistant's call: stopping a script can also keep a door open.
  site.action('/requests/:id/stop', async (visit) => {
    const found = await caseOf(visit);
    const { house, request } = found;
    const { toCome } = aftermathOf(request, await liveView(found));
    const chosen = toCome.find(({ routine }) => routine === visit.form.get('routine'));
    if (!chosen) return back(visit, true);
    const bridge = await houses.bridge(house);
    const [domain = ''] = chosen.routine.split('.');
    await bridge.call(domain, 'turn_off', { entity_id: chosen.routine }).catch((error) => {
      if (!(error instanceof HomeBridgeError)) throw error;
      const held = 'Stopping it could leave the house less secure, so nothing was sent. Stop it in Home Assistant.';
      throw new Rejection(error.pending ? held : error.message, 409);
    });
    const text = `Stop ${nameIn(bridge.view, chosen.routine)}`;
    activity.add(house.id, { result: 'done', text, person: visit.visitor.account.name, request: request.id });
    return back(visit, true);
  });
}

function approvalLabel({ effects, edits }: Story): string {
  if (effects.some(({ repeats }) => repeats)) return 'Approve for every time';
  if (edits.length > 0) return 'Approve this edit';
  return effects.some(({ stopsLockUp }) => stopsLockUp) ? 'Approve' : 'Approve once';
}

function cautionFor({ effects, edits }: Story): string {
  if (effects.some(({ repeats }) => repeats)) {
    return 'This is not for once. It will happen every time from now on, and nobody will be asked again.';
  }
  if (effects.some(({ risk }) => risk === 'unknown')) {
    return 'This could open the house. Approve only if you asked for it and know what it does.';
  }
  if (effects.some(({ stopsLockUp }) => stopsLockUp)) {
    return 'This can last: the house may not lock up by itself until someone puts it back. Approve only if you asked for it.';
  }
  if (edits.length > 0) return 'The change stays until it is undone. Approve only if you asked for it.';
  const moves = effects.some(({ risk }) => risk === 'physical');
  return `Approve only if you asked for this just now${moves ? ', and nothing is in the way' : ''}.`;
}
