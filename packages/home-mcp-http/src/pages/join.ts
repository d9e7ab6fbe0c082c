import { html } from 'hono/html';
import { listAccounts } from '../accounts/accounts';
import { acceptInvitation, findInvitation, spentLink } from '../accounts/invitations';
import { findVisitor } from '../accounts/sessions';
import { PAGES } from '../core';
import type { Services } from '../services';
import type { Invitation } from '../storage/tables';
import { type Choice, choices, type Form, newPasswordField, problemOf, textField } from './forms';
import type { Page } from './layout';
import { button, card, hero, mark, named, notice } from './parts';
import { offerPasskey } from './passkeys';
import { counted } from './sign-in';
import { type Call, goTo, type Site, turnAway } from './site';
import { joining } from './welcome';

/** Where a one-time link leads: to a new account, or to a new password. */
export function addJoinPage(site: Site, core: Services): void {
  const { db, log } = core;

  async function deadLinkPage({ c }: Call) {
    const visitor = await site.visitorOf(c);
    const wayOn = visitor
      ? notice(html`You are signed in as ${named(visitor.account.name)}, and need no link.`, 'good')
      : button(`${PAGES}/sign-in`, 'Sign in', 'wide primary');
    return turnAway(c, spentLink(), wayOn);
  }

  site.openForm('/join/:id', {
    async show(call) {
      const invitation = await findInvitation(db, call.id);
      if (!invitation) return deadLinkPage(call);
      if (invitation.kind !== 'reset') return welcomePage(invitation.kind, call.form);
      const account = (await listAccounts(db)).find(({ id }) => id === invitation.account_id);
      return resetPage(account?.name ?? '', call.form);
    },
    async submit(call) {
      const { c, id, form } = call;
      const invitation = await findInvitation(db, id);
      if (!invitation) return deadLinkPage(call);
      const keepAssistants = form.get('assistants') === 'keep';
      const accept = () =>
        acceptInvitation(db, invitation, {
          name: form.get('name'),
          password: form.get('new_password'),
          keepAssistants,
        });
      // Whoever needs a reset has often just used up their address's attempts.
      const { account, joined } = await (invitation.kind === 'reset' ? accept() : counted(core, call, accept));
      if (joined) core.activity.add(joined.house_id, joining(account.name, joined.role));
      log.info({ account: account.id, invitation: invitation.kind }, 'invitation used');
      // The link was the proof, so a passkey can be made at once.
      const visitor = await findVisitor(core, await site.signIn(c, account.id));
      return visitor ? offerPasskey(core, { c, visitor }) : goTo(c, '');
    },
  });
}

const WELCOMES = {
  setup: {
    title: 'Set up this server',
    lead: "This first account is the operator's. It can invite others, and reach houses on this network.",
  },
  member: {
    title: 'Create your account',
    lead: 'Then connect your house, and choose which assistants may use it.',
  },
};

function welcomePage(kind: Exclude<Invitation['kind'], 'reset'>, form: Form): Page {
  const { title, lead } = WELCOMES[kind];
  return {
    title,
    body: card(
      hero(mark('person', 'good'), title, lead),
      html`<form method="post">
        ${problemOf(form)}
        ${textField(form, { name: 'name', label: 'User name', autocomplete: 'username' })}
        ${newPasswordField('Password')}
        <button class="wide primary">Create account</button>
      </form>`,
    ),
  };
}

const ASSISTANTS: readonly Choice[] = [
  { value: 'end', label: 'Disconnect them', hint: 'Someone who knew the old password may have connected one.' },
  { value: 'keep', label: 'Keep them', hint: 'If you only forgot the password or lost a passkey.' },
];

function resetPage(name: string, form: Form): Page {
  const title = 'Choose a new password';
  const lead = html`For the account <strong>${named(name)}</strong>. This signs out its browsers and removes its passkeys. You can add one next.`;
  return {
    title,
    body: card(
      hero(mark('person', 'good'), title, lead),
      // The unseen field tells a password manager which entry to update.
      html`<form method="post">
        ${problemOf(form)}<input autocomplete="username" value="${name}" readonly hidden>
        ${newPasswordField('Password')}
        ${choices(form, { name: 'assistants', label: 'Its assistants and personal keys' }, ASSISTANTS)}
        <button class="wide primary">Set password</button>
      </form>`,
    ),
  };
}
