import type { Fields } from '../facts';
import { triggersOf } from '../ha/steps';
import { fieldOf, keyOf, oneOf } from '../jinja';
import { PRECISION } from '../limits';
import { Multimap } from '../multimap';
import { finished, type Task } from '../task';
import { fieldsOf } from '../values';
import type { Listener, Run, Site, Start, Trigger } from './model';
import { EVERYTHING, reading, TRIGGER } from './reads';
import { withThis } from './runs';
import { NO_SCOPE, withDefaults } from './scopes';
import { NOTHING_GIVEN } from './starts';
import { triggerFrom, triggersIn } from './triggers';

/** Stands for triggers that are too many or too deep to read. */
const ANY_TRIGGER = triggerFrom({
  outline: { kind: 'unknown', entities: [] },
  watched: reading([EVERYTHING]),
  events: { types: ['*'], data: {} },
});

function* triggersOfAutomation(site: Site, { id, definition, trusted }: Automation): Task<Trigger[]> {
  if (site.budget.isDueToPause()) yield;
  try {
    const setting = { scope: withThis(NO_SCOPE, id), moment: { isEarly: true }, trusted };
    const { scope } = withDefaults(site, fieldsOf(definition.trigger_variables), setting);
    return triggersIn(site, triggersOf(definition), { ...setting, scope });
  } catch {
    return [ANY_TRIGGER];
  }
}

type Automation = Pick<Start, 'id' | 'definition' | 'trusted'>;

/** One listener for each trigger, so that a branch for one trigger is not taken for another. */
export function listenersOf(site: Site, id: string, definition: Fields, trusted?: ReadonlySet<string>): Listener[] {
  const listeners: Listener[] = [];
  finished(
    eachListenerOf(site, { id, definition, trusted }, function* (listener) {
      yield void listeners.push(listener);
    }),
  );
  return listeners;
}

/** As `listenersOf`, in small steps. `take` has each before the next is read. */
export function* eachListenerOf(site: Site, automation: Automation, take: (listener: Listener) => Task<void>) {
  const { id, definition, trusted } = automation;
  const start = { ...automation, given: NOTHING_GIVEN, depth: 0, checksConditions: true };
  const lowered = <Result>(key: string, from: unknown, lower: () => Task<Result>) =>
    trusted ? lower() : site.unit(`${id} ${key}`, from, lower);
  const triggers = yield* lowered('triggers', definition, () => triggersOfAutomation(site, start));
  /** Runs that never look at their trigger, by whether they start late. */
  const shared = new Map<boolean, Run>();
  for (const [index, alike] of inGroups(triggers.length > 0 ? triggers : [NO_TRIGGER]).entries()) {
    const [{ isLate, variables } = NO_TRIGGER] = alike;
    const canShare = Object.keys(variables).length === 0;
    const variable = () => oneOf(alike.map((trigger) => trigger.variable()));
    const run =
      (canShare && shared.get(isLate)) ||
      (yield* lowered(String(index), triggers, () =>
        site.running({ ...start, trigger: { isLate, variables, variable } }),
      ));
    if (canShare && !run.reads.has(TRIGGER)) shared.set(isLate, run);
    for (const trigger of alike) yield* take({ id, kind: 'automation', trigger, run });
  }
}

/** A wall panel has a trigger for each of its 32 buttons, and one branch for them all. */
function inGroups(triggers: readonly Trigger[]): (readonly Trigger[])[] {
  const groups = new Multimap<Trigger, unknown>();
  for (const trigger of triggers) {
    const isApart = triggers.length <= PRECISION.triggers || Object.keys(trigger.variables).length > 0;
    groups.add(isApart ? trigger : `${trigger.isLate} ${keyOf(fieldOf(trigger.variable(), 'id'))}`, trigger);
  }
  return groups.keys().map((key) => groups.get(key));
}

/** An automation with no trigger never starts by itself, but its steps still say what stopping it takes away. */
const NO_TRIGGER = triggerFrom({ outline: { kind: 'none', entities: [] } });
