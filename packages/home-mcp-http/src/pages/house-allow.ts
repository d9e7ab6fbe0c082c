import { waysIn } from '@three-ws/gate';
import { canBeAllowed, HouseClock, type HouseView } from '@three-ws/home-bridge';
import { html } from 'hono/html';
import { PAGES } from '../core';
import { Rejection } from '../errors';
import { allow, STANDING, type Terms } from '../houses/rules';
import type { Services } from '../services';
import type { Database } from '../storage/tables';
import { HOUR } from '../time';
import { listed, nameIn } from '../words/names';
import { periodInWords } from '../words/period';
import { entityRow } from './findings';
import { choices, type Form, hidden, provenForm } from './forms';
import { checkSpelling } from './house-lists';
import { housePages } from './house-pages';
import { button, card, hero, mark, named, notice, rows } from './parts';
import { goTo, type Site } from './site';

const SPANS = [
  { value: 'hour', label: 'For the next hour' },
  { value: 'period', label: 'Between these times' },
  { value: 'always', label: 'Until it is withdrawn' },
];

/** What has to be allowed before `thing` runs unasked: for a script, the doors that it opens. Empty if nothing would do. */
function allowanceFor(view: HouseView, thing: string): string[] {
  if (!canBeAllowed(view, thing)) return [];
  const findings = view.states.has(thing) ? waysIn(view.house, thing) : [{ allow: [thing] }];
  return findings.every(({ allow }) => allow.length > 0) ? [...new Set(findings.flatMap(({ allow }) => allow))] : [];
}

function assistantsOf(db: Database, houseId: string) {
  return db
    .selectFrom('grants')
    .innerJoin('accounts', 'accounts.id', 'grants.account_id')
    .select(['grants.id', 'grants.name', 'accounts.name as person'])
    .where('house_id', '=', houseId)
    .where('level', '!=', 'read')
    .orderBy('grants.created_at')
    .execute();
}

export function addAllowPage(site: Site, services: Services): void {
  const { db } = services;
  const { houseOf, viewOf, note } = housePages(services);

  site.provenForm('/houses/:id/allow', {
    async show(visit) {
      const { c, form } = visit;
      const house = await houseOf(visit, 'manage');
      const view = await viewOf(house);
      const thing = c.req.query('thing') ?? '';
      checkSpelling(view, [thing], canBeAllowed, 404);
      await view.surveyed([thing]);
      const subjects = allowanceFor(view, thing);
      const title = `Allow ${nameIn(view, thing)} without asking?`;
      const assistants = (await assistantsOf(db, house.id)).map(({ id, name, person }) => ({
        value: id,
        label: html`Only ${named(person)}'s ${named(name)}`,
      }));
      const time = (name: string, label: string) =>
        html`<label>${label}<input type="datetime-local" name="${name}" value="${form.get(name)}"></label>`;
      const asking = [
        subjects.join() !== thing && [
          notice('That takes allowing all of these, by any route:', 'warn'),
          rows(subjects.map((id) => entityRow(id, (it) => nameIn(view, it)))),
        ],
        provenForm(
          visit,
          { submit: 'Allow' },
          hidden('subjects', subjects.join()),
          choices(form, { name: 'span', label: 'For how long' }, SPANS),
          html`<div class="period">${time('from', 'From')}${time('until', 'Until')}<small>In the house's time, ${view.config.time_zone}.</small></div>`,
          choices(form, { name: 'assistant', label: 'For whom' }, [
            { value: '', label: 'Every assistant with control' },
            ...assistants,
          ]),
        ),
      ];
      const never = [
        notice('There is nothing to allow: it either runs unasked already, or always needs a person.', 'plain'),
        button(`${PAGES}/houses/${house.id}/ways-in`, 'Back', 'wide'),
      ];
      return {
        title,
        tab: 'Houses',
        body: card(
          hero(mark('unlocked', 'warn'), named(title), 'An assistant that has been tricked could then use it too.'),
          subjects.length > 0 ? asking : never,
        ),
      };
    },
    async submit(visit) {
      const { form } = visit;
      const house = await houseOf(visit, 'manage');
      const view = await viewOf(house);
      const subjects = allowanceFor(view, visit.c.req.query('thing') ?? '');
      if (subjects.length === 0 || subjects.join() !== form.get('subjects')) {
        throw new Rejection('What this would allow has changed, so nothing was allowed. Check it again.', 409);
      }
      const assistant = (await assistantsOf(db, house.id)).find(({ id }) => id === form.get('assistant'));
      if (form.get('assistant') && !assistant) throw new Rejection("Choose one of this house's assistants.");
      const terms = { ...chosenSpan(form, view.config.time_zone), grant_id: assistant?.id ?? null };
      await allow(db, house.id, subjects, terms);
      const whom = assistant ? `${assistant.person}'s ${assistant.name}` : 'Every assistant';
      note(
        visit,
        `Allow ${listed(subjects, (id) => nameIn(view, id))}`,
        `${whom}, ${periodInWords(terms, view.config.time_zone)}`,
      );
      return goTo(visit.c, `/houses/${house.id}/rules`);
    },
  });
}

function chosenSpan(form: Form, zone: string): Omit<Terms, 'grant_id'> {
  const now = Date.now();
  if (form.get('span') === 'always') return STANDING;
  if (form.get('span') === 'hour') return { starts_at: null, expires_at: now + HOUR };
  const read = (name: string) => {
    const wall = /^\d{4}-\d\d-\d\dT\d\d:\d\d(?::\d\d)?$/.test(form.get(name))
      ? Date.parse(`${form.get(name)}Z`)
      : Number.NaN;
    if (Number.isNaN(wall)) throw new Rejection(`Give a day and a time under "${name === 'from' ? 'From' : 'Until'}".`);
    return new HouseClock(zone).fromWall(wall);
  };
  const [starts_at, expires_at] = [form.get('from') ? read('from') : null, read('until')];
  if (expires_at <= Math.max(now, starts_at ?? 0))
    throw new Rejection('The end must be after the start, and in the future.');
  return { starts_at, expires_at };
}
