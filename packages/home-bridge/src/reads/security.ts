import { guardOf, type House, membersOf } from '@three-ws/gate';
import type { AreaRecord } from '../house/view';
import type { Directory } from './directory';
import type { Entry } from './entry';
import { contactState } from './rollups';

export interface Security {
  /** The locks, doors, windows and alarms that are not locked, shut or armed, by their state. */
  readonly notSecure: ReadonlyMap<string, readonly string[]>;
  /** For each room that has any of them, how many are not secure. */
  readonly openIn: ReadonlyMap<AreaRecord | undefined, number>;
  /** What this was worked out from. It holds until either changes. */
  readonly house: House;
  readonly barrierChanges: number;
}

/** The state to report, or undefined if it is secure. What cannot be seen to be secure is not. */
function insecureState(entry: Entry): string | undefined {
  const state = entry.domain === 'binary_sensor' ? contactState(entry) : entry.live.state;
  return /^(?:locked|closed|armed_\w+)$/.test(state) ? undefined : state;
}

export function surveySecurity({ view: { house }, rollups }: Directory, last?: Security): Security {
  const { barriers, barrierChanges } = rollups;
  if (last && last.house === house && last.barrierChanges === barrierChanges) return last;
  const notSecure = new Map<string, string[]>();
  const openIn = new Map<AreaRecord | undefined, number>();
  for (const entry of barriers) {
    const isBlind = entry.domain === 'cover' && guardOf(house, entry.id) !== 'door';
    // A group's members speak for themselves, unless the group alone is known for a door.
    if (isBlind || membersOf(house, entry.id).some((member) => guardOf(house, member))) continue;
    const state = insecureState(entry);
    openIn.set(entry.area, (openIn.get(entry.area) ?? 0) + (state === undefined ? 0 : 1));
    if (state === undefined) continue;
    const ids = notSecure.get(state) ?? [];
    notSecure.set(state, ids);
    ids.push(entry.id);
  }
  for (const ids of notSecure.values()) ids.sort();
  return { notSecure, openIn, house, barrierChanges };
}
