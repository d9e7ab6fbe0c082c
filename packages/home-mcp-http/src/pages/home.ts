import { html } from 'hono/html';
import { PAGES } from '../core';
import { listHouses } from '../houses/rights';
import type { Services } from '../services';
import type { House } from '../storage/tables';
import { howToConnect } from './assistants';
import { button, card, hero, mark, named, notice, rows, section } from './parts';
import { waitingRows } from './requests';
import type { Site } from './site';

export const addressOfHouse = ({ kind, url }: House) => (kind === 'link' ? 'Through the link' : url);

export function addHomePage(site: Site, services: Services): void {
  site.view('/', async ({ visitor }) => {
    const { id } = visitor.account;
    const houses = (await listHouses(services.db, id)).map((house) => ({
      symbol: mark('house', 'good'),
      title: named(house.name),
      href: `${PAGES}/houses/${house.id}`,
      detail: addressOfHouse(house),
    }));
    const waiting = await waitingRows(services.db, id);
    const advice = html`<a href="${PAGES}/account/passkeys/new">Add a passkey.</a> Until then your password is enough to approve, and an assistant that drives this browser might find it saved there.`;
    const welcome = card(
      hero(
        mark('house', 'good'),
        'Connect your house',
        'Your assistant can then see it and run it. Whatever would unlock, open or disarm waits here for you.',
      ),
      button(`${PAGES}/houses/new`, 'Connect a house', 'wide primary'),
    );
    const overview = [
      html`<div class="spread"><h1>Houses</h1>${button(`${PAGES}/houses/new`, 'Connect a house')}</div>`,
      waiting && section('Waiting for you', waiting),
      waiting ? section('Your houses', rows(houses)) : rows(houses),
      section('Connect an assistant', howToConnect(services)),
    ];
    return {
      title: 'Houses',
      tab: 'Houses',
      wide: houses.length > 0,
      body: [houses.length > 0 ? overview : welcome, !visitor.hasPasskey && notice(advice, 'warn')],
    };
  });
}
