import type { HouseView } from '@three-ws/home-bridge';
import { routePath } from 'hono/route';
import { Rejection } from '../errors';
import { houseFor, type MyHouse, type Right } from '../houses/rights';
import type { Services } from '../services';
import type { Visit } from './site';

/** What the pages under `/houses/:id` share. */
export function housePages({ db, houses, activity, log }: Services) {
  return {
    houseOf: ({ id, visitor }: Visit, right: Right) => houseFor(db, visitor.account.id, id, right),

    /** The house that a page under `/houses/new` is to reconnect, if any. */
    existingHouse: ({ c, visitor }: Visit, id = c.req.query('house')) =>
      id ? houseFor(db, visitor.account.id, id, 'manage') : undefined,

    /** For a page that says nothing true without the house. */
    async viewOf(house: MyHouse): Promise<HouseView> {
      const view = await houses.viewIfLoaded(house);
      await view?.settled();
      if (view && !view.stale) return view;
      throw new Rejection('The house cannot be reached just now. Its page says why.', 503);
    },

    /** Records a change that a person made to the house's settings. */
    note({ id, visitor: { account }, c }: Visit, text: string, detail?: string): void {
      activity.add(id, { result: 'changed', text, detail, person: account.name });
      log.info({ account: account.id, house: id, route: routePath(c) }, 'house changed');
    },
  };
}
