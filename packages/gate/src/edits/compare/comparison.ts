import type { Analysis } from '../../analysis';
import type { House } from '../../house/house';

export interface Edited {
  /** The routines, scenes and helpers whose definitions the caller wrote, by their ids afterwards. */
  readonly written: readonly string[];
  /** From old entity id to new. */
  readonly renamed: ReadonlyMap<string, string>;
  /** The entities that the edit itself changes as it is made: in their attributes, or to and from any state. */
  readonly touched?: ReadonlyMap<string, 'details' | 'state'>;
  /** The events that Home Assistant fires as it makes the edit. */
  readonly fired?: readonly string[];
}

export interface Comparison extends Edited {
  readonly before: Analysis;
  readonly after: Analysis;
  /** An id of the house before, as the house afterwards has it. */
  now(id: string): string;
}

export function storedOf({ facts, registry }: House, id: string): unknown {
  return facts.definitions.routines.get(id) ?? facts.definitions.scenes.get(id) ?? registry.optionsOf(id);
}
