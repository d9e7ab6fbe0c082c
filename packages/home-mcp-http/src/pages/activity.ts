import { html } from 'hono/html';
import { type Listed, readActivity } from '../activity/read';
import { ACTIVITY_DAYS, type Result } from '../activity/record';
import { PAGES } from '../core';
import { houseFor, listHouses, type MyHouse, may } from '../houses/rights';
import type { Services } from '../services';
import type { Account } from '../storage/tables';
import { button, named, pager, pill, rows, type Tone, when } from './parts';
import { waitingSection } from './requests';
import type { Site } from './site';

const RESULTS: Record<Result, [label: string, tone: Tone]> = {
  done: ['Done', 'good'],
  allowed: ['Done, as allowed', 'warn'],
  failed: ['Failed', 'bad'],
  refused: ['Refused', 'bad'],
  asked: ['Asked', 'warn'],
  approved: ['Approved', 'good'],
  denied: ['Denied', 'plain'],
  tripwire: ['Opened', 'bad'],
  changed: ['Setting', 'plain'],
};

export function addActivityPage(site: Site, services: Services): void {
  const { db, activity } = services;

  site.view('/activity', async ({ c, visitor: { account } }) => {
    const { house: only, show } = c.req.query();
    const [before, after] = [c.req.query('before'), c.req.query('after')].map((id) => /^\w{1,40}$/.exec(id ?? '')?.[0]);
    const houses = only ? [await houseFor(db, account.id, only, 'use')] : await listHouses(db, account.id);
    const topic = show === 'reads' ? 'reads' : 'acts';
    await activity.flush();
    const { entries, hasNewer, hasOlder } = await readActivity(
      services,
      houses.map(({ id }) => id),
      topic,
      { before, after },
    );

    const address = (query: Record<string, string>) =>
      `/activity?${new URLSearchParams({ ...(only && { house: only }), show: topic, ...query })}`;
    const tab = (label: string, value: string) =>
      html`<a href="${PAGES}${address({ show: value })}" ${value === topic && html`aria-current="true"`}>${label}</a>`;
    const [newest, oldest] = [entries[0], entries.at(-1)];
    return {
      title: 'Activity',
      tab: 'Activity',
      wide: true,
      live: true,
      body: [
        html`<div><h1>Activity${only && houses[0] && html` in ${named(houses[0].name)}`}</h1>
          <p class="quiet">Everyone in a house can see its activity. It is stored encrypted, for ${ACTIVITY_DAYS} days.</p></div>`,
        await waitingSection(db, account),
        html`<section><nav aria-label="Kind of activity">${tab('Done and decided', 'acts')}${tab('Looked at', 'reads')}</nav>
          ${rows(
            entries.map((entry) => row(entry, houses, account)),
            'Nothing yet.',
          )}
          ${pager(hasNewer && address(newest ? { after: newest.id } : {}), hasOlder && oldest !== undefined && address({ before: oldest.id }))}
        </section>`,
      ],
    };
  });
}

function row(entry: Listed, houses: readonly MyHouse[], reader: Account) {
  const { result, text, detail, person, assistant, request, change, at } = entry;
  const house = houses.find(({ id }) => id === entry.houseId);
  const owns = house !== undefined && may(house, 'manage');
  const who = assistant ? html`${person && html`${named(person)}'s `}${named(assistant)}` : person && named(person);
  return {
    title: html`<span class="heading">${named(text)}${pill(...RESULTS[result])}</span>`,
    href: request && (owns || person === reader.name) ? `${PAGES}/requests/${request}` : undefined,
    detail: [
      detail && html`${named(detail)}<br>`,
      who && html`${who} · `,
      houses.length > 1 && house && html`${named(house.name)} · `,
      when(at),
    ],
    end:
      owns &&
      change !== undefined &&
      button(`${PAGES}/houses/${entry.houseId}/changes/${encodeURIComponent(change)}/undo`, 'Undo'),
  };
}
