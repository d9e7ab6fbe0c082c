import type { Value } from './values/value';

/** `state`: only its state. `details`: attributes or last_changed too. `presence`: that it exists, its id, name, area or members. */
export type Aspect = 'state' | 'details' | 'presence';

/** What a template may ask of the house. Entity ids are lower case. */
export interface World {
  /** A variable of the script or automation, which is never callable. If it may be unset, a global of that name may show. */
  variable(name: string): Value;
  /** Reports a dependency on an entity id, or on a glob with one `*`. `only`: the one attribute or field that is seen. */
  read(key: string, aspect: Aspect, only?: string): void;
  /** The template uses something from this file of custom_templates, which cannot be read. */
  imported(file: string): void;
  /** Bounds on a state. Asking is not a read. */
  state(entityId: string): Value;
  /** Exact for an attribute that cannot change unseen, or undefined if such a one is missing. Otherwise ANYTHING. */
  attribute(entityId: string, name: string): Value;
  /** Existing entities: of one domain, or all. The same array each time. */
  entities(domain?: string): readonly string[];
  /** The members that expand() replaces this entity by, or undefined if expand() keeps it. */
  members(entityId: string): readonly string[] | undefined;
  /** A registry function by Home Assistant's name. Lists may be in any order. ANYTHING if not known. */
  lookup(name: string, argument?: string): Value;
  /** Counts work, and throws when a limit is reached. */
  spend(work: number): void;
}

/** `never`: sure not to raise. `possibly`: it may, for all that is known. `seen`: on some path, known values make it raise. */
export type Fails = 'never' | 'possibly' | 'seen';
