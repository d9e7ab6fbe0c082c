import { Multimap } from '../multimap';
import { kept } from '../values';

/** A list of effects or of reactions, come to in one manner. */
export interface Place {
  readonly node: object;
  readonly manner: number;
  readonly from: Place[];
  /** Something was found beyond it, or could be in another state of the house. */
  leadsOn: boolean;
}

/** The manners in which earlier searches came to each list and found nothing beyond. */
export type DeadEnds = WeakMap<object, number[]>;

/** Where one search has been. */
export class Places {
  private readonly byNode = new Multimap<Place, object>();
  private readonly all: Place[] = [];

  constructor(private readonly deadEnds: () => DeadEnds) {}

  get count(): number {
    return this.all.length;
  }

  /** Undefined if this search has been there, or an earlier one found nothing there. */
  enter(node: object, manner: number, from: Place | undefined): Place | undefined {
    if (from && this.deadEnds().get(node)?.includes(manner)) return undefined;
    const known = this.byNode.get(node).find((place) => place.manner === manner);
    const place = known ?? { node, manner, from: [], leadsOn: false };
    if (from) place.from.push(from);
    if (known) return undefined;
    this.byNode.add(node, place);
    this.all.push(place);
    return place;
  }

  /** For a search that ran to its end: spares later ones the places from which it found nothing. */
  noteDeadEnds(): void {
    const leading = this.all.filter((place) => place.leadsOn);
    for (const place of leading) {
      for (const earlier of place.from) {
        if (!earlier.leadsOn) leading.push(earlier);
        earlier.leadsOn = true;
      }
    }
    for (const { node, manner, from, leadsOn } of this.all) {
      if (!leadsOn && from.length > 0) kept(this.deadEnds(), node, (): number[] => []).push(manner);
    }
  }
}
