import type { Change, Fields } from '@three-ws/gate';
import type { Draft } from './draft';
import type { ConfigKind } from './types';
import type { Workshop } from './workshop';

/** Something that has a config. */
export interface Thing {
  readonly id: string;
  readonly entityId?: string;
  readonly name: string;
  /** What a list shows of it besides. */
  readonly details?: Fields;
}

export interface Stored {
  readonly config: Fields;
  /** Where it must be edited, if Home Assistant's editors cannot. */
  readonly elsewhere?: string;
  readonly note?: string;
}

/** One thing going from one whole config to another. Null stands for not existing, and the same object for no change. Undo records hold these. */
export interface Revision extends Pick<Thing, 'id' | 'entityId' | 'name'> {
  readonly kind: ConfigKind;
  readonly before: Fields | null;
  readonly after: Fields | null;
  /** Its id afterwards, where that differs. */
  readonly newId?: string;
  /** The room, labels and so on of the entity that goes or comes back with it. */
  readonly entry?: Fields;
  /** Nobody asked for it: it follows from the next, as emptying a room does from deleting it. */
  readonly implied?: true;
}

/** How one kind of thing is read and written. To add a kind, write one and list it in `kinds.ts`. */
export interface Editor {
  /** Whether any user's token can read it. */
  readonly public?: true;
  list(shop: Workshop): Promise<Thing[]> | Thing[];
  /** Looks one up, where going through `list` will not do. */
  find?(shop: Workshop, text: string): Promise<Thing | undefined> | Thing | undefined;
  /** Undefined if it does not exist. */
  read(shop: Workshop, thing: Thing): Promise<Stored | undefined>;
  /** Something in the live copy that changes whenever the config does, where reading that again is slow. */
  glance?(shop: Workshop, thing: Thing): unknown;

  /** The ids that a new one will have. Absent if it cannot be created or deleted, with `instead` saying what to do. */
  place?(draft: Draft, config: Fields, wanted: string | undefined): Promise<Thing>;
  readonly instead?: string;
  /** The config as it will be stored, with ids in place of names. Throws for whatever is wrong with it. */
  prepare?(draft: Draft, config: Fields, thing: Thing, before: Fields | null): Promise<Fields>;
  /** What has to let go of it before it is deleted, with the keys to change. */
  holders?(draft: Draft, thing: Thing): Promise<{ kind: ConfigKind; id: string; config: Fields }[]>;
  /** What the gate must know of a revision beyond its two configs. */
  forGate?(draft: Draft, revision: Revision): Promise<Partial<Change>>;
  /** Resolves once Home Assistant has loaded the revision, to the thing's id if Home Assistant chose one. */
  write?(shop: Workshop, revision: Revision): Promise<string | undefined>;
  /** Whether the live copy shows that it was written with nothing respelt or filled in, where reading it back is slow. */
  isStoredAsSent?(shop: Workshop, revision: Revision): Promise<boolean>;
}

export const opOf = ({ before, after }: Revision) => (!before ? 'create' : after ? 'update' : 'delete');

/** The thing as the revision leaves it. */
export function thingAfter({ id, newId = id, entityId, name, after }: Revision): Thing {
  const newName = after?.alias ?? after?.name ?? after?.name_by_user ?? after?.title;
  return {
    id: newId,
    entityId: entityId === id ? newId : entityId,
    name: typeof newName === 'string' ? newName : name,
  };
}

export function inverse(revision: Revision): Revision {
  const { kind, id, newId, before, after, entry, implied } = revision;
  return { kind, ...thingAfter(revision), before: after, after: before, newId: newId && id, entry, implied };
}
