import { domainOf, type Fields } from '@three-ws/gate';
import { badRequest, HomeBridgeError } from '../errors';
import { type Editor, type Revision, type Stored, type Thing, thingAfter } from './editor';
import { among, noSuch } from './find-thing';
import type { ConfigKind } from './types';
import type { Workshop } from './workshop';

const keyOf = (kind: ConfigKind, id: string) => `${kind} ${id}`;

/** The house's configs as they will be after the revisions so far, so that a change can build on earlier ones. */
export class Draft {
  readonly shop: Workshop;
  readonly revisions: Revision[] = [];
  /** What the live copy showed of each thing when it was read. */
  readonly #glances = new Map<string, unknown>();
  readonly editorFor: (kind: ConfigKind) => Editor;
  /** By the id that the thing has in the house now. Undefined once it is deleted. */
  readonly #stored = new Map<string, Stored | undefined>();
  readonly #made = new Map<string, Thing & { kind: ConfigKind }>();
  readonly #lists = new Map<ConfigKind, Thing[]>();
  /** From the entity id that something will have to the one that it has. */
  readonly #renamed = new Map<string, string>();

  constructor(shop: Workshop, editorFor: (kind: ConfigKind) => Editor) {
    this.shop = shop;
    this.editorFor = editorFor;
  }

  async list(kind: ConfigKind): Promise<Thing[]> {
    const live = this.#lists.get(kind) ?? (await this.editorFor(kind).list(this.shop));
    this.#lists.set(kind, live);
    const untouched = live.filter(({ id }) => !this.#made.has(keyOf(kind, id)) && !this.#isDeleted(kind, id));
    return [...untouched.map((thing) => this.#asRenamed(thing)), ...this.#madeOf(kind)];
  }

  /** Throws with near matches. */
  async find(kind: ConfigKind, asked: string): Promise<Thing> {
    const text = asked.trim();
    const { find } = this.editorFor(kind);
    const direct = find && (among(this.#madeOf(kind), text, kind) ?? (await find(this.shop, text)));
    if (direct) return this.#asRenamed(direct);
    const things = await this.list(kind);
    const found = among(things, text, kind);
    if (found) return found;
    throw noSuch(kind, text, things);
  }

  async read(kind: ConfigKind, thing: Thing): Promise<Stored | undefined> {
    const live = { ...thing, id: this.liveId(thing.id), entityId: thing.entityId && this.liveId(thing.entityId) };
    const key = keyOf(kind, live.id);
    if (!this.#stored.has(key)) {
      const editor = this.editorFor(kind);
      this.#glances.set(keyOf(kind, thing.id), editor.glance?.(this.shop, live));
      this.#stored.set(key, await editor.read(this.shop, live));
    }
    return this.#stored.get(key);
  }

  glanceAt({ kind, id }: Revision): unknown {
    return this.#glances.get(keyOf(kind, id));
  }

  /** `entity` is the registry's config for an entity that the revision creates. */
  add(revision: Revision, entity?: Fields): void {
    const { kind, id, newId, entityId, after } = revision;
    this.revisions.push(revision);
    const liveId = this.liveId(id);
    if (kind === 'entity' && newId) {
      this.#renamed.delete(id);
      this.#renamed.set(newId, liveId);
    }
    this.#keep(kind, liveId, thingAfter(revision), after);
    if (entityId && kind !== 'entity' && (entity || !after)) {
      this.#keep('entity', this.liveId(entityId), { id: entityId, entityId, name: revision.name }, entity ?? null);
    }
  }

  /** The id that an entity has in the house now. */
  liveId(entityId: string): string {
    return this.#renamed.get(entityId) ?? entityId;
  }

  /** An entity that these revisions make, name or give an id, looked up by that id or name. */
  plannedEntity(text: string, domains: readonly string[] = []): string | undefined {
    const fits = ({ id }: Thing) => domains.length === 0 || id === text || domains.includes(domainOf(id));
    return among(this.#madeOf('entity').filter(fits), text, 'entity')?.id;
  }

  /** The same for a room, floor or label. */
  planned(kind: ConfigKind, text: string): string | undefined {
    return among(this.#madeOf(kind), text, kind)?.id;
  }

  /** The entity that a name or id means. Throws with near matches. */
  entityId(text: string, domains?: readonly string[]): string {
    const id = this.plannedEntity(text, domains) ?? this.shop.reader.resolveEntity(text, { domains });
    if (this.hasEntity(id)) return id;
    throw badRequest('not_found', `An earlier change deletes ${id}, or gives it another id.`);
  }

  hasEntity(entityId: string): boolean {
    if (this.#madeOf('entity').some(({ id }) => id === entityId)) return true;
    const { states, entities } = this.shop.house;
    const isGone = this.#isDeleted('entity', entityId) || this.#made.has(keyOf('entity', entityId));
    return !isGone && (states.has(entityId) || entities.has(entityId));
  }

  /** The id of the room, floor, label or device that a config's value names. */
  async idOf(kind: ConfigKind, value: unknown): Promise<string> {
    if (typeof value !== 'string') throw badRequest('invalid', `Name each ${kind} by its id or name.`);
    const thing = await this.find(kind, value).catch((error: unknown) => {
      if (!(error instanceof HomeBridgeError) || error.reason !== 'not_found' || kind === 'device') throw error;
      throw badRequest('not_found', `${error.message} An earlier change in the batch can create it.`, error.candidates);
    });
    return thing.id;
  }

  #keep(kind: ConfigKind, liveId: string, thing: Thing, config: Fields | null): void {
    this.#stored.set(keyOf(kind, liveId), config ? { config } : undefined);
    if (config) this.#made.set(keyOf(kind, liveId), { ...thing, kind });
    else this.#made.delete(keyOf(kind, liveId));
  }

  #madeOf(kind: ConfigKind): Thing[] {
    const made = [...this.#made.values()].filter((thing) => thing.kind === kind);
    return kind === 'entity' ? made : made.map((thing) => this.#asRenamed(thing));
  }

  #isDeleted(kind: ConfigKind, id: string): boolean {
    return this.#stored.has(keyOf(kind, id)) && !this.#stored.get(keyOf(kind, id));
  }

  #asRenamed(thing: Thing): Thing {
    const [entityId] = [...this.#renamed].find(([, liveId]) => liveId === thing.entityId) ?? [];
    return entityId ? { ...thing, entityId, id: thing.id === thing.entityId ? entityId : thing.id } : thing;
  }
}
