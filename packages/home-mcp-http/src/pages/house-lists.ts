import { canBeAllowed, type HouseView, isInHouse } from '@three-ws/home-bridge';
import { nearest } from '@three-ws/names';
import { parseAllowances, parseEntityIds } from '@three-ws/settings';
import { html } from 'hono/html';
import { Rejection } from '../errors';
import { inTurn } from '../houses/houses';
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
import { Form, hidden, linesField, provenForm } from './forms';
import { housePages } from './house-pages';
import { card, hero, mark, named } from './parts';
import { goTo, type Site } from './site';

/** Both lists as text, to paste from the stdio server's settings. */
export function addListsPage(site: Site, services: Services): void {
  const { db, houses } = services;
  const { houseOf, note } = housePages(services);

  site.provenForm('/houses/:id/lists', {
    async show(visit) {
      const house = await houseOf(visit, 'manage');
      const stored = { allowed: await standingAllowances(db, house.id), guarded: guardsOf(house).guarded };
      const isOutdated = visit.form.get('revision', String(house.revision)) !== String(house.revision);
      // After a conflict, what was typed stays, and whatever has been guarded meanwhile joins it.
      const typed = visit.form
        .get('guarded')
        .split(/[\s,]+/)
        .filter(Boolean);
      const guards = isOutdated ? new Form() : visit.form;
      return {
        title: 'Edit the lists',
        tab: 'Houses',
        body: card(
          hero(mark('locked'), 'Edit the lists', html`For ${named(house.name)}. One entry on each line.`),
          provenForm(
            visit,
            { submit: 'Save' },
            hidden('revision', String(house.revision)),
            linesField(visit.form, {
              name: 'allowed',
              label: 'Allowed without asking',
              hint: 'For every assistant, until it is withdrawn. For a script or switch, you vouch for the steps that cannot be read.',
              value: stored.allowed.join('\n'),
            }),
            linesField(guards, {
              name: 'guarded',
              label: 'Also guarded',
              hint: 'Ways in that only you know about, such as a bare relay on a gate.',
              value: [...new Set([...typed, ...stored.guarded])].join('\n'),
            }),
          ),
        ),
      };
    },
    async submit(visit) {
      const house = await houseOf(visit, 'manage');
      const { form } = visit;
      const allowed = form.parse('allowed', 'Allowed', parseAllowances);
      const guarded = form.parse('guarded', 'Guarded', parseEntityIds);
      const before = { ...guardsOf(house), allowed: await standingAllowances(db, house.id) };
      const conflict = guarded.find(
        (id) => allowed.includes(id) && !(before.guarded.includes(id) && before.allowed.includes(id)),
      );
      if (conflict)
        throw new Rejection(`${conflict} is on both lists, so the guard would do nothing. Take it off one.`, 409);
      const added = (now: readonly string[], earlier: readonly string[]) => now.filter((id) => !earlier.includes(id));
      const view = allowed.length + guarded.length > 0 ? await houses.viewIfLoaded(house) : undefined;
      if (view) {
        checkSpelling(view, added(allowed, before.allowed), canBeAllowed);
        checkSpelling(view, added(guarded, before.guarded), isInHouse);
      }
      await inTurn(db, house.id, async (turn, { revision }) => {
        if (String(revision) !== form.get('revision')) {
          const now = `It now allows ${before.allowed.join(', ') || 'nothing'}, and its guards are included below.`;
          throw new Rejection(`The house changed while you were editing. ${now} Check the lists and save again.`, 409);
        }
        await withdraw(turn, house.id, (it) => isStanding(it) && !allowed.includes(it.subject));
        await allow(turn, house.id, allowed, STANDING);
        await unguard(
          turn,
          house.id,
          before.guarded.filter((id) => !guarded.includes(id)),
        );
        await guard(turn, house.id, guardsOn(view, guarded));
      });
      note(
        visit,
        'Edit the lists',
        `Allowed: ${allowed.join(', ') || 'nothing'}. Guarded: ${guarded.join(', ') || 'nothing'}`,
      );
      return goTo(visit.c, `/houses/${house.id}/rules`);
    },
  });
}

/** A misspelt id would guard nothing, and nobody would know. */
export function checkSpelling(
  view: HouseView,
  ids: readonly string[],
  exists: typeof isInHouse,
  status: 400 | 404 = 400,
): void {
  const unknown = ids.find((id) => !exists(view, id));
  if (unknown === undefined) return;
  const [guess] = nearest(unknown.slice(0, 255), view.states.keys());
  throw new Rejection(
    `This house has no entity or named command ${unknown.slice(0, 255)}.${guess ? ` Did you mean ${guess}?` : ''}`,
    status,
  );
}
