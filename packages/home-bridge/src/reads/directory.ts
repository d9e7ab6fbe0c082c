import { areaOf, type House } from '@three-ws/gate';
import { type Found, KIND_WORDS, WordIndex } from '@three-ws/names';
import type { AreaRecord, HouseView, LiveState } from '../house/view';
import { type Entry, newEntry, stillFits } from './entry';
import { namesOf } from './find-places';
import { Rollups } from './rollups';

const foundationsOf = ({ areas, floors, config }: HouseView) => [areas, floors, config];

/** Every entity of a house, with its rollups and its search index, kept current change by change. */
export class Directory {
  readonly view: HouseView;
  /** The revision of the house that it has caught up with. */
  revision: number;
  readonly rollups: Rollups;
  readonly entries = new Map<string, Entry>();
  readonly byDomain = new Map<string, Map<string, Entry>>();
  /** Registries do not change within a revision, so this index serves for rooms for as long as it lasts. */
  #layout: WeakRef<House>;
  /** What every entry rests on. */
  readonly #foundations: readonly unknown[];
  /** Built at the first search, since many sessions never search. */
  #words: WordIndex<Entry> | undefined;

  constructor(view: HouseView) {
    this.view = view;
    this.revision = view.revision;
    this.rollups = new Rollups(view.config.unit_system.temperature);
    this.#layout = new WeakRef(view.house);
    this.#foundations = foundationsOf(view);
    for (const live of view.states.values()) this.#add(live);
  }

  /** Takes in a new revision, keeping every entry that still holds. False if it takes a new directory. */
  catchUp(): boolean {
    const { view } = this;
    if (this.revision === view.revision) return true;
    if (foundationsOf(view).some((part, at) => part !== this.#foundations[at])) return false;
    this.revision = view.revision;
    this.#layout = new WeakRef(view.house);
    for (const id of this.entries.keys()) if (!view.states.has(id)) this.update(id, undefined);
    for (const [id, live] of view.states) {
      const entry = this.entries.get(id);
      if (entry && (entry.record !== view.entities.get(id) || entry.area !== this.#areaOf(id)))
        this.#replace(entry, live);
      else if (entry?.live !== live) this.update(id, live);
    }
    return true;
  }

  update(entityId: string, live: LiveState | undefined): void {
    const entry = this.entries.get(entityId);
    if (!entry) {
      if (live) this.#add(live);
    } else if (live && stillFits(entry, live)) {
      this.rollups.count(entry, -1);
      entry.live = live;
      this.rollups.count(entry, 1);
    } else {
      this.#replace(entry, live);
    }
  }

  /** An entity's name and aliases. */
  namesOf({ name, record }: Entry): string[] {
    return [name, ...(record?.aliases ?? []).filter((alias) => typeof alias === 'string')];
  }

  /** The names and aliases of an entity's room and floor. */
  placesOf({ area }: Entry): string[] {
    if (!area) return [];
    const floor = this.view.floors.get(area.floor_id ?? '');
    return floor ? [...namesOf(area), ...namesOf(floor)] : namesOf(area);
  }

  search(query: string, accept: (entry: Entry) => boolean): Found<Entry> {
    if (!this.#words) {
      this.#words = new WordIndex();
      for (const entry of this.entries.values()) this.#index(entry);
    }
    return this.#words.search(query, accept);
  }

  #areaOf(entityId: string): AreaRecord | undefined {
    const layout = this.#layout.deref() ?? this.view.house;
    if (!this.#layout.deref()) this.#layout = new WeakRef(layout);
    return this.view.areas.get(areaOf(layout, entityId) ?? '');
  }

  #replace(entry: Entry, live: LiveState | undefined): void {
    this.rollups.count(entry, -1);
    this.#words?.remove(entry);
    if (this.#words?.isMostlyRemoved) this.#words = undefined;
    if (live) {
      this.#add(live);
    } else {
      this.entries.delete(entry.id);
      this.byDomain.get(entry.domain)?.delete(entry.id);
    }
  }

  #add(live: LiveState): void {
    const id = live.entity_id;
    const entry = newEntry(live, this.view.entities.get(id), this.#areaOf(id));
    this.entries.set(id, entry);
    const siblings = this.byDomain.get(entry.domain);
    if (siblings) siblings.set(id, entry);
    else this.byDomain.set(entry.domain, new Map([[id, entry]]));
    this.rollups.count(entry, 1);
    this.#index(entry);
  }

  #index(entry: Entry): void {
    this.#words?.add(entry, {
      names: this.namesOf(entry),
      context: [entry.id.slice(entry.domain.length + 1)],
      shared: [entry.domain, KIND_WORDS.get(entry.domain) ?? '', entry.deviceClass ?? '', ...this.placesOf(entry)],
    });
  }
}
