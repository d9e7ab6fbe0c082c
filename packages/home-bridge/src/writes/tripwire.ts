import { isOpening } from '@three-ws/gate';
import type { HouseView, LiveState } from '../house/view';
import { type Change, Lineage } from './lineage';
import type { Trip } from './results';

const MAX_UNREPORTED = 20;
const MAX_NAMED = 20;

/** The sentence that tells the owner how long these comma-separated ids stay guarded, and how to keep them so. */
export type GuardAdvice = (ids: string) => string;

const SET_THE_VARIABLE: GuardAdvice = (ids) =>
  `Until this server restarts, that needs a person. To keep it so, set HOME_GUARDED_ENTITIES=${ids}`;

/** A write that the gate passed. */
interface Suspect {
  readonly securing: boolean;
  readonly action: string;
  readonly targets: readonly string[];
}

/** Notices when a write that the gate passed opens the house all the same, through something that cannot be read. */
export class Tripwire {
  readonly #view: HouseView;
  readonly #onTrip: (trip: Trip) => void;
  readonly #advice: GuardAdvice;
  readonly #lineage = new Lineage<Suspect & { readonly opened: Set<string> }>();
  #unreported: Trip[] = [];

  constructor(view: HouseView, onTrip: (trip: Trip) => void, advice = SET_THE_VARIABLE) {
    this.#view = view;
    this.#onTrip = onTrip;
    this.#advice = advice;
    view.onState((_entityId, before, after) => after && this.#check({ before, after }));
  }

  /** Follows these contexts from now on, and through the changes that came before they were known. */
  follow(suspect: Suspect, contexts: readonly string[], earlier: readonly Change[]): void {
    const followed = { ...suspect, opened: new Set<string>() };
    for (const id of contexts) if (!this.#lineage.causeOf({ id })) this.#lineage.add(id, followed);
    for (const change of earlier) this.#check(change);
  }

  /** The trips that no result has reported yet. */
  take(): Trip[] {
    const unreported = this.#unreported;
    this.#unreported = [];
    return unreported;
  }

  #check({ before, after }: Change): void {
    const suspect = this.#lineage.causeOf(after.context);
    const opened = after.entity_id;
    if (!suspect || before?.state === after.state || suspect.opened.has(opened)) return;
    // An entity keeps a call's context for five seconds, so a person who unlocks it by hand just then inherits it.
    const addressed = !after.context.parent_id && suspect.targets.includes(opened) && !opened.startsWith('cover.');
    if (addressed || before?.context.id === after.context.id) return;
    if (!isOpening(this.#view.house, opened, before, after)) return;

    suspect.opened.add(opened);
    const trip = describeTrip(suspect, after, this.#advice);
    this.#unreported = [...this.#unreported, trip].slice(-MAX_UNREPORTED);
    this.#onTrip(trip);
  }
}

function describeTrip(
  { action, securing, ...suspect }: Suspect,
  { entity_id: opened, state }: LiveState,
  advice: GuardAdvice,
): Trip {
  const targets = suspect.targets.length > 0 ? suspect.targets : [action];
  const named = targets.slice(0, MAX_NAMED).join(',') + (targets.length > MAX_NAMED ? ',...' : '');
  const remedy = securing
    ? `Securing always runs, so no guard can stop this: change whatever reacts to ${named}.`
    : advice(named);
  const message = `${opened} became ${state} after ${action}, which the gate had passed. Check it now. ${remedy}`;
  return { action, targets, opened, message };
}
