/** An entity taking a new state, or only new attributes. */
export interface Change {
  readonly entityId: string;
  /** Undefined when it could be any state. */
  readonly state: string | undefined;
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
  inPlace(key: string): readonly string[] | undefined;
  withMembers(entityId: string): readonly string[];
}

/** Gives the bounds of a value. */
export type Bound = (view: View) => unknown;
