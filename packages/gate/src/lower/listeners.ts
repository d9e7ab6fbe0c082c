import type { Fields } from '../facts';
import { triggersOf } from '../ha/steps';
import { fieldsOf } from '../values';
import type { Listener, Run, Site, Start, Trigger } from './model';
import { EVERYTHING, reading, TRIGGER } from './reads';
import { withThis } from './runs';
import { withDefaults } from './scopes';
import { NOTHING_GIVEN } from './starts';
import { triggerFrom, triggersIn } from './triggers';

/** Stands for triggers that are too many or too deep to read. */
const ANY_TRIGGER = triggerFrom({
  outline: { kind: 'unknown', entities: [] },
  watched: reading([EVERYTHING]),
  events: { types: ['*'], data: {} },
});

function triggersOfAutomation(
  site: Site,
  { id, definition, trusted }: Pick<Start, 'id' | 'definition' | 'trusted'>,
): Trigger[] {
  try {
    const setting = { scope: withThis({ names: new Map() }, id), moment: { isEarly: true }, trusted };
    const { scope } = withDefaults(site, fieldsOf(definition.trigger_variables), setting);
    return triggersIn(site, triggersOf(definition), { ...setting, scope });
  } catch {
    return [ANY_TRIGGER];
  }
}

/** One listener for each trigger, so that a branch for one trigger is not taken for another. */
export function* listenersOf(
  site: Site,
  id: string,
  definition: Fields,
  trusted?: ReadonlySet<string>,
): Generator<Listener> {
  const start = { id, definition, trusted, given: NOTHING_GIVEN, depth: 0, checksConditions: true };
  const lowered = <Result>(key: string, from: unknown, lower: () => Result) =>
    trusted ? lower() : site.unit(`${id} ${key}`, from, lower);
  const triggers = lowered('triggers', definition, () => triggersOfAutomation(site, start));
  /** Runs that never look at their trigger, by whether they start late. */
  const shared = new Map<boolean, Run>();
  for (const [index, trigger] of (triggers.length > 0 ? triggers : [NO_TRIGGER]).entries()) {
    const canShare = Object.keys(trigger.variables).length === 0;
    const run =
      (canShare && shared.get(trigger.isLate)) ||
      lowered(String(index), triggers, () => site.run({ ...start, trigger }));
    if (canShare && !run.reads.has(TRIGGER)) shared.set(trigger.isLate, run);
    yield { id, kind: 'automation', trigger, run };
  }
}

/** An automation with no trigger never starts by itself, but its steps still say what stopping it takes away. */
const NO_TRIGGER = triggerFrom({ outline: { kind: 'none', entities: [] } });
