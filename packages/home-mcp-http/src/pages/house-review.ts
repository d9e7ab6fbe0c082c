import { canBeAllowed, type HouseView } from '@three-ws/home-bridge';
import { cleanName } from '@three-ws/names';
import { html } from 'hono/html';
import { PAGES } from '../core';
import { Rejection } from '../errors';
import { answer, forgetAnswers, type OpenQuestion, openQuestions } from '../houses/review';
import { type MyHouse, may } from '../houses/rights';
import type { Services } from '../services';
import type { Database } from '../storage/tables';
import { listed, nameIn } from '../words/names';
import { hidden, plainForm, provenForm } from './forms';
import { housePages } from './house-pages';
import { backTo, button, card, count, hero, mark, named, rows, section } from './parts';
import { goTo, type Site, type Visit } from './site';

const ON_THE_HOUSES_PAGE = 3;
const MOST_SHOWN = 100;
const LONGEST_QUESTION = 500;

/** The gate names things by id. */
function inWords(view: HouseView, { ask }: OpenQuestion): string {
  return cleanName(ask, LONGEST_QUESTION).replace(/\b[a-z_][a-z0-9_]*\.[a-z0-9_]+\b/g, (id) =>
    canBeAllowed(view, id) ? `“${nameIn(view, id)}”` : id,
  );
}

function questionRows({ visitor }: Visit, house: MyHouse, view: HouseView, questions: readonly OpenQuestion[]) {
  const path = `/houses/${house.id}/review`;
  return rows(
    questions.map((question) => {
      const { id, holds, allow } = question;
      const say = (reply: string) =>
        plainForm(visitor, { action: path, submit: reply }, hidden('question', id), hidden('reply', reply));
      return {
        title: named(inWords(view, question)),
        detail:
          holds.length > 0 &&
          html`Until you say no, approval is needed for ${named(listed(holds, (held) => nameIn(view, held)))}.`,
        more: html`<div class="actions">${say('Yes')}${allow.length > 0 ? button(`${PAGES}${path}/no?question=${id}`, 'No') : say('No')}</div>`,
      };
    }),
    'Nothing is left to ask.',
  );
}

export async function reviewSection(db: Database, visit: Visit, house: MyHouse, view: HouseView) {
  if (!may(house, 'manage')) return undefined;
  const { questions } = await openQuestions(db, house.id, view);
  const all = button(`${PAGES}/houses/${house.id}/review`, `All ${count(questions.length, 'question')}`);
  const first = questionRows(visit, house, view, questions.slice(0, ON_THE_HOUSES_PAGE));
  return questions.length > 0 && section('Only you can know', first, questions.length > ON_THE_HOUSES_PAGE && all);
}

export function addReviewPages(site: Site, services: Services): void {
  const { db } = services;
  const { houseOf, viewOf, note } = housePages(services);
  const toReview = ({ c, id }: Visit) => goTo(c, `/houses/${id}/review`);

  async function reviewOf(visit: Visit) {
    const house = await houseOf(visit, 'manage');
    const view = await viewOf(house);
    return { house, view, ...(await openQuestions(db, house.id, view)) };
  }

  /** A question's id covers what its answer would allow, so an old page cannot allow more than it showed. */
  async function questionOf(visit: Visit, id: string | undefined) {
    const { house, view, questions } = await reviewOf(visit);
    const question = questions.find((open) => open.id === id);
    if (!question) throw new Rejection('That question has been answered, or the house has changed since.', 409);
    return { house, view, question };
  }

  site.view('/houses/:id/review', async (visit) => {
    const { house, view, questions, anyAnswered } = await reviewOf(visit);
    const again = { action: `/houses/${house.id}/review/again`, submit: 'Ask the answered ones again' };
    return {
      title: "The owner's review",
      tab: 'Houses',
      body: [
        html`<div>${backTo(house)}<h1>Only you can know</h1>
          <p class="quiet">The gate cannot read everything. The questions that hold up the most come first. If in doubt, say yes.</p></div>`,
        questionRows(visit, house, view, questions.slice(0, MOST_SHOWN)),
        anyAnswered && plainForm(visit.visitor, again),
      ],
    };
  });

  site.action('/houses/:id/review', async (visit) => {
    const { house, view, question } = await questionOf(visit, visit.form.get('question'));
    const yes = visit.form.get('reply') === 'Yes';
    if (!yes && question.allow.length > 0)
      return goTo(visit.c, `/houses/${house.id}/review/no?question=${question.id}`);
    await answer(db, house.id, view, question, yes);
    note(visit, inWords(view, question), yes ? 'Answered yes' : 'Answered no');
    return toReview(visit);
  });

  site.provenForm('/houses/:id/review/no', {
    async show(visit) {
      const { view, question } = await questionOf(visit, visit.c.req.query('question'));
      return {
        title: 'Answer no',
        tab: 'Houses',
        body: card(
          hero(
            mark('unlocked', 'warn'),
            named(inWords(view, question)),
            'With a no, every assistant with control can use these without asking.',
          ),
          rows(question.allow.map((id) => ({ title: named(nameIn(view, id)), detail: html`<code>${id}</code>` }))),
          provenForm(visit, { submit: 'No, allow it' }),
        ),
      };
    },
    async submit(visit) {
      const { house, view, question } = await questionOf(visit, visit.c.req.query('question'));
      await answer(db, house.id, view, question, false);
      note(visit, inWords(view, question), 'Answered no, so it is allowed');
      return toReview(visit);
    },
  });

  site.action('/houses/:id/review/again', async (visit) => {
    await forgetAnswers(db, (await houseOf(visit, 'manage')).id);
    return toReview(visit);
  });
}
