import { html } from 'hono/html';
import {
  addPasskey,
  listPasskeys,
  mayBeginPasskey,
  passkeyCreationOptions,
  permitPasskey,
  removePasskey,
  spendPasskeyPermit,
} from '../accounts/passkeys';
import { type Core, PAGES } from '../core';
import { Rejection } from '../errors';
import { hidden, plainForm, problemOf, provenForm, textField } from './forms';
import type { Page } from './layout';
import { card, hero, icon, mark, named } from './parts';
import { goTo, type Site, type Visit } from './site';

const CREATE = '/account/passkeys/create';
const PROVE_AGAIN = '/account/passkeys/new?again';

export function addPasskeyPages(site: Site, core: Core): void {
  const { db, log } = core;

  site.provenForm('/account/passkeys/new', {
    show: (visit) => ({
      title: 'Add a passkey',
      tab: 'Account',
      body: card(
        hero(
          mark('key'),
          'Add a passkey',
          visit.c.req.query('again') === undefined
            ? 'First, show that it is you.'
            : 'That step works once, for ten minutes. To add a passkey now, show again that it is you.',
        ),
        provenForm(visit, { submit: 'Continue' }),
      ),
    }),
    submit: (visit) => offerPasskey(core, visit),
  });

  // The proof is the permit in the address, which works once and for one session.
  site.plainForm(`${CREATE}/:id`, {
    show: async (visit) =>
      (await mayBeginPasskey(core, visit.visitor, visit.id)) ? createPasskeyPage(visit) : goTo(visit.c, PROVE_AGAIN),
    async submit({ c, id, form, visitor }) {
      await addPasskey(core, visitor, {
        permit: id,
        answer: form.get('passkey'),
        label: form.name('label') || 'Passkey',
      });
      log.info({ account: visitor.account.id }, 'passkey added');
      return goTo(c, visitor.hasPasskey ? '/account' : '');
    },
  });

  site.action(`${CREATE}/:id/challenge`, async ({ c, id, visitor }) =>
    (await mayBeginPasskey(core, visitor, id))
      ? c.json(await passkeyCreationOptions(core, visitor))
      : c.body(null, 410),
  );

  site.action(`${CREATE}/:id/skip`, async ({ c, id, visitor }) => {
    await spendPasskeyPermit(core, visitor, id);
    return goTo(c, '');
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

/** Call it only in answer to a post that carried proof. */
export async function offerPasskey(core: Core, { c, visitor }: Pick<Visit, 'c' | 'visitor'>): Promise<Response> {
  return goTo(c, `${CREATE}/${await permitPasskey(core, visitor)}`);
}

function createPasskeyPage({ id, visitor, form }: Visit): Page {
  const lead =
    'An assistant can drive a browser and may find a saved password, but it cannot give your fingerprint, face or PIN. With a passkey, every approval asks for one.';
  return {
    title: 'Create a passkey',
    tab: 'Account',
    body: card(
      hero(mark('key', 'good'), 'Create a passkey', lead),
      html`<form method="post" data-passkey="create" data-passkey-challenge="${PAGES}${CREATE}/${id}/challenge">
        ${problemOf(form)}${hidden('csrf', visitor.csrfToken)}${hidden('passkey', '')}
        ${textField(form, { name: 'label', label: 'Name it', placeholder: 'My phone', optional: true })}
        <button class="wide primary">${icon('key')}Create passkey</button>
      </form>`,
      plainForm(visitor, { action: `${CREATE}/${id}/skip`, submit: 'Not now', style: 'wide' }),
    ),
  };
}
