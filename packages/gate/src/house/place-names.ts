import type { HouseFacts, PlaceNames } from '../facts';
import { Multimap } from '../multimap';
import { isText } from '../values';

/** Finds places by the ways in which a template can name them. A renamed room keeps its old id. */
export class PlaceIndex {
  private readonly places = new Multimap<string>();

  constructor({ areas, floors, labels }: HouseFacts) {
    for (const area of areas) this.add('area', area.area_id, area);
    for (const floor of floors) this.add('floor', floor.floor_id, floor);
    for (const label of labels) this.add('label', label.label_id, label);
  }

  /** The ids of every area, floor or label that this id, name or alias could mean. */
  find(kind: string, text: string): readonly string[] {
    return this.places.get(keyOf(kind, text));
  }

  private add(kind: string, id: string, { name, aliases = [] }: PlaceNames): void {
    for (const key of new Set([id, name, ...aliases].filter(isText).map((text) => keyOf(kind, text)))) {
      this.places.add(key, id);
    }
  }
}

/** Looser than Home Assistant, which ignores case and spaces, so that "Büro" is found however it is typed. */
function keyOf(kind: string, name: string): string {
  const folded = name.normalize('NFKD').toLowerCase().toUpperCase();
  return `${kind}:${folded.replace(/[^\p{L}\p{N}]/gu, '')}`;
}
