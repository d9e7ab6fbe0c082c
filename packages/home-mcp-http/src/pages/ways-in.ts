import { blindSpots, guardOf, hiddenDrives, surveyHouse, type WayIn } from '@three-ws/gate';
import type { HouseView } from '@three-ws/home-bridge';
import { fold as foldText } from '@three-ws/names';
import { html } from 'hono/html';
import { PAGES } from '../core';
import { type MyHouse, may } from '../houses/rights';
import type { Services } from '../services';
import { nameIn, namesIn } from '../words/names';
import { entityRow, pathOf, riskPill } from './findings';
import { hidden, plainForm } from './forms';
import { housePages } from './house-pages';
import { backTo, button, count, pill, rows, section } from './parts';
import type { Site, Visit } from './site';

const MOST_WAYS_SHOWN = 200;
const MOST_FOUND = 50;
const MOST_PATHS_SHOWN = 3;

/** The doors themselves come first, then whatever leads to them. */
const KINDS: readonly [label: string, domains: RegExp][] = [
  ['Locks', /^lock\./],
  ['Doors, gates, windows and valves', /^(?:cover|valve)\./],
  ['Alarms and cameras', /^(?:alarm_control_panel|camera)\./],
  ['Scenes and scripts', /^(?:scene|script)\./],
  ['Automations', /^automation\./],
  ['Switches, buttons and helpers', /^(?:switch|button|select|number|group|timer|counter|input_\w+)\./],
  ['Everything else', /./],
];

const andMore = (left: number) => left > 0 && html`<small>And ${left} more. Search for them by name.</small>`;

export function searchForm({ id }: MyHouse, query = '') {
  return html`<form class="search" role="search" action="${PAGES}/houses/${id}/ways-in">
    <label>Find something by name<input type="search" name="q" value="${query}" placeholder="To guard or allow" maxlength="100"></label>
    <button>Search</button>
  </form>`;
}

export function addWaysInPage(site: Site, services: Services): void {
  const { houseOf, viewOf } = housePages(services);

  site.view('/houses/:id/ways-in', async (visit) => {
    const house = await houseOf(visit, 'use');
    const view = await viewOf(house);
    const query = (visit.c.req.query('q') ?? '').slice(0, 100).trim();
    const list = (ways: readonly WayIn[], most = MOST_WAYS_SHOWN) => [
      rows(
        ways.slice(0, most).map((way) => wayRow(visit, house, view, way)),
        'Nothing in this house has that name.',
      ),
      andMore(ways.length - most),
    ];
    await view.surveyed();
    const ways = surveyHouse(view.house);
    const folds = KINDS.map((kind) => {
      const group = ways.filter(({ entityId }) => KINDS.find(([, domains]) => domains.test(entityId)) === kind);
      return (
        group.length > 0 &&
        html`<details><summary>${kind[0]} ${pill(String(group.length))}</summary>${list(group)}</details>`
      );
    });
    const unseen = blindSpots(view.house);
    const undriven = hiddenDrives(view.house).map((entityId) => ({ entityId, findings: [] }));
    const everything = () => [
      html`<p class="quiet">The gate found ${count(ways.length, 'thing')} that could open the house, or whose effect it cannot read. An assistant needs approval for each.</p>`,
      ways.length > 0 && html`<div class="folds">${folds}</div>`,
      unseen.length > 0 &&
        section('Sensors that do not say what they follow', [
          html`<p class="quiet">They can open the house. Guard their inputs, then allow each sensor.</p>`,
          list(unseen),
        ]),
      undriven.length > 0 &&
        section('Doors that do not say what works them', [
          html`<p class="quiet">If a relay or button does, find it and guard it.</p>`,
          list(undriven),
        ]),
    ];
    return {
      title: 'Ways in',
      tab: 'Houses',
      wide: true,
      body: [
        html`<div>${backTo(house)}<h1>Ways in</h1></div>`,
        searchForm(house, query),
        query ? list(search(view, ways, query), MOST_FOUND) : everything(),
      ],
    };
  });
}

/** Everything whose name or id has all the words, ways in first. */
function search(view: HouseView, ways: readonly WayIn[], query: string): WayIn[] {
  const words = foldText(query).split(' ');
  const known = new Set(ways.map(({ entityId }) => entityId));
  const others = [...view.states.keys()].filter((id) => !known.has(id)).map((entityId) => ({ entityId, findings: [] }));
  return [...ways, ...others].filter(({ entityId }) => {
    const text = foldText(`${nameIn(view, entityId)} ${entityId}`);
    return words.every((word) => text.includes(word));
  });
}

function wayRow({ visitor }: Visit, house: MyHouse, view: HouseView, { entityId: id, findings }: WayIn) {
  const nameOf = namesIn(view);
  const path = `/houses/${house.id}`;
  const isAllowed = view.allowed.has(id);
  const canGuard = isAllowed || !(view.guarded.has(id) || guardOf(view.house, id));
  const canAllow = findings.length > 0 && findings.every(({ allow }) => allow.length > 0);
  const status = findings[0] ? riskPill(findings[0].risk) : isAllowed && pill('Allowed', 'warn');
  return {
    ...entityRow(id, nameOf),
    more: [
      findings.slice(0, MOST_PATHS_SHOWN).map(({ path: hops }) => pathOf(hops.slice(hops[0] === id ? 1 : 0), nameOf)),
      findings.length > MOST_PATHS_SHOWN && html`<small>And ${findings.length - MOST_PATHS_SHOWN} more.</small>`,
      html`<div class="actions">${status}${view.guarded.has(id) && pill('Guarded')}${
        may(house, 'manage') && [
          canGuard && plainForm(visitor, { action: `${path}/guard`, submit: 'Guard' }, hidden('thing', id)),
          canAllow && button(`${PAGES}${path}/allow?${new URLSearchParams({ thing: id })}`, 'Allow'),
        ]
      }</div>`,
    ],
  };
}
