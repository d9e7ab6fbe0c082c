import { waysIn } from '@three-ws/gate';
import { canBeAllowed, type HouseView, isInHouse } from '@three-ws/home-bridge';
import { html } from 'hono/html';
import { PAGES } from '../core';
import { inTurn } from '../houses/houses';
import { type MyHouse, may } from '../houses/rights';
import { guard, guardsOf, guardsOn, isStanding, listAllowances, unguard, withdraw } from '../houses/rules';
import type { Services } from '../services';
import type { Database } from '../storage/tables';
import { nameFromId, nameIn } from '../words/names';
import { periodInWords } from '../words/period';
import { entityRow } from './findings';
import { hidden, plainForm, provenForm } from './forms';
import { checkSpelling } from './house-lists';
import { housePages } from './house-pages';
import { backTo, button, card, hero, mark, named, pill, rows, section } from './parts';
import { goTo, type Site, type Visit } from './site';
import { searchForm } from './ways-in';

const nameOrId = (view: HouseView | undefined, id: string) => (view ? nameIn(view, id) : nameFromId(id));

/** Each allowance, with whether it does what it says. `view` is undefined while the house is out of reach. */
export async function allowanceRows(db: Database, { visitor }: Visit, house: MyHouse, view: HouseView | undefined) {
  const all = await listAllowances(db, house.id);
  if (all.length > 0) await view?.surveyed(all.map(({ subject }) => subject));
  return all.map((allowance) => {
    const { id, subject, assistant, person, starts_at, grant_id, expires_at } = allowance;
    const given = all.filter((it) => !isStanding(it) && it.grant_id === grant_id && it.expires_at === expires_at);
    const isGiven = (needed: string) => given.some((it) => it.subject === needed);
    const isHeld = view && waysIn(view.house, subject).some(({ allow }) => allow.length === 0 || !allow.every(isGiven));
    const status = !view
      ? undefined
      : !canBeAllowed(view, subject)
        ? pill('Not in this house')
        : isHeld
          ? pill('Still asks')
          : pill((starts_at ?? 0) > Date.now() ? 'Not yet' : 'Allowed', 'warn');
    const whom = assistant === null ? 'Every assistant' : html`Only ${named(person ?? '')}'s ${named(assistant)}`;
    return {
      title: named(nameOrId(view, subject)),
      detail: html`${whom}, ${periodInWords(allowance, view?.config.time_zone ?? 'UTC')}${!view && expires_at !== null && ' UTC'}${isHeld && '. It also leads to something that is not allowed.'}`,
      more: status,
      end:
        may(house, 'manage') &&
        plainForm(visitor, { action: `/houses/${house.id}/withdraw`, submit: 'Withdraw' }, hidden('allowance', id)),
    };
  });
}

/** A guard that was saved while the house was out of reach may be misspelt, and any may outlast its entity. */
export function strayGuards(house: MyHouse, view: HouseView): string[] {
  const { guarded, registryIds } = guardsOf(house);
  const missing = guarded.filter((id) => !isInHouse(view, id));
  const registered = new Set(missing.length > 0 ? [...view.entities.values()].map(({ id }) => id) : []);
  return missing.filter((id) => !registered.has(registryIds[id] ?? ''));
}

export function addHouseRulesPages(site: Site, services: Services): void {
  const { db, houses } = services;
  const { houseOf, viewOf, note } = housePages(services);
  const toRules = ({ c, id }: Visit) => goTo(c, `/houses/${id}/rules`);

  async function liveView(house: MyHouse) {
    const view = await houses.viewIfLoaded(house);
    await view?.settled();
    return view?.stale ? undefined : view;
  }

  site.view('/houses/:id/rules', async (visit) => {
    const house = await houseOf(visit, 'use');
    const view = await liveView(house);
    const path = `${PAGES}/houses/${house.id}`;
    const stray = view ? strayGuards(house, view) : [];
    const guards = guardsOf(house).guarded.map((id) => ({
      ...entityRow(id, (it) => nameOrId(view, it)),
      more: stray.includes(id)
        ? pill('Not in this house')
        : view?.allowed.has(id) && pill('Allowed too, so it does not ask', 'warn'),
      end: may(house, 'manage') && button(`${path}/unguard?${new URLSearchParams({ thing: id })}`, 'Remove'),
    }));
    return {
      title: 'Allowed and guarded',
      tab: 'Houses',
      wide: true,
      body: [
        html`<div>${backTo(house)}<h1>Allowed and guarded</h1></div>`,
        searchForm(house),
        section(
          'Allowed without asking',
          rows(await allowanceRows(db, visit, house, view), 'Nothing. Every opening needs a person.'),
        ),
        section(
          'Also guarded',
          rows(
            guards,
            'Locks, doors and alarms are always guarded. Add what only you know about, such as a bare relay on a gate.',
          ),
        ),
        may(house, 'manage') && html`<p><a href="${path}/lists">Edit both lists as text</a></p>`,
      ],
    };
  });

  site.action('/houses/:id/withdraw', async (visit) => {
    const house = await houseOf(visit, 'manage');
    const view = (await houses.glance(house, 0))?.view;
    for (const { subject } of await withdraw(db, house.id, ({ id }) => id === visit.form.get('allowance'))) {
      note(visit, `Withdraw the allowance for ${nameOrId(view, subject)}`);
    }
    return toRules(visit);
  });

  site.action('/houses/:id/guard', async (visit) => {
    const house = await houseOf(visit, 'manage');
    const view = await viewOf(house);
    const thing = visit.form.get('thing');
    checkSpelling(view, [thing], isInHouse);
    const name = nameIn(view, thing);
    const isAllowed = (await listAllowances(db, house.id)).some(({ subject }) => subject === thing);
    if (isAllowed && !visit.form.get('withdraw')) {
      const both = { submit: 'Withdraw the allowance, and guard it', style: 'wide primary' };
      return {
        title: 'It is allowed',
        tab: 'Houses',
        body: card(
          hero(
            mark('warning', 'warn'),
            html`${named(name)} is allowed without asking`,
            'A guard does nothing while that allowance holds.',
          ),
          plainForm(visit.visitor, both, hidden('thing', thing), hidden('withdraw', 'yes')),
          button(`${PAGES}/houses/${house.id}/rules`, 'Leave it as it is', 'wide'),
        ),
      };
    }
    await inTurn(db, house.id, async (turn) => {
      await withdraw(turn, house.id, ({ subject }) => subject === thing);
      await guard(turn, house.id, guardsOn(view, [thing]));
    });
    note(visit, `Guard ${name}`, isAllowed ? 'Its allowance is withdrawn' : undefined);
    return toRules(visit);
  });

  async function guarded(visit: Visit) {
    const house = await houseOf(visit, 'manage');
    const thing = visit.c.req.query('thing') ?? '';
    return { house, thing, name: nameOrId(await liveView(house), thing) };
  }

  site.provenForm('/houses/:id/unguard', {
    show: async (visit) => ({
      title: 'Remove a guard',
      tab: 'Houses',
      body: card(
        hero(
          mark('unlocked', 'warn'),
          html`Stop guarding ${named((await guarded(visit)).name)}?`,
          'Assistants can then use it without asking, unless the gate itself sees that it opens the house.',
        ),
        provenForm(visit, { submit: 'Remove guard', style: 'danger' }),
      ),
    }),
    async submit(visit) {
      const { house, thing, name } = await guarded(visit);
      await unguard(db, house.id, [thing]);
      note(visit, `Stop guarding ${name}`);
      return toRules(visit);
    },
  });
}
