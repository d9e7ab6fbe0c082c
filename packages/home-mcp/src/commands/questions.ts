import { type House, type Question, questionsFor } from '@three-ws/gate';
import { counted, someOf } from './wording';

/** A question of the owner's review, as `audit --json` gives it. */
export interface Asked {
  readonly ask: string;
  /** How many things need a person until it is answered. */
  readonly holds: number;
  readonly held: readonly string[];
  /** The text to add to `HOME_ALLOWED_ENTITIES` if the answer is no. */
  readonly allow: string;
  /** The text to add to `HOME_GUARDED_ENTITIES` if the answer is yes. */
  readonly guard: string;
  /** For a question about several like things: one for each, to ask if the answer is yes. */
  readonly parts?: readonly Asked[];
}

function toAsked({ ask, holds, allow, guard = [], parts }: Question): Asked {
  const settings = { allow: allow.join(','), guard: guard.join(',') };
  return { ask, holds: holds.length, held: holds, ...settings, ...(parts && { parts: parts.map(toAsked) }) };
}

export const askedOf = (house: House): Asked[] => questionsFor(house).map(toAsked);

export const entriesOf = (text: string): string[] => text.split(',').filter(Boolean);

/** What a question holds and what each answer sets, with at most so many names in each. */
export function stakesOf({ held, allow, guard }: Asked, heldShown: number, entriesShown = heldShown): string[] {
  const naming = (lead: string, items: readonly string[], shown = entriesShown) =>
    items.length > 0 ? [`${lead} ${someOf(items, shown)}`] : [];
  return [
    ...naming(`It holds ${counted(held.length, 'thing')}:`, held, heldShown),
    ...naming('If not, allow', entriesOf(allow)),
    ...naming('If so, guard', entriesOf(guard)),
  ];
}

/** Such as "3 questions, which hold 140 things". */
export function tallyOf(questions: readonly Asked[]): string {
  const held = new Set(questions.flatMap(({ held }) => held)).size;
  const holding = held > 0 ? `, which ${questions.length === 1 ? 'holds' : 'hold'} ${counted(held, 'thing')}` : '';
  return counted(questions.length, 'question') + holding;
}
