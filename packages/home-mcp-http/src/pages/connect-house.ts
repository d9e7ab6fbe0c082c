import { cleanName } from '@three-ws/names';
import { parseHouseUrl, parseToken } from '@three-ws/settings';
import { PAGES } from '../core';
import { Rejection } from '../errors';
import { type Access, addHouse, keeperRole, replaceAccess } from '../houses/houses';
import { checkAccess, destination, namingFaults } from '../houses/reach';
import { surrenderAccess } from '../houses/removal';
import { houseFor } from '../houses/rights';
import { CALLBACK_PATH, checkSignInPage, finishSignIn, signInUrl } from '../houses/sign-in';
import { type Rate, spend } from '../limits';
import { randomToken } from '../secrets';
import type { Services } from '../services';
import { issueTicket, redeemTicket } from '../storage/tickets';
import { MINUTE } from '../time';
import { plainForm, provenForm, secretField, textField } from './forms';
import { card, hero, mark, notice, rows } from './parts';
import { goTo, type Site, type Visit } from './site';

const MEMBER_CHECKS: Rate = { what: 'attempts to connect a house', most: 20, windowMs: 10 * MINUTE };
const ADMIN_ADVICE =
  "Use an administrator's account. Only that can read scripts and automations, and without them most need your approval.";

/** What the server remembers while the person is away at Home Assistant. */
interface Departure {
  readonly url: string;
  readonly verifier: string;
  readonly houseId?: string;
}

/** With `?house=ID`, each of these pages gives an existing house new credentials, and keeps the rest of it. */
export function addConnectPages(site: Site, services: Services): void {
  const { db, log } = services;
  const departing = ({ visitor }: Visit) => `house sign-in ${visitor.sessionHash}`;

  const existingHouse = ({ c, visitor }: Visit, id = c.req.query('house')) =>
    id ? houseFor(db, visitor.account.id, id, 'manage') : undefined;

  async function addressField(visit: Visit) {
    const value = (await existingHouse(visit))?.url;
    return textField(visit.form, { name: 'url', label: "Home Assistant's address", placeholder: 'https://', value });
  }

  async function typedAddress({ form, visitor: { account } }: Visit) {
    if (account.role === 'member') await spend(db, MEMBER_CHECKS, account.id);
    return form.parse('url', 'Address', parseHouseUrl);
  }

  async function connect(visit: Visit, access: Access, houseId?: string) {
    const { account } = visit.visitor;
    const existing = await existingHouse(visit, houseId);
    const name = cleanName(await checkAccess(services, account.role, access), 60) || 'Home';
    const { id } = existing ?? (await addHouse(services, account, name, access));
    if (existing) {
      await replaceAccess(services, id, account.id, access);
      await surrenderAccess(services, await keeperRole(db, existing), existing);
    }
    log.info({ account: account.id, house: id, kind: access.kind }, 'house connected');
    return goTo(visit.c, `/houses/${id}`);
  }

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
    const title = existing ? 'Reconnect this house' : 'Connect a house';
    return {
      title,
      tab: 'Houses',
      body: card(hero(mark('house'), title, 'Choose how this server reaches it.'), rows(ways)),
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
      const url = await typedAddress(visit);
      return connect(visit, { kind: 'token', url, credential: visit.form.parse('token', 'Token', parseToken) });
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
      const url = await typedAddress(visit);
      await namingFaults(role, checkSignInPage(destination(services, role, url)));
      const departure: Departure = { url, verifier: randomToken(), houseId: (await existingHouse(visit))?.id };
      const state = await issueTicket(services, departing(visit), 10 * MINUTE, JSON.stringify(departure));
      return visit.c.redirect(signInUrl(services, url, state, departure.verifier), 303);
    },
  });

  // Home Assistant comes back with a GET, which must change nothing. The proof was given on the way out.
  site.view(CALLBACK_PATH, ({ visitor }) => ({
    title: 'Finish connecting',
    tab: 'Houses',
    body: card(
      hero(mark('tick', 'good'), 'Signed in to Home Assistant', 'One step is left: a live check of the connection.'),
      plainForm(visitor, { submit: 'Check and connect', style: 'wide primary' }),
    ),
  }));

  site.action(CALLBACK_PATH, async (visit) => {
    const { state = '', code = '' } = visit.c.req.query();
    const ticket = await redeemTicket(services, departing(visit), state);
    if (!ticket) throw new Rejection('This sign-in has expired, or began in another browser. Start again.', 410);
    const { url, verifier, houseId = '' }: Departure = JSON.parse(ticket);
    const { role } = visit.visitor.account;
    const signIn = await namingFaults(role, finishSignIn(services, destination(services, role, url), code, verifier));
    return connect(visit, { kind: 'sign-in', url, credential: JSON.stringify(signIn) }, houseId);
  });
}
