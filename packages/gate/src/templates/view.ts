import type { Fields } from '../facts';
import { ANYTHING, oneOf } from '../values';

/** An entity taking a new state, or only new attributes. */
export interface Change {
  readonly entityId: string;
  /** Undefined when it could be any state. */
  readonly state: string | undefined;
  /** The state that it leaves, when that is certain. */
  readonly before?: string;
  readonly attributesOnly: boolean;
  /** Every key of `Reads` that covers the entity. */
  readonly keys: readonly string[];
}

/** What a template or condition may take as known while it is being bounded. */
export interface View {
  variable(name: string): unknown;
  /** The change being followed, while it can be taken to hold. */
  readonly change: Change | undefined;
  /** True for a definition that the caller wrote, whose templates are given no benefit of the doubt. */
  readonly wary: boolean;
  readonly lookup: Lookup;
}

export interface Lookup {
  /** The states that an entity can have, or `ANYTHING`. */
  possibleStates(entityId: string): unknown;
  inDomain(domain: string): readonly string[];
  /** Undefined when there is no such place. */
  inPlace(kind: string, idOrName: string): readonly string[] | undefined;
  /** What the template function `area_id` could make of a room's name or an entity's id. */
  areasOf(text: string): unknown;
  /** What the template function `expand` could make of an entity. */
  expanded(entityId: string): readonly string[];
  everyEntity(): readonly string[];
  attributes(entityId: string): Fields;
}

export const withVariable = (view: View, name: string, value: unknown): View => ({
  ...view,
  variable: (wanted) => (wanted === name ? value : view.variable(wanted)),
});

/** Gives the bounds of a value. */
export type Bound = (view: View) => unknown;

/** The new state as a template sees it. Home Assistant prints a helper's 8 as "8.0", and a device may round it. */
export function stateText({ entityId, state }: Pick<Change, 'entityId' | 'state'>): unknown {
  if (state === undefined || entityId.startsWith('number.')) return ANYTHING;
  if (!/^(?:input_number|counter)\./.test(entityId)) return state;
  const value = Number(state);
  return oneOf([String(value), Number.isInteger(value) ? value.toFixed(1) : state]);
}
