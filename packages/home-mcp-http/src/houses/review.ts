import { type House, type Question, questionsFor } from '@three-ws/gate';
import type { HouseView } from '@three-ws/home-bridge';
import { hashToken } from '../secrets';
import type { Database } from '../storage/tables';
import { inTurn } from './houses';
import { allow, guard, guardsOn, STANDING } from './rules';

/* The owner's review. An answer that allows or guards something ends its question by itself. Any other is remembered. */

export type OpenQuestion = Question & { readonly id: string };

/** The house's page asks each second, and the gate's index lasts until the house is changed. */
const asked = new WeakMap<House, Promise<readonly Question[]>>();

const withId = (question: Question): OpenQuestion => ({
  ...question,
  id: hashToken(JSON.stringify([question.allow.toSorted(), question.guard, question.ask])),
});

const askedAlone = (id: string) => `alone ${id}`;

/** After a yes about several like things, each is asked about by itself. */
export async function openQuestions(db: Database, houseId: string, view: HouseView) {
  const { house } = view;
  const asking = asked.get(house) ?? view.surveyed().then(() => questionsFor(view.house));
  asked.set(house, asking);
  const all = await asking;
  const rows = await db.selectFrom('answers').select('question').where('house_id', '=', houseId).execute();
  const answered = new Set(rows.map(({ question }) => question));
  const unanswered = (question: OpenQuestion): OpenQuestion[] => {
    const parts = (question.parts ?? []).map(withId);
    if (parts.some(({ id }) => answered.has(id) || answered.has(askedAlone(id)))) return parts.flatMap(unanswered);
    return answered.has(question.id) ? [] : [question];
  };
  return { questions: all.map(withId).flatMap(unanswered), anyAnswered: rows.length > 0 };
}

export function answer(
  db: Database,
  houseId: string,
  view: HouseView,
  question: OpenQuestion,
  yes: boolean,
): Promise<void> {
  return inTurn(db, houseId, async (turn) => {
    if (!yes && question.allow.length > 0) return allow(turn, houseId, question.allow, STANDING);
    if (yes && question.guard?.length) await guard(turn, houseId, guardsOn(view, question.guard));
    for (const id of question.parts?.map((part) => askedAlone(withId(part).id)) ?? [question.id]) {
      await turn
        .insertInto('answers')
        .values({ house_id: houseId, question: id })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    }
  });
}

export async function forgetAnswers(db: Database, houseId: string): Promise<void> {
  await db.deleteFrom('answers').where('house_id', '=', houseId).execute();
}
