import { html } from 'hono/html';
import { PAGES } from '../core';
import { listHouses, type MyHouse } from '../houses/rights';
import type { Services } from '../services';
import { SECOND } from '../time';
import { howToConnect } from './assistants';
import { offeredHouseRow } from './connect-house';
import { addressOfHouse, button, card, hero, mark, named, notice, pill, rows, section } from './parts';
import { waitingSection } from './requests';
import type { Site } from './site';

/** Telling a house's state takes a connection to it, and an operator may have a thousand. */
const MOST_WATCHED = 20;

export function addHomePage(site: Site, services: Services): void {
  async function presence(house: MyHouse) {
    const bridge = await services.houses.glance(house, SECOND / 2);
    if (!bridge) return pill('Not paired', 'warn');
    if (bridge.view.stale) return bridge.fault ? pill('Offline', 'bad') : pill('Connecting');
    return bridge.read.notSecure().length > 0 ? pill('Not secure', 'warn') : pill('Secure', 'good');
  }

  async function row(house: MyHouse, index: number) {
    return {
      symbol: mark('house'),
      title: named(house.name),
      href: `${PAGES}/houses/${house.id}`,
      detail: addressOfHouse(house),
      end: index < MOST_WATCHED ? await presence(house) : undefined,
    };
  }

  site.view('/', async ({ visitor }) => {
    const { account } = visitor;
    const houses = await Promise.all((await listHouses(services.db, account.id)).map(row));
    const waiting = await waitingSection(services.db, account);
    const offered = houses.length === 0 && offeredHouseRow(services, account);
    const advice = html`<a href="${PAGES}/account/passkeys/new">Add a passkey.</a> Until then your password is enough to approve, and an assistant that drives this browser might find it saved there.`;
    const welcome = card(
      hero(
        mark('house', 'good'),
        'Connect your house',
        'Your assistant can then see it and run it. Whatever would unlock, open or disarm waits here for you.',
      ),
      offered && rows([offered]),
      button(
        `${PAGES}/houses/new`,
        offered ? 'Connect another house' : 'Connect a house',
        offered ? 'wide' : 'wide primary',
      ),
      html`<small class="hero">If someone you live with has connected it already, ask them to invite you.</small>`,
    );
    const overview = [
      html`<div class="spread"><h1>Houses</h1>${button(`${PAGES}/houses/new`, 'Connect a house')}</div>`,
      waiting,
      waiting ? section('Your houses', rows(houses)) : rows(houses),
      section('Connect an assistant', howToConnect(services), button(`${PAGES}/assistants/key`, 'Make a personal key')),
    ];
    return {
      title: 'Houses',
      tab: 'Houses',
      wide: houses.length > 0,
      live: true,
      body: [houses.length > 0 ? overview : welcome, !visitor.hasPasskey && notice(advice, 'warn')],
    };
  });
}
