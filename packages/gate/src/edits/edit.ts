import type { Fields } from '../facts';
import type { ChangeKind } from './facts-after';

/** One thing going from one whole config to another. Null stands for not existing. Blueprints come expanded. */
export interface Change {
  readonly kind: ChangeKind;
  /** Its entity id if it has one, and for an event its calendar's. */
  readonly id: string;
  readonly before: Fields | null;
  readonly after: Fields | null;
  /** The room, labels and so on that a new thing's entity is given. */
  readonly entry?: Fields;
  /** The name of a script's service. */
  readonly key?: string;
  /** The slug of a new thing's name. Home Assistant makes an entity id of it, which stands until it is set to `id`. */
  readonly firstSlug?: string;
  /** An entity's device class when the owner has set none. */
  readonly ownClass?: string;
}

/** What a tap on a dashboard's card does. */
export interface Tap {
  readonly dashboard: string;
  /** A script's step. Absent if what the card does cannot be read. */
  readonly step?: Fields;
  /** The card's type, or what else cannot be read. */
  readonly what: string;
}

/** A batch of changes to definitions, helpers and registries, in the order in which they are made. */
export interface Edit {
  readonly kind: 'edit';
  readonly changes: readonly Change[];
  /** The taps of the dashboards as they are, which a change to a room or a group can aim at something else. */
  readonly taps: readonly Tap[];
  /** The secrets that the changes could give away. */
  readonly reveals: readonly string[];
}
