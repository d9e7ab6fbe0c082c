import { holdsFreeText } from '../ha/domains';
import { isTemplate, type Skeleton, skeletonOf, type Template } from '../jinja';
import { LimitReached } from '../limits';
import { isText, kept } from '../values';
import { evaluate, type Use } from './evaluation';
import { MAYBE, mayMove } from './logic';
import type { Condition, Outcome, Shift, Site, Term, View } from './model';
import { touches } from './reads';
import { templateTerm } from './terms';
import type { Setting } from './world';

/** An error counts as false, but so does `not` of it, so an error that can be seen leaves the answer open. */
function answerOf({ value, fails }: Outcome): boolean | undefined {
  if (value === true) return fails === 'never' || undefined;
  return value === false && fails !== 'seen' ? false : undefined;
}

/** In `{{ is_state(a, 'on') or is_state(b, 'on') }}`, turning `a` off leaves the answer open but cannot make it true. */
function pushesPart(
  part: Skeleton,
  outcome: boolean,
  shift: Shift,
  look: (leaf: Template) => readonly Outcome[],
): boolean {
  if (part.kind === 'not') return pushesPart(part.part, !outcome, shift, look);
  if (part.kind !== 'leaf') return part.parts.some((inner) => pushesPart(inner, outcome, shift, look));
  const [before, after] = look(part.template);
  if (!before || !after || ![before, after].some(({ reads }) => touches(reads, shift.stimulus.keys))) return false;
  return answerOf(after) !== !outcome && answerOf(before) !== outcome;
}

const skeletons = new WeakMap<Template, Skeleton | null>();

function conditionOf(term: Term, template: Template, use: Use, setting: Setting): Condition {
  const { reads } = term;
  const holds = (view?: View) => answerOf(view ? term.under(view) : term);
  const pushes = (outcome: boolean, shift: Shift) => {
    if (!mayMove({ reads, holds }, outcome, shift)) return false;
    const skeleton = kept(skeletons, template, () => skeletonOf(template) ?? null);
    const { before, after } = shift.around(reads);
    const isFreeText = holdsFreeText(shift.stimulus.change?.entityId ?? '') && term.fails !== 'never';
    if (!skeleton || isFreeText || [before, after].some((view) => term.under(view).fails === 'seen')) return true;
    try {
      return pushesPart(skeleton, outcome, shift, (leaf) =>
        [before, after].map((view) => evaluate(leaf, use, setting, view)),
      );
    } catch (error) {
      if (error instanceof LimitReached) return true;
      throw error;
    }
  };
  return {
    reads,
    holds,
    pushes,
    mayFail: term.fails !== 'never',
    isBroken: term.fails === 'seen' || term.value === false,
  };
}

const truthUnder = (template: Template, use: Use, setting: Setting) => (view: View) =>
  evaluate(template, use, setting, view);

export function templateCondition(site: Site, text: unknown, use: Use, setting: Setting): Condition {
  if (!isText(text) || !isTemplate(text)) return MAYBE;
  const template = site.parse(text);
  return conditionOf(templateTerm(site, truthUnder(template, use, setting)), template, use, setting);
}
