import { html } from 'hono/html';
import { PAGES } from '../core';
import { Rejection } from '../errors';
import { putBehindGateway, renameHouse } from '../houses/houses';
import { choosePhone } from '../houses/members';
import { removeHouse } from '../houses/removal';
import { houseFor, type MyHouse, may, type Right } from '../houses/rights';
import type { Services } from '../services';
import { choices, plainForm, problemOf, provenForm, textField } from './forms';
import { card, hero, mark, named, rows } from './parts';
import { mayUseGateway } from './reach';
import { goTo, type Site, type Visit } from './site';

const PHONE_PREFIX = 'mobile_app_';

export function addHouseSettingsPages(site: Site, services: Services): void {
  const { db, houses } = services;
  const houseOf = ({ id, visitor }: Visit, right: Right = 'manage') => houseFor(db, visitor.account.id, id, right);
  const backToHouse = ({ c, id }: Visit) => goTo(c, `/houses/${id}`);

  async function phonesOf(house: MyHouse): Promise<string[]> {
    const notifiers = (await houses.viewIfLoaded(house))?.services.notify ?? {};
    const found = Object.keys(notifiers).filter((name) => name.startsWith(PHONE_PREFIX));
    return [...new Set(house.notify_service ? [house.notify_service, ...found] : found)].sort();
  }

  site.plainForm('/houses/:id/settings', {
    async show(visit) {
      const { form, visitor } = visit;
      const house = await houseOf(visit, 'use');
      const path = `${PAGES}/houses/${house.id}`;
      const phones = (await phonesOf(house)).map((value) => ({
        value,
        label: value.slice(PHONE_PREFIX.length).replaceAll('_', ' '),
      }));
      const hint =
        "A link to each request that is yours to approve, sent through Home Assistant's app. Phones that have the app are listed.";
      const gateway = {
        title: 'Use for the gateway',
        href: `${path}/gateway`,
        detail: 'If this is the house that ha-mcp controls',
      };
      return {
        title: 'House settings',
        tab: 'Houses',
        body: [
          card(
            hero(mark('house'), html`Settings for ${named(house.name)}`),
            plainForm(
              visitor,
              { submit: 'Save', style: 'wide primary' },
              problemOf(form),
              may(house, 'manage') && textField(form, { name: 'name', label: 'Name', value: house.name }),
              choices(form, { name: 'phone', label: 'Notify my phone', hint, value: house.notify_service ?? '' }, [
                { value: '', label: 'No notifications' },
                ...phones,
              ]),
            ),
          ),
          may(house, 'manage') &&
            rows([
              {
                title: 'Reconnect',
                href: `${PAGES}/houses/new?house=${house.id}`,
                detail: 'A new address, token or link',
              },
              ...(mayUseGateway(services, visitor.account) && !house.behind_gateway ? [gateway] : []),
              {
                title: 'Remove house',
                href: `${path}/remove`,
                detail: 'For everyone in it, with its assistants and history',
              },
            ]),
        ],
      };
    },
    async submit(visit) {
      const house = await houseOf(visit, 'use');
      const phone = visit.form.get('phone');
      if (phone && !(await phonesOf(house)).includes(phone)) throw new Rejection('Choose one of the phones listed.');
      if (may(house, 'manage')) await renameHouse(db, house.id, visit.form.name('name') || house.name);
      await choosePhone(db, house.id, visit.visitor.account.id, phone || null);
      return backToHouse(visit);
    },
  });

  site.provenForm('/houses/:id/gateway', {
    show: async (visit) => ({
      title: 'Use for the gateway',
      tab: 'Houses',
      body: card(
        hero(
          mark('house'),
          html`Does ha-mcp control ${named((await houseOf(visit)).name)}?`,
          "The gateway's tools move to this house's assistants, and are judged against this house. If ha-mcp controls another, that one would be judged on the wrong facts.",
        ),
        provenForm(visit, { submit: 'Yes, use this house' }),
      ),
    }),
    async submit(visit) {
      const { id } = await houseOf(visit);
      if (visit.visitor.account.role !== 'operator') throw new Rejection('Only the operator can do that.', 403);
      await putBehindGateway(db, id);
      return backToHouse(visit);
    },
  });

  site.provenForm('/houses/:id/remove', {
    show: async (visit) => ({
      title: 'Remove house',
      tab: 'Houses',
      body: card(
        hero(
          mark('house', 'bad'),
          html`Remove ${named((await houseOf(visit)).name)}?`,
          'Its credentials, its history and everyone’s assistants are deleted from this server for good. If you pasted a token, delete that in Home Assistant too.',
        ),
        provenForm(visit, { submit: 'Remove house', style: 'danger' }),
      ),
    }),
    async submit(visit) {
      await removeHouse(services, visit.visitor.account, await houseOf(visit));
      return goTo(visit.c, '');
    },
  });
}
