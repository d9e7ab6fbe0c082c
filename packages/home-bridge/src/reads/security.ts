import { asideOf, closeOf, guardOf, type House, isTakenForABlind, membersOf } from '@three-ws/gate';
import type { AreaRecord } from '../house/view';
import { contactState } from './contacts';
import type { Directory } from './directory';
import type { Entry } from './entry';

/** What is unlocked or open, and yet neither secured nor counted against "secure". */
export type LeftOut = Partial<Record<'cars' | 'pet_flaps' | 'chargers' | 'taken_for_blinds', string[]>>;

export interface Security {
  /** The locks, doors, windows and alarms that are not locked, shut or armed, by their state. */
  readonly notSecure: ReadonlyMap<string, readonly string[]>;
  readonly leftOut: ReadonlyMap<keyof LeftOut, readonly string[]>;
  /** For each room that has any of them, how many are not secure. */
  readonly openIn: ReadonlyMap<AreaRecord | undefined, number>;
  /** What this was worked out from. It holds until either changes. */
  readonly house: WeakRef<House>;
  readonly barrierChanges: number;
}

const MOST_LEFT_OUT = 8;
/** A fridge's door and a child lock are not worth a mention. */
const MENTIONED = { car: 'cars', 'pet flap': 'pet_flaps', charger: 'chargers', appliance: undefined } as const;

/** The state to report, or undefined if it is secure. What cannot be seen to be secure is not. */
function insecureState(house: House, entry: Entry): string | undefined {
  const state = entry.domain === 'binary_sensor' ? contactState(entry) : entry.live.state;
  if (state === 'closed' && closeOf(house, entry.id) === 'doubtful') return 'assumed_closed';
  return /^(?:locked|closed|armed_\w+)$/.test(state) ? undefined : state;
}

function standingOf(house: House, { id, domain }: Entry): 'counts' | keyof LeftOut | undefined {
  const aside = asideOf(house, id);
  if (aside) return MENTIONED[aside];
  if (domain === 'cover' && !guardOf(house, id)) return isTakenForABlind(house, id) ? 'taken_for_blinds' : undefined;
  // A group's members speak for themselves, unless the group alone is known for a door.
  return membersOf(house, id).some((member) => guardOf(house, member)) ? undefined : 'counts';
}

function add<Key>(lists: Map<Key, string[]>, key: Key, id: string): void {
  const ids = lists.get(key) ?? [];
  lists.set(key, ids);
  ids.push(id);
}

export function surveySecurity({ view: { house }, rollups }: Directory, last?: Security): Security {
  const { barriers, barrierChanges } = rollups;
  if (last && last.house.deref() === house && last.barrierChanges === barrierChanges) return last;
  const notSecure = new Map<string, string[]>();
  const leftOut = new Map<keyof LeftOut, string[]>();
  const openIn = new Map<AreaRecord | undefined, number>();
  for (const entry of barriers) {
    const standing = standingOf(house, entry);
    const state = insecureState(house, entry);
    if (standing === 'counts') openIn.set(entry.area, (openIn.get(entry.area) ?? 0) + (state === undefined ? 0 : 1));
    if (!standing || state === undefined) continue;
    if (standing === 'counts') add(notSecure, state, entry.id);
    else add(leftOut, standing, entry.id);
  }
  for (const ids of [...notSecure.values(), ...leftOut.values()]) ids.sort();
  return { notSecure, leftOut, openIn, house: new WeakRef(house), barrierChanges };
}

/** The first few of each kind that `wanted` picks, then how many more. Undefined if there is nothing to say. */
export function describeLeftOut({ leftOut }: Security, wanted = (_id: string) => true): LeftOut | undefined {
  const kinds = [...leftOut].flatMap(([kind, all]) => {
    const ids = all.filter(wanted);
    const more = ids.length > MOST_LEFT_OUT ? [`+${ids.length - MOST_LEFT_OUT} more`] : [];
    return ids.length > 0 ? [[kind, [...ids.slice(0, MOST_LEFT_OUT), ...more]] as const] : [];
  });
  return kinds.length > 0 ? Object.fromEntries(kinds) : undefined;
}
