import { html } from 'hono/html';
import { addPasskey, listPasskeys, passkeyCreationOptions, removePasskey } from '../accounts/passkeys';
import { type Core, PAGES } from '../core';
import { Rejection } from '../errors';
import { hidden, problemOf, provenForm, textField } from './forms';
import type { Page } from './layout';
import { button, card, hero, icon, mark, named } from './parts';
import { goTo, type Site, type Visit } from './site';

export function addPasskeyPages(site: Site, core: Core): void {
  const { db, log } = core;

  site.provenForm('/account/passkeys/new', {
    show: (visit) => ({
      title: 'Add a passkey',
      tab: 'Account',
      body: card(
        hero(mark('key'), 'Add a passkey', 'First, show that it is you.'),
        provenForm(visit, { submit: 'Continue' }),
      ),
    }),
    submit: (visit) => createPasskeyPage(core, visit),
  });

  // The proof is the challenge that the answer signs, which only the page above gives out.
  site.action('/account/passkeys', async ({ c, form, visitor }) => {
    await addPasskey(core, visitor, form.get('passkey'), form.name('label') || 'Passkey');
    log.info({ account: visitor.account.id }, 'passkey added');
    return goTo(c, visitor.hasPasskey ? '/account' : '');
  });

  site.provenForm('/account/passkeys/:id/remove', {
    async show(visit) {
      const passkeys = await listPasskeys(db, visit.visitor.account.id);
      const passkey = passkeys.find(({ id }) => id === visit.id);
      if (!passkey) throw new Rejection('This account has no such passkey.', 404);
      const lead = passkeys.length > 1 ? 'It will stop working here.' : 'Your password will then be enough to approve.';
      return {
        title: 'Remove a passkey',
        tab: 'Account',
        body: card(
          hero(mark('key', 'bad'), html`Remove ${named(passkey.label)}?`, lead),
          provenForm(visit, { submit: 'Remove passkey', style: 'danger' }),
        ),
      };
    },
    async submit({ c, id, visitor }) {
      await removePasskey(db, visitor.account.id, id);
      log.info({ account: visitor.account.id }, 'passkey removed');
      return goTo(c, '/account');
    },
  });
}

/** Show it only in answer to a post that carried proof. */
export async function createPasskeyPage(core: Core, { visitor, form }: Pick<Visit, 'visitor' | 'form'>): Promise<Page> {
  const options = JSON.stringify(await passkeyCreationOptions(core, visitor));
  const lead =
    'An assistant can drive a browser and may find a saved password, but it cannot give your fingerprint, face or PIN. With a passkey, every approval asks for one.';
  return {
    title: 'Create a passkey',
    tab: 'Account',
    body: card(
      hero(mark('key', 'good'), 'Create a passkey', lead),
      html`<form method="post" action="${PAGES}/account/passkeys" data-passkey-options="${options}">
        ${problemOf(form)}${hidden('csrf', visitor.csrfToken)}${hidden('passkey', '')}
        ${textField(form, { name: 'label', label: 'Name it', placeholder: 'My phone', optional: true })}
        <button class="wide primary">${icon('key')}Create passkey</button>
      </form>`,
      button(PAGES, 'Not now', 'wide'),
    ),
  };
}
