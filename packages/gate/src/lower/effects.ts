import { eachItem, exactTexts } from '../bounds';
import { holdsFreeText, isControl } from '../ha/domains';
import { idsIn } from '../house/mentions';
import { fieldOf } from '../jinja';
import { LimitReached } from '../limits';
import { aimOf, expandCall, expandEvent } from './calls';
import type { Expansion } from './expansion';
import { type Deed, DIRECTLY, type Effect, type Outcome, type Site, type Term, type View } from './model';
import { CALLER, entityOf, NO_READS, type Reads, reading, touches, union } from './reads';

export const unfinished = (error: unknown): Effect => ({
  ...DIRECTLY,
  kind: 'unfinished',
  isError: !(error instanceof LimitReached),
});

export const FROM_CALLER = reading([CALLER]);

/** A second look at a step. With `isChosen`, whatever the view supposes is text that the caller chose. */
export interface Look {
  readonly view: View;
  readonly isChosen: boolean;
}

function marked(outcome: Outcome, isCallers: (reads: Reads) => boolean): Outcome {
  if (!isCallers(outcome.reads)) return outcome;
  const { value, fails, reads } = outcome;
  const fields =
    outcome.fields && new Map([...outcome.fields].map(([name, field]) => [name, marked(field, isCallers)]));
  return { value, fails, fields, reads: union([reads, FROM_CALLER]) };
}

/** All that one step does by itself. At a limit, what was found so far is kept. */
export function effectsOf(
  site: Site,
  run: Omit<Expansion, 'site' | 'effects'>,
  deed: Deed,
  look?: Look,
): readonly Effect[] {
  if (deed.kind === 'effects') return deed.effects;
  const expansion: Expansion = {
    site,
    effects: [],
    depth: run.depth,
    isCallers: run.isCallers,
    isSaved: run.isCallers && 'id' in run,
    wantsRuns: run.wantsRuns,
  };
  const seen = (term: Term) => {
    if (run.isCallers) return marked(term, () => true);
    if (!look) return term;
    const { view, isChosen } = look;
    return isChosen ? marked(term.under(view), (reads) => touches(reads, view.keys)) : term.under(view);
  };
  try {
    if (deed.kind === 'call') expandCall(expansion, seen(deed.name), seen(deed.data), deed.written);
    else expandEvent(expansion, deed.type, seen(deed.data).value, deed.written);
  } catch (error) {
    expansion.effects.push(unfinished(error));
  }
  return expansion.effects;
}

const RELATIVE = /\.(?:toggle|increment|decrement|select_next|select_previous)$/;

/** Where a toggle or a step up ends depends on where the control was left. */
function steppedControls(name: Term, data: Term): Reads {
  if (!exactTexts(name.value)?.some((action) => RELATIVE.test(action))) return NO_READS;
  return reading(idsIn(eachItem(fieldOf(data.value, 'entity_id'))).filter(isControl));
}

/** What can change a step's effects. A script's variables carry their own reads into it, so they are left out. */
export function inputsOfDeed(deed: Deed): Reads {
  if (deed.kind !== 'call') return deed.kind === 'event' ? deed.data.reads : NO_READS;
  const { name, data } = deed;
  const startsScript = exactTexts(name.value)?.every((action) => action.startsWith('script.'));
  if (!startsScript) return union([name.reads, data.reads, steppedControls(name, data)]);
  const texts = [...data.reads].filter(([key]) => holdsFreeText(entityOf(key) ?? ''));
  return union([aimOf(name, data), new Map(texts)]);
}
