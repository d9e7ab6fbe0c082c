import { conditionsOf, stepsOf, triggersOf } from '../ha/steps';
import { fieldsOf, isFields, own } from '../values';

/** The keys of a routine's steps, triggers and conditions, in either spelling. */
const LISTS = /^(?:sequence|actions?|triggers?|conditions?)$/;
const RESPELT: Readonly<Record<string, string>> = { service: 'action', platform: 'trigger' };
/** What holds further steps and triggers. Under any other key `service` is just a name, and order may count. */
const NESTING = /^(?:sequence|then|else|default|choose|repeat|parallel|wait_for_trigger|triggers)$/;

/** Home Assistant loads `service` as `action` and `platform` as `trigger`, which also changes the order of the keys. */
function asLoaded(value: unknown): unknown {
  if (!isFields(value)) return Array.isArray(value) ? value.map(asLoaded) : value;
  const entries = Object.entries(value).map(
    ([key, item]) => [own(RESPELT, key) ?? key, NESTING.test(key) ? asLoaded(item) : item] as const,
  );
  return { entries: entries.sort(([a], [b]) => (a < b ? -1 : 1)) };
}

/** Equal for steps, triggers or conditions that differ at most in spelling. */
export const spelt = (part: unknown): string => JSON.stringify(asLoaded(part)) ?? '';

export const same = (one: unknown, other: unknown): boolean => spelt(one) === spelt(other);

/** All that a routine says besides its triggers, conditions and steps, and what only describes it. */
export function settingsOf(routine: unknown): unknown {
  const { id, alias, name, description, icon, ...config } = fieldsOf(routine);
  return Object.fromEntries(Object.entries(config).filter(([key]) => !LISTS.test(key)));
}

function behaviourOf(routine: unknown): unknown[] {
  const config = fieldsOf(routine);
  return [settingsOf(config), triggersOf(config), conditionsOf(config), stepsOf(config)];
}

/** Whether two routines differ at most in spelling, name, description and icon. */
export const behavesAlike = (one: unknown, other: unknown): boolean => same(behaviourOf(one), behaviourOf(other));
