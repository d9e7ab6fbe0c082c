import type { ConfirmationState } from '@three-ws/gate';
import { html } from 'hono/html';
import { accountConfirmations, stateOf, summaryOf, waitingConfirmations } from '../confirmations/store';
import { headline } from '../confirmations/wording';
import { PAGES } from '../core';
import type { Confirmation, Database } from '../storage/tables';
import { button, type Icon, mark, named, pill, rows, section, type Tone, when } from './parts';
import type { Site } from './site';

const PAGE_SIZE = 50;

export type Request = Confirmation & { house: string };

export const LOOKS: Record<ConfirmationState, { label: string; icon: Icon; tone: Tone }> = {
  pending: { label: 'Waiting', icon: 'unlocked', tone: 'warn' },
  claimed: { label: 'Running', icon: 'clock', tone: 'good' },
  done: { label: 'Approved', icon: 'tick', tone: 'good' },
  failed: { label: 'Failed', icon: 'warning', tone: 'bad' },
  unknown: { label: 'Unknown', icon: 'warning', tone: 'bad' },
  denied: { label: 'Denied', icon: 'cross', tone: 'plain' },
  expired: { label: 'Expired', icon: 'clock', tone: 'plain' },
  voided: { label: 'Void', icon: 'cross', tone: 'plain' },
};

function row(request: Request) {
  const { label, icon, tone } = LOOKS[stateOf(request)];
  return {
    symbol: mark(icon, tone),
    title: named(headline(summaryOf(request))),
    href: `${PAGES}/requests/${request.id}`,
    detail: html`${named(request.assistant)} · ${named(request.house)} · ${when(request.created_at)}`,
    end: pill(label, tone),
  };
}

export async function waitingRows(db: Database, accountId: string, whenEmpty?: string) {
  return rows((await waitingConfirmations(db, accountId).execute()).map(row), whenEmpty);
}

export function addRequestList(site: Site, db: Database): void {
  site.view('/requests', async ({ c, visitor: { account } }) => {
    const page = Number(/^\d{1,6}$/.exec(c.req.query('page') ?? '') ?? 0);
    const found = await accountConfirmations(db, account.id)
      .limit(PAGE_SIZE)
      .offset(page * PAGE_SIZE)
      .execute();
    const past = found.filter((request) => stateOf(request) !== 'pending');
    return {
      title: 'Requests',
      tab: 'Requests',
      wide: true,
      body: [
        html`<h1>Requests</h1>`,
        section('Waiting for you', await waitingRows(db, account.id, 'Nothing is waiting.')),
        section(
          'Past decisions',
          rows(past.map(row), 'Decisions are kept here for 90 days.'),
          found.length === PAGE_SIZE && button(`${PAGES}/requests?page=${page + 1}`, 'Older'),
        ),
      ],
    };
  });
}
