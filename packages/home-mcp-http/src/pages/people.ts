import { html } from 'hono/html';
import { listAccounts } from '../accounts/accounts';
import { invite, listInvitations, withdrawInvitation } from '../accounts/invitations';
import type { Visitor } from '../accounts/sessions';
import { PAGES } from '../core';
import { Rejection } from '../errors';
import { removeAccount } from '../houses/removal';
import type { Services } from '../services';
import type { Database } from '../storage/tables';
import { plainForm, provenForm, textField } from './forms';
import { button, card, copyable, hero, mark, named, rows, section, when } from './parts';
import { goTo, type Site, type Visit } from './site';

export function forOperator<Reply>(handler: (visit: Visit) => Reply) {
  return (visit: Visit) => {
    if (visit.visitor.account.role !== 'operator') throw new Rejection('Only the operator can do that.', 403);
    return handler(visit);
  };
}

const listMembers = async (db: Database) => (await listAccounts(db)).filter(({ role }) => role === 'member');

export async function peopleSection(db: Database, visitor: Visitor) {
  const members = (await listMembers(db)).map(({ id, name, created_at }) => ({
    symbol: mark('person'),
    title: named(name),
    detail: html`Joined ${when(created_at)}`,
    end: button(`${PAGES}/people/${id}/remove`, 'Remove'),
  }));
  const invited = (await listInvitations(db)).map(({ token_hash, label, expires_at }) => ({
    symbol: mark('clock'),
    title: named(label),
    detail: html`Invited, until ${when(expires_at)}`,
    end: plainForm(visitor, { action: `/invitations/${token_hash}/withdraw`, submit: 'Withdraw' }),
  }));
  return section(
    'People',
    rows([...members, ...invited], 'Only you. Whoever you invite sees only their own houses.'),
    button(`${PAGES}/people/invite`, 'Invite someone'),
  );
}

export function addPeoplePages(site: Site, services: Services): void {
  const { db, log } = services;

  async function member({ id }: Visit) {
    const found = (await listMembers(db)).find((account) => account.id === id);
    if (!found) throw new Rejection('There is no such account.', 404);
    return found;
  }

  site.provenForm('/people/invite', {
    show: forOperator((visit) => ({
      title: 'Invite someone',
      tab: 'Account',
      body: card(
        hero(
          mark('person'),
          'Invite someone',
          'They get an account of their own, and see none of your houses. To share one, invite them from its People page.',
        ),
        provenForm(
          visit,
          { submit: 'Create invitation' },
          textField(visit.form, { name: 'label', label: 'Who is it for?', hint: 'A note for your own list.' }),
        ),
      ),
    })),
    submit: forOperator(async ({ form, visitor: { account } }) => {
      const link = await invite(services, {
        kind: 'member',
        account_id: account.id,
        label: form.name('label') || 'Someone',
      });
      log.info({ account: account.id }, 'invitation made');
      return {
        title: 'Invitation',
        tab: 'Account',
        body: card(
          hero(mark('tick', 'good'), 'Send them this link', 'It works once, for seven days, and is not shown again.'),
          copyable(link),
          button(`${PAGES}/account`, 'Done', 'wide'),
        ),
      };
    }),
  });

  site.action(
    '/invitations/:id/withdraw',
    forOperator(async ({ c, id }) => {
      await withdrawInvitation(db, id);
      return goTo(c, '/account');
    }),
  );

  site.provenForm('/people/:id/remove', {
    show: forOperator(async (visit) => ({
      title: 'Remove an account',
      tab: 'Account',
      body: card(
        hero(
          mark('person', 'bad'),
          html`Remove ${named((await member(visit)).name)}?`,
          'Their assistants are deleted from this server for good, and so is each of their houses that has no other owner, for everyone in it.',
        ),
        provenForm(visit, { submit: 'Remove account', style: 'danger' }),
      ),
    })),
    submit: forOperator(async (visit) => {
      await removeAccount(services, await member(visit));
      return goTo(visit.c, '/account');
    }),
  });
}
