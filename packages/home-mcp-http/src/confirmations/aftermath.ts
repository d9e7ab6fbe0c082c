import type { HouseView } from '@three-ws/home-bridge';
import * as z from 'zod';
import type { Confirmation } from '../storage/tables';
import { MINUTE, SECOND } from '../time';
import { nameIn, stateInWords } from '../words/names';
import { type DoorReport, doorsInWords, hasMoved } from './doors';
import { stateOf, summaryOf } from './store';
import { type Effect, storyOf } from './story';

/** For this long the page tells how the doors are, and after it how they were. */
const RECENT_MS = 10 * MINUTE;

/** The parts of a tool's result that the page sets out. */
const Outcome = z.object({
  message: z.string().optional().catch(undefined),
  doors: z.array(z.custom<DoorReport>()).catch([]),
  targets: z.array(z.object({ entity_id: z.string(), outcome: z.string(), reason: z.string().optional() })).catch([]),
});

export interface ToCome {
  readonly effect: Effect;
  /** What to turn off to stop it. */
  readonly routine: string;
  readonly name: string;
  readonly dueAt?: number;
}

/** What came of an approval, going by the house and not by Home Assistant's "success". */
export interface Aftermath {
  /** "Back Door is still locked". Empty if no door was in question or is known. */
  readonly doors: string;
  readonly anyMoved: boolean;
  /** What went wrong, or why a script stopped early. */
  readonly remarks: readonly { readonly id?: string; readonly text: string }[];
  readonly toCome: readonly ToCome[];
}

/** `view` is undefined while the house is out of reach. */
export function aftermathOf(request: Confirmation, view: HouseView | undefined): Aftermath {
  const state = stateOf(request);
  if (state === 'pending' || state === 'denied' || state === 'expired' || state === 'voided') {
    return { doors: '', anyMoved: false, remarks: [], toCome: [] };
  }
  const { effects } = storyOf(summaryOf(request));
  const { message, doors: recorded, targets } = Outcome.parse(JSON.parse(request.outcome ?? '{}'));
  const decidedAt = request.decided_at ?? 0;
  const toCome = view ? effects.flatMap((effect) => stillToCome(view, effect, decidedAt) ?? []) : [];
  const lastDue = Math.max(decidedAt, ...effects.map((effect) => dueTime(effect, decidedAt) ?? 0));
  const isCurrent = view && (toCome.length > 0 || Date.now() < lastDue + RECENT_MS);
  const doors = isCurrent ? doorsNow(view, effects, recorded) : recorded;
  // Of a door that was to open later, the record tells only how it stood before that.
  const told = isCurrent
    ? doors
    : doors.filter(
        (door) => hasMoved(door) || effects.some((it) => it.door === door.entity_id && it.seconds === 0 && !it.repeats),
      );
  return {
    doors: doorsInWords(told, isCurrent ? 'is' : 'was'),
    anyMoved: told.some(hasMoved),
    remarks: [
      ...(message ? [{ text: message }] : []),
      ...targets.flatMap(({ entity_id: id, outcome, reason }) =>
        reason && outcome !== 'moving' ? { id, text: reason } : [],
      ),
    ],
    toCome: [...new Map(toCome.map((coming) => [coming.routine, coming])).values()],
  };
}

/** With no record, as when the replica died, a door is told only as it is now. */
function doorsNow(view: HouseView, effects: readonly Effect[], recorded: readonly DoorReport[]): DoorReport[] {
  const ids = new Set([...recorded.map(({ entity_id }) => entity_id), ...effects.flatMap(({ door }) => door ?? [])]);
  return [...ids].map((id) => {
    const { before = '', opened = false } = recorded.find(({ entity_id }) => entity_id === id) ?? {};
    const after = stateInWords(view, id, view.states.get(id)?.state ?? 'unavailable');
    return { entity_id: id, name: nameIn(view, id), before, after, opened };
  });
}

function dueTime({ dueAt, repeats, seconds }: Effect, decidedAt: number): number | undefined {
  return dueAt ?? (repeats || seconds === null ? undefined : decidedAt + seconds * SECOND);
}

function stillToCome(view: HouseView, effect: Effect, decidedAt: number): ToCome | undefined {
  const { repeats, seconds, routines } = effect;
  if (!repeats && seconds === 0) return undefined;
  const dueAt = dueTime(effect, decidedAt);
  // A later run of the same script is not this approval's.
  if (dueAt && Date.now() > dueAt + MINUTE) return undefined;
  const routine = routines.find((id) => {
    const live = view.states.get(id);
    return repeats || effect.dueAt
      ? id.startsWith('automation.') && live?.state === 'on'
      : Number(live?.attributes.current) > 0;
  });
  return routine === undefined ? undefined : { effect, routine, name: nameIn(view, routine), dueAt };
}
