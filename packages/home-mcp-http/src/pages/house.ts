import { type Graph, type HomeBridge, HomeBridgeError, type HouseView, isInHouse } from '@three-ws/home-bridge';
import { cleanName } from '@three-ws/names';
import { html } from 'hono/html';
import { type NameOf, namesIn } from '../confirmations/wording';
import { PAGES } from '../core';
import { describeFault } from '../houses/reach';
import { houseFor } from '../houses/rights';
import { guardsOf } from '../houses/rules';
import type { Services } from '../services';
import type { Account, House } from '../storage/tables';
import { entityRow } from './findings';
import { addressOfHouse } from './home';
import { linkSection } from './link-house';
import { button, type Content, count, mark, named, notice, pill, rows, section } from './parts';
import type { Site } from './site';
import { waysIn } from './ways-in';

export function addHousePage(site: Site, services: Services): void {
  site.view('/houses/:id', async (visit) => {
    const { account } = visit.visitor;
    const house = await houseFor(services.db, account.id, visit.id, 'manage');
    const path = `${PAGES}/houses/${house.id}`;
    const link = house.kind === 'link' ? await services.links.status(house.id) : undefined;
    return {
      title: house.name,
      tab: 'Houses',
      wide: true,
      body: [
        html`<div class="spread">
          <div><h1>${named(house.name)}</h1><p class="quiet">${addressOfHouse(house)}</p></div>
          <div class="actions">${button(`${path}/rules`, 'Allowed and guarded')}${button(`${path}/settings`, 'Settings')}</div>
        </div>`,
        link && linkSection(visit, house, link),
        link?.online !== false && (await liveSections(await services.houses.bridge(house), account, house)),
      ],
    };
  });
}

async function liveSections(bridge: HomeBridge, { role }: Account, house: House): Promise<Content> {
  const unreachable = (fault: HomeBridgeError | undefined) => {
    const reconnect = html` <a href="${PAGES}/houses/new?house=${house.id}">Reconnect</a>`;
    return notice(
      html`The house cannot be reached. ${fault && describeFault(role, fault)}${house.kind !== 'link' && reconnect}`,
      'bad',
    );
  };
  try {
    const view = await bridge.ready();
    await view.settled();
    // Old facts are not shown: "secure" must mean now.
    if (view.stale) return unreachable(bridge.fault);
    const limited =
      "This is not an administrator's token, so scripts and automations cannot be read, and most need your approval.";
    return [
      security(bridge, view),
      !view.isAdmin && notice(limited, 'warn'),
      strayGuards(house, view),
      allowances(view, namesIn(view)),
      section('Rooms', rooms(bridge.graph)),
      waysIn(view),
    ];
  } catch (error) {
    if (error instanceof HomeBridgeError) return unreachable(error);
    throw error;
  }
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
      end: pill(cleanName(view.states.get(id)?.state ?? '', 30), 'warn'),
    })),
  ]);
}

/** A guard that was saved while the house was out of reach may be misspelt, and any may outlast its entity. */
function strayGuards(house: House, view: HouseView) {
  const { guarded, registryIds } = guardsOf(house);
  const registered = new Set([...view.entities.values()].map(({ id }) => id));
  const stray = guarded.filter((id) => !isInHouse(view, id) && !registered.has(registryIds[id] ?? ''));
  const correct = html`<a href="${PAGES}/houses/${house.id}/rules">Correct the list.</a>`;
  return stray.length > 0 && notice(html`Guarded, but not in this house: ${stray.join(', ')}. ${correct}`, 'warn');
}

function allowances(view: HouseView, nameOf: NameOf) {
  const allowed = [...view.allowed].map((id) => ({ ...entityRow(id, nameOf), end: pill('Allowed', 'warn') }));
  return allowed.length > 0 && section('Allowed without asking', rows(allowed));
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
