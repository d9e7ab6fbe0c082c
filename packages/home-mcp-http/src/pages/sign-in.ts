import { html } from 'hono/html';
import { accountByPassword } from '../accounts/accounts';
import { passkeyRequestOptions, verifyPasskey } from '../accounts/passkeys';
import { proofChallenge } from '../accounts/proof';
import { endSession } from '../accounts/sessions';
import { type Core, PAGES } from '../core';
import { addressOf } from '../http/request';
import { type Rate, refund, spend } from '../limits';
import { MINUTE } from '../time';
import { ownPage } from './coming-back';
import { type Form, hidden, PROOF_CHALLENGE_PATH, problemOf, secretField, textField } from './forms';
import type { Page } from './layout';
import { card, hero, icon, mark } from './parts';
import { type Call, goTo, type Site } from './site';

const ATTEMPTS: Rate = { what: 'failed sign-ins from this address', most: 20, windowMs: 5 * MINUTE };
const SIGNING_IN = 'sign in';
const CHALLENGE_PATH = '/sign-in/challenge';

/** Counts `attempt` against the sender's address unless it succeeds. */
export async function counted<T>(core: Core, { c }: Call, attempt: () => Promise<T>): Promise<T> {
  const address = addressOf(core, c.env.incoming);
  await spend(core.db, ATTEMPTS, address);
  const result = await attempt();
  await refund(core.db, ATTEMPTS, address);
  return result;
}

export function addSignInPages(site: Site, core: Core): void {
  const { db, log } = core;

  site.openForm('/sign-in', {
    show: ({ form }) => signInPage(form),
    async submit(call) {
      const { c, form } = call;
      const accountId = await counted(core, call, async () =>
        form.get('passkey')
          ? verifyPasskey(core, SIGNING_IN, form.get('passkey'))
          : (await accountByPassword(db, form.get('name'), form.get('password'))).id,
      );
      await site.signIn(c, accountId);
      log.info({ account: accountId }, 'signed in');
      return goTo(c, ownPage(c.req.query('next')));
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
}

function signInPage(form: Form): Page {
  return {
    title: 'Sign in',
    body: [
      card(
        hero(mark('locked', 'good'), 'Sign in', 'Signing in approves nothing by itself.'),
        html`<form method="post" data-passkey="sign-in" data-passkey-challenge="${PAGES}${CHALLENGE_PATH}">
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
