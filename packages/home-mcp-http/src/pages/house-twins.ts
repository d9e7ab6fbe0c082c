import { html } from 'hono/html';
import { PAGES } from '../core';
import { Rejection } from '../errors';
import { markAsCopy, twinsOf } from '../houses/identity';
import { joinHouses } from '../houses/join';
import { findHouse, type MyHouse, may } from '../houses/rights';
import type { Services } from '../services';
import type { Database } from '../storage/tables';
import { choices, provenForm } from './forms';
import { housePages } from './house-pages';
import { addressOfHouse, card, hero, mark, named, notice } from './parts';
import { goTo, type Site, type Visit } from './site';

/* Two entries for one Home Assistant: from before houses had members, or a link that was paired anew. */

const COPY = 'copy';

/** Of an entry that the visitor is not in, only that it exists is told. */
async function twinsFor(db: Database, { visitor }: Visit, house: MyHouse) {
  const all = await twinsOf(db, house);
  const mine = await Promise.all(all.map(({ id }) => findHouse(db, visitor.account.id, id)));
  return { any: all.length > 0, mine: mine.filter((twin) => twin !== undefined) };
}

export async function twinNotice(db: Database, visit: Visit, house: MyHouse) {
  if (!may(house, 'manage') || !(await twinsFor(db, visit, house)).any) return undefined;
  const join = html`<a href="${PAGES}/houses/${house.id}/join">Join the two.</a>`;
  return notice(html`This Home Assistant is connected twice, and each entry has its own guards. ${join}`, 'warn');
}

export function addTwinPages(site: Site, services: Services): void {
  const { db, activity } = services;
  const { houseOf, note } = housePages(services);

  site.provenForm('/houses/:id/join', {
    async show(visit) {
      const house = await houseOf(visit, 'manage');
      const { mine } = await twinsFor(db, visit, house);
      const options = mine.map((twin) => ({
        value: twin.id,
        label: html`Keep ${named(twin.name)}, and remove this entry`,
        hint: `${addressOfHouse(twin)}. This entry's guards, assistants and history move there${may(twin, 'manage') ? ', with its people and allowances' : '. Its allowances end'}.`,
      }));
      const copy = {
        value: COPY,
        label: 'They are not the same',
        hint: "This one was restored from the other's backup, and runs another house.",
      };
      const how =
        'The other entry is on another account. Invite its owner here, under People, or have them invite you. Whoever was invited then opens this page on their own entry.';
      return {
        title: 'Join two entries',
        tab: 'Houses',
        body: card(
          hero(
            mark('house'),
            html`Join ${named(house.name)} with its other entry`,
            'One entry means one set of guards for every assistant.',
          ),
          mine.length === 0 && notice(how, 'plain'),
          provenForm(
            visit,
            { submit: 'Continue' },
            choices(visit.form, { name: 'into', label: 'What to do', value: mine[0]?.id ?? '' }, [...options, copy]),
          ),
        ),
      };
    },
    async submit(visit) {
      const house = await houseOf(visit, 'manage');
      const { account } = visit.visitor;
      if (visit.form.get('into') === COPY) {
        await markAsCopy(db, house.id);
        note(visit, 'Keep this house apart from the one that it was restored from');
        return goTo(visit.c, `/houses/${house.id}`);
      }
      const kept = (await twinsFor(db, visit, house)).mine.find(({ id }) => id === visit.form.get('into'));
      if (!kept) throw new Rejection('Choose the entry to keep.');
      await joinHouses(services, account, house, kept);
      activity.add(kept.id, { result: 'changed', text: `Join ${house.name} with this house`, person: account.name });
      return goTo(visit.c, `/houses/${kept.id}`);
    },
  });
}
