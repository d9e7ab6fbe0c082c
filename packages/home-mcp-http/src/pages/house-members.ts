import { html } from 'hono/html';
import { invite } from '../accounts/invitations';
import { PAGES } from '../core';
import { Rejection } from '../errors';
import { endHouseInvitation, inviteToHouse, listHouseInvitations } from '../houses/invitations';
import { changeRole, listMembers, removeMember } from '../houses/members';
import { type MyHouse, may } from '../houses/rights';
import type { Services } from '../services';
import type { HouseRole } from '../storage/tables';
import { choices, type Form, plainForm, provenForm, textField } from './forms';
import { housePages } from './house-pages';
import { backTo, button, card, copyable, hero, mark, named, notice, rows, when } from './parts';
import { goTo, type Site, type Visit } from './site';

export const ROLES: Readonly<Record<HouseRole, { label: string; hint: string }>> = {
  member: { label: 'Member', hint: 'Connects their own assistants, and approves what those ask for' },
  supervised: {
    label: 'Member who asks an owner',
    hint: 'Connects their own assistants. An owner approves what those ask for',
  },
  owner: { label: 'Owner', hint: "Also sets guards and allowances, invites people, and decides anyone's requests" },
};

const roleField = (form: Form, value: HouseRole) =>
  choices(
    form,
    { name: 'role', label: 'Role', value },
    Object.entries(ROLES).map(([value, words]) => ({ value, ...words })),
  );

function chosenRole(form: Form): HouseRole {
  const role = form.get('role');
  if (role === 'owner' || role === 'member' || role === 'supervised') return role;
  throw new Rejection('Choose a role.');
}

export function addMemberPages(site: Site, services: Services): void {
  const { db, log } = services;
  const { houseOf, note } = housePages(services);
  const toPeople = ({ c, id }: Visit) => goTo(c, `/houses/${id}/people`);

  async function memberOf({ c }: Visit, house: MyHouse) {
    const member = (await listMembers(db, house.id)).find(({ account_id }) => account_id === c.req.param('member'));
    if (!member) throw new Rejection('This house has no such member.', 404);
    return member;
  }

  site.view('/houses/:id/people', async (visit) => {
    const house = await houseOf(visit, 'use');
    const owns = may(house, 'manage');
    const path = `/houses/${house.id}`;
    const members = (await listMembers(db, house.id)).map(({ account_id, name, role }) => ({
      symbol: mark('person'),
      title: html`${named(name)}${account_id === visit.visitor.account.id && ' (you)'}`,
      href: owns ? `${PAGES}${path}/people/${account_id}` : undefined,
      detail: ROLES[role].label,
    }));
    const invited = (owns ? await listHouseInvitations(db, house.id) : []).map(
      ({ token_hash, label, role, expires_at }) => ({
        symbol: mark('clock'),
        title: named(label),
        detail: html`${ROLES[role].label} · Invited, until ${when(expires_at)}`,
        end: plainForm(visit.visitor, { action: `${path}/invitations/${token_hash}/withdraw`, submit: 'Withdraw' }),
      }),
    );
    return {
      title: 'People',
      tab: 'Houses',
      live: true,
      body: [
        backTo(house),
        html`<div class="spread"><h1>People</h1>${owns && button(`${PAGES}${path}/invite`, 'Invite someone')}</div>`,
        html`<p class="quiet">The house's guards and allowances hold for everyone's assistants.</p>`,
        rows([...members, ...invited]),
        button(`${PAGES}${path}/leave`, 'Leave this house'),
      ],
    };
  });

  site.provenForm('/houses/:id/invite', {
    async show(visit) {
      const { name } = await houseOf(visit, 'manage');
      const accounts =
        visit.visitor.account.role === 'operator'
          ? 'If they have no account here, the link makes one.'
          : 'They need an account on this server, which its operator can give them.';
      const label = textField(visit.form, {
        name: 'label',
        label: 'Who is it for?',
        hint: 'A note for your own list.',
      });
      return {
        title: 'Invite someone',
        tab: 'Houses',
        body: card(
          hero(mark('person'), html`Invite someone to ${named(name)}`, accounts),
          provenForm(visit, { submit: 'Create invitation' }, label, roleField(visit.form, 'member')),
        ),
      };
    },
    async submit(visit) {
      const house = await houseOf(visit, 'manage');
      const { account } = visit.visitor;
      const role = chosenRole(visit.form);
      const from = { account_id: account.id, label: visit.form.name('label') || 'Someone' };
      const accountLink = account.role === 'operator' ? await invite(services, { ...from, kind: 'member' }) : undefined;
      const link = await inviteToHouse(services, { ...from, house_id: house.id, role }, accountLink?.split('/').at(-1));
      note(visit, `Invite ${from.label}`, ROLES[role].label);
      return {
        title: 'Invitation',
        tab: 'Houses',
        body: card(
          hero(mark('tick', 'good'), 'Send them this link', 'It works once, for seven days, and is not shown again.'),
          copyable(link),
          button(`${PAGES}/houses/${house.id}/people`, 'Done', 'wide'),
        ),
      };
    },
  });

  site.action('/houses/:id/invitations/:invitation/withdraw', async (visit) => {
    const { id } = await houseOf(visit, 'manage');
    await endHouseInvitation(db, { token_hash: visit.c.req.param('invitation') ?? '', house_id: id });
    return toPeople(visit);
  });

  site.provenForm('/houses/:id/people/:member', {
    async show(visit) {
      const house = await houseOf(visit, 'manage');
      const { name, role, account_id } = await memberOf(visit, house);
      return {
        title: name,
        tab: 'Houses',
        body: [
          card(
            hero(mark('person'), named(name), html`In ${named(house.name)}`),
            provenForm(visit, { submit: 'Save role' }, roleField(visit.form, role)),
          ),
          button(`${PAGES}/houses/${house.id}/people/${account_id}/remove`, 'Remove from this house', 'wide'),
        ],
      };
    },
    async submit(visit) {
      const house = await houseOf(visit, 'manage');
      const { account_id, name } = await memberOf(visit, house);
      const role = chosenRole(visit.form);
      await changeRole(db, house.id, account_id, role);
      note(visit, `Change ${name}'s role`, ROLES[role].label);
      return toPeople(visit);
    },
  });

  // Both take proof, since removing the other owners would make the house one person's.
  for (const leaves of [false, true]) {
    async function subject(visit: Visit) {
      const house = await houseOf(visit, leaves ? 'use' : 'manage');
      const { id: account_id, name } = visit.visitor.account;
      return { house, member: leaves ? { account_id, name } : await memberOf(visit, house) };
    }
    site.provenForm(leaves ? '/houses/:id/leave' : '/houses/:id/people/:member/remove', {
      async show(visit) {
        const { house, member } = await subject(visit);
        const title = leaves ? `Leave ${house.name}?` : `Remove ${member.name} from ${house.name}?`;
        const lead = `${leaves ? 'Your' : 'Their'} assistants lose the house at once. What they did stays in its activity.`;
        const keeps =
          house.account_id === member.account_id &&
          `The house keeps the connection that ${member.name} gave it, until an owner reconnects it.`;
        return {
          title,
          tab: 'Houses',
          body: card(
            hero(mark('person', 'bad'), named(title), lead),
            keeps && notice(keeps, 'warn'),
            provenForm(visit, { submit: leaves ? 'Leave house' : 'Remove member', style: 'danger' }),
          ),
        };
      },
      async submit(visit) {
        const { house, member } = await subject(visit);
        await removeMember(db, house.id, member.account_id);
        note(visit, leaves ? 'Leave the house' : `Remove ${member.name}`);
        log.info({ account: member.account_id, house: house.id }, 'member removed');
        return member.account_id === visit.visitor.account.id ? goTo(visit.c, '') : toPeople(visit);
      },
    });
  }
}
