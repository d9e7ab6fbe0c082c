import type { ConfirmationState } from '@three-ws/gate';
import { html } from 'hono/html';
import { accountConfirmations, stateOf, summaryOf, waitingConfirmations } from '../confirmations/store';
import { storyOf } from '../confirmations/story';
import { PAGES } from '../core';
import type { Account, Confirmation, Database } from '../storage/tables';
import { type Icon, named, pager, pill, rows, section, type Tone, when } from './parts';
import type { Site } from './site';

const PAGE_SIZE = 50;

export const LOOKS: Record<ConfirmationState, { label: string; icon: Icon; tone: Tone }> = {
  pending: { label: 'Waiting', icon: 'unlocked', tone: 'warn' },
  claimed: { label: 'Approved', icon: 'clock', tone: 'plain' },
  done: { label: 'Approved', icon: 'tick', tone: 'good' },
  failed: { label: 'Failed', icon: 'warning', tone: 'bad' },
  unknown: { label: 'Unknown', icon: 'warning', tone: 'bad' },
  denied: { label: 'Denied', icon: 'cross', tone: 'plain' },
  expired: { label: 'Expired', icon: 'clock', tone: 'plain' },
  voided: { label: 'Void', icon: 'cross', tone: 'plain' },
};

const rowFor = (reader: Account) => (request: Confirmation & { house: string; asker: string }) => {
  const { label, tone } = LOOKS[stateOf(request)];
  const whose = request.account_id !== reader.id && html`${named(request.asker)}'s `;
  return {
    title: html`<span class="heading">${named(storyOf(summaryOf(request)).headline)}${pill(label, tone)}</span>`,
    href: `${PAGES}/requests/${request.id}`,
    detail: html`${whose}${named(request.assistant)} · ${named(request.house)} · ${when(request.created_at)}`,
  };
};

/** Heads every page that follows the house. */
export async function waitingSection(db: Database, account: Account, whenEmpty?: string) {
  const waiting = rows((await waitingConfirmations(db, account.id).execute()).map(rowFor(account)), whenEmpty);
  return waiting && section('Waiting', waiting);
}

export function addRequestList(site: Site, db: Database): void {
  site.view('/requests', async ({ c, visitor: { account } }) => {
    const page = Number(/^\d{1,6}$/.exec(c.req.query('page') ?? '') ?? 0);
    const past = await accountConfirmations(db, account.id)
      .where((row) => row('state', '!=', 'pending').or('expires_at', '<=', Date.now()))
      .limit(PAGE_SIZE + 1)
      .offset(page * PAGE_SIZE)
      .execute();
    return {
      title: 'Requests',
      tab: 'Requests',
      wide: true,
      live: true,
      body: [
        html`<h1>Requests</h1>`,
        await waitingSection(db, account, 'Nothing is waiting.'),
        section('Past decisions', [
          rows(past.slice(0, PAGE_SIZE).map(rowFor(account)), 'Decisions are kept here for 90 days.'),
          pager(page > 0 && `/requests?page=${page - 1}`, past.length > PAGE_SIZE && `/requests?page=${page + 1}`),
        ]),
      ],
    };
  });
}
