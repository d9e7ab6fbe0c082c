import type { ConfirmationState, Finding, Risk } from '@three-ws/gate';
import { html } from 'hono/html';
import * as z from 'zod';
import { approve, deny } from '../confirmations/decide';
import { readBack } from '../confirmations/report';
import { accountConfirmations, type Summary, stateOf, summaryOf } from '../confirmations/store';
import { headline, inPlainWords, namesAtRequest } from '../confirmations/wording';
import { PAGES } from '../core';
import { Rejection } from '../errors';
import { houseFor } from '../houses/rights';
import type { Services } from '../services';
import { entityRow, pathOf, riskPill } from './findings';
import { plainForm, provenForm } from './forms';
import type { Page } from './layout';
import { button, card, hero, mark, named, notice, pill, rows, section, when } from './parts';
import { LOOKS, type Request } from './requests';
import { goTo, type Site, type Visit } from './site';

const CAUTIONS: Record<Risk, string> = {
  security: 'Approve only if you asked for this just now.',
  physical: 'Approve only if you asked for this just now, and nothing is in the way.',
  unknown:
    'What this does cannot be read, so it could open the house. Approve only if you asked for it and know what it does.',
};

const ENDINGS: Record<Exclude<ConfirmationState, 'pending'>, [title: string, lead: string]> = {
  claimed: ['Approved, and running', 'Waiting for Home Assistant to answer.'],
  done: ['Approved and done', 'It ran once. You can go back to your assistant.'],
  failed: ['Approved, but it failed', 'It will not be tried again.'],
  unknown: ['Approved, outcome unknown', 'No answer came back, so it may have run. It will not be sent again.'],
  denied: ['Denied', 'Nothing was sent to the house.'],
  expired: ['Expired', 'Nobody approved in time, so nothing was sent to the house.'],
  voided: [
    'No longer valid',
    "The action, something that it calls, or the assistant's access changed after the request. Nothing was sent to the house.",
  ],
};

/** The parts of a tool's result that the page sets out. The whole of it is shown below them. */
const Outcome = z.object({
  message: z.string().optional().catch(undefined),
  targets: z
    .array(
      z.object({
        entity_id: z.string(),
        outcome: z.string(),
        state: z.string().optional(),
        reason: z.string().optional(),
      }),
    )
    .catch([]),
});

export function addApprovalPages(site: Site, services: Services): void {
  const { db } = services;

  const ownRequest = ({ id, visitor }: Visit) =>
    accountConfirmations(db, visitor.account.id)
      .where('confirmations.id', '=', id)
      .executeTakeFirstOrThrow(
        () => new Rejection(`There is no such request for ${visitor.account.name}. Is that the right account?`, 404),
      );

  async function presentStates(request: Request) {
    const view = await services.houses.viewIfLoaded(await houseFor(db, request.account_id, request.house_id, 'manage'));
    return view ? readBack(view, summaryOf(request).grounds.targets) : {};
  }

  site.provenForm('/requests/:id', {
    async show(visit) {
      const request = await ownRequest(visit);
      const state = stateOf(request);
      if (state === 'pending') return askingPage(visit, request);
      const ran = state === 'done' || state === 'failed' || state === 'unknown';
      return endingPage(request, state, ran ? await presentStates(request) : {});
    },
    async submit(visit) {
      await approve(services, visit.visitor, await ownRequest(visit));
      return goTo(visit.c, `/requests/${visit.id}`);
    },
  });

  site.action('/requests/:id/deny', async (visit) => {
    await deny(services, visit.visitor, await ownRequest(visit));
    return goTo(visit.c, `/requests/${visit.id}`);
  });
}

function askingPage(visit: Visit, request: Request): Page {
  const summary = summaryOf(request);
  const left = request.expires_at - Date.now();
  const asker = html`<strong>${named(request.assistant)}</strong> is asking, in <strong>${named(request.house)}</strong>`;
  return {
    title: 'Approve this request?',
    tab: 'Requests',
    body: card(
      hero(mark('unlocked', 'warn'), html`${named(headline(summary))}?`, asker),
      effects(summary),
      exactRequest(
        summary,
        summary.grounds.findings.some(({ risk }) => risk === 'unknown'),
      ),
      notice(CAUTIONS[summary.grounds.risk], 'warn'),
      provenForm(visit, { submit: 'Approve once' }),
      plainForm(visit.visitor, { action: `/requests/${request.id}/deny`, submit: 'Deny', style: 'wide' }),
      html`<small class="hero"><span>Expires in <span data-countdown="${left}">${Math.ceil(left / 60_000)} min</span></span></small>`,
    ),
  };
}

function endingPage(request: Request, state: keyof typeof ENDINGS, states: Record<string, string>): Page {
  const summary = summaryOf(request);
  const nameOf = namesAtRequest(summary);
  const [title, lead] = ENDINGS[state];
  const { icon, tone } = LOOKS[state];
  const result: unknown = JSON.parse(request.outcome ?? '{}');
  const { message, targets } = Outcome.parse(result);
  const reported = targets.map(({ entity_id, outcome, state: left, reason }) => ({
    ...entityRow(entity_id, nameOf),
    more: reason && html`<small>${reason}</small>`,
    end: pill(
      outcome === 'done' && left ? left : outcome,
      outcome === 'failed' || outcome === 'unknown' ? 'bad' : 'good',
    ),
  }));
  const isNews = ([id, now]: [string, string]) => !targets.some((it) => it.entity_id === id && it.state === now);
  const present = Object.entries(states)
    .filter(isNews)
    .map(([id, now]) => ({ ...entityRow(id, nameOf), end: pill(now) }));
  return {
    title,
    tab: 'Requests',
    body: card(
      hero(mark(icon, tone), title, lead),
      state === 'claimed' && html`<span data-refresh hidden></span>`,
      message && notice(message, tone),
      reported.length > 0 && section('What Home Assistant reported', rows(reported)),
      present.length > 0 && section('Right now', rows(present)),
      section('What was asked', [
        html`<small>By ${named(request.assistant)}, in ${named(request.house)}, ${when(request.created_at)}</small>`,
        effects(summary),
      ]),
      html`<div>${exactRequest(summary, false)}${request.outcome && asJson('The whole result', result, false)}</div>`,
      button(`${PAGES}/requests`, 'All requests', 'wide'),
    ),
  };
}

/** Every finding, since approving lets all of them through. */
function effects(summary: Summary) {
  const nameOf = namesAtRequest(summary);
  const row = ({ risk, reason, targets, path }: Finding) => ({
    title: html`<span class="heading">${named(inPlainWords(reason, nameOf))}${riskPill(risk)}</span>`,
    detail: targets.length > 0 && html`<code>${targets.join(', ')}</code>`,
    more: pathOf(path, nameOf),
  });
  return rows(summary.grounds.findings.map(row));
}

function exactRequest({ tool, request }: Summary, open: boolean) {
  return asJson('The request, as the assistant wrote it', { [tool]: request }, open);
}

function asJson(label: string, value: unknown, open: boolean) {
  return html`<details ${open && 'open'}><summary>${label}</summary><pre>${JSON.stringify(value, null, 2)}</pre></details>`;
}
