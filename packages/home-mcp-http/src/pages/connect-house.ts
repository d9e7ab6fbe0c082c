import { parseHeaders, parseHouseUrl, parseToken } from '@three-ws/settings';
import { html } from 'hono/html';
import { PAGES } from '../core';
import { Rejection } from '../errors';
import { keepConnection, ownEntryFor, type Reached } from '../houses/connect';
import type { Access } from '../houses/houses';
import { checkAccess, destination, namingFaults } from '../houses/reach';
import { giveBackSignIn } from '../houses/removal';
import { houseFor } from '../houses/rights';
import { CALLBACK_PATH, checkSignInPage, finishSignIn, signInUrl } from '../houses/sign-in';
import { type Rate, spend } from '../limits';
import { randomToken } from '../secrets';
import type { Services } from '../services';
import type { Account, House } from '../storage/tables';
import { issueTicket, redeemTicket } from '../storage/tickets';
import { MINUTE } from '../time';
import { Form, hidden, linesField, plainForm, provenForm, secretField, textField } from './forms';
import { housePages } from './house-pages';
import type { Page } from './layout';
import { button, card, fold, hero, mark, named, notice, rows } from './parts';
import { goTo, type Site, type Visit } from './site';

const MEMBER_CHECKS: Rate = { what: 'attempts to connect a house', most: 20, windowMs: 10 * MINUTE };
const ADMIN_ADVICE =
  "Use an administrator's account. Only that can read scripts and automations, and without them most need your approval.";

/** What the server remembers while the person is away at Home Assistant. */
interface Departure extends Pick<Access, 'url' | 'headers'> {
  readonly verifier: string;
  readonly houseId?: string;
}

/** The house that the server was started with. It is the operator's to connect. */
export function offeredHouseRow({ settings: { offeredHouse } }: Services, { role }: Account) {
  if (role !== 'operator' || !offeredHouse) return undefined;
  return {
    symbol: mark('house', 'good'),
    title: 'Connect this house',
    href: `${PAGES}/houses/new/offered`,
    detail: offeredHouse.url,
  };
}

/** With `?house=ID`, each of these pages gives an existing house new credentials, and keeps the rest of it. */
export function addConnectPages(site: Site, services: Services): void {
  const { db } = services;
  const repeating = ({ visitor }: Visit) => `house again ${visitor.sessionHash}`;
  const departing = ({ visitor }: Visit) => `house sign-in ${visitor.sessionHash}`;

  const { existingHouse } = housePages(services);

  async function addressField(visit: Visit) {
    const value = (await existingHouse(visit))?.url;
    const hint =
      'One on each line, such as CF-Access-Client-Id: abc. They are stored encrypted, and never shown again.';
    return [
      textField(visit.form, { name: 'url', label: "Home Assistant's address", placeholder: 'https://', value }),
      // An empty form, since they are secrets and are not filled in again.
      fold(
        'It is behind a proxy that asks for headers',
        linesField(new Form(), { name: 'headers', label: 'Headers', hint }),
        visit.form.get('headers') !== '',
      ),
    ];
  }

  async function typedAddress({ form, visitor: { account } }: Visit) {
    if (account.role === 'member') await spend(db, MEMBER_CHECKS, account.id);
    const headers = form.get('headers').trim() ? form.parse('headers', 'Proxy', parseHeaders) : undefined;
    return { url: form.parse('url', 'Address', parseHouseUrl), headers };
  }

  async function connect(visit: Visit, access: Access, houseId?: string) {
    const { account } = visit.visitor;
    try {
      const existing = await existingHouse(visit, houseId);
      const reached = { access, ...(await checkAccess(services, account.role, access)) };
      const entry = await ownEntryFor(services, account, reached, existing);
      if (entry) return await offerToReconnect(visit, reached, entry);
      return goTo(visit.c, `/houses/${await keepConnection(services, account, reached, existing ?? 'new')}`);
    } catch (error) {
      if (error instanceof Rejection) await giveBackSignIn(services, account.role, access);
      throw error;
    }
  }

  /** The proof has been given, and the ticket carries it to the answer. */
  async function offerToReconnect(visit: Visit, reached: Reached, entry: House): Promise<Page> {
    const ticket = await issueTicket(
      services,
      repeating(visit),
      10 * MINUTE,
      JSON.stringify({ reached, id: entry.id }),
    );
    const answer = (choice: string, submit: string, style: string) =>
      plainForm(
        visit.visitor,
        { action: '/houses/new/again', submit, style },
        hidden('ticket', ticket),
        hidden('choice', choice),
      );
    return {
      title: 'Connected already',
      tab: 'Houses',
      body: card(
        hero(
          mark('house'),
          html`This is ${named(entry.name)}`,
          'It is connected already. Reconnecting keeps its guards, people and assistants.',
        ),
        answer('reconnect', 'Reconnect it', 'wide primary'),
        button(`${PAGES}/houses/${entry.id}`, 'Leave it as it is', 'wide'),
        fold(
          'It is another house, restored from that one’s backup',
          answer('copy', 'Add it, with guards of its own', 'wide'),
        ),
      ),
    };
  }

  site.action('/houses/new/again', async (visit) => {
    const { account } = visit.visitor;
    const ticket = await redeemTicket(services, repeating(visit), visit.form.get('ticket'));
    if (!ticket) throw new Rejection('This has been answered already, or has expired. Look at your houses.', 410);
    const { reached, id }: { reached: Reached; id: string } = JSON.parse(ticket);
    const entry = await houseFor(db, account.id, id, 'manage');
    const kept = await keepConnection(services, account, reached, visit.form.get('choice') === 'copy' ? 'copy' : entry);
    return goTo(visit.c, `/houses/${kept}`);
  });

  function offeredTo({ visitor }: Visit) {
    const offered = visitor.account.role === 'operator' && services.settings.offeredHouse;
    if (!offered) throw new Rejection('This server offers you no house.', 404);
    return offered;
  }

  site.provenForm('/houses/new/offered', {
    show: (visit) => ({
      title: 'Connect this house',
      tab: 'Houses',
      body: card(
        hero(
          mark('house', 'good'),
          'Connect this house?',
          `The server was started with a token for ${offeredTo(visit).url}. It is checked now, and stored encrypted.`,
        ),
        provenForm(visit, { submit: 'Check and connect' }),
      ),
    }),
    submit(visit) {
      const { token, ...address } = offeredTo(visit);
      return connect(visit, { kind: 'token', ...address, credential: token });
    },
  });

  site.view('/houses/new', async (visit) => {
    const existing = await existingHouse(visit);
    const way = (path: string) => `${PAGES}/houses/new/${path}${existing ? `?house=${existing.id}` : ''}`;
    const ways = [
      {
        symbol: mark('person', 'good'),
        title: 'Sign in to Home Assistant',
        href: way('sign-in'),
        detail: 'The quickest, if this server can reach it',
      },
      {
        symbol: mark('key', 'good'),
        title: 'Paste a token',
        href: way('token'),
        detail: 'A long-lived access token from your profile',
      },
      {
        symbol: mark('link', 'good'),
        title: 'Use the link',
        href: way('link'),
        detail: 'For a house with no public address. Its token stays at home',
      },
    ];
    const offered = !existing && offeredHouseRow(services, visit.visitor.account);
    const title = existing ? 'Reconnect this house' : 'Connect a house';
    return {
      title,
      tab: 'Houses',
      body: card(
        hero(mark('house'), title, 'Choose how this server reaches it.'),
        rows(offered ? [offered, ...ways] : ways),
      ),
    };
  });

  site.provenForm('/houses/new/token', {
    show: async (visit) => ({
      title: 'Paste a token',
      tab: 'Houses',
      body: card(
        hero(mark('key'), 'Paste a token', 'It is checked now, stored encrypted, and never shown again.'),
        provenForm(
          visit,
          { submit: 'Check and connect' },
          await addressField(visit),
          secretField({
            name: 'token',
            label: 'Long-lived access token',
            hint: 'In Home Assistant: your profile, Security, Create token.',
          }),
          notice(ADMIN_ADVICE, 'plain'),
        ),
      ),
    }),
    async submit(visit) {
      const address = await typedAddress(visit);
      return connect(visit, { kind: 'token', ...address, credential: visit.form.parse('token', 'Token', parseToken) });
    },
  });

  site.provenForm('/houses/new/sign-in', {
    show: async (visit) => ({
      title: 'Sign in to Home Assistant',
      tab: 'Houses',
      leadsAway: true,
      body: card(
        hero(
          mark('person'),
          'Sign in to Home Assistant',
          'You sign in on its own page. This server never sees that password.',
        ),
        provenForm(visit, { submit: 'Go to Home Assistant' }, await addressField(visit), notice(ADMIN_ADVICE, 'plain')),
      ),
    }),
    async submit(visit) {
      const { role } = visit.visitor.account;
      const houseId = (await existingHouse(visit))?.id;
      const address = await typedAddress(visit);
      await namingFaults(role, checkSignInPage(destination(services, role, address)));
      const departure: Departure = { ...address, verifier: randomToken(), houseId };
      const state = await issueTicket(services, departing(visit), 10 * MINUTE, JSON.stringify(departure));
      return visit.c.redirect(signInUrl(services, address.url, state, departure.verifier), 303);
    },
  });

  // Home Assistant comes back with a GET, which must change nothing. The proof was given on the way out.
  site.view(CALLBACK_PATH, ({ c, visitor }) => ({
    title: 'Finish connecting',
    tab: 'Houses',
    body:
      c.req.query('code') && !c.req.query('error')
        ? card(
            hero(mark('person'), 'Back from Home Assistant', 'One step is left: a live check of the connection.'),
            plainForm(visitor, { submit: 'Check and connect', style: 'wide primary' }),
          )
        : card(
            hero(
              mark('cross', 'bad'),
              'Not signed in',
              'Home Assistant did not give this server access, so nothing was connected.',
            ),
            button(`${PAGES}/houses/new`, 'Try again', 'wide primary'),
          ),
  }));

  site.action(CALLBACK_PATH, async (visit) => {
    const { state = '', code = '' } = visit.c.req.query();
    const ticket = await redeemTicket(services, departing(visit), state);
    if (!ticket) throw new Rejection('This sign-in has expired, or began in another browser. Start again.', 410);
    const { verifier, houseId = '', ...address }: Departure = JSON.parse(ticket);
    const { role } = visit.visitor.account;
    const signIn = await namingFaults(
      role,
      finishSignIn(services, destination(services, role, address), code, verifier),
    );
    return connect(visit, { kind: 'sign-in', ...address, credential: JSON.stringify(signIn) }, houseId);
  });
}
