import { html } from 'hono/html';
import { accountByPassword } from '../accounts/accounts';
import { acceptInvitation, findInvitation } from '../accounts/invitations';
import { passkeyRequestOptions, verifyPasskey } from '../accounts/passkeys';
import { proofChallenge } from '../accounts/proof';
import { endSession, findVisitor } from '../accounts/sessions';
import { type Core, PAGES } from '../core';
import { addressOf } from '../http/request';
import { type Rate, refund, spend } from '../limits';
import type { Invitation } from '../storage/tables';
import { MINUTE } from '../time';
import { Form, hidden, newPasswordField, PROOF_CHALLENGE_PATH, problemOf, secretField, textField } from './forms';
import type { Page } from './layout';
import { card, hero, icon, mark } from './parts';
import { createPasskeyPage } from './passkeys';
import { type Call, goTo, type Site } from './site';

const ATTEMPTS: Rate = { what: 'failed sign-ins from this address', most: 20, windowMs: 5 * MINUTE };
const SIGNING_IN = 'sign in';
const CHALLENGE_PATH = '/sign-in/challenge';

export function addSignInPages(site: Site, core: Core): void {
  const { db, log } = core;

  async function counted<T>({ c }: Call, attempt: () => Promise<T>): Promise<T> {
    const address = addressOf(core, c.env.incoming);
    await spend(db, ATTEMPTS, address);
    const result = await attempt();
    await refund(db, ATTEMPTS, address);
    return result;
  }

  site.openForm('/sign-in', {
    show: ({ form }) => signInPage(form),
    async submit(call) {
      const { c, form } = call;
      const accountId = await counted(call, async () =>
        form.get('passkey')
          ? verifyPasskey(core, SIGNING_IN, form.get('passkey'))
          : (await accountByPassword(db, form.get('name'), form.get('password'))).id,
      );
      await site.signIn(c, accountId);
      log.info({ account: accountId }, 'signed in');
      const next = c.req.query('next') ?? '';
      return goTo(c, /^\/[\w/-]*(\?[!-~]*)?$/.test(next) ? next : '');
    },
  });

  site.openAction(CHALLENGE_PATH, async ({ c }) => c.json(await passkeyRequestOptions(core, SIGNING_IN)));

  site.action(PROOF_CHALLENGE_PATH, async ({ c, form, visitor }) =>
    c.json(await proofChallenge(core, visitor, form.get('path'))),
  );

  site.action('/sign-out', async ({ c, visitor }) => {
    await endSession(db, visitor);
    site.forgetSession(c);
    return goTo(c, '/sign-in');
  });

  site.openForm('/join/:id', {
    show: async ({ id, form }) => joinPage(await findInvitation(db, id), form),
    async submit(call) {
      const { c, id, form } = call;
      const invitation = await findInvitation(db, id);
      const chosen = { name: form.get('name'), password: form.get('new_password') };
      const account = await counted(call, () => acceptInvitation(db, invitation, chosen));
      log.info({ account: account.id, invitation: invitation.kind }, 'invitation used');
      // The link was the proof, so a passkey can be made at once.
      const visitor = await findVisitor(core, await site.signIn(c, account.id));
      return visitor ? createPasskeyPage(core, { visitor, form: new Form() }) : goTo(c, '');
    },
  });
}

function signInPage(form: Form): Page {
  return {
    title: 'Sign in',
    body: [
      card(
        hero(mark('locked', 'good'), 'Sign in', 'Signing in approves nothing by itself.'),
        html`<form method="post" data-passkey-challenge="${PAGES}${CHALLENGE_PATH}">
          ${problemOf(form)}${hidden('passkey', '')}
          <button class="wide primary">${icon('key')}Sign in with a passkey</button>
        </form>
        <p class="or">or</p>
        <form method="post">
          ${textField(form, { name: 'name', label: 'User name', autocomplete: 'username' })}
          ${secretField({ name: 'password', label: 'Password', autocomplete: 'current-password' })}
          <button class="wide">Sign in with a password</button>
        </form>`,
      ),
      html`<small class="hero">Accounts are by invitation. For one, or if you are locked out, ask whoever runs this server.</small>`,
    ],
  };
}

const WELCOMES: Record<Invitation['kind'], { title: string; lead: string; submit: string }> = {
  setup: {
    title: 'Set up this server',
    lead: "This first account is the operator's. It can invite others, and reach houses on this network.",
    submit: 'Create account',
  },
  member: {
    title: 'Create your account',
    lead: 'Then connect your house, and choose which assistants may use it.',
    submit: 'Create account',
  },
  reset: {
    title: 'Choose a new password',
    lead: 'This signs the account out everywhere and removes its passkeys. You can add one next.',
    submit: 'Set password',
  },
};

function joinPage({ kind }: Invitation, form: Form): Page {
  const { title, lead, submit } = WELCOMES[kind];
  return {
    title,
    body: card(
      hero(mark('person', 'good'), title, lead),
      html`<form method="post">
        ${problemOf(form)}
        ${kind !== 'reset' && textField(form, { name: 'name', label: 'User name', autocomplete: 'username' })}
        ${newPasswordField('Password')}
        <button class="wide primary">${submit}</button>
      </form>`,
    ),
  };
}
