import { html } from 'hono/html';
import { PAGES } from '../core';
import { addHouse, LINK } from '../houses/houses';
import { unpairHouse } from '../houses/removal';
import { houseFor, listHouses, type MyHouse, may } from '../houses/rights';
import type { LinkStatus } from '../link/links';
import type { PairingCode } from '../link/pairing';
import type { Services } from '../services';
import type { House } from '../storage/tables';
import { HOUR } from '../time';
import { plainForm, provenForm, textField } from './forms';
import { housePages } from './house-pages';
import { button, card, copyable, hero, mark, rows, section, when } from './parts';
import { goTo, type Site, type Visit } from './site';

export function linkSection({ visitor }: Visit, house: MyHouse, { paired, online }: LinkStatus) {
  const { id } = house;
  const owns = may(house, 'manage');
  const advice = paired ? 'Check that home-link is running at the house' : 'Pair it to reach this house';
  const row = {
    symbol: mark('link', online ? 'good' : 'warn'),
    title: online ? 'Online' : paired ? 'Offline' : 'Not paired',
    detail: online ? 'Unpairing cuts it off at once' : advice,
    end: owns && paired && plainForm(visitor, { action: `/houses/${id}/unpair`, submit: 'Unpair' }),
  };
  const pair = button(`${PAGES}/houses/new/link?house=${id}`, paired ? 'Pair again' : 'Get a code');
  return section('Link', rows([row]), owns && pair);
}

export function addLinkPages(site: Site, services: Services): void {
  const { db, log, links, secrets, activity } = services;
  const { existingHouse } = housePages(services);
  const pairingBy = ({ visitor }: Visit, houseId: string) => `pairing ${visitor.sessionHash} ${houseId}`;

  async function linkedHouse(visit: Visit): Promise<House> {
    const {
      form,
      visitor: { account },
    } = visit;
    const existing = await existingHouse(visit);
    if (existing) return existing;
    const name = form.name('name') || 'Home';
    // Asking again, as a reload does, is for the new house that still waits for its link. An older one has rules.
    for (const house of await listHouses(db, account.id)) {
      const isNew = house.revision === 0 && house.created_at > Date.now() - HOUR && may(house, 'manage');
      if (isNew && house.kind === 'link' && house.name === name && !(await links.status(house.id)).paired) return house;
    }
    return addHouse(services, account, name, LINK);
  }

  site.provenForm('/houses/new/link', {
    show: async (visit) => ({
      title: 'Use the link',
      tab: 'Houses',
      body: card(
        hero(
          mark('link'),
          'Use the link',
          'home-link runs beside Home Assistant, as an add-on or a command, and dials out to this server. It opens no port.',
        ),
        provenForm(
          visit,
          { submit: 'Get a pairing code' },
          !(await existingHouse(visit)) &&
            textField(visit.form, { name: 'name', label: 'Name of the house', value: 'Home' }),
        ),
      ),
    }),
    async submit(visit) {
      const house = await linkedHouse(visit);
      const pairing = JSON.stringify(await links.createPairingCode(house.id));
      log.info({ account: visit.visitor.account.id, house: house.id }, 'pairing code made');
      // Sealed for this session, the code can ride in the address of a page that is safe to reload.
      return goTo(visit.c, `/houses/${house.id}/pairing?code=${secrets.seal(pairing, pairingBy(visit, house.id))}`);
    },
  });

  function pairingIn(visit: Visit): PairingCode | undefined {
    try {
      return JSON.parse(secrets.open(visit.c.req.query('code') ?? '', pairingBy(visit, visit.id)));
    } catch {
      return undefined;
    }
  }

  site.view('/houses/:id/pairing', async (visit) => {
    const { id } = await houseFor(db, visit.visitor.account.id, visit.id, 'manage');
    const pairing = pairingIn(visit);
    // Once the code is used, replaced or over, the house's page tells how the link stands.
    if (!pairing || !(await links.isCodeOpen(pairing.code))) return goTo(visit.c, `/houses/${id}`);
    return {
      title: 'Pair the link',
      tab: 'Houses',
      live: true,
      body: card(
        hero(
          mark('link', 'good'),
          'Give these to the link',
          html`The code works once, until ${when(pairing.expiresAt)}.`,
        ),
        section('Server', copyable(services.publicUrl)),
        section('Pairing code', copyable(pairing.code)),
        html`<small>In the add-on, they go under Configuration. As a command, set <code>HOME_LINK_SERVER</code> and <code>HOME_LINK_CODE</code>.</small>`,
        button(`${PAGES}/houses/${id}`, 'Go to the house', 'wide primary'),
      ),
    };
  });

  site.action('/houses/:id/unpair', async ({ c, id, visitor: { account } }) => {
    await unpairHouse(services, (await houseFor(db, account.id, id, 'manage')).id);
    log.info({ account: account.id, house: id }, 'link unpaired');
    activity.add(id, { result: 'changed', text: 'Unpair the link', person: account.name });
    return goTo(c, `/houses/${id}`);
  });
}
