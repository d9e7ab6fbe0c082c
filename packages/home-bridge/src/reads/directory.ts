import { areaOf, type House } from '@three-ws/gate';
import type { HouseView, LiveState } from '../house/view';
import { KIND_WORDS } from '../names/kinds';
import { namesOf } from '../names/places';
import { type Found, WordIndex } from '../names/word-index';
import { type Entry, newEntry, stillFits } from './entry';
import { Rollups } from './rollups';

/** Every entity of one revision of a house, with its rollups and its search index, kept current change by change. */
export class Directory {
  readonly view: HouseView;
  readonly revision: number;
  readonly rollups: Rollups;
  readonly entries = new Map<string, Entry>();
  readonly byDomain = new Map<string, Map<string, Entry>>();
  /** Registries do not change within a revision, so this index serves for rooms without being built again. */
  readonly #layout: House;
  /** Built at the first search, since many sessions never search. */
  #words: WordIndex<Entry> | undefined;

  constructor(view: HouseView) {
    this.view = view;
    this.revision = view.revision;
    this.rollups = new Rollups(view.config.unit_system.temperature);
    this.#layout = view.house;
    for (const live of view.states.values()) this.#add(live);
  }

  update(entityId: string, live: LiveState | undefined): void {
    const entry = this.entries.get(entityId);
    if (entry) this.rollups.count(entry, -1);
    if (entry && live && stillFits(entry, live)) {
      entry.live = live;
      this.rollups.count(entry, 1);
      return;
    }
    if (entry) this.#words?.remove(entry);
    if (this.#words?.worn) this.#words = undefined;
    if (live) {
      this.#add(live);
    } else if (entry) {
      this.entries.delete(entityId);
      this.byDomain.get(entry.domain)?.delete(entityId);
    }
  }

  /** An entity's name and aliases. */
  namesOf({ id, name }: Entry): string[] {
    const aliases = this.view.entities.get(id)?.aliases ?? [];
    return [name, ...aliases.filter((alias) => typeof alias === 'string')];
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

  #add(live: LiveState): void {
    const { entities, areas } = this.view;
    const id = live.entity_id;
    const entry = newEntry(live, entities.get(id), areas.get(areaOf(this.#layout, id) ?? ''));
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
