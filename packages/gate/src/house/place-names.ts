import type { HouseFacts, PlaceNames } from '../facts';
import { Multimap } from '../multimap';
import { placeKey } from '../templates/reads';
import { isText } from '../values';

/** Ties the ways in which a template can name a place to the places. A renamed room keeps its old id. */
export class PlaceIndex {
  /** From a `placeKey` to places such as `area:living_room`, and back. */
  readonly places = new Multimap<string>();
  readonly keys = new Multimap<string>();

  constructor({ areas, floors, labels, devices }: HouseFacts) {
    for (const area of areas) this.add('area', area.area_id, area);
    for (const floor of floors) this.add('floor', floor.floor_id, floor);
    for (const label of labels) this.add('label', label.label_id, label);
    for (const { id } of devices) this.add('device', id, {});
  }

  private add(kind: string, id: string, { name, aliases = [] }: PlaceNames): void {
    for (const key of new Set([id, name, ...aliases].filter(isText).map((text) => placeKey(kind, text)))) {
      this.places.add(key, `${kind}:${id}`);
      this.keys.add(`${kind}:${id}`, key);
    }
  }
}
