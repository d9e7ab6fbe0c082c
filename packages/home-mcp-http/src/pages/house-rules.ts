import { type HouseView, isInHouse } from '@three-ws/home-bridge';
import { nearest } from '@three-ws/names';
import { parseEntityIds } from '@three-ws/settings';
import { html } from 'hono/html';
import { Rejection } from '../errors';
import { inTurn } from '../houses/houses';
import { houseFor } from '../houses/rights';
import {
  allow,
  guard,
  guardsOf,
  guardsOn,
  isStanding,
  STANDING,
  standingAllowances,
  unguard,
  withdraw,
} from '../houses/rules';
import type { Services } from '../services';
import { hidden, linesField, provenForm } from './forms';
import { card, hero, mark, named } from './parts';
import { goTo, type Site, type Visit } from './site';

export function addHouseRulesPage(site: Site, { db, log, houses }: Services): void {
  const houseOf = ({ id, visitor }: Visit) => houseFor(db, visitor.account.id, id, 'manage');

  site.provenForm('/houses/:id/rules', {
    async show(visit) {
      const house = await houseOf(visit);
      const allowed = await standingAllowances(db, house.id);
      const { guarded } = guardsOf(house);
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
      const before = { ...guardsOf(house), allowed: await standingAllowances(db, house.id) };
      const known = new Set([...before.allowed, ...before.guarded]);
      const added = [...allowed, ...guarded].filter((id) => !known.has(id));
      const view = allowed.length + guarded.length > 0 && (await houses.viewIfLoaded(house));
      if (view) checkSpelling(view, added);
      await inTurn(db, house.id, async (turn, { revision }) => {
        if (String(revision) !== form.get('revision')) {
          throw new Rejection('This house changed while you were editing. Reload the page.', 409);
        }
        await withdraw(turn, house.id, (it) => isStanding(it) && !allowed.includes(it.subject));
        await allow(turn, house.id, allowed, STANDING);
        await unguard(
          turn,
          house.id,
          before.guarded.filter((id) => !guarded.includes(id)),
        );
        await guard(turn, house.id, guardsOn(view || undefined, guarded));
      });
      log.info({ account: house.account_id, house: house.id, allowed, guarded }, 'rules changed');
      return goTo(visit.c, `/houses/${house.id}`);
    },
  });
}

/** A misspelt id would guard nothing, and nobody would know. */
function checkSpelling(view: HouseView, ids: readonly string[]): void {
  const unknown = ids.find((id) => !isInHouse(view, id));
  if (!unknown) return;
  const [guess] = nearest(unknown, view.states.keys());
  throw new Rejection(`This house has no entity or named command ${unknown}.${guess ? ` Did you mean ${guess}?` : ''}`);
}
