import { type ChangeOptions, type ChangeResult, HomeBridgeError } from '@three-ws/home-bridge';
import { tellStory } from '../confirmations/story';
import { PAGES } from '../core';
import { Rejection } from '../errors';
import type { Services } from '../services';
import { editInWords } from '../words/edits';
import { listed, namesIn } from '../words/names';
import { hidden, provenForm } from './forms';
import { housePages } from './house-pages';
import { button, card, hero, mark, named, notice, rows } from './parts';
import { goTo, type Site, type Visit } from './site';
import { editPart } from './story';

const CANNOT: Readonly<Record<string, string>> = {
  changed_since: 'Something that it changed has been changed again since. Undo the later edit first.',
  not_found: 'What it replaced is no longer kept.',
};

/** An undo is an edit, and the gate judges it as one. The owner's proof approves what the page showed, and no more. */
export function addUndoPage(site: Site, services: Services): void {
  const { houses, secrets, activity } = services;
  const { houseOf } = housePages(services);

  async function undo(visit: Visit, options: ChangeOptions) {
    const house = await houseOf(visit, 'manage');
    try {
      const bridge = await houses.bridge(house);
      return { view: bridge.view, ...(await bridge.undoChange(visit.c.req.param('change') ?? '', options)) };
    } catch (error) {
      if (!(error instanceof HomeBridgeError)) throw error;
      throw new Rejection(CANNOT[error.reason ?? ''] ?? error.message, 409);
    }
  }

  const sealOf = ({ changes, verdict }: ChangeResult) => secrets.sign('undo', JSON.stringify([changes, verdict]));

  site.provenForm('/houses/:id/changes/:change/undo', {
    async show(visit) {
      const preview = await undo(visit, { dryRun: true });
      const { view, verdict, details = [] } = preview;
      const effects = verdict && !verdict.allowed ? tellStory(view, verdict).effects : [];
      return {
        title: 'Undo an edit',
        tab: 'Activity',
        body: card(
          hero(
            mark('clock'),
            'Undo this edit?',
            details.length > 0 ? 'That takes these changes.' : 'There is nothing left to put back.',
          ),
          details.map((change) => editPart(editInWords(change, namesIn(view)))),
          effects.length > 0 && [
            notice('Undoing it makes the house less secure:', 'warn'),
            rows(effects.map(({ text }) => ({ title: named(text) }))),
          ],
          details.length > 0 && provenForm(visit, { submit: 'Undo' }, hidden('shown', sealOf(preview))),
          button(`${PAGES}/activity`, 'Leave it as it is', 'wide'),
        ),
      };
    },
    async submit(visit) {
      const preview = await undo(visit, { dryRun: true });
      if (visit.form.get('shown') !== sealOf(preview)) {
        throw new Rejection(
          'The house has changed since this page was drawn, so nothing was sent. Check it again.',
          409,
        );
      }
      const { verdict } = preview;
      const { changes, change_id } = await undo(visit, {
        confirmed: verdict && !verdict.allowed ? verdict : undefined,
      });
      const text = `Undo the edit of ${listed(changes, ({ name }) => name)}`;
      activity.add(visit.id, { result: 'done', text, person: visit.visitor.account.name, change: change_id });
      return goTo(visit.c, '/activity');
    },
  });
}
