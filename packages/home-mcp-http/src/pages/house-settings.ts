import { type HouseView, nearest, parseEntityIds } from '@three-ws/home-bridge';
import { html } from 'hono/html';
import { PAGES } from '../core';
import { Rejection } from '../errors';
import { describeHouse, ownHouse, putBehindGateway, rulesOf, saveRules } from '../houses/houses';
import { removeHouse } from '../houses/removal';
import type { Services } from '../services';
import type { House } from '../storage/tables';
import { choices, hidden, linesField, plainForm, problemOf, provenForm, textField } from './forms';
import { card, hero, mark, named, rows } from './parts';
import { goTo, type Site, type Visit } from './site';

const PHONE_PREFIX = 'mobile_app_';

export function addHouseSettingsPages(site: Site, services: Services): void {
  const { db, log } = services;
  const houseOf = ({ id, visitor }: Visit) => ownHouse(db, visitor.account.id, id);
  const backToHouse = ({ c, id }: Visit) => goTo(c, `/houses/${id}`);

  /** Undefined while the house is out of reach, which must not keep its owner from changing anything. */
  const viewOf = async (house: House) => (await services.houses.bridge(house)).ready().catch(() => undefined);

  async function phonesOf(house: House): Promise<string[]> {
    const found = Object.keys((await viewOf(house))?.services.notify ?? {}).filter((name) =>
      name.startsWith(PHONE_PREFIX),
    );
    return [...new Set(house.notify_service ? [house.notify_service, ...found] : found)].sort();
  }

  site.provenForm('/houses/:id/rules', {
    async show(visit) {
      const house = await houseOf(visit);
      const { allowed, guarded } = rulesOf(house);
      const { form } = visit;
      return {
        title: 'Allowed and guarded',
        tab: 'Houses',
        body: card(
          hero(mark('locked'), 'Allowed and guarded', html`For ${named(house.name)}. One entity id on each line.`),
          provenForm(
            visit,
            { submit: 'Save' },
            hidden('revision', form.get('revision', String(house.revision))),
            linesField(form, {
              name: 'allowed',
              label: 'Allowed without asking',
              hint: 'Any assistant with control may open a lock or door that is listed here, by any route. For a script or switch, you vouch for the steps that cannot be read.',
              value: allowed.join('\n'),
            }),
            linesField(form, {
              name: 'guarded',
              label: 'Also guarded',
              hint: 'Ways in that only you know about, such as a bare relay on a gate. The tripwire adds to this list too.',
              value: guarded.join('\n'),
            }),
          ),
        ),
      };
    },
    async submit(visit) {
      const house = await houseOf(visit);
      const { form } = visit;
      const allowed = form.parse('allowed', 'Allowed', parseEntityIds);
      const guarded = form.parse('guarded', 'Guarded', parseEntityIds);
      const before = rulesOf(house);
      const known = new Set([...before.allowed, ...before.guarded]);
      const added = [...allowed, ...guarded].filter((id) => !known.has(id));
      const view = added.length > 0 && (await viewOf(house));
      if (view) checkSpelling(view, added);
      await saveRules(db, house.id, { allowed, guarded }, Number(/^\d{1,9}$/.exec(form.get('revision')) ?? -1));
      log.info({ account: house.account_id, house: house.id, allowed, guarded }, 'rules changed');
      return backToHouse(visit);
    },
  });

  site.plainForm('/houses/:id/settings', {
    async show(visit) {
      const { form, visitor } = visit;
      const house = await houseOf(visit);
      const path = `${PAGES}/houses/${house.id}`;
      const phones = (await phonesOf(house)).map((value) => ({
        value,
        label: value.slice(PHONE_PREFIX.length).replaceAll('_', ' '),
      }));
      const hint = "A link to each request, sent through Home Assistant's app. Phones that have the app are listed.";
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
              textField(form, { name: 'name', label: 'Name', value: house.name }),
              choices(form, { name: 'phone', label: 'Notify my phone', hint, value: house.notify_service ?? '' }, [
                { value: '', label: 'No notifications' },
                ...phones,
              ]),
            ),
          ),
          rows([
            {
              title: 'Reconnect',
              href: `${PAGES}/houses/new?house=${house.id}`,
              detail: 'A new address, token or link',
            },
            ...(visitor.account.role === 'operator' && !house.behind_gateway ? [gateway] : []),
            { title: 'Remove house', href: `${path}/remove`, detail: 'With its assistants and history' },
          ]),
        ],
      };
    },
    async submit(visit) {
      const house = await houseOf(visit);
      const phone = visit.form.get('phone');
      if (phone && !(await phonesOf(house)).includes(phone)) throw new Rejection('Choose one of the phones listed.');
      await describeHouse(db, house.id, { name: visit.form.name('name') || house.name, notify_service: phone || null });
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
      await putBehindGateway(db, await houseOf(visit));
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
          'Its credentials, assistants and history are deleted from this server for good. If you pasted a token, delete that in Home Assistant too.',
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

/** A misspelt id would guard nothing, and nobody would know. */
function checkSpelling({ states, entities, services }: HouseView, ids: readonly string[]): void {
  const unknown = ids.find((id) => {
    const [domain = '', name = ''] = id.split('.');
    return !states.has(id) && !entities.has(id) && !Object.hasOwn(services[domain] ?? {}, name);
  });
  if (!unknown) return;
  const [guess] = nearest(unknown, [...states.keys()]);
  throw new Rejection(`This house has no ${unknown}.${guess ? ` Did you mean ${guess}?` : ''}`);
}
