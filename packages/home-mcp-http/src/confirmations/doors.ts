import { setTimeout as sleep } from 'node:timers/promises';
import { isOpening } from '@three-ws/gate';
import type { HouseView } from '@three-ws/home-bridge';
import { SECOND } from '../time';
import { listed, nameIn, stateInWords } from '../words/names';
import type { Effect } from './story';

/** What one lock, door or alarm did while an approved call ran. A call that "succeeds" may have moved none. */
export interface DoorReport {
  readonly entity_id: string;
  readonly name: string;
  readonly before: string;
  readonly after: string;
  readonly opened: boolean;
}

/** An automation that a call sets off acts only after the call has returned. */
const REACTION_MS = 1.5 * SECOND;
const MOVING_MS = 5 * SECOND;
const LOOK_EVERY_MS = 50;
const MOVING = /^(?:unlocking|locking|disarming)$/;

/** Starts to watch the doors that were asked about, and any other that opens. The result ends the watch and reports. */
export function watchDoors(view: HouseView, effects: readonly Effect[]): (wasSent: boolean) => Promise<DoorReport[]> {
  const stateOf = (id: string) => view.states.get(id)?.state ?? 'unavailable';
  const before = new Map(effects.flatMap(({ door }) => (door ? [[door, stateOf(door)]] : [])));
  const due = effects.filter(({ seconds, repeats }) => seconds === 0 && !repeats);
  const opened = new Set<string>();
  const stop = view.onState((id, was, is) => {
    if (!is || !isOpening(view.house, id, was, is)) return;
    opened.add(id);
    if (!before.has(id)) before.set(id, was?.state ?? 'unavailable');
  });

  return async (wasSent) => {
    const ended = Date.now();
    const isEarly = () =>
      (Date.now() < ended + REACTION_MS && due.some(({ door }) => !door || stateOf(door) === before.get(door))) ||
      (Date.now() < ended + MOVING_MS && [...before.keys()].some((id) => MOVING.test(stateOf(id))));
    while (wasSent && !view.stale && isEarly()) await sleep(LOOK_EVERY_MS);
    stop();
    // With the socket down, a door that seems shut may only not have been heard from.
    return [...before]
      .filter(([id]) => !view.stale || opened.has(id))
      .map(([id, was]) => ({
        entity_id: id,
        name: nameIn(view, id),
        before: stateInWords(view, id, was),
        after: stateInWords(view, id, stateOf(id)),
        opened: opened.has(id),
      }));
  };
}

const movedFirst = (doors: readonly DoorReport[]) =>
  doors.toSorted((a, b) => Number(hasMoved(b)) - Number(hasMoved(a)));

export const hasMoved = ({ before, after, opened }: DoorReport) => opened || before !== after;

/** "Back Door is unlocked", "Back Door is still locked", "Back Door was opened and is locked again". */
export function doorsInWords(doors: readonly DoorReport[], tense: 'is' | 'was'): string {
  return listed(movedFirst(doors), ({ name, before, after, opened }) => {
    if (before !== after) return `${name} ${tense} ${after}`;
    return opened ? `${name} was opened and ${tense} ${after} again` : `${name} ${tense} still ${after}`;
  });
}
