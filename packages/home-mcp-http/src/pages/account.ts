import { html } from 'hono/html';
import { setPasswordHash } from '../accounts/accounts';
import { listPasskeys } from '../accounts/passkeys';
import { hashNewPassword } from '../accounts/passwords';
import { PAGES } from '../core';
import { removeAccount } from '../houses/removal';
import type { Services } from '../services';
import { newPasswordField, plainForm, provenForm } from './forms';
import { button, card, hero, mark, named, notice, rows, section, when } from './parts';
import { peopleSection } from './people';
import { goTo, type Site } from './site';

const SERVER = { title: 'This server', href: `${PAGES}/server`, detail: 'Its version, policy, storage and backups' };

export function addAccountPages(site: Site, services: Services): void {
  const { db, log } = services;

  site.view('/account', async ({ c, visitor }) => {
    const { account } = visitor;
    const passkeys = (await listPasskeys(db, account.id)).map(({ id, label, created_at }) => ({
      symbol: mark('key'),
      title: named(label),
      detail: html`Added ${when(created_at)}`,
      end: button(`${PAGES}/account/passkeys/${encodeURIComponent(id)}/remove`, 'Remove'),
    }));
    return {
      title: 'Account',
      tab: 'Account',
      wide: true,
      body: [
        html`<div class="spread">
          <div><h1>${named(account.name)}</h1><p class="quiet">${account.role === 'operator' ? 'Operator' : 'Member'} of this server</p></div>
          ${plainForm(visitor, { action: '/sign-out', submit: 'Sign out' })}
        </div>`,
        c.req.query('changed') === 'password' &&
          notice('Your password is changed, and other browsers are signed out.', 'good'),
        section(
          'Passkeys',
          rows(passkeys, 'No passkey yet, so approving takes your password.'),
          button(`${PAGES}/account/passkeys/new`, 'Add a passkey'),
        ),
        account.role === 'operator' && (await peopleSection(db, visitor)),
        section(
          'Manage',
          rows([
            ...(account.role === 'operator' ? [SERVER] : []),
            {
              title: 'Change password',
              href: `${PAGES}/account/password`,
              detail: 'Also signs out your other browsers',
            },
            {
              title: 'Remove account',
              href: `${PAGES}/account/remove`,
              detail: 'With its houses, assistants and history',
            },
          ]),
        ),
      ],
    };
  });

  site.provenForm('/account/password', {
    show: (visit) => ({
      title: 'Change password',
      tab: 'Account',
      body: card(
        hero(
          mark('locked'),
          'Change password',
          'Your other browsers will be signed out. Your assistants stay connected.',
        ),
        provenForm(visit, { submit: 'Change password' }, newPasswordField('New password')),
      ),
    }),
    async submit({ c, form, visitor: { account } }) {
      await setPasswordHash(db, account.id, await hashNewPassword(form.get('new_password')));
      await site.signIn(c, account.id);
      log.info({ account: account.id }, 'password changed');
      return goTo(c, '/account?changed=password');
    },
  });

  site.provenForm('/account/remove', {
    show: (visit) => ({
      title: 'Remove account',
      tab: 'Account',
      body: card(
        hero(
          mark('person', 'bad'),
          'Remove your account?',
          'Its assistants are deleted from this server for good, and so is each of its houses that has no other owner, for everyone in it. Nothing in Home Assistant is deleted.',
        ),
        visit.visitor.account.role === 'operator' &&
          notice('Other accounts stay. The server prints a link for a new operator when it next starts.', 'warn'),
        provenForm(visit, { submit: 'Remove account', style: 'danger' }),
      ),
    }),
    async submit({ c, visitor }) {
      await removeAccount(services, visitor.account);
      site.forgetSession(c);
      return goTo(c, '/sign-in');
    },
  });
}
