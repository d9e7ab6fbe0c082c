import type { Fields } from '../facts';
import { isReadable } from '../ha/steps';
import type { House } from '../house/house';
import { ANYTHING, keyOf, keysOf, partly } from '../jinja';
import { PRECISION } from '../limits';
import { fieldsOf, isFields } from '../values';
import type { Outcome, Start } from './model';
import { NO_READS, type Reads, reading, TRIGGER } from './reads';
import { fieldOutcome } from './terms';

export const NOTHING_GIVEN: Outcome = { value: {}, reads: NO_READS, fails: 'never' };

export function definitionOf(house: House, entityId: string): Fields | undefined {
  const definition = house.facts.definitions.routines.get(entityId);
  return isReadable(definition) ? definition : undefined;
}

/** The other run knows neither this run's moments nor its `trigger`. */
const handedOver = (reads: Reads): Reads => reading([...reads.keys()].filter((key) => key !== TRIGGER).sort());

/** A start by a step at `depth`. Deep down the variables are forgotten, which ends a script that calls itself with ever new ones. */
export function startOf(start: Omit<Start, 'depth'>, depth: number): Start {
  const { value } = start.given;
  const reads = handedOver(start.given.reads);
  if (depth + 1 >= PRECISION.calls) {
    const given = keysOf(value)?.length === 0 ? NOTHING_GIVEN : { ...NOTHING_GIVEN, value: ANYTHING, reads };
    return { ...start, given, depth: PRECISION.calls };
  }
  const handed = (name: string) => {
    const field = fieldOutcome(start.given, name);
    return [name, { ...NOTHING_GIVEN, value: field.value, reads: handedOver(field.reads) }] as const;
  };
  const fields = isFields(value) ? new Map(Object.keys(value).map(handed)) : undefined;
  return { ...start, depth: depth + 1, given: { value, reads, fields, fails: 'never' } };
}

/** A script as anyone might start it: its own `variables` stand unless they are fields, and any other name may be given. */
export function anyStartOf(id: string, definition: Fields): Start {
  const kept = ['this', ...Object.keys(fieldsOf(definition.variables))].filter(
    (name) => !(name in fieldsOf(definition.fields)),
  );
  const value = partly(Object.fromEntries(kept.map((name) => [name, undefined])));
  return { id, definition, depth: 0, given: { ...NOTHING_GIVEN, value } };
}

/** Equal for two starts of one definition that lower alike. */
export function keyOfStart({ id, action, depth, checksConditions, given }: Start): string {
  const reads = given.fields
    ? [...given.fields].map(([name, field]) => [name, ...field.reads.keys()])
    : [...given.reads.keys()];
  return `${id} ${action} ${depth} ${checksConditions} ${keyOf(given.value)} ${JSON.stringify(reads)}`;
}
