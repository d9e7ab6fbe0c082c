import { conditionsOf, stepsOf, triggersOf } from '../ha/steps';
import { fieldsOf, isFields, own } from '../values';

/** The keys of a routine's steps, triggers and conditions, in either spelling. */
export const LISTS = /^(?:sequence|actions?|triggers?|conditions?)$/;
const RESPELT: Readonly<Record<string, string>> = { service: 'action', platform: 'trigger' };
/** The owner's own data, where `service` is just a name, and where a variable sees only those before it. */
const AS_WRITTEN = /^(?:(?:trigger_)?variables|(?:event_|service_)?data(?:_template)?|for_each|fields)$/;

/** Home Assistant loads `service` as `action` and `platform` as `trigger`, which also changes the order of the keys. */
function asLoaded(value: unknown): unknown {
  if (!isFields(value)) return Array.isArray(value) ? value.map(asLoaded) : value;
  const entries = Object.entries(value).map(
    ([key, item]) => [own(RESPELT, key) ?? key, AS_WRITTEN.test(key) ? item : asLoaded(item)] as const,
  );
  return { entries: entries.sort(([a], [b]) => (a < b ? -1 : 1)) };
}

/** Whether two parts of definitions differ at most in spelling. */
export const same = (one: unknown, other: unknown): boolean =>
  JSON.stringify(asLoaded(one)) === JSON.stringify(asLoaded(other));

function behaviourOf(routine: unknown): unknown[] {
  const { alias, description, icon, ...config } = fieldsOf(routine);
  const rest = Object.fromEntries(Object.entries(config).filter(([key]) => !LISTS.test(key)));
  return [rest, triggersOf(config), conditionsOf(config), stepsOf(config)];
}

/** Whether two routines differ at most in spelling, name, description and icon. */
export const behavesAlike = (one: unknown, other: unknown): boolean => same(behaviourOf(one), behaviourOf(other));
