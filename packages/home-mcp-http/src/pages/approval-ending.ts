import type { ConfirmationState } from '@three-ws/gate';
import { html } from 'hono/html';
import type { Aftermath, ToCome } from '../confirmations/aftermath';
import type { Case } from '../confirmations/decide';
import { type Summary, stateOf, summaryOf } from '../confirmations/store';
import { namesAtRequest, storyOf, VOID_CAUSES } from '../confirmations/story';
import { PAGES } from '../core';
import type { Confirmation } from '../storage/tables';
import { capitalised, type NameOf, nameFromId } from '../words/names';
import { hidden, plainForm } from './forms';
import type { Page } from './layout';
import { button, type Content, card, fold, hero, mark, named, notice, rows, section, when } from './parts';
import { LOOKS } from './requests';
import type { Visit } from './site';
import { howItGetsThere, storyParts } from './story';

/** The title is for when there is no door to tell of. */
const ENDINGS: Record<ConfirmationState, [title: string, lead: string]> = {
  pending: ['Waiting', 'Nobody has decided.'],
  claimed: ['Approved, and being sent', 'No answer is recorded yet. It will not be sent again.'],
  done: ['Approved, and sent', 'It was sent once.'],
  failed: ['Approved, but it failed', 'It was sent once, and not all of it worked. It will not be tried again.'],
  unknown: ['Approved, outcome unknown', 'No answer came back, so it may have run. It will not be sent again.'],
  denied: ['Denied', 'Nothing was sent to the house.'],
  expired: ['Expired', 'Nobody approved in time, so nothing was sent to the house.'],
  voided: ['Nothing was sent', 'The request is no longer valid.'],
};

export function endingPage(visit: Visit, { request, house }: Case, aftermath: Aftermath, asker: Content): Page {
  const { doors, anyMoved, remarks, toCome } = aftermath;
  const summary = summaryOf(request);
  const story = storyOf(summary);
  const nameOf = namesAtRequest(summary);
  const state = stateOf(request);
  const [fallback, usual] = ENDINGS[state];
  const isSavedEdit = state === 'done' && story.edits.length > 0 && !anyMoved;
  const title = isSavedEdit ? 'The edit is saved' : doors || fallback;
  const sent = state === 'done' && toCome.length > 0 ? 'It was sent, and is not over yet.' : usual;
  const lead = request.cause ? VOID_CAUSES[request.cause] : isSavedEdit ? 'An owner can undo it under Activity.' : sent;
  const { icon, tone } = LOOKS[state];
  const symbol =
    doors && state === 'done' && !isSavedEdit
      ? mark(
          anyMoved ? 'unlocked' : toCome.length > 0 ? 'clock' : 'locked',
          anyMoved || toCome.length > 0 ? 'warn' : 'plain',
        )
      : mark(icon, tone);
  const isLate = visit.c.req.query('late') !== undefined || visit.form.problem !== undefined;
  return {
    title,
    tab: 'Requests',
    live: isLate ? `late ${state} ${title} ${toCome.length}` : true,
    body: card(
      isLate && notice(html`Your tap sent nothing. ${decision(request) ?? 'The request had ended already.'}`, 'warn'),
      hero(symbol, named(title), lead),
      remarks.map(({ id, text }) =>
        notice(
          id ? html`${named(nameOf(id) ?? nameFromId(id))}: ${text}` : capitalised(text),
          state === 'done' ? 'plain' : 'bad',
        ),
      ),
      toCome.length > 0 && section('Still to come', rows(toCome.map((coming) => comingRow(visit, coming)))),
      section('What was asked', [
        html`<p>${named(story.headline)}</p>
          <small>By ${asker}, in ${named(house.name)}, ${when(request.created_at)}. ${!isLate && decision(request)}</small>`,
        storyParts(story),
      ]),
      requestDetails(summary, nameOf, false, request.outcome),
      button(`${PAGES}/requests`, 'All requests', 'wide'),
    ),
  };
}

function decision({ state, decided_by, decided_at, proof }: Confirmation) {
  if (!decided_by || !decided_at) return undefined;
  return html`${state === 'denied' ? 'Denied' : 'Approved'} by ${named(decided_by)}${proof && ` with a ${proof}`}, ${when(decided_at)}.`;
}

function comingRow({ visitor, id }: Visit, { effect, routine, name, dueAt }: ToCome) {
  const submit =
    effect.repeats || (effect.dueAt === undefined && !routine.startsWith('script.')) ? 'Switch it off' : 'Stop it';
  const stop = { action: `/requests/${id}/stop`, submit };
  return {
    title: effect.dueAt
      ? 'It is waiting in Home Assistant'
      : html`${named(name)} ${effect.repeats ? 'is switched on' : 'is still running'}`,
    detail: effect.repeats
      ? 'It acts every time, until it is switched off.'
      : dueAt !== undefined && html`Due ${when(dueAt)}`,
    end: plainForm(visitor, stop, hidden('routine', routine)),
  };
}

export function requestDetails(summary: Summary, nameOf: NameOf, unfolded: boolean, outcome?: string | null) {
  const json = (value: unknown) => html`<pre>${JSON.stringify(value, null, 2)}</pre>`;
  return html`<div>${[
    howItGetsThere(storyOf(summary), nameOf),
    fold('The request, as the assistant wrote it', json({ [summary.tool]: summary.request }), unfolded),
    outcome ? fold('The whole result', json(JSON.parse(outcome))) : undefined,
  ]}</div>`;
}
