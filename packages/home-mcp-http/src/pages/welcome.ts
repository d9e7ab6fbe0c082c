import { html } from 'hono/html';
import { PAGES } from '../core';
import { Rejection } from '../errors';
import { acceptHouseInvitation, findHouseInvitation, spentInvitation } from '../houses/invitations';
import { findHouse } from '../houses/rights';
import type { Services } from '../services';
import { inTransaction } from '../storage/transaction';
import { signedInAs, signInAndReturn } from './coming-back';
import { plainForm } from './forms';
import { ROLES } from './house-members';
import { button, card, hero, mark, named, rows } from './parts';
import { goTo, type Site } from './site';

/** Where an invitation to a house leads. The link is the proof, and an owner gave theirs to make it. */
export function addWelcomePage(site: Site, { db, activity }: Services): void {
  site.openView('/welcome/:id', async ({ c, id }) => {
    const { house, from, role, makesAccount } = await findHouseInvitation(db, id);
    const visitor = await site.visitorOf(c);
    const ways = visitor
      ? [plainForm(visitor, { submit: 'Join this house', style: 'wide primary' }), signedInAs(c, visitor)]
      : [
          makesAccount ? button(`${PAGES}/join/${id}`, 'Create an account', 'wide primary') : undefined,
          button(PAGES + signInAndReturn(c), 'Sign in', makesAccount ? 'wide' : 'wide primary'),
          !makesAccount &&
            html`<small class="hero">For an account, ask whoever runs this server. Then open this link again.</small>`,
        ];
    return {
      title: 'Join a house',
      body: card(
        hero(mark('house', 'good'), html`Join ${named(house)}`, html`${named(from)} has invited you.`),
        rows([{ title: ROLES[role].label, detail: ROLES[role].hint }]),
        ways,
      ),
    };
  });

  site.action('/welcome/:id', async ({ c, id, visitor: { account } }) => {
    const { token_hash, house_id, role } = await findHouseInvitation(db, id);
    // An owner who tries the link out should not use it up.
    if (await findHouse(db, account.id, house_id)) {
      throw new Rejection('This account is in that house already. The link still works for whoever it is for.', 403);
    }
    if (!(await inTransaction(db, (turn) => acceptHouseInvitation(turn, token_hash, account.id))))
      throw spentInvitation();
    activity.add(house_id, joining(account.name, role));
    return goTo(c, `/houses/${house_id}`);
  });
}

/** The entry in a house's activity, for an account that was made by the invitation too. */
export const joining = (person: string, role: keyof typeof ROLES) =>
  ({ result: 'changed', text: 'Join the house', detail: ROLES[role].label, person }) as const;
