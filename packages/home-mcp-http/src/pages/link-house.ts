import { html } from 'hono/html';
import { PAGES } from '../core';
import { addHouse, LINK } from '../houses/houses';
import { houseFor, listHouses } from '../houses/rights';
import type { LinkStatus } from '../link/links';
import type { Services } from '../services';
import type { House } from '../storage/tables';
import { HOUR } from '../time';
import { plainForm, provenForm, textField } from './forms';
import { button, card, copyable, hero, mark, rows, section, when } from './parts';
import { goTo, type Site, type Visit } from './site';

export function linkSection({ visitor }: Visit, { id }: House, { paired, online }: LinkStatus) {
  const advice = paired ? 'Check that home-link is running at the house' : 'Pair it to reach this house';
  const row = {
    symbol: mark('link', online ? 'good' : 'warn'),
    title: online ? 'Online' : paired ? 'Offline' : 'Not paired',
    detail: online ? 'Unpairing cuts it off at once' : advice,
    end: paired && plainForm(visitor, { action: `/houses/${id}/unpair`, submit: 'Unpair' }),
  };
  const pair = button(`${PAGES}/houses/new/link?house=${id}`, paired ? 'Pair again' : 'Get a code');
  return section('Link', rows([row]), pair);
}

export function addLinkPages(site: Site, services: Services): void {
  const { db, log, links } = services;

  async function linkedHouse({ c, form, visitor: { account } }: Visit): Promise<House> {
    const id = c.req.query('house');
    if (id) return houseFor(db, account.id, id, 'manage');
    const name = form.name('name') || 'Home';
    // Asking again, as a reload does, is for the new house that still waits for its link. An older one has rules.
    for (const house of await listHouses(db, account.id)) {
      const isNew = house.revision === 0 && house.created_at > Date.now() - HOUR;
      if (isNew && house.kind === 'link' && house.name === name && !(await links.status(house.id)).paired) return house;
    }
    return addHouse(services, account, name, LINK);
  }

  site.provenForm('/houses/new/link', {
    show: (visit) => ({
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
          !visit.c.req.query('house') &&
            textField(visit.form, { name: 'name', label: 'Name of the house', value: 'Home' }),
        ),
      ),
    }),
    async submit(visit) {
      const house = await linkedHouse(visit);
      const { code, expiresAt } = await links.createPairingCode(house.id);
      log.info({ account: house.account_id, house: house.id }, 'pairing code made');
      return {
        title: 'Pair the link',
        tab: 'Houses',
        body: card(
          hero(mark('link', 'good'), 'Give these to the link', html`The code works once, until ${when(expiresAt)}.`),
          section('Server', copyable(services.publicUrl)),
          section('Pairing code', copyable(code)),
          html`<small>In the add-on, they go under Configuration. As a command, set <code>HOME_LINK_SERVER</code> and <code>HOME_LINK_CODE</code>.</small>`,
          button(`${PAGES}/houses/${house.id}`, 'Go to the house', 'wide primary'),
        ),
      };
    },
  });

  site.action('/houses/:id/unpair', async ({ c, id, visitor: { account } }) => {
    await links.unpair((await houseFor(db, account.id, id, 'manage')).id);
    log.info({ account: account.id, house: id }, 'link unpaired');
    return goTo(c, `/houses/${id}`);
  });
}
