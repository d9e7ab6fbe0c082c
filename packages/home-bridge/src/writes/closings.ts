import { guardOf, type Plan, stateAfter } from '@three-ws/gate';
import type { HouseView } from '../house/view';
import type { Assessment } from './outcomes';

/** A garage door takes about this long. */
export const DOOR_TRAVEL_MS = 20_000;

/** What becomes of a door that "close" could open. */
export const NEEDS_CHECKING: Assessment = {
  outcome: 'failed',
  reason:
    'nothing was sent: "close" would open it if it is shut, and nothing senses that it is open. Check it. A person can approve cover.close_cover on it alone',
};

interface Closing {
  readonly over: Promise<void>;
  end(): void;
}

/**
 * Doors that have been told to close and have not yet arrived. On a one-button opener a second "close" would stop or
 * reopen the door, so it waits for the first to end, and then finds the door shut.
 */
export class Closings {
  readonly #view: HouseView;
  readonly #byDoor = new Map<string, Closing>();

  constructor(view: HouseView) {
    this.#view = view;
    view.onState((entityId, before, after) => {
      if (after?.state !== before?.state && after?.state !== 'closing') this.#byDoor.get(entityId)?.end();
    });
  }

  /** Resolves when the closings that these plans would repeat are over. Undefined if there are none. */
  repeatedBy(plans: readonly Plan[]): Promise<unknown> | undefined {
    if (this.#byDoor.size === 0) return undefined;
    const earlier = this.#doorsClosedBy(plans).flatMap((door) => this.#byDoor.get(door)?.over ?? []);
    return earlier.length > 0 ? Promise.all(earlier) : undefined;
  }

  /** Notes the doors that these plans close. Returns the way to take that back, for a write that did not run. */
  begin(plans: readonly Plan[]): () => void {
    const begun = this.#doorsClosedBy(plans).map((door) => this.#begin(door));
    return () => {
      for (const { end } of begun) end();
    };
  }

  #begin(door: string): Closing {
    let announce = () => {};
    const over = new Promise<void>((resolve) => {
      announce = resolve;
    });
    const end = () => {
      clearTimeout(timer);
      if (this.#byDoor.get(door) === closing) this.#byDoor.delete(door);
      announce();
    };
    const timer = setTimeout(end, DOOR_TRAVEL_MS).unref();
    const closing = { over, end };
    this.#byDoor.set(door, closing);
    return closing;
  }

  #doorsClosedBy(plans: readonly Plan[]): string[] {
    const view = this.#view;
    if (view.stale) return [];
    const isOpenDoor = (id: string) =>
      /^(?:open|opening|closing)$/.test(view.states.get(id)?.state ?? '') && guardOf(view.house, id) === 'door';
    return plans.flatMap(({ send, targets }) =>
      send?.domain === 'cover' ? targets.filter((id) => stateAfter(send, id) === 'closed' && isOpenDoor(id)) : [],
    );
  }
}
