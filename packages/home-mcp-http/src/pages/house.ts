import type { Graph, HomeBridge, HouseView } from '@three-ws/home-bridge';
import { html } from 'hono/html';
import { PAGES } from '../core';
import { keeperRole } from '../houses/houses';
import { describeFault } from '../houses/reach';
import { type MyHouse, may } from '../houses/rights';
import type { Services } from '../services';
import { SECOND } from '../time';
import { nameIn, namesIn, stateInWords } from '../words/names';
import { entityRow } from './findings';
import { housePages } from './house-pages';
import { reviewSection } from './house-review';
import { allowanceRows, strayGuards } from './house-rules';
import { twinNotice } from './house-twins';
import { linkSection } from './link-house';
import { addressOfHouse, button, type Content, count, fold, mark, named, notice, pill, rows, section } from './parts';
import { waitingSection } from './requests';
import type { Site, Visit } from './site';

const PATIENCE_MS = 3 * SECOND;

export function addHousePage(site: Site, services: Services): void {
  const { db, links, houses } = services;
  const { houseOf } = housePages(services);

  async function liveSections(visit: Visit, house: MyHouse): Promise<Content> {
    const bridge = await houses.glance(house, PATIENCE_MS);
    if (!bridge) return undefined;
    const { view, fault } = bridge;
    const path = `${PAGES}/houses/${house.id}`;
    // Old facts are not shown: "secure" must mean now.
    if (view.stale && !fault) return notice('Connecting to the house…', 'plain');
    if (view.stale) {
      const reconnect =
        may(house, 'manage') &&
        house.kind !== 'link' &&
        html` <a href="${PAGES}/houses/new?house=${house.id}">Reconnect</a>`;
      return notice(
        html`The house cannot be reached. ${fault && describeFault(await keeperRole(db, house), fault)}${reconnect}`,
        'bad',
      );
    }
    await view.settled();
    const limited =
      "This is not an administrator's token, so scripts and automations cannot be read, and most need approval.";
    const stray = strayGuards(house, view);
    const allowed = await allowanceRows(db, visit, house, view);
    return [
      html`<div>${security(bridge, view)}${leftOut(bridge, view)}</div>`,
      !view.isAdmin && notice(limited, 'warn'),
      stray.length > 0 &&
        notice(
          html`Guarded, but not in this house: ${stray.join(', ')}. <a href="${path}/rules">Correct the list.</a>`,
          'warn',
        ),
      await reviewSection(db, visit, house, view),
      allowed.length > 0 && section('Allowances', rows(allowed)),
      section('Rooms', rooms(bridge.graph)),
    ];
  }

  site.view('/houses/:id', async (visit) => {
    const house = await houseOf(visit, 'use');
    const link = house.kind === 'link' ? await links.status(house.id) : undefined;
    const path = `${PAGES}/houses/${house.id}`;
    const pages = {
      'Ways in': `${path}/ways-in`,
      'Allowed and guarded': `${path}/rules`,
      People: `${path}/people`,
      Activity: `${PAGES}/activity?house=${house.id}`,
      Settings: `${path}/settings`,
    };
    const live = link?.online !== false && (await liveSections(visit, house));
    return {
      title: house.name,
      tab: 'Houses',
      wide: true,
      live: true,
      body: [
        html`<div><h1>${named(house.name)}</h1><p class="quiet">${addressOfHouse(house)}</p></div>`,
        await waitingSection(db, visit.visitor.account),
        html`<div class="actions">${Object.entries(pages).map(([label, href]) => button(href, label))}</div>`,
        await twinNotice(db, visit, house),
        link && linkSection(visit, house, link),
        live,
      ],
    };
  });
}

const LEFT_OUT: Readonly<Record<string, string>> = {
  cars: 'A car',
  pet_flaps: 'A pet flap',
  chargers: 'A charger',
  taken_for_blinds: 'Taken for a blind',
};

/** What is open or unlocked, and does not count towards "secure". */
function leftOut(bridge: HomeBridge, view: HouseView) {
  const things = Object.entries(bridge.read.leftOut() ?? {}).flatMap(([kind, ids]) =>
    ids.map((id: string) => ({ title: named(nameIn(view, id)), detail: LEFT_OUT[kind] })),
  );
  return things.length > 0 && fold('Open, but not counted', rows(things));
}

function security(bridge: HomeBridge, view: HouseView) {
  const open = bridge.read.notSecure();
  const nameOf = namesIn(view);
  if (open.length === 0) {
    return rows([
      {
        symbol: mark('locked', 'good'),
        title: 'Secure',
        detail: 'Every lock, door, window and alarm is locked, shut or armed.',
      },
    ]);
  }
  return rows([
    { symbol: mark('unlocked', 'warn'), title: 'Not secure', detail: `${count(open.length, 'thing')} to check` },
    ...open.map((id) => ({
      ...entityRow(id, nameOf),
      // One that counts as not secure although it says "closed" has no sensor to say so.
      end: pill(stateInWords(view, id, view.states.get(id)?.state ?? '').replace(/^closed$/, 'may be open'), 'warn'),
    })),
  ]);
}

function rooms({ rooms, temperatureUnit = '°' }: Graph) {
  if (rooms.length === 0) return rows([], 'This house has no areas yet. Add them in Home Assistant.');
  return html`<ul class="rooms">${rooms.map(({ name, floor, entities, lighting, climate, security }) => {
    const facts = [
      lighting.total > 0 && `${lighting.on} of ${count(lighting.total, 'light')} on`,
      climate?.temperature !== undefined && `${climate.temperature} ${temperatureUnit}`,
    ].filter(Boolean);
    return html`<li>
      <strong>${named(name)}</strong>
      ${floor && html`<small>${named(floor)}</small>`}
      <small>${facts.join(' · ') || count(entities, 'thing')}</small>
      ${security && (security.secure ? pill('Secure', 'good') : pill('Not secure', 'warn'))}
    </li>`;
  })}</ul>`;
}
